"""Screens know what the player asks for by these names, and never by a key or a button."""

from dataclasses import dataclass
from enum import Enum, auto

from pymunk import Vec2d

from doppleganger.saves.controls import Control


class FixedAction(Enum):
    """These actions, unlike a `Control`, cannot be rebound."""

    PRIMARY = auto()
    """This clicks what is aimed at. In a zone, the captain attacks it, uses it or walks to it."""
    SECONDARY = auto()
    """This right-clicks what is aimed at. In a zone, the captain shoots."""
    STAND_STILL = auto()
    """While this is held, the primary action strikes toward the aim without moving."""

    ACCEPT = auto()
    ALTERNATIVE = auto()
    """On a widget that the directions have reached, this does what a right click does."""
    BACK = auto()
    UP = auto()
    LEFT = auto()
    DOWN = auto()
    RIGHT = auto()
    TO_START = auto()
    TO_END = auto()
    FULL_SCREEN = auto()

    ERASE = auto()
    ERASE_AHEAD = auto()
    COMPLETE = auto()

    LOCK = auto()
    """This locks the piece of gear that is pointed at or chosen, or unlocks it."""

    REPEAT_ATTACK = auto()
    MAZE_LOG = auto()

    SHOW_HELP = auto()
    SHOW_STATS = auto()
    SHOW_LOG = auto()
    SHOW_SHAPES = auto()
    SHOW_PATHS = auto()
    SHOW_FRAMES = auto()
    CONSOLE = auto()
    PAUSE_TIME = auto()
    STEP = auto()
    FASTER = auto()
    SLOWER = auto()
    REPORT_BUG = auto()


@dataclass(frozen=True, slots=True)
class Pick:
    """This action picks an answer by its number, which counts from 1."""

    number: int


InputAction = Control | FixedAction | Pick

SKILL_ACTIONS = (Control.SKILL_1, Control.SKILL_2, Control.SKILL_3, Control.GHOST)
POTION_ACTIONS = (Control.POTION_1, Control.POTION_2)
PANEL_ACTIONS = (Control.INVENTORY, Control.SKILL_TREE, Control.SHEET, Control.JOURNAL, Control.ZONE_MAP)
CLICKS = (FixedAction.PRIMARY, FixedAction.SECONDARY)
GO_ON = (FixedAction.ACCEPT, FixedAction.ALTERNATIVE)
DIRECTIONS = {
    FixedAction.UP: Vec2d(0, -1),
    FixedAction.LEFT: Vec2d(-1, 0),
    FixedAction.DOWN: Vec2d(0, 1),
    FixedAction.RIGHT: Vec2d(1, 0),
}
