"""This module puts Tiled's XML into the shape of its JSON, so that one schema serves."""

from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from doppleganger.core.errors import InputError
from doppleganger.maps.tiled.limits import MAX_DEPTH, MAX_OBJECTS, TOO_DEEP, LimitError
from doppleganger.maps.tiled.properties import value_of

_CUT_SHORT = {expat.errors.XML_ERROR_NO_ELEMENTS, expat.errors.XML_ERROR_UNCLOSED_TOKEN}
_LAYER_TYPES = {
    "layer": "tilelayer",
    "objectgroup": "objectgroup",
    "imagelayer": "imagelayer",
    "group": "group",
}
_LISTED_UNDER = {
    "tileset": "tilesets",
    "tile": "tiles",
    "object": "objects",
    "wangcolor": "colors",
    "wangcornercolor": "colors",
    "wangtile": "wangtiles",
}


def read_xml(path: Path, content: str) -> dict[str, Any]:
    try:
        return _as_json(_Parser(path).parse(content.lstrip()))
    except expat.ExpatError as error:
        where, cause = f"line {error.lineno}, column {error.offset + 1}", expat.ErrorString(error.code)
        if cause in _CUT_SHORT:
            cause += "; the file is empty or cut short"
        elif (error.lineno, error.offset) == (1, 0):
            cause = "it is not XML; the name of a map in JSON ends in .tmj, a tileset's in .tsj"
        raise InputError(path, where, cause) from None
    except (LookupError, ValueError) as error:
        raise InputError(path, "", str(error)) from None


class _Parser:
    """This parser stops at the very tag that passes a limit."""

    def __init__(self, path: Path) -> None:
        self._path, self._tree = path, TreeBuilder()
        self._depth = self._objects = 0
        self._expat = expat.ParserCreate()
        self._expat.buffer_text = True
        self._expat.StartElementHandler = self._start
        self._expat.EndElementHandler = self._end
        self._expat.CharacterDataHandler = self._tree.data
        self._expat.EntityDeclHandler = self._expat.AttlistDeclHandler = self._declaration

    def parse(self, content: str) -> Element:
        self._expat.Parse(content, True)
        # Its handlers would keep the tree alive until the next full collection.
        del self._expat
        return self._tree.close()

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        self._depth += 1
        self._objects += tag == "object"
        if self._depth > MAX_DEPTH:
            raise self._refusal(TOO_DEEP)
        if self._objects > MAX_OBJECTS:
            raise self._refusal(f"it has more than {MAX_OBJECTS:,} objects")
        self._tree.start(tag, attributes)

    def _end(self, tag: str) -> None:
        self._depth -= 1
        self._tree.end(tag)

    def _declaration(self, *_: object) -> None:
        raise self._refusal("it declares an XML entity or default, which Tiled never writes")

    def _refusal(self, cause: str) -> LimitError:
        return LimitError(self._path, f"line {self._expat.CurrentLineNumber}", cause)


def _as_json(element: Element) -> dict[str, Any]:
    node: dict[str, Any] = dict(element.attrib)
    if element.tag == "wangtile":
        node["wangid"] = _wang_id(node.get("wangid", ""))
    if "terrain" in node:
        node["terrain"] = [int(corner or -1) for corner in node["terrain"].split(",")]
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
    """Return the keys that a child element becomes in its parent."""
    match child.tag:
        case "properties":
            return {"properties": [_property(each) for each in child]}
        case "animation" | "wangsets":
            return {child.tag: [_as_json(each) for each in child]}
        case "terraintypes":
            return {"terrains": [_as_json(each) for each in child]}
        case "image":
            size = {"imagewidth": child.get("width", 0), "imageheight": child.get("height", 0)}
            return {"image": child.get("source", ""), "transparentcolor": child.get("trans", ""), **size}
        case "polygon" | "polyline":
            pairs = (pair.partition(",") for pair in child.get("points", "").split())
            return {child.tag: [{"x": x, "y": y} for x, _, y in pairs]}
        case "data":
            chunks = [{**chunk.attrib, "data": _cells(chunk)} for chunk in child.findall("chunk")]
            return {**child.attrib, "data": _cells(child), "chunks": chunks}
        case "ellipse" | "capsule" | "point":
            return {child.tag: True}
        case _:
            return {child.tag: child.attrib}


def _cells(element: Element) -> str | list[str]:
    return [tile.get("gid", "0") for tile in element.findall("tile")] or element.text or ""


def _property(element: Element) -> dict[str, Any]:
    value: Any = element.get("value", element.text or "")
    if element.get("type") == "class":
        members = map(_property, element.findall("properties/property"))
        value = {member["name"]: value_of(member) for member in members}
    elif element.get("type") == "list":
        value = [_property(item) for item in element.findall("item")]
    return {"name": element.get("name"), "type": element.get("type"), "value": value}


def _wang_id(text: str) -> list[str] | list[int]:
    if text.startswith("0x"):  # Before Tiled 1.5: a digit to each place, the first one last.
        return [int(digit, 16) for digit in reversed(text[2:].zfill(8))]
    return text.split(",")
