"""This module writes a new map in the form that Tiled itself saves."""

from collections.abc import Mapping
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from pymunk import Vec2d

from doppleganger.core.isometric import TILE_HEIGHT, TILE_WIDTH, to_tiles
from doppleganger.workshop.palette import Stamp

Properties = Mapping[str, str | float]


class TmxDraft:
    """An object goes on the object layer that was added last."""

    def __init__(self, width: int, height: int, background: str, first_gids: Mapping[str, int]) -> None:
        self._size = {"width": str(width), "height": str(height)}
        self._layers = self._objects = 0
        self._map = Element("map", version="1.8", orientation="isometric", renderorder="right-down")
        self._map.attrib |= self._size | {"tilewidth": str(TILE_WIDTH), "tileheight": str(TILE_HEIGHT)}
        self._map.attrib |= {"infinite": "0", "backgroundcolor": background}
        for source, first_gid in first_gids.items():
            SubElement(self._map, "tileset", firstgid=str(first_gid), source=source)

    def add_tile_layer(self, name: str, rows: list[list[int]]) -> None:
        layer = self._layer("layer", name)
        layer.attrib |= self._size
        lines = ",\n".join(",".join(map(str, row)) for row in rows)
        SubElement(layer, "data", encoding="csv").text = f"\n{lines}\n"

    def add_object_layer(self, name: str) -> None:
        self._layer("objectgroup", name)

    def add_prop(self, stamp: Stamp, at: Vec2d) -> None:
        placed = self._object({"gid": str(stamp.gid)}, stamp, at)
        placed.attrib |= {"width": str(stamp.width), "height": str(stamp.height)}

    def add_from_template(self, marker: Stamp, at: Vec2d, properties: Properties) -> None:
        """A template has the name of its marker's picture."""
        placed = self._object({"template": f"templates/{marker.name}.tx"}, marker, at)
        if properties:
            listed = SubElement(placed, "properties")
            for name, value in sorted(properties.items()):
                SubElement(listed, "property", {"name": name, **_typed(value)})

    def text(self) -> str:
        self._map.attrib |= {"nextlayerid": str(self._layers + 1), "nextobjectid": str(self._objects + 1)}
        indent(self._map, " ")
        return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(self._map, encoding="unicode")}\n'

    def _layer(self, tag: str, name: str) -> Element:
        self._layers += 1
        return SubElement(self._map, tag, id=str(self._layers), name=name)

    def _object(self, picture: dict[str, str], stamp: Stamp, at: Vec2d) -> Element:
        self._objects += 1
        # Tiled places a picture by its bottom edge, which lies below where it meets the ground.
        bottom = (at + to_tiles(Vec2d(0, stamp.foot))) * TILE_HEIGHT
        place = {"x": str(round(bottom.x)), "y": str(round(bottom.y))}
        return SubElement(self._map[-1], "object", {"id": str(self._objects), **picture, **place})


def _typed(value: str | float) -> dict[str, str]:
    if not isinstance(value, str):
        return {"type": "float", "value": f"{value:g}"}
    if value.startswith("#"):
        return {"type": "color", "value": f"#ff{value[1:]}"}
    return {"value": value}
