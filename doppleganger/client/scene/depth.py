"""Whatever stands is drawn from the farthest to the nearest."""

from collections.abc import Callable, Iterable
from operator import itemgetter

from pymunk import Vec2d

from doppleganger.client.drawing.canvas import Canvas
from doppleganger.client.drawing.painter import Piece

Look = Piece | Callable[[], None]
"""A look is one sprite, as most things are, or a function that draws itself."""
Standing = tuple[float, Look]
"""A standing thing is a depth and a look."""


def depth_of(at: Vec2d) -> float:
    return at.x + at.y


def draw_by_depth(canvas: Canvas, standing: list[Standing]) -> None:
    draw_in_order(canvas, map(itemgetter(1), sorted(standing, key=itemgetter(0))))


def draw_in_order(canvas: Canvas, looks: Iterable[Look]) -> None:
    pieces: list[Piece] = []
    for look in looks:
        if isinstance(look, tuple):
            pieces.append(look)
        else:
            canvas.draw_each(pieces)
            pieces.clear()
            look()
    canvas.draw_each(pieces)
