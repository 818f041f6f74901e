"""A palette holds the terrain brushes and props of some tilesets, numbered as in one map."""

import math
import re
from collections import defaultdict
from copy import copy
from dataclasses import dataclass
from fnmatch import translate
from functools import lru_cache
from pathlib import Path
from random import Random

import numpy as np
from numpy.typing import NDArray

from doppleganger.core.errors import unknown
from doppleganger.core.folders import ISLANDS
from doppleganger.core.isometric import TILE_WIDTH
from doppleganger.maps.tiled.documents import read_tileset
from doppleganger.maps.tiled.schema import TileNode, TilesetNode

Gids = NDArray[np.uint32]
Levels = NDArray[np.int64]
_MARKERS = ("markers", "curios")
_MOST_TERRAINS = 8
_WEIGHTS = tuple(_MOST_TERRAINS**place for place in range(4))
"""These make one number of the terrains at a tile's right, bottom, left and top corners."""
_CORNERS = (np.s_[:-1, 1:], np.s_[1:, 1:], np.s_[1:, :-1], np.s_[:-1, :-1])
_PIXELS_ACROSS_A_TILE = TILE_WIDTH / math.sqrt(2)


@dataclass(frozen=True, slots=True)
class Stamp:
    """A stamp is a prop's tile."""

    name: str
    class_name: str
    gid: int
    width: int
    height: int
    foot: int
    flat: bool
    radius: float
    """It blocks about this many tiles round its foot, or none."""
    footprint: tuple[object, ...]
    """Two stamps with equal footprints block the same ground in the same way."""

    @property
    def rise(self) -> int:
        """Return how many pixels it stands above the ground."""
        return 0 if self.flat else self.height - self.foot


