"""Shapes that a spell and its icon share. Each is about 20 pixels tall, around (0, 0)."""

from baker.interface.shapes import box, disc, oval, polygon, stroke

CROSS = box(-3, -9, 3, 9, 1) | box(-9, -3, 9, 3, 1)
CHEVRON = polygon((0, -7), (12, 2), (12, 8), (0, -1), (-12, 8), (-12, 2))
QUAVER = (
    oval((-3, 6), 4.6, 3.4, -20)
    | box(-0.5, -10, 1.5, 6)
    | stroke((1, -9, 1.3), (5.5, -4.5, 1.7), (6, 1, 0.6))
)
TWO_QUAVERS = (
    oval((-7, 7), 4.2, 3.2, -20)
    | oval((5, 5), 4.2, 3.2, -20)
    | box(-5, -7, -3, 7)
    | box(7, -9, 9, 5)
    | polygon((-5, -8), (9, -11), (9, -7), (-5, -4))
)
SKULL = oval((0, -2), 9, 8) | box(-5, 2, 5, 10, 1.5)
SKULL_HOLES = (
    oval((-3.9, -0.6), 2.7, 2.2, 25).paired(0)
    | polygon((0, 1.6), (1.4, 4.6), (-1.4, 4.6))
    | box(1.2, 6.8, 2.1, 10.5).paired(0)
)
DROP = disc(0, 4, 6) | polygon((-5.3, 1.2), (0, -10), (5.3, 1.2))
