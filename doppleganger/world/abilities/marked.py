"""The effects that land on marked ground. The mark that is shown is the one that lands."""

import math
from abc import abstractmethod
from collections.abc import Iterable, Iterator
from functools import partial

from pymunk import Vec2d

from doppleganger.content.abilities.effect import EffectKeys, Effects, Place
from doppleganger.core.marks import Mark
from doppleganger.world.abilities.effect import Effect
from doppleganger.world.abilities.fair_play import give_fair_warning
from doppleganger.world.abilities.hazards import add_hazard
from doppleganger.world.context import Context
from doppleganger.world.ongoing import Hazard
from doppleganger.world.state import World


class MarkedEffect(Effect):
    effects: Effects = ()
    """What it does to each foe that it touches."""
    then: Effects = ()
    """What it does once, on the spot where it ends."""

    @abstractmethod
    def marks(self, world: World, context: Context) -> Iterable[Mark]:
        """Return the ground that the effect will cover."""

    @abstractmethod
    def land(self, world: World, hazard: Hazard) -> None:
        """Make the effect happen on one of its marks."""

    def configure(self, world: World, hazard: Hazard, number: int) -> None:
        """Change the timing or the look of the hazard for that one of its marks."""

    @property
    def shows_ahead(self) -> bool:
        return True

    def apply(self, world: World, context: Context) -> None:
        self.mark_ahead(world, context, windup=0)

    def nested(self) -> tuple[EffectKeys, ...]:
        return (*self.effects, *self.then)

    def starts_from_caster(self, context: Context) -> bool:
        return self.at is Place.SELF or (self.at is None and context.spot is None)

    def mark_ahead(self, world: World, context: Context, windup: int) -> None:
        for number, mark in enumerate(self.marks(world, context)):
            if not world.work.spend(context.depth):
                return
            hazard = Hazard(
                placed=mark,
                context=context,
                land=partial(self.land, world),
                hurts=context.caster.foes,
                began=world.tick,
                lands=world.tick + windup,
                ends=0,
                follows_caster=windup > 0
                and mark.at is context.caster.at
                and self.starts_from_caster(context),
                needs_caster=windup > 0,
            )
            self.configure(world, hazard, number)
            hazard.ends = max(hazard.ends, hazard.lands)
            if self.effects:
                give_fair_warning(hazard)
            add_hazard(world, hazard)


def fan(heading: Vec2d, count: int, degrees_apart: float) -> Iterator[Vec2d]:
    """Yield directions that lie evenly on both sides of the heading."""
    for number in range(count):
        yield heading.rotated_degrees(degrees_apart * (number - (count - 1) / 2)) if count > 1 else heading


def rows(world: World, lane: Mark, count: int, apart: float) -> Iterator[Mark]:
    """Yield such lanes side by side round its origin, cut short by walls. None lies behind a wall."""
    physics, half = world.physics, lane.facing * lane.size / 2
    for number in range(count):
        middle = lane.at + lane.facing.perpendicular() * apart * (number - (count - 1) / 2)
        if physics.in_plain_sight(lane.at, middle):
            start, end = (physics.short_of_walls(middle, middle + way) for way in (-half, half))
            yield lane._replace(at=start, size=start.get_distance(end))


def scatter(world: World, centre: Vec2d, count: int, spread: float) -> Iterator[Vec2d]:
    """Yield the centre, and then spots in a ring round it on ground that the captain can walk on."""
    if count:
        yield centre
    turn = world.dice.combat.uniform(0, math.tau) if count > 1 else 0
    for number in range(1, count):
        aside = Vec2d(spread, 0).rotated(turn + math.tau * number / (count - 1))
        yield world.captain_grid.nearest(centre, centre + aside)
