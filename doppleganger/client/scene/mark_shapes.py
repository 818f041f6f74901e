"""The shapes in which a mark on the ground is drawn."""

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from pymunk import Vec2d

from doppleganger.client.drawing.shapes import Shape, fan, flat
from doppleganger.core.isometric import to_pixels
from doppleganger.core.marks import Mark, MarkShape

_Floats = NDArray[np.float64]
_CORNERS_A_RADIAN = 4
_LINE_WIDTHS = 1, 2, 4
_CORNERS_OF_A_RING = 48


class Drawn(NamedTuple):
    """These are a mark's shapes, from its centre."""

    inside: Shape
    thread: Shape
    rim: Shape
    edging: Shape
    """This dark line is wider than the rim, so that one or the other stands out on any floor."""


def in_pixels(points: list[Vec2d]) -> _Floats:
    return np.array([to_pixels(point) for point in points])


_UNIT_CIRCLE = in_pixels(Mark("circle", Vec2d.zero(), 1).outline(steps=_CORNERS_OF_A_RING))


def shapes_of(mark: Mark) -> Drawn:
    return _drawn(mark.shape, mark.size, mark.breadth, mark.facing)


def band(inner: float, outer: float) -> Shape:
    """Return the ground between two circles of those radii."""
    starts, ends = _UNIT_CIRCLE[:-1], _UNIT_CIRCLE[1:]
    return flat(np.hstack([starts * inner, starts * outer, ends * outer, ends * inner]))


@lru_cache(maxsize=256)
def _drawn(shape: MarkShape, size: float, breadth: float, facing: Vec2d) -> Drawn:
    """An arc has only the corners that keep it true to a pixel."""
    if shape == "ring":
        return Drawn(band(breadth, size), *_lines_round(_UNIT_CIRCLE * breadth, _UNIT_CIRCLE * size))
    steps = min(max(math.ceil(math.radians(breadth) * math.sqrt(size) * _CORNERS_A_RADIAN), 2), 24)
    corners = in_pixels(Mark(shape, Vec2d.zero(), size, breadth, facing).outline(steps=steps))
    return Drawn(fan(corners), *_lines_round(corners))


def _lines_round(*loops: _Floats) -> list[Shape]:
    starts, ends = np.concatenate(loops), np.concatenate([np.roll(loop, -1, axis=0) for loop in loops])
    across, down = np.abs(ends - starts).T
    half = np.where((across > down)[:, None], (0, 0.5), (0.5, 0))
    line, aside = np.hstack([starts, ends, ends, starts]), np.hstack([-half, -half, half, half])
    return [flat(line + aside * width) for width in _LINE_WIDTHS]
