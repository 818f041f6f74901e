"""Arithmetic for what is done hundreds of times a tick. Vec2d's own is slow to check its operands."""

import math
from collections.abc import Callable, Iterable
from functools import partial

from pymunk import Vec2d


def heading_of(x: float, y: float) -> tuple[float, float, float]:
    """Return a direction's x and y, and the length. All are 0 if there is no length."""
    length = math.sqrt(x * x + y * y)
    return (x / length, y / length, length) if length else (0, 0, 0)


vector: Callable[[Iterable[float]], Vec2d] = partial(tuple.__new__, Vec2d)
"""This makes a vector from a pair. Vec2d's own constructor is Python, and takes twice as long."""
