"""The keyboard. A key's name is what is printed on it."""

SKILLS = ("Q", "W", "E", "R")
POTIONS = ("1", "2")
SHOUT = "Y"
INVENTORY = "I"
SKILL_TREE = "K"
PANELS = (INVENTORY, SKILL_TREE)
BACK = "ESCAPE"
ACCEPT = "ENTER"
ERASE = "BACKSPACE"
