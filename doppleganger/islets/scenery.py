"""This module places a theme's props and lights on a landscape, clear of where the captain must walk."""

import math
from collections import defaultdict, deque
from fnmatch import fnmatchcase
from itertools import product
from random import Random

import numpy as np
from pymunk import Vec2d

from doppleganger.core.isometric import to_pixels
from doppleganger.islets.landscape import Landscape, Region, centre_of
from doppleganger.islets.layout import Layout
from doppleganger.islets.palette import Palette, Stamp
from doppleganger.islets.theme import Glow, Piece, Scatter, Theme

_RIGHT, _FRONT = Vec2d(1, -1).normalized(), Vec2d(1, 1).normalized()
_JITTER = 0.3
# These gaps, in tiles, keep solid props from the ways, wild ones from a sight, and a pool's lights apart.
_SCENE_LEEWAY, _WILD_LEEWAY = 1.4, 2
_ROUND_A_SIGHT = 1.5
_BETWEEN_GLOWS = 3.5


class _PointIndex:
    """This index files points by tile, so that a large island is no slower to search."""

    def __init__(self) -> None:
        self._by_tile: dict[tuple[int, int], list[Vec2d]] = defaultdict(list)

    def add(self, at: Vec2d) -> None:
        self._by_tile[int(at.x), int(at.y)].append(at)

    def within(self, distance: float, at: Vec2d) -> bool:
        spans = (range(math.floor(along - distance), int(along + distance) + 1) for along in at)
        near = (point for x, y in product(*spans) for point in self._by_tile.get((x, y), ()))
        return any(point.get_distance(at) < distance for point in near)


class Scenery:
    def __init__(self, theme: Theme, layout: Layout, land: Landscape, palette: Palette, dice: Random) -> None:
        self._theme, self._land, self._palette, self._dice = theme, land, palette, dice
        self._standing, self._sights = _PointIndex(), _PointIndex()
        self.props: list[tuple[Stamp, Vec2d]] = []
        self.lights: list[tuple[Glow, Vec2d]] = []
        for cell in (*layout.marks, *(water for _, water in layout.moorings)):
            self._sights.add(centre_of(cell))
        for cell, sign in layout.marks.items():
            for piece in theme.scenes.get(sign, ()):
                self._stage(piece, centre_of(cell))
        for scatter in theme.scatters:
            self._scatter(scatter)
        if theme.pool_glow:
            self._light_pools(theme.pool_glow)

    def _stage(self, piece: Piece, middle: Vec2d) -> None:
        name, right, front = piece
        stamp = self._palette.stamp(name)
        at = middle + _RIGHT * right + _FRONT * front
        corner, regions = (round(at.y), round(at.x)), self._land.regions
        in_the_way = stamp.solid and self._land.leeway[corner] < _SCENE_LEEWAY
        if regions[Region.LAND][corner] and not regions[Region.POOL][corner] and not in_the_way:
            self._stand(stamp, at)
            self._sights.add(at)

    def _scatter(self, scatter: Scatter) -> None:
        stamps, corners = self._palette.stamps(scatter.props), self._corners(scatter.region)
        self._dice.shuffle(stamps)
        self._dice.shuffle(corners)
        # Dealt in turn, because by pure chance the same wreck turns up five times.
        deck = deque(stamps)
        for x, y in corners[: round(len(corners) * scatter.chance)]:
            at = Vec2d(x + self._dice.uniform(-_JITTER, _JITTER), y + self._dice.uniform(-_JITTER, _JITTER))
            if self._standing.within(scatter.gap, at):
                continue
            if deck[0].solid and (self._land.leeway[y, x] < _WILD_LEEWAY or self._hides_a_sight(deck[0], at)):
                continue
            self._stand(deck[0], at)
            deck.rotate()

    def _hides_a_sight(self, stamp: Stamp, at: Vec2d) -> bool:
        """A wood may hide what it likes behind it, or it would be bare where the sketch asks for trees."""
        in_wood = self._land.regions[Region.WOOD][round(at.y), round(at.x)]
        tiles_hidden = 0 if in_wood else int((stamp.height - stamp.foot) / to_pixels(_FRONT).y)
        return any(
            self._sights.within(_ROUND_A_SIGHT, at - _FRONT * step) for step in range(tiles_hidden + 1)
        )

    def _stand(self, stamp: Stamp, at: Vec2d) -> None:
        self.props.append((stamp, at))
        if not stamp.flat:
            self._standing.add(at)
        self.lights += [
            (glow, at) for name, glow in self._theme.glows.items() if fnmatchcase(stamp.name, name)
        ]

    def _light_pools(self, glow: Glow) -> None:
        lit = _PointIndex()
        for x, y in self._corners(Region.POOL):
            if not lit.within(_BETWEEN_GLOWS, at := Vec2d(x, y)):
                lit.add(at)
                self.lights.append((glow, at))

    def _corners(self, region: Region) -> list[tuple[int, int]]:
        return [(x, y) for y, x in np.argwhere(self._land.regions[region]).tolist()]
