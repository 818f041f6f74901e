"""Body armour, from the lightest to the heaviest."""

import numpy as np

from baker.interface.canvas import Canvas
from baker.interface.gear import MIDDLE, outlined
from baker.interface.palette import BLUE, BRASS, IRON, LEATHER, NAVY, RED, ROPE, STEEL, WOOD
from baker.interface.shapes import box, disc, oval, polygon, stroke
from baker.maze.icons.parts import blank


def items() -> dict[str, Canvas]:
    pictures = {"robe": _robe(), "leather": _leather(), "mail": _mail(), "plate": _plate()}
    return {name: outlined(picture) for name, picture in pictures.items()}


def _robe() -> Canvas:
    picture = blank()
    sleeves = polygon((8, 6), (5, 8), (1, 15), (5, 18), (9, 11)).paired(MIDDLE)
    picture.emboss(sleeves, BLUE, level=1.8)
    picture.fill(sleeves & stroke((1, 15, 1.3), (5, 18, 1.3)).paired(MIDDLE), BRASS[2])
    gown = polygon((8, 6), (16, 6), (15.4, 13), (18.6, 23), (5.4, 23), (8.6, 13))
    picture.emboss(gown, BLUE, level=2)
    picture.fill(stroke((10.5, 15, 0.4), (9.4, 21, 0.6)).paired(MIDDLE), BLUE[1])
    picture.fill(gown & box(0, 22, 24, 23), BRASS[2])
    picture.emboss(oval((MIDDLE, 5.4), 4.2, 3.8) | polygon((9, 4), (12, 0.6), (15, 4)), BLUE, level=2.5)
    picture.fill(oval((MIDDLE, 6), 2.2, 2.2), NAVY[0])
    picture.fill(box(9, 13, 15, 14) | box(13, 14, 14, 18), ROPE[3])
    picture.fill(box(11, 9, 13, 10), BRASS[3])
    return picture


def _leather() -> Canvas:
    picture = blank()
    for left, bottom in ((5, 21), (15.5, 21), (8.5, 22), (12, 22)):
        picture.emboss(box(left, 15, left + 3.5, bottom, 1), LEATHER, bevel=1, level=2)
    picture.fill(box(9, 3, 15, 9), WOOD[0])
    half = polygon((5, 3), (9, 2), (12, 8), (13, 8), (13, 17), (7, 17), (5.4, 10.6), (6.6, 7.6))
    picture.emboss(half.paired(MIDDLE), LEATHER, level=2.3)
    picture.emboss(oval((5.6, 4.6), 3, 1.7, -25).paired(MIDDLE), LEATHER, bevel=1, level=2.8)
    picture.fill(box(11, 8, 13, 15), LEATHER[0])
    picture.fill(picture.mask(box(10, 8, 14, 14)) & (picture.row % 2 == 0), ROPE[4])
    picture.fill(box(6, 15, 18, 17), WOOD[0])
    picture.emboss(box(10, 14.6, 14, 18) - box(11, 16, 13, 17), BRASS, bevel=1, level=2.8)
    return picture


def _mail() -> Canvas:
    picture = blank()
    sleeves = polygon((8, 3), (4, 4.6), (1, 12), (5, 14), (8, 9)).paired(MIDDLE)
    body = polygon((7, 3), (17, 3), (17, 14), (19, 22), (5, 22), (7, 14))
    links = (picture.column + picture.row) % 2
    for part, level in ((sleeves, 1.1), (body, 1.6)):
        picture.emboss(part, STEEL, bevel=3, level=level + links * 1.1)
    picture.emboss(oval((MIDDLE, 3.8), 4.2, 2.8), LEATHER, level=2.2)
    picture.fill(oval((MIDDLE, 3.4), 2.4, 1.4), IRON[0])
    picture.emboss(box(7, 14, 17, 16), LEATHER, bevel=1, level=1.8)
    picture.fill(box(11, 14, 13, 16), BRASS[3])
    picture.fill(body & box(0, 21, 24, 22), BRASS[2])
    return picture


def _plate() -> Canvas:
    picture = blank()
    picture.fill(box(9, 16, 15, 21), RED[2])
    tassets = polygon((7, 15), (11, 15), (10, 22), (4, 22)).paired(MIDDLE)
    picture.shade(tassets, STEEL, 3.5 - (picture.y - 16) % 3)
    picture.fill(tassets & box(0, 21, 24, 22), BRASS[2])
    picture.emboss(box(2, 8, 6, 13, 1).paired(MIDDLE), STEEL, bevel=1.5, level=1.8)
    breast = polygon((6, 4), (18, 4), (18, 11), (16, 16), (12, 17.4), (8, 16), (6, 11))
    picture.emboss(breast, STEEL, bevel=3, level=np.where(picture.x < MIDDLE, 2.8, 1.8))
    picture.fill(box(11, 7, 12, 15), STEEL[4])
    picture.fill(breast - breast.placed((0, -1.2)) & box(0, 14, 24, 24), BRASS[2])
    picture.emboss(box(8, 1.6, 16, 6, 1.6), BRASS, level=2.4)
    picture.fill(oval((MIDDLE, 3), 2.6, 1.2), IRON[0])
    pauldrons = (disc(5, 7, 4.2) & box(0, 0, 12, 9)).paired(MIDDLE)
    picture.emboss(pauldrons, STEEL, bevel=3, level=2.7)
    picture.fill(pauldrons & box(0, 8, 24, 9), BRASS[3])
    return picture
