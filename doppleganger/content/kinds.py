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
from doppleganger.core.words import Branch, Rarity, Slot

Tactics = Literal["brawler", "skirmisher", "flanker"]
Percentage = Annotated[float, Field(ge=0, le=100)]
Colour = Annotated[str, Field(pattern="^#[0-9a-fA-F]{6}$")]


def _can_be_rolled(rarity: Rarity) -> Rarity:
    if rarity is Rarity.UNIQUE:
        raise ValueError("uniques are never rolled; give one as a boss's Prize or in a cache")
    return rarity


RolledRarity = Annotated[Rarity, AfterValidator(_can_be_rolled)]


class Grants(Record):
    """Whoever has one of these has its `Traits`, its `Triggers` and its `Abilities`."""

    triggers: Annotated[tuple[object, ...], BeforeValidator(as_list)] = ()
    """The triggers that it grants."""
    abilities: Annotated[tuple[str, ...], BeforeValidator(as_list), Field(max_length=32)] = ()
    """The ids of the abilities that it grants."""


class GearKind(Grants):
    """Worn in a slot, where its `Traits` apply."""

    slot: Slot
    look: str
    """Names its icon (`item/sword`) and, for a weapon, its layer on the captain (`captain.sword`)."""
    icon: str | None = None
    """Names another icon."""
    power: str | None = None
    """The text that says how it changes a skill or weapon. That makes it unique: never rolled or stocked."""
    relic: str | None = None
    """The maze's relic that it is, for a captain who has charted islands of its tier."""
    element: Element | None = None
    """Always its element. Other gear may be rolled with one."""
    tier: NonNegativeInt
    """Islands of this tier drop it. None drops tier 0, her starting gear."""
    price: NonNegativeInt = 0
    """What the formulas `asking_price` and `sale_price` start from."""


class PotionKind(Record):
    """Drunk, whereupon its `Traits` apply for a time."""

    look: str
    price: NonNegativeInt = 0
    seconds: PositiveFloat
    colour: Colour
    restores: Bind | None = None
    """The pool that it fills, so that drinking it at the brim is refused."""
    frequency: PositiveFloat = 1
    """How often it drops, against the other potions."""


class AffixKind(Grants):
    """A rolled bonus on fine and rare gear."""

    stat: str
    slots: tuple[Slot, ...]
    low: float
    high: float
    percent: bool = False
    """Whether the roll is a percentage of the stat, rather than added to it."""
    decimals: NonNegativeInt = 0
    grows: bool = True
    """Whether the formula `affix_roll` raises it on better gear."""


class Upgrade(Grants):
    """An upgrade is a further rank of a skill. Its `Abilities`, if it has any, replace the skill's."""

    cost: NonNegativeInt = 0
    """Its price in hazaña points."""


class SkillKind(Grants):
    """A skill is a node of the hazaña tree. Its key uses the first of its `Abilities` whose `If` holds."""

    look: str
    """The name of its icon."""
    branch: Branch
    """The branch of the tree that it is on."""
    step: PositiveInt | None = None
    """Its place in the branch, which unlocks in order. By default it comes last."""
    cost: NonNegativeInt
    """Its price in hazaña points."""
    ranks: Annotated[tuple[str, ...], BeforeValidator(as_list), Field(max_length=2)] = ()
    """The ids of the upgrades that are its second and third ranks."""

    @property
    def active(self) -> bool:
        return bool(self.abilities)


class PersonKind(Record):
    """Somebody to talk to, placed in a map by an object of class `person`."""

    look: str
    """Names their animation (`cook/idle/s`) and portrait (`portrait/cook`)."""
    scenario: str
    quest: str | None = None
    """The quest that they give."""
    keeps_relics: bool = False
    """Whether they are marked while a relic waits for her."""
    joins: bool = False
    """Whether they go aboard once that quest is done. The ship's map needs a place for them."""
    joins_after: str | None = None
    """A boss. They are ashore until it is slain, and aboard from then on."""
    look_ashore: str | None = None
    beside: str | None = None
    """Something that stands next to them, such as `cauldron`."""

    def looks(self, *, aboard: bool) -> str:
        return self.look if aboard else self.look_ashore or self.look


class QuestKind(Record):
    enemy: str | None = None
    count: PositiveInt = 1
    """How many of that enemy she must kill."""
    zone: str | None = None
    """The zone that she must clear instead."""
    points: NonNegativeInt = 0
    gold: NonNegativeInt = 0

    @model_validator(mode="after")
    def _asks_for_one_thing(self) -> Self:
        if (self.enemy is None) == (self.zone is None) or (self.zone and self.count > 1):
            raise ValueError("a quest needs either an Enemy and a Count, or a Zone")
        return self


class EliteTrait(Grants):
    """What sets one elite apart, beside its size."""

    colour: Colour = "#ffd35c"
    """Of the rim that it is drawn with."""
    element: Element | None = None


class EnemyKind(Grants):
    """An enemy has its `Stats` at the zone's level. With no `Abilities`, it has its tactics' usual one."""

    look: str
    """Names its animations (`crab/walk/se`, `crab.elite/…`) and its sounds (`crab_windup`)."""
    voice: Voice | None = None
    """Names other sounds."""
    tactics: Tactics = "brawler"
    """A `brawler` closes in, a `skirmisher` backs away between attacks, and a `flanker` circles first."""
    element: Element | None = None
    """Of its body and of its attacks."""
    magic: bool = False
    """Whether magic resistance softens its attacks, in place of defence."""
    cursed: str | None = None
    """Its cursed form, which some of its kind take at a higher tide."""
    radius: Annotated[float, Field(ge=0.1, le=2)]
    boss: BossPlan | None = None
    """This makes it a boss, whose plan takes the place of its tactics."""


class Drops(Record):
    """What a kill or a chest gives."""

    gold: tuple[NonNegativeInt, NonNegativeInt] = (0, 0)
    """Lowest and highest, per level of the zone, beside an enemy's own bounty."""
    potion_chance: Percentage = 0
    gear_chance: Percentage = 0
    rarities: Annotated[dict[RolledRarity, PositiveFloat], Field(min_length=1)]


class StartingItem(Record):
    id: str
    count: PositiveInt = 1


class Tuning(Record):
    """The entity `pirate`: how a game starts, and what things drop."""

    start_archetype: str
    start_gear: tuple[str, ...]
    start_bag: tuple[StartingItem, ...]
    start_skill: str
    bag_places: Annotated[int, Field(ge=1, le=24)]
    potion_stack: PositiveInt
    chests: PositiveInt
    """How many appear when a zone is cleared."""
    elite_size: PositiveFloat
    usual_abilities: dict[Tactics, str] = Field(
        default={"brawler": "maul", "skirmisher": "throw", "flanker": "maul"}
    )
    """The ability of an enemy that names none, by its tactics."""
    affixes: dict[Rarity, tuple[NonNegativeInt, NonNegativeInt]]
    """The fewest and the most affixes at each rarity."""
    shop_stock: Annotated[tuple[RolledRarity, ...], Field(max_length=16)]
    """The rarity of each piece of gear that the merchant stocks."""
    element_chance: Percentage = 0
    """Of fine and rare gear."""
    tide_stats: tuple[str, ...] = ()
    """The stats of gear that the formula `tide_gear` raises."""
    common_drops: Drops
    elite_drops: Drops
    chest_drops: Drops
