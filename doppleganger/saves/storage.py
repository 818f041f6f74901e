"""This module keeps a save on disk, with the one before as a backup in case the newest is damaged."""

import errno
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import Generic

from filelock import FileLock, Timeout

from doppleganger.core.errors import InputError
from doppleganger.core.files import DRAFT, keep_aside, write_atomically
from doppleganger.saves.format import NewerSaveError, Saved, SavedT, encode, read_as

_LOCK, UNREADABLE = "saving.lock", "unreadable"
_LOCK_TIMEOUT = 0.25
"""A save waits this many seconds for the lock."""


@dataclass(frozen=True)
class Loaded(Generic[SavedT]):
    game: SavedT
    from_backup: bool


def is_used(file: Path) -> bool:
    return file.exists() or backup_of(file).exists()


def load_as(kind: type[SavedT], file: Path) -> Loaded[SavedT]:
    try:
        return Loaded(read_as(kind, file), from_backup=False)
    except NewerSaveError:
        raise
    except InputError as damage:
        try:
            return Loaded(read_as(kind, backup_of(file)), from_backup=True)
        except InputError:
            raise damage from None


def keep(file: Path, saved: Saved) -> None:
    """Write a save, or raise OSError and leave the old one in place.

    Only a sound save replaces the backup.
    """
    with save_lock(file):
        if file.exists():
            try:
                read_as(type(saved), file)
            except InputError:
                keep_aside(file, UNREADABLE)
            else:
                write_atomically(backup_of(file), file.read_bytes())
        write_atomically(file, encode(saved))


def keep_damaged(file: Path) -> None:
    """Keep a copy of a save whose backup had to serve. If that fails, the next save tries again."""
    with suppress(OSError):
        keep_aside(file, UNREADABLE)


@contextmanager
def save_lock(file: Path) -> Iterator[None]:
    """Lock a save, and clear away what a killed game left half written.

    The system frees a dead game's lock.
    """
    if file.parent.is_file():
        raise NotADirectoryError(errno.ENOTDIR, os.strerror(errno.ENOTDIR), str(file.parent))
    try:
        with FileLock(file.with_name(_LOCK), timeout=_LOCK_TIMEOUT):
            for draft in file.parent.glob(f"{file.name}.*{DRAFT}"):
                draft.unlink()
            yield
    except Timeout:
        raise OSError(errno.EBUSY, "another copy of the game is saving", str(file)) from None


def now() -> datetime:
    return datetime.now(UTC)


def backup_of(file: Path) -> Path:
    return file.with_name(f"{file.name}.bak")
