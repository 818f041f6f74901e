"""Tiled's tiles as sprites, and finding those in view."""

from bisect import bisect_right
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate
from typing import Generic, Literal, TypeVar

import numpy as np

from doppleganger.client.drawing import atlas
from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.sprites import Sprite
from doppleganger.core.errors import InputError
from doppleganger.maps.tiled.pixels import render
from doppleganger.maps.tiled.tiles import Picture, Tile

Part = Literal["whole", "body", "shadow"]
"""A standing prop's opaque pixels are its body, and its translucent ones the shadow on the ground."""

_MOST_KEPT = 16_384
_T = TypeVar("_T")


class Flipbook:
    """A tile's frames, anchored at the picture's top left."""

    def __init__(self, tile: Tile, gid: int, part: Part) -> None:
        self._frames = [_cut_out(picture.flipped(gid), part) for picture, _ in tile.frames]
        self._ends = list(accumulate(duration for _, duration in tile.frames))
        self.blank = not any(frame.pixels.any() for frame in self._frames)

    def at(self, seconds: float) -> Sprite:
        return self._frames[bisect_right(self._ends, int(seconds * 1000) % self._ends[-1])]


flipbook = lru_cache(maxsize=_MOST_KEPT)(Flipbook)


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


@lru_cache(maxsize=_MOST_KEPT)
def _cut_out(picture: Picture, part: Part) -> Sprite:
    """Kept by value, so that a map read again keeps its sprites, unless their image has changed."""
    if max(picture.width, picture.height) > atlas.SIZE:
        cause = f"a tile may be drawn at most {atlas.SIZE} pixels a side"
        raise InputError(picture.file, f"tile at {picture.left},{picture.top}", cause)
    pixels = np.asarray(render(picture))
    alpha = pixels[..., 3:]
    kept = {"whole": alpha > 0, "body": alpha == 255, "shadow": (alpha > 0) & (alpha < 255)}[part]
    return Sprite(pixels * kept).trimmed()
