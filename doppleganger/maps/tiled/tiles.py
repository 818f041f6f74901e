"""A tileset's tiles, each with all that is known about it."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from doppleganger.core.errors import InputError
from doppleganger.maps.tiled.schema import ObjectNode, TileNode, TilesetNode, WangColourNode

FLIPPED_ACROSS = 1 << 31
FLIPPED_DOWN = 1 << 30
FLIPPED_DIAGONALLY = 1 << 29
GID_MASK = (1 << 28) - 1

# Where the top, right, bottom and left corners of the diamond stand in a wang id.
_CORNER_PLACES = (7, 1, 3, 5)
_NO_TERRAIN = WangColourNode.model_validate({})


@dataclass(frozen=True, slots=True)
class Picture:
    file: Path
    left: int
    top: int
    width: int
    height: int


@dataclass(frozen=True, slots=True, eq=False)
class Tile:
    tileset: TilesetNode
    picture: Picture
    animation: tuple[tuple[Picture, int], ...]
    """Each frame, and how many milliseconds it lasts."""
    class_name: str
    properties: Mapping[str, Any]
    shapes: tuple[ObjectNode, ...]
    corners: tuple[WangColourNode, ...]
    """The terrain at its top, right, bottom and left corners; empty if not a terrain."""


def tiles_of(tileset: TilesetNode, file: Path) -> dict[int, Tile]:
    """By id within the tileset, which `file` holds."""
    pictures = _pictures(tileset, file)
    nodes = {node.id: node for node in tileset.tiles}
    corners = _corners(tileset)
    plain = TileNode.model_validate({"id": 0})
    tiles = {}
    for number, picture in pictures.items():
        node = nodes.get(number, plain)
        if any(frame.tileid not in pictures for frame in node.animation):
            raise InputError(file, f"tile {number}", "its animation uses a tile that is not in the tileset")
        tiles[number] = Tile(
            tileset=tileset,
            picture=picture,
            animation=tuple((pictures[frame.tileid], frame.duration) for frame in node.animation),
            class_name=node.type,
            properties=node.properties,
            shapes=node.objectgroup.objects if node.objectgroup else (),
            corners=corners.get(number, ()),
        )
    return tiles


def _pictures(tileset: TilesetNode, file: Path) -> dict[int, Picture]:
    def existing(image: str) -> Path:
        if not (path := file.parent / image).is_file():
            raise InputError(file, f"tileset {tileset.name!r}", f"the image {image!r} is missing")
        return path.resolve()

    if not tileset.image:
        return {
            node.id: Picture(existing(node.image), 0, 0, node.imagewidth, node.imageheight)
            for node in tileset.tiles
        }
    sheet, width, height = existing(tileset.image), tileset.tilewidth, tileset.tileheight
    pictures = {}
    for number in range(tileset.tilecount):
        row, column = divmod(number, max(tileset.columns, 1))
        left = tileset.margin + column * (width + tileset.spacing)
        top = tileset.margin + row * (height + tileset.spacing)
        pictures[number] = Picture(sheet, left, top, width, height)
    return pictures


def _corners(tileset: TilesetNode) -> dict[int, tuple[WangColourNode, ...]]:
    corners: dict[int, tuple[WangColourNode, ...]] = {}
    for wangset in tileset.wangsets:
        terrains = dict(enumerate(wangset.colors, start=1))
        for tile in wangset.wangtiles:
            corners[tile.tileid] = tuple(
                terrains.get(tile.wangid[place], _NO_TERRAIN) for place in _CORNER_PLACES
            )
    return corners
