"""This module finds the baked art by name."""

from collections.abc import Collection, Container, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from doppleganger.client.drawing.box import Box
from doppleganger.content.art_index import ART, art_index
from doppleganger.core.errors import InputError, unknown


@dataclass(slots=True, eq=False)
class Sprite:
    """A sprite is RGBA pixels, and an anchor that lands on the position at which it is drawn."""

    pixels: NDArray[np.uint8]
    anchor_x: int = 0
    anchor_y: int = 0
    is_light: bool = False
    """A light brightens the picture instead of covering it."""
    width: int = field(init=False)
    height: int = field(init=False)

    def __post_init__(self) -> None:
        self.height, self.width = self.pixels.shape[:2]

    def box_at(self, x: int, y: int) -> Box:
        return Box(x - self.anchor_x, y - self.anchor_y, self.width, self.height)

    def covers(self, x: int, y: int, slack: int = 0) -> bool:
        """Return whether the sprite has a pixel within `slack` of that offset from its anchor."""
        column, row = x + self.anchor_x, y + self.anchor_y
        rows = slice(max(row - slack, 0), max(row + slack + 1, 0))
        columns = slice(max(column - slack, 0), max(column + slack + 1, 0))
        return any(self.pixels[rows, columns, 3].tobytes())

    def trimmed(self) -> "Sprite":
        """Cut off the transparent margins, which cost as much to draw as other pixels."""
        rows, columns = (np.flatnonzero(self.pixels[..., 3].any(axis)).tolist() or [0] for axis in (1, 0))
        pixels = self.pixels[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1]
        return Sprite(pixels, self.anchor_x - columns[0], self.anchor_y - rows[0], self.is_light)


_Frame = TypeVar("_Frame")
_SHEETS: dict[Path, Image.Image] = {}
_FRAMES: dict[str, tuple[Sprite, ...]] = {}


def read_sheet(file: Path) -> Image.Image:
    """Read a sprite sheet as it is stored, which is mostly with a palette."""
    if (sheet := _SHEETS.get(file)) is not None:
        return sheet
    try:
        with Image.open(file) as image:
            image.load()
            return _SHEETS.setdefault(file, image)
    except (OSError, Image.DecompressionBombError) as error:
        raise InputError(file, "", f"the picture cannot be read: {error}") from None


def keep_sheets(files: Container[Path]) -> None:
    """Free all sheets but these."""
    free_sheets({file for file in list(_SHEETS) if file not in files})


def free_sheets(files: Collection[Path]) -> None:
    """A freed sheet is read again if it is needed."""
    for file in files:
        _SHEETS.pop(file, None)
    for name in [name for name in _FRAMES if art_index()[name][0] in files]:
        del _FRAMES[name]


def has_sprite(name: str) -> bool:
    return name in art_index()


def frames(name: str) -> tuple[Sprite, ...]:
    if known := _FRAMES.get(name):
        return known
    if not has_sprite(name):
        raise InputError(ART, "", unknown("sprite", name, art_index()))
    _FRAMES[name] = tuple(frame_afresh(name, number) for number in frame_numbers(name))
    return _FRAMES[name]


def frame_numbers(name: str) -> range:
    return range(len(art_index()[name][1]))


def frame_afresh(name: str, number: int) -> Sprite:
    """Cut a frame from its sheet without keeping it, for a caller that keeps a changed copy."""
    file, places = art_index()[name]
    x, y, width, height, anchor_x, anchor_y = places[number]
    picture = read_sheet(file).crop((x, y, x + width, y + height))
    return Sprite(np.asarray(picture.convert("RGBA")), anchor_x, anchor_y)


def sprite(name: str) -> Sprite:
    return frames(name)[0]


def played(name: str, progress: float) -> Sprite:
    """Return the frame of an animation that runs once, from 0 to 1, and then holds."""
    return frame_at(_FRAMES.get(name) or frames(name), progress)


def frame_at(animation: Sequence[_Frame], progress: float) -> _Frame:
    return (
        animation[-1] if progress >= 1 else animation[int(progress * len(animation)) if progress > 0 else 0]
    )


def looped(name: str, cycles: float) -> Sprite:
    return played(name, cycles % 1)


@lru_cache(maxsize=128)
def nine_slice(name: str, width: int, height: int) -> Sprite:
    """Stretch a picture of 3x3 cells to any size. Its corners stay, and its edges and middle repeat."""
    picture = sprite(name)

    def sources(length: int, cell: int) -> list[int]:
        rim = min(cell, length // 2)
        return [
            *range(rim),
            *(cell + at % cell for at in range(length - 2 * rim)),
            *range(3 * cell - rim, 3 * cell),
        ]

    return Sprite(
        picture.pixels.take(sources(width, picture.width // 3), axis=1)[sources(height, picture.height // 3)]
    )


@lru_cache(maxsize=128)
def halved(picture: Sprite) -> Sprite:
    pixels = np.array(Image.fromarray(picture.pixels).reduce(2))
    return Sprite(pixels, pixels.shape[1] // 2, pixels.shape[0] // 2)


def widened(shape: NDArray[np.bool_]) -> NDArray[np.bool_]:
    """Return the pixels of the shape, and those that touch it."""
    wider = shape.copy()
    wider[1:] |= shape[:-1]
    wider[:-1] |= shape[1:]
    wider[:, 1:] |= shape[:, :-1]
    wider[:, :-1] |= shape[:, 1:]
    return wider
