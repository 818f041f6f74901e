"""What the game adds to the entities of the rules pack. Each field is a key in `resources/rules/`.

Names, `Stats` and `Traits` belong to the stats engine, and are read from the pack's own entity.
"""

from typing import Annotated, Literal, Self

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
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
from doppleganger.core.words import Rarity, Slot

Tactics = Literal["brawler", "skirmisher", "flanker"]
Percentage = Annotated[float, Field(ge=0, le=100)]
Colour = Annotated[str, Field(pattern="^#[0-9a-fA-F]{6}$")]


def _can_be_rolled(rarity: Rarity) -> Rarity:
    if rarity is Rarity.UNIQUE:
        raise ValueError("uniques are never rolled; give one as a boss's Prize or in a cache")
    return rarity


RolledRarity = Annotated[Rarity, AfterValidator(_can_be_rolled)]


class Grants(Record):
    """Whoever has gear, a skill or anything else that takes these keys has what they grant."""

    triggers: Annotated[tuple[object, ...], BeforeValidator(as_list)] = ()
    """The triggers that it grants, of which there may be 32."""
    abilities: Annotated[tuple[str, ...], BeforeValidator(as_list), Field(max_length=32)] = ()
    """The ids of the abilities that it grants."""


class GearKind(Grants):
    """A piece of gear grants its traits, triggers and abilities while the captain wears it."""

    slot: Slot
    """Where the captain wears it."""
    look: str
    """Its [icon](#item-icons). For `melee` and `firearm` it is a [weapon](#weapons), which the captain is
    drawn with.
    """
    icon: str | None = None
    """An [icon](#item-icons) to show in place of the one that `Look` names."""
    power: str | None = None
    """The text that says what is special about it, which may [quote its numbers](abilities.md#numbers). This
    makes it a unique, which never drops at random and is never stocked.
    """
    relic: str | None = None
    """The maze's relic that it stands for. The captain is given it once she has earned that relic and charted
    islands of its tier.
    """
    element: Element | None = None
    """The element that it always has. Other gear may be rolled with one."""
    tier: NonNegativeInt
    """The tier of the islands that drop it. None drops tier 0, which is the captain's starting gear."""
    price: NonNegativeInt = 0
    """The gold that the formulas `asking_price` and `sale_price` start from."""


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


class AffixKind(Grants):
    """An affix is a bonus that is rolled on fine and rare gear."""

    stat: str
    """The id of the [stat](#stats) that the roll raises."""
    slots: tuple[Slot, ...]
    """The slots of the gear that can have it."""
    low: float
    """The lowest roll."""
    high: float
    """The highest roll."""
    percent: bool = False
    """Whether the roll is a percentage of the stat, instead of being added to it."""
    decimals: NonNegativeInt = 0
    """How many decimal places the roll keeps."""
    grows: bool = True
    """Whether the formula `affix_roll` raises it on better gear."""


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


class QuestKind(Record):
    """A quest asks for either an `Enemy` and a `Count`, or a `Zone`. Scenarios start it and pay it."""

    enemy: str | None = None
    """The id of the enemy that the captain must kill. Summoned ones do not count."""
    count: PositiveInt = 1
    """How many of that enemy the captain must kill."""
    zone: str | None = None
    """The zone that the captain must clear, such as `caribbean/2`."""
    points: NonNegativeInt = 0
    """The hazaña points that it pays."""
    gold: NonNegativeInt = 0
    """The gold that it pays."""

    @model_validator(mode="after")
    def _asks_for_one_thing(self) -> Self:
        if (self.enemy is None) == (self.zone is None) or (self.zone and self.count > 1):
            raise ValueError("a quest needs either an Enemy and a Count, or a Zone")
        return self


class EliteTrait(Grants):
    """An elite trait sets one elite apart. Every elite also has the upgrade `elite`."""

    colour: Colour = "#ffd35c"
    """The colour of the rim that the elite is drawn with."""
    element: Element | None = None
    """The element that the elite has in place of its kind's."""


class EnemyKind(Grants):
    """An enemy has its `Stats` at the zone's level. With no `Abilities`, it has its tactics' usual one."""

    look: str
    """Its [figure](#enemy-looks), which also gives it its sounds."""
    voice: Voice | None = None
    """The sounds that it makes in place of its figure's."""
    tactics: Tactics = "brawler"
    """A `brawler` closes in, a `skirmisher` backs away between attacks, and a `flanker` circles first."""
    element: Element | None = None
    """The element of its body and of its attacks."""
    magic: bool = False
    """Whether magic resistance softens its attacks, in place of defence."""
    cursed: str | None = None
    """The id of its cursed form, which some of its kind take at a higher tide."""
    radius: Annotated[float, Field(ge=0.1, le=2)]
    """The radius of its body, in tiles. The captain's is 0.25."""
    ghostly: bool = False
    """Whether it is meant for the captain to summon, and closes the pincer as the ghost does. The `Stats` of
    any summon of hers can read her own, as `stat(owner, health)`.
    """
    boss: BossPlan | None = None
    """This makes it a boss, whose plan takes the place of its tactics."""


class Drops(Record):
    """These keys say what a kill or a chest gives."""

    gold: tuple[NonNegativeInt, NonNegativeInt] = (0, 0)
    """The least and the most gold for each level of the zone. An enemy's own bounty is added."""
    potion_chance: Percentage = 0
    """The percentage of the times that it gives a potion."""
    gear_chance: Percentage = 0
    """The percentage of the times that it gives a piece of gear."""
    rarities: Annotated[dict[RolledRarity, PositiveFloat], Field(min_length=1)]
    """How likely each rarity of that gear is, compared with the others. `unique` is never rolled."""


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
        default={"brawler": "maul", "skirmisher": "throw", "flanker": "maul"}
    )
    """The id of the ability that an enemy has if it names none, by its tactics."""
    affixes: dict[Rarity, tuple[NonNegativeInt, NonNegativeInt]]
    """The fewest and the most affixes that gear of each rarity has."""
    shop_stock: Annotated[tuple[RolledRarity, ...], Field(max_length=16)]
    """The rarity of each piece of gear that the merchant stocks."""
    element_chance: Percentage = 0
    """The percentage of fine and rare gear that is rolled with an element."""
    tide_stats: tuple[str, ...] = ()
    """The ids of the stats that the formula `tide_gear` raises on gear."""
    common_drops: Drops
    """What a common enemy gives."""
    elite_drops: Drops
    """What an elite or a boss gives."""
    chest_drops: Drops
    """What a chest or a cache gives."""
