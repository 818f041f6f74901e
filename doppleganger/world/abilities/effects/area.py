"""The effect `area`."""

from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import Field
from pymunk import Vec2d

from doppleganger.content.abilities.ability import ATTACK, OVER_TIME
from doppleganger.content.abilities.cue import Cue
from doppleganger.content.abilities.effect import Place
from doppleganger.content.abilities.numbers import (
    MOST_TILES,
    Count,
    Duration,
    Measure,
    Number,
    Seconds,
    Size,
)
from doppleganger.content.abilities.vocabulary import Picture
from doppleganger.content.binds import Bind
from doppleganger.core.clock import ticks
from doppleganger.core.marks import Mark
from doppleganger.world.abilities.effect import run_at, show
from doppleganger.world.abilities.formulas import read
from doppleganger.world.abilities.hazards import strike
from doppleganger.world.abilities.marked import MarkedEffect, fan, rows, scatter
from doppleganger.world.abilities.targeting import (
    DEFAULT_RANGE,
    actor_at,
    direction,
    friendly_layers,
    is_on_captains_side,
    resolve_spot,
)
from doppleganger.world.context import Context
from doppleganger.world.ongoing import Hazard
from doppleganger.world.physics.space import EVERYONE
from doppleganger.world.state import World

_FROM_AFAR = Vec2d(-9, -5)
"""This is the offset from a mark to where a missile from off the screen starts."""
_ENEMYS_WARNING = 0.5
_USUAL_SPREAD = {"circle": 2.5, "slice": 30, "lane": 30}
_ROWS_APART = 2.5
_USUAL_CUE = Cue.model_construct()


