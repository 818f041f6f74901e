"""Where a voyage last stood. Leaving the game discards it, so one that is found tells of a crash."""

import logging
from pathlib import Path
from typing import TYPE_CHECKING

from doppleganger.core.errors import InputError
from doppleganger.saves.format import Recovery
from doppleganger.saves.keeping import discard, is_used, keep, load_as, now

if TYPE_CHECKING:
    from doppleganger.game.game import Game

_FILE = "recovery.sav"
_log = logging.getLogger(__name__)


def note_progress(home: Path, game: "Game", slot: int) -> None:
    """A failure is only logged: the player did not ask for this, and is told if a slot cannot be saved."""
    ashore, near = (None, None) if game.aboard else (game.world.zone.id, game.world.captain.at)
    noted = Recovery(saved_at=now(), progress=game.campaign.snapshot(), ashore=ashore, near=near, slot=slot)
    try:
        keep(home / _FILE, noted)
    except OSError as error:
        _log.info("%s cannot be written: %s", home / _FILE, error.strerror)


def interrupted_voyage(home: Path) -> Recovery | None:
    try:
        return load_as(Recovery, home / _FILE).game if is_used(home / _FILE) else None
    except InputError as error:
        _log.warning("%s", error)
        return None


def forget_voyage(home: Path) -> None:
    discard(home / _FILE)
