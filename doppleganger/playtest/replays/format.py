"""A replay's file is a msgpack header and then its entries one after another, so that it can grow."""

import zipfile
import zlib
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import msgpack
from pydantic import BaseModel, PositiveInt, ValidationError

from doppleganger.core.errors import InputError
from doppleganger.game.witness import MazeOrigin, Origin
from doppleganger.playtest.replays.entries import Entry, Ticks, decode
from doppleganger.playtest.replays.provenance import Provenance
from doppleganger.playtest.replays.pulse import PULSE_BYTES

FORMAT_VERSION = 1
SUFFIX = ".replay"
IN_A_BUNDLE = f"game{SUFFIX}"
LARGEST_REPLAY = 64 * 2**20
_TOO_LARGE = f"a replay may have up to {LARGEST_REPLAY // 2**20} MB"
_NOT_A_REPLAY = "it is damaged, or is not a DoppleGanger replay"


class _Label(BaseModel):
    format: Literal["doppleganger-replay"]
    version: PositiveInt


class Header(_Label):
    made_with: Provenance
    origin: Origin


class MazeHeader(_Label):
    made_with: Provenance
    origin: MazeOrigin


@dataclass(frozen=True)
class Replay:
    file: Path
    header: Header | MazeHeader
    entries: list[Entry]
    data: bytes

    @property
    def ticks(self) -> int:
        return sum(len(entry.pulses) // PULSE_BYTES for entry in self.entries if isinstance(entry, Ticks))


def encode_header(made_with: Provenance, origin: Origin | MazeOrigin) -> bytes:
    parts = {"made_with": made_with.model_dump(mode="json"), "origin": origin.model_dump(mode="json")}
    return bytes(msgpack.packb({"format": "doppleganger-replay", "version": FORMAT_VERSION, **parts}))


def read_replay(file: Path) -> Replay:
    """Read a replay, or the one in a bug bundle. A file that is cut short is read as far as it goes."""
    unpacker = msgpack.Unpacker(max_buffer_size=LARGEST_REPLAY, max_array_len=2**16, max_map_len=2**16)
    unpacker.feed(data := _bytes_of(file))
    entries: list[Entry] = []
    header = _header(file, unpacker)
    try:
        for array in unpacker:
            entries.append(decode(array))
    except (ValueError, TypeError, msgpack.UnpackException) as error:
        cause = (
            error.errors()[0]["msg"]
            if isinstance(error, ValidationError)
            else str(error) or "it cannot be read"
        )
        raise InputError(file, f"entry {len(entries) + 1}", f"the replay is damaged: {cause}") from None
    return Replay(file, header, entries, data)


def _header(file: Path, unpacker: msgpack.Unpacker) -> Header | MazeHeader:
    try:
        first = unpacker.unpack()
        label = _Label.model_validate(first)
    except (ValueError, TypeError, msgpack.UnpackException):
        raise InputError(file, "header", _NOT_A_REPLAY) from None
    if label.version > FORMAT_VERSION:
        cause = f"it has format {label.version} and this version reads up to {FORMAT_VERSION}"
        raise InputError(file, "header", f"{cause}; update the game")
    try:
        in_the_maze = isinstance(first.get("origin"), dict) and "maze" in first["origin"]
        return (MazeHeader if in_the_maze else Header).model_validate(first)
    except ValidationError as error:
        raise InputError.from_validation(file, "header", error) from None


def _unzipped(file: Path) -> bytes:
    with zipfile.ZipFile(file) as bundle:
        # Other methods are unpacked whole, however little is asked for.
        if bundle.getinfo(IN_A_BUNDLE).compress_type not in {zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED}:
            raise InputError(file, IN_A_BUNDLE, "it is not packed with Deflate; unzip it, and give that file")
        with bundle.open(IN_A_BUNDLE) as member:
            return member.read(LARGEST_REPLAY + 1)


def _bytes_of(file: Path) -> bytes:
    try:
        if file.stat().st_size > LARGEST_REPLAY:
            raise InputError(file, "", _TOO_LARGE)
        if file.suffix.casefold() == ".zip" or (file.suffix != SUFFIX and zipfile.is_zipfile(file)):
            data = _unzipped(file)
        else:
            with file.open("rb") as stream:
                data = stream.read(LARGEST_REPLAY + 1)
    except OSError as error:
        raise InputError(file, "", error.strerror or str(error)) from None
    except KeyError:
        raise InputError(
            file, IN_A_BUNDLE, "the bundle has no replay, since no game was being played"
        ) from None
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError):
        raise InputError(file, "", "the bundle is damaged or cut short") from None
    if len(data) > LARGEST_REPLAY:
        raise InputError(file, "", _TOO_LARGE)
    return data
