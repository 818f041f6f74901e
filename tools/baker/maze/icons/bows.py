"""Bows and crossbows, all aimed at the upper right."""

from itertools import pairwise

from baker.interface.canvas import Canvas
from baker.interface.gear import diagonal
from baker.interface.palette import BONE, BRASS, GREEN, IRON, LEATHER, RED, ROPE, STEEL, WOOD
from baker.interface.shapes import box, disc, polygon, ring, stroke
from baker.maze.icons.parts import blank, ridged, rod

Pixel = tuple[int, int]


def items() -> dict[str, Canvas]:
    return {
        "light_bow": _light_bow(),
        "longbow": _longbow(),
        "light_crossbow": _light_crossbow(),
        "heavy_crossbow": _heavy_crossbow(),
    }


def _strung(bow: Canvas, *corners: Pixel) -> Canvas:
    """The string has no outline, which would make it as thick as a limb."""
    picture = blank()
    for (left, top), (right, bottom) in pairwise(corners):
        steps = max(abs(right - left), abs(bottom - top))
        for step in range(steps + 1):
            share = step / steps
            picture.dots(BONE[2], (round(left + (right - left) * share), round(top + (bottom - top) * share)))
    wood = bow.painted
    bow.outline()
    bow.pixels[picture.painted & ~wood] = picture.pixels[picture.painted & ~wood]
    return bow


def _light_bow() -> Canvas:
    picture = blank()
    limbs = stroke(
        (0.6, -11.4, 0.7),
        (-0.6, -9, 0.9),
        (3, -5, 1.2),
        (4.2, 0, 1.3),
        (3, 5, 1.2),
        (-0.6, 9, 0.9),
        (0.6, 11.4, 0.7),
    )
    picture.emboss(diagonal(limbs), LEATHER, bevel=1, level=2.7)
    picture.emboss(
        diagonal(polygon((-12, -2.6), (-9, -2.6), (-6.6, 0), (-9, 2.6), (-12, 2.6), (-10.6, 0))), GREEN
    )
    picture.fill(diagonal(box(-10.6, -0.3, 9, 0.3)), ROPE[4])
    ridged(picture, polygon((7.6, -2.6), (13, 0), (7.6, 2.6)))
    return _strung(picture, (5, 6), (7, 16), (17, 18))


def _longbow() -> Canvas:
    """It lies along the long diagonal, at rest, to show its height."""
    picture = blank()
    limbs = stroke((-13.6, 1, 0.7), (-8, -3.2, 1.1), (0, -5.2, 1.5), (8, -3.2, 1.1), (13.6, 1, 0.7))
    picture.emboss(diagonal(limbs), WOOD, bevel=1, level=3)
    picture.emboss(diagonal(limbs.grown(0.3) & box(-2.4, -9, 2.4, 0)), RED, bevel=1, level=2.4)
    picture.fill(diagonal(limbs - box(-11.6, -9, 11.6, 9)), BRASS[3])
    picture.fill(diagonal(limbs & box(-3.8, -9, 3.8, 0) - box(-2.4, -9, 2.4, 0)), BRASS[3])
    return _strung(picture, (3, 22), (22, 3))


def _light_crossbow() -> Canvas:
    picture = blank()
    picture.emboss(diagonal(stroke((-11, 0.6, 1.8), (-5, 0, 1.3), (7, 0, 1.3))), WOOD, bevel=1, level=2.4)
    limbs = stroke((1.4, -8.8, 0.7), (4.8, -4.8, 1), (6, 0, 1.2), (4.8, 4.8, 1), (1.4, 8.8, 0.7))
    picture.emboss(diagonal(limbs), LEATHER, bevel=1, level=3)
    picture.fill(diagonal(box(-2, -0.3, 9, 0.3)), ROPE[4])
    ridged(picture, polygon((7.6, -1.9), (12, 0), (7.6, 1.9)))
    return _strung(picture, (6, 5), (9, 14), (18, 17))


def _heavy_crossbow() -> Canvas:
    picture = blank()
    picture.emboss(diagonal(ring(10.2, 0, 1.8, 3.4)), BRASS, bevel=1, level=2.7)
    picture.emboss(diagonal(stroke((-11.6, 0, 2.5), (-5, 0, 1.9), (6, 0, 2))), WOOD, level=2.1)
    picture.emboss(diagonal(box(-9.2, -5, -7.6, 5)), IRON, bevel=1, level=3.6)
    picture.emboss(diagonal(disc(-8.4, -5, 1.4) | disc(-8.4, 5, 1.4)), BRASS, level=2.7)
    limbs = stroke((2, -12.4, 0.9), (3.4, -8.6, 1.2), (6.4, 0, 1.8), (3.4, 8.6, 1.2), (2, 12.4, 0.9))
    picture.emboss(diagonal(limbs), STEEL, bevel=1.5, level=2.3)
    rod(picture, 4, 8, RED)
    picture.fill(diagonal(box(-3, -0.3, 4, 0.3)), STEEL[3])
    return _strung(picture, (4, 3), (8, 15), (20, 19))
