"""A palette holds the terrain brushes and props of some tilesets, numbered as in one map."""

from collections import defaultdict
from dataclasses import dataclass
from fnmatch import filter as matching
from pathlib import Path
from random import Random

import numpy as np
from numpy.typing import NDArray

from doppleganger.core.folders import ISLANDS
from doppleganger.islets.landscape import Mask, shrunk
from doppleganger.maps.tiled.documents import read_tileset
from doppleganger.maps.tiled.schema import TilesetNode

Gids = NDArray[np.uint32]
_MARKERS = ("markers", "curios")
_MOST_TERRAINS = 8
_CORNER_WEIGHTS = tuple(_MOST_TERRAINS**place for place in range(4))
"""These make one number of the terrains at a tile's right, bottom, left and top corners."""


@dataclass(frozen=True, slots=True)
class Stamp:
    """A stamp is a prop's tile."""

    name: str
    gid: int
    width: int
    height: int
    foot: int
    flat: bool
    solid: bool


class Palette:
    """Where tilesets give one name to two things, the first has it."""

    def __init__(self, tilesets: tuple[str, ...]) -> None:
        self._first_gids: dict[Path, int] = {}
        self._next_gid = 1
        self._brushes: dict[str, dict[int, list[int]]] = {}
        self._stamps: dict[str, Stamp] = {}
        self._markers: dict[str, Stamp] = {}
        for name in (*tilesets, *_MARKERS):
            tileset = read_tileset(file := (ISLANDS / "tilesets" / f"{name}.tsx").resolve())
            first_gid = self._number(file, tileset)
            self._add_brushes(tileset, first_gid)
            _add_stamps(self._markers if name in _MARKERS else self._stamps, tileset, first_gid)

    def first_gid(self, file: Path) -> int:
        """Return where a tileset's numbers begin. One that is new to the palette is added to the map."""
        return self._first_gids.get(file) or self._number(file, read_tileset(file))

    def references(self) -> list[TilesetNode]:
        return [
            TilesetNode(firstgid=first_gid).model_copy(update={"source": source_of(file)})
            for file, first_gid in self._first_gids.items()
        ]

    def marker(self, what: str) -> Stamp:
        return self._markers[what]

    def stamp(self, name: str) -> Stamp:
        return self._stamps[name]

    def stamps(self, patterns: str) -> list[Stamp]:
        """Return the stamps whose pictures match patterns like `palm_* tree_0`.

        A repeated pattern counts twice.
        """
        return [self._stamps[name] for each in patterns.split() for name in matching(self._stamps, each)]

    def paint(self, terrain_set: str, ladder: list[Mask], dice: Random) -> Gids:
        """Return the gids that lay the set's terrains in order over the masks.

        A terrain has tiles only against its neighbours in the set, so each is kept inside the one before.
        """
        levels, room = np.zeros(ladder[0].shape, dtype=int), np.ones_like(ladder[0])
        for mask in ladder:
            levels += mask & room
            room = shrunk(mask & room)
        corners = (levels[:-1, 1:], levels[1:, 1:], levels[1:, :-1], levels[:-1, :-1])
        kinds = sum(corner * weight for corner, weight in zip(corners, _CORNER_WEIGHTS, strict=True))
        gids = np.zeros(np.shape(kinds), np.uint32)
        rolls = np.frombuffer(dice.randbytes(gids.size), np.uint8).reshape(gids.shape)
        for kind in filter(None, np.unique(kinds).tolist()):
            choices, cells = np.array(self._brushes[terrain_set][kind]), kinds == kind
            gids[cells] = choices[rolls[cells] % len(choices)]
        return gids

    def _number(self, file: Path, tileset: TilesetNode) -> int:
        self._first_gids[file] = self._next_gid
        self._next_gid += max([tileset.tilecount, *(tile.id + 1 for tile in tileset.tiles)])
        return self._first_gids[file]

    def _add_brushes(self, tileset: TilesetNode, first_gid: int) -> None:
        for terrain_set in (each for each in tileset.wangsets if each.name not in self._brushes):
            brush = self._brushes[terrain_set.name] = defaultdict(list)
            for tile in terrain_set.wangtiles:
                kind = sum(map(int.__mul__, tile.wangid[1::2], _CORNER_WEIGHTS))
                brush[kind].append(first_gid + tile.tileid)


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
                gid=first_gid + tile.id,
                width=tile.imagewidth,
                height=tile.imageheight,
                foot=int(tile.properties.get("foot", 0)),
                flat=tile.properties.get("flat") is True,
                solid=tile.objectgroup is not None,
            )
