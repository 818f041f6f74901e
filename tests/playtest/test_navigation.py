import pytest
from pymunk import Vec2d

from doppleganger.core.isometric import in_view
from doppleganger.core.words import ThingKind
from doppleganger.playtest.bot import BETWEEN_CLICKS, Bot
from doppleganger.playtest.builds import BUILDS
from doppleganger.playtest.navigation import Navigator
from doppleganger.playtest.perception import Perception
from tests.arena import SIDE, START, Play, gate, shape

FAR_END = Vec2d(28, 15)
# A corridor runs across the field, through the start.
CORRIDOR = (shape("wall", 0, 0, SIDE, 13), shape("wall", 0, 17, SIDE, 13))


@pytest.fixture
def field(arena, rules, tmp_path_factory):
    """Makes games whose maps are in separate folders. `arena` spares them the reading of the ship."""
    return lambda *objects: Play.in_arena(rules, tmp_path_factory.mktemp("field"), *objects)


def walk(play, decide, perception, until, clicks=600):
    for _ in range(clicks):
        perception.look()
        if until():
            return
        play.game.step(decide())
        play.wait(0.1)
    raise AssertionError(f"she is still at {play.captain.at}")


def commands_until(play, decide, in_sight):
    given = []
    while not in_sight(play.captain.at):
        assert len(given) < 60 * 60
        given.append(decide())
        play.game.step(given[-1])
    return [each for each in given if each]


def heading_for_the_far_end(play):
    perception = Perception(play.world, BUILDS["melee"])
    navigator = Navigator(play.world, perception)

    def decide():
        if play.world.tick % BETWEEN_CLICKS:
            return []
        perception.look()
        return navigator.head_for(FAR_END)

    return decide


def the_bot_fetching_a_chest(play):
    play.dummy(FAR_END - START)
    play.world.add_thing(ThingKind.CHEST, FAR_END)
    return Bot(play.game, "arena/1").decide


@pytest.mark.parametrize("player", [heading_for_the_far_end, the_bot_fetching_a_chest])
def test_a_wall_changes_no_command_until_it_comes_into_view(field, player):
    wall = [Vec2d(26, y) for y in range(13, 18)]
    plays = field(*CORRIDOR), field(*CORRIDOR, shape("wall", 26, 13, 1, 4))
    for play in plays:
        play.appear_by(Vec2d(8, 15))
    without, with_it = (
        commands_until(play, player(play), lambda here: any(in_view(spot - here) for spot in wall))
        for play in plays
    )
    assert len(without) > 3
    assert without == with_it


@pytest.mark.parametrize("thickness", [1, 9])
def test_it_goes_round_a_wall_to_a_spot_whose_ground_it_has_not_seen(arena, thickness):
    play = arena(shape("wall", 8, 16, 22, thickness))
    perception, goal = Perception(play.world, BUILDS["melee"]), Vec2d(16, 26)
    navigator = Navigator(play.world, perception)
    walk(play, lambda: navigator.head_for(goal), perception, lambda: play.captain.at.get_distance(goal) < 1)


def test_it_sees_all_that_it_can_walk_to_and_no_more(arena):
    play = arena(*CORRIDOR, shape("wall", 18, 13, 9, 4))
    perception = Perception(play.world, BUILDS["melee"])
    navigator = Navigator(play.world, perception)
    walk(play, navigator.explore, perception, lambda: not navigator.has_more_to_see())
    assert [perception.ground.has_seen(spot) for spot in (Vec2d(1, 15), FAR_END)] == [True, False]


def test_it_notices_an_enemy_behind_a_wall_only_once_it_has_seen_a_way_round(arena):
    play = arena(shape("wall", 4, 16, 26, 1))
    crab, perception = play.dummy(Vec2d(0, 3)), Perception(play.world, BUILDS["melee"])
    play.world.activate(crab)

    def noticed_from(*spots):
        for spot in (*spots, START, START):
            play.appear_by(spot)
            play.wait(0.3)
            perception.look()
        return perception.enemies

    assert noticed_from() == []
    assert noticed_from(Vec2d(9, 15), Vec2d(3, 15)) == [crab]


def test_it_goes_back_to_a_shut_gate_after_a_fight(arena):
    posts = shape("wall", 18, 13, 1, 1.5), shape("wall", 18, 15.5, 1, 1.5)
    play = arena(*CORRIDOR, *posts, gate("door", 18.5, 15, is_open=False))
    play.dummy(Vec2d(-13, 0))
    world, perception = play.world, Perception(play.world, BUILDS["melee"])
    navigator = Navigator(world, perception)
    play.appear_by(Vec2d(9, 15))
    perception.look()
    play.appear_by(Vec2d(3, 15))
    world.map = world.map.with_shut(frozenset())
    world.physics.set_barriers(world.map)
    perception.look()
    assert not perception.ground.way_to_frontier(play.captain.at)
    play.slay_all()
    walk(play, navigator.explore, perception, lambda: not navigator.has_more_to_see())
    assert perception.ground.has_seen(FAR_END)
