from random import Random

import pytest
from pymunk import Vec2d

from doppleganger.core.commands import WalkTo
from doppleganger.maps.zone_map import load_zone_map
from tests.arena import START, Play, plain_game, shape, write_map


def test_she_walks_at_her_move_speed(play):
    play.do(WalkTo(START + Vec2d(10, 0)))
    play.wait(2)
    assert play.captain.at.x - START.x == pytest.approx(2 * play.sheet["move_speed"], abs=0.1)


def test_boots_make_her_faster(play):
    play.wear("deck_boots")
    play.do(WalkTo(START + Vec2d(10, 0)))
    play.wait(2)
    assert play.captain.at.x - START.x == pytest.approx(8.8, abs=0.1)


def test_she_goes_round_a_wall_without_entering_it(arena):
    play = arena(shape("wall", 17, 10, 1, 10))
    goal = Vec2d(21, 15)
    play.do(WalkTo(goal))
    while play.captain.order:
        play.wait(1 / 60)
        assert play.world.map.obstacles.clearance_at(*play.captain.at) > 0.1
    assert play.captain.at.get_distance(goal) < 0.05


def test_an_unreachable_click_walks_to_the_nearest_spot_and_stays_still(arena):
    play = arena(shape("wall", 20, 0, 2, 30, blocks="feet"))
    play.do(WalkTo(Vec2d(25, 15)))
    play.wait(3)
    stopped = play.captain.at
    play.wait(1)
    assert stopped.get_distance((19.6, 15)) < 0.3
    assert play.captain.at == stopped
    assert play.captain.order is None


@pytest.mark.parametrize("far_away", [Vec2d(-500, -500), Vec2d(1e6, 15)])
def test_a_click_off_the_map_keeps_her_on_it(play, far_away):
    play.do(WalkTo(far_away))
    play.wait(8)
    assert 0 < play.captain.at.x < 30
    assert play.captain.at != START


@pytest.mark.parametrize("zone", ["ship/1", "caribbean/1"])
def test_she_gets_wherever_she_is_sent_on_the_shipped_maps(content, zone):
    play, rng = Play(plain_game(content, 1)), Random(7)
    if zone != "ship/1":
        play.sail(zone)
        for enemy in play.world.enemies:
            play.world.physics.remove(enemy.circle)
        play.world.enemies.clear()
        play.world.active_enemies.clear()
    grid = play.world.captain_grid
    for _ in range(25):
        goal = grid.nearest(play.captain.at, Vec2d(*rng.choice(grid.places).tolist()))
        play.do(WalkTo(goal))
        play.until(lambda: play.captain.order is None, seconds=60)
        assert play.captain.at.get_distance(goal) < 0.15


def test_a_signpost_leads_round_a_wall_and_straight_where_there_is_no_way(rules, tmp_path):
    walls = shape("wall", 18, 4, 1, 26), shape("wall", 0, 25, 18, 1)
    grid = load_zone_map(write_map(tmp_path, *walls), rules).walk_grid(0.25)
    start, beyond, sealed = Vec2d(15, 15), Vec2d(22, 15), Vec2d(5, 28)
    assert grid.signposts_to(beyond, 6)(start).y < 10
    assert grid.signposts_to(sealed, 6)(start) == sealed
