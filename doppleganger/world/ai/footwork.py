"""How a monster gets about: closing in, backing off, circling, patrolling and fleeing."""

import math

from pymunk import Vec2d

from doppleganger.content.binds import Bind
from doppleganger.core.vectors import heading_of, vector
from doppleganger.world.actors import Actor, Enemy, Monster
from doppleganger.world.physics.space import Layer
from doppleganger.world.state import World

_PERSONAL_SPACE = 0.3
_WIDEST_SIDESTEP = 1.2
_NEAR_ITS_POST, _ROUNDS_A_CORNER = 1.5, 0.5


def approach(world: World, monster: Monster, target: Actor, speed: float | None = None) -> bool:
    """Tell whether the monster could get nearer. If it cannot, it waits there and faces its target."""
    if (step := world.map.walk_grid(monster.radius).next_step(monster.at, target.at)) is monster.at:
        monster.face(target.at)
        return False
    stride_toward(world, monster, step, monster.stat(Bind.MOVE_SPEED) if speed is None else speed)
    return True


def stride_toward(world: World, monster: Monster, spot: Vec2d, speed: float) -> None:
    monster.face(spot)
    (x, y), aside = monster.facing, _sidestep(world, monster)
    x, y, _ = heading_of(x - y * aside, y + x * aside)
    monster.stride = vector((x * speed, y * speed))


def patrol(world: World, enemy: Enemy) -> None:
    if enemy.at.get_distance(enemy.patrol[0]) < _NEAR_ITS_POST:
        enemy.patrol.rotate(-1)
    if (step := world.map.walk_grid(enemy.radius).next_step(enemy.at, enemy.patrol[0])) is enemy.at:
        enemy.patrol.rotate(-1)
        return
    enemy.face(step)
    enemy.stride = enemy.facing * enemy.stat(Bind.PATROL_SPEED)


def flee(world: World, enemy: Enemy) -> None:
    if enemy.at.get_distance(enemy.flight[0]) < _ROUNDS_A_CORNER:
        enemy.flight.popleft()
    if enemy.flight and world.tick >= enemy.staggered_until:
        step = world.map.walk_grid(enemy.radius).next_step(enemy.at, enemy.flight[0])
        stride_toward(world, enemy, step, enemy.stat(Bind.BURST_SPEED))


def retreat(world: World, monster: Monster, target: Actor) -> None:
    grid, away = world.map.walk_grid(monster.radius), (monster.at - target.at).normalized()
    for turn in (0, 50, -50):
        spot = monster.at + away.rotated_degrees(turn)
        if grid.is_clear(monster.at, spot):
            monster.face(spot)
            monster.stride = monster.facing * monster.stat(Bind.RETREAT_SPEED)
            return
    monster.face(target.at)


def circle(world: World, monster: Monster, target: Actor, radius: float) -> bool:
    """Tell whether the way round is open. Half of a pack goes each way."""
    outward, distance = (monster.at - target.at).normalized_and_length()
    onward = outward.perpendicular() * (1 if monster.id % 2 else -1)
    spot = monster.at + (onward + outward * max(-1.0, min(1.0, radius - distance))).normalized()
    if clear := world.map.walk_grid(monster.radius).is_clear(monster.at, spot):
        monster.face(spot)
        monster.stride = monster.facing * monster.stat(Bind.RETREAT_SPEED)
    return clear


def _sidestep(world: World, monster: Monster) -> float:
    """A monster steps round the neighbours in its way, so that a pack surrounds its target."""
    push = world.physics.crowding(monster.at, monster.facing, monster.radius + _PERSONAL_SPACE, Layer.ENEMY)
    return push if abs(push) <= _WIDEST_SIDESTEP else math.copysign(_WIDEST_SIDESTEP, push)
