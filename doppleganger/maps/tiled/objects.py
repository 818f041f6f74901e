"""This module completes each object from its template and its tile, and brings it to the game's grid."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import Any

from doppleganger.core.errors import InputError
from doppleganger.core.isometric import TILE_HEIGHT
from doppleganger.maps.tiled.documents import read_document
from doppleganger.maps.tiled.files import Files
from doppleganger.maps.tiled.limits import MAX_PICTURE_SIDE, LimitError
from doppleganger.maps.tiled.model import MapObject, ObjectLayer, place_of, stretch_of
from doppleganger.maps.tiled.schema import LayerNode, MapNode, ObjectNode, Offset, TemplateNode, Tint
from doppleganger.maps.tiled.tiles import GID_MASK, Tile
from doppleganger.maps.tiled.tilesets import Palette, Tilesets
from doppleganger.maps.tiled.warp import UNCHANGED, Warp

_SHAPES = ("point", "ellipse", "capsule", "polygon", "polyline")
_SMALLEST_SIDE = 0.01


class Templates:
    def __init__(self, map_file: Path, files: Files, tilesets: Tilesets) -> None:
        self._map_file, self._files, self._tilesets = map_file, files, tilesets
        self._by_name: dict[str, tuple[ObjectNode, Palette] | None] = {}
        self._by_file: dict[Path, tuple[ObjectNode, Palette] | None] = {}

    def apply(self, node: ObjectNode, palette: Palette, where: str) -> tuple[ObjectNode, Palette]:
        """Return the object with what it inherits, and the tiles to which its gid then refers."""
        if node.template not in self._by_name:
            self._by_name[node.template] = None
            with self._files.reporting():
                file = self._files.find("template", node.template, self._map_file, where)
                self._by_name[node.template] = self._load(file)
        if not (template := self._by_name[node.template]):
            return node, palette
        base, its_palette = template
        return base.model_copy(update=_overrides(node, base)), palette if node.gid else its_palette

    def _load(self, file: Path) -> tuple[ObjectNode, Palette] | None:
        if file not in self._by_file:
            self._by_file[file] = None
            template = read_document(file, TemplateNode)
            if template.object.template:
                raise LimitError(file, "object", "a template cannot use a template, which could be a loop")
            tilesets = [template.tileset] if template.tileset else []
            self._by_file[file] = template.object, self._tilesets.palette(tilesets, file)
        return self._by_file[file]


def _overrides(node: ObjectNode, base: ObjectNode) -> dict[str, Any]:
    """As in Tiled, an empty name, class, tile or size overrides nothing."""
    names = {"id", "x", "y", "template", *({"rotation", "visible", "opacity"} & node.model_fields_set)}
    names.update(name for name in ("name", "type", "gid") if getattr(node, name))
    if node.width > 0 and node.height > 0:
        names.update(("width", "height"))
    if any(getattr(node, shape) for shape in _SHAPES):
        names.update(_SHAPES)
    return {name: getattr(node, name) for name in names} | {"properties": base.properties | node.properties}


class Objects:
    def __init__(
        self,
        file: Path,
        document: MapNode,
        layers: Sequence[LayerNode],
        origin: tuple[int, int],
        files: Files,
        tilesets: Tilesets,
    ) -> None:
        self._file, self._origin, self._files = file, origin, files
        self._templates = Templates(file, files, tilesets)
        self._stretch = stretch_of(document.tilewidth, document.tileheight)
        highest = max((node.id for layer in layers for node in layer.objects), default=0)
        self._spare_ids = count(max(highest + 1, document.nextobjectid))
        self._shown: dict[tuple[Tile, float, float, float, Tint, float], Tile] = {}

    def layer(self, layer: LayerNode, palette: Palette) -> ObjectLayer:
        # The layer is copied bare, or each object would keep all its layer's objects in memory.
        bare = layer.model_copy(update={"objects": ()})
        return ObjectLayer(bare, tuple(self._object(node, bare, palette) for node in layer.objects))

    def _object(self, node: ObjectNode, layer: LayerNode, palette: Palette) -> MapObject:
        if not node.id:  # Before Tiled 0.11.
            node = node.model_copy(update={"id": next(self._spare_ids)})
        if node.template:
            node, palette = self._templates.apply(node, palette, place_of(node, layer))
        tile = palette.tiles.get(node.gid & GID_MASK)
        if not tile and (cause := palette.fault_in(node.gid)):
            self._files.report(InputError(self._file, place_of(node, layer), cause))
        if tile and not (node.width and node.height):
            width, height = node.width or tile.picture.source_width, node.height or tile.picture.source_height
            node = node.model_copy(update={"width": width, "height": height})
        changes = self._on_the_games_grid(node)
        if tile:
            changes["type"] = node.type or tile.class_name
            changes["properties"] = {**tile.properties, **node.properties}
            tile = self._as_shown(tile, node, layer)
        elif node.gid:
            changes |= {"gid": 0, "width": 0, "height": 0}
        turn = UNCHANGED
        if node.rotation:
            turn = self._stretch.inverse().then(Warp.rotation(node.rotation)).then(self._stretch)
        # The node is changed in place, since nothing else holds it, and a copy takes as long as the reading
        # did.
        vars(node).update(changes)
        return MapObject(node, layer, tile, turn)

    def _on_the_games_grid(self, node: ObjectNode) -> dict[str, Any]:
        if self._stretch == UNCHANGED and self._origin == (0, 0):
            return {}
        scale, (left, top) = self._stretch.yy, self._origin
        # A tile object's size is on the screen, and a shape's on the ground.
        width, height = (self._stretch if node.gid else Warp.scaling(scale, scale))(node.width, node.height)
        lines = {
            name: tuple(Offset.model_construct(x=point.x * scale, y=point.y * scale) for point in points)
            for name, points in (("polygon", node.polygon), ("polyline", node.polyline))
        }
        place = {"x": node.x * scale - left * TILE_HEIGHT, "y": node.y * scale - top * TILE_HEIGHT}
        return {"width": width, "height": height, **place, **lines}

    def _as_shown(self, tile: Tile, node: ObjectNode, layer: LayerNode) -> Tile:
        """Objects that look alike share one tile, and so one sprite."""
        look = (tile, node.width, node.height, node.rotation, layer.tintcolor, layer.opacity * node.opacity)
        if look not in self._shown:
            red, green, blue, alpha = layer.tint
            tint = (red, green, blue, alpha * node.opacity)
            width, height = (max(abs(side), _SMALLEST_SIDE) for side in (node.width, node.height))
            shown = tile.fitted(width, height, tile.object_anchor).warped(Warp.rotation(node.rotation))
            if max(shown.picture.width, shown.picture.height) > MAX_PICTURE_SIDE:
                cause = f"its picture is more than {MAX_PICTURE_SIDE:,} pixels a side"
                raise LimitError(self._file, place_of(node, layer), cause)
            shown = shown.warped(self._stretch)
            self._shown[look] = shown if tint == shown.tint else replace(shown, tint=tint)
        return self._shown[look]
