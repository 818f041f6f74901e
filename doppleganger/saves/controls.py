"""A control is what a key can be bound to. A key's name is what is printed on it, in capitals."""

from enum import StrEnum, auto


class Control(StrEnum):
    SKILL_1 = auto()
    SKILL_2 = auto()
    SKILL_3 = auto()
    GHOST = auto()
    POTION_1 = auto()
    POTION_2 = auto()
    SHOUT = auto()
    INVENTORY = auto()
    SKILL_TREE = auto()
    SHEET = auto()
    JOURNAL = auto()
    ZONE_MAP = auto()
    OPTIONS = auto()
    UP = auto()
    LEFT = auto()
    DOWN = auto()
    RIGHT = auto()
    SIDESTEP = auto()
    """This is last, so that it loses Space to any control that older settings have put there."""


WALKING = (Control.UP, Control.LEFT, Control.DOWN, Control.RIGHT)
USUAL_KEYS = dict(
    zip(
        Control, [*"QWER12YIKCJ", "TAB", "O", *(control.upper() for control in WALKING), "SPACE"], strict=True
    )
)
WASD_KEYS = {**dict(zip(WALKING, "WASD", strict=True)), Control.SKILL_2: "F"}
RESERVED_KEYS = ("ESCAPE", "ENTER", *(f"F{number}" for number in range(1, 13)))
