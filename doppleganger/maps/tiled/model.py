"""The model is a map as read. Its lengths are always those of 64x32 tiles, and its first cell is 0,0."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from pymunk import Vec2d

from doppleganger.core.isometric import TILE_HEIGHT, TILE_WIDTH, to_pixels
from doppleganger.core.vectors import vector
from doppleganger.maps.tiled.schema import LayerNode, ObjectNode
from doppleganger.maps.tiled.tiles import GID_MASK, Picture, Tile
from doppleganger.maps.tiled.warp import Warp


@dataclass(frozen=True, slots=True, eq=False)
class TileLayer:
    node: LayerNode
    gids: NDArray[np.uint32]
    """The gids are by row and column, with Tiled's flip bits. Each is 0 or in the map's `tiles`."""
    filled: int
    """The file fills this many cells, counting those whose tiles could not be found."""


@dataclass(frozen=True, slots=True, eq=False)
class ImageLayer:
    node: LayerNode
    picture: Picture
    corner: Vec2d
    """This is the top left of the picture, in pixels."""


@dataclass(frozen=True, slots=True, eq=False)
class MapObject:
    node: ObjectNode
    """The node includes what it inherits from its template and its tile."""
    layer: LayerNode
    tile: Tile | None
    """The tile is scaled, rotated and tinted as this object shows it."""
    turn: Warp
    """This is the object's rotation on the screen."""

    @property
    def where(self) -> str:
        return place_of(self.node, self.layer)

    @property
    def origin(self) -> Vec2d:
        """Return the object's own position, in pixels. Tiled measures both axes in tile heights."""
        x, y = to_pixels((self.node.x / TILE_HEIGHT, self.node.y / TILE_HEIGHT))
        return vector((x + self.layer.offsetx, y + self.layer.offsety))

    def corner_of(self, tile: Tile) -> Vec2d:
        """Return the top left of the box of the tile's picture, in pixels."""
        (x, y), (right, down) = self.origin, _corner_from_anchor(tile)
        return vector((x + right, y + down))


@dataclass(frozen=True, slots=True, eq=False)
class ObjectLayer:
    node: LayerNode
    objects: tuple[MapObject, ...]


Layer = TileLayer | ImageLayer | ObjectLayer


@dataclass(frozen=True, eq=False)
class TiledMap:
    file: Path
    sources: tuple[Path, ...]
    """The sources are the map and all the files that it names, images included, even missing ones."""
    width: int
    height: int
    origin: tuple[int, int]
    """Add this to a place in tiles to get the one that Tiled shows. It is 0,0 except in an infinite map."""
    tile_width: int
    tile_height: int
    """This is the tile height as saved in the file."""
    background: str
    """The colour is written as `rrggbb`."""
    tiles: Mapping[int, Tile]
    stack: tuple[Layer, ...]
    """The stack holds every layer from the bottom up, with what each inherits from its groups."""

    @cached_property
    def layers(self) -> tuple[TileLayer, ...]:
        return tuple(layer for layer in self.stack if isinstance(layer, TileLayer))

    @cached_property
    def objects(self) -> tuple[MapObject, ...]:
        layers = (layer for layer in self.stack if isinstance(layer, ObjectLayer))
        return tuple(placed for layer in layers for placed in layer.objects)

    def ground_alone(self) -> "TiledMap":
        """Return the map without its objects, or the tiles that no cell uses."""
        used = {gid for layer in self.layers for gid in np.unique(layer.gids & GID_MASK).tolist() if gid}
        return replace(
            self,
            tiles={gid: self.tiles[gid] for gid in used},
            stack=tuple(layer for layer in self.stack if not isinstance(layer, ObjectLayer)),
        )


@lru_cache(maxsize=1024)
def _corner_from_anchor(tile: Tile) -> Vec2d:
    picture, (across, down) = tile.picture, tile.object_anchor
    return tile.offset - picture.place(picture.source_width * across, picture.source_height * down)


def stretch_of(tile_width: int, tile_height: int) -> Warp:
    """Return the warp from the pixels of a map with such tiles to the game's."""
    return Warp.scaling(TILE_WIDTH / tile_width, TILE_HEIGHT / tile_height)


def place_of(node: ObjectNode, layer: LayerNode) -> str:
    return f"layer {layer.name!r}, object {node.id}"
