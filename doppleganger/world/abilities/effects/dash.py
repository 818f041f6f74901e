"""The effect `dash`."""

from collections.abc import Iterator
from functools import partial
from typing import Annotated, ClassVar

from pymunk import Vec2d

from doppleganger.content.abilities.effect import EffectKeys, Effects
from doppleganger.content.abilities.numbers import (
    MOST_TILES,
    Condition,
    Distance,
    Measure,
    Number,
)
from doppleganger.content.binds import Bind
from doppleganger.core.marks import Mark
from doppleganger.world.abilities.breaking import break_what_is_on
from doppleganger.world.abilities.effect import run_effects, touch
from doppleganger.world.abilities.formulas import holds, read
from doppleganger.world.abilities.marked import MarkedEffect
from doppleganger.world.abilities.motion import TOP_SPEED, end_motion, forget_order, start_motion
from doppleganger.world.abilities.targeting import (
    direction,
    resolve_spot,
)
from doppleganger.world.actors import Actor
from doppleganger.world.context import Context
from doppleganger.world.limits import WORK_OF_A_SEARCH
from doppleganger.world.ongoing import Hazard
from doppleganger.world.state import World
from stats import Formula

USUAL_TILES = 4
_STEP = 0.25


class Dash(MarkedEffect):
    """A dash carries the caster down a lane toward the aim, and touches each foe on the way once.

    A wall or the water's edge cuts it short. With an `At`, it also stops on reaching that place.
    """

    work: ClassVar = 2 * WORK_OF_A_SEARCH

    tiles: Distance | None = None
    """How far it goes. By default that is the ability's `Range`, or 4 tiles."""
    speed: Annotated[Number, Measure(1, TOP_SPEED)] = Number(TOP_SPEED)
    """Its speed, in tiles a second."""
    width: Annotated[Number, Measure(0.05, MOST_TILES, Bind.AREA_SIZE)] = Number(
        0, Formula("body_radius * 2 + 0.5")
    )
    """The width of the lane."""
    backward: bool = False
    """Whether it goes away from the aim."""
    veer: Annotated[Number, Measure(-180, 180)] = Number(0)
    """The degrees by which it turns aside from the aim. At 90 or -90 it goes sideways."""
    through: bool = True
    """Whether it passes through bodies, instead of shouldering them aside."""
    stop_if: Condition | None = None
    """It stops at the first foe that it touches for whom this is not 0, such as `stat(target, is_ghost)`."""
    crash: Effects = ()
    """What it does, after its `Then`, if a wall, the water's edge or such a foe has stopped it."""

    def nested(self) -> tuple[EffectKeys, ...]:
        return (*super().nested(), *self.crash)

    def marks(self, world: World, context: Context) -> Iterator[Mark]:
        caster, longest = context.caster, self._tiles(world, context)
        heading = context.heading if any(context.heading) else caster.facing
        if self.at:
            if (goal := resolve_spot(world, context, self.at, lobbed=True)) is None:
                return
            heading, longest = (
                direction(caster.at, goal) or heading,
                min(longest, caster.at.get_distance(goal)),
            )
        heading = -heading if self.backward else heading
        if veer := read(world, context, self.veer):
            heading = heading.rotated_degrees(veer)
        yield Mark(
            "lane",
            caster.at,
            _run_up(world, caster, heading, longest),
            read(world, context, self.width),
            heading,
        )

    def starts_from_caster(self, context: Context) -> bool:
        return True

    def land(self, world: World, hazard: Hazard) -> None:
        context, lane, caster = hazard.context, hazard.mark, hazard.context.caster
        if not world.physics.is_movable(caster.id):
            return
        end = lane.at + lane.facing * lane.size
        motion = start_motion(
            world,
            caster,
            lane.facing * lane.size,
            read(world, context, self.speed),
            lane=lane,
            on_step=partial(self._sweep, world, context, lane, set()),
            on_arrival=partial(self._arrive, world, context, crashed=_is_in_a_wall(world, caster, end)),
        )
        world.physics.set_passing(caster.circle, passing=self.through)
        forget_order(world, caster)
        caster.facing = -lane.facing if self.backward else lane.facing
        if caster.casting:
            caster.casting.ends += motion.ticks_left

    def reach(self, world: World, context: Context) -> float:
        return 0 if self.backward else self._tiles(world, context)

    def _tiles(self, world: World, context: Context) -> float:
        return read(world, context, self.tiles) if self.tiles else context.reach or USUAL_TILES

    def _sweep(self, world: World, context: Context, lane: Mark, struck: set[int]) -> None:
        """Touch those on the lane whom the caster has reached, and knock them to the side of it."""
        caster, side = context.caster, lane.facing.perpendicular()
        front, touches = caster.at + lane.facing * caster.radius, self.effects or self.stop_if
        break_what_is_on(world, Mark("circle", front, lane.breadth / 2), self.effects)
        for number in world.physics.bodies_near(front, lane.breadth / 2, caster.foes) if touches else ():
            actor = world.actors[number]
            on_the_lane = number not in struck and lane.touches(actor.at, actor.radius)
            if on_the_lane and world.physics.in_plain_sight(caster.at, actor.at):
                struck.add(number)
                touch(
                    world,
                    self.effects,
                    context,
                    actor,
                    side if side.dot(actor.at - caster.at) >= 0 else -side,
                )
                if self.stop_if and holds(world, context._replace(target=actor), self.stop_if):
                    self._stop(world, context, lane)
                    return

    def _stop(self, world: World, context: Context, lane: Mark) -> None:
        caster = context.caster
        # What it did to that foe may already have ended the dash.
        if (motion := world.motions.get(caster)) and motion.lane is lane:
            if caster.casting:
                caster.casting.ends -= motion.ticks_left
            end_motion(world, caster)
            self._arrive(world, context, crashed=True)

    def _arrive(self, world: World, context: Context, *, crashed: bool) -> None:
        effects = (*self.then, *self.crash) if crashed else self.then
        run_effects(world, effects, context._replace(touched=False, spot=None))


def _run_up(world: World, caster: Actor, heading: Vec2d, longest: float) -> float:
    """Return how far the caster can go before a wall stops it."""
    length = 0.0
    while length < longest:
        length += _STEP
        if _is_in_a_wall(world, caster, caster.at + heading * length):
            break
    return min(length, longest)


def _is_in_a_wall(world: World, caster: Actor, spot: Vec2d) -> bool:
    return world.map.obstacles.clearance_at(*spot) <= caster.radius / 2
