"""The map's tile layers, drawn as Tiled draws them."""

from collections.abc import Iterator

import numpy as np
from pymunk import Vec2d

from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.canvas import Canvas
from doppleganger.client.drawing.palette import WHITE, Colour
from doppleganger.client.scene.camera import whole
from doppleganger.client.scene.tile_art import Flipbook, Scattered, flipbook
from doppleganger.core.isometric import TILE_HEIGHT, TILE_WIDTH, to_pixels
from doppleganger.maps.tiled.reader import TiledMap, TileLayer
from doppleganger.maps.tiled.tiles import GID_MASK

_Cell = tuple[Flipbook, int, int, Colour]


class Ground:
    def __init__(self, tiled: TiledMap) -> None:
        layers = [layer for layer in tiled.layers if layer.node.visible]
        self._cells = Scattered([cell for layer in layers for cell in _cells(tiled, layer)])

    def draw(self, canvas: Canvas, view: Box, seconds: float) -> None:
        for book, x, y, tint in self._cells.within(view):
            canvas.draw(book.at(seconds), x - view.x, y - view.y, tint)


def _cells(tiled: TiledMap, layer: TileLayer) -> Iterator[tuple[Box, _Cell]]:
    """Row by row of the screen, which is the order in which tall tiles overlap."""
    tint = WHITE.faded(layer.node.opacity)
    for row, column in sorted(np.argwhere(layer.gids).tolist(), key=lambda cell: (sum(cell), cell[1])):
        gid = layer.gids.item(row, column)
        tile = tiled.tiles[gid & GID_MASK]
        picture, nudge = tile.picture, tile.tileset.tileoffset
        offset = (nudge.x + layer.node.offsetx, nudge.y + layer.node.offsety)
        x, y = whole(
            to_pixels(Vec2d(column, row)) + Vec2d(-TILE_WIDTH / 2, TILE_HEIGHT - picture.height) + offset
        )
        yield Box(x, y, picture.width, picture.height), (flipbook(tile, gid, "whole"), x, y, tint)
