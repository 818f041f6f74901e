"""This module turns Tiled's tiles into sprites, and finds those in view."""

import logging
from bisect import bisect_right
from collections.abc import Sequence
from functools import lru_cache, partial
from itertools import accumulate, chain
from typing import Generic, Literal, TypeVar

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from doppleganger.client.drawing import atlas
from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.sprites import Sprite
from doppleganger.core.errors import InputError
from doppleganger.maps.tiled.pixels import render
from doppleganger.maps.tiled.tiles import Picture, Tile

Part = Literal["whole", "body", "shadow"]
"""A standing prop's opaque pixels are its body, and its translucent ones the shadow on the ground."""

NOTHING = Sprite(np.zeros((1, 1, 4), np.uint8))
_MOST_KEPT, _STEP = 16_384, 64
_OPACITY_KEPT = {"body": bytes([*[0] * 255, 255]), "shadow": bytes([*range(255), 0])}
_T = TypeVar("_T")


class Flipbook:
    """A flipbook holds a tile's frames, anchored at the top left. Each is cut out when first shown."""

    def __init__(self, tile: Tile, gid: int, part: Part) -> None:
        if max((picture := tile.picture).width, picture.height) > atlas.SIZE:
            cause = f"a tile may be drawn at most {atlas.SIZE} pixels a side"
            raise InputError(picture.file, f"tile at {picture.left},{picture.top}", cause)
        self._tile, self._gid, self._part = tile, gid, part
        self._ends = list(accumulate(duration for _, duration in tile.frames))
        self._frames: list[Sprite | None] = [None] * len(self._ends)
        self.is_still = len(self._ends) == 1
        self.only_frame: Sprite | None = None
        """A still tile keeps its one frame here once it has been shown."""

    def at(self, seconds: float) -> Sprite:
        number = 0 if self.is_still else bisect_right(self._ends, int(seconds * 1000) % self._ends[-1])
        if (frame := self._frames[number]) is None:
            frame = self._frames[number] = _kept_cut_out(
                self._tile.frames[number][0].flipped(self._gid), self._part
            )
            self.only_frame = frame if self.is_still else None
        return frame


flipbook = lru_cache(maxsize=_MOST_KEPT)(Flipbook)


def forget_tiles(*, cut_outs_too: bool) -> None:
    flipbook.cache_clear()
    if cut_outs_too:
        _kept_cut_out.cache_clear()


class Scattered(Generic[_T]):
    """This index holds things that are spread over the zone, each with its box in pixels."""

    def __init__(self, entries: Sequence[tuple[Box, _T]]) -> None:
        things = [thing for _, thing in entries]
        boxes = chain.from_iterable(box for box, _ in entries)
        left, top, width, height = np.fromiter(boxes, np.int64).reshape(-1, 4).T
        # The cache is not on a method, where it would keep a zone's scenery alive until the next full
        # collection.
        self._near = lru_cache(maxsize=64)(
            partial(_look_up, things, np.stack([left, top, left + width, top + height]))
        )

    def within(self, view: Box) -> list[_T]:
        """The zone is searched only when the view has moved on by a step."""
        left, top, right, bottom = view.x, view.y, view.right, view.bottom
        near = self._near(left // _STEP, top // _STEP, right // _STEP + 1, bottom // _STEP + 1)
        return [
            thing
            for x, y, end_x, end_y, thing in near
            if x < right and end_x > left and y < bottom and end_y > top
        ]


def _look_up(things: list[_T], edges: NDArray[np.int64], *steps: int) -> list[tuple[int, int, int, int, _T]]:
    """Return the things that touch a box measured in steps, each with its left, top, right and bottom."""
    (left, top, right, bottom), (x, y, end_x, end_y) = (step * _STEP for step in steps), edges
    found = np.flatnonzero((x < right) & (end_x > left) & (y < bottom) & (end_y > top))
    return list(zip(*edges[:, found].tolist(), [things[index] for index in found.tolist()], strict=True))


def cut_out(picture: Picture, part: Part) -> Sprite:
    """An image that turns out damaged is left blank."""
    try:
        image = render(picture)
    except InputError as error:
        _warn_of(str(error))
        return NOTHING
    if part != "whole":
        kept = image.tobytes("raw", "A").translate(_OPACITY_KEPT[part])
        image.putalpha(Image.frombytes("L", image.size, kept))
    if (box := image.getbbox()) is None:
        return NOTHING
    left, top, right, bottom = box
    pixels = np.frombuffer(image.crop(box).tobytes(), np.uint8).reshape(bottom - top, right - left, 4)
    return Sprite(pixels, -left, -top)


_kept_cut_out = lru_cache(maxsize=_MOST_KEPT)(cut_out)
"""Cut-outs are cached by value, since many tiles share a frame."""


@lru_cache(maxsize=64)
def _warn_of(fault: str) -> None:
    """Log a fault once, however many tiles it spoils."""
    logging.getLogger(__name__).warning("%s", fault)
