"""The settings are the player's preferences. Each field is a key of `settings.json`."""

from enum import StrEnum, auto
from typing import Annotated

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field

from doppleganger.content.translations import Language
from doppleganger.core.words import Difficulty
from doppleganger.saves.controls import RESERVED_KEYS, USUAL_KEYS, WALKING, Control

LOUDEST = 10
Volume = Annotated[int, Field(ge=0, le=LOUDEST)]
_ANY_CASE = BeforeValidator(lambda word: word.strip().casefold() if isinstance(word, str) else word)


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
    """With None, the game follows the system's language."""
    muted: bool = False
    lessons: bool = True
    """The prompts that teach the controls are shown."""
    music_volume: Volume = LOUDEST
    effects_volume: Volume = LOUDEST
    full_screen: bool = False
    vsync: bool = True
    large_text: bool = False
    shake: bool = True
    flashes: bool = True
    animation_speed: Annotated[AnimationSpeed, _ANY_CASE] = AnimationSpeed.NORMAL
    """The maze shows its steps and turns at this speed."""
    maze_log: bool = True
    """The maze shows the last lines of its log."""
    damage_numbers: bool = True
    enemy_health_bars: bool = False
    difficulty: Annotated[Difficulty, _ANY_CASE] = Difficulty.NORMAL
    walk_by_keys: bool = False
    keys: dict[str, Annotated[str, AfterValidator(_bindable)]] = {}
    """This gives the key of each control that is not on its usual one."""

    def key_of(self, control: Control) -> str:
        return self.keys.get(control) or USUAL_KEYS[control]

    def controls_on(self, key: str) -> list[Control]:
        """Return the controls bound to a key. More than one is a conflict, which the first wins."""
        in_use = (control for control in Control if self.walk_by_keys or control not in WALKING)
        return [control for control in in_use if self.key_of(control) == key]

    def control_on_key_of(self, control: Control) -> Control:
        """Return the control that this one's key really gives, which differs if it has lost a conflict."""
        return next(iter(self.controls_on(self.key_of(control))), control)
