"""Any picture in the tones of the captain's double: dark for its body, and magenta for all that it casts."""

from functools import lru_cache

import numpy as np

from doppleganger.client.drawing.sprites import Sprite, sprite, widened

_LUMA = np.array((0.3, 0.59, 0.11))


def darkened(picture: Sprite) -> Sprite:
    """Her irises are two pixels, which would be lost, so the glow spreads to those round them."""
    dark = _in_tones(picture, "tones/body")
    hers, glow = sprite("tones/eyes").pixels
    irises = np.logical_or.reduce([(picture.pixels == tone).all(axis=-1) for tone in hers])
    whites = widened(irises) & (picture.pixels == 255).all(axis=-1)
    dark.pixels[irises], dark.pixels[whites] = glow[0], glow[0]
    return dark


@lru_cache(maxsize=512)
def haunted(picture: Sprite) -> Sprite:
    return _in_tones(picture, "tones/spirit")


def _in_tones(picture: Sprite, swatch: str) -> Sprite:
    pixels = picture.pixels.copy()
    pixels[..., :3] = sprite(swatch).pixels[0, (pixels[..., :3] @ _LUMA).astype(np.uint8), :3]
    return Sprite(pixels, picture.anchor_x, picture.anchor_y, picture.is_light)
