"""Shapes that several of the icons show, about the origin, and painters of small things."""

from baker.interface.canvas import Canvas
from baker.interface.palette import (
    BRASS,
    IRON,
    STEEL,
)
from baker.interface.shapes import Point, box, disc, polygon, ring, union
from baker.interface.whispers.frames import (
    flat,
    part,
)

BOLT = polygon((1, -8), (-4.5, 1), (-0.6, 1), (-2.5, 8), (4.5, -2), (0.8, -2), (4, -8))
BOOT = box(-4, -7, 2, 3) | box(-4, 0, 7.5, 5, 2) | box(-5, -8, 3, -4.5)
CLOUD = union([disc(-5, 0.5, 3), disc(-1, -1.5, 4), disc(4.5, 0, 3.4), box(-5, 0, 5, 3.4)])
BOTTLE = box(-3.5, -2, 3.5, 8, 1.8) | box(-1.5, -8, 1.5, 0)
WAVE = (disc(0, 0, 8) | box(-9, 3, 9, 8)) - disc(4.2, 0.8, 4.4) - box(5, -1, 10, 4)
ANCHOR = union(
    [
        box(-1.1, -6, 1.1, 7),
        box(-4, -4.5, 4, -2.6),
        ring(0, -7, 0.8, 2.4),
        ring(0, 1, 5, 7.2) & box(-9, 2.5, 9, 9),
        polygon((-8.6, 4.5), (-7, 0), (-3.6, 3.6)).paired(0),
    ]
)


def coin(picture: Canvas, x: float, y: float, radius: float) -> None:
    part(picture, disc(x, y, radius), BRASS, 3)
    picture.fill(box(x - 0.6, y - radius / 2, x + 0.6, y + radius / 2), BRASS[1])


def ball(picture: Canvas, x: float, y: float, radius: float) -> None:
    part(picture, disc(x, y, radius), IRON, 2.7, radius)
    picture.dots(STEEL[3], (int(x - radius / 2.5), int(y - radius / 2.5)))


def chain(picture: Canvas, *links: Point) -> None:
    for x, y in links:
        flat(picture, ring(x, y, 0.7, 1.9), STEEL[3])


def eyes(picture: Canvas, colour: str, row: float, gap: float, radius: float = 1.1) -> None:
    picture.fill(disc(12 - gap, row, radius).paired(12), colour)
