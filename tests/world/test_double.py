"""Her double fights with all that she has, fairly, and touches nothing that is hers."""

from itertools import cycle, islice

import pytest
from pymunk import Vec2d

from doppleganger.core.clock import ticks
from doppleganger.core.events import AbilityUsed, Hit, Spoke, Triggered
from doppleganger.core.words import Slot
from doppleganger.game.game import Game
from doppleganger.game.veterans import veteran
from doppleganger.game.witness import Origin, Reload
from doppleganger.playtest.builds import BUILDS
from doppleganger.playtest.voyages.bot import VoyageBot
from doppleganger.playtest.voyages.last_islet import at_the_guardian
from doppleganger.world.abilities.deaths import kill
from doppleganger.world.abilities.effect import touch
from doppleganger.world.abilities.motion import teleport
from doppleganger.world.abilities.targeting import new_context
from doppleganger.world.abilities.use import use
from doppleganger.world.actors import Casting, Double, double_behind
from doppleganger.world.doubles import follow_the_captain
from doppleganger.world.fingerprint import fingerprint
from doppleganger.world.loadout import EMPTY_LOADOUT, grant
from doppleganger.world.zone.resuming import lull_of, visit_of
from stats import Trait
from tests.arena import START

LAST_PHASE = 2
KITS = 16
LEEWAY = 0.25
"""A body moves this far at most between the tick's hits and its end."""


def face_her_double(play, phase=LAST_PHASE):
    double = play.enemy("double", Vec2d(1.2, 0))
    double.awake, double.phase = True, phase
    play.do()
    follow_the_captain(play.world, double)
    return double


def have_it_use(play, double, ability):
    double.rests_until = 10**9
    use(play.world, double, grant(play.world.library, ability, "test"), play.captain.at, play.captain)
    while double.casting or play.world.hazards:
        play.wait(1 / 60)
        double.rests_until = 10**9


def kit(rules, number):
    """Return one of the kits among which all skills, forks, keystones and uniques are shared out."""
    ring = rules.tuning.start_skill
    actives = [name for name, kind in rules.skills.items() if kind.abilities and name != ring]
    choices = [node for skill in actives for node in (skill, *rules.forks_of(skill))]
    uniques = (
        [name for name, kind in rules.gear.items() if kind.power and kind.slot is slot] for slot in Slot
    )
    groups = (rules.forks_of(ring), list(rules.keystones), *uniques)
    assert all(len(group) <= KITS for group in groups)
    ring_fork, keystone, *gear = (next(islice(cycle(group), number, None)) for group in groups)
    passives = [name for name, kind in rules.skills.items() if not kind.abilities]
    return choices[number::KITS], [*passives, ring_fork, keystone], gear


class Lookout:
    """It sees only what a player does: marks, shots and dashes."""

    def __init__(self, world, terms):
        self.world, self.terms = world, terms
        self.first_seen, self.fairly_landed = {}, []

    def look(self):
        """Return whether something that was announced in good time can reach her in the next tick."""
        world, her = self.world, self.world.captain
        due = world.tick + 1
        marks = [each for each in world.hazards if each.endangers_captain]
        for each in marks:
            self.first_seen.setdefault(each, world.tick)
        fair = [
            each
            for each in marks
            if self.first_seen[each] + ticks(self.terms.warning) - 1 <= each.lands <= due
        ]
        self.fairly_landed += [each.mark.facing for each in fair if each.mark.shape == "lane"]
        lanes = [each.lane for actor, each in world.motions.items() if each.lane and double_behind(actor)]
        ground = [each.mark for each in fair] + [each for each in lanes if self._was_marked(each.facing)]
        return any(each.touches(her.at, her.radius + LEEWAY) for each in ground) or any(
            shot.missile
            and shot.velocity.length <= self.terms.shot_speed + 0.01
            and shot.at.get_distance(her.at) < her.radius + LEEWAY
            and (shot.struck or self._was_marked(shot.velocity.normalized()))
            for shot in world.shots
        )

    def _was_marked(self, heading):
        return any(heading.dot(each) > 0.999 for each in self.fairly_landed)


def poke(world, actor):
    """Hit it for her, without her using anything, so that what answers a hit is set off."""
    context = new_context(world, world.captain, "poke", "poke", frozenset(), actor.at)
    touch(world, world.library.abilities["blow"].effects[0].effects[:1], context, actor, Vec2d(1, 0))


def what_is_hers(play):
    world, her = play.world, play.captain
    progress = play.progress.model_dump(include={"gold", "bag", "gear", "points", "skills"})
    cooldowns = {name: tick for name, tick in her.ready_at.items() if name in world.library.abilities}
    return progress, her.mana.current, cooldowns, her.untouchable_until, world.ghost, world.allies


