"""A palette holds the terrain brushes and props of some shipped tilesets, numbered as in one map."""

from collections import defaultdict
from dataclasses import dataclass
from fnmatch import fnmatchcase
from pathlib import PurePosixPath
from random import Random
from xml.etree import ElementTree

import numpy as np

from doppleganger.core.folders import ISLANDS
from doppleganger.workshop.landscape import Mask, shrunk

Corners = tuple[int, ...]
"""These are the terrains at a tile's right, bottom, left and top corners, as in a wang id. 0 is none."""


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
    def __init__(self, tilesets: tuple[str, ...]) -> None:
        self.first_gids: dict[str, int] = {}
        self._brushes: dict[str, dict[Corners, list[int]]] = defaultdict(lambda: defaultdict(list))
        self._stamps: list[Stamp] = []
        first_gid = 1
        for name in tilesets:
            self.first_gids[f"tilesets/{name}.tsx"] = first_gid
            tileset = ElementTree.parse(ISLANDS / "tilesets" / f"{name}.tsx").getroot()
            self._add(tileset, first_gid)
            ids = [int(tile.attrib["id"]) + 1 for tile in tileset.findall("tile")]
            first_gid += max([int(tileset.attrib["tilecount"]), *ids])

    def stamp(self, name: str) -> Stamp:
        [only] = self.stamps(name)
        return only

    def stamps(self, patterns: str) -> list[Stamp]:
        """Return the stamps whose pictures match patterns like `palm_* tree_0`.

        A repeated pattern counts twice.
        """
        return [
            each for pattern in patterns.split() for each in self._stamps if fnmatchcase(each.name, pattern)
        ]

    def paint(self, terrain_set: str, ladder: list[Mask], dice: Random) -> list[list[int]]:
        """Return rows of gids, with the set's terrains in order over the masks.

        A terrain has tiles only against its neighbours in the set, so each is kept inside the one before.
        """
        levels, room = np.zeros(ladder[0].shape, dtype=int), np.ones_like(ladder[0])
        for mask in ladder:
            levels += mask & room
            room = shrunk(mask & room)
        brush = self._brushes[terrain_set]
        tiles = np.stack([levels[:-1, 1:], levels[1:, 1:], levels[1:, :-1], levels[:-1, :-1]], axis=-1)
        return [
            [dice.choice(brush[tuple(tile)]) if any(tile) else 0 for tile in row] for row in tiles.tolist()
        ]

    def _add(self, tileset: ElementTree.Element, first_gid: int) -> None:
        for terrain_set in tileset.iter("wangset"):
            for tile in terrain_set.iter("wangtile"):
                corners = tuple(map(int, tile.attrib["wangid"].split(",")[1::2]))
                self._brushes[terrain_set.attrib["name"]][corners].append(
                    first_gid + int(tile.attrib["tileid"])
                )
        for tile in tileset.findall("tile"):
            # The later frames of an animation are named as in `palm_0.1.png`.
            if (image := tile.find("image")) is None or "." in (
                name := PurePosixPath(image.attrib["source"]).stem
            ):
                continue
            properties = {
                each.get("name"): each.attrib["value"] for each in tile.findall("properties/property")
            }
            self._stamps.append(
                Stamp(
                    name=name,
                    gid=first_gid + int(tile.attrib["id"]),
                    width=int(image.attrib["width"]),
                    height=int(image.attrib["height"]),
                    foot=int(properties.get("foot", 0)),
                    flat=properties.get("flat") == "true",
                    solid=tile.find("objectgroup") is not None,
                )
            )
