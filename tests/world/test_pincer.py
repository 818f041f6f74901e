import pytest
from pymunk import Vec2d

from doppleganger.core.commands import StrikeAt
from doppleganger.core.events import Hit, StatusGained
from doppleganger.world.abilities.deaths import kill
from doppleganger.world.monsters import spawn_ally
from doppleganger.world.pincer import is_in_the_pincer
from stats import Trait
from tests.arena import START, shape

EAST = Vec2d(1, 0)


def is_caught(play, foe):
    play.wait(1)
    return is_in_the_pincer(play.world, foe)


@pytest.mark.parametrize(
    ("turn", "tiles", "caught"),
    [(0, 1, True), (50, 1.5, True), (-50, 1.5, True), (70, 1.5, False), (150, 1.5, False), (0, 3.5, False)],
)
def test_the_ghost_must_be_near_the_enemy_and_across_from_her(play, turn, tiles, caught):
    play.sheet.attach("test", [Trait("pincer_arc", override=120), Trait("pincer_range", override=2.5)])
    foe = play.dummy(EAST * 2)
    play.raise_ghost(EAST * 2 + EAST.rotated_degrees(turn) * tiles)
    assert is_caught(play, foe) is caught


def test_it_does_not_close_from_out_of_her_sight(play):
    foe = play.dummy(EAST * 2)
    play.raise_ghost(EAST * 3)
    play.appear_by(START - EAST * 9)
    assert not is_caught(play, foe)


@pytest.mark.parametrize(("blocks", "caught"), [("feet", True), ("shots", False)])
def test_it_closes_over_water_and_not_through_a_wall(arena, blocks, caught):
    play = arena(shape("wall", 13.5, 10, 0.5, 10, blocks=blocks))
    foe = play.dummy(EAST)
    play.raise_ghost(EAST * 2)
    play.appear_by(START - EAST * 3)
    assert is_caught(play, foe) is caught


@pytest.mark.parametrize(("ally", "caught"), [("walking_ghost", True), ("crab", False)])
def test_only_a_ghostly_ally_closes_it(play, ally, caught):
    foe = play.dummy(EAST * 2)
    spawn_ally(play.world, ally, START + EAST * 3).staggered_until = 10**9
    assert is_caught(play, foe) is caught


def test_the_mark_is_given_once_and_outlasts_the_ghost_by_a_moment(play):
    foe, ghost = play.dummy(EAST * 2), play.raise_ghost(EAST * 3)
    play.wait(2)
    kill(play.world, ghost)
    play.wait(0.1)
    assert (is_in_the_pincer(play.world, foe), len(play.of(StatusGained))) == (True, 1)
    play.until(lambda: not is_in_the_pincer(play.world, foe), seconds=2)


def test_her_hits_and_the_ghosts_gain_her_bonus_on_the_marked_enemy_alone(play):
    play.steady()
    play.learn("release_1")
    play.sheet.attach("test", [Trait("pincer_damage", override=900), Trait("pincer_range", override=1)])
    marked, other = play.dummy(EAST * 1.2), play.dummy(EAST.rotated_degrees(50) * 1.2)
    ghost = play.raise_ghost(EAST * 2.2)
    assert is_caught(play, marked)
    play.events.clear()
    play.do(StrikeAt(marked.at))
    play.wait(0.9)
    gained = {(hit.attacker, hit.target): hit.damage / hit.base for hit in play.of(Hit)}
    assert gained[play.captain.id, other.id] == pytest.approx(1, abs=0.25)
    assert [gained[each.id, marked.id] for each in (play.captain, ghost)] == pytest.approx([10, 10], rel=0.2)
