"""Shots in flight. Each is swept along its path, so that nothing is too fast to hit."""

from pymunk import Vec2d

from doppleganger.core.clock import TICK
from doppleganger.core.events import ShotBounced, ShotEnded
from doppleganger.core.marks import Mark
from doppleganger.core.vectors import heading_of, vector
from doppleganger.world.abilities.breaking import break_what_is_on
from doppleganger.world.abilities.effect import run_at, touch
from doppleganger.world.limits import WORK_OF_A_SEARCH
from doppleganger.world.ongoing import Shot
from doppleganger.world.state import World

_OFF_THE_WALL = 0.05


def advance_shots(world: World) -> None:
    # A shot's effects may fire more, which first move in the next tick.
    ended = {shot for shot in list(world.shots) if not _fly(world, shot)}
    for shot in [shot for shot in world.shots if shot in ended] if ended else ():
        world.shots.remove(shot)
        heading = shot.velocity.normalized()
        if shot.missile:
            world.emit(ShotEnded(shot.at, shot.missile))
        run_at(world, shot.then, shot.context._replace(heading=heading), shot.at - heading * _OFF_THE_WALL)


def _fly(world: World, shot: Shot) -> bool:
    """Move a shot on by a tick, and tell whether it is still flying."""
    x, y, speed = heading_of(*shot.velocity)
    length = min(speed * TICK, shot.range_left)
    end = vector((shot.at.x + x * length, shot.at.y + y * length))
    if world.breakables:
        break_what_is_on(world, Mark("lane", shot.at, length, 0, vector((x, y))), shot.effects)
    for met, where in list(world.physics.sweep(shot.at, end, shot.context.caster.foes)):
        if met in shot.struck:
            continue
        if met is not None:
            if not world.work.spend(shot.context.depth):
                return False
            shot.struck.append(met)
            touch(world, shot.effects, shot.context, world.actors[met], Vec2d(x, y))
        if met is None or not shot.pierce:
            shot.at = where
            return met is not None and _bounce(world, shot)
        shot.pierce -= 1
    shot.at = end
    shot.range_left -= length
    return shot.range_left > 0


def _bounce(world: World, shot: Shot) -> bool:
    """Turn a shot toward the nearest foe that it has not hit, or if it rebounds, any but the last."""
    if not (shot.bounces and world.work.spend(shot.context.depth, WORK_OF_A_SEARCH)):
        return False
    if shot.rebounds:
        del shot.struck[:-1]
    if (target := world.nearest_foe(shot.context.caster, shot.at, shot.bounce_range, shot.struck)) is None:
        return False
    shot.velocity = Vec2d(shot.velocity.length, 0).rotated((target.at - shot.at).angle)
    shot.bounces, shot.range_left = shot.bounces - 1, shot.bounce_range + target.radius
    world.emit(ShotBounced(shot.at))
    return True
