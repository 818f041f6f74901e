"""The reef's five creatures, each by its idea."""

import pytest
from pymunk import Vec2d

from doppleganger.core.commands import Attack, Cast, ShootAt, WalkTo
from doppleganger.core.errors import Reason
from doppleganger.core.events import AbilityUsed, GoldWon, Hit, Refused, WoundUp
from doppleganger.core.words import CLONE_KEY
from doppleganger.playtest.builds import BUILDS
from doppleganger.playtest.sparring.fighter import Fighter
from doppleganger.playtest.sparring.needs import Needs
from doppleganger.world.abilities.deaths import kill
from doppleganger.world.abilities.statuses import remove_statuses
from doppleganger.world.step import run_triggers_and_deaths
from doppleganger.world.zone.resuming import lull_of
from tests.arena import START, shape

EAST, NORTH = Vec2d(1, 0), Vec2d(0, -1)


@pytest.fixture
def play(arena):
    play = arena()
    play.toughen()
    return play


def winding_up(play, ability):
    play.until(lambda: any(event.ability == ability for event in play.of(WoundUp)))


def test_a_shot_passes_over_a_burrowed_worm_and_she_does_not_swing_at_it(play):
    worm = play.enemy("sandworm", EAST * 3)
    play.until(lambda: worm.underground)
    worm.staggered_until = 10**6
    behind = play.dummy((worm.at - START) * 1.5)
    play.do(Attack(worm.id))
    play.wait(0.05)
    assert play.captain.order is None
    play.do(ShootAt(worm.at))
    play.until(lambda: play.hits_on(behind), seconds=1)
    assert not play.hits_on(worm)


@pytest.mark.parametrize("steps_out", [False, True])
def test_a_worm_comes_up_on_its_mark_and_can_then_be_hit(play, steps_out):
    worm = play.enemy("sandworm", EAST * 4)
    winding_up(play, "erupt")
    (mark,) = (hazard.mark for hazard in play.world.hazards)
    play.wait(0.3)
    if steps_out:
        play.do(WalkTo(START + NORTH * 2))
    play.until(lambda: not worm.underground)
    assert worm.at.get_distance(mark.at) < 0.3
    assert bool(play.hits_on(play.captain)) != steps_out
    play.wait(0.3)
    assert play.captain.gap_to(worm) > 0
    play.do(Attack(worm.id))
    play.until(lambda: play.hits_on(worm), seconds=2)
    play.until(lambda: worm.underground, seconds=5)


def test_a_worm_that_the_ghost_has_baited_stays_up_for_longer(play):
    ghost, worm = play.raise_ghost(NORTH * 3), play.enemy("sandworm", EAST * 4)
    play.until(lambda: "surfaced" in play.statuses(worm))
    assert play.hits_on(ghost)
    assert not play.hits_on(play.captain)
    play.wait(4.5)
    assert not worm.underground


def test_a_jelly_pays_and_counts_once_and_its_pack_is_beaten_with_the_last_jellet(arena):
    play = arena(shape("pack", 24, 24, enemies="jelly", scenario="stockade_won"))
    world, (jelly,) = play.world, play.world.enemies
    play.slay_all()
    first, second = world.enemies
    assert [each.kind_id for each in world.enemies if each.gap_to(jelly) < 1] == ["jellet"] * 2
    kill(world, first)
    run_triggers_and_deaths(world)
    assert not any((world.cleared, world.pending_scenarios, lull_of(world).beaten))
    kill(world, second)
    run_triggers_and_deaths(world)
    assert world.pending_scenarios.pop() == "stockade_won"
    play.until(lambda: world.cleared)
    assert (play.progress.kills, len(play.of(GoldWon)), lull_of(world).beaten) == ({"jelly": 1}, 1, (0,))


def test_a_jelly_leaves_a_pool_that_stings(play):
    kill(play.world, play.enemy("jelly", EAST))
    play.do()
    play.slay_all()
    play.wait(2)
    assert len(play.hits_on(play.captain)) > 1


