"""The small closed vocabularies of the game."""

from enum import StrEnum, auto


class Slot(StrEnum):
    """A slot is where a piece of gear is worn."""

    MELEE = auto()
    FIREARM = auto()
    CHEST = auto()
    GLOVES = auto()
    BOOTS = auto()
    STONE = auto()
    """The stone is set in the captain's ring."""


class Rarity(StrEnum):
    COMMON = auto()
    FINE = auto()
    RARE = auto()
    UNIQUE = auto()

    @property
    def rank(self) -> int:
        return list(Rarity).index(self)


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
    SHRINE = auto()
    OFFERING = auto()
    """An offering is one of the bowls round a shrine, each of which gives a blessing."""
    CURSED_CHEST = auto()
    CLUE = auto()
    """A clue stands near buried treasure, and a cross marks the spot once the ghost has found it."""
    CROSS = auto()
    LOOT = auto()
    PERSON = auto()
    SITE = auto()
    """A site holds what a quest asks her to fetch or to protect."""
    STASH = auto()
    LEVER = auto()
    LOCK = auto()
    BEACON = auto()
    """A beacon rises on an islet that is won. There she takes a whisper, and goes on or turns for home."""
    SHOP = auto()
    """The shop and the three after it are counters. They are no things in the zone: a scenario opens them."""
    REROLL = auto()
    SMITHY = auto()
    GALLEY = auto()


class Goal(StrEnum):
    """A goal is what a task asks for on an islet."""

    CLEAR = auto()
    HUNT = auto()
    DIG = auto()
    HOLD = auto()
    OUTRUN = auto()
    PLATES = auto()
    GUARDIAN = auto()


class Outcome(StrEnum):
    """An outcome is how a voyage ended."""

    WON = auto()
    TURNED_BACK = auto()
    ABANDONED = auto()
    """She rowed away from an islet that was not won, which costs the plunder as death does."""
    FELL = auto()

    @property
    def keeps_plunder(self) -> bool:
        return self in {Outcome.WON, Outcome.TURNED_BACK}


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


Holder = int | Slot
"""An item is held at a place in the bag, or worn in a slot."""
COUNTERS = (ThingKind.SHOP, ThingKind.REROLL, ThingKind.SMITHY, ThingKind.GALLEY)
WEAPON_SLOTS = {AttackKind.MELEE: Slot.MELEE, AttackKind.SHOT: Slot.FIREARM}
SKILL_KEYS = 4
LAST_ENEMIES = 5
"""The HUD points to each enemy once only this many are left."""
CLONE_KEY = 3
POTION_KEYS = 2
STASH_PAGE = 48
STASH_PLACES = 4 * STASH_PAGE
ANY_UNIQUE = "any_unique"
"""This stands for a unique picked at random, where a cache or a scenario names an item."""
SAVE_SLOTS = (1, 2, 3)


class Mood(StrEnum):
    """A line of speech may be said with one of these faces."""

    HAPPY = "happy"
    ANGRY = "angry"
    SHOCKED = "shocked"
    SAD = "sad"
    SLY = "sly"


LEAVE = "talk/leave"
"""This is the text of the choice that ends a talk."""
