"""Patches are the ground's layers flattened into small opaque pictures, made as they come into view."""

from collections.abc import Callable
from functools import lru_cache

import numpy as np
from PIL import Image

from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.canvas import Canvas
from doppleganger.client.drawing.painter import Piece
from doppleganger.client.drawing.palette import WHITE, Colour
from doppleganger.client.drawing.sprites import Sprite

_ALREADY_SHADED = WHITE.faded(0)
_WIDTH, _HEIGHT = 128, 64
_MARGIN = 48
"""Patches this near the view are made ahead, one a frame, so that no frame has a whole row to make."""


class Patches:
    def __init__(self, pieces_in: Callable[[Box], list[Piece] | None]) -> None:
        """`pieces_in` gives None where something moves."""
        self._pieces_in = pieces_in
        self._made: dict[Box, Sprite | None] = {}
        self._spare: list[Sprite] = []
        """Spare patches are painted over and used again, since each holds a place in the atlas."""
        self._in_view: list[Box] = []

    def cover(self, canvas: Canvas, view: Box) -> list[Box]:
        """Draw the patches, and return the parts of the view that none can cover."""
        self._in_view, near = _boxes_over(view), _boxes_over(view.inset(-_MARGIN))
        due = [box for box in self._in_view if box not in self._made]
        due = due or [box for box in near if box not in self._made][:1]
        if due:
            kept = set(_boxes_over(view.inset(-2 * _MARGIN)))
            self._spare += filter(None, [self._made.pop(box) for box in list(self._made) if box not in kept])
        for box in due:
            self._made[box] = self._baked(canvas, box)
        return [box for box in self._in_view if self._made[box] is None]

    def draw(self, canvas: Canvas, view: Box) -> None:
        for box in self._in_view:
            if patch := self._made[box]:
                canvas.draw(patch, box.x - view.x, box.y - view.y, WHITE, _ALREADY_SHADED)

    def _baked(self, canvas: Canvas, box: Box) -> Sprite | None:
        if (pieces := self._pieces_in(box)) is None:
            return None
        picture = Image.new("RGB", (_WIDTH, _HEIGHT))
        bare = Image.new("L", picture.size, 255)
        for sprite, x, y, tint in pieces:
            image, corner = _tinted(sprite, tint), (x - sprite.anchor_x - box.x, y - sprite.anchor_y - box.y)
            picture.paste(image, corner, image)
            bare.paste(0, corner, image)
        if bare.getbbox():
            return None
        if canvas.shade.alpha:
            shade = Image.new("RGB", picture.size, tuple(round(255 * band) for band in canvas.shade[:3]))
            picture = Image.blend(picture, shade, canvas.shade.alpha)
        patch = self._spare.pop() if self._spare else Sprite(np.full((_HEIGHT, _WIDTH, 4), 255, np.uint8))
        patch.pixels[..., :3] = np.asarray(picture)
        canvas.refresh(patch)
        return patch


def _boxes_over(view: Box) -> list[Box]:
    return _grid(
        view.x // _WIDTH, view.y // _HEIGHT, (view.right - 1) // _WIDTH, (view.bottom - 1) // _HEIGHT
    )


@lru_cache(maxsize=16)
def _grid(left: int, top: int, right: int, bottom: int) -> list[Box]:
    columns, rows = range(left, right + 1), range(top, bottom + 1)
    return [Box(column * _WIDTH, row * _HEIGHT, _WIDTH, _HEIGHT) for row in rows for column in columns]


@lru_cache(maxsize=384)
def _tinted(sprite: Sprite, tint: Colour) -> Image.Image:
    return Image.fromarray(
        sprite.pixels if tint == WHITE else (sprite.pixels * np.array(tint)).round().astype(np.uint8)
    )
