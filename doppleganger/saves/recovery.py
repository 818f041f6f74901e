"""Where a voyage last stood. Leaving the game discards it, so one that is found tells of a crash."""

import logging
from pathlib import Path

from doppleganger.campaign.progress import Progress
from doppleganger.core.errors import InputError
from doppleganger.saves.format import Recovery
from doppleganger.saves.keeping import discard, is_used, keep, load_as, now

_FILE = "recovery.sav"
_log = logging.getLogger(__name__)


def note_progress(home: Path, progress: Progress, ashore: str | None, slot: int) -> None:
    """A failure is only logged: the player did not ask for this, and is told if a slot cannot be saved."""
    try:
        keep(home / _FILE, Recovery(saved_at=now(), progress=progress, ashore=ashore, slot=slot))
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
