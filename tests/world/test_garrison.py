"""The idea of each of the garrison, and what the bot makes of them."""

import pytest
from pymunk import Vec2d

from doppleganger.core.commands import ShootAt, StrikeAt
from doppleganger.core.events import GoldWon, Healed, Hit, Interrupted, WoundUp
from doppleganger.playtest.fighting import choose_target
from doppleganger.world.abilities.deaths import kill
from doppleganger.world.pincer import is_in_the_pincer
from tests.arena import START, shape

EAST, SOUTH = Vec2d(1, 0), Vec2d(0, 1)


def fighting(play, kind, offset):
    play.toughen()
    play.steady()
    enemy = play.enemy(kind, offset)
    enemy.awake = True
    return enemy


def wounded(play, offset, share):
    crab = play.dummy(offset)
    crab.awake = True
    crab.health.adjust(crab.health.maximum * (share - 1))
    return crab


def test_a_ghost_raised_in_the_archers_lane_takes_the_arrow(play):
    archer = fighting(play, "archer", EAST * 5)
    play.until(lambda: archer.casting)
    [lane] = [hazard.mark for hazard in play.world.hazards]
    ghost = play.raise_ghost(EAST * 2)
    play.until(lambda: play.of(Hit), seconds=2)
    assert (lane.shape, lane.size > 10, lane.breadth < 0.5) == ("lane", True, True)
    assert [hit.target for hit in play.of(Hit)] == [ghost.id]


@pytest.mark.parametrize("in_the_way", ["ghost", "friend", "wall"])
def test_an_archer_walks_round_what_is_in_his_line(arena, in_the_way):
    play = arena(shape("wall", 17, 14.5, 0.5, 1)) if in_the_way == "wall" else arena()
    if in_the_way == "ghost":
        play.raise_ghost(EAST * 2)
    elif in_the_way == "friend":
        play.dummy(EAST * 2)
    archer = fighting(play, "archer", EAST * 5)
    play.until(lambda: play.of(Hit), seconds=4)
    assert [hit.target for hit in play.of(Hit)] == [play.captain.id]
    assert (abs(archer.at.y - START.y) > 0.3, archer.gap_to(play.captain) > 3.5) == (True, True)


@pytest.mark.parametrize(("ghost", "blocked"), [(None, True), (-EAST, True), (EAST * 2.2, False)])
def test_only_the_pincer_opens_the_shield(play, ghost, blocked):
    bearer = fighting(play, "shield_bearer", EAST)
    bearer.staggered_until = 10**9
    if ghost:
        play.raise_ghost(ghost)
    play.wait(0.3)
    play.do(StrikeAt(bearer.at))
    play.until(lambda: play.hits_on(bearer), seconds=1)
    [hit] = play.of(Hit)
    assert (hit.shielded, hit.damage < hit.base / 3) == (blocked, blocked)
    assert is_in_the_pincer(play.world, bearer) != blocked


def charge(play):
    boar = fighting(play, "boar", EAST * 4)
    play.until(lambda: boar in play.world.motions, seconds=2)
    play.until(lambda: boar not in play.world.motions, seconds=2)
    return boar


def test_a_boar_runs_on_through_her_on_open_ground(play):
    boar = charge(play)
    assert (len(play.hits_on(play.captain)), boar.at.x < START.x - 2, play.statuses(boar)) == (1, True, {})


def test_the_ghost_stops_a_boar_and_dazes_it(play):
    ghost = play.raise_ghost(EAST * 1.5)
    ghost.health.adjust(1 - ghost.health.current)
    boar = charge(play)
    assert ("dazed" in play.statuses(boar), boar.casting, ghost.alive) == (True, None, False)
    assert (boar.at.x > START.x + 1.5, play.hits_on(play.captain)) == (True, [])


def test_a_wall_dazes_a_boar(arena):
    play = arena(shape("wall", 12.5, 10, 1, 10))
    assert "dazed" in play.statuses(charge(play))


def test_a_surgeon_mends_the_most_hurt_until_he_is_hit(play):
    wounded(play, SOUTH * 2, 0.6)
    worst = wounded(play, SOUTH * -2, 0.3)
    surgeon = fighting(play, "surgeon", EAST * 4)
    play.until(lambda: play.of(Healed), seconds=2)
    play.do(ShootAt(surgeon.at))
    play.until(lambda: play.of(Interrupted), seconds=1)
    mended = len(play.of(Healed))
    play.wait(1)
    assert [event.actor for event in play.of(Healed)] == [worst.id] * mended
    assert "bandaged" not in play.statuses(worst)


def test_a_surgeon_hangs_back_until_he_is_the_last(play):
    friend, surgeon = wounded(play, SOUTH * 3, 1), fighting(play, "surgeon", EAST * 2)
    play.wait(1.5)
    assert (surgeon.gap_to(play.captain) > 3, play.of(WoundUp)) == (True, [])
    kill(play.world, friend)
    play.until(lambda: play.hits_on(play.captain), seconds=4)


def test_a_drummer_calls_up_no_more_than_four_who_pay_nothing(play):
    drummer = fighting(play, "drummer", EAST * 4.5)
    for _ in range(3):
        drummer.ready_at.clear()
        play.wait(2)
    called = [enemy for enemy in play.world.enemies if enemy.summoner is drummer]
    assert (len(called), [each.ability for each in play.of(WoundUp)].count("drum_roll")) == (4, 2)
    kill(play.world, called[0])
    play.until(lambda: len(play.world.enemies) == 5 and called[0] not in play.world.enemies, seconds=3)
    assert play.of(GoldWon) == []


def test_a_hit_breaks_the_drum_roll(play):
    drummer = fighting(play, "drummer", EAST * 4.5)
    play.until(lambda: drummer.casting, seconds=1)
    play.do(ShootAt(drummer.at))
    play.wait(2)
    assert (play.of(Interrupted), play.world.enemies) == ([Interrupted(drummer.id)], [drummer])


@pytest.mark.parametrize("first", ["surgeon", "drummer", "crab"])
def test_the_bot_passes_a_shield_to_kill_the_right_one_first(play, first):
    pack = [fighting(play, "shield_bearer", EAST), fighting(play, "crab", SOUTH * 2)]
    pack.append(fighting(play, first, EAST * -4.5))
    assert choose_target(play.world, pack).kind_id == first
