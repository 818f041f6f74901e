"""The effect `teleport`."""

import math
from collections.abc import Iterator
from typing import ClassVar

from pydantic import Field
from pymunk import Vec2d

from doppleganger.content.abilities.cue import Cue
from doppleganger.content.abilities.effect import Place
from doppleganger.content.abilities.numbers import (
    Number,
    Size,
    Tiles,
)
from doppleganger.core.events import Blinked
from doppleganger.core.marks import Mark
from doppleganger.world.abilities.effect import run_at, show
from doppleganger.world.abilities.formulas import read
from doppleganger.world.abilities.hazards import strike
from doppleganger.world.abilities.marked import MarkedEffect
from doppleganger.world.abilities.motion import teleport
from doppleganger.world.abilities.targeting import (
    DEFAULT_RANGE,
    resolve_spot,
)
from doppleganger.world.actors import Captain, Ghost, Monster
from doppleganger.world.context import Context
from doppleganger.world.limits import WORK_OF_A_SEARCH
from doppleganger.world.ongoing import Hazard
from doppleganger.world.state import World

_BEARINGS = 8


class Teleport(MarkedEffect):
    """A teleport moves the caster to the aim, or as near as it could have walked, and strikes on arrival.

    Traps, kegs and the dummy cannot teleport.
    """

    work: ClassVar = WORK_OF_A_SEARCH

    away: Tiles = Number(0)
    """How far from that place it arrives, on the side furthest from where it stands."""
    radius: Size = Number(0.9)
    """The radius of the circle that is marked, and in which foes are touched."""
    lobbed: bool = False
    """Whether it can pass a wall. It never passes a shut gate or leaves the island."""
    cue: Cue = Field(default="blink", validate_default=True)
    """What plays where it arrives."""

    def marks(self, world: World, context: Context) -> Iterator[Mark]:
        caster = context.caster
        if not isinstance(caster, Captain | Ghost | Monster):
            return
        if (goal := resolve_spot(world, context, self.at or Place.AIM, lobbed=self.lobbed)) is None:
            return
        grid = world.map.walk_grid(caster.radius)
        if away := read(world, context, self.away):
            aside = Vec2d(away, 0).rotated(world.dice.combat.uniform(0, math.tau))
            ring = (goal + aside.rotated(math.tau * step / _BEARINGS) for step in range(_BEARINGS))
            roomy = (spot for spot in ring if grid.fits(spot) and grid.connects(caster.at, spot))
            in_reach = (
                spot for spot in roomy if self.lobbed or world.physics.in_plain_sight(caster.at, spot)
            )
            goal = max(in_reach, key=caster.at.get_distance, default=caster.at)
        yield Mark("circle", grid.nearest(caster.at, goal), read(world, context, self.radius))

    def starts_from_caster(self, context: Context) -> bool:
        return False

    def land(self, world: World, hazard: Hazard) -> None:
        context, mark, caster = hazard.context, hazard.mark, hazard.context.caster
        if not caster.alive:
            return
        if not caster.underground:
            world.emit(Blinked(caster.id, caster.at))
        teleport(world, caster, mark.at)
        show(world, self.cue, caster, mark)
        strike(world, self.effects, context, mark, hazard.hurts)
        run_at(world, self.then, context, mark.at)

    def reach(self, world: World, context: Context) -> float:
        return DEFAULT_RANGE
