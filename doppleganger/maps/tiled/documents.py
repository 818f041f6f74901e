"""This module opens a map, tileset or template, in XML or JSON. The end of its name tells which."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path
from typing import Any, TypeVar

from pydantic import ValidationError

from doppleganger.core.errors import InputError
from doppleganger.maps.tiled.limits import (
    MAX_BYTES,
    MAX_DEPTH,
    MAX_LAYERS,
    MAX_MEGABYTES,
    MAX_OBJECTS,
    MAX_TILES,
    TOO_DEEP,
    LimitError,
)
from doppleganger.maps.tiled.old_forms import modernise
from doppleganger.maps.tiled.schema import Node, TilesetNode
from doppleganger.maps.tiled.xml_form import read_xml
from stats import PackError
from stats.json_text import parse_json, read_text

_JSON_SUFFIXES = {".json", ".tmj", ".tsj", ".tj"}
_MOST = {"objects": MAX_OBJECTS, "layers": MAX_LAYERS, "tilesets": MAX_LAYERS, "tiles": MAX_TILES}
_HOLDERS = (dict, list)
_N = TypeVar("_N", bound=Node)


def exists(path: Path) -> bool:
    """Return whether the file exists, which is False for a name that no file could have."""
    try:
        return path.is_file()
    except OSError:
        return False


def read_document(path: Path, schema: type[_N]) -> _N:
    return _parsed(path, _content(path), schema)


def read_tileset(path: Path) -> TilesetNode:
    """Maps share tilesets, and a map that is saved again seldom has new ones, so they are parsed once."""
    return _parsed_tileset(path, _content(path))


@lru_cache(maxsize=16)
def _parsed_tileset(path: Path, content: str) -> TilesetNode:
    return _parsed(path, content, TilesetNode)


def _parsed(path: Path, content: str, schema: type[_N]) -> _N:
    data = _read_json(path, content) if path.suffix.lower() in _JSON_SUFFIXES else read_xml(path, content)
    modernise(data)
    _refuse_excess(path, data)
    try:
        return schema.model_validate(data)
    except ValidationError as error:
        raise InputError.from_validation(path, "", error) from None


@contextmanager
def _as_input_error() -> Iterator[None]:
    try:
        yield
    except PackError as error:
        first = error.problems[0]
        raise InputError(first.file, first.where, first.message) from None


def _content(path: Path) -> str:
    if not exists(path):
        raise InputError(path, "", "there is no such file")
    with _as_input_error():
        if path.stat().st_size > MAX_BYTES:
            raise LimitError(path, "", f"the file is larger than {MAX_MEGABYTES} MB")
        return read_text(path)


def _read_json(path: Path, content: str) -> dict[str, Any]:
    with _as_input_error():
        data = parse_json(path, content)
    if not isinstance(data, dict):
        raise InputError(path, "", "it is not a file of Tiled's, which begins with {")
    return data


def _refuse_excess(path: Path, document: dict[str, Any]) -> None:
    counts = dict.fromkeys(_MOST, 0)
    level: list[Any] = [document]
    # Each level of XML is two of JSON: a list, and the records in it.
    for _ in range(2 * MAX_DEPTH):
        below: list[Any] = []
        for holder in level:
            for key, value in holder.items() if isinstance(holder, dict) else enumerate(holder):
                if isinstance(value, _HOLDERS) and key != "data":
                    below.append(value)
                    if key in counts and isinstance(value, list):
                        counts[key] += len(value)
        for what, count in counts.items():
            if count > _MOST[what]:
                raise LimitError(path, "", f"it has more than {_MOST[what]:,} {what}")
        if not (level := below):
            return
    raise LimitError(path, "", TOO_DEEP)
