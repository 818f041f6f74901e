"""Each entry of a replay is stored as a msgpack array whose first item names it."""

import zlib
from collections.abc import Sequence
from dataclasses import dataclass, fields
from functools import cache
from typing import Annotated, Any, get_args, get_type_hints

import msgpack
from pydantic import AfterValidator, Field, StrictFloat, StrictInt, TypeAdapter
from pymunk import Vec2d

from doppleganger.core.commands import Command
from doppleganger.maze.commands import MazeCommand

LARGEST_RULES = 16 * 2**20
_Coordinate = Annotated[StrictInt | StrictFloat, Field(ge=-1e6, le=1e6)]


@dataclass(frozen=True, slots=True)
class Ticks:
    """Some ticks pass, with no command between them."""

    pulses: bytes


@dataclass(frozen=True, slots=True)
class Hash:
    state: str


@dataclass(frozen=True, slots=True)
class MapEntered:
    zone: str
    digest: str


@dataclass(frozen=True, slots=True)
class Reloaded:
    """A reload swapped in these rule files, packed. The first also has those that the game began with."""

    files: bytes
    first_files: bytes | None


@dataclass(frozen=True, slots=True)
class End:
    """This entry closes a replay. Without it, the game was killed or the file is cut short."""

    crashed: bool


Entry = Command | MazeCommand | Ticks | Hash | MapEntered | Reloaded | End
_KINDS: dict[str, Any] = {kind.__name__: kind for kind in get_args(Entry)}


def encode(entry: Entry) -> bytes:
    return bytes(
        msgpack.packb([type(entry).__name__, *(getattr(entry, each.name) for each in fields(entry))])
    )


def decode(array: object) -> Entry:
    """Decode an entry, or raise ValueError."""
    if not (isinstance(array, list) and array and isinstance(array[0], str) and array[0] in _KINDS):
        raise ValueError("it is no entry that this version knows")
    name, *values = array
    adapters = _adapters(name)
    if len(values) != len(adapters):
        raise ValueError(f"{name} takes {len(adapters)} values, not {len(values)}")
    entry: Entry = _KINDS[name](
        *(each.validate_python(value) for each, value in zip(adapters, values, strict=True))
    )
    return entry


def pack_files(files: dict[str, bytes]) -> bytes:
    return zlib.compress(msgpack.packb(files))


def unpack_files(packed: bytes) -> dict[str, bytes]:
    """Unpack the rule files of a reload, or raise ValueError."""
    try:
        files = msgpack.unpackb(zlib.decompressobj().decompress(packed, LARGEST_RULES))
    except (zlib.error, ValueError, TypeError, msgpack.UnpackException):
        raise ValueError(f"its rules are damaged, or over {LARGEST_RULES // 2**20} MB") from None
    return TypeAdapter(dict[str, bytes]).validate_python(files)


@cache
def _adapters(name: str) -> Sequence[TypeAdapter[Any]]:
    """A whole number in a position stays one, since the state's hash tells 1 from 1.0."""
    position = Annotated[tuple[_Coordinate, _Coordinate], AfterValidator(lambda pair: Vec2d(*pair))]
    return [
        TypeAdapter(position if kind is Vec2d else kind) for kind in get_type_hints(_KINDS[name]).values()
    ]
