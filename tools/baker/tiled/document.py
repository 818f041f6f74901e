"""The XML that every kind of TSX file shares."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Literal
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

TILE_WIDTH = 64
TILE_HEIGHT = 32

Blocks = Literal["nothing", "feet", "shots"]
PropertyValue = str | int | float | bool

_PROPERTY_TYPES = {bool: "bool", int: "int", float: "float"}


def tileset_element(name: str, **attributes: object) -> Element:
    fixed = {"version": "1.8", "tiledversion": "1.8.2", "name": name}
    return Element("tileset", fixed | _as_text(attributes))


def add(parent: Element, tag: str, **attributes: object) -> Element:
    """Append a child element, leaving out the attributes that are None."""
    return ElementTree.SubElement(parent, tag, _as_text(attributes))


def add_properties(parent: Element, properties: Mapping[str, PropertyValue | None]) -> None:
    given = {name: value for name, value in sorted(properties.items()) if value is not None}
    if not given:
        return
    group = add(parent, "properties")
    for name, value in given.items():
        text = str(value).lower() if isinstance(value, bool) else value
        add(group, "property", name=name, type=_PROPERTY_TYPES.get(type(value)), value=text)


def add_animation(tile: Element, tile_ids: Sequence[int], frame_ms: int) -> None:
    if len(tile_ids) > 1:
        animation = add(tile, "animation")
        for tile_id in tile_ids:
            add(animation, "frame", tileid=tile_id, duration=frame_ms)


def save(root: Element, path: Path) -> Path:
    ElementTree.indent(root, space=" ")
    text = ElementTree.tostring(root, encoding="unicode")
    path.write_text(f'<?xml version="1.0" encoding="UTF-8"?>\n{text}\n', encoding="utf-8", newline="\n")
    return path


def _as_text(attributes: Mapping[str, object]) -> dict[str, str]:
    return {name: str(value) for name, value in attributes.items() if value is not None}
