"""The captain and the ghost show through whatever covers them, the one outlined and the other in teal."""

from functools import cache, lru_cache

import numpy as np
from numpy.typing import NDArray

from doppleganger.client.drawing.palette import NIGHT, WHITE, Colour
from doppleganger.client.drawing.sprites import Sprite

_MARGIN = 3
_SOLID = 128
_LUMA = np.array([0.3, 0.59, 0.11]) / 255
_DEPTHS, _SHADES = np.array([[2.6], [1.3], [1], [0.4]]), np.array([[0.8], [1], [1], [1]])
"""A silhouette keeps her shading, so that her pose shows. A power deepens a colour without greying it."""
_FILL = 0.75
"""What stands in front of the ghost shows through her a little."""
_BACKDROP = 32, 44, 28
"""These are its half width, its half height, and the height of its middle above her feet."""
_RING = 13, 6.5


@lru_cache(maxsize=512)
def cut_out(frame: Sprite) -> Sprite:
    """Return the frame in its own colours, inside a white line and then a dark one.

    Filled with one colour, the captain would pass for a flame, a leaf or a second ghost.
    """
    pixels, body, picture = _outlined(frame, WHITE, is_thick=True)
    picture[body, :3] = pixels[body, :3]
    return Sprite(picture, frame.anchor_x + _MARGIN, frame.anchor_y + _MARGIN)


@lru_cache(maxsize=512)
def silhouette_of(frame: Sprite, colour: Colour) -> Sprite:
    """Return the frame in shades of one colour, inside a solid bright line and then a dark one."""
    pixels, body, picture = _outlined(frame, colour.under(WHITE.faded(0.3)))
    # Pixels are shaded by rank, so that a pale figure and a dark one come out alike.
    light = pixels[body, :3] @ _LUMA
    ranks = np.sort(light).searchsorted(light) * len(_SHADES) // max(len(light), 1)
    picture[body, :3] = (np.power(colour[:3], _DEPTHS) * _SHADES * 255)[ranks]
    inner = ~_widened(~body)
    picture[body & ~inner] = np.multiply(colour, 255).round()
    picture[inner, 3] = round(255 * _FILL)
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
def ring_of(colour: Colour) -> Sprite:
    """Return the ring that lies round her feet."""
    wide, deep = _RING
    right, bottom = int(wide) + _MARGIN, int(deep) + _MARGIN
    down, across = np.ogrid[-bottom : bottom + 1, -right : right + 1]
    disc = np.hypot(across / (wide + 0.4), down / deep) <= 1
    return Sprite(_edged(disc & _widened(~disc), colour), right, bottom)


@cache
def front_of_ring(colour: Colour) -> Sprite:
    """Return the part of the ring that is nearer than her feet, and so can be drawn over everything."""
    ring = ring_of(colour)
    return Sprite(ring.pixels[ring.anchor_y + 1 :], ring.anchor_x, -1)


def _outlined(
    frame: Sprite, line: Colour, *, is_thick: bool = False
) -> tuple[NDArray[np.uint8], NDArray[np.bool_], NDArray[np.uint8]]:
    """Return the frame's pixels with a margin, those that are its body, and a picture of its two lines."""
    pixels = np.pad(frame.pixels, ((_MARGIN, _MARGIN), (_MARGIN, _MARGIN), (0, 0)))
    body = pixels[..., 3] >= _SOLID
    return pixels, body, _edged(_widened(_widened(body) if is_thick else body), line)


def _edged(shape: NDArray[np.bool_], colour: Colour) -> NDArray[np.uint8]:
    pixels = np.zeros((*shape.shape, 4), np.uint8)
    pixels[_widened(shape)] = np.multiply(NIGHT, 255).round()
    pixels[shape] = np.multiply(colour, 255).round()
    return pixels


def _widened(shape: NDArray[np.bool_]) -> NDArray[np.bool_]:
    wider = shape.copy()
    wider[1:] |= shape[:-1]
    wider[:-1] |= shape[1:]
    wider[:, 1:] |= shape[:, :-1]
    wider[:, :-1] |= shape[:, 1:]
    return wider
