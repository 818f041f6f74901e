"""The walls that stop shots, which are built only as lines come near them."""

from itertools import pairwise
from random import Random

import pytest
from pymunk import Segment, ShapeFilter, Space, Vec2d

from doppleganger.content.binds import LARGEST_NUMBER
from doppleganger.maps.obstacles import Blocks
from doppleganger.world.physics.cover import Cover
from doppleganger.world.physics.space import Physics
from tests.world.test_hordes import besieged


def test_a_line_meets_what_it_would_if_every_wall_were_built(content):
    outlines = content.islands.map_of(content.islands.zones["caribbean/2"]).obstacles.outlines(Blocks.SHOTS)
    cover, whole, dice = Cover(outlines, 0.02, ShapeFilter()), Space(), Random(1)
    whole.add(*(Segment(whole.static_body, *ends, 0.02) for line in outlines for ends in pairwise(line)))
    stopped = 0
    for _ in range(600):
        start = Vec2d(dice.uniform(-5, 85), dice.uniform(-5, 85))
        end = start + Vec2d(dice.choice([0.3, 3, 20]), 0).rotated(dice.uniform(0, 7))
        met = whole.segment_query_first(start, end, 0, ShapeFilter())
        assert cover.first_met(start, end) == (met.alpha if met else None)
        stopped += met is not None
    assert 100 < stopped < 500


@pytest.mark.parametrize("x", [1, 20, 39])
def test_a_long_wall_is_met_wherever_it_is_first_crossed(x):
    cover = Cover([((0, 4), (40, 4))], 0, ShapeFilter())
    assert cover.first_met(Vec2d(x, 3), Vec2d(x, 5)) == 0.5


def test_a_line_may_be_as_long_as_a_mod_likes():
    cover = Cover([((4, 0), (4, 9))], 0, ShapeFilter())
    assert cover.first_met(Vec2d(0, 0), Vec2d(LARGEST_NUMBER, LARGEST_NUMBER)) == pytest.approx(
        4 / LARGEST_NUMBER
    )


def test_a_zone_may_have_none():
    assert Cover([], 0.02, ShapeFilter()).first_met(Vec2d(0, 0), Vec2d(30, 30)) is None


def test_showing_the_walls_changes_nothing_in_the_game(content):
    games = [besieged(content, 60, 0.2)[0] for _ in range(2)]
    assert len(games[0].world.physics.shapes_within(Vec2d(0, 0), Vec2d(80, 80))) > 3000
    for game in games:
        for _ in range(120):
            game.step()
    assert games[0].state_hash() == games[1].state_hash()


@pytest.mark.parametrize("zone", ["caribbean/2", "ghost/3"])
def test_a_line_in_the_open_is_passed_only_if_no_wall_or_gate_would_stop_it(content, zone):
    zone_map = content.islands.map_of(content.islands.zones[zone])
    zone_map = zone_map.with_shut(frozenset(gate.name for gate in zone_map.gates))
    physics, dice = Physics(zone_map.with_shut(frozenset()).obstacles), Random(1)
    physics.set_barriers(zone_map)
    places, stopped = zone_map.with_shut(frozenset()).walk_grid(0.1).places.tolist(), 0
    by_a_gate = [gate.prop.at + Vec2d(1, 0).rotated(turn) for gate in zone_map.gates for turn in range(50)]
    for start in [*by_a_gate, *(Vec2d(*dice.choice(places)) for _ in range(5000))]:
        end = start + Vec2d(dice.uniform(0, 2), 0).rotated(dice.uniform(0, 7))
        clear = physics._cover.first_met(start, end) is None
        assert physics.in_plain_sight(start, end) is clear
        stopped += not clear
    assert stopped > 50
