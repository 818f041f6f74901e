"""The map's tile layers and image layers are drawn as Tiled draws them."""

import math
from collections.abc import Iterable, Iterator, Sequence
from functools import partial

import numpy as np
from numpy.typing import NDArray

from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.canvas import Canvas
from doppleganger.client.drawing.painter import Piece
from doppleganger.client.drawing.palette import Colour
from doppleganger.client.drawing.sprites import Sprite
from doppleganger.client.scene.camera import whole
from doppleganger.client.scene.patches import Patches
from doppleganger.client.scene.tile_art import Flipbook, Scattered, flipbook
from doppleganger.maps.tiled.layout import cells_of
from doppleganger.maps.tiled.model import ImageLayer, TiledMap, TileLayer
from doppleganger.maps.tiled.pixels import render
from doppleganger.maps.tiled.tiles import GID_MASK

_Cell = tuple[Flipbook, int, int]
_PIECE = 256
"""An image is cut into squares of this side, so that only those in view need room in the atlas."""


class Ground:
    """Ground that is still and opaque is baked into patches. The rest is drawn a cell at a time."""

    def __init__(self, tiled: TiledMap) -> None:
        self._parts: list[_Cells | _Image] = [
            _Cells(tiled, layer) if isinstance(layer, TileLayer) else _Image(layer)
            for layer in tiled.stack
            if layer.node.visible and isinstance(layer, TileLayer | ImageLayer)
        ]
        self._layers = [part for part in self._parts if isinstance(part, _Cells)]
        self._patches = Patches(partial(_pieces_in, self._layers))
        self._loose: tuple[list[Box], list[list[_Cell]]] = [], [[] for _ in self._layers]

    def draw(self, canvas: Canvas, view: Box, seconds: float) -> None:
        """The patches go last, over the edges of the loose cells."""
        has_images = len(self._layers) < len(self._parts)
        gaps = [view] if has_images else self._patches.cover(canvas, view)
        if gaps != self._loose[0]:
            self._loose = gaps, [layer.cells_in(gaps) for layer in self._layers]
        loose = iter(self._loose[1])
        for part in self._parts:
            if isinstance(part, _Image):
                canvas.draw_each(
                    (piece, x - view.x, y - view.y, tint) for piece, x, y, tint in part.pieces_under(view)
                )
                continue
            canvas.draw_each(
                [(book.at(seconds), x - view.x, y - view.y, part.tint) for book, x, y in next(loose)]
            )
        self._patches.draw(canvas, view)

    def pieces_under(self, box: Box) -> Iterator[Piece]:
        """Yield the art that touches a box, from the lowest layer up, placed in the zone's pixels."""
        for part in self._parts:
            if isinstance(part, _Image):
                yield from part.pieces_under(box)
            else:
                yield from ((book.at(0), x, y, part.tint) for book, x, y in part.cells_under(box))


class _Cells:
    def __init__(self, tiled: TiledMap, layer: TileLayer) -> None:
        self.tint = Colour(*layer.node.tint)
        self._cells = cells_of(tiled, layer)
        gids = np.unique(self._cells[:, 0]).tolist()
        pictures = [tiled.tiles[gid & GID_MASK].picture.flipped(gid) for gid in gids]
        self._books = {gid: flipbook(tiled.tiles[gid & GID_MASK], gid, "whole") for gid in gids}
        self._widest = max((picture.width for picture in pictures), default=0)
        self._tallest = max((picture.height for picture in pictures), default=0)
        self._by_top = np.argsort(self._cells[:, 2])
        self._lefts, self._tops = self._cells[self._by_top, 1], self._cells[self._by_top, 2]

    def cells_in(self, boxes: Sequence[Box]) -> list[_Cell]:
        """Return the cells in drawing order. Only the band level with the boxes is searched."""
        if not boxes:
            return []
        left, top, width, height = np.array(boxes).T
        first, last = self._tops.searchsorted((top.min() - self._tallest + 1, (top + height).max()))
        band = self._by_top[first:last]
        x, y = self._cells[band, 1:2], self._cells[band, 2:3]
        touching = (
            (x > left - self._widest) & (x < left + width) & (y > top - self._tallest) & (y < top + height)
        )
        return self._in_order(band[touching.any(axis=1)])

    def cells_under(self, box: Box) -> list[_Cell]:
        """Return what `cells_in` would for one box, in a third of the time."""
        first, last = self._tops.searchsorted((box.y - self._tallest + 1, box.bottom)).tolist()
        x = self._lefts[first:last]
        return self._in_order(self._by_top[first:last][(x > box.x - self._widest) & (x < box.right)])

    def _in_order(self, numbers: NDArray[np.intp]) -> list[_Cell]:
        numbers.sort()
        return [(self._books[gid], x, y) for gid, x, y in self._cells.take(numbers, axis=0).tolist()]


class _Image:
    def __init__(self, layer: ImageLayer) -> None:
        self._node, self._corner, picture = layer.node, whole(layer.corner), layer.picture
        # A small image is repeated beforehand, or it would take thousands of quads to fill the view.
        across = math.ceil(_PIECE / picture.width) if layer.node.repeatx else 1
        down = math.ceil(_PIECE / picture.height) if layer.node.repeaty else 1
        pixels = np.tile(np.asarray(render(picture)), (down, across, 1))
        self._height, self._width, _ = pixels.shape
        pieces = (
            Sprite(pixels[top : top + _PIECE, left : left + _PIECE], -left, -top)
            for top in range(0, self._height, _PIECE)
            for left in range(0, self._width, _PIECE)
        )
        self._pieces = Scattered([(piece.box_at(0, 0), piece) for piece in pieces])

    def pieces_under(self, view: Box) -> Iterator[Piece]:
        (left, top), tint = self._corner, Colour(*self._node.tint)
        for y in _copies(top - view.y, self._height, view.height, repeated=self._node.repeaty):
            for x in _copies(left - view.x, self._width, view.width, repeated=self._node.repeatx):
                for piece in self._pieces.within(Box(-x, -y, view.width, view.height)):
                    yield piece, x + view.x, y + view.y, tint


def _pieces_in(layers: Sequence[_Cells], box: Box) -> list[Piece] | None:
    cells: list[tuple[Colour, Flipbook, int, int]] = []
    for layer in layers:
        for book, x, y in layer.cells_under(box):
            if not book.is_still:
                return None
            cells.append((layer.tint, book, x, y))
    return [(book.only_frame or book.at(0), x, y, tint) for tint, book, x, y in cells]


def _copies(start: int, length: int, span: int, *, repeated: bool) -> Iterable[int]:
    return range(start % length - length, span, length) if repeated else [start]
