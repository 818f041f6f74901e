"""All that a campaign is, as plain data. A save holds exactly this, so a change here changes the format.

It holds ids and rolls, never computed stats, and keeps ids that the content no longer knows.
"""

from typing import Annotated

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, NonNegativeInt, PositiveFloat, PositiveInt

from doppleganger.campaign.voyage import Logbook, Voyage
from doppleganger.core.items import Item
from doppleganger.core.words import POTION_KEYS, SKILL_KEYS, STASH_PLACES, Difficulty, QuestState, Slot


class Cheats(BaseModel):
    """These are the lasting changes that the console has made."""

    model_config = ConfigDict(extra="forbid", allow_inf_nan=False, defer_build=True)

    god: bool = False
    stats: dict[str, float] = {}
    """This is added to each of the captain's stats, to bring it to the value that was set."""


class TideRecord(BaseModel):
    """This is how the islands stood at a tide that she has left. The lists are those of `Progress`."""

    model_config = ConfigDict(extra="forbid", defer_build=True)

    tide: NonNegativeInt
    cleared: list[str] = []
    reached: list[str] = []
    bosses: list[str] = []
    treasures: list[str] = []
    caches: list[str] = []


class QuestRecord(BaseModel):
    """This is how far a quest has come. One from an older save has none, and is at its first step."""

    model_config = ConfigDict(extra="forbid", defer_build=True)

    steps_done: NonNegativeInt = 0
    taken_in: str = ""
    """The quest was taken in this zone, which is where to look for its giver."""


def _all_pages(stash: list[Item | None]) -> list[Item | None]:
    """An older save's stash is the first page."""
    return stash + [None] * (STASH_PLACES - len(stash))


class Progress(BaseModel):
    model_config = ConfigDict(extra="forbid", allow_inf_nan=False, defer_build=True)

    seed: int
    visits: NonNegativeInt = 0
    """This counts the zones entered. With the seed, it is the whole random state between zones."""
    ticks: NonNegativeInt = 0
    island: str
    """The ship lies at anchor at this island."""
    cleared: list[str] = []
    reached: list[str] = []
    """The captain can sail to these landings, beside each island's first."""
    bosses: list[str] = []
    """These bosses are slain. One met away from its own island is `island/boss`, as in `treasures`."""
    treasures: list[str] = []
    """These bosses' chests have been opened. Each holds a piece of the Mapatata."""
    caches: list[str] = []
    """These caches have been opened."""
    finished: bool = False
    """This is set once the ending has been seen."""
    tide: NonNegativeInt = 0
    """Each tide has its own five lists above."""
    other_tides: list[TideRecord] = []
    once_cleared: list[str] = []
    """These zones were cleared at other tides, which still counts for a quest."""
    difficulty: Difficulty = Difficulty.NORMAL
    easiest_here: Difficulty = Difficulty.NORMAL
    """This is the easiest difficulty that was set on this visit to the zone. The rewards go by it."""
    archetype: str
    experience: NonNegativeInt = 0
    bonuses: dict[str, float] = {}
    """Scenarios have added these amounts to the captain's stats for good."""
    points: NonNegativeInt = 0
    """These are the hazaña points that are not yet spent."""
    points_spent: NonNegativeInt = 0
    gold: NonNegativeInt = 0
    deaths: NonNegativeInt = 0
    just_fell: bool = False
    """This is set from a death until she next goes ashore."""
    bag: list[Item | None]
    stash: Annotated[list[Item | None], Field(max_length=STASH_PLACES), AfterValidator(_all_pages)] = [
        None
    ] * STASH_PLACES
    tokens: dict[str, PositiveInt] = {}
    """This holds how many she has of each key and the like, which take no place in the bag."""
    tokens_found: list[str] = []
    """These objects of the maps have given up their token, which each does once in a game."""
    locks_opened: list[str] = []
    """These locks have taken their key, and so stay open at every tide."""
    rations: NonNegativeInt = 0
    """The crew have lent this many potions. They are in no bag, so they can only be drunk."""
    on_deck: list[Item] = []
    """These items lie on the ship's deck, and stay there until they are picked up."""
    stashed_gold: NonNegativeInt = 0
    scrap: NonNegativeInt = 0
    """Gear breaks down into scrap, which is not lost with a death."""
    crafts: NonNegativeInt = 0
    """This counts the crew's rolls. With the seed it decides the next, so loading again changes none."""
    meal: str | None = None
    meals_tried: list[str] = []
    uniques_found: list[str] = []
    has_found_a_rare: bool = False
    stock: list[Item] = []
    stock_tier: NonNegativeInt = 0
    """This is the tier that the shop last stocked gear for, plus the highest tide then."""
    stock_zones: NonNegativeInt = 0
    """This many zones had been cleared when the shop last got gear."""
    sold: list[Item] = []
    """These items can be bought back until the captain leaves the ship. The latest is first."""
    kills: dict[str, PositiveInt] = {}
    quests: dict[str, QuestState] = {}
    quest_records: dict[str, QuestRecord] = {}
    flags: list[str] = []
    """Scenarios set and read these flags."""
    heard: list[str] = []
    """These remarks and this banter have been said."""
    bantered_at: NonNegativeInt = 0
    """This is the tick of the latest banter."""
    gear: dict[Slot, Item]
    skills: dict[str, str | None]
    """This holds each unlocked skill, with its fork if it has one."""
    keystone: str | None = None
    awaits_refund: bool = False
    """This is set in a save that bought its skills at other prices, until the game has settled it."""
    skill_keys: Annotated[list[str | None], Field(min_length=SKILL_KEYS, max_length=SKILL_KEYS)]
    potion_keys: Annotated[list[str | None], Field(min_length=POTION_KEYS, max_length=POTION_KEYS)]
    potions_at_work: dict[str, PositiveFloat] = {}
    """This holds the seconds left of each potion."""
    voyage: Voyage | None = None
    logbook: Logbook = Field(default_factory=Logbook)
    plunder: NonNegativeInt = 0
    """This is the plunder that she has brought home and not spent."""
    console: Cheats | None = None
    """This is None until the console changes the game, which marks its saves for good."""

    @property
    def nodes(self) -> list[str]:
        """These are the skills, the forks and the keystone that the captain holds."""
        return [*self.skills, *filter(None, (*self.skills.values(), self.keystone))]

    @property
    def belongings(self) -> list[Item]:
        """These are the items that the captain wears, carries, has stashed or has left on deck."""
        return [item for item in (*self.gear.values(), *self.bag, *self.stash, *self.on_deck) if item]

    @property
    def zones_cleared(self) -> int:
        """This counts a zone once for each tide."""
        return len(self.cleared) + sum(len(record.cleared) for record in self.other_tides)

    @property
    def highest_tide(self) -> int:
        return max([self.tide, *(record.tide for record in self.other_tides)])

    @property
    def gear_tide(self) -> int:
        """Gear that is found now is of this tide."""
        return self.voyage.tide if self.voyage else self.tide

    @property
    def foe_tide(self) -> int:
        """The islands' tide does not reach the Uncharted Sea, whose foes are those that a course shows."""
        return 0 if self.voyage else self.tide
