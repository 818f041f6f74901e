"""Tiled's tiles as sprites, and finding those in view."""

from bisect import bisect_right
from collections.abc import Sequence
from functools import cache
from itertools import accumulate
from typing import Generic, Literal, TypeVar

import numpy as np

from doppleganger.client.drawing import atlas
from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.sprites import Sprite, read_pixels
from doppleganger.core.errors import InputError
from doppleganger.maps.tiled.tiles import FLIPPED_ACROSS, FLIPPED_DIAGONALLY, FLIPPED_DOWN, Picture, Tile

Part = Literal["whole", "body", "shadow"]
"""A standing prop's opaque pixels are its body, and its translucent ones the shadow on the ground."""

_T = TypeVar("_T")


class Flipbook:
    """A tile's frames, anchored at the picture's top left."""

    def __init__(self, tile: Tile, gid: int, part: Part) -> None:
        animation = tile.animation or ((tile.picture, 1),)
        self._frames = [_cut_out(picture, gid, part) for picture, _ in animation]
        self._ends = list(accumulate(duration for _, duration in animation))
        self.blank = not any(frame.pixels.any() for frame in self._frames)

    def at(self, seconds: float) -> Sprite:
        return self._frames[bisect_right(self._ends, int(seconds * 1000) % self._ends[-1])]


flipbook = cache(Flipbook)


class Scattered(Generic[_T]):
    """Things spread over the zone, each with its box in pixels."""

    def __init__(self, entries: Sequence[tuple[Box, _T]]) -> None:
        self._things = [thing for _, thing in entries]
        self._left, self._top, width, height = np.array([box for box, _ in entries]).reshape(-1, 4).T
        self._right, self._bottom = self._left + width, self._top + height

    def within(self, view: Box) -> list[_T]:
        across = (self._left < view.right) & (self._right > view.x)
        down = (self._top < view.bottom) & (self._bottom > view.y)
        return [self._things[index] for index in np.flatnonzero(across & down).tolist()]


def _cut_out(picture: Picture, gid: int, part: Part) -> Sprite:
    sheet = read_pixels(picture.file)
    pixels = sheet[picture.top : picture.top + picture.height, picture.left : picture.left + picture.width]
    if not pixels.size or max(pixels.shape) > atlas.SIZE:
        cause = f"a tile must lie within its picture, and be 1 to {atlas.SIZE} pixels a side"
        raise InputError(picture.file, f"tile at {picture.left},{picture.top}", cause)
    if gid & FLIPPED_DIAGONALLY:
        pixels = pixels.transpose(1, 0, 2)
    pixels = pixels[:: -1 if gid & FLIPPED_DOWN else 1, :: -1 if gid & FLIPPED_ACROSS else 1]
    alpha = pixels[..., 3:]
    kept = {"whole": alpha > 0, "body": alpha == 255, "shadow": (alpha > 0) & (alpha < 255)}[part]
    return Sprite(pixels * kept).trimmed()
