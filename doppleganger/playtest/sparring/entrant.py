"""The captain of a bout: what her build has at a level, what she is given, and what that needs."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from doppleganger.campaign.campaign import Campaign, new_progress
from doppleganger.campaign.crew.galley import set_meal
from doppleganger.campaign.loot import named_item
from doppleganger.campaign.progress import Progress
from doppleganger.campaign.skill_tree import unlock
from doppleganger.content.binds import Bind
from doppleganger.content.rules import Rules
from doppleganger.content.tree import SkillKind
from doppleganger.core.commands import Unlock
from doppleganger.core.errors import InputError
from doppleganger.core.items import AffixRoll, Item
from doppleganger.core.words import CLONE_KEY, AttackKind, Slot
from doppleganger.game.content import Content
from doppleganger.maps.islands import Zone
from doppleganger.maps.properties import known_name
from doppleganger.playtest.builds import BUILDS, USUAL_BUILD, Build
from doppleganger.playtest.outfitting import gain, improvement
from doppleganger.playtest.sparring.needs import Needs, NeedsSurvey, providers_in
from doppleganger.workshop.trial import POINTS_PER_SQUARED_LEVEL
from doppleganger.world.ghost import ghost_sheet


@dataclass(frozen=True)
class Entrant:
    content: Content
    """The content in which a bare ability that she was given is a skill."""
    build_name: str
    build: Build
    given: tuple[str, ...]
    """A third whisper is given with its pair."""
    needs: Needs
    progress: Progress
    enemy_level: int


def entrant_for(content: Content, build: str | None, level: int, named: Sequence[str], seed: int) -> Entrant:
    """Raises InputError for what she cannot be given."""
    given = _with_pairs(content.rules, [_givable(content.rules, name.strip()) for name in named])
    content = replace(content, rules=_with_skills_for(content.rules, given))
    rules = content.rules
    needs = _needs_of(rules, given)
    name = build or _suited_to(needs)
    progress = new_progress(rules, seed, content.islands.first_zones[0].island.id)
    progress.archetype = BUILDS[name].archetype
    campaign = Campaign(rules, progress, lambda _: None)
    _raise_to(campaign, level)
    zone = _zone_reached(content, progress.experience)
    if BUILDS[name].outfits:
        _outfit(campaign, BUILDS[name], zone.island.tier)
    _give_gear(campaign, given, zone.island.tier)
    insisted = _give_skills(campaign, given, needs)
    if needs.ghost_strikes:
        _empower_the_ghost(campaign)
    _empty_the_bag(progress, needs.potions)
    progress.points = 0
    return Entrant(
        content, name, _adapted(BUILDS[name], needs, insisted), given, needs, progress, zone.entry.level
    )


def _with_pairs(rules: Rules, given: Sequence[str]) -> tuple[str, ...]:
    pairs = (half for name in given if name in rules.whispers for half in rules.whispers[name].pair or ())
    return tuple(dict.fromkeys([*given, *pairs]))


def _givable(rules: Rules, name: str) -> str:
    known = [*rules.nodes, *rules.items, *rules.affixes, *rules.meals, *rules.whispers, *rules.ids("ability")]
    if name in known:
        return name
    if entity := rules.pack.entities.get(name):
        kinds = "a skill, a fork, a keystone, gear, an affix, a potion, a meal, a whisper or an ability"
        raise _fault(f"{name!r} is of the kind {entity.kind!r}, and the captain can be given only {kinds}")
    try:
        return known_name("id", name, known)
    except ValueError as error:
        raise _fault(str(error)) from None


def _fault(cause: str) -> InputError:
    return InputError("--with", "", cause)


def _with_skills_for(rules: Rules, given: Sequence[str]) -> Rules:
    """An ability that no skill grants becomes a skill of its own id, so that it can go on a key."""
    bare = [name for name in given if name in rules.ids("ability")]
    provided = {each.granted.id for each in providers_in(rules)} if bare else set()
    first = rules.skills[rules.tuning.start_skill]
    made = {
        name: SkillKind.model_construct(look=first.look, branch=first.branch, cost=0, abilities=(name,))
        for name in bare
        if name not in provided
    }
    return replace(rules, skills={**rules.skills, **made}) if made else rules


def _needs_of(rules: Rules, given: Sequence[str]) -> Needs:
    survey, providers = NeedsSurvey(rules), list(providers_in(rules))
    for name in given:
        if name in rules.nodes:
            skill, fork = (rules.forks[name].skill, name) if name in rules.forks else (name, None)
            first = rules.skill_abilities(skill, fork)[:1] if skill in rules.skills else ()
            for each in providers:
                if each.granted.granter == skill and each.granted.id in first:
                    survey.need(each)
            for node in (skill, *filter(None, [fork])):
                survey.add(node, rules.traits(node))
        elif name in rules.potions:
            survey.add_potion(name)
        elif name in rules.affixes:
            survey.add(name, [rules.rolled_trait(_best_roll(rules, name))])
        elif name in rules.gear:
            survey.add(name, [*rules.traits(name), *map(rules.rolled_trait, rules.rolls_of(Item(id=name)))])
        elif name in rules.meals or name in rules.whispers:
            survey.add(name, rules.traits(name))
        else:
            provider = next(each for each in providers if each.granted.id == name)
            survey.need(provider)
            if provider.node:
                survey.add(provider.granted.granter, ())
    return survey.needs


def _suited_to(needs: Needs) -> str:
    def suits(build: Build) -> bool:
        if needs.ghost:
            return build.ghost_fights
        return needs.attacks == {AttackKind.SHOT} and build.keeps_distance

    return next((name for name, build in BUILDS.items() if suits(build)), USUAL_BUILD)


def _adapted(build: Build, needs: Needs, insisted: frozenset[str]) -> Build:
    takes_up_the_sword = build.keeps_distance and AttackKind.MELEE in needs.attacks
    return replace(
        build,
        insists_on=insisted,
        sword_share=1 - build.sword_share if takes_up_the_sword else build.sword_share,
        ghost_fights=build.ghost_fights or needs.ghost_strikes or needs.ghost_is_hit,
    )


def _raise_to(campaign: Campaign, level: int) -> None:
    sheet = campaign.sheet
    while sheet.level < level:
        if (needed := sheet.experience_needed) is None:
            raise InputError("--level", "", f"the highest level of a {sheet.archetype} is {sheet.level}")
        campaign.earn(needed - sheet.experience)


def _zone_reached(content: Content, points: int) -> Zone:
    """Return the zone of the story in which a captain has about that many points."""
    islands, level = content.islands, math.sqrt(points / POINTS_PER_SQUARED_LEVEL)
    story = (islands.zones[zone] for zone in islands.route_to(islands.last_zone.id))
    return min(story, key=lambda zone: abs(zone.entry.level - level))


def _outfit(campaign: Campaign, build: Build, tier: int) -> None:
    """Her gear is plain, so that no roll of an affix comes between two seeds or two builds."""
    rules = campaign.rules
    while isinstance(step := next(iter(improvement(campaign, build)), None), Unlock):
        unlock(campaign, step.node)
    for gear, kind in rules.gear.items():
        is_plain = not (kind.power or kind.perk)
        if kind.tier <= tier and is_plain and gain(campaign, build, named_item(rules, gear)) > 0:
            _put_on(campaign, named_item(rules, gear))


def _put_on(campaign: Campaign, item: Item) -> None:
    campaign.put(campaign.rules.gear[item.id].slot, item)


def _best_roll(rules: Rules, affix: str) -> AffixRoll:
    return AffixRoll(id=affix, roll=rules.affixes[affix].high)


def _give_gear(campaign: Campaign, given: Sequence[str], tier: int) -> None:
    rules, worn = campaign.rules, campaign.progress.gear
    taken: dict[Slot, str] = {}
    for gear in filter(rules.gear.__contains__, given):
        if (other := taken.setdefault(slot := rules.gear[gear].slot, gear)) != gear:
            raise _fault(f"{other!r} and {gear!r} both go in the slot {slot.value!r}; give one of them")
        _put_on(campaign, named_item(rules, gear, tier=tier))
    if len(meals := [name for name in given if name in rules.meals]) > 1:
        raise _fault(f"she eats one meal at a time; give one of {', '.join(meals)}")
    set_meal(campaign, next(iter(meals), None))
    for affix in filter(rules.affixes.__contains__, given):
        slots = rules.affixes[affix].slots
        if (item := next((worn[slot] for slot in slots if slot in worn), None)) is None:
            raise _fault(f"she wears nothing that can have {affix!r}; give her gear for {' or '.join(slots)}")
        _put_on(campaign, item.model_copy(update={"affixes": (*item.affixes, _best_roll(rules, affix))}))


def _give_skills(campaign: Campaign, given: Sequence[str], needs: Needs) -> frozenset[str]:
    """Return what she insists on. Given skills take the first keys, then needed ones, then her build's."""
    rules, progress, providers = campaign.rules, campaign.progress, needs.abilities.values()
    wanted = [name for name in given if name in rules.nodes]
    wanted += [each.node for each in providers if each.node and each.granted.id in given]
    needed = [each.node for each in providers if each.node]
    _refuse_rivals(rules, wanted)
    for node in (*needed, *wanted):
        campaign.grant(node)

    def for_keys(nodes: Iterable[str]) -> list[str]:
        skills = map(rules.skill_of, nodes)
        active = (skill for skill in skills if skill in rules.skills and rules.skills[skill].active)
        return [skill for skill in dict.fromkeys(active) if skill != progress.skill_keys[CLONE_KEY]]

    if len(crowd := for_keys(wanted)) > CLONE_KEY:
        raise _fault(f"she has {CLONE_KEY} free skill keys, and these need one each: {', '.join(crowd)}")
    keyed: list[str | None] = [*for_keys([*wanted, *needed, *progress.skills])]
    progress.skill_keys[:CLONE_KEY] = (keyed + [None] * CLONE_KEY)[:CLONE_KEY]
    # Her first skill both raises the ghost and swaps, so only the ability that is needed is insisted on.
    skills = set(for_keys(needed))
    gear = {name for name in given if name in rules.gear or name in rules.affixes}
    return frozenset(skills | gear | needs.abilities.keys())


