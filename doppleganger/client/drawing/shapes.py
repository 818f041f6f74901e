"""Shapes are quads packed as OpenGL takes them, so that each is worked out once and then only placed."""

import struct
from typing import NewType

import numpy as np
from numpy.typing import NDArray

from doppleganger.client.drawing.box import Box

Shape = NewType("Shape", bytes)
"""Each corner of a quad holds its x and y from the shape's origin, and its texel in the atlas."""

_QUAD = struct.Struct("16f")
QUAD_BYTES = _QUAD.size
_WHITE_TEXEL = 0.5
"""Every atlas has a white texel in its corner."""


def textured(into: Box, u: int, v: int, width: int, height: int) -> Shape:
    """Return a quad that stretches that part of the atlas over a box."""
    (left, top, across, down), end_u, end_v = into, u + width, v + height
    right, bottom = left + across, top + down
    return Shape(
        _QUAD.pack(left, top, u, v, right, top, end_u, v, right, bottom, end_u, end_v, left, bottom, u, end_v)
    )


def flat(corners: NDArray[np.float64]) -> Shape:
    """Return quads of one colour, each from four pairs of x and y."""
    pairs = corners.reshape(-1, 2)
    vertices = np.full((len(pairs), 4), _WHITE_TEXEL, np.float32)
    vertices[:, :2] = pairs
    return Shape(vertices.tobytes())


def fan(points: NDArray[np.float64]) -> Shape:
    """Return a flat polygon whose first point can see all the others."""
    last = len(points) - 1
    return flat(points[[(0, each, each + 1, min(each + 2, last)) for each in range(1, last, 2)], :])
