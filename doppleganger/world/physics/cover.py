"""The walls that stop shots and sight.

A zone has thousands, so each is built when a line first comes near it. They have a space of their own,
which is never stepped, so that what has been asked of it cannot change how anybody moves.
"""

from collections.abc import Iterable, Sequence
from itertools import chain, pairwise, product

import numpy as np
from pymunk import BB, Segment, Shape, ShapeFilter, Space, Vec2d

from doppleganger.maps.obstacles import Line
from doppleganger.world.physics.disposal import dispose_of

_SQUARE = 8
"""The walls of a square of this many tiles a side are built together."""
_ANY = ShapeFilter()


class Cover:
    def __init__(self, outlines: Iterable[Line], thickness: float, label: ShapeFilter) -> None:
        self._space, self._thickness, self._label = Space(), thickness, label
        points = chain.from_iterable(chain.from_iterable(map(pairwise, outlines)))
        self._ends = np.fromiter(chain.from_iterable(points), float).reshape(-1, 2, 2)
        self._first_square = (self._ends.min(axis=1) - thickness) // _SQUARE
        self._last_square = (self._ends.max(axis=1) + thickness) // _SQUARE
        self._furthest_square = int(self._last_square.max(initial=0))
        self._unbuilt = np.ones(len(self._ends), bool)
        self._squares_built: set[tuple[float, float]] = set()
        self._spans_built: set[tuple[float, ...]] = set()
        self._barriers: list[Segment] = []

    def set_barriers(self, outlines: Iterable[Line]) -> None:
        """Replace the walls of the shut gates."""
        dispose_of(self._space, *self._barriers)
        self._barriers = self._build(chain.from_iterable(map(pairwise, outlines)))

    def first_met(self, start: Vec2d, end: Vec2d) -> float | None:
        """Return how far along the line the first wall is, from 0 to 1."""
        self._build_between(start, end)
        met = self._space.segment_query_first(start, end, 0, _ANY)
        return met.alpha if met else None

    def walls_within(self, least: Vec2d, most: Vec2d) -> list[Shape]:
        self._build_between(least, most)
        return self._space.bb_query(BB(*least, *most), _ANY)

    def _build_between(self, one: Vec2d, other: Vec2d) -> None:
        squares = one.x // _SQUARE, one.y // _SQUARE, other.x // _SQUARE, other.y // _SQUARE
        if squares in self._spans_built:
            return
        self._spans_built.add(squares)
        for square in product(self._span(one.x, other.x), self._span(one.y, other.y)):
            if square not in self._squares_built:
                self._squares_built.add(square)
                touching = ((self._first_square <= square) & (square <= self._last_square)).all(axis=1)
                self._build(self._ends[touching & self._unbuilt].tolist())
                self._unbuilt &= ~touching

    def _span(self, one: float, other: float) -> range:
        """Return the squares between two coordinates, no further than the walls go whatever a gun's range."""
        first, last = sorted((int(one // _SQUARE), int(other // _SQUARE)))
        return range(max(first, -1), min(last, self._furthest_square) + 1)

    def _build(self, ends: Iterable[Sequence[tuple[float, float]]]) -> list[Segment]:
        walls = [Segment(self._space.static_body, start, end, self._thickness) for start, end in ends]
        for wall in walls:
            wall.filter = self._label
        self._space.add(*walls)
        return walls
