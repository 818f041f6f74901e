"""The effect `projectile`."""

from collections.abc import Iterator
from typing import Annotated, ClassVar

from pydantic import Field
from pymunk import Vec2d

from doppleganger.content.abilities.cue import Cue
from doppleganger.content.abilities.effect import Place
from doppleganger.content.abilities.numbers import (
    MOST_AT_ONCE,
    MOST_TILES,
    Amount,
    Condition,
    Degrees,
    Measure,
    Number,
    Seconds,
    Size,
    Tiles,
)
from doppleganger.content.abilities.vocabulary import Picture
from doppleganger.content.binds import Bind
from doppleganger.core.clock import ticks
from doppleganger.core.marks import Mark
from doppleganger.world.abilities.effect import run_at, show
from doppleganger.world.abilities.formulas import holds, read
from doppleganger.world.abilities.hazards import strike
from doppleganger.world.abilities.marked import MarkedEffect, fan
from doppleganger.world.abilities.targeting import (
    DEFAULT_RANGE,
    direction,
    resolve_spot,
)
from doppleganger.world.actors import double_behind
from doppleganger.world.context import Context
from doppleganger.world.limits import MOST_SHOTS, WORK_OF_A_SEARCH
from doppleganger.world.ongoing import Hazard, Shot
from doppleganger.world.state import World

_LINE_OF_FIRE = 0.3
_SPREAD = 15
_USUAL_MISSILE = "slug"


class Projectile(MarkedEffect):
    """A projectile flies toward the aim, and a wall stops it unless it is lobbed.

    By default it starts from whatever the effect round it has touched, or else from the caster.
    """

    work: ClassVar = WORK_OF_A_SEARCH

    speed: Annotated[Number, Measure(1, 200)] = Number(12)
    """Its speed, in tiles a second."""
    range: Annotated[Number, Measure(most=MOST_TILES * 2)] | None = None
    """How far it flies. By default that is the ability's `Range`, or 7 tiles."""
    count: Annotated[Number, Measure(0, MOST_AT_ONCE, Bind.PROJECTILE_COUNT, "count")] = Number(1)
    """How many fly, in a fan."""
    spread: Degrees = Number(_SPREAD)
    """The degrees between one and the next."""
    pierce: Amount = Number(0)
    """How many foes it goes through."""
    bounces: Annotated[Number, Measure(most=MOST_AT_ONCE, figure="bounces")] = Number(0)
    """How many times it then turns toward another foe."""
    bounce_range: Tiles = Number(3.5)
    """How far away that foe may be."""
    rebound: Condition = Number(0)
    """Whether it may bounce back to a foe that it has hit."""
    seeks: bool = False
    """Whether it sets off toward the nearest foe in range, instead of the aim. With none, it is not fired."""
    lobbed: bool = False
    """Whether it flies over everything, to burst on a spot that is marked while it is in the air."""
    radius: Size = Number(1)
    """The radius of a lobbed one's burst."""
    seconds: Seconds = Number(1)
    """How long a lobbed one is in the air."""
    missile: Picture = _USUAL_MISSILE
    """Its picture. With `""` it cannot be seen."""
    cue: Cue = Field(default={"Look": "explosion", "Shake": 4}, validate_default=True)
    """What plays where a lobbed one bursts."""

    @property
    def shows_ahead(self) -> bool:
        return not self.lobbed

    def marks(self, world: World, context: Context) -> Iterator[Mark]:
        if (origin := resolve_spot(world, context, self.at)) is None or (
            aim := self._aim(world, context, origin)
        ) is None:
            return
        reach, count = self.reach(world, context), round(read(world, context, self.count))
        ahead = direction(origin, aim) or context.caster.facing
        for heading in fan(ahead, count, read(world, context, self.spread)):
            if self.lobbed:
                spot = origin + heading * min(origin.get_distance(aim), reach)
                yield Mark("circle", spot, read(world, context, self.radius))
            else:
                end = world.physics.short_of_walls(origin, origin + heading * reach)
                yield Mark("lane", origin, origin.get_distance(end), _LINE_OF_FIRE, heading)

    def configure(self, world: World, hazard: Hazard, number: int) -> None:
        if self.lobbed:
            hazard.lands += max(1, ticks(read(world, hazard.context, self.seconds)))
            hazard.missile = self.missile
            hazard.thrown_from = resolve_spot(world, hazard.context, self.at) or hazard.placed.at

    def land(self, world: World, hazard: Hazard) -> None:
        context, mark = hazard.context, hazard.mark
        if self.lobbed:
            show(world, self.cue, context.caster, mark)
            strike(world, self.effects, context, mark, hazard.hurts)
            run_at(world, self.then, context, mark.at)
        elif len(world.shots) < MOST_SHOTS:
            world.shots.append(self._shot(world, context, mark))

    def reach(self, world: World, context: Context) -> float:
        return read(world, context, self.range) if self.range else context.reach or DEFAULT_RANGE

    def _aim(self, world: World, context: Context, origin: Vec2d) -> Vec2d | None:
        if self.seeks:
            foe = world.nearest_foe(context.caster, origin, self.reach(world, context), _already_hit(context))
            return foe.at if foe else None
        if self.lobbed or self.at not in {None, Place.SELF}:
            return context.aim
        return origin + context.heading

    def _shot(self, world: World, context: Context, lane: Mark) -> Shot:
        speed, missile = read(world, context, self.speed), self.missile
        if (double := double_behind(context.caster)) and (missile or self.effects):
            speed, missile = min(speed, double.terms.shot_speed), missile or _USUAL_MISSILE
        return Shot(
            context=context._replace(centre=None),
            effects=self.effects,
            then=self.then,
            at=lane.at,
            velocity=lane.facing * speed,
            range_left=self.reach(world, context),
            pierce=round(read(world, context, self.pierce)),
            bounces=round(read(world, context, self.bounces)),
            bounce_range=read(world, context, self.bounce_range),
            rebounds=holds(world, context, self.rebound),
            missile=missile,
            fired=world.tick,
            struck=_already_hit(context) if self.at is None else [],
        )


def _already_hit(context: Context) -> list[int]:
    """A projectile that starts from a body would otherwise hit that body first."""
    target = context.target
    return [target.id] if target and context.spot and target.at.get_distance(context.spot) < 1 else []
