import pytest
from pymunk import Vec2d

from doppleganger.core.commands import Cast, Drink, WalkTo
from doppleganger.core.errors import Reason
from doppleganger.core.events import Dodged, Refused, WoundUp
from doppleganger.core.words import CLONE_KEY
from tests.arena import START, shape

EAST = Vec2d(1, 0)
SWAP = Cast(CLONE_KEY, START)


def test_enemies_attack_the_ghost_in_her_place_and_it_never_budges(play):
    for kind in ("crab", "crab", "monkey"):
        play.enemy(kind, EAST * 3)
    ghost = play.raise_ghost(Vec2d(2, 3))
    play.wait(5)
    assert len(play.hits_on(ghost)) >= 4
    assert play.hits_on(play.captain) == []
    assert ghost.at == START + Vec2d(2, 3)


def test_they_turn_back_to_her_when_it_fades(play):
    play.enemy("crab", EAST * 4)
    play.raise_ghost(EAST * 3)
    play.wait(play.sheet["ghost_seconds"] - 0.1)
    assert play.world.ghost
    play.wait(0.2)
    assert play.world.ghost is None
    play.until(lambda: play.hits_on(play.captain), seconds=5)


def test_it_goes_no_further_than_six_tiles(play):
    assert play.raise_ghost(EAST * 12).at.get_distance(START) == pytest.approx(5.9, abs=0.11)


def test_it_never_goes_over_water(arena):
    play = arena(shape("wall", 17, 5, 1, 20, blocks="feet"))
    assert 16 < play.raise_ghost(EAST * 5).at.x < 17


def test_a_swap_trades_places_for_a_little_mana_and_then_cools_down(play):
    ghost = play.raise_ghost(EAST * 4)
    play.do(SWAP)
    assert (play.captain.at, ghost.at) == (START + EAST * 4, START)
    assert play.captain.mana.current == 50 - 15 - 4
    play.wait(1.9)
    assert play.do(SWAP) == [Refused(Reason.COOLING_DOWN)]
    play.wait(0.1)
    play.do(SWAP)
    assert play.captain.at == START


def test_a_swap_makes_her_untouchable_for_an_instant(play):
    crab = play.enemy("crab", EAST * 4)
    play.raise_ghost(EAST * 3)
    play.until(lambda: play.of(WoundUp) and crab.casting.lands - play.world.tick < 6)
    play.do(SWAP)
    play.wait(0.3)
    assert play.of(Dodged) == [Dodged(play.captain.id)]
    assert play.hits_on(play.captain) == []


def test_a_swap_from_too_far_is_refused_and_free(play):
    play.raise_ghost(EAST * 6)
    play.do(WalkTo(START - EAST * 6))
    play.wait(2)
    mana = play.captain.mana.current
    assert play.do(SWAP) == [Refused(Reason.GHOST_TOO_FAR)]
    assert play.captain.mana.current == mana


def test_without_mana_there_is_no_ghost(play):
    play.captain.mana.spend(40)
    assert play.raise_ghost(EAST) is None
    assert play.of(Refused) == [Refused(Reason.NO_MANA)]


def test_it_strikes_only_once_freed_with_half_her_damage_followed_live(play):
    dummy = play.dummy(EAST * 4)
    ghost = play.raise_ghost(EAST * 3)
    play.wait(2)
    assert play.hits_on(dummy) == []
    play.learn("release_1")
    play.wait(2)
    assert len(play.hits_on(dummy)) == 3
    assert ghost.sheet["melee_damage"] == 6
    play.do(Drink("damage_potion"))
    assert ghost.sheet["melee_damage"] == 9
