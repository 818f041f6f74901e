"""Turns glyphs into sprites, white so that the game can tint them."""

from collections.abc import Mapping

import numpy as np
from PIL import Image
from scipy import ndimage

from baker.lettering.glyph import Glyph
from baker.sheet import Frame

LETTER_SPACING = 1
WHITE = (255, 255, 255, 255)
OUTLINE = (26, 14, 36, 255)


def face_sprites(name: str, glyphs: Mapping[str, Glyph]) -> dict[str, list[Frame]]:
    """The face and its outlined twin. A plain frame's width is the glyph's advance in both."""
    return {
        f"{name}{variant}/{ord(character)}": [draw(glyph)]
        for variant, draw in (("", _plain), (".outlined", _outlined))
        for character, glyph in sorted(glyphs.items())
    }


def _plain(glyph: Glyph) -> Frame:
    ink = np.pad(glyph.ink, ((0, 0), (0, LETTER_SPACING)))
    pixels = np.zeros((*ink.shape, 4), dtype=np.uint8)
    pixels[ink] = WHITE
    return Frame(Image.fromarray(pixels), (0, glyph.top))


def _outlined(glyph: Glyph) -> Frame:
    ink = np.pad(glyph.ink, 1)
    pixels = np.zeros((*ink.shape, 4), dtype=np.uint8)
    pixels[ndimage.binary_dilation(ink, np.ones((3, 3)))] = OUTLINE
    pixels[ink] = WHITE
    return Frame(Image.fromarray(pixels), (1, glyph.top + 1))
