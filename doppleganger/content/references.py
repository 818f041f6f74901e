"""Checks that all that the rules name exists, so that a slip in a mod is told at once, not in mid-fight."""

from collections.abc import Collection, Iterator

from doppleganger.content.art_index import cuts, looks, ward_looks, weapon_looks
from doppleganger.content.binds import Bind
from doppleganger.content.gear import Roll
from doppleganger.content.rules import Rules
from doppleganger.content.voyage_references import named_by_voyages, shared_marks
from doppleganger.core.errors import unknown
from doppleganger.core.words import Slot
from stats import Formula, Pack, Problem

_Reference = tuple[str, str, str, Collection[str]]
"""A reference has the entity that refers, its key, the name given there, and the names that exist."""

_REPLACED = "an entity replaces the whole of the one with its Id, so copy that one's other keys"


def missing_references(rules: Rules) -> list[Problem]:
    problems = list(_faulty_rolls(rules))
    problems += shared_marks(rules)
    sources = (_entities_named, _named_by_bosses, _named_by_curios_and_elites, named_by_voyages, _art_named)
    for owner, key, name, known in (each for source in sources for each in source(rules)):
        if name not in known:
            entity = rules.pack.entities[owner]
            problems.append(Problem(entity.file, f"{entity.where}, {key}", unknown("name", name, known)))
    for fork, kind in rules.forks.items():
        if kind.abilities and kind.skill in rules.skills and not rules.skills[kind.skill].active:
            entity, cause = rules.pack.entities[fork], f"{kind.skill!r} is passive, so no key would use them"
            problems.append(Problem(entity.file, f"{entity.where}, Abilities", cause))
    return problems


def _rolls(rules: Rules) -> Iterator[tuple[str, Roll]]:
    return ((owner, roll) for owner in (*rules.affixes, *rules.gear) if (roll := rules.roll_of(owner)))


def _faulty_rolls(rules: Rules) -> Iterator[Problem]:
    pack = rules.pack
    for owner, roll in _rolls(rules):
        entity, grants = pack.entities[owner], rules.grants[owner]
        if not (roll.stat or grants.triggers or grants.abilities):
            cause = "the roll would do nothing: give it a Stat, or Triggers that read 'roll'"
            yield Problem(entity.file, entity.where, cause)
        for fault in Formula(roll.if_).faults([*pack.stats, "level"], (), pack.pools) if roll.if_ else ():
            yield Problem(entity.file, f"{entity.where}, If", fault)


def removals(pack: Pack, running: Pack) -> Iterator[Problem]:
    """Yield a problem for all that a game in play may be using and the new pack lacks."""
    cause = "it is gone, and a running game may be using it; put it back, or start the game again"
    for old, new in ((running.stats, pack.stats), (running.entities, pack.entities)):
        yield from (Problem(old[name].file, repr(name), cause) for name in old if name not in new)
    for name in sorted(running.scenarios.keys() - pack.scenarios.keys()):
        yield Problem(running.scenarios[name].file, "", cause)


def lost_essentials(pack: Pack, shipped: Pack) -> Iterator[Problem]:
    """Yield a problem for all that the code relies on and a mod's replacement has left out."""
    for bind in shipped.binds:
        stat = pack.stats[pack.binds.get(bind) or shipped.binds[bind]]
        if stat.binds != bind:
            yield Problem(stat.file, stat.where, f'it needs "Binds": "{bind}"; {_REPLACED}')
        elif bind == Bind.MANA and not stat.pool:
            yield Problem(stat.file, stat.where, f'it needs "Pool": true; {_REPLACED}')
    for original in shipped.entities.values():
        if (entity := pack.entities[original.id]).kind != original.kind:
            yield Problem(
                entity.file, entity.where, f"the game's own {original.kind} has that Id; choose another"
            )
        elif not set(entity.inputs) <= set(original.inputs):
            yield Problem(
                entity.file, entity.where, f"the game gives it the Inputs {', '.join(original.inputs)}"
            )


def _entities_named(rules: Rules) -> Iterator[_Reference]:
    tuning = rules.tuning
    yield "pirate", "StartArchetype", tuning.start_archetype, rules.ids("archetype")
    yield "pirate", "StartSkill", tuning.start_skill, rules.skills
    yield from (("pirate", "StartGear", gear, rules.gear) for gear in tuning.start_gear)
    yield from (("pirate", "StartBag", item.id, rules.items) for item in tuning.start_bag)
    yield from (("pirate", "Rations", lent.id, rules.potions) for lent in filter(None, [tuning.rations]))
    for owner, roll in _rolls(rules):
        yield from ((owner, "Stat", stat, rules.pack.stats) for stat in filter(None, [roll.stat]))
    for gear, piece in rules.gear.items():
        yield from ((gear, "Affixes", affix, rules.affixes) for affix in piece.affixes)
        yield from ((gear, "Suits", node, rules.nodes) for node in piece.suits)
    abilities = rules.ids("ability")
    yield from (("pirate", "UsualAbilities", each, abilities) for each in tuning.usual_abilities.values())
    for owner, grants in rules.grants.items():
        yield from ((owner, "Abilities", ability, abilities) for ability in grants.abilities)
    for kinds in (rules.skills, rules.keystones):
        yield from ((node, "Branch", kind.branch, rules.branches) for node, kind in kinds.items())
    yield from ((fork, "Skill", kind.skill, rules.skills) for fork, kind in rules.forks.items())
    yield "pirate", "PincerStatus", tuning.pincer_status, rules.ids("status")
    yield "pirate", "FloodStatus", tuning.flood_status, rules.ids("status")
    yield from _named_by_quests(rules)
    yield from (("pirate", "TideStats", stat, rules.pack.stats) for stat in tuning.tide_stats)
    for archetype in rules.ids("archetype"):
        learnings = rules.pack.entities[archetype].learnings
        yield from ((archetype, "Learnings", learning.action, rules.skills) for learning in learnings)
    for person, who in rules.people.items():
        yield person, "Scenario", who.scenario, rules.pack.scenarios
        if who.joins_after:
            yield person, "JoinsAfter", who.joins_after, rules.enemies
        if who.quest:
            yield person, "Quest", who.quest, rules.quests
    yield from ((name, "Who", remark.who, rules.people) for name, remark in rules.remarks.items())
    speakers = [*rules.characters, *rules.people, *rules.enemies]
    for name, banter in rules.banter.items():
        yield from ((name, "Who", line.who, speakers) for line in banter.lines)
    for potion, drink in rules.potions.items():
        if drink.restores:
            yield potion, "Restores", drink.restores, (Bind.HEALTH.value, Bind.MANA.value)


