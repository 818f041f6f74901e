"""A curve is a list of points, in tiles."""

from itertools import pairwise

import numpy as np
from pymunk import Vec2d

from doppleganger.islets.fields import length

Curve = list[Vec2d]


def evenly(curve: Curve, step: float) -> Curve:
    """Return points a step apart along the curve, and its last point."""
    points, due = [], 0.0
    for start, end in pairwise(curve):
        span = length(end - start)
        while due < span:
            points.append(start + (end - start) * (due / span))
            due += step
        due -= span
    return [*points, curve[-1]]


def smoothed(curve: Curve, passes: int) -> Curve:
    """Round off the corners, and keep both ends where they are."""
    points = np.array(curve, dtype=float)
    for _ in range(passes):
        points[1:-1] = (points[:-2] + points[1:-1] + points[2:]) / 3
    return [Vec2d(x, y) for x, y in points.tolist()]
