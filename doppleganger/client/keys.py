"""The keyboard. A key's name is what is printed on it."""

SKILLS = ("Q", "W", "E", "R")
POTIONS = ("1", "2")
SHOUT = "Y"
INVENTORY = "I"
SKILL_TREE = "K"
SHEET = "C"
JOURNAL = "J"
PANELS = (INVENTORY, SKILL_TREE, SHEET, JOURNAL)
BACK = "ESCAPE"
ACCEPT = "ENTER"
GO_ON = (ACCEPT, "SPACE")
ERASE = "BACKSPACE"
