import pytest
from pymunk import Vec2d

from doppleganger.core.commands import ShootAt, Sidestep, StrikeAt
from doppleganger.core.errors import Reason
from doppleganger.core.events import AbilityUsed, Dodged, Refused, WoundUp
from tests.arena import START, shape

EAST = Vec2d(1, 0)
STEP = Sidestep(START + EAST * 9)


def leave_mana(play, amount):
    play.captain.mana.adjust(amount - play.captain.mana.current)


def test_a_sidestep_is_short_needs_no_mana_and_then_cools_down(play):
    play.steady()
    leave_mana(play, 0)
    play.do(STEP)
    play.wait(play.cost_of("sidestep")[1] - 0.1)
    assert (1 < play.captain.at.x - START.x < 4, play.captain.at.y) == (True, START.y)
    assert play.do(STEP) == [Refused(Reason.COOLING_DOWN)]
    play.wait(0.1)
    play.do(STEP)
    assert [event.ability for event in play.of(AbilityUsed)] == ["sidestep"] * 2


@pytest.mark.parametrize("blocks", ["feet", "shots"])
def test_a_sidestep_stops_at_water_and_at_a_wall(arena, blocks):
    play = arena(shape("wall", 15.8, 0, 0.2, 30, blocks=blocks))
    play.do(STEP)
    play.wait(0.5)
    assert START.x < play.captain.at.x < 15.8


def test_a_sidestep_cuts_her_blow_short(play):
    dummy = play.dummy(-EAST)
    play.do(StrikeAt(dummy.at))
    play.until(lambda: play.of(WoundUp))
    play.do(STEP)
    play.wait(0.5)
    assert [event.ability for event in play.of(AbilityUsed)] == ["sidestep"]


def test_a_blow_that_lands_as_she_sidesteps_passes_through_her(play):
    crab = play.enemy("crab", -EAST)
    play.until(lambda: crab.casting and crab.casting.lands - play.world.tick == 1)
    play.do(STEP)
    play.wait(0.2)
    assert (play.of(Dodged), play.hits_on(play.captain)) == ([Dodged(play.captain.id)], [])


def test_her_last_mana_is_kept_for_the_ring(play):
    play.learn("whirlwind")
    cost, reserve = play.figures("whirlwind")["mana"], play.sheet["mana_reserve"]
    leave_mana(play, cost - 0.5)
    assert play.cast("whirlwind") == [Refused(Reason.NO_MANA)]
    leave_mana(play, cost + reserve - 0.5)
    assert play.cast("whirlwind") == [Refused(Reason.MANA_RESERVED)]
    leave_mana(play, cost + reserve)
    play.cast("whirlwind")
    assert play.captain.mana.current == reserve
    ghost = play.raise_ghost(EAST * 3)
    play.cast("clone")
    assert ghost.at == START


@pytest.mark.parametrize("order", [StrikeAt, ShootAt])
@pytest.mark.parametrize("foes", [0, 1, 2])
def test_an_attack_that_lands_gives_mana_back_once(play, order, foes):
    play.steady()
    for turn in (0, 40)[:foes]:
        play.dummy(EAST.rotated_degrees(turn))
    leave_mana(play, 0)
    play.do(order(START + EAST))
    play.wait(0.5)
    assert play.captain.mana.current == (play.sheet["mana_per_hit"] if foes else 0)


def test_neither_a_skill_nor_the_ghost_gives_mana_back(play):
    play.steady()
    play.learn("whirlwind", "release_1")
    mine, its = play.dummy(-EAST), play.dummy(EAST * 6)
    play.raise_ghost(EAST * 5)
    mana = play.captain.mana.current - play.figures("whirlwind")["mana"]
    play.cast("whirlwind")
    play.until(lambda: play.hits_on(mine) and play.hits_on(its))
    assert play.captain.mana.current == mana
