import pytest
from pymunk import Vec2d

from doppleganger.core.commands import Cast, Drink, StrikeAt
from doppleganger.core.errors import Reason
from doppleganger.core.events import Dodged, Refused, WoundUp
from doppleganger.core.words import CLONE_KEY
from doppleganger.world.ai.choosing import target_of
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
    ghost, mana = play.raise_ghost(EAST * 4), play.captain.mana.current
    play.do(SWAP)
    assert (play.captain.at, ghost.at) == (START + EAST * 4, START)
    assert play.captain.mana.current == mana - play.sheet["swap_mana"] < mana
    play.wait(play.sheet["swap_cooldown"] - 0.1)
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


@pytest.mark.parametrize(("beyond", "is_recalled"), [(-0.5, False), (0.5, True)])
def test_from_too_far_to_swap_the_key_raises_it_anew(play, beyond, is_recalled):
    first = play.raise_ghost(EAST * 3)
    play.appear_by(first.at - EAST * (play.sheet["swap_range"] + beyond))
    here = play.captain.at
    play.do(Cast(CLONE_KEY, here + EAST))
    assert (first.alive, play.captain.at == here) == (not is_recalled, is_recalled)
    assert play.world.ghost.at.get_distance(here + EAST * is_recalled) < 0.2


def test_when_she_could_not_walk_to_it_the_key_raises_it_anew_on_her_side(arena):
    play = arena(shape("wall", 17, 0, 1, 30, blocks="feet"))
    first = play.raise_ghost(EAST)
    play.appear_by(START + EAST * 4)
    play.do(SWAP)
    assert (first.alive, play.captain.at.x > 18, play.world.ghost.at.x > 18) == (False, True, True)


def test_without_mana_there_is_no_ghost(play):
    play.captain.mana.spend(play.captain.mana.current - 0.5)
    assert play.raise_ghost(EAST) is None
    assert play.of(Refused) == [Refused(Reason.NO_MANA)]


def test_it_strikes_only_once_freed_with_a_share_of_her_damage_followed_live(play):
    dummy = play.dummy(EAST * 4)
    ghost = play.raise_ghost(EAST * 3)
    play.wait(2)
    assert play.hits_on(dummy) == []
    play.learn("release_1")
    play.wait(2)
    assert play.hits_on(dummy)
    before, share = play.sheet["melee_damage"], play.sheet["ghost_power"] / 100
    assert ghost.sheet["melee_damage"] == pytest.approx(before * share, abs=0.5)
    play.do(Drink("damage_potion"))
    assert ghost.sheet["melee_damage"] == pytest.approx(play.sheet["melee_damage"] * share, abs=0.5)
    assert play.sheet["melee_damage"] > before


def test_an_enemy_that_she_strikes_ignores_the_ghost_until_it_calms_down_or_she_swaps(play):
    crab, ghost = play.dummy(EAST), play.raise_ghost(Vec2d(0, 3))

    def provoke():
        assert target_of(play.world, crab) is ghost
        play.events.clear()
        play.do(StrikeAt(crab.at))
        play.until(lambda: play.hits_on(crab))

    provoke()
    play.wait(crab.sheet["provoked_seconds"] - 0.1)
    assert target_of(play.world, crab) is play.captain
    play.wait(0.2)
    provoke()
    play.do(SWAP)
    assert target_of(play.world, crab) is ghost


def test_the_ghosts_own_blows_provoke_nobody(play):
    play.learn("release_1")
    crab, ghost = play.dummy(EAST * 4), play.raise_ghost(EAST * 3)
    play.until(lambda: play.hits_on(crab))
    assert target_of(play.world, crab) is ghost
