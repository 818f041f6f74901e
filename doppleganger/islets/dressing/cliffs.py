"""Cliffs stand in rows along the edges of woods that face the viewer, and step down at their ends."""

from collections.abc import Iterator
from itertools import groupby

import contourpy
import numpy as np
from pymunk import Vec2d

from doppleganger.islets.curves import evenly, smoothed
from doppleganger.islets.dressing.scenery import Scenery
from doppleganger.islets.fields import FRONT, grown, index_of, length, patches, unit
from doppleganger.islets.landscape import Region
from doppleganger.islets.theme import Cliffs

_STEP, _SET_BACK = 0.95, 0.6
_LEAST_FACING = -0.1
_SHORTEST_ROW = 6
_LOWEST, _RISE_PER_STEP, _ALIKE = 76, 18, 14
"""These are in pixels."""
_BETWEEN_FALLS = 14


def raise_cliffs(scenery: Scenery, cliffs: Cliffs) -> None:
    stamps, pool = scenery.palette.stamps(cliffs.props), scenery.land.regions[Region.POOL]
    shortest, falls = min(stamp.rise for stamp in stamps), list[Vec2d]()
    for row in _rows(scenery, cliffs, max(stamp.radius for stamp in stamps)):
        brinks = []
        for number, at in enumerate(row):
            from_an_end = min(number, len(row) - 1 - number)
            most = max(min(scenery.limits_at(*at)[1], shortest + _RISE_PER_STEP * from_an_end), shortest)
            rise = max(stamp.rise for stamp in stamps if stamp.rise <= most)
            scenery.stand(
                scenery.dice.choice([each for each in stamps if 0 <= rise - each.rise <= _ALIKE]), at
            )
            if from_an_end > 1 and rise >= _LOWEST and pool[index_of(at + FRONT * 1.6)]:
                brinks.append(at)
        if cliffs.fall and brinks:
            at = brinks[len(brinks) // 2]
            if all(length(at - other) > _BETWEEN_FALLS for other in falls):
                falls.append(at)
                scenery.stand(scenery.palette.stamp(cliffs.fall), at + FRONT * 0.85)


def _rows(scenery: Scenery, cliffs: Cliffs, radius: float) -> Iterator[list[Vec2d]]:
    land = scenery.land
    wood, pools = land.regions[Region.WOOD], land.regions[Region.POOL_RIM]
    rocky = (patches(land.shape, 12, cliffs.cover, scenery.dice) | grown(pools, 4)) & ~land.taken

    def has_a_cliff(step: tuple[Vec2d, Vec2d]) -> bool:
        at, outward = step
        widest, tallest = scenery.limits_at(*at)
        faces = outward.dot(FRONT) > _LEAST_FACING
        return faces and bool(rocky[index_of(at)]) and radius <= widest and tallest >= _LOWEST

    for line in contourpy.contour_generator(z=wood.astype(float), line_type="Separate").lines(0.5):
        points = [Vec2d(x, y) for x, y in np.asarray(line).tolist()[:-1]]
        # A row that ran through the line's first point would be cut in two, so it begins at the back.
        first = points.index(min(points, key=lambda point: (point.x + point.y, point.x)))
        edge = evenly(smoothed(points[first:] + points[:first], 6), _STEP)
        outwards = (
            -unit(after - before).perpendicular() for before, after in zip(edge, edge[2:], strict=False)
        )
        steps = [(at - outward * _SET_BACK, outward) for at, outward in zip(edge[1:], outwards, strict=False)]
        for stands, run in groupby(steps, has_a_cliff):
            if stands and len(row := [at for at, _ in run]) >= _SHORTEST_ROW:
                yield row
