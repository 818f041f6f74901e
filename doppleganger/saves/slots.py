"""The three slots. Each keeps the save before it as a backup, which serves if the newest is damaged."""

from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from doppleganger.campaign.progress import Progress
from doppleganger.core.errors import InputError
from doppleganger.core.files import keep_aside, write_atomically
from doppleganger.saves.format import NewerSaveError, SavedGame, encode, read_save


@dataclass(frozen=True)
class Loaded:
    game: SavedGame
    from_backup: bool


def slot_file(home: Path, slot: int) -> Path:
    return home / f"slot{slot}.sav"


def is_used(file: Path) -> bool:
    return file.exists() or _backup_of(file).exists()


def load(file: Path) -> Loaded:
    try:
        return Loaded(read_save(file), from_backup=False)
    except NewerSaveError:
        raise
    except InputError as damage:
        try:
            return Loaded(read_save(_backup_of(file)), from_backup=True)
        except InputError:
            raise damage from None


def save(file: Path, name: str, progress: Progress) -> None:
    """Raises OSError with the old save standing. Only a sound save ever replaces the backup."""
    if file.exists():
        try:
            read_save(file)
        except InputError:
            keep_aside(file, "unreadable")
        else:
            write_atomically(_backup_of(file), file.read_bytes())
    now = datetime.now(UTC).replace(microsecond=0)
    write_atomically(file, encode(SavedGame(name=name, saved_at=now, progress=progress)))


def _backup_of(file: Path) -> Path:
    return file.with_name(f"{file.name}.bak")