def test_a_puffer_that_bursts_on_the_ghost_hurts_its_own_pack_most(play):
    ghost, crab = play.raise_ghost(EAST * 4), play.dummy(EAST * 4 + NORTH)
    puffer = play.enemy("puffer", EAST * 7)
    play.until(lambda: not puffer.alive)
    damage = {hit.target: hit.damage for hit in play.of(Hit) if hit.attacker == puffer.id}
    assert damage[crab.id] > 4 * damage[ghost.id] > 0
    assert play.captain.id not in damage


@pytest.mark.parametrize("catches_ghost", [False, True])
def test_an_angler_reels_in_her_or_the_ghost(play, catches_ghost):
    catch = play.raise_ghost(NORTH) if catches_ghost else play.captain
    angler = play.enemy("angler", EAST * 5)
    play.until(lambda: "hooked" in play.statuses(catch))
    stood = angler.at
    play.wait(1.2)
    assert catch.at.get_distance(stood) < 1.2


def test_a_swap_snaps_the_line_and_stuns_the_angler(play):
    angler = play.enemy("angler", EAST * 5)
    play.until(lambda: "hooked" in play.statuses(play.captain))
    refuge = play.raise_ghost(-EAST * 2).at
    play.wait(0.4)
    play.do(Cast(CLONE_KEY, START))
    play.wait(1.2)
    assert play.captain.at.get_distance(refuge) < 0.1
    assert angler.staggered_until > play.world.tick


def test_a_gulper_leaves_her_alone_and_goes_for_the_ghost_though_she_strikes_it(play):
    gulper = play.enemy("ghost_eater", EAST * 2)
    play.wait(3)
    assert gulper.awake
    assert not play.of(WoundUp)
    ghost = play.raise_ghost(NORTH * 5)
    gulper.provoked_until = 10**6
    play.until(lambda: not ghost.alive, seconds=5)
    assert not play.hits_on(play.captain)


@pytest.mark.parametrize("dies", [True, False])
def test_a_gulper_grows_on_the_ghost_and_holds_it_until_it_dies_or_loses_its_status(play, dies):
    world, gulper = play.world, play.enemy("ghost_eater", EAST * 3)
    hungry = gulper.sheet["melee_damage"]
    play.raise_ghost(EAST * 2)
    play.until(lambda: world.ghost is None, seconds=3)
    play.wait(6)
    assert gulper.sheet["melee_damage"] > 1.4 * hungry
    assert play.hits_on(play.captain)
    assert play.do(Cast(CLONE_KEY, START)) == [Refused(Reason.GHOST_SWALLOWED)]
    if dies:
        kill(world, gulper)
    else:
        remove_statuses(world, gulper, lambda status: status.id == "gorged")
    play.wait(0.05)
    assert world.ghost.at.get_distance(gulper.at) < 1


def test_a_swap_takes_the_ghost_out_of_a_gulp(play):
    ghost = play.raise_ghost(EAST * 4)
    play.enemy("ghost_eater", EAST * 6)
    winding_up(play, "gulp")
    play.do(Cast(CLONE_KEY, START))
    play.until(lambda: any(event.ability == "gulp" for event in play.of(AbilityUsed)))
    assert ghost.alive


def test_the_bot_waits_for_a_worm_to_come_up_and_then_kills_it(play):
    worm, bot = play.enemy("sandworm", EAST * 4), Fighter(play.world, BUILDS["melee"], Needs())
    play.until(lambda: worm.underground)
    while worm.alive and play.world.tick < 3600:
        commands = bot.decide()
        assert not (worm.underground and any(isinstance(each, Attack | ShootAt) for each in commands))
        play.game.step(commands)
    assert not worm.alive


def test_the_bot_swaps_out_of_a_hook(play):
    angler, bot = play.enemy("angler", EAST * 5), Fighter(play.world, BUILDS["clone"], Needs())
    play.until(lambda: "hooked" in play.statuses(play.captain))
    play.raise_ghost(-EAST * 2)
    while "hooked" in play.statuses(play.captain):
        play.game.step(bot.decide())
    assert angler.staggered_until > play.world.tick + 60
