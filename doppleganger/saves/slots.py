"""The campaign has three save slots."""

from pathlib import Path

from doppleganger.campaign.progress import Progress
from doppleganger.core.errors import InputError
from doppleganger.saves.format import SavedGame, read_as
from doppleganger.saves.storage import Loaded, backup_of, is_used, keep, load_as, now

__all__ = ["Loaded", "is_used", "load", "refuse_player_save", "save", "save_as_bot", "slot_file"]


def slot_file(home: Path, slot: int) -> Path:
    return home / f"slot{slot}.sav"


def load(file: Path) -> Loaded[SavedGame]:
    return load_as(SavedGame, file)


def save(file: Path, name: str, progress: Progress) -> None:
    """Write the save, or raise OSError and leave the old one in place."""
    keep(file, SavedGame(name=name, saved_at=now(), progress=progress))


def save_as_bot(file: Path, name: str, progress: Progress) -> None:
    refuse_player_save(file)
    keep(file, SavedGame(name=name, saved_at=now(), progress=progress, by_bot=True))


def refuse_player_save(file: Path) -> None:
    """Raise InputError unless the slot and its backup are each empty or a save that the bot made."""
    for each in filter(Path.exists, (file, backup_of(file))):
        try:
            saved = read_as(SavedGame, each)
            holds = "" if saved.by_bot else f"a player's game, {saved.name!r}"
        except InputError:
            holds = "a save that cannot be read"
        if holds:
            advice = "choose another slot, or set DOPPLEGANGER_HOME to another folder"
            raise InputError(each, "", f"it holds {holds}, and the bot replaces only its own; {advice}")
