"""Dyeing swaps some of a sprite's baked tones for tones of another colour."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from doppleganger.client.drawing.palette import Colour
from doppleganger.client.drawing.sprites import Sprite, sprite, widened

_HALO = (120, 55)
"""These are the opacities of a glow's rings, from the inside out."""
_BUT_ALPHA = np.array([255, 255, 255, 0], np.uint8).view(np.uint32)


class Dye(NamedTuple):
    swatch: str
    """This names a `dye/` sprite, which says which tones are swapped and how each is shaded."""
    colour: str
    glows: bool = False


def dyed(picture: Sprite, dyes: Sequence[Dye]) -> Sprite:
    if not dyes:
        return picture
    margin = len(_HALO) if any(dye.glows for dye in dyes) else 0
    pixels = np.zeros((picture.height + 2 * margin, picture.width + 2 * margin, 4), np.uint8)
    pixels[margin : margin + picture.height, margin : margin + picture.width] = picture.pixels
    baked, solid = _packed(pixels), pixels[..., 3] > 0
    glowing = []
    for dye in dyes:
        old, new = _tones(dye.swatch, dye.colour)
        found = np.minimum(np.searchsorted(old, baked), len(old) - 1)
        taken = solid & (old[found] == baked)
        pixels[taken, :3] = new[found[taken]]
        if dye.glows and taken.any():
            glowing.append((taken, dye.colour))
    for shape, colour in glowing:
        pixels = _with_halo(pixels, shape, colour)
    return Sprite(pixels, picture.anchor_x + margin, picture.anchor_y + margin)


@lru_cache(maxsize=16)
def _tones(swatch: str, colour: str) -> tuple[NDArray[np.uint32], NDArray[np.uint8]]:
    """Return the baked tones in order, and what each becomes."""
    rows = sprite(f"dye/{swatch}").pixels
    old, (factors, added) = _packed(rows)[0], rows[1:, :, :3]
    new = np.clip(factors * np.array(Colour.of(colour)[:3]) + added, 0, 255).round().astype(np.uint8)
    order = old.argsort()
    return old[order], new[order]


def _packed(pixels: NDArray[np.uint8]) -> NDArray[np.uint32]:
    return pixels.view(np.uint32)[..., 0] & _BUT_ALPHA


def _with_halo(pixels: NDArray[np.uint8], shape: NDArray[np.bool_], colour: str) -> NDArray[np.uint8]:
    halo = np.zeros_like(pixels)
    for opacity in _HALO:
        wider = widened(shape)
        halo[wider & ~shape] = (*(round(255 * channel) for channel in Colour.of(colour)[:3]), opacity)
        shape = wider
    return np.array(Image.alpha_composite(Image.fromarray(pixels), Image.fromarray(halo)))
