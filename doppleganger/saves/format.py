"""A save as bytes: a msgpack envelope with a format version and a checksum, round the game itself."""

import hashlib
from datetime import datetime
from pathlib import Path
from typing import Literal

import msgpack
from pydantic import BaseModel, ConfigDict, PositiveInt, ValidationError

from doppleganger.campaign.progress import Progress
from doppleganger.core.errors import InputError

FORMAT_VERSION = 2
LARGEST_SAVE = 4 * 2**20


class NewerSaveError(InputError):
    """Not damage: a later version of the game wrote it, and it must be left as it is."""


class SavedGame(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    name: str
    saved_at: datetime
    progress: Progress


class _Envelope(BaseModel):
    format: Literal["doppleganger-save"]
    version: PositiveInt
    sha256: str
    game: bytes


def encode(saved: SavedGame) -> bytes:
    game = msgpack.packb(saved.model_dump(mode="json"))
    checksum = hashlib.sha256(game).hexdigest()
    envelope = _Envelope(format="doppleganger-save", version=FORMAT_VERSION, sha256=checksum, game=game)
    return bytes(msgpack.packb(envelope.model_dump()))


def read_save(file: Path) -> SavedGame:
    try:
        with file.open("rb") as stream:
            data = stream.read(LARGEST_SAVE)
    except OSError as error:
        raise InputError(file, "", error.strerror or str(error)) from None
    try:
        envelope = _Envelope.model_validate(_unpacked(data, file))
    except ValidationError:
        raise InputError(file, "header", "it is damaged, or is not a DoppleGanger save") from None
    if envelope.version > FORMAT_VERSION:
        cause = (
            f"it has format {envelope.version} and this game reads up to {FORMAT_VERSION}; update the game"
        )
        raise NewerSaveError(file, "header", cause)
    if hashlib.sha256(envelope.game).hexdigest() != envelope.sha256:
        raise InputError(file, "checksum", "the save was damaged or altered after it was written")
    try:
        return SavedGame.model_validate(_unpacked(envelope.game, file))
    except ValidationError as error:
        raise InputError.from_validation(file, "game", error) from None


def _unpacked(data: bytes, file: Path) -> object:
    try:
        return msgpack.unpackb(data)
    except (ValueError, TypeError, msgpack.UnpackException):
        raise InputError(file, "header", "it is cut short, or is not a DoppleGanger save") from None
