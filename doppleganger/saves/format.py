"""A save's bytes are a msgpack envelope, with a format version and a checksum, round the game itself."""

import hashlib
from collections.abc import Callable, Mapping
from datetime import datetime
from pathlib import Path
from typing import Annotated, Any, ClassVar, Literal, TypeVar

import msgpack
from pydantic import BaseModel, ConfigDict, Field, FiniteFloat, PositiveInt, ValidationError

from doppleganger.campaign.progress import Progress
from doppleganger.campaign.ranks import ranks_to_forks
from doppleganger.campaign.visit import Visit
from doppleganger.core.errors import InputError
from doppleganger.core.words import SAVE_SLOTS
from doppleganger.maze.state import MazeState

FORMAT_VERSION = 5
MAZE_FORMAT_VERSION = 3
CHECKPOINT_FORMAT_VERSION = 4
LARGEST_SAVE = 4 * 2**20


class NewerSaveError(InputError):
    """The save is not damaged: a later version of the game wrote it, and it must be left as it is."""


class OtherModeError(InputError):
    """The save is of another mode, such as the maze's where a campaign's is expected."""


class Saved(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    label: ClassVar[str]
    version: ClassVar[int]
    migrations: ClassVar[Mapping[int, Callable[[Any], None]]] = {}
    """Each of these changes the data of a save whose format is older than its key."""


SavedT = TypeVar("SavedT", bound=Saved)


class SavedGame(Saved):
    label, version = "doppleganger-save", FORMAT_VERSION
    migrations: ClassVar = {4: ranks_to_forks}

    name: str
    saved_at: datetime
    progress: Progress
    by_bot: bool = False


class Checkpoint(Saved):
    label, version = "doppleganger-recovery", CHECKPOINT_FORMAT_VERSION
    migrations: ClassVar = {3: ranks_to_forks}

    name: str = ""
    """This is the name of the save that the captain comes from, if any."""
    saved_at: datetime
    progress: Progress
    ashore: str | None
    """The captain is in this zone, unless she is aboard."""
    near: tuple[FiniteFloat, FiniteFloat] | None = None
    """The captain landed here, which is all that format 1 tells of the visit."""
    visit: Visit | None = None
    trail: tuple[tuple[int, int], ...] = ()
    """The minimap shows what can be seen from these tiles."""
    slot: Annotated[int, Field(ge=1, le=len(SAVE_SLOTS))]
    """The captain was being played in this slot. It is only a suggestion."""


class SavedMaze(Saved):
    label, version = "doppleganger-maze", MAZE_FORMAT_VERSION

    saved_at: datetime
    maze: MazeState


class _Envelope(BaseModel, defer_build=True):
    format: Literal["doppleganger-save", "doppleganger-maze", "doppleganger-recovery"]
    version: PositiveInt
    sha256: str
    game: bytes


def encode(saved: Saved) -> bytes:
    game = msgpack.packb(saved.model_dump(mode="json"))
    checksum = hashlib.sha256(game).hexdigest()
    return bytes(
        msgpack.packb({"format": saved.label, "version": saved.version, "sha256": checksum, "game": game})
    )


def read_as(kind: type[SavedT], file: Path) -> SavedT:
    try:
        with file.open("rb") as stream:
            data = stream.read(LARGEST_SAVE)
    except OSError as error:
        raise InputError(file, "", error.strerror or str(error)) from None
    try:
        envelope = _Envelope.model_validate(_unpacked(data, file))
    except ValidationError:
        raise InputError(file, "header", "it is damaged, or is not a DoppleGanger save") from None
    if envelope.format != kind.label:
        raise OtherModeError(file, "header", "it is another kind of save")
    if envelope.version > kind.version:
        cause = f"it has format {envelope.version} and this game reads up to {kind.version}; update the game"
        raise NewerSaveError(file, "header", cause)
    if hashlib.sha256(envelope.game).hexdigest() != envelope.sha256:
        raise InputError(file, "checksum", "the save was damaged or altered after it was written")
    game = _unpacked(envelope.game, file)
    for version, migrate in kind.migrations.items():
        if envelope.version < version:
            migrate(game)
    try:
        return kind.model_validate(game)
    except ValidationError as error:
        raise InputError.from_validation(file, "game", error) from None


def _unpacked(data: bytes, file: Path) -> object:
    try:
        return msgpack.unpackb(data)
    except (ValueError, TypeError, msgpack.UnpackException):
        raise InputError(file, "header", "it is cut short, or is not a DoppleGanger save") from None
