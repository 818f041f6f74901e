"""The map's tile layers and image layers, drawn as Tiled draws them."""

import math
from collections.abc import Iterable

import numpy as np

from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.canvas import Canvas
from doppleganger.client.drawing.palette import Colour
from doppleganger.client.drawing.sprites import Sprite
from doppleganger.client.scene.camera import whole
from doppleganger.client.scene.tile_art import Scattered, flipbook
from doppleganger.maps.tiled.layout import cells_of
from doppleganger.maps.tiled.model import ImageLayer, TiledMap, TileLayer
from doppleganger.maps.tiled.pixels import render
from doppleganger.maps.tiled.tiles import GID_MASK

_PIECE = 256
"""An image is cut into squares of this side, so that only those in view need room in the atlas."""


class Ground:
    def __init__(self, tiled: TiledMap) -> None:
        self._parts: list[_Cells | _Image] = [
            _Cells(tiled, layer) if isinstance(layer, TileLayer) else _Image(layer)
            for layer in tiled.stack
            if layer.node.visible and isinstance(layer, TileLayer | ImageLayer)
        ]

    def draw(self, canvas: Canvas, view: Box, seconds: float) -> None:
        for part in self._parts:
            part.draw(canvas, view, seconds)


class _Cells:
    def __init__(self, tiled: TiledMap, layer: TileLayer) -> None:
        self._tint = Colour(*layer.node.tint)
        self._cells = cells_of(tiled, layer)
        tiles = {gid: tiled.tiles[gid & GID_MASK] for gid in np.unique(self._cells[:, 0]).tolist()}
        self._books = {gid: flipbook(tile, gid, "whole") for gid, tile in tiles.items()}
        pictures = [tile.picture.flipped(gid) for gid, tile in tiles.items()]
        self._widest = max((picture.width for picture in pictures), default=0)
        self._tallest = max((picture.height for picture in pictures), default=0)
        self._by_top = np.argsort(self._cells[:, 2])
        self._tops = self._cells[self._by_top, 2]

    def draw(self, canvas: Canvas, view: Box, seconds: float) -> None:
        """Looks only at the band of cells level with the view, so a large map costs a frame little more."""
        first, last = self._tops.searchsorted((view.y - self._tallest + 1, view.bottom))
        band = self._by_top[first:last]
        lefts = self._cells[band, 1]
        in_view = band[(lefts > view.x - self._widest) & (lefts < view.right)]
        for gid, x, y in self._cells[np.sort(in_view)].tolist():
            canvas.draw(self._books[gid].at(seconds), x - view.x, y - view.y, self._tint)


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

    def draw(self, canvas: Canvas, view: Box, _seconds: float) -> None:
        (left, top), tint = self._corner, Colour(*self._node.tint)
        for y in _copies(top - view.y, self._height, view.height, repeated=self._node.repeaty):
            for x in _copies(left - view.x, self._width, view.width, repeated=self._node.repeatx):
                for piece in self._pieces.within(Box(-x, -y, view.width, view.height)):
                    canvas.draw(piece, x, y, tint)


def _copies(start: int, length: int, span: int, *, repeated: bool) -> Iterable[int]:
    return range(start % length - length, span, length) if repeated else [start]
