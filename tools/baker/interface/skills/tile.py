"""The ground of an icon: square for an active skill, round for a passive, framed in gold for a keystone."""

from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np

from baker.interface.canvas import Canvas
from baker.interface.palette import (
    BRASS,
    INK,
    STEEL,
    WHITE,
    Ramp,
)
from baker.interface.shapes import Point, Shape, box, disc

SIZE = 24
GHOST_SKY: Ramp = ("#0c1c34", "#0f2c44", "#124458", "#16646e", "#1f8c8c")
COMBAT_SKY: Ramp = ("#340e2c", "#5c1434", "#921c36", "#c83830", "#f07428")
PRECISION_SKY: Ramp = ("#181040", "#261c68", "#382c98", "#5448c4", "#7c74e8")
SLATE_SKY: Ramp = ("#14121f", "#1e1e30", "#2a2e44", "#3a425a", "#4e5a72")
MIDDLE = SIZE / 2


def tile(sky: Ramp, focus: Point, subject: Canvas) -> Canvas:
    picture = Canvas(SIZE, SIZE)
    across, down = picture.x - focus[0], picture.y - focus[1]
    rays = 0.45 * np.sign(np.sin(8 * np.arctan2(down, across) + 0.4))
    picture.shade(box(0, 0, SIZE, SIZE), sky, 4.6 - np.hypot(across, down) / 4.2 + rays)
    picture.cover(subject)
    return picture


def passive(sky: Ramp, focus: Point, subject: Canvas) -> Canvas:
    picture = tile(sky, focus, subject)
    rim = ~picture.mask(disc(MIDDLE, MIDDLE, 11.1))
    picture.shade(rim, STEEL, 2.2 - (picture.x + picture.y - SIZE) / 13)
    picture.erase(~picture.mask(disc(MIDDLE, MIDDLE, 12.2)))
    return picture


def keystone(sky: Ramp, focus: Point, subject: Canvas) -> Canvas:
    picture = tile(sky, focus, Canvas(SIZE, SIZE))
    frame = box(0, 0, SIZE, SIZE) - box(2, 2, SIZE - 2, SIZE - 2)
    picture.fill(frame.grown(1), sky[0])
    picture.shade(frame, BRASS, np.where(picture.mask(box(1, 1, SIZE - 1, SIZE - 1)), 1.0, 3.0))
    picture.cover(subject)
    jewel = {"Y": BRASS[4], "y": BRASS[3], "o": BRASS[2], "W": WHITE, "j": sky[4], "k": INK}
    corners = Canvas(SIZE, SIZE)
    corners.stamp("YYYYY YWjyk Yjjo. Yyok. Yk...", jewel)
    for _ in range(4):
        picture.cover(corners)
        corners.pixels = np.rot90(corners.pixels)
    return picture


@contextmanager
def outlined(picture: Canvas) -> Iterator[Canvas]:
    """A layer that is outlined and laid over the picture."""
    layer = Canvas(SIZE, SIZE)
    yield layer
    layer.outline()
    picture.cover(layer)


def shine(picture: Canvas, shape: Shape, ramp: Ramp, band: float = 1) -> None:
    """Paint from the ramp's first tone at the edge to its last in the depths."""
    picture.shade(shape, ramp, -shape.distance(picture.x, picture.y) / band - 0.5)
