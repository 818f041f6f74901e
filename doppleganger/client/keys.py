"""The keyboard. A key's name is what is printed on it."""

SKILLS = ("Q", "W", "E", "R")
POTIONS = ("1", "2")
SHOUT = "Y"
INVENTORY = "I"
SKILL_TREE = "K"
BACK = "ESCAPE"
ACCEPT = "ENTER"
ERASE = "BACKSPACE"
