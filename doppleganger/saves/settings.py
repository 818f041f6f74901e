"""The player's preferences, in `settings.json` beside the slots."""

import logging
from pathlib import Path

from pydantic import BaseModel, ConfigDict, ValidationError

from doppleganger.content.translations import Language
from doppleganger.core.errors import InputError
from doppleganger.core.files import keep_aside, write_atomically
from stats import PackError, read_json

_FILE = "settings.json"
_log = logging.getLogger(__name__)


class Settings(BaseModel):
    # Keys from a later version are kept, and written back.
    model_config = ConfigDict(extra="allow")

    version: int = 1
    language: Language | None = None
    """None follows the system."""
    muted: bool = False
    lessons: bool = True
    """Whether the prompts that teach the controls are shown."""


def load_settings(home: Path) -> Settings:
    """A damaged file gives the defaults and a warning."""
    try:
        return _read(home / _FILE)
    except (InputError, PackError) as error:
        _log.warning("%s. Using the default settings.", error)
        return Settings()


def save_settings(home: Path, settings: Settings) -> None:
    """A failure is only a warning: the choice still holds until the game closes."""
    file = home / _FILE
    try:
        try:
            _read(file)
        except (InputError, PackError):
            keep_aside(file, "unreadable")
        write_atomically(file, settings.model_dump_json(indent=2).encode() + b"\n")
    except OSError as error:
        _log.warning("%s: the settings could not be saved: %s", file, error.strerror)


def _read(file: Path) -> Settings:
    try:
        return Settings.model_validate(read_json(file)) if file.exists() else Settings()
    except ValidationError as error:
        raise InputError.from_validation(file, "", error) from None
