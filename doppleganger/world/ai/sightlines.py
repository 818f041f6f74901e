"""How a marksman finds a line to its target with no wall or body in it."""

from pymunk import Vec2d

from doppleganger.content.binds import Bind
from doppleganger.core.clock import ticks
from doppleganger.core.isometric import in_view
from doppleganger.world.actors import Actor, Monster
from doppleganger.world.ai.footwork import approach, stride_toward
from doppleganger.world.physics.space import CAPTAINS_SIDE, Layer
from doppleganger.world.state import World

_BETWEEN_SEARCHES = ticks(0.5)
_TURNS = (15, 30, 45, 65, 90)
_ARRIVED = 0.15
_BODIES = CAPTAINS_SIDE | Layer.ENEMY


def has_clear_line(world: World, monster: Monster, start: Vec2d, end: Vec2d, target: Actor) -> bool:
    met = (owner for owner, _ in world.physics.sweep(start, end, _BODIES) if owner != monster.id)
    return next(met, target.id) == target.id


def seek_line(world: World, monster: Monster, target: Actor) -> None:
    """It walks to the nearest place round its target that has a line. With none, it closes in."""
    if world.tick >= monster.seeks_line_at:
        monster.seeks_line_at = world.tick + _BETWEEN_SEARCHES
        monster.firing_spot = _spot_with_a_line(world, monster, target)
    if (spot := monster.firing_spot) is None:
        approach(world, monster, target)
    elif spot.get_distance(monster.at) > _ARRIVED:
        stride_toward(world, monster, spot, monster.stat(Bind.MOVE_SPEED))


def _spot_with_a_line(world: World, monster: Monster, target: Actor) -> Vec2d | None:
    grid, outward = world.map.walk_grid(monster.radius), monster.at - target.at
    # Half of a pack looks to each side first, so that they fan out.
    sides = (1, -1) if monster.id % 2 else (-1, 1)
    for spot in (target.at + outward.rotated_degrees(turn * side) for turn in _TURNS for side in sides):
        if (
            in_view(spot - world.captain.at)
            and grid.is_clear(monster.at, spot)
            and has_clear_line(world, monster, spot, target.at, target)
        ):
            return spot
    return None
