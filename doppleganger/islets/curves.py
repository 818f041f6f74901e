"""A curve is a list of points, in tiles."""

from itertools import pairwise
from random import Random

import numpy as np
from pymunk import Vec2d

from doppleganger.islets.fields import length, unit

Curve = list[Vec2d]
_STRAIGHT_ENDS = 4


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


def meandering(curve: Curve, dice: Random) -> Curve:
    """Let a curve whose points are a tile apart swing from side to side, as a trodden path does."""
    swings, side = [0.0] * _STRAIGHT_ENDS, dice.choice((-1, 1))
    while (left := len(curve) - _STRAIGHT_ENDS - len(swings)) >= 6:
        span, side = min(dice.randint(6, 11), left), -side
        width = side * span * dice.uniform(0.06, 0.17)
        swings += [4 * width * step * (span - step) / (span * span) for step in range(span)]
    swung = [
        at + unit(after - before).perpendicular() * swing
        for before, at, after, swing in zip(curve, curve[1:], curve[2:], swings, strict=False)
    ]
    return evenly(smoothed([curve[0], *swung, *curve[len(swung) + 1 :]], 2), 1)