class Area(MarkedEffect):
    """An area strikes all who stand in a circle, a slice or a lane, at once, after a delay, or for a while.

    By default it is centred on whatever the effect round it has touched, or else on the caster.
    """

    shape: Literal["circle", "slice", "lane"] = "circle"
    """A slice and a lane point toward the aim."""
    radius: Size = Number(2)
    """The radius of a circle or a slice, in tiles."""
    hollow: Size | None = None
    """The radius of a safe middle, which makes a circle a ring."""
    arc: Annotated[Number, Measure(1, 360)] = Number(90)
    """The width of a slice, in degrees."""
    length: Annotated[Number, Measure(0.05, MOST_TILES, Bind.AREA_SIZE, "length")] = Number(5)
    """The length of a lane, which a wall cuts short."""
    to: Place | None = None
    """Where a lane ends, in place of the aim and the `Length`. With nothing there, there is no lane."""
    width: Annotated[Number, Measure(0.05, MOST_TILES)] = Number(1)
    """The width of a lane."""
    count: Count = Number(1)
    """How many there are."""
    spread: Annotated[Number, Measure(most=360)] | None = None
    """The tiles from the first circle to the others (2.5), or the degrees between slices or lanes (30)."""
    rows: bool = False
    """Whether lanes lie side by side, `Spread` tiles apart (2.5), with their middle on the place."""
    turn: Annotated[float, Field(ge=-180, le=180)] = 0
    """The degrees by which slices and lanes are turned from the aim."""
    follows: Picture = ""
    """A picture, with which an enemy's first circle stays on whoever it is `At` until the wind-up ends.
    A swap passes it to the other one. Its `Missile` then flies straight, during the `Delay`.
    """
    delay: Seconds | None = None
    """The seconds for which it is marked after any wind-up. An enemy's with neither is marked for 0.5."""
    interval: Seconds = Number(0)
    """The seconds by which each lands later than the one before."""
    seconds: Duration | None = None
    """How long it lingers for, striking again and again."""
    every: Annotated[float, Field(ge=0.1, le=3600)] = 0.5
    """The seconds between its strikes while it lingers."""
    spin: Annotated[float, Field(ge=-720, le=720)] = 0
    """The degrees a second by which it turns while it lingers. It then goes with its caster, and ends if
    that dies or is stunned.
    """
    tether: Picture = ""
    """A picture that is repeated along a lane while it lingers."""
    hits: Literal["foes", "friends", "everyone"] = "foes"
    """Whom it touches. The caster is among its friends."""
    lobbed: bool = False
    """Whether it can be placed beyond a wall. A wall always shelters those behind it from its centre."""
    missile: Picture = ""
    """What flies to it while it is marked. Once that is in the air, a stun no longer cancels it."""
    from_afar: bool = False
    """Whether that missile comes from off the screen, instead of from the caster."""
    cue: Cue | None = None
    """What plays where it lands, and lies there while it lingers. By default its outline flashes, unless
    it is a basic attack's or a status's.
    """

    def marks(self, world: World, context: Context) -> Iterator[Mark]:
        if (origin := resolve_spot(world, context, self.at, lobbed=self.lobbed)) is None:
            return
        count, size = round(read(world, context, self.count)), self._size(world, context)
        in_rows = self.rows and self.shape == "lane"
        usual_spread = _ROWS_APART if in_rows else _USUAL_SPREAD[self.shape]
        spread = read(world, context, self.spread) if self.spread else usual_spread
        if self.shape == "circle":
            for spot in scatter(world, origin, count, min(spread, MOST_TILES)):
                at = spot if self.lobbed else world.physics.short_of_walls(origin, spot)
                hollow = min(read(world, context, self.hollow), size) if self.hollow else 0
                yield Mark("ring", at, size, hollow) if hollow else Mark("circle", at, size)
            return
        breadth = read(world, context, self.arc if self.shape == "slice" else self.width)
        ahead = context.heading if context.heading.length else context.caster.facing
        if self.to and self.shape == "lane":
            if (goal := resolve_spot(world, context, self.to)) is None:
                return
            ahead, size = direction(origin, goal) or ahead, min(origin.get_distance(goal), MOST_TILES)
        ahead = ahead.rotated_degrees(self.turn) if self.turn else ahead
        if in_rows:
            yield from rows(world, Mark("lane", origin, size, breadth, ahead), count, min(spread, MOST_TILES))
            return
        for heading in fan(ahead, count, spread):
            end = origin + heading * size
            length = (
                origin.get_distance(world.physics.short_of_walls(origin, end))
                if self.shape == "lane"
                else size
            )
            yield Mark(self.shape, origin, length, breadth, heading)

    def configure(self, world: World, hazard: Hazard, number: int) -> None:
        context, caster = hazard.context, hazard.context.caster
        unannounced = hazard.lands == world.tick and not is_on_captains_side(caster)
        usual_delay = _ENEMYS_WARNING if unannounced else 0
        delay = read(world, context, self.delay) if self.delay else usual_delay
        if self.follows and self.at and self.shape == "circle" and hazard.needs_caster and not number:
            hazard.victim, hazard.loosed = actor_at(world, context, self.at), hazard.lands
            hazard.sight, hazard.follows_caster = self.follows, False
        hazard.lands += ticks(delay) + ticks(read(world, context, self.interval) * number)
        if self.seconds:
            hazard.ends, hazard.every = (
                hazard.lands + ticks(read(world, context, self.seconds)),
                ticks(self.every),
            )
            hazard.look = self.cue.look if self.cue else ""
            hazard.spin, hazard.tether = self.spin, self.tether
            hazard.follows_caster |= bool(self.spin)
        if self.hits != "foes":
            hazard.hurts = EVERYONE if self.hits == "everyone" else friendly_layers(caster)
        if self.missile:
            hazard.missile, hazard.needs_caster = self.missile, False
            hazard.thrown_from = hazard.placed.at + _FROM_AFAR if self.from_afar else caster.at

    def land(self, world: World, hazard: Hazard) -> None:
        context, mark, is_first = hazard.context, hazard.mark, hazard.landings == 1
        # A basic attack already has the smear of its weapon, and a status has its aura.
        if is_first and (self.cue or context.tags.isdisjoint((ATTACK, OVER_TIME))):
            show(world, self.cue or _USUAL_CUE, context.caster, mark)
        strike(world, self.effects, context, mark, hazard.hurts)
        if is_first:
            run_at(world, self.then, context, mark.at)

    def reach(self, world: World, context: Context) -> float:
        if self.at in {Place.AIM, Place.TARGET, Place.CAPTAIN}:
            return DEFAULT_RANGE
        return 0 if self.hits == "friends" else self._size(world, context)

    def _size(self, world: World, context: Context) -> float:
        return read(world, context, self.length if self.shape == "lane" else self.radius)
