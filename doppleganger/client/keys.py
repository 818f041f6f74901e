"""The keyboard. A key's name is what is printed on it."""

SKILLS = ("Q", "W", "E", "R")
POTIONS = ("1", "2")
SHOUT = "Y"
INVENTORY = "I"
SKILL_TREE = "K"
SHEET = "C"
JOURNAL = "J"
ZONE_MAP = "TAB"
PANELS = (INVENTORY, SKILL_TREE, SHEET, JOURNAL, ZONE_MAP)
BACK = "ESCAPE"
ACCEPT = "ENTER"
GO_ON = (ACCEPT, "SPACE")
ERASE = "BACKSPACE"
