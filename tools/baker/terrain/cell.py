"""One ground tile being painted: where its pixels lie, how far each is into a terrain, and its noise."""

import zlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageColor

from baker.tiled.document import TILE_HEIGHT, TILE_WIDTH

Field = NDArray[np.float64]
Mask = NDArray[np.bool_]

ROWS, COLUMNS = np.mgrid[:TILE_HEIGHT, :TILE_WIDTH].astype(np.float64)


def tile_position(columns: Field, rows: Field) -> tuple[Field, Field]:
    """Pixel centres in tile coordinates, each from 0 to 1 inside the diamond."""
    across, down = (columns + 0.5) / TILE_WIDTH - 0.5, (rows + 0.5) / TILE_HEIGHT
    return down + across, down - across


TILE_X, TILE_Y = tile_position(COLUMNS, ROWS)
DIAMOND: Mask = (TILE_X >= 0) & (TILE_X < 1) & (TILE_Y >= 0) & (TILE_Y < 1)


def seeded(*key: object) -> np.random.Generator:
    return np.random.default_rng(zlib.crc32(repr(key).encode()))


@cache
def _waves(key: str, frequency: float) -> tuple[Field, Field, Field]:
    """Waves of about this many crests per tile. Whole numbers make their sum repeat from tile to tile."""
    rng = seeded(key, frequency)
    angles, lengths = rng.uniform(0, np.pi, 14), frequency * rng.uniform(0.65, 1.4, 14)
    return np.round(lengths * np.cos(angles)), np.round(lengths * np.sin(angles)), rng.uniform(0, 1, 14)


def noise(key: str, frequency: float, x: Field, y: Field, phase: float = 0) -> Field:
    """Smooth noise with a deviation near 1 that churns, and is back where it began at phase 1."""
    along_x, along_y, offsets = _waves(key, frequency)
    turns = x[..., None] * along_x + y[..., None] * along_y + offsets
    turns += phase * np.resize([1, -1], len(offsets))
    return np.asarray(np.sin(2 * np.pi * turns).sum(axis=-1) / np.sqrt(len(offsets) / 2))


@dataclass(frozen=True)
class Cell:
    """`raised` says which corners (top, right, bottom, left) hold the upper of two terrains.

    Variants differ only away from the tile's sides, so any two with matching corners join.
    """

    raised: tuple[bool, bool, bool, bool]
    key: str
    bulge: float = 0
    phase: float = 0

    def rng(self, purpose: str) -> np.random.Generator:
        """The same numbers on every frame of this variant."""
        return seeded(self.key, purpose)

    def grain(self, purpose: str, frequency: float, *, moving: bool = False) -> Field:
        """This variant's own noise. It does not join its neighbours', so use it for small marks only."""
        return noise(self.key + purpose, frequency, TILE_X, TILE_Y, self.phase if moving else 0)

    def joined(self, purpose: str, frequency: float, *, moving: bool = False) -> Field:
        """Noise that is this variant's own in the middle, and every tile's along the sides."""
        return self._joined(purpose, frequency, TILE_X, TILE_Y, self.phase if moving else 0)

    def cover(self, ragged: float = 0.05, lift: Field | float = 0) -> Field:
        """From 0 in the lower terrain to 1 in the upper, as it is `lift` pixels further up the screen."""
        x, y = tile_position(COLUMNS, ROWS - lift)
        slope = self._slope(np.clip(x, 0, 1), np.clip(y, 0, 1))
        wander = (self.bulge + 0.1 * noise(self.key, 1.6, x, y)) * _inwardness(x, y)
        fray = self._joined("fray", 3.5, x, y, 0) + 0.6 * self._joined("fray", 8, x, y, 0)
        # Along the sides every tile frays alike, which would show as a row of equal bumps.
        fray *= 0.3 + 0.8 * _inwardness(x, y)
        return np.asarray(np.clip(slope + 4 * slope * (1 - slope) * (wander + ragged * fray), 0, 1))

    def _joined(self, purpose: str, frequency: float, x: Field, y: Field, phase: float) -> Field:
        blend = np.clip(_inwardness(x, y) * 2, 0, 1) * np.pi / 2
        own, shared = (noise(key, frequency, x, y, phase) for key in (self.key + purpose, purpose))
        return np.asarray(own * np.sin(blend) + shared * np.cos(blend))

    def _slope(self, x: Field, y: Field) -> Field:
        """A lone corner is cut off straight, so that a run of such tiles makes a line, not a wave."""
        if sum(self.raised) in (1, 3):
            lone_is_raised = sum(self.raised) == 1
            corner_x, corner_y = ((0, 0), (1, 0), (1, 1), (0, 1))[self.raised.index(lone_is_raised)]
            nearness = np.maximum(0, 1 - np.abs(x - corner_x) - np.abs(y - corner_y))
            return np.asarray(nearness if lone_is_raised else 1 - nearness)
        top, right, bottom, left = self.raised
        return np.asarray((top * (1 - x) + right * x) * (1 - y) + (left * (1 - x) + bottom * x) * y)


def _inwardness(x: Field, y: Field) -> Field:
    """0 on the tile's sides and beyond them, 1 at its centre."""
    return np.asarray(np.sqrt(np.clip(4 * x * (1 - x), 0, 1) * np.clip(4 * y * (1 - y), 0, 1)) ** 1.1)


class Canvas:
    """A tile's pixels. Colours are written `#rrggbb`, or `#rrggbbaa` for a translucent one."""

    def __init__(self) -> None:
        self._pixels = np.zeros((TILE_HEIGHT, TILE_WIDTH, 4), np.uint8)

    def fill(self, where: Mask, colour: str) -> None:
        self._pixels[where] = ImageColor.getcolor(colour, "RGBA")

    def shade(self, where: Mask, tones: Field, ramp: Sequence[str]) -> None:
        """Give each pixel the colour of the ramp that its tone rounds to."""
        steps = np.clip(np.round(tones), 0, len(ramp) - 1)
        for step, colour in enumerate(ramp):
            self.fill(where & (steps == step), colour)

    def image(self) -> Image.Image:
        return Image.fromarray(self._pixels * DIAMOND[..., None].astype(np.uint8))


def scatter(rng: np.random.Generator, count: int, marks: Sequence[str], inks: Mapping[str, float]) -> Field:
    """Drop small drawings at random. A mark is rows of letters split by `/`; `inks` gives each a value."""
    values = np.zeros((TILE_HEIGHT, TILE_WIDTH))
    for _ in range(count):
        rows = marks[int(rng.integers(len(marks)))].split("/")
        top, left = rng.integers(-2, TILE_HEIGHT), rng.integers(-2, TILE_WIDTH)
        for y, row in enumerate(rows, start=int(top)):
            for x, letter in enumerate(row, start=int(left)):
                if letter in inks and 0 <= y < TILE_HEIGHT and 0 <= x < TILE_WIDTH:
                    values[y, x] = inks[letter]
    return values
