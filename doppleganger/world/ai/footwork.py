"""How an enemy gets about: closing in, backing off, circling and patrolling."""

import math

from doppleganger.content.binds import Bind
from doppleganger.core.vectors import heading_of, vector
from doppleganger.world.actors import Actor, Enemy
from doppleganger.world.physics.space import Layer
from doppleganger.world.state import World

_PERSONAL_SPACE = 0.3
_WIDEST_SIDESTEP = 1.2
_NEAR_ITS_POST = 1.5


def approach(world: World, enemy: Enemy, target: Actor) -> bool:
    """One that can get no nearer waits there, facing its target, and the result is False."""
    if (step := world.map.walk_grid(enemy.radius).next_step(enemy.at, target.at)) is enemy.at:
        enemy.face(target.at)
        return False
    enemy.face(step)
    (x, y), aside, speed = enemy.facing, _sidestep(world, enemy), enemy.stat(Bind.MOVE_SPEED)
    x, y, _ = heading_of(x - y * aside, y + x * aside)
    enemy.stride = vector((x * speed, y * speed))
    return True


def patrol(world: World, enemy: Enemy) -> None:
    if enemy.at.get_distance(enemy.patrol[0]) < _NEAR_ITS_POST:
        enemy.patrol.rotate(-1)
    if (step := world.map.walk_grid(enemy.radius).next_step(enemy.at, enemy.patrol[0])) is enemy.at:
        enemy.patrol.rotate(-1)
        return
    enemy.face(step)
    enemy.stride = enemy.facing * enemy.stat(Bind.PATROL_SPEED)


def retreat(world: World, enemy: Enemy, target: Actor) -> None:
    grid, away = world.map.walk_grid(enemy.radius), (enemy.at - target.at).normalized()
    for turn in (0, 50, -50):
        spot = enemy.at + away.rotated_degrees(turn)
        if grid.is_clear(enemy.at, spot):
            enemy.face(spot)
            enemy.stride = enemy.facing * enemy.stat(Bind.RETREAT_SPEED)
            return
    enemy.face(target.at)


def circle(world: World, enemy: Enemy, target: Actor, radius: float) -> bool:
    """Half of a pack goes each way round. False if the way is barred."""
    outward, distance = (enemy.at - target.at).normalized_and_length()
    onward = outward.perpendicular() * (1 if enemy.id % 2 else -1)
    spot = enemy.at + (onward + outward * max(-1.0, min(1.0, radius - distance))).normalized()
    if clear := world.map.walk_grid(enemy.radius).is_clear(enemy.at, spot):
        enemy.face(spot)
        enemy.stride = enemy.facing * enemy.stat(Bind.RETREAT_SPEED)
    return clear


def _sidestep(world: World, enemy: Enemy) -> float:
    """Round the neighbours in its way, so that a pack surrounds its target instead of queueing."""
    (x, y), push = enemy.facing, 0
    for _, across, down in world.physics.neighbours(enemy.at, enemy.radius + _PERSONAL_SPACE, Layer.ENEMY):
        if across * x + down * y > 0:
            push += -1 if down * x > across * y else 1
    return push if abs(push) <= _WIDEST_SIDESTEP else math.copysign(_WIDEST_SIDESTEP, push)
