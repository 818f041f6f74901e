"""What the game adds to the entities of the rules pack. Each field is a key in `resources/rules/`.

Names, `Stats` and `Traits` belong to the stats engine, and are read from the pack's own entity.
"""

from typing import Annotated, Literal, Self

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    NonNegativeFloat,
    NonNegativeInt,
    PositiveFloat,
    PositiveInt,
    model_validator,
)

from doppleganger.content.binds import Bind
from doppleganger.content.bosses import BossPlan
from doppleganger.content.record import Record, as_list
from doppleganger.content.sounds import Voice
from doppleganger.core.elements import Element
from doppleganger.core.words import Rarity

MOST_STOCKED = 16
MOST_ELITE_TRAITS = 3
Tactics = Literal["brawler", "skirmisher", "flanker", "marksman", "supporter"]
Percentage = Annotated[float, Field(ge=0, le=100)]
Colour = Annotated[str, Field(pattern="^#[0-9a-fA-F]{6}$")]


def _can_be_rolled(rarity: Rarity) -> Rarity:
    if rarity is Rarity.UNIQUE:
        raise ValueError("a unique is not rolled as a rarity; it drops by UniqueChance")
    return rarity


RolledRarity = Annotated[Rarity, AfterValidator(_can_be_rolled)]


class Grants(Record):
    """Whoever has gear, a skill or anything else that takes these keys has what they grant."""

    triggers: Annotated[tuple[object, ...], BeforeValidator(as_list)] = ()
    """The triggers that it grants, of which there may be 32."""
    abilities: Annotated[tuple[str, ...], BeforeValidator(as_list), Field(max_length=32)] = ()
    """The ids of the abilities that it grants."""


class PotionKind(Record):
    """A potion's `Traits` apply for a time after the captain drinks it."""

    look: str
    """Its [icon](#item-icons)."""
    price: NonNegativeInt = 0
    """The gold that the formulas `asking_price` and `sale_price` start from."""
    seconds: PositiveFloat
    """How long its traits last."""
    colour: Colour
    """The colour in which its effect is shown."""
    restores: Bind | None = None
    """The pool that its traits fill: `health`, or `point` for mana. Drinking it is refused while that is
    full.
    """
    frequency: PositiveFloat = 1
    """How often it drops, compared with the other potions."""


class TokenKind(Record):
    """A token is a key, or something that a quest asks for. It takes no place in the bag, and cannot be sold
    or lost. Only a lock or `item.take` takes it away.
    """

    look: str
    """Its [icon](#item-icons)."""


class MealKind(Grants):
    """The cook sells meals. One grants its traits and triggers until the captain is next back aboard."""

    look: str
    """Its [icon](#item-icons)."""
    price: NonNegativeInt = 0
    """The gold that the formula `meal_price` starts from."""
    perk: str | None = None
    """The text that says what its triggers do, which may [quote their numbers](abilities.md#numbers)."""


class PersonKind(Record):
    """A person is somebody to talk to, whom a map places with an object of the class `person`."""

    look: str
    """Their [figure and portrait](#people)."""
    scenario: str
    """The scenario that runs when the captain talks to them."""
    quest: str | None = None
    """The id of the quest that they give."""
    keeps_relics: bool = False
    """Whether they are marked while a relic waits for the captain."""
    joins: bool = False
    """Whether they go aboard once that quest is done. The ship's map needs a place for them."""
    joins_after: str | None = None
    """The id of a boss. They are ashore until it is slain, and aboard from then on."""
    look_ashore: str | None = None
    """The [figure](#people) that they have until they go aboard. By default it is their `Look`."""
    beside: str | None = None
    """A [thing](#things-beside-people) that stands next to them."""

    def looks(self, *, aboard: bool) -> str:
        return self.look if aboard else self.look_ashore or self.look


class EliteTrait(Grants):
    """An elite has up to three traits, and the upgrade `elite`. A `Description` is shown on pointing at it.

    It has those that its map names, and rolls more on each visit up to the formula `elite_trait_count`.
    """

    colour: Colour = "#ffd35c"
    """The colour of its name, and of the elite's rim and seal."""
    element: Element | None = None
    """The element that the elite has in place of its kind's. The first trait with one decides."""
    excludes: Annotated[tuple[str, ...], BeforeValidator(as_list)] = ()
    """The ids of the traits that it is never rolled with. Either of a pair may name the other."""
    frequency: NonNegativeFloat = 1
    """How often it is rolled, compared with the other traits. With 0, only a map gives it."""


class EnemyKind(Grants):
    """An enemy has its `Stats` at the zone's level. With no `Abilities`, it has its tactics' usual one."""

    look: str
    """Its [figure](#enemy-looks), which also gives it its sounds."""
    voice: Voice | None = None
    """The sounds that it makes in place of its figure's."""
    tactics: Tactics = "brawler"
    """A `brawler` closes in, a `skirmisher` backs away between attacks, and a `flanker` circles first.
    A `marksman` ignores the ghost's lure, and moves until no wall or body is in its line. A `supporter` hangs
    back while it has friends in the fight.
    """
    excludes: Annotated[tuple[str, ...], BeforeValidator(as_list)] = ()
    """The ids of the elite traits that it never rolls, since they would be unfair on it or do nothing."""
    hunts_ghost: bool = False
    """Whether it goes for the ghost from as far as its `pursuit`, whoever strikes it or stands nearer. It
    hangs back while none of its abilities suits its target.
    """
    element: Element | None = None
    """The element of its body and of its attacks."""
    magic: bool = False
    """Whether magic resistance softens its attacks, in place of defence."""
    cursed: str | None = None
    """The id of its cursed form, which some of its kind take at a higher tide."""
    from_tide: PositiveInt | None = None
    """From this tide on, it takes the place of some members of other packs, by the formula
    `newcomer_chance`. At least half of a pack stay as they are.
    """
    role: str | None = None
    """Any word for its part in a pack, such as `healer`. The tide never brings it into a pack that has one
    of that role, and never replaces it.
    """
    radius: Annotated[float, Field(ge=0.1, le=2)]
    """The radius of its body, in tiles. The captain's is 0.25."""
    ghostly: bool = False
    """Whether it is meant for the captain to summon, and closes the pincer as the ghost does. The `Stats` of
    any summon of hers can read her own, as `stat(owner, health)`.
    """
    boss: BossPlan | None = None
    """This makes it a boss, whose plan takes the place of its tactics."""

    @model_validator(mode="after")
    def _no_boss_joins_a_pack(self) -> Self:
        if self.boss and self.from_tide:
            raise ValueError("a boss cannot have a FromTide, since it joins no pack")
        return self


