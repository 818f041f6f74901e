"""Beds are low props that grow thickly together: along an edge, or round the foot of something."""

from collections.abc import Iterable, Iterator

import contourpy
import numpy as np
from pymunk import Vec2d

from doppleganger.islets.curves import Curve, evenly, smoothed
from doppleganger.islets.dressing.scenery import Crowd, Scenery
from doppleganger.islets.fields import (
    FRONT,
    RIGHT,
    Disc,
    Mask,
    covered_by,
    distance_to,
    grown,
    index_of,
    unit,
)
from doppleganger.islets.landscape import Region
from doppleganger.islets.palette import Stamp
from doppleganger.islets.theme import Border

_SHORTEST, _LONGEST = 5, 9
"""A bed follows its edge across between so many of the grid's lines."""
_FEWEST = 3
_GAP, _STRAY, _SECOND_ROW = 0.35, 0.18, 0.55
_SKIRTED = 0.5


class Beds:
    def __init__(self, scenery: Scenery, ground: Mask) -> None:
        self._scenery, self._ground, self._dice = scenery, ground, scenery.dice
        self._planted = Crowd()
        for prop in scenery.props:
            if not prop.stamp.flat and ground.item(index_of(prop.at)):
                self._planted.add(*prop.at)

    def line(self, border: Border) -> None:
        land, kinds, under = self._scenery.land, self._kinds(border.props), list[Disc]()
        ground = self._ground & land.regions[border.on]
        for bed in self._stretches(border, ground):
            if len(bed := [at for at in bed if ground.item(index_of(at))]) < _FEWEST:
                continue
            kind, aside = self._dice.choice(kinds), unit(bed[-1] - bed[0]).perpendicular() * _SECOND_ROW
            for number, at in enumerate(bed):
                # A bed is tallest and thickest in its middle.
                depth = 2 * min(number + 0.5, len(bed) - number - 0.5) / len(bed)
                self._plant(kind, depth, at, ground)
                if self._dice.random() < depth:
                    self._plant(kind, depth / 2, at + aside * self._dice.choice((-1, 1)), ground)
                under.append(Disc(at, 0.6 + 0.6 * depth))
        if border.ground:
            paint = covered_by(land.shape, under) & ground & ~grown(land.regions[Region.POOL_RIM], 2)
            for region in reversed(border.ground):
                land.regions[region] = land.regions[region] | paint & land.plain
                paint = grown(paint)

    def skirt(self, feet: Iterable[Disc]) -> None:
        regions = self._scenery.land.regions
        skirts = [
            (regions[region], self._kinds(props)) for region, props in self._scenery.theme.skirts.items()
        ]
        for at, radius in feet:
            kinds = next((kinds for region, kinds in skirts if region.item(index_of(at))), None)
            if kinds and self._dice.random() < _SKIRTED:
                kind, side = self._dice.choice(kinds), RIGHT * self._dice.choice((-1, 1))
                steps = (side + FRONT * 0.3, side * 0.4 + FRONT, side * 1.5 + FRONT, FRONT * 0.6 - side)
                for number, step in enumerate(steps[: self._dice.randint(2, len(steps))]):
                    self._plant(kind, 0.7 - 0.2 * number, at + step * (radius + 0.3), self._ground)

    def _kinds(self, props: str) -> list[list[Stamp]]:
        stamps = self._scenery.palette.stamps
        return [sorted(stamps(kind), key=lambda stamp: stamp.rise) for kind in props.split("|")]

    def _stretches(self, border: Border, ground: Mask) -> Iterator[Curve]:
        region = self._scenery.land.regions[border.along]
        away = distance_to(region if border.out > 0 else ~region)
        for line in contourpy.contour_generator(z=away, line_type="Separate").lines(abs(border.out)):
            edge = np.asarray(line).tolist()
            while edge:
                count = self._dice.randint(_SHORTEST, _LONGEST)
                stretch, edge = edge[:count], edge[count:]
                if self._dice.random() < border.cover and any(ground[round(y), round(x)] for x, y in stretch):
                    yield evenly(smoothed([Vec2d(x, y) for x, y in stretch], 2), border.step)

    def _plant(self, kind: list[Stamp], size: float, at: Vec2d, ground: Mask) -> None:
        """The size runs from 0 for the lowest of the kind to 1 for the tallest."""
        roll = self._dice.random
        x, y = at.x + (2 * roll() - 1) * _STRAY, at.y + (2 * roll() - 1) * _STRAY
        if ground.item(round(y), round(x)) and not self._planted.within(_GAP, x, y):
            stamp = kind[min(int((size + roll()) / 2 * len(kind) * 1.15), len(kind) - 1)]
            if stamp.rise <= self._scenery.limits_at(x, y)[1]:
                self._scenery.stand(stamp, Vec2d(x, y))
                self._planted.add(x, y)
