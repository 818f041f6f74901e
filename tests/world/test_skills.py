import pytest
from pymunk import Vec2d

from doppleganger.core.commands import Cast, ShootAt, StrikeAt
from doppleganger.core.errors import Reason
from doppleganger.core.events import AbilityUsed, Hit, Refused, WoundUp
from stats import Trait
from tests.arena import START

EAST = Vec2d(1, 0)
FIRST_KEY = Cast(0, START)


@pytest.fixture(autouse=True)
def no_critical_hits(play):
    play.steady()


def test_golpe_fuerte_charges_one_blow(play):
    dummy = play.dummy(EAST)
    play.learn("strong_blow")
    play.do(FIRST_KEY)
    assert play.captain.mana.current == play.sheet["mana"] - play.figures("strong_blow")["mana"]
    for _ in range(2):
        play.do(StrikeAt(dummy.at))
        play.wait(1)
    charged, plain = (hit.base for hit in play.of(Hit))
    assert charged > plain == play.sheet["melee_damage"]


def test_golpe_fuerte_breaks_a_wind_up_and_hurls_the_enemy_back(play):
    crab = play.enemy("crab", EAST)
    play.learn("strong_blow")
    crab.sheet.attach("test", [Trait("health", add=100)])
    crab.sheet.restore()
    play.until(lambda: play.of(WoundUp))
    play.do(FIRST_KEY, StrikeAt(crab.at))
    play.wait(0.7)
    assert {event.actor for event in play.of(AbilityUsed)} == {play.captain.id}
    assert crab.at.x > START.x + 1.5


def test_a_skill_pressed_in_mid_swing_is_not_lost(play):
    play.learn("strong_blow")
    play.do(StrikeAt(START + EAST))
    play.wait(0.05)
    play.do(FIRST_KEY)
    play.wait(0.5)
    assert [event.charged for event in play.of(AbilityUsed)] == [False, True]


def test_perforacion_waits_for_a_shot_and_pierces_all_in_its_path(play):
    row = [play.dummy(EAST * distance) for distance in (3, 4, 6)]
    play.learn("piercing_shot")
    play.do(FIRST_KEY, StrikeAt(START - EAST))
    for _ in range(2):
        play.wait(1.5)
        play.do(ShootAt(row[0].at))
    play.wait(1)
    assert [len(play.hits_on(each)) for each in row] == [2, 1, 1]


def test_refusals_say_why_and_cost_nothing(play):
    assert play.do(FIRST_KEY) == [Refused(Reason.NO_SKILL)]
    play.learn("strong_blow")
    play.do(FIRST_KEY)
    mana = play.captain.mana.current
    assert play.do(FIRST_KEY) == [Refused(Reason.ALREADY_CHARGED)]
    assert play.captain.mana.current == mana
    play.do(StrikeAt(START + EAST))
    play.wait(1)
    assert play.do(FIRST_KEY) == [Refused(Reason.COOLING_DOWN)]
