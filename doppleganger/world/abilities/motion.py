"""Dashes, pushes and pulls, which carry a body along a line, and teleports, which skip the line."""

import math
from collections.abc import Callable, Mapping

from pymunk import Vec2d

from doppleganger.core.clock import TICK
from doppleganger.core.marks import Mark
from doppleganger.world.actors import Actor, Ghost
from doppleganger.world.ongoing import Motion
from doppleganger.world.state import World

TOP_SPEED = 12.0
"""Any faster, in tiles a second, and the captain's centre could cross a wall within one tick."""
_SETTLING = 2
"""A body moves by the velocity of the tick before, so it arrives this many ticks after its last stride."""


def start_motion(
    world: World,
    actor: Actor,
    offset: Vec2d,
    speed: float = TOP_SPEED,
    *,
    lane: Mark | None = None,
    on_step: Callable[[], None] | None = None,
    on_arrival: Callable[[], None] | None = None,
) -> Motion:
    """Carry the actor that far, in place of any motion that it was in. Walls still stop it."""
    end_motion(world, actor)
    steps = max(1, math.ceil(offset.length / speed / TICK))
    motion = world.motions[actor] = Motion(
        velocity=offset / (steps * TICK),
        ticks_left=steps + _SETTLING,
        lane=lane,
        on_step=on_step,
        on_arrival=on_arrival,
    )
    return motion


def advance_motions(world: World) -> None:
    for actor, motion in list(world.motions.items()):
        if world.motions.get(actor) is not motion:
            continue
        actor.stride = motion.velocity if motion.ticks_left > _SETTLING else Vec2d.zero()
        if isinstance(actor, Ghost):
            _drag(world, actor)
        motion.ticks_left -= 1
        if not motion.ticks_left:
            end_motion(world, actor)
            if motion.on_arrival:
                motion.on_arrival()
        elif motion.on_step:
            motion.on_step()


def _drag(world: World, ghost: Ghost) -> None:
    """No force moves the ghost and no wall stops it, so it is set down step by step where she could stand."""
    if world.captain_grid.fits(step := ghost.at + ghost.stride * TICK):
        world.physics.teleport(ghost.circle, step)


def end_motion(world: World, actor: Actor) -> None:
    if world.motions.pop(actor, None):
        actor.stride = Vec2d.zero()
        world.physics.set_passing(actor.circle, passing=False)


def is_dashing(world: World, actor: Actor) -> bool:
    return actor in world.motions and world.motions[actor].lane is not None


def stop_dash(world: World, actor: Actor) -> None:
    if is_dashing(world, actor):
        end_motion(world, actor)


def teleport(world: World, actor: Actor, to: Vec2d) -> None:
    end_motion(world, actor)
    actor.at, actor.shove = to, Vec2d.zero()
    world.physics.teleport(actor.circle, to)
    forget_order(world, actor)


def keep_out_of_walls(world: World, before: Mapping[Actor, Vec2d]) -> None:
    """Put back on open ground any body that a heavier one, or its own speed, has forced into a wall."""
    is_solid_at = world.map.obstacles.is_solid_at
    for actor, was_at in before.items():
        if is_solid_at(actor.at) and actor.alive:
            actor.at = world.captain_grid.nearest(was_at, was_at)
            world.physics.teleport(actor.circle, actor.at)


def forget_order(world: World, actor: Actor) -> None:
    """The captain's route was found from where she stood, so she would walk back to it."""
    if actor is world.captain:
        world.captain.order, world.using = None, None
