"""Glyphs read from text art, and the letters that can be put together from others."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

ACCENTED = {"´": ("aeıouAEIOU", "áéíóúÁÉÍÓÚ"), "¨": ("uoUO", "üöÜÖ"), "˜": ("nN", "ñÑ")}


@dataclass(frozen=True)
class Glyph:
    """Ink, and how many rows above the baseline its first row is."""

    ink: NDArray[np.bool_]
    top: int

    @property
    def width(self) -> int:
        return int(self.ink.shape[1])

    @property
    def bottom(self) -> int:
        return self.top - int(self.ink.shape[0])

    def turned(self, top: int) -> "Glyph":
        return Glyph(self.ink[::-1, ::-1], top)

    def mirrored(self) -> "Glyph":
        return Glyph(self.ink[:, ::-1], self.top)

    def joined(self, other: "Glyph", other_top: int) -> "Glyph":
        """With another glyph centred over or under it."""
        parts = [self, Glyph(other.ink, other_top)]
        top, bottom = max(part.top for part in parts), min(part.bottom for part in parts)
        width = max(part.width for part in parts)
        ink = np.zeros((top - bottom, width), dtype=bool)
        for part in parts:
            left = (width - part.width + (part is not self)) // 2
            ink[top - part.top : top - part.bottom, left : left + part.width] |= part.ink
        return Glyph(ink, top)


def strip(characters: str, top: int, art: str) -> dict[str, Glyph]:
    """Read glyphs drawn side by side, `#` for ink, whose first row is `top` rows above the baseline."""
    drawings = zip(*(line.split() for line in art.strip().splitlines()), strict=True)
    glyphs = {}
    for character, rows in zip(characters, drawings, strict=True):
        if len(set(map(len, rows))) > 1:
            raise ValueError(f"the rows of {character!r} differ in width")
        ink = np.array([[mark == "#" for mark in row] for row in rows])
        inked = np.flatnonzero(ink.any(axis=1))
        glyphs[character] = Glyph(ink[inked[0] : inked[-1] + 1], top - int(inked[0]))
    return glyphs


def blank(width: int) -> Glyph:
    return Glyph(np.zeros((1, width), dtype=bool), 1)


def completed(drawn: Mapping[str, Glyph], descent: int) -> dict[str, Glyph]:
    """Add the accented letters, and the signs that are others turned or mirrored."""
    glyphs = dict(drawn)
    for accent, (bases, letters) in ACCENTED.items():
        mark = drawn[accent]
        for base, letter in zip(bases, letters, strict=True):
            glyphs[letter] = drawn[base].joined(mark, drawn[base].top + 1 + len(mark.ink))
    for base, letter in ("cç", "CÇ"):
        glyphs[letter] = drawn[base].joined(drawn["¸"], 0)
    for base, sign in ("?¿", "!¡"):
        glyphs[sign] = drawn[base].turned(drawn[base].top - descent)
    for base, sign in ("’‘", "”“", "↑↓"):
        glyphs[sign] = drawn[base].turned(drawn[base].top)
    for base, sign in ("()", "[]", "{}", "<>", "«»", "/\\", "→←"):
        glyphs[sign] = drawn[base].mirrored()
    return glyphs
