"""A save on the disk. The one before it is kept as a backup, which serves if the newest is damaged."""

from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import Generic

from doppleganger.core.errors import InputError
from doppleganger.core.files import keep_aside, write_atomically
from doppleganger.saves.format import NewerSaveError, Saved, SavedT, encode, read_as


@dataclass(frozen=True)
class Loaded(Generic[SavedT]):
    game: SavedT
    from_backup: bool


def is_used(file: Path) -> bool:
    return file.exists() or _backup_of(file).exists()


def load_as(kind: type[SavedT], file: Path) -> Loaded[SavedT]:
    try:
        return Loaded(read_as(kind, file), from_backup=False)
    except NewerSaveError:
        raise
    except InputError as damage:
        try:
            return Loaded(read_as(kind, _backup_of(file)), from_backup=True)
        except InputError:
            raise damage from None


def keep(file: Path, saved: Saved) -> None:
    """Raises OSError with the old save standing. Only a sound save ever replaces the backup."""
    if file.exists():
        try:
            read_as(type(saved), file)
        except InputError:
            keep_aside(file, "unreadable")
        else:
            write_atomically(_backup_of(file), file.read_bytes())
    write_atomically(file, encode(saved))


def now() -> datetime:
    return datetime.now(UTC).replace(microsecond=0)


def _backup_of(file: Path) -> Path:
    return file.with_name(f"{file.name}.bak")
