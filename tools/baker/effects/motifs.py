"""Small outlined shapes that read on any ground, and the means to send them round the captain."""

import math
from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from scipy import ndimage

from baker.effects.canvas import WHITE, Canvas, Mask, Spot, timeline
from baker.interface.shapes import Shape, disc, oval, polygon
from baker.sheet import Frame


class Tones(NamedTuple):
    rim: str
    shade: str
    body: str
    light: str


ROSE = Tones("7c1838", "e0305c", "ff6880", "ffd8d8")
WATER = Tones("1e2c80", "2c68dc", "4cb0f8", "d8f8ff")
BREEZE = Tones("1f6a54", "68d888", "c8f8c0", WHITE)
FLAME = Tones("a02428", "f06020", "ffa830", "fff090")
STEEL = Tones("343054", "8494bc", "c8d8ec", WHITE)
VIOLET = Tones("40186c", "9048dc", "cc90ff", "f8e4ff")
GOLD = Tones("8c4420", "f0a028", "ffdc58", "fffce0")

CHEST_HEIGHT = 21
# A drop or a tongue of flame with a belly of radius 1, pointing up.
TEARDROP = disc(0, 0, 1) | polygon((-0.88, -0.47), (0, -2.3), (0.88, -0.47))
_CAPTAIN = oval((0, -22), 9.5, 24) | oval((0, -39), 12, 6)


def animation(frames: int, reach: int, paint: Callable[[Canvas, float], None]) -> list[Frame]:
    """Frames painted for an age from 0 to 1."""
    return [_painted(reach, paint, age) for age in timeline(frames)]


def loop(frames: int, reach: int, paint: Callable[[Canvas, float], None]) -> list[Frame]:
    """Frames painted for a phase that goes once round the circle."""
    return [_painted(reach, paint, math.tau * frame / frames) for frame in range(frames)]


def _painted(reach: int, paint: Callable[[Canvas, float], None], time: float) -> Frame:
    canvas = Canvas(reach)
    paint(canvas, time)
    return canvas.frame()


def between(age: float, start: float, end: float) -> float:
    """Progress through one stage of an effect, held at 0 before it and at 1 after it."""
    return min(max((age - start) / (end - start), 0), 1)


def inside(canvas: Canvas, shape: Shape) -> Mask:
    return shape.distance(canvas.x, canvas.y) < 0


def in_view(canvas: Canvas, behind: bool) -> Mask:
    """Where a thing shows. An effect is drawn over the captain, so what passes behind her is cut out."""
    return ~(inside(canvas, _CAPTAIN) & behind)


def ribbon(canvas: Canvas, path: Sequence[Spot], radii: Sequence[float]) -> Mask:
    """A line through the spots, with a radius at each."""
    mask = np.zeros(canvas.x.shape, dtype=bool)
    for ends, widths in zip(pairwise(path), pairwise(radii), strict=True):
        mask |= canvas.streak(*ends, *widths)
    return mask


def taper(radius: float, count: int) -> list[float]:
    """Radii for a ribbon that thins to a hair."""
    return [radius + (0.45 - radius) * along for along in timeline(count)]


def emboss(canvas: Canvas, mask: Mask, tones: Tones, behind: bool = False) -> None:
    """A solid thing, lit from the upper left."""
    shown = in_view(canvas, behind)
    canvas.paint(ndimage.binary_dilation(mask) & shown, tones.rim)
    canvas.paint(mask & shown, tones.body)
    canvas.paint(mask & shown & ~np.roll(mask, (-1, -1), (0, 1)), tones.shade)
    canvas.paint(mask & shown & ~np.roll(mask, 1, 0), tones.light)


def glow(canvas: Canvas, mask: Mask, tones: Tones, behind: bool = False) -> None:
    """A shining thing, brightest at its core."""
    shown = in_view(canvas, behind)
    canvas.paint(ndimage.binary_dilation(mask) & shown, tones.shade)
    canvas.paint(mask & shown, tones.body)
    canvas.paint(ndimage.binary_erosion(mask) & shown, tones.light)


def glint(canvas: Canvas, spot: Spot, size: float, tones: Tones) -> None:
    if size >= 1:
        canvas.paint(ndimage.binary_dilation(canvas.twinkle(*spot, size)), tones.shade)
        canvas.paint(canvas.twinkle(*spot, size), WHITE)


def stencil(canvas: Canvas, art: str, spot: Spot, marks: str = "#") -> Mask:
    """The pixels of some text art that bear one of `marks`, with the art centred on a spot."""
    rows = art.split()
    left, top = math.floor(spot[0]) - len(rows[0]) // 2, math.floor(spot[1]) - len(rows) // 2
    mask = np.zeros(canvas.x.shape, dtype=bool)
    for y, row in enumerate(rows, top):
        for x, mark in enumerate(row, left):
            if mark in marks:
                mask |= canvas.disc(x + 0.5, y + 0.5, 0.5)
    return mask
