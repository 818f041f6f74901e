"""This module reads a whole isometric map: it loads tilesets, applies templates and flattens groups."""

from collections.abc import Iterator
from operator import mul
from pathlib import Path

from pymunk import Vec2d

from doppleganger.core.errors import InputError
from doppleganger.core.isometric import TILE_WIDTH, to_pixels
from doppleganger.maps.tiled.cells import Cells
from doppleganger.maps.tiled.documents import read_document
from doppleganger.maps.tiled.files import Files, OnFault
from doppleganger.maps.tiled.model import ImageLayer, Layer, MapObject, TiledMap, TileLayer, stretch_of
from doppleganger.maps.tiled.objects import Objects
from doppleganger.maps.tiled.schema import LayerNode, MapNode
from doppleganger.maps.tiled.tiles import Tile
from doppleganger.maps.tiled.tilesets import Loaded, Tilesets
from doppleganger.maps.tiled.warp import Warp

__all__ = ["MapObject", "TileLayer", "TiledMap", "map_from", "read_map"]

_NIGHT = "1a1028"
_BOTTOM_LEFT = Vec2d(0, 1)


def read_map(file: Path, on_fault: OnFault | None = None) -> TiledMap:
    """Raise InputError at the first fault, unless `on_fault` is given to take each that can be passed.

    Then a missing image is blank, and a layer that cannot be read is empty. A cell whose tile cannot be found
    is empty too, and an object without its tile or its template keeps what the map itself says of it.
    """
    return map_from(read_document(file, MapNode), file, on_fault)


def map_from(
    document: MapNode, file: Path, on_fault: OnFault | None = None, shared: Loaded | None = None
) -> TiledMap:
    """Use up a document as if it had been read from the file, which need not exist.

    Maps that are given the same `shared` load each tileset once between them.
    """
    if document.orientation != "isometric":
        cause = f"the map is {document.orientation}; in Map Properties, set Orientation to Isometric"
        raise InputError(file, "map", cause)
    files, stretch = Files(file, on_fault), stretch_of(document.tilewidth, document.tileheight)
    nodes = list(_flattened(document.layers, LayerNode(), stretch))
    cells = Cells(file, document, [node for node in nodes if node.type == "tilelayer"], files)
    tilesets, origin = Tilesets(files, shared), (cells.left, cells.top)
    palette = tilesets.palette(document.tilesets, file)
    objects = Objects(file, document, nodes, origin, files, tilesets)
    # Tiled sets an image from the top left of the box round the map, at the size that the file states.
    screen_corner = Vec2d(-document.height * TILE_WIDTH / 2, 0) - to_pixels(Vec2d(*origin))
    stack: list[Layer] = []
    for node in nodes:
        if node.type == "tilelayer":
            stack.append(cells.layer(node, palette))
        elif node.type == "objectgroup":
            stack.append(objects.layer(node, palette))
        elif node.type == "imagelayer" and node.image:
            picture = files.picture(node, file, f"layer {node.name!r}").warped(stretch)
            corner = screen_corner + Vec2d(node.offsetx, node.offsety) + stretch(node.x, node.y)
            stack.append(ImageLayer(node, picture, corner))
    return TiledMap(
        file=file,
        sources=files.sources,
        width=cells.width,
        height=cells.height,
        origin=origin,
        tile_width=document.tilewidth,
        tile_height=document.tileheight,
        background=document.backgroundcolor or _NIGHT,
        tiles={gid: _in_a_cell(tile, document).warped(stretch) for gid, tile in palette.tiles.items()},
        stack=tuple(stack),
    )


def _flattened(layers: tuple[LayerNode, ...], group: LayerNode, stretch: Warp) -> Iterator[LayerNode]:
    for layer in layers:
        offset = stretch(layer.offsetx, layer.offsety)
        inherited = {
            "offsetx": offset.x + group.offsetx,
            "offsety": offset.y + group.offsety,
            "opacity": layer.opacity * group.opacity,
            "tintcolor": tuple(map(mul, layer.tintcolor, group.tintcolor)),
            "visible": layer.visible and group.visible,
        }
        placed = layer.model_copy(update=inherited)
        yield from _flattened(layer.layers, placed, stretch) if layer.type == "group" else [placed]


def _in_a_cell(tile: Tile, document: MapNode) -> Tile:
    if tile.tileset.tilerendersize == "grid":
        return tile.fitted(document.tilewidth, document.tileheight, _BOTTOM_LEFT)
    return tile
