"""Flat shapes as signed distances, in pixels, with y down and negative inside."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import reduce
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray
from scipy.interpolate import CubicSpline

Field = NDArray[np.float64]
Point = tuple[float, float]
Knot = tuple[float, float, float]

STEPS_PER_SPAN = 6


@dataclass(frozen=True)
class Shape:
    distance: Callable[[Field, Field], Field]

    def __or__(self, other: "Shape") -> "Shape":
        return Shape(lambda x, y: np.minimum(self.distance(x, y), other.distance(x, y)))

    def __and__(self, other: "Shape") -> "Shape":
        return Shape(lambda x, y: np.maximum(self.distance(x, y), other.distance(x, y)))

    def __sub__(self, other: "Shape") -> "Shape":
        return Shape(lambda x, y: np.maximum(self.distance(x, y), -other.distance(x, y)))

    def grown(self, margin: float) -> "Shape":
        return Shape(lambda x, y: self.distance(x, y) - margin)

    def placed(self, at: Point, degrees: float = 0, scale: float = 1) -> "Shape":
        """Scaled and turned clockwise about the origin, which then moves to `at`."""
        cosine, sine = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))

        def distance(x: Field, y: Field) -> Field:
            across, down = (x - at[0]) / scale, (y - at[1]) / scale
            return self.distance(across * cosine + down * sine, down * cosine - across * sine) * scale

        return Shape(distance)

    def flipped(self, axis: float) -> "Shape":
        """Left for right, about the vertical line at `axis`."""
        return Shape(lambda x, y: self.distance(2 * axis - x, y))

    def paired(self, axis: float) -> "Shape":
        return self | self.flipped(axis)


def union(shapes: Sequence[Shape]) -> Shape:
    return Shape(lambda x, y: reduce(np.minimum, (shape.distance(x, y) for shape in shapes)))


def disc(centre_x: float, centre_y: float, radius: float) -> Shape:
    return Shape(lambda x, y: np.hypot(x - centre_x, y - centre_y) - radius)


def ring(centre_x: float, centre_y: float, inner: float, outer: float) -> Shape:
    return disc(centre_x, centre_y, outer) - disc(centre_x, centre_y, inner)


def oval(centre: Point, half_width: float, half_height: float, degrees: float = 0) -> Shape:
    least = min(half_width, half_height)
    upright = Shape(lambda x, y: (np.hypot(x / half_width, y / half_height) - 1) * least)
    return upright.placed(centre, degrees)


def box(left: float, top: float, right: float, bottom: float, rounding: float = 0) -> Shape:
    def distance(x: Field, y: Field) -> Field:
        across = np.maximum(left - x, x - right) + rounding
        down = np.maximum(top - y, y - bottom) + rounding
        inside: Field = np.minimum(np.maximum(across, down), 0)
        return inside + np.hypot(np.maximum(across, 0), np.maximum(down, 0)) - rounding

    return Shape(distance)


def polygon(*corners: Point) -> Shape:
    sides = list(pairwise([*corners, corners[0]]))
    rim = union([_taper((*start, 0), (*end, 0)) for start, end in sides])

    def distance(x: Field, y: Field) -> Field:
        inside = np.zeros(x.shape, dtype=bool)
        for (start_x, start_y), (end_x, end_y) in sides:
            if start_y != end_y:
                crossing = start_x + (y - start_y) * (end_x - start_x) / (end_y - start_y)
                inside ^= ((start_y > y) != (end_y > y)) & (x < crossing)
        return rim.distance(x, y) * np.where(inside, -1.0, 1.0)

    return Shape(distance)


def star(centre: Point, points: int, inner: float, outer: float) -> Shape:
    turns = [(math.pi * step / points, inner if step % 2 else outer) for step in range(2 * points)]
    corners = [(reach * math.sin(turn), -reach * math.cos(turn)) for turn, reach in turns]
    return polygon(*corners).placed(centre)


def stroke(*knots: Knot) -> Shape:
    """A brush stroke that curves through points given as x, y and the brush's radius there."""
    spline = CubicSpline(range(len(knots)), knots, bc_type="natural")
    path = spline(np.linspace(0, len(knots) - 1, STEPS_PER_SPAN * (len(knots) - 1) + 1))
    return union([_taper(start, end) for start, end in pairwise(path)])


def _taper(start: Sequence[float], end: Sequence[float]) -> Shape:
    run, drop = end[0] - start[0], end[1] - start[1]

    def distance(x: Field, y: Field) -> Field:
        across, down = x - start[0], y - start[1]
        along = np.clip((across * run + down * drop) / (run**2 + drop**2), 0, 1)
        gap: Field = np.hypot(across - along * run, down - along * drop)
        return gap - start[2] - along * (end[2] - start[2])

    return Shape(distance)
