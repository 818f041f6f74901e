"""The captain and the ghost show through whatever covers them, each inside a bright line."""

from functools import cache, lru_cache

import numpy as np
from numpy.typing import NDArray

from doppleganger.client.drawing.palette import NIGHT, WHITE, Colour
from doppleganger.client.drawing.sprites import Sprite, widened

_MARGIN = 3
_SOLID = 128
_BACKDROP = 32, 44, 28
"""These are its half width, its half height, and the height of its middle above her feet."""
_SIGN = 10, 17
_RING = 13, 6.5


@lru_cache(maxsize=512)
def silhouette_of(frame: Sprite, line: Colour) -> Sprite:
    """Return the frame inside a thick line, and then a dark one.

    It keeps its own colours, since a figure filled with one would pass for a flame, a leaf or a spell.
    """
    pixels = np.pad(frame.pixels, ((_MARGIN, _MARGIN), (_MARGIN, _MARGIN), (0, 0)))
    body = pixels[..., 3] >= _SOLID
    picture = _edged(widened(widened(body)), line)
    picture[body, :3] = pixels[body, :3]
    return Sprite(picture, frame.anchor_x + _MARGIN, frame.anchor_y + _MARGIN)


@cache
def backdrop() -> Sprite:
    """Return the shade that is laid over a crowd round the captain, so that she stands out from it."""
    wide, tall, middle = _BACKDROP
    down, across = np.ogrid[-tall : tall + 1, -wide : wide + 1]
    pixels = np.empty((2 * tall + 1, 2 * wide + 1, 4), np.uint8)
    pixels[...] = np.multiply(NIGHT, 255).round()
    pixels[..., 3] = np.clip(3 - 3 * np.hypot(across / wide, down / tall), 0, 1) * 135
    return Sprite(pixels, wide, tall + middle)


@cache
def warning_sign(colour: Colour) -> Sprite:
    """Return a triangle with an exclamation mark, anchored at the middle of its base."""
    half, tall = _SIGN
    down, across = np.ogrid[-_MARGIN : tall + _MARGIN, -half - _MARGIN : half + _MARGIN + 1]
    triangle = (down < tall) & (abs(across) * tall <= down * half)
    pixels = _edged(widened(triangle), WHITE)
    pixels[triangle] = np.multiply(colour, 255).round()
    pixels[(abs(across) <= 1) & (((down >= 6) & (down <= 11)) | ((down >= 13) & (down <= 15)))] = 255
    return Sprite(pixels, half + _MARGIN, tall + _MARGIN)


@cache
def ring_of(colour: Colour) -> Sprite:
    """Return the ring that lies round her feet."""
    wide, deep = _RING
    right, bottom = int(wide) + _MARGIN, int(deep) + _MARGIN
    down, across = np.ogrid[-bottom : bottom + 1, -right : right + 1]
    disc = np.hypot(across / (wide + 0.4), down / deep) <= 1
    return Sprite(_edged(disc & widened(~disc), colour), right, bottom)


@cache
def front_of_ring(colour: Colour) -> Sprite:
    """Return the part of the ring that is nearer than her feet, and so can be drawn over everything."""
    ring = ring_of(colour)
    return Sprite(ring.pixels[ring.anchor_y + 1 :], ring.anchor_x, -1)


def _edged(shape: NDArray[np.bool_], colour: Colour) -> NDArray[np.uint8]:
    pixels = np.zeros((*shape.shape, 4), np.uint8)
    pixels[widened(shape)] = np.multiply(NIGHT, 255).round()
    pixels[shape] = np.multiply(colour, 255).round()
    return pixels
