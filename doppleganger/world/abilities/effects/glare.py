"""The effect `glare`."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from doppleganger.content.abilities.effect import EffectKeys, Effects
from doppleganger.content.abilities.numbers import (
    MOST_TILES,
    Condition,
    Count,
    Duration,
    Measure,
    Number,
    Size,
)
from doppleganger.core.clock import ticks
from doppleganger.core.marks import Mark
from doppleganger.core.shadows import Shadow
from doppleganger.world.abilities.effect import run_at, touch
from doppleganger.world.abilities.formulas import holds, read
from doppleganger.world.abilities.marked import MarkedEffect, fan
from doppleganger.world.abilities.targeting import direction, is_untouchable
from doppleganger.world.context import Context
from doppleganger.world.ongoing import Hazard
from doppleganger.world.state import World

_ALL_ROUND = 360
_UNANNOUNCED_WARNING = ticks(0.5)


class Glare(MarkedEffect):
    """A glare is a light that shines from the caster for a while, and goes where it goes.

    It spares the ghost, and whoever is in the ghost's shadow. It cannot be feinted or parried.
    """

    radius: Size = Number(16)
    """How far it shines, in tiles."""
    arc: Annotated[Number, Measure(1, _ALL_ROUND)] = Number(_ALL_ROUND)
    """The width of each beam, in degrees. By default it shines all round."""
    count: Count = Number(1)
    """How many beams there are, evenly spaced from the aim."""
    spin: Annotated[float, Field(ge=-720, le=720)] = 0
    """The degrees a second by which the beams turn. A stun puts out beams that turn."""
    seconds: Duration = Number(4)
    """How long it shines for."""
    every: Annotated[float, Field(ge=0.1, le=3600)] = 0.5
    """The seconds between its strikes."""
    while_: Condition | None = None
    """It goes out as soon as this is 0, though its first strike always lands."""
    shadow: Annotated[Number, Measure(0.5, MOST_TILES)] = Number(2)
    """The width of the shadow at the ghost, in tiles. It widens from there."""
    shaded: Effects = ()
    """What each strike does to a foe whom the shadow spares."""

    def nested(self) -> tuple[EffectKeys, ...]:
        return (*super().nested(), *self.shaded)

    def starts_from_caster(self, context: Context) -> bool:
        return True

    def marks(self, world: World, context: Context) -> Iterator[Mark]:
        caster, count = context.caster, round(read(world, context, self.count))
        size, arc = read(world, context, self.radius), read(world, context, self.arc)
        ahead = context.heading if any(context.heading) else caster.facing
        for heading in fan(ahead, count, _ALL_ROUND / max(count, 1)):
            yield Mark("slice" if arc < _ALL_ROUND else "circle", caster.at, size, arc, heading)

    def configure(self, world: World, hazard: Hazard, number: int) -> None:
        hazard.lands = max(hazard.lands, world.tick + _UNANNOUNCED_WARNING)
        hazard.ends = hazard.lands + ticks(read(world, hazard.context, self.seconds))
        hazard.spin, hazard.follows_caster = self.spin, True
        hazard.shadow_width = read(world, hazard.context, self.shadow)

    def land(self, world: World, hazard: Hazard) -> None:
        """It lands on every tick, so that it can go out between two strikes."""
        hazard.follows_caster, is_first = True, hazard.landings == 1
        if not (is_first or holds(world, hazard.context, self.while_)):
            hazard.cancelled, hazard.ends = True, world.tick
        elif (hazard.landings - 1) % ticks(self.every) == 0:
            self._strike(world, hazard)
        if is_first:
            run_at(world, self.then, hazard.context, hazard.mark.at)

    def reach(self, world: World, context: Context) -> float:
        return read(world, context, self.radius)

    def _strike(self, world: World, hazard: Hazard) -> None:
        context, mark, shadow = hazard.context, hazard.mark, shadow_in(world, hazard)
        near = world.physics.bodies_near(mark.at, mark.size, hazard.hurts)
        if not world.work.spend(context.depth, len(near)):
            return
        for actor in map(world.actors.__getitem__, near):
            is_lit = mark.touches(actor.at, actor.radius) and world.physics.in_plain_sight(mark.at, actor.at)
            if is_lit and actor is not world.ghost and not is_untouchable(world, actor):
                effects = self.shaded if shadow and shadow.covers(actor.at) else self.effects
                touch(world, effects, context, actor, direction(mark.at, actor.at) or context.heading)


def shadow_in(world: World, hazard: Hazard) -> Shadow | None:
    """Return the shadow that the ghost casts in a hazard, if that is a glare."""
    ghost = world.ghost
    return Shadow.of(ghost.at, hazard.mark.at, hazard.shadow_width) if ghost and hazard.shadow_width else None


def is_exposed(world: World, hazard: Hazard) -> bool:
    """Tell whether the captain stands on a glare's ground, and outside the shadow."""
    captain, shadow = world.captain, shadow_in(world, hazard)
    return hazard.mark.touches(captain.at, captain.radius) and not (shadow and shadow.covers(captain.at))
