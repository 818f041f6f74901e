"""Ways of painting fire, cut gems and glints, which many items share."""

import math
from itertools import pairwise

from baker.interface.canvas import TOWARD_LIGHT, Canvas
from baker.interface.palette import BLUE, BRASS, IRON, ORANGE, WHITE, Ramp
from baker.interface.shapes import Point, Shape, polygon
from baker.interface.text_art import COLOURS

SPECTRAL: Ramp = ("#14504c", "#1e8c68", "#3cd48c", "#7dffb0", "#e0ffe8")
# The letters of text art, with fire from dark to light, iron, and the palest blue and gold.
TONES = (
    COLOURS
    | dict(zip("jiFE", ORANGE[1:], strict=True))
    | dict(zip("01234", IRON, strict=True))
    | {"C": BLUE[4], "w": BRASS[4]}
)


def blaze(picture: Canvas, shape: Shape, ramp: Ramp = ORANGE, heat: float = 1.1) -> None:
    """Paint a flame, which is hotter the deeper inside it one looks."""
    picture.shade(shape, ramp, 1.3 - heat * shape.distance(picture.x, picture.y))


def facet(picture: Canvas, corners: list[Point], ramp: Ramp, table: float = 0.55, level: float = 2) -> None:
    """Paint a cut gem. Its corners run clockwise, and its flat top is `table` times its size."""
    middle_x, middle_y = (sum(axis) / len(corners) for axis in zip(*corners, strict=True))
    for start, end in pairwise([*corners, corners[0]]):
        outward = (end[1] - start[1], start[0] - end[0])
        light = (outward[0] * TOWARD_LIGHT[0] + outward[1] * TOWARD_LIGHT[1]) / math.hypot(*outward)
        side = polygon(start, end, (middle_x, middle_y)).grown(0.01)
        picture.fill(side, ramp[max(0, min(4, round(level + 1.7 * light)))])
    top = polygon(
        *((middle_x + (x - middle_x) * table, middle_y + (y - middle_y) * table) for x, y in corners)
    )
    picture.shade(top, ramp, level + 0.3 + (picture.x - middle_x + picture.y - middle_y) / 9)


def glint(picture: Canvas, column: int, row: int, colour: str, reach: int = 1) -> None:
    """Paint a cross of light with a white heart."""
    for step in range(-reach, reach + 1):
        picture.dots(colour, (column + step, row), (column, row + step))
    picture.dots(WHITE, (column, row))
