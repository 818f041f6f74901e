"""The keyboard. A key's name is what is printed on it."""

SKILLS = ("Q", "W", "E", "R")
POTIONS = ("1", "2")
SHOUT = "Y"
INVENTORY = "I"
SKILL_TREE = "K"
SHEET = "C"
PANELS = (INVENTORY, SKILL_TREE, SHEET)
BACK = "ESCAPE"
ACCEPT = "ENTER"
GO_ON = (ACCEPT, "SPACE")
ERASE = "BACKSPACE"
