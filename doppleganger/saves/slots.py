"""The campaign's three slots."""

from pathlib import Path

from doppleganger.campaign.progress import Progress
from doppleganger.saves.format import SavedGame
from doppleganger.saves.keeping import Loaded, is_used, keep, load_as, now

__all__ = ["Loaded", "is_used", "load", "save", "slot_file"]


def slot_file(home: Path, slot: int) -> Path:
    return home / f"slot{slot}.sav"


def load(file: Path) -> Loaded[SavedGame]:
    return load_as(SavedGame, file)


def save(file: Path, name: str, progress: Progress) -> None:
    """Raises OSError with the old save standing."""
    keep(file, SavedGame(name=name, saved_at=now(), progress=progress))
