"""The maze's own keys on the entities of its pack, `resources/maze/`."""

import re
from enum import StrEnum, auto
from typing import Annotated, Literal, NamedTuple

from pydantic import BeforeValidator, Field, NonNegativeInt, PositiveInt

from doppleganger.content.record import Record
from doppleganger.core.elements import Element
from doppleganger.core.words import Slot


class MazeBind(StrEnum):
    """These are the numbers that a fight asks a sheet for."""

    HEALTH = "health"
    MANA = "point"
    ATTACK = "attack"
    ARMOUR_CLASS = "defence"
    DAMAGE = auto()
    SPELL_ATTACK = auto()
    SPELL_POWER = auto()
    SPELL_DIFFICULTY = auto()
    EVASION = auto()
    INITIATIVE = auto()
    SAVING_THROW = auto()
    ACTIONS = auto()
    BLUNT_TAKEN = auto()
    PIERCING_TAKEN = auto()
    SLASHING_TAKEN = auto()
    EXTRA_TAKEN = auto()
    BOUNTY_GOLD = auto()
    BOUNTY_EXPERIENCE = auto()


class DamageType(StrEnum):
    BLUNT = auto()
    PIERCING = auto()
    SLASHING = auto()


class Handful(NamedTuple):
    """A handful is a number of dice of one kind."""

    number: int
    sides: int

    def __str__(self) -> str:
        return f"{self.number}d{self.sides}"

    @property
    def mean(self) -> float:
        return self.number * (self.sides + 1) / 2

    def plus(self, more: int) -> "Handful":
        return Handful(self.number + more, self.sides)


def _handful(text: object) -> tuple[int, int]:
    if not (match := re.fullmatch(r"([1-9]\d?)d([1-9]\d{0,2})", str(text).strip().lower())):
        raise ValueError("write dice as in 2d6, with up to 99 of them")
    return int(match[1]), int(match[2])


Dice = Annotated[Handful, BeforeValidator(_handful)]
Percent = Annotated[int, Field(ge=0, le=100)]
Turns = Annotated[int, Field(ge=0, le=99)]


class Calling(Record):
    """An archetype is a class of hero. Its `Learnings` name the skills that it gains at each level."""

    look: str
    """Its [portrait](#portraits)."""
    martial: bool = False
    """Whether it can use weapons and armour that are `Martial`."""
    weapon: str
    """The id of the weapon that a paid recruit brings."""


class Ware(Record):
    """A ware is anything that can be found, bought and carried."""

    look: str
    """Its [icon](#item-icons)."""
    price: NonNegativeInt
    """The gold that the formulas `asking_price` and `sale_price` start from."""
    tier: PositiveInt = 1
    """The first floor on which it is found. The tavern stocks it once the floor before has been reached."""


class Weapon(Ware):
    """A weapon's `Traits` apply while a hero wields it."""

    slot: Literal[Slot.MELEE] = Slot.MELEE
    """Where a hero carries it."""
    martial: bool = False
    """Whether only a `Martial` class can wield it."""
    dice: Dice
    """The damage of its usual attack."""
    strong: Dice | None = None
    """The damage of a second, stronger attack, which is less sure to hit."""
    lunge: Dice | None = None
    """The damage of a lunge, which takes a turn to set."""
    damage_type: DamageType | None = None
    """The kind of its damage, which the target's stat of that name scales, such as `blunt_taken`."""
    area: bool = False
    """Whether each attack strikes all the foes."""
    loads: bool = False
    """Whether each shot takes a turn to load."""


class Armour(Ware):
    """An armour's `Traits` apply while a hero wears it."""

    slot: Literal[Slot.CHEST] = Slot.CHEST
    """Where a hero wears it."""
    martial: bool = False
    """Whether only a `Martial` class can wear it."""


class Draught(Ware):
    """A potion fills a pool, gives a state, or does both."""

    restores: Literal[MazeBind.HEALTH, MazeBind.MANA] | None = None
    """The pool that it fills: `health`, or `point` for mana."""
    share: Percent = 0
    """The percentage of that pool's maximum that it gives."""
    state: str | None = None
    """The id of the state that it gives."""
    turns: Turns = 0
    """How many turns that state lasts."""


