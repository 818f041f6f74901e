"""The player's preferences, in `settings.json` beside the slots."""

import logging
from collections.abc import Callable
from enum import StrEnum, auto
from pathlib import Path
from typing import Annotated

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, ValidationError

from doppleganger.content.translations import Language
from doppleganger.core.errors import InputError
from doppleganger.core.files import keep_aside, write_atomically
from doppleganger.core.words import Difficulty
from doppleganger.saves.controls import RESERVED_KEYS, USUAL_KEYS, WALKING, Control
from stats import PackError, read_json

_FILE = "settings.json"
_log = logging.getLogger(__name__)
LOUDEST = 10
Volume = Annotated[int, Field(ge=0, le=LOUDEST)]


class AnimationSpeed(StrEnum):
    SLOW = auto()
    NORMAL = auto()
    FAST = auto()
    FASTEST = auto()


def _bindable(key: str) -> str:
    if (name := key.strip().upper()) in {"", *RESERVED_KEYS}:
        raise ValueError("a control needs a key other than ESCAPE, ENTER and F1 to F12")
    return name


class Settings(BaseModel):
    # Keys from a later version are kept, and written back.
    model_config = ConfigDict(extra="allow")

    version: int = 1
    language: Language | None = None
    """None follows the system."""
    muted: bool = False
    lessons: bool = True
    """Whether the prompts that teach the controls are shown."""
    music_volume: Volume = LOUDEST
    effects_volume: Volume = LOUDEST
    full_screen: bool = False
    vsync: bool = True
    large_text: bool = False
    shake: bool = True
    flashes: bool = True
    animation_speed: AnimationSpeed = AnimationSpeed.NORMAL
    """Of the maze's steps and turns."""
    damage_numbers: bool = True
    enemy_health_bars: bool = False
    difficulty: Difficulty = Difficulty.NORMAL
    walk_by_keys: bool = False
    keys: dict[str, Annotated[str, AfterValidator(_bindable)]] = {}
    """By control, where it is not the usual one."""

    def key_of(self, control: Control) -> str:
        return self.keys.get(control) or USUAL_KEYS[control]

    def controls_on(self, key: str) -> list[Control]:
        """More than one is a conflict, which the first wins."""
        in_use = (control for control in Control if self.walk_by_keys or control not in WALKING)
        return [control for control in in_use if self.key_of(control) == key]


def load_settings(home: Path, on_damage: Callable[[], object] = lambda: None) -> Settings:
    """A damaged file gives the defaults and a warning, and is kept aside."""
    try:
        return _read(home / _FILE)
    except (InputError, PackError) as error:
        _log.warning("%s. Using the default settings.", error)
        save_settings(home, Settings())
        on_damage()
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
