"""Menus know keys and buttons by these names. A bound key goes by the name of its control."""

from enum import Enum, auto

from pymunk import Vec2d

from doppleganger.saves.controls import Control


class Button(Enum):
    """A pointer has these two buttons, which on a mouse are the left and the right."""

    PRIMARY = auto()
    SECONDARY = auto()


SKILLS = (Control.SKILL_1, Control.SKILL_2, Control.SKILL_3, Control.GHOST)
POTIONS = (Control.POTION_1, Control.POTION_2)
SHOUT = Control.SHOUT
INVENTORY = Control.INVENTORY
SKILL_TREE = Control.SKILL_TREE
SHEET = Control.SHEET
JOURNAL = Control.JOURNAL
ZONE_MAP = Control.ZONE_MAP
OPTIONS = Control.OPTIONS
PANELS = (INVENTORY, SKILL_TREE, SHEET, JOURNAL, ZONE_MAP)
BACK = "ESCAPE"
ACCEPT = "ENTER"
ALTERNATIVE = "SPACE"
"""On a widget that the arrows have reached, it does what a right click does."""
GO_ON = (ACCEPT, ALTERNATIVE)
ERASE = "BACKSPACE"
FULL_SCREEN = "F11"
ARROWS = {"UP": Vec2d(0, -1), "LEFT": Vec2d(-1, 0), "DOWN": Vec2d(0, 1), "RIGHT": Vec2d(1, 0)}
CONSOLE, PAUSE, STEP, BUG = "F7", "F8", "F9", "F12"
FASTER, SLOWER = "PAGEUP", "PAGEDOWN"
