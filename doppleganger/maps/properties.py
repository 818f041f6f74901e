"""This module reads the classes and properties of a map's objects. A faulty one raises ValueError."""

import math
import re
from collections.abc import Collection, Iterable

from doppleganger.core.errors import unknown
from doppleganger.maps.shapes import Area, area_of, foot_of
from doppleganger.maps.tiled.reader import MapObject

CLASSES = {
    **dict.fromkeys(
        ("start", "floor", "boat", "helm", "cabin_door", "exit", "route", "keg", "stash", "dummy"), ()
    ),
    **dict.fromkeys(("chest_area", "barrage"), ("radius",)),
    "pack": ("enemies", "route", "hidden", "scenario", "radius", "drops"),
    "elite": ("enemy", "trait", "name", "drops"),
    "shrine": ("blessings",),
    "cursed_chest": ("enemies", "curse"),
    "buried_treasure": ("radius",),
    **dict.fromkeys(("barrel", "crate"), ()),
    "wall": ("blocks",),
    "gate": ("open",),
    "token": ("item",),
    "lever": ("opens", "shuts", "scenario"),
    "lock": ("key", "opens"),
    "plate": ("opens", "pair", "scenario"),
    "trigger": ("scenario", "repeats", "radius"),
    "landing": ("name", "opens"),
    "boss": ("enemy",),
    "cache": ("item",),
    "site": (),
    "vent": ("delay",),
    "light": ("colour", "radius"),
    "person": ("who", "once_cleared"),
}
PROP_PROPERTIES = ("foot", "flat", "blocks")
_AREAS = {"pack", "trigger", "chest_area", "barrage"}
_USUAL_RADIUS, _WIDEST_RADIUS = 2.0, 64


def ground_of(placed: MapObject) -> Area:
    """A tile object stands where its picture meets the ground, and as an area it is a circle round that."""
    if (tile := placed.tile) is None:
        return area_of(placed)
    at = foot_of(tile, placed.corner_of(tile), round(number(placed, "foot")))
    if class_of(placed) not in _AREAS:
        return Area((at,))
    if not 0 < (radius := number(placed, "radius") or _USUAL_RADIUS) <= _WIDEST_RADIUS:
        raise ValueError(f"the radius must be from 0 to {_WIDEST_RADIUS} tiles, not {radius:g}")
    return Area.round(at, radius)


def class_of(placed: MapObject) -> str:
    return placed.node.type.strip().casefold()


def known_name(what: str, name: str, known: Iterable[str]) -> str:
    spellings = {spelling.casefold(): spelling for spelling in known}
    if name.casefold() not in spellings:
        raise ValueError(unknown(what, name, spellings.values()))
    return spellings[name.casefold()]


def known_names(what: str, text: str, known: Collection[str]) -> tuple[str, ...]:
    """Read a list such as `swift, blazing`, and drop any repeat."""
    return tuple(dict.fromkeys(known_name(what, name, known) for name in re.findall(r"[^\s,;+]+", text)))


def optional_text(placed: MapObject, name: str) -> str:
    return str(placed.node.properties.get(name) or "").strip()


def names_in(placed: MapObject, name: str) -> tuple[str, ...]:
    """Return the names in a list that is written with commas."""
    return tuple(dict.fromkeys(filter(None, map(str.strip, optional_text(placed, name).split(",")))))


def needed_text(placed: MapObject, name: str) -> str:
    if not (text := optional_text(placed, name)):
        raise ValueError(f"the class {class_of(placed)!r} needs the property {name!r}")
    return text


def flag(placed: MapObject, name: str) -> bool:
    return str(placed.node.properties.get(name)).strip().casefold() == "true"


def number(placed: MapObject, name: str) -> float:
    value = placed.node.properties.get(name) or 0
    try:
        number = float(value)
    except (TypeError, ValueError):
        number = math.nan
    if not math.isfinite(number):
        raise ValueError(f"the property {name!r} must be a number, not {value!r}")
    return number
