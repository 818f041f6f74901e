"""Where a tile layer's pictures go, in pixels."""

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
    """A row to each filled cell: its gid, and its picture's left and top on a screen scaled by `view`.

    They come row by row of the screen, which is the order in which tall tiles overlap.
    """
    rows, columns = np.nonzero(layer.gids)
    order = np.lexsort((columns, rows + columns))
    rows, columns = rows[order], columns[order]
    gids = layer.gids[rows, columns]
    distinct, which = np.unique(gids, return_inverse=True)
    bottom_left = Vec2d(layer.node.offsetx - TILE_WIDTH / 2, layer.node.offsety + TILE_HEIGHT)
    corners = np.zeros((len(distinct), 2))
    for index, gid in enumerate(distinct.tolist()):
        tile = tiled.tiles[gid & GID_MASK]
        height = tile.picture.flipped(gid).warped(view).height
        corners[index] = view(*(bottom_left + tile.offset)) - (0, height)
    lefts = (columns - rows) * (view.xx * TILE_WIDTH / 2) + corners[which, 0]
    tops = (columns + rows) * (view.yy * TILE_HEIGHT / 2) + corners[which, 1]
    return np.column_stack((gids, np.floor(lefts + 0.5), np.floor(tops + 0.5))).astype(np.int64)
