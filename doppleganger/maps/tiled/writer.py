"""This module writes a map that was made in memory, in the form that Tiled itself saves."""

from typing import Any
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from doppleganger.maps.tiled.schema import LayerNode, MapNode, ObjectNode

_TEXTS, _NUMBERS = ("template", "name", "type", "gid"), ("width", "height", "rotation")
_PROPERTY_TYPES = {bool: "bool", int: "int", float: "float"}


def tmx_of(document: MapNode) -> str:
    """The tilesets must be files of their own, and the layers neither groups nor images."""
    size = {"width": str(document.width), "height": str(document.height)}
    root = Element("map", version="1.8", orientation=document.orientation, renderorder="right-down")
    root.attrib |= size | {"tilewidth": str(document.tilewidth), "tileheight": str(document.tileheight)}
    root.attrib |= {"infinite": "0", "backgroundcolor": f"#{document.backgroundcolor}"}
    root.attrib |= {"nextlayerid": str(len(document.layers) + 1), "nextobjectid": str(document.nextobjectid)}
    for tileset in document.tilesets:
        SubElement(root, "tileset", firstgid=str(tileset.firstgid), source=tileset.source)
    for number, layer in enumerate(document.layers, start=1):
        if layer.type == "tilelayer":
            element = SubElement(root, "layer", {"id": str(number), "name": layer.name, **size})
            SubElement(element, "data", encoding="csv").text = _csv(layer, document.width)
        else:
            element = SubElement(root, "objectgroup", id=str(number), name=layer.name)
            element.extend(map(_object, layer.objects))
    indent(root, " ")
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, encoding="unicode")}\n'


def _csv(layer: LayerNode, width: int) -> str:
    cells = list(map(str, layer.data or ()))
    rows = (",".join(cells[first : first + width]) for first in range(0, len(cells), width))
    return "\n" + ",\n".join(rows) + "\n"


def _object(node: ObjectNode) -> Element:
    element = Element("object", id=str(node.id))
    element.attrib |= {name: str(value) for name in _TEXTS if (value := getattr(node, name))}
    element.attrib |= {"x": f"{node.x:g}", "y": f"{node.y:g}"}
    element.attrib |= {name: f"{value:g}" for name in _NUMBERS if (value := getattr(node, name))}
    if node.properties:
        listed = SubElement(element, "properties")
        for name, value in sorted(node.properties.items()):
            SubElement(listed, "property", {"name": name, **_typed(value)})
    for shape in ("point", "ellipse", "capsule"):
        if getattr(node, shape):
            SubElement(element, shape)
    for shape, points in (("polygon", node.polygon), ("polyline", node.polyline)):
        if points:
            SubElement(element, shape, points=" ".join(f"{point.x:g},{point.y:g}" for point in points))
    return element


def _typed(value: Any) -> dict[str, str]:
    if kind := _PROPERTY_TYPES.get(type(value)):
        return {"type": kind, "value": f"{value:g}" if kind == "float" else str(value).lower()}
    if str(value).startswith("#"):
        return {"type": "color", "value": "#" + value[1:].rjust(8, "f")}
    return {"value": str(value)}