class Palette:
    """Where tilesets give one name to two things, the first has it."""

    def __init__(self, tilesets: tuple[str, ...]) -> None:
        self._first_gids: dict[Path, int] = {}
        self._next_gid = 1
        self._brushes: dict[str, dict[int, list[int]]] = {}
        self.terrain_counts: dict[str, int] = {}
        self._terrains: dict[int, tuple[str, int]] = {}
        self._matches: dict[str, list[Stamp]] = {}
        self._stamps: dict[str, Stamp] = {}
        self._markers: dict[str, Stamp] = {}
        for name in (*tilesets, *_MARKERS):
            tileset = read_tileset(file := (ISLANDS / "tilesets" / f"{name}.tsx").resolve())
            first_gid = self._number(file, _count_of(tileset))
            self._add_brushes(tileset, first_gid)
            _add_stamps(self._markers if name in _MARKERS else self._stamps, tileset, first_gid)

    @staticmethod
    def of(tilesets: tuple[str, ...]) -> "Palette":
        """Return a palette for a new map, without reading the game's tilesets again."""
        palette = copy(_read(tilesets))
        palette._first_gids = dict(palette._first_gids)
        return palette

    def first_gid(self, file: Path) -> int:
        """Return where a tileset's numbers begin. One that is new to the palette is added to the map."""
        return self._first_gids.get(file) or self._number(file, _count_in(file, file.stat().st_mtime_ns))

    def references(self) -> list[TilesetNode]:
        return [
            TilesetNode(firstgid=first_gid).model_copy(update={"source": source_of(file)})
            for file, first_gid in self._first_gids.items()
        ]

    def marker(self, what: str) -> Stamp:
        return self._markers[what]

    def stamp(self, name: str) -> Stamp:
        return self.stamps(name)[0]

    def named(self) -> dict[str, Stamp]:
        return self._stamps

    def stamps(self, patterns: str) -> list[Stamp]:
        """Return the stamps whose pictures match patterns like `palm_* tree_0`.

        A repeated pattern counts twice, and one that matches nothing raises ValueError.
        """
        return [stamp for pattern in patterns.split() or [""] for stamp in self._matching(pattern)]

    def paint(self, terrain_set: str, levels: Levels, dice: Random) -> Gids:
        """Return the gids that give each corner the terrain of that number in the set."""
        corners = (levels[rows, columns] for rows, columns in _CORNERS)
        kinds = np.sum([corner * weight for corner, weight in zip(corners, _WEIGHTS, strict=True)], axis=0)
        gids = np.zeros(kinds.shape, np.uint32)
        rolls = np.frombuffer(dice.randbytes(gids.size), np.uint8).reshape(gids.shape)
        for kind in filter(None, np.unique(kinds).tolist()):
            choices, cells = self._brushes[terrain_set][kind], kinds == kind
            gids[cells] = np.array(choices)[rolls[cells] % np.int64(len(choices))]
        return gids

    def terrain_of(self, gids: Gids) -> tuple[str, Levels] | None:
        """Undo `paint`. Return None unless all the tiles are of one terrain set."""
        used = np.unique(gids[gids > 0]).tolist()
        names = {self._terrains[gid][0] if gid in self._terrains else None for gid in used}
        if len(names) != 1 or (name := names.pop()) is None:
            return None
        kinds = np.array([0, *(self._terrains[gid][1] for gid in used)])[np.searchsorted([0, *used], gids)]
        levels = np.zeros((gids.shape[0] + 1, gids.shape[1] + 1), np.int64)
        for corner, weight in zip(_CORNERS, _WEIGHTS, strict=True):
            levels[corner] = np.maximum(levels[corner], kinds // weight % _MOST_TERRAINS)
        return name, levels

    def _matching(self, pattern: str) -> list[Stamp]:
        if pattern not in self._matches:
            if not (names := list(filter(re.compile(translate(pattern)).match, self._stamps))):
                raise ValueError(unknown("prop", pattern, self._stamps))
            self._matches[pattern] = [self._stamps[name] for name in names]
        return self._matches[pattern]

    def _number(self, file: Path, count: int) -> int:
        self._first_gids[file] = self._next_gid
        self._next_gid += count
        return self._first_gids[file]

    def _add_brushes(self, tileset: TilesetNode, first_gid: int) -> None:
        for terrain_set in (each for each in tileset.wangsets if each.name not in self._brushes):
            brush = self._brushes[terrain_set.name] = defaultdict(list)
            self.terrain_counts[terrain_set.name] = len(terrain_set.colors)
            for tile in terrain_set.wangtiles:
                kind = sum(map(int.__mul__, tile.wangid[1::2], _WEIGHTS))
                brush[kind].append(first_gid + tile.tileid)
                self._terrains[first_gid + tile.tileid] = terrain_set.name, kind


_read = lru_cache(8)(Palette)


@lru_cache(64)
def _count_in(file: Path, _saved_at: int) -> int:
    return _count_of(read_tileset(file))


def _count_of(tileset: TilesetNode) -> int:
    return max([tileset.tilecount, *(tile.id + 1 for tile in tileset.tiles)])


def source_of(file: Path) -> str:
    """Return the name by which a new map knows a file. The game's own are named as from its `islands`."""
    islands = ISLANDS.resolve()
    return (file.relative_to(islands) if file.is_relative_to(islands) else file).as_posix()


def _add_stamps(stamps: dict[str, Stamp], tileset: TilesetNode, first_gid: int) -> None:
    for tile in tileset.tiles:
        name = tile.image.rpartition("/")[2].removesuffix(".png")
        # The later frames of an animation are named as in `palm_0.1.png`.
        if name and "." not in name and name not in stamps:
            stamps[name] = Stamp(
                name=name,
                class_name=tile.type,
                gid=first_gid + tile.id,
                width=tile.imagewidth,
                height=tile.imageheight,
                foot=int(tile.properties.get("foot", 0)),
                flat=tile.properties.get("flat") is True,
                radius=_radius_of(tile),
                footprint=_footprint_of(tile),
            )


def _radius_of(tile: TileNode) -> float:
    shapes = tile.objectgroup.objects if tile.objectgroup else ()
    edges = (
        shape.x + across
        for shape in shapes
        for across in [point.x for point in shape.polygon] or (0, shape.width)
    )
    return max((abs(edge - tile.imagewidth / 2) for edge in edges), default=0) / _PIXELS_ACROSS_A_TILE


def _footprint_of(tile: TileNode) -> tuple[object, ...]:
    x, y = tile.imagewidth / 2, tile.imageheight - int(tile.properties.get("foot", 0))
    return tuple(
        (
            (round(shape.x - x, 2), round(shape.y - y, 2), shape.width, shape.height, shape.polygon),
            (shape.ellipse, shape.properties.get("blocks"), tile.properties.get("blocks")),
        )
        for shape in (tile.objectgroup.objects if tile.objectgroup else ())
    )
