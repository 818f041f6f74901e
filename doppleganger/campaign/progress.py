"""All that a campaign is, as plain data. A save holds exactly this, so a change here changes the format.

It holds ids and rolls, never computed stats, and keeps ids that the content no longer knows.
"""

from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field, NonNegativeInt, PositiveFloat, PositiveInt

from doppleganger.core.items import Item
from doppleganger.core.words import POTION_KEYS, SKILL_KEYS, STASH_PLACES, Difficulty, QuestState, Slot


class Cheats(BaseModel):
    """What the console has done that lasts."""

    model_config = ConfigDict(extra="forbid", allow_inf_nan=False, defer_build=True)

    god: bool = False
    stats: dict[str, float] = {}
    """What is added to each of hers, to bring it to the value that was set."""


class Progress(BaseModel):
    model_config = ConfigDict(extra="forbid", allow_inf_nan=False, defer_build=True)

    seed: int
    visits: NonNegativeInt = 0
    """Zones entered so far. With the seed, it is the whole random state between zones."""
    ticks: NonNegativeInt = 0
    island: str
    """Where the ship lies at anchor."""
    cleared: list[str] = []
    reached: list[str] = []
    """The landings that she can sail to, beside each island's first."""
    bosses: list[str] = []
    """Those slain. One met away from its own island is `island/boss`, here and in `treasures`."""
    treasures: list[str] = []
    """The bosses whose chests she has opened. Each holds a piece of the Mapatata."""
    caches: list[str] = []
    """Those that she has opened."""
    finished: bool = False
    """Whether she has seen the ending."""
    tide: NonNegativeInt = 0
    """Raising it empties the five lists above."""
    once_cleared: list[str] = []
    """At earlier tides, which still counts for a quest."""
    difficulty: Difficulty = Difficulty.NORMAL
    archetype: str
    experience: NonNegativeInt = 0
    bonuses: dict[str, float] = {}
    """What scenarios have added to her stats for good."""
    points: NonNegativeInt = 0
    """Hazaña points not yet spent."""
    points_spent: NonNegativeInt = 0
    gold: NonNegativeInt = 0
    deaths: NonNegativeInt = 0
    bag: list[Item | None]
    stash: Annotated[list[Item | None], Field(max_length=STASH_PLACES)] = [None] * STASH_PLACES
    on_deck: list[Item] = []
    """What lies on the ship's deck, where it stays until she picks it up."""
    stashed_gold: NonNegativeInt = 0
    stock: list[Item] = []
    stock_tier: NonNegativeInt = 0
    """The tier that the shop last stocked gear for, plus the tide then."""
    sold: list[Item] = []
    """What she can buy back until she leaves the ship, the latest first."""
    kills: dict[str, PositiveInt] = {}
    quests: dict[str, QuestState] = {}
    flags: list[str] = []
    """Set and read by scenarios."""
    gear: dict[Slot, Item]
    skills: dict[str, PositiveInt]
    """The rank of each unlocked skill."""
    skill_keys: Annotated[list[str | None], Field(min_length=SKILL_KEYS, max_length=SKILL_KEYS)]
    potion_keys: Annotated[list[str | None], Field(min_length=POTION_KEYS, max_length=POTION_KEYS)]
    potions_at_work: dict[str, PositiveFloat] = {}
    """The seconds left of each."""
    console: Cheats | None = None
    """None until the console changes the game. That marks its saves for good."""