class State(Record):
    """A state's `Traits` apply while it lasts. It ends with the fight, unless it `Lingers`."""

    look: str
    """Its [mark](#marks)."""
    harmful: bool = False
    """Whether it is shown as harmful."""
    stuns: bool = False
    """Whether its bearer loses each turn. A boss is immune to it."""
    hurts: Dice | None = None
    """The damage that it does at the start of each of its bearer's turns."""
    taunts: bool = False
    """Whether the monsters attack its bearer before any other hero."""
    claws: Dice | None = None
    """This makes it a beast's form, in which these dice replace the weapon and no skill can be used."""
    lingers: bool = False
    """Whether its remaining turns carry over to the next fight."""


class Skill(Record):
    """Each rank of a skill after the first adds a die, or a turn if it has no dice."""

    look: str
    """Its [icon](#skill-icons)."""
    effect: str
    """The [picture](#pictures) that plays on its targets, with the sound of that name if there is one."""
    mana: NonNegativeInt = 0
    """The mana that it costs. Monsters do not pay."""
    target: Literal["enemy", "enemies", "ally", "party", "self"]
    """Whom it is used on."""
    roll: Literal["spell", "weapon", "save", "none"] = "none"
    """`spell` and `weapon` roll to hit, and `weapon` adds the skill's dice to the weapon's. With `save`, the
    target rolls to halve the damage and resist the state. A foe always has that throw against a state.
    """
    accuracy: int = 0
    """What is added to its roll to hit."""
    dice: Dice | None = None
    """The damage that it does to foes, or the healing that it gives to friends."""
    element: Element | None = None
    """The element of its damage."""
    state: str | None = None
    """The id of the state that it gives its targets."""
    turns: Turns = 0
    """How many turns that state lasts."""
    after_turns: NonNegativeInt = 0
    """How many turns its user must have had in this fight."""
    summons: str | None = None
    """The id of a monster that it brings into the fight. Only a monster can use such a skill."""

    @property
    def hostile(self) -> bool:
        return self.target in {"enemy", "enemies"}


class Monster(Record):
    """A monster has its `Stats` at the floor's level."""

    look: str
    """Its [figure](#monster-looks)."""
    voice: str = ""
    """The [voice](#voices) that it attacks and dies with."""
    dice: Dice
    """The damage of its attack."""
    damage_type: DamageType | None = None
    """The kind of that damage, if it has no `Element`."""
    element: Element | None = None
    """The element on whose floor it lives. Its attack is a spell of that element."""
    skills: tuple[str, ...] = ()
    """The ids of its skills."""
    skill_chance: Percent = 0
    """The percentage of its turns on which it uses a skill, if one is of use."""
    eats: bool = False
    """Whether it heals by eating a fallen hero."""
    boss: bool = False
    """Whether it is a boss, which cannot be stunned and is not among a floor's usual monsters."""


class Achievement(Record):
    """An achievement is earned once, by deeds that the game counts."""

    deeds: Annotated[tuple[str, ...], Field(min_length=1)]
    """The [deeds](#deeds) that it asks for."""
    count: PositiveInt = 1
    """How many times each of them must be done."""


class FloorPlan(Record):
    """These keys describe one floor, whose corridors are made at random."""

    level: PositiveInt
    """The level of its monsters."""
    side: Annotated[int, Field(ge=5, le=9)]
    """How many junctions it has along each side."""
    groups: Annotated[int, Field(ge=0, le=8)]
    """How many groups of monsters are on it."""
    monsters: tuple[Annotated[int, Field(ge=1, le=4)], Annotated[int, Field(ge=1, le=4)]]
    """The fewest and the most monsters in a group."""
    relic: str | None = None
    """The relic that is earned by coming out alive from this floor or a deeper one."""


class MazeTuning(Record):
    """The one entity, whose `Id` is `maze`, says how a game starts and what its floors are like."""

    floors: Annotated[tuple[FloorPlan, ...], Field(min_length=1, max_length=6)]
    """The floors, from the first down."""
    last_element: Element
    """The element of the last floor. The others get theirs at random."""
    chamber: Annotated[tuple[str, ...], Field(min_length=1, max_length=4)]
    """The ids of the monsters that wait in the last floor's chamber."""
    start_gold: NonNegativeInt
    """The gold that a new game starts with."""
    potion_stack: PositiveInt
    """How many potions of one kind fit in one place of the bag."""
    strong_accuracy: int
    """What is added to the roll to hit of a weapon's `Strong` attack."""
    bare_hands: Dice
    """The damage of a hero who has no weapon."""
    elemental_extra: Dice
    """The damage that an elemental weapon adds."""
    names: Annotated[tuple[str, ...], Field(min_length=12)]
    """The names that recruits are given."""
