"""Opens a map, tileset or template. XML is first put into the shape of Tiled's JSON, so one schema serves."""

from pathlib import Path
from typing import Any, TypeVar
from xml.etree import ElementTree
from xml.etree.ElementTree import Element
from xml.parsers.expat import ErrorString

from pydantic import ValidationError

from doppleganger.core.errors import InputError
from doppleganger.maps.tiled.schema import Node
from stats import read_json

_LAYER_TYPES = {"layer": "tilelayer", "objectgroup": "objectgroup", "group": "group"}
_LISTED_UNDER = {
    "tileset": "tilesets",
    "tile": "tiles",
    "object": "objects",
    "wangcolor": "colors",
    "wangtile": "wangtiles",
}
_N = TypeVar("_N", bound=Node)


def read_document(path: Path, schema: type[_N]) -> _N:
    if not path.is_file():
        raise InputError(path, "", "there is no such file")
    data = read_json(path) if path.suffix.lower() in {".json", ".tmj", ".tsj", ".tj"} else _read_xml(path)
    try:
        return schema.model_validate(data)
    except ValidationError as error:
        raise InputError.from_validation(path, "", error) from None


def _read_xml(path: Path) -> dict[str, Any]:
    try:
        return _as_json(ElementTree.fromstring(path.read_bytes().lstrip()))
    except ElementTree.ParseError as error:
        line, column = error.position
        raise InputError(path, f"line {line}, column {column + 1}", ErrorString(error.code)) from None
    except (OSError, LookupError, ValueError) as error:
        raise InputError(path, "", str(error)) from None


def _as_json(element: Element) -> dict[str, Any]:
    node: dict[str, Any] = dict(element.attrib)
    if element.tag == "wangtile":
        node["wangid"] = node.get("wangid", "").split(",")
    for child in element:
        if element.tag == "template" or (element.tag, child.tag) == ("tile", "objectgroup"):
            node[child.tag] = _as_json(child)
        elif child.tag in _LAYER_TYPES:
            node.setdefault("layers", []).append({**_as_json(child), "type": _LAYER_TYPES[child.tag]})
        elif child.tag in _LISTED_UNDER:
            node.setdefault(_LISTED_UNDER[child.tag], []).append(_as_json(child))
        else:
            node.update(_inlined(child))
    return node


def _inlined(child: Element) -> dict[str, Any]:
    """The keys that a child element becomes in its parent."""
    match child.tag:
        case "properties":
            values = [{"name": each.get("name"), "value": each.get("value", each.text)} for each in child]
            return {"properties": values}
        case "animation" | "wangsets":
            return {child.tag: [_as_json(each) for each in child]}
        case "image":
            size = {"imagewidth": child.get("width", 0), "imageheight": child.get("height", 0)}
            return {"image": child.get("source", ""), **size}
        case "polygon" | "polyline":
            pairs = (pair.partition(",") for pair in child.get("points", "").split())
            return {child.tag: [{"x": x, "y": y} for x, _, y in pairs]}
        case "data":
            cells = [tile.get("gid", 0) for tile in child.findall("tile")]
            return {**child.attrib, "data": cells or child.text or ""}
        case "ellipse":
            return {"ellipse": True}
        case _:
            return {child.tag: child.attrib}
