"""A checkpoint records where a playthrough last stood, apart from the slots.

Each playthrough has a file of its own. Going back to an older save, or playing the same captain in a second
copy of the game, begins another, so nothing that one does can replace what another has.
"""

import errno
import logging
import secrets
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from doppleganger.campaign.progress import Progress
from doppleganger.core.errors import InputError
from doppleganger.saves.claim import Claim
from doppleganger.saves.format import Checkpoint
from doppleganger.saves.storage import backup_of, keep, load_as

_FOLDER = "checkpoints"
_FORMAT_1_FILE = "recovery.sav"
_PASSING = {"ticks", "difficulty", "easiest_here", "potions_at_work"}


@dataclass(frozen=True)
class Found:
    file: Path
    checkpoint: Checkpoint
    from_backup: bool


def same_progress(one: Progress, other: Progress) -> bool:
    """Compare two states of progress, ignoring the time that has passed."""
    return one.model_dump(exclude=_PASSING) == other.model_dump(exclude=_PASSING)


def find_checkpoints(home: Path) -> tuple[list[Found], list[InputError]]:
    """Return the checkpoints that can be read, the latest first, and the faults of the others, which stay."""
    found, faults = [], []
    for file in (*home.glob(_FORMAT_1_FILE), *(home / _FOLDER).glob("*.sav")):
        try:
            loaded = load_as(Checkpoint, file)
            found.append(Found(file, loaded.game, loaded.from_backup))
        except InputError as error:
            logging.getLogger(__name__).warning("%s", error)
            faults.append(error)
    return sorted(found, key=lambda each: each.checkpoint.saved_at.timestamp(), reverse=True), faults


def delete_checkpoint(file: Path) -> None:
    """Delete a checkpoint, or raise OSError, as when another copy of the game is playing it."""
    if not (claim := Claim(_lock_of(file))).is_ours():
        raise OSError(errno.EBUSY, "another copy of the game is playing it", str(file))
    try:
        for each in (backup_of(file), file):
            each.unlink(missing_ok=True)
    finally:
        claim.release()
    with suppress(OSError):
        _lock_of(file).unlink()


class Playthrough:
    """A playthrough owns one checkpoint file. No other copy writes it until it is closed."""

    def __init__(self, home: Path, slot: int, name: str = "", found: Found | None = None) -> None:
        """It goes on in the file found, unless another copy is playing that or has moved it on."""
        self._home, self.slot, self.name = home, slot, name
        """The slot is the one that the cabin door suggests, and the name is that of the last save."""
        self._claim: Claim | None = None
        self._file: Path | None = None
        if found and (claim := Claim(_lock_of(found.file))).is_ours() and _is_unchanged(found):
            self._claim, self._file = claim, found.file

    def keep(self, checkpoint: Checkpoint) -> None:
        """Write the checkpoint, or raise OSError and leave the one before in place."""
        if self._file is None:
            self._file = self._home / _FOLDER / f"{secrets.token_hex(6)}.sav"
            self._claim = Claim(_lock_of(self._file))
            self._claim.is_ours()
        keep(self._file, checkpoint)

    def close(self) -> None:
        if self._claim:
            self._claim.release()


def _is_unchanged(found: Found) -> bool:
    try:
        return load_as(Checkpoint, found.file).game == found.checkpoint
    except InputError:
        return False


def _lock_of(file: Path) -> Path:
    return file.with_suffix(".lock")
