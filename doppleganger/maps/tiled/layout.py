"""This module works out where a tile layer's pictures go, in pixels."""

import math

import numpy as np
from numpy.typing import NDArray
from pymunk import Vec2d

from doppleganger.core.isometric import TILE_HEIGHT, TILE_WIDTH
from doppleganger.maps.tiled.model import TiledMap, TileLayer
from doppleganger.maps.tiled.tiles import GID_MASK
from doppleganger.maps.tiled.warp import UNCHANGED, Warp


def nearest_pixel(at: Vec2d) -> tuple[int, int]:
    return math.floor(at.x + 0.5), math.floor(at.y + 0.5)


def cells_of(tiled: TiledMap, layer: TileLayer, view: Warp = UNCHANGED) -> NDArray[np.int64]:
    """Return a row for each filled cell: its gid, and its picture's left and top when scaled by `view`.

    They come row by row of the screen, which is the order in which tall tiles overlap.
    """
    rows, columns = np.nonzero(layer.gids)
    order = np.lexsort((columns, rows + columns))
    rows, columns = rows[order], columns[order]
    gids = layer.gids[rows, columns]
    distinct, which = np.unique(gids, return_inverse=True)
    left, bottom = layer.node.offsetx - TILE_WIDTH / 2, layer.node.offsety + TILE_HEIGHT

    def corner_of(gid: int) -> tuple[float, float]:
        tile = tiled.tiles[gid & GID_MASK]
        x, y = view(left + tile.offset.x, bottom + tile.offset.y)
        return x, y - tile.picture.flipped(gid).warped(view).height

    corners = np.array([corner_of(gid) for gid in distinct.tolist()]).reshape(-1, 2)
    lefts = (columns - rows) * (view.xx * TILE_WIDTH / 2) + corners[which, 0]
    tops = (columns + rows) * (view.yy * TILE_HEIGHT / 2) + corners[which, 1]
    return np.column_stack((gids, np.floor(lefts + 0.5), np.floor(tops + 0.5))).astype(np.int64)
