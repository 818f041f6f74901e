"""This module loads tilesets, each file once, and finds the tile that a gid means."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from pymunk import Vec2d

from doppleganger.core.errors import InputError
from doppleganger.maps.tiled.documents import read_tileset
from doppleganger.maps.tiled.files import Files
from doppleganger.maps.tiled.limits import MAX_TILES, LimitError
from doppleganger.maps.tiled.schema import TileNode, TilesetNode, WangColourNode
from doppleganger.maps.tiled.tiles import GID_MASK, Picture, Tile
from doppleganger.maps.tiled.warp import Warp

# The top, right, bottom and left corners of the diamond stand at these places in a wang id.
_CORNER_PLACES = (7, 1, 3, 5)
_NO_TERRAIN = WangColourNode.model_validate({})
_PLAIN = TileNode.model_validate({"id": 0})
# In Tiled, a frame of no duration ends the animation.
_FOREVER = 1 << 40

Loaded = dict[Path, tuple[dict[int, Tile], tuple[Path, ...]]]
"""This holds the tiles of each tileset's file, and the files that they came from."""


class Palette:
    """A palette holds the tiles of a map or a template, by gid."""

    def __init__(self, tilesets: Sequence[tuple[int, dict[int, Tile] | None]]) -> None:
        """Each tileset is a first gid and its tiles, which are None if it could not be read."""
        self._tilesets = sorted(tilesets, key=lambda tileset: tileset[0])
        self.tiles = {
            first + number: tile for first, tiles in self._tilesets for number, tile in (tiles or {}).items()
        }

    def fault_in(self, gid: int) -> str:
        """Say what is wrong with a gid, or nothing if it is good or its tileset has been reported already."""
        number = gid & GID_MASK
        if not number or number in self.tiles:
            return ""
        owner = bisect_right(self._tilesets, number, key=lambda tileset: tileset[0]) - 1
        if owner >= 0 and self._tilesets[owner][1] is None:
            return ""
        return f"tile {number} is in none of the map's tilesets"


class Tilesets:
    def __init__(self, files: Files, shared: Loaded | None = None) -> None:
        self._files, self._shared = files, {} if shared is None else shared
        self._by_file: dict[Path, dict[int, Tile] | None] = {}
        self._count = 0

    def palette(self, references: Sequence[TilesetNode], owner: Path) -> Palette:
        tilesets = [(reference.firstgid, self._load(reference, owner)) for reference in references]
        _refuse_too_many(sum(len(tiles or ()) for _, tiles in tilesets), owner)
        return Palette(tilesets)

    def _load(self, reference: TilesetNode, owner: Path) -> dict[int, Tile] | None:
        with self._files.reporting():
            if not reference.source:
                return self._tiles(reference, owner)
            file = self._files.find("tileset", reference.source, owner, "tilesets")
            if file not in self._by_file:
                self._by_file[file] = None
                self._by_file[file] = self._from_file(file)
            return self._by_file[file]
        return None

    def _from_file(self, file: Path) -> dict[int, Tile] | None:
        if file in self._shared:
            self._files.found += self._shared[file][1]
            return self._shared[file][0]
        tileset, before = read_tileset(file), len(self._files.found)
        if tileset.source:
            raise LimitError(file, "tileset", "it only names another tileset, which could be a loop")
        if tiles := self._tiles(tileset, file):
            self._shared[file] = tiles, tuple(self._files.found[before:])
        return tiles

    def _tiles(self, tileset: TilesetNode, file: Path) -> dict[int, Tile] | None:
        pictures = self._cut_sheet(tileset, file) if tileset.image else self._collection(tileset, file)
        if pictures is None:
            return None
        self._count += len(pictures)
        _refuse_too_many(self._count, file)
        nodes, corners = {node.id: node for node in tileset.tiles}, _corners(tileset)
        offset = Vec2d(tileset.tileoffset.x, tileset.tileoffset.y)
        tiles = {}
        for number, picture in pictures.items():
            node = nodes.get(number, _PLAIN)
            frames = [frame for frame in node.animation if frame.tileid in pictures]
            if len(frames) < len(node.animation):
                cause = "its animation uses a tile that is not in the tileset"
                self._files.report(InputError(file, f"tile {number}", cause))
            tiles[number] = Tile(
                tileset=tileset,
                picture=picture,
                animation=tuple(
                    (_sized_as(picture, pictures[frame.tileid]), frame.duration or _FOREVER)
                    for frame in frames
                ),
                class_name=node.type,
                properties=node.properties,
                shapes=node.objectgroup.objects if node.objectgroup else (),
                corners=corners.get(number, ()),
                offset=offset,
            )
        return tiles

    def _collection(self, tileset: TilesetNode, file: Path) -> dict[int, Picture]:
        pictures = {}
        for node in tileset.tiles:
            if not node.image:
                continue
            whole = pictures[node.id] = self._files.picture(node, file, f"tileset {tileset.name!r}")
            if node.width and node.height:
                width, height = min(node.width, whole.source_width), min(node.height, whole.source_height)
                part = replace(whole, left=node.x, top=node.y, source_width=width, source_height=height)
                pictures[node.id] = part
        return pictures

    def _cut_sheet(self, tileset: TilesetNode, file: Path) -> dict[int, Picture] | None:
        """Cut a sheet into tiles. Return None if the image is missing and nothing says how many it held."""
        where, width, height = f"tileset {tileset.name!r}", tileset.tilewidth, tileset.tileheight
        if not (width and height):
            raise InputError(file, where, "it needs a tile width and a tile height")
        sheet = self._files.picture(tileset, file, where)
        lefts = range(tileset.margin, sheet.source_width - width + 1, width + tileset.spacing)
        tops = range(tileset.margin, sheet.source_height - height + 1, height + tileset.spacing)
        if sheet.saved_at is None and len(lefts) * len(tops) < max(tileset.tilecount, 1):
            return None
        _refuse_too_many(len(lefts) * len(tops), file)
        places = ((left, top) for top in tops for left in lefts)
        return {
            number: Picture(sheet.file, sheet.saved_at, left, top, width, height, sheet.transparent)
            for number, (left, top) in enumerate(places)
        }


def _refuse_too_many(tiles: int, file: Path) -> None:
    if tiles > MAX_TILES:
        raise LimitError(file, "tilesets", f"a map's tilesets may hold at most {MAX_TILES:,} tiles in all")


def _sized_as(tile: Picture, frame: Picture) -> Picture:
    across, down = tile.source_width / frame.source_width, tile.source_height / frame.source_height
    return frame if across == down == 1 else frame.warped(Warp.scaling(across, down))


def _corners(tileset: TilesetNode) -> dict[int, tuple[WangColourNode, ...]]:
    corners: dict[int, tuple[WangColourNode, ...]] = {}
    for wangset in tileset.wangsets:
        terrains = dict(enumerate(wangset.colors, start=1))
        for tile in wangset.wangtiles:
            corners[tile.tileid] = tuple(
                terrains.get(tile.wangid[place], _NO_TERRAIN) for place in _CORNER_PLACES
            )
    return corners
