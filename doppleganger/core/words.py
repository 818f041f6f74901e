"""The small closed vocabularies of the game."""

from enum import StrEnum, auto


class Slot(StrEnum):
    """A slot is where a piece of gear is worn."""

    MELEE = auto()
    FIREARM = auto()
    CHEST = auto()
    GLOVES = auto()
    BOOTS = auto()


class Rarity(StrEnum):
    COMMON = auto()
    FINE = auto()
    RARE = auto()
    UNIQUE = auto()


class AttackKind(StrEnum):
    MELEE = auto()
    SHOT = auto()


class ThingKind(StrEnum):
    """These are what the captain can walk up to and use."""

    HELM = auto()
    CABIN_DOOR = auto()
    BOAT = auto()
    EXIT = auto()
    CHEST = auto()
    CACHE = auto()
    """A cache is a chest that a map hides, and opens once a tide."""
    LOOT = auto()
    PERSON = auto()
    STASH = auto()
    SHOP = auto()
    """The shop is no thing in the zone: a scenario opens it."""


class Difficulty(StrEnum):
    EASY = auto()
    NORMAL = auto()
    HARD = auto()

    @property
    def step(self) -> int:
        """Return the difficulty as the formulas take it: -1, 0 or 1."""
        return list(Difficulty).index(self) - 1


class Shelf(StrEnum):
    POTIONS = auto()
    GEAR = auto()
    SOLD = auto()


class QuestState(StrEnum):
    TAKEN = auto()
    DONE = auto()


WEAPON_SLOTS = {AttackKind.MELEE: Slot.MELEE, AttackKind.SHOT: Slot.FIREARM}
SKILL_KEYS = 4
LAST_ENEMIES = 5
"""The HUD points to each enemy once only this many are left."""
CLONE_KEY = 3
POTION_KEYS = 2
STASH_PLACES = 48
SAVE_SLOTS = (1, 2, 3)
