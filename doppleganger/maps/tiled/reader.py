"""Reads an isometric map whole: tilesets loaded, templates applied, groups flattened, cells decoded."""

import base64
import zlib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from doppleganger.core.errors import InputError
from doppleganger.maps.tiled.documents import read_document
from doppleganger.maps.tiled.schema import LayerNode, MapNode, ObjectNode, TemplateNode, TilesetNode
from doppleganger.maps.tiled.tiles import GID_MASK, Tile, tiles_of

_ZLIB_OR_GZIP = 32 + zlib.MAX_WBITS


@dataclass(frozen=True, slots=True, eq=False)
class TileLayer:
    node: LayerNode
    gids: NDArray[np.uint32]
    """By row and column, with Tiled's flip bits."""


@dataclass(frozen=True, slots=True, eq=False)
class MapObject:
    node: ObjectNode
    """With what it inherits from its template and its tile."""
    layer: LayerNode
    tile: Tile | None

    @property
    def where(self) -> str:
        return f"layer {self.layer.name!r}, object {self.node.id}"


@dataclass(frozen=True, slots=True, eq=False)
class TiledMap:
    file: Path
    width: int
    height: int
    tile_width: int
    tile_height: int
    background: str
    """As `rrggbb`."""
    tiles: Mapping[int, Tile]
    layers: tuple[TileLayer, ...]
    objects: tuple[MapObject, ...]


def read_map(file: Path) -> TiledMap:
    document = read_document(file, MapNode)
    if document.orientation != "isometric":
        cause = f"the map is {document.orientation}; in Map Properties, set Orientation to Isometric"
        raise InputError(file, "map", cause)
    if document.infinite:
        raise InputError(file, "map", "the map is infinite; in Map Properties, untick Infinite")
    tiles = {
        tileset.firstgid + number: tile
        for tileset in document.tilesets
        for number, tile in _load_tileset(tileset, file).items()
    }
    layers = list(_flattened(document.layers, LayerNode()))
    return TiledMap(
        file=file,
        width=document.width,
        height=document.height,
        tile_width=document.tilewidth,
        tile_height=document.tileheight,
        background=document.backgroundcolor[-6:],
        tiles=tiles,
        layers=tuple(_tile_layer(node, document, tiles, file) for node in layers if node.type == "tilelayer"),
        objects=tuple(_object(node, layer, tiles, file) for layer in layers for node in layer.objects),
    )


def _load_tileset(reference: TilesetNode, owner: Path) -> dict[int, Tile]:
    if not reference.source:
        return tiles_of(reference, owner)
    file = owner.parent / reference.source
    if not file.is_file():
        raise InputError(owner, "tilesets", f"the tileset {reference.source!r} is missing")
    return tiles_of(read_document(file, TilesetNode), file)


def _flattened(layers: tuple[LayerNode, ...], group: LayerNode) -> Iterator[LayerNode]:
    for layer in layers:
        inherited = {
            "offsetx": layer.offsetx + group.offsetx,
            "offsety": layer.offsety + group.offsety,
            "opacity": layer.opacity * group.opacity,
            "visible": layer.visible and group.visible,
        }
        placed = layer.model_copy(update=inherited)
        yield from _flattened(layer.layers, placed) if layer.type == "group" else [placed]


def _tile_layer(node: LayerNode, document: MapNode, tiles: Mapping[int, Tile], file: Path) -> TileLayer:
    where, cells = f"layer {node.name!r}", document.width * document.height
    try:
        gids = _decode(node, cells)
    except (ValueError, OverflowError, zlib.error) as error:
        raise InputError(file, where, f"its tile data cannot be read: {error}") from None
    if gids.size != cells:
        raise InputError(file, where, f"it has {gids.size} cells where the map has {cells}")
    gids = gids.reshape(document.height, document.width)
    for row, column in np.argwhere(~np.isin(gids & GID_MASK, [0, *tiles]))[:1]:
        cause = f"tile {gids[row, column] & GID_MASK} is in none of the map's tilesets"
        raise InputError(file, f"{where}, cell {column},{row}", cause)
    return TileLayer(node, gids)


def _decode(node: LayerNode, cells: int) -> NDArray[np.uint32]:
    if isinstance(node.data, list):
        return np.array(node.data, np.uint32)
    if node.encoding == "csv":
        return np.array([int(cell) for cell in node.data.replace(",", " ").split()], np.uint32)
    packed = base64.b64decode(node.data)
    if node.compression in {"zlib", "gzip"}:
        packed = zlib.decompressobj(_ZLIB_OR_GZIP).decompress(packed, (cells + 1) * 4)
    elif node.compression:
        raise ValueError(f"it is packed with {node.compression}; set Tile Layer Format to CSV")
    return np.frombuffer(packed, "<u4")


def _object(node: ObjectNode, layer: LayerNode, tiles: Mapping[int, Tile], file: Path) -> MapObject:
    gid = node.gid
    if node.template:
        template_file = file.parent / node.template
        template = read_document(template_file, TemplateNode)
        if template.tileset and not gid:
            first, gid = template.tileset.firstgid, template.object.gid
            tiles = {
                first + number: t for number, t in _load_tileset(template.tileset, template_file).items()
            }
        own = {name: getattr(node, name) for name in node.model_fields_set}
        own["properties"] = template.object.properties | node.properties
        node = template.object.model_copy(update=own)
    if not gid:
        return MapObject(node, layer, None)
    tile = tiles.get(gid & GID_MASK)
    if tile is None:
        cause = f"tile {gid & GID_MASK} is in none of the map's tilesets"
        raise InputError(file, MapObject(node, layer, None).where, cause)
    inherited = {"type": node.type or tile.class_name, "properties": {**tile.properties, **node.properties}}
    return MapObject(node.model_copy(update=inherited), layer, tile)
