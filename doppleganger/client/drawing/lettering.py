"""Text is drawn glyph by glyph in the game's pixel font."""

import re
from dataclasses import dataclass
from functools import cache, lru_cache

import numpy as np
from arcade.resources import resolve
from PIL import Image, ImageDraw, ImageFont

from doppleganger.client.drawing.canvas import Canvas
from doppleganger.client.drawing.palette import NIGHT, Colour
from doppleganger.client.drawing.sprites import Sprite, has_sprite, sprite

_FALLBACK_FONT = ":system:fonts/ttf/Liberation/Liberation_Sans_Regular.ttf"
_BREAK = re.compile(r"(?<!\d) | (?!s\b)")
"""A line can break at any space but the one between a number and its seconds."""
_ELLIPSIS = "…"


@dataclass(frozen=True, eq=False)
class Face:
    name: str
    ascent: int
    line_height: int
    outlined: bool = False

    def width(self, text: str) -> int:
        return _laid_out(self, text)[1]

    def draw(self, canvas: Canvas, text: str, x: int, top: int, colour: Colour) -> None:
        glyphs, baseline = _laid_out(self, text)[0], top + self.ascent
        canvas.draw_each([(glyph, x + offset, baseline, colour) for glyph, offset in glyphs])

    def wrapped(self, text: str, width: int) -> list[str]:
        lines: list[str] = []
        for paragraph in text.split("\n"):
            lines.append("")
            for word in _BREAK.split(paragraph):
                longer = f"{lines[-1]} {word}".lstrip()
                if lines[-1] and self.width(longer) > width:
                    lines.append(word)
                else:
                    lines[-1] = longer
        return lines

    def shortened(self, text: str, width: int) -> str:
        if self.width(text) <= width:
            return text
        text = text[:width]
        while text and self.width(text + _ELLIPSIS) > width:
            text = text[:-1]
        return text.rstrip() + _ELLIPSIS


BODY = Face("body", ascent=10, line_height=12)
HEADING = Face("heading", ascent=15, line_height=18)
LARGE = Face("large", ascent=13, line_height=16)
LARGE_OUTLINED = Face("large", ascent=13, line_height=16, outlined=True)
BODY_OUTLINED = Face("body", ascent=10, line_height=12, outlined=True)
HEADING_OUTLINED = Face("heading", ascent=15, line_height=18, outlined=True)


@lru_cache(maxsize=2048)
def _laid_out(face: Face, text: str) -> tuple[tuple[tuple[Sprite, int], ...], int]:
    glyphs, pen = [], 0
    for character in text:
        glyph, advance = _glyph(face, character)
        if character != " ":
            glyphs.append((glyph, pen))
        pen += advance
    return tuple(glyphs), pen


@cache
def _glyph(face: Face, character: str) -> tuple[Sprite, int]:
    plain = f"{face.name}/{ord(character)}"
    if not has_sprite(plain):
        return _borrowed_glyph(face, character)
    return sprite(f"{face.name}.outlined/{ord(character)}" if face.outlined else plain), sprite(plain).width


def _borrowed_glyph(face: Face, character: str) -> tuple[Sprite, int]:
    """Take a letter that our font lacks, as in the name of a save, from the fallback font."""
    font = ImageFont.truetype(resolve(_FALLBACK_FONT), face.ascent + 1)
    advance = round(font.getlength(character, mode="1")) + 1
    stencil = Image.new("1", (advance + 2, face.line_height + 2))
    ImageDraw.Draw(stencil).text((1, face.ascent + 1), character, fill=1, font=font, anchor="ls")
    ink = np.asarray(stencil)
    pixels = np.zeros((*ink.shape, 4), np.uint8)
    if face.outlined:
        # The ink is widened by hand, so that the title need not import scipy.
        padded = np.pad(ink, 1)
        beside = padded[:-2, 1:-1] | padded[2:, 1:-1] | padded[1:-1, :-2] | padded[1:-1, 2:]
        pixels[beside] = [round(channel * 255) for channel in NIGHT]
    pixels[ink] = 255
    return Sprite(pixels, 1, face.ascent + 1), advance
