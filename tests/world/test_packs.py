"""How packs notice the captain, cut her off and close in."""

import pytest
from pymunk import Vec2d

from doppleganger.core.commands import StrikeAt, WalkTo
from doppleganger.core.events import AbilityUsed
from doppleganger.world.ai.aiming import further_on
from doppleganger.world.monsters import wake_pack
from stats import Trait
from tests.arena import START, shape
from tests.runner import ZONES, run_through

KINDS = ["crab", "monkey", "bombardier", "wolf", "skeleton"]
WEST_END, EAST_END = Vec2d(2, 15), Vec2d(28, 15)


def tuned(enemy, **stats):
    enemy.sheet.attach("tuned", [Trait(stat, override=value) for stat, value in stats.items()])
    return enemy


def running_past(play, kind, offset=(0, 2), **stats):
    play.toughen()
    play.appear_by(WEST_END)
    enemy = tuned(play.enemy(kind, offset), **stats)
    play.do(WalkTo(EAST_END))
    return enemy


@pytest.mark.parametrize(
    ("kind", "foresight", "is_hit"),
    [*((kind, 100, True) for kind in KINDS), ("monkey", 0, False), ("bombardier", 0, False)],
)
def test_the_first_attack_meets_a_runner_because_it_is_aimed_ahead(play, kind, foresight, is_hit):
    running_past(play, kind, (-3, 2), chase_after=0, foresight=foresight)
    play.until(lambda: play.of(AbilityUsed))
    play.wait(1.05 if kind in {"monkey", "bombardier"} else 0.1)
    assert bool(play.hits_on(play.captain)) is is_hit


@pytest.mark.parametrize("kind", KINDS)
def test_a_runner_who_watches_the_mark_can_turn_from_it_after_a_human_delay(play, kind):
    enemy = running_past(play, kind, (-3, 2), chase_after=0)
    play.until(lambda: play.world.hazards)
    play.wait(0.3)
    enemy.ready_at = dict.fromkeys(enemy.ready_at, 10**6)
    play.do(WalkTo(play.captain.at + Vec2d(-3, -3)))
    play.wait(2)
    assert (len(play.of(AbilityUsed)), play.hits_on(play.captain)) == (1, [])


@pytest.mark.parametrize(("seconds", "is_caught"), [(4, True), (0, False)])
def test_a_burst_of_speed_lets_a_crab_catch_her_from_behind(play, seconds, is_caught):
    running_past(play, "crab", (-12, 1.5), burst_seconds=seconds).staggered_until = play.world.tick + 30
    play.until(lambda: play.captain.at.x > 27)
    assert bool(play.hits_on(play.captain)) is is_caught


def test_she_is_expected_to_follow_her_way_round_a_corner_and_then_keep_straight_on(play):
    play.do(WalkTo(EAST_END))
    play.captain.route = [START + Vec2d(2, 0), START + Vec2d(2, 1)]
    assert [further_on(play.captain, tiles) - START for tiles in (1, 2.5, 5)] == [(1, 0), (2, 0.5), (2, 3)]


def test_a_burst_ends_in_a_rest(play):
    crab = running_past(play, "crab", (-13, -4), burst_seconds=1, burst_rest=1, burst_speed=3)
    speeds = []
    for _ in range(4):
        play.wait(0.9)
        speeds.append(round(crab.stride.length))
    assert speeds == [2, 3, 2, 3]


def test_a_pack_gets_ahead_of_her_on_both_sides(play):
    play.appear_by(WEST_END)
    wolves = [play.enemy("wolf", (-14, side)) for side in (-1.5, -0.9, -0.3, 0.3, 0.9, 1.5)]
    for wolf in wolves:
        wolf.ready_at = {each.id: 10**6 for each in wolf.loadout.abilities}
    play.do(WalkTo(EAST_END))
    play.wait(4.5)
    ahead = [wolf.at - play.captain.at for wolf in wolves if wolf.at.x > play.captain.at.x + 1]
    assert len(ahead) >= 4
    assert min(each.y for each in ahead) < -0.3 < 0.3 < max(each.y for each in ahead)


def test_short_dodges_between_attacks_start_no_chase(play):
    play.toughen()
    crab = tuned(play.enemy("crab", (3, 0)), health=10**6)
    crab.sheet.restore()
    for side in (1, -1) * 3:
        play.do(WalkTo(START + Vec2d(0, 2 * side)))
        play.wait(0.9)
        play.do(StrikeAt(crab.at))
        play.wait(0.7)
    assert (crab.awake, crab.bursts_until) == (True, 0)


def test_walking_up_to_a_pack_to_fight_it_starts_no_chase(play):
    crab = running_past(play, "crab", (0, 0))
    play.until(lambda: crab.gap_to(play.captain) < 1)
    assert (crab.awake, crab.bursts_until, play.of(AbilityUsed)) == (True, 0, [])
    assert crab.casting is None


def test_one_left_far_behind_keeps_on_for_a_while(play):
    crab = tuned(play.enemy("crab", (14, 14)), move_speed=0.1)
    crab.awake = True
    play.wait(2.5)
    assert crab.awake
    play.wait(1)
    assert not crab.awake


def test_a_cry_wakes_the_nearest_pack_and_goes_no_further(play):
    crabs = [play.enemy("crab", (x, 10)) for x in (0, 3, -3.5, 6)]
    wake_pack(play.world, crabs[0])
    play.wait(0.5)
    assert [crab.awake for crab in crabs] == [True, True, False, False]


@pytest.mark.parametrize(
    ("noise", "woken"),
    [(None, [False, False]), (WalkTo(START + Vec2d(0, 2)), [True, False]), (StrikeAt(START), [True, True])],
)
def test_a_fight_is_heard_from_further_than_steps(play, noise, woken):
    crabs = [tuned(play.enemy("crab", (x, 0)), sight=0) for x in (3, -5.5)]
    play.do(*filter(None, [noise]))
    play.wait(0.6)
    assert [crab.awake for crab in crabs] == woken


@pytest.mark.parametrize(("length", "hears"), [(1, True), (24, False)])
def test_a_noise_goes_round_a_rock_and_not_through_a_cliff(arena, length, hears):
    play = arena(shape("wall", 16, 15 - length / 2, 1, length))
    crab = play.enemy("crab", (3, 0))
    play.wait(0.5)
    assert not crab.awake
    play.do(StrikeAt(START))
    play.wait(0.6)
    assert crab.awake is hears


@pytest.mark.parametrize("is_chased", [True, False])
def test_a_chase_wakes_a_pack_that_her_steps_would_not(play, is_chased):
    running_past(play, "crab", (-12, 1.5), sight=6 * is_chased, hears_steps=0, hears_chase=0)
    aside = play.enemy("crab", (0, 8.5))
    play.wait(4)
    assert aside.awake is is_chased


@pytest.mark.by_hand
@pytest.mark.parametrize("zone", ZONES)
def test_holding_the_button_through_a_zone_costs_most_of_her_health(content, zone):
    assert sum(run_through(content, zone, seed).lost_soon_after for seed in (1, 2, 3)) / 3 > 0.5
