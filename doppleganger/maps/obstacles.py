"""Obstacles stop feet or shots. Terrain, floors, props and walls are painted on one fine grid."""

from collections.abc import Iterable, Mapping
from enum import IntEnum
from functools import cache, cached_property, lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw
from pymunk.autogeometry import simplify_curves

from doppleganger.core.errors import InputError, unknown
from doppleganger.maps.clearance import FURTHEST, squared_distances
from doppleganger.maps.outlines import traced
from doppleganger.maps.shapes import Area
from doppleganger.maps.tiled.reader import TiledMap
from doppleganger.maps.tiled.tiles import FLIPPED_ACROSS, FLIPPED_DOWN, GID_MASK, Tile

SAMPLES_PER_TILE = 8
_OUTLINE_TOLERANCE = 0.04
_TILES_BY_SQUARE = (np.sqrt(np.arange(FURTHEST**2 + 1)) - 0.5) / SAMPLES_PER_TILE
# A cell's top, right, bottom and left corners stand at these rows and columns in the grid of corners.
_CORNER_OFFSETS = ((0, 0), (0, 1), (1, 1), (1, 0))
Line = tuple[tuple[float, float], ...]
"""A line is made of plain tuples, which Python's collector need not visit."""


class Blocks(IntEnum):
    """These are the values of the `blocks` property. What stops shots stops feet too."""

    NOTHING = 0
    FEET = 1
    SHOTS = 2

    @classmethod
    def named(cls, properties: Mapping[str, Any]) -> "Blocks | None":
        if "blocks" not in properties:
            return None
        return cls._spelt(str(properties["blocks"]).strip())

    @classmethod
    @lru_cache(maxsize=16)
    def _spelt(cls, name: str) -> "Blocks":
        if name.upper() not in cls.__members__:
            raise ValueError(unknown("'blocks' value", name, [each.name.lower() for each in cls]))
        return cls[name.upper()]


class Obstacles:
    def __init__(self, ground: NDArray[np.uint8], areas: Iterable[tuple[Area, Blocks]]) -> None:
        """The areas are painted over the ground, in order."""
        picture = Image.fromarray(ground.copy())
        brush = ImageDraw.Draw(picture)
        for area, blocks in areas:
            if len(area.points) > 1:
                # Pillow truncates to the pixel that holds each point, and fills the edge too.
                corners = [(x * SAMPLES_PER_TILE, y * SAMPLES_PER_TILE) for x, y in area.points]
                brush.polygon(corners, fill=int(blocks))
        brush.rectangle((0, 0, picture.width - 1, picture.height - 1), outline=int(Blocks.FEET))
        self.grid: NDArray[np.uint8] = np.asarray(picture)
        self._samples = self.grid.data
        self._height, self._width = (side / SAMPLES_PER_TILE for side in self.grid.shape)
        self._outlines: dict[Blocks, list[Line]] = {}

    @classmethod
    def of(cls, tiled: TiledMap, areas: Iterable[tuple[Area, Blocks]]) -> "Obstacles":
        return cls(_terrain(tiled), areas)

    def plus(self, areas: Iterable[tuple[Area, Blocks]]) -> "Obstacles":
        return Obstacles(self.grid, areas)

    @cached_property
    def clearance(self) -> NDArray[np.float64]:
        """Return each sample's distance in tiles to the nearest thing that stops feet, up to about 16."""
        return _TILES_BY_SQUARE[squared_distances(self.grid != Blocks.NOTHING.value)]

    def clearance_at(self, x: float, y: float) -> float:
        row, column = int(y * SAMPLES_PER_TILE), int(x * SAMPLES_PER_TILE)
        rows, columns = self.grid.shape
        return self.clearance.item(row, column) if 0 <= row < rows and 0 <= column < columns else 0.0

    def is_solid_at(self, at: tuple[float, float]) -> bool:
        """Tell whether feet are stopped there. A crowd asks often, so this does without numpy."""
        x, y = at
        if not (0 <= x < self._width and 0 <= y < self._height):
            return True
        return self._samples[int(y * SAMPLES_PER_TILE), int(x * SAMPLES_PER_TILE)] != 0

    def outlines(self, blocks: Blocks) -> list[Line]:
        """Return smooth lines round all that blocks at least this much, for bodies to slide along."""
        if blocks not in self._outlines:
            lines = traced(self.grid >= blocks.value)
            in_tiles = (((line + 0.5) / SAMPLES_PER_TILE).tolist() for line in lines)
            self._outlines[blocks] = [
                tuple((x, y) for x, y in simplify_curves(line, _OUTLINE_TOLERANCE)) for line in in_tiles
            ]
        return self._outlines[blocks]


def _terrain(tiled: TiledMap) -> NDArray[np.uint8]:
    """The topmost terrain at each corner decides, and the edge runs midway between corners."""
    undecided = len(Blocks)
    corners = np.full((tiled.height + 1, tiled.width + 1), undecided, np.uint8)
    painted = np.zeros((tiled.height, tiled.width), bool)
    blocking_of = cache(lambda gid: _corner_blocking(tiled.tiles[gid & GID_MASK], gid))
    for layer in tiled.layers:
        painted |= layer.gids != 0
        rows, columns = layer.gids.nonzero()
        gids, which = np.unique(layer.gids[rows, columns], return_inverse=True)
        blocking = []
        for gid in gids.tolist():
            try:
                blocking.append([undecided if blocks is None else blocks for blocks in blocking_of(gid)])
            except ValueError as error:
                row, column = np.argwhere(layer.gids == gid)[0]
                where = f"layer {layer.node.name!r}, cell {column},{row}"
                raise InputError(tiled.file, where, str(error)) from None
        says = np.array(blocking, np.uint8).reshape(-1, 4)[which]
        down, across = np.transpose(_CORNER_OFFSETS)
        places = (rows[:, None] + down) * corners.shape[1] + columns[:, None] + across
        # Where cells of one layer disagree, the highest gid has its way, and then the last of its corners.
        decided = says != undecided
        order = np.argsort((which[:, None] * 4 + np.arange(4))[decided], kind="stable")
        corners.put(places[decided][order], says[decided][order])
    corners[corners == undecided] = Blocks.NOTHING

    grid = (~painted).astype(np.uint8).repeat(SAMPLES_PER_TILE, 0).repeat(SAMPLES_PER_TILE, 1)
    for blocks in (Blocks.FEET, Blocks.SHOTS):
        across_rows = np.ascontiguousarray(_between_rows((corners >= blocks).astype(np.float32).T).T)
        np.putmask(grid, _between_rows(across_rows) > 0.5, blocks.value)
    return grid


def _between_rows(rows: NDArray[np.float32]) -> NDArray[np.float32]:
    """Return the samples from each row to the next, blended from the two."""
    shares = (np.arange(SAMPLES_PER_TILE, dtype=np.float32)[:, None] + 0.5) / SAMPLES_PER_TILE
    blended: NDArray[np.float32] = rows[:-1, None] + np.diff(rows, axis=0)[:, None] * shares
    return blended.reshape(-1, rows.shape[1])


def _corner_blocking(tile: Tile, gid: int) -> list[Blocks | None]:
    whole = Blocks.named(tile.properties)
    if whole is not None or not tile.corners:
        return [whole] * 4
    top, right, bottom, left = (Blocks.named(terrain.properties) for terrain in tile.corners)
    if gid & FLIPPED_ACROSS:
        left, right = right, left
    if gid & FLIPPED_DOWN:
        top, bottom = bottom, top
    return [top, right, bottom, left]