def _refuse_rivals(rules: Rules, nodes: Sequence[str]) -> None:
    taken: dict[str | None, str] = {}
    for node in nodes:
        place = rules.forks[node].skill if node in rules.forks else None
        if node not in rules.skills and (other := taken.setdefault(place, node)) != node:
            raise _fault(f"{other!r} and {node!r} exclude each other; give one of them")


def _empower_the_ghost(campaign: Campaign) -> None:
    """She learns the cheapest skill that lets the ghost do damage, unless it does already."""
    rules, sheet = campaign.rules, campaign.sheet
    ghost = ghost_sheet(sheet)
    for skill in sorted(rules.skills, key=lambda skill: rules.skills[skill].cost):
        if ghost.bound(Bind.MELEE_DAMAGE):
            break
        sheet.attach(skill, rules.traits(skill))
        helps = ghost.bound(Bind.MELEE_DAMAGE)
        sheet.detach(skill)
        if helps:
            campaign.grant(skill)
    ghost.close()


def _empty_the_bag(progress: Progress, potions: Sequence[str]) -> None:
    """No potion is to hide what a build does. The bout hands her those that are needed, one at a time."""
    progress.bag[:] = [None] * len(progress.bag)
    for key in range(len(progress.potion_keys)):
        progress.potion_keys[key] = potions[key] if key < len(potions) else None