@pytest.mark.parametrize("number", range(KITS))
def test_it_uses_all_that_she_has_with_a_warning_and_changes_nothing_of_hers(play, rules, number):
    world, (choices, nodes, gear) = play.world, kit(rules, number)
    skills = [rules.skill_of(node) for node in choices]
    play.learn(*dict.fromkeys([*skills, *choices, *nodes]))
    for item in gear:
        play.wear(item)
    play.steady()
    ghost = play.raise_ghost(Vec2d(-5, 3))
    play.progress.skill_keys[:] = [*skills, rules.tuning.start_skill]
    double = face_her_double(play)
    double.sheet.attach("test", [Trait("health", multiply=10)])
    double.sheet.restore()
    double.health.adjust(-0.7 * double.health.maximum)
    play.captain.loadout = ghost.loadout = EMPTY_LOADOUT
    world.statuses.pop(play.captain, None)
    ghost.fades_at = 10**9
    lookout, before = Lookout(world, double.terms), what_is_hers(play)
    unused, hits, ends = {*skills, rules.tuning.start_skill}, 0, ticks(40)
    while world.tick < ends:
        for actor in (play.captain, ghost):
            actor.health.adjust(actor.health.maximum)
        if world.tick % 20 == 0:
            poke(world, double.ghost if double.ghost and world.tick % 40 else double)
        # She seems always about to strike, so that it has reason to guard.
        play.captain.casting = Casting(None, world.tick, world.tick + 2, world.tick + 2)
        is_announced = lookout.look()
        for event in play.game.step():
            if isinstance(event, AbilityUsed) and event.actor == double.id and event.granter in unused:
                unused.remove(event.granter)
                ends = ends if unused else world.tick + ticks(3)
            elif isinstance(event, Hit) and event.target == play.captain.id:
                hits += 1
                assert is_announced or event.over_time, f"{event.source} was not marked"
                assert event.damage < play.captain.health.maximum / 3
        assert play.captain.staggered_until - world.tick <= ticks(double.terms.longest_stun)
    assert hits
    assert not unused
    assert what_is_hers(play) == before


def test_each_phase_gives_it_more_of_what_she_has(play):
    play.learn("lunge", "whirlwind", "no_quarter")
    play.wear("cleon_sword")
    play.progress.skill_keys[:] = ["lunge", None, None, "clone"]
    double, has = face_her_double(play), []
    for double.phase in range(LAST_PHASE + 1):
        follow_the_captain(play.world, double)
        triggers = (each for waiting in double.loadout.triggers.values() for each in waiting)
        has.append({each.id for each in double.loadout.abilities} | {each.granter for each in triggers})
    assert {"blow", "shot", "sidestep", "sword_lunge"} <= has[0]
    assert has[1] - has[0] == {"raise_ghost", "recall_ghost", "swap_places"}
    assert has[2] - has[1] == {"cleon_sword", "no_quarter"}
    assert "spin" not in has[2]


def test_it_pincers_her_with_its_own_ghost_and_swaps_with_it(play):
    play.learn("thunderclap")
    double = face_her_double(play)
    have_it_use(play, double, "ghost_ambush")
    shade, stood = double.ghost, double.at
    assert play.world.ghost is None
    assert (shade.at - START).dot(stood - START) < 0
    assert [each.formula for each in play.of(Hit)[0].working].count("pincer_hit") == 1
    have_it_use(play, double, "swap_places")
    assert shade.at.get_distance(stood) < 0.3
    assert Triggered(double.id, "thunderclap") in play.events
    kill(play.world, double)
    play.wait(0.1)
    assert not play.world.enemies
    assert [each.text for each in play.of(Spoke)] == [double.plan.last_words]


@pytest.mark.parametrize(
    "stats", [{"health": 0.2}, {"health": 50}, {"defence": 300}], ids=["frail", "hardy", "armoured"]
)
def test_a_blow_takes_a_fair_share_of_her_health_whatever_her_numbers(play, stats):
    changes = [
        Trait(stat, add=by) if stat == "defence" else Trait(stat, multiply=by) for stat, by in stats.items()
    ]
    play.sheet.attach("test", changes)
    play.sheet.restore()
    have_it_use(play, face_her_double(play), "blow")
    assert 0.04 < 1 - play.captain.health.share < 0.2


def test_it_cannot_heal_or_guard_for_ever(play):
    play.wear("mutineer_coat")
    double = face_her_double(play)
    (last_stand,) = (
        each.trigger for each in double.loadout.triggers["hurt"] if each.granter == "mutineer_coat"
    )
    double.rests_until, guarded = 10**9, 0
    double.health.adjust(-0.9 * double.health.maximum)
    for _ in range(ticks(4)):
        context = new_context(play.world, double, "test", "test", frozenset(["mutineer_coat"]), START)
        touch(play.world, last_stand.effects[:2], context, double, Vec2d(1, 0))
        play.wait(1 / 60)
        guarded += play.world.tick < double.untouchable_until
    assert double.health.share == pytest.approx(0.1 + double.terms.healing / 100)
    assert 0 < guarded < ticks(4) / 3


def duel(game, seconds):
    world, (double,) = game.world, game.world.bosses
    teleport(world, world.captain, world.captain_grid.nearest(double.at, double.at + Vec2d(3, 0)))
    double.health.adjust(-0.7 * double.health.maximum)
    bot = VoyageBot(game, lambda: None, None, BUILDS["puppeteer"])
    for _ in range(ticks(seconds)):
        game.step(bot.decide())
    return double


def test_it_guards_the_fifth_danger_repeats_exactly_and_survives_a_checkpoint_and_a_reload(content):
    game, again = (at_the_guardian(content, veteran("puppeteer", 1), 5) for _ in range(2))
    lull = lull_of(game.world)
    double, _ = duel(game, 6), duel(again, 6)
    assert isinstance(double, Double)
    assert fingerprint(game.world) == fingerprint(again.world)

    origin = Origin(progress=again.campaign.snapshot(), visit=visit_of(again.world, lull))
    (afresh,) = Game.begin(content, origin).world.bosses
    assert (type(afresh), afresh.health.share, afresh.awake) == (Double, 1, False)

    def numbers():
        side = [each for each in game.world.enemies if double_behind(each)]
        return [(each.health.maximum, each.sheet["melee_damage"], each.loadout.abilities) for each in side]

    before = numbers()
    game.submit([Reload(content)])
    assert len(before) > 1
    assert numbers() == before