def _named_by_curios_and_elites(rules: Rules) -> Iterator[_Reference]:
    for curio, held in rules.curios.items():
        yield from ((curio, "Curses", curse, rules.ids("status")) for curse in held.curses)
    for blessing, terms in rules.blessings.items():
        yield blessing, "Status", terms.status, rules.ids("status")
        if terms.curse:
            yield blessing, "Curse", terms.curse, rules.ids("status")
    for trait, elite in rules.elite_traits.items():
        yield from ((trait, "Excludes", other, rules.elite_traits) for other in elite.excludes)
    for name, enemy in rules.enemies.items():
        yield from ((name, "Excludes", trait, rules.elite_traits) for trait in enemy.excludes)


def _named_by_quests(rules: Rules) -> Iterator[_Reference]:
    scenarios, commons = rules.pack.scenarios, [name for name, kind in rules.enemies.items() if not kind.boss]
    speakers = [*rules.characters, *rules.people, *rules.enemies]
    for quest, kind in rules.quests.items():
        named: list[tuple[str, str | None, Collection[str]]] = [
            ("After", kind.after, [name for name in rules.enemies if name not in commons]),
            ("Offer", kind.offer, scenarios),
            ("Thanks", kind.thanks, scenarios),
        ]
        for number, step in enumerate(kind.all_steps):
            of_the_step: list[tuple[str, str | None, Collection[str]]] = [
                ("Enemy", step.enemy, rules.enemies),
                ("Item", step.item, rules.tokens),
                ("Person", step.person, rules.people),
                ("Scenario", step.scenario, scenarios),
                ("Look", step.look, ward_looks()),
                ("Ward", step.ward, rules.ids("character")),
                *(("Waves", enemy, commons) for wave in step.waves for enemy in wave.enemies),
                *(("Cry", wave.cry.who, speakers) for wave in step.waves if wave.cry),
            ]
            named += [(kind.key_of_step(number, key), name, known) for key, name, known in of_the_step]
        yield from ((quest, key, name, known) for key, name, known in named if name)


def _named_by_bosses(rules: Rules) -> Iterator[_Reference]:
    commons = [enemy for enemy, kind in rules.enemies.items() if not kind.boss]
    for boss, kind in rules.enemies.items():
        if kind.cursed:
            yield boss, "Cursed", kind.cursed, commons
        if plan := kind.boss:
            scenarios = filter(None, (plan.falls, plan.treasure, plan.last_phase))
            yield from ((boss, "Boss", name, rules.pack.scenarios) for name in scenarios)
            if plan.mirrors:
                yield boss, "Ghost", plan.mirrors.ghost, commons
            yield boss, "Chest", plan.chest, looks("", "/opening")
            if plan.prize:
                yield boss, "Prize", plan.prize, rules.gear
            uniques = [gear for gear, piece in rules.gear.items() if piece.power]
            yield from ((boss, "Favourites", gear, uniques) for gear in plan.favourites)


def _art_named(rules: Rules) -> Iterator[_Reference]:
    icons, weapons = looks("item/"), weapon_looks()
    figures, skill_icons = looks("", "/attack.windup/s"), looks("skill/")
    for gear, piece in rules.gear.items():
        yield gear, "Look", piece.look, weapons if piece.slot in {Slot.MELEE, Slot.FIREARM} else icons
        yield gear, "Icon", piece.icon or piece.look, icons
        if piece.cut:
            yield gear, "Cut", piece.cut, cuts()
    for fare in (rules.potions, rules.tokens, rules.meals):
        yield from ((name, "Look", kind.look, icons) for name, kind in fare.items())
    for kinds in (rules.skills, rules.keystones):
        yield from ((node, "Look", kind.look, skill_icons) for node, kind in kinds.items())
    yield from ((fork, "Look", kind.look, looks("fork/")) for fork, kind in rules.forks.items())
    yield from ((name, "Look", kind.look, looks("whisper/")) for name, kind in rules.whispers.items())
    yield from ((name, "Look", kind.look, looks("omen/")) for name, kind in rules.omens.items())
    yield from ((name, "Look", kind.look, looks("task/")) for name, kind in rules.tasks.items())
    yield from ((name, "Look", kind.look, looks("prize/")) for name, kind in rules.prizes.items())
    for enemy, kind in rules.enemies.items():
        known = figures + looks("", "/cast.strike/s") if kind.boss else figures
        yield enemy, "Look", kind.look, looks("", "/idle/s") if kind.boss and kind.boss.mirrors else known
    yield from ((name, "Look", kind.look, looks("fitting/")) for name, kind in rules.fittings.items())
    for person, who in rules.people.items():
        yield person, "Look", who.look, looks("portrait/")
        yield person, "LookAshore", who.looks(aboard=False), looks("portrait/")
        if who.beside:
            yield person, "Beside", who.beside, looks("", "/idle")
