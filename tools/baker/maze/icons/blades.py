"""Weapons that cut or pierce."""

from baker.interface.canvas import Canvas
from baker.interface.gear import diagonal, outlined
from baker.interface.palette import BLUE, BONE, BRASS, GREEN, LEATHER, RED, STEEL, VIOLET
from baker.interface.shapes import box, disc, oval, polygon, stroke
from baker.maze.icons.parts import blank, grip, honed, ridged, rod


def items() -> dict[str, Canvas]:
    pictures = {
        "dagger": _dagger(),
        "short_sword": _short_sword(),
        "long_sword": _long_sword(),
        "spear": _spear(),
        "halberd": _halberd(),
        "handaxe": _handaxe(),
    }
    return {name: outlined(picture) for name, picture in pictures.items()}


def _dagger() -> Canvas:
    """It points down, as it is held, so that it is never taken for a small sword."""
    picture = blank()
    ridged(picture, polygon((2, -2.4), (-6.6, -1.7), (-11.4, 0), (-6.6, 1.7), (2, 2.4)))
    grip(picture, 2, 9, VIOLET)
    guard = stroke((0, -4.4, 0.7), (2, -2.6, 1), (2.2, 0, 1.1), (2.4, 2.6, 1), (4.4, 4.4, 0.7))
    picture.emboss(diagonal(guard), BRASS, bevel=1, level=2.6)
    picture.emboss(disc(18.5, 5.5, 1.9), GREEN, level=2.6)
    return picture


def _short_sword() -> Canvas:
    picture = blank()
    ridged(picture, polygon((-5, -2.4), (-1, -2.2), (7.4, -3.2), (11.8, 0), (7.4, 3.2), (-1, 2.2), (-5, 2.4)))
    grip(picture, -10, -5, LEATHER)
    picture.emboss(diagonal(box(-6.2, -3.9, -3.6, 3.9, 1)), BRASS, bevel=1.5, level=2.3)
    picture.emboss(diagonal(oval((-10.8, 0), 1.6, 2.6)), BRASS, level=2.4)
    return picture


def _long_sword() -> Canvas:
    picture = blank()
    ridged(picture, polygon((-6, -1.8), (12.6, -1.8), (15.6, 0), (12.6, 1.8), (-6, 1.8)))
    grip(picture, -13, -6, BLUE)
    tips = diagonal(disc(-6.3, -5.8, 1.5) | disc(-6.3, 5.8, 1.5))
    picture.emboss(diagonal(box(-7.4, -6, -5.2, 6)) | tips, STEEL, bevel=1, level=2.3)
    picture.emboss(disc(2.7, 21.3, 1.8), STEEL, level=2.5)
    picture.stamp("Bb bn", {"B": BLUE[4], "b": BLUE[3], "n": BLUE[2]}, (7, 15))
    return picture


def _spear() -> Canvas:
    picture = blank()
    picture.emboss(stroke((14, 10, 1), (15.4, 13.6, 1.3), (14.6, 17.6, 0.5)), RED, level=2.6)
    rod(picture, -14.6, 5)
    ridged(picture, polygon((4, 0), (8, -2.7), (12, -1.7), (15.6, 0), (12, 1.7), (8, 2.7)))
    grip(picture, 1.6, 4.6, RED)
    grip(picture, -8, -3, BONE)
    return picture


def _halberd() -> Canvas:
    picture = blank()
    rod(picture, -14.6, 3)
    axe = polygon((3.4, -1), (2.6, -3.6), (-0.8, -6.6), (4.6, -8.6), (9.6, -6), (7, -3.6), (6.6, -1))
    honed(picture, diagonal(axe), diagonal(box(-9, -12, 16, 0) - oval((4.6, -1), 7.4, 6.2)))
    hook = polygon((3.2, 0), (3.6, 3.4), (1.6, 7), (6, 4.4), (7, 0))
    picture.emboss(diagonal(hook), STEEL, bevel=1, level=2.2)
    ridged(picture, polygon((2, -1.1), (12, -1.7), (15.6, 0), (12, 1.7), (2, 1.1)))
    rod(picture, 0, 2.6, BRASS)
    rod(picture, -14.6, -12, BRASS)
    return picture


def _handaxe() -> Canvas:
    picture = blank()
    rod(picture, -11, 9)
    grip(picture, -11, -5, RED)
    head = polygon((3, -2.6), (7.4, -2.6), (7.2, 2), (9, 6.6), (4, 9), (-2.4, 7.6), (-1, 5), (3, 3))
    honed(picture, diagonal(head), diagonal(box(-9, 2, 16, 12) - oval((3, 0), 10, 7.2)))
    picture.dots(BRASS[3], (15, 8))
    return picture