class Drops(Record):
    """These keys say what a kill or a chest gives."""

    gold: tuple[NonNegativeInt, NonNegativeInt] = (0, 0)
    """The least and the most gold for each level of the zone. An enemy's own bounty is added."""
    gold_chance: Percentage = 100
    """The percentage of the times that it gives that gold."""
    potion_chance: Percentage = 0
    """The percentage of the times that it gives a potion."""
    gear_chance: Percentage = 0
    """The percentage of the times that it gives a piece of gear."""
    rarities: Annotated[dict[RolledRarity, PositiveFloat], Field(min_length=1)] = Field(
        default={Rarity.COMMON: 1}
    )
    """How likely each rarity of that gear is, compared with the others. `unique` is not among them."""
    next_tier_chance: Percentage = 0
    """The percentage of that gear which is a tier or a tide ahead, for each earlier zone of the island."""
    unique_chance: Percentage = 0
    """The percentage of the times that it also gives a unique."""


class StartingItem(Record):
    """A starting item is in the captain's bag when a new game begins."""

    id: str
    """The id of a piece of gear or a potion."""
    count: PositiveInt = 1
    """How many there are."""


class Rations(Record):
    """Rations are the potions that the crew lend the captain as she sails, and take back aboard."""

    id: str
    """The id of a potion."""
    count: PositiveInt
    """How many she then has, with those in her bag."""


class Tuning(Record):
    """The one entity, whose `Id` is `pirate`, says how a game starts and what things drop."""

    start_archetype: str
    """The id of the archetype that the captain has until the prologue gives her another."""
    start_gear: tuple[str, ...]
    """The ids of the gear that the captain starts out wearing."""
    start_bag: tuple[StartingItem, ...]
    """What the captain starts with in her bag."""
    start_skill: str
    """The id of the skill that the captain starts with."""
    pincer_status: str = "pincered"
    """The id of the status that marks an enemy between the captain and the ghost."""
    flood_status: str = "wading"
    """The id of the status of whoever stands in the flood on an islet."""
    rations: Rations | None = None
    """The potions that the captain never sails without."""
    bag_places: Annotated[int, Field(ge=1, le=24)]
    """How many places the bag has."""
    potion_stack: PositiveInt
    """How many potions of one kind fit in one place."""
    chests: PositiveInt
    """How many chests appear when a zone is cleared."""
    elite_size: PositiveFloat
    """The number that an elite's `Radius` is multiplied by."""
    usual_abilities: dict[Tactics, str] = Field(
        default={
            "brawler": "maul",
            "skirmisher": "throw",
            "flanker": "maul",
            "marksman": "throw",
            "supporter": "maul",
        }
    )
    """The id of the ability that an enemy has if it names none, by its tactics."""
    affixes: dict[Rarity, tuple[NonNegativeInt, NonNegativeInt]]
    """The fewest and the most affixes that gear of each rarity has."""
    shop_stock: Annotated[tuple[RolledRarity, ...], Field(max_length=MOST_STOCKED)]
    """The rarity of each piece of gear that the merchant stocks."""
    shop_arrivals: Annotated[tuple[RolledRarity, ...], Field(max_length=MOST_STOCKED)] = ()
    """The rarity of each piece that she adds once another zone has been cleared."""
    shop_showpieces: Annotated[int, Field(ge=0, le=MOST_STOCKED)] = 0
    """How many rares she adds each time that are a tier ahead, or a tide ahead once there is no next tier."""
    element_chance: Percentage = 0
    """The percentage of fine and rare gear that is rolled with an element."""
    tide_stats: tuple[str, ...] = ()
    """The ids of the stats that the formula `tide_gear` raises on gear."""
    common_drops: Drops
    """What a common enemy gives."""
    elite_drops: Drops
    """What an elite or a boss gives."""
    chest_drops: Drops
    """What the chest of a cleared zone or of a boss gives."""
    cache_drops: Drops | None = None
    """What a cache gives. By default that is the same as a chest."""
    favourite_chance: Percentage = 50
    """The percentage of the times that a boss's unique is one of its `Favourites`."""
    suited_weight: PositiveFloat = 1.5
    """How many times likelier a unique is to drop if the captain holds something that it `Suits`."""
    repeats_after: Percentage = 80
    """No unique drops twice until the captain has found this percentage of those that drop."""
    reroll_choices: Annotated[int, Field(ge=1, le=3)] = 2
    """How many new rolls a reroll offers."""
    scrap: dict[Rarity, tuple[NonNegativeInt, NonNegativeInt]] = Field(
        default={Rarity.COMMON: (1, 1), Rarity.FINE: (1, 3), Rarity.RARE: (3, 6), Rarity.UNIQUE: (8, 12)}
    )
    """The least and the most scrap that gear of each rarity breaks into, before the formula `scrap_yield`."""
