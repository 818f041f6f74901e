"""Where the game finds its data and keeps the player's, in a checkout or installed."""

import os
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).resolve().parents[1]
_INSTALLED = (_PACKAGE / "resources").is_dir()
_DATA = _PACKAGE if _INSTALLED else _PACKAGE.parent

RESOURCES = _DATA / "resources"
ISLANDS = _DATA / "islands"


def home() -> Path:
    """Return the folder of the save slots and settings. It may not exist yet."""
    if chosen := os.environ.get("DOPPLEGANGER_HOME"):
        return Path(chosen).expanduser()
    if _INSTALLED:
        return platformdirs.user_data_path("DoppleGanger", appauthor=False)
    return _DATA / "savegames"
