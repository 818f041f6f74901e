"""Whatever stands is drawn from the farthest to the nearest."""

from collections.abc import Callable
from operator import itemgetter

from pymunk import Vec2d

Standing = tuple[float, Callable[[], None]]
"""A depth, and what draws the thing."""


def depth_of(at: Vec2d) -> float:
    return at.x + at.y


def draw_by_depth(standing: list[Standing]) -> None:
    for _, draw in sorted(standing, key=itemgetter(0)):
        draw()
