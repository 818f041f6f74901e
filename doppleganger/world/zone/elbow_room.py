"""Finding a free spot for each enemy of a zone, in a time that does not grow with the crowd."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import product
from random import Random

from pymunk import Vec2d

from doppleganger.maps.navigation import WalkGrid
from doppleganger.maps.shapes import Area
from doppleganger.world.actors import Actor

_TRIES_INSIDE = 12
_SPILLS = (1, 2, 4, 8, 16, 32, 64)
"""These distances outside a full area are tried in turn."""
_GAP = 0.7


class ElbowRoom:
    """This lists the bodies placed so far under each tile that they crowd."""

    def __init__(self, bodies: Iterable[Actor]) -> None:
        self._by_tile: defaultdict[tuple[int, ...], list[Actor]] = defaultdict(list)
        for body in bodies:
            self.add(body)

    def add(self, body: Actor) -> None:
        reach = body.radius + _GAP
        for tile in product(*(range(int(axis - reach), int(axis + reach) + 1) for axis in body.at)):
            self._by_tile[tile].append(body)

    def spot_in(self, area: Area, grid: WalkGrid, rng: Random) -> Vec2d:
        """An area with more enemies than it holds spills over, or they would start in one heap."""
        for spot in self._candidates(area, grid, rng):
            near = self._by_tile.get((int(spot.x), int(spot.y)), ())
            if grid.fits(spot) and all(math.dist(body.at, spot) - body.radius >= _GAP for body in near):
                return spot
        return area.random_point(rng)

    @staticmethod
    def _candidates(area: Area, grid: WalkGrid, rng: Random) -> Iterator[Vec2d]:
        for _ in range(_TRIES_INSIDE):
            yield (inside := area.random_point(rng))
        for reach in _SPILLS:
            for _ in range(2):
                spot = inside + Vec2d(reach * math.sqrt(rng.random()), 0).rotated(rng.uniform(0, math.tau))
                if grid.is_clear(inside, spot):
                    yield spot
