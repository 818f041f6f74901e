"""The maze's own keys on the entities of its pack, `resources/maze/`."""

import re
from enum import StrEnum, auto
from typing import Annotated, Literal, NamedTuple

from pydantic import BeforeValidator, Field, NonNegativeInt, PositiveInt

from doppleganger.content.record import Record
from doppleganger.core.elements import Element
from doppleganger.core.words import Slot


class MazeBind(StrEnum):
    """The numbers that a fight asks a sheet for."""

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
    """Some dice."""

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
    """A class of hero: an archetype, whose `Learnings` are skills."""

    look: str
    """Names its pictures (`portrait/bard`, `maze/face/bard`)."""
    martial: bool = False
    weapon: str
    """What a paid recruit brings."""


class Ware(Record):
    look: str
    """Names its icon (`item/maze.mace`)."""
    price: NonNegativeInt
    tier: PositiveInt = 1
    """The first floor on which it is found. The tavern stocks it once the floor before has been reached."""


class Weapon(Ware):
    slot: Literal[Slot.MELEE] = Slot.MELEE
    martial: bool = False
    dice: Dice
    strong: Dice | None = None
    """An adaptable weapon's larger die, which is less sure to hit."""
    lunge: Dice | None = None
    """An attack that takes a turn to set."""
    damage_type: DamageType | None = None
    area: bool = False
    loads: bool = False
    """Whether each shot takes a turn to load."""


class Armour(Ware):
    slot: Literal[Slot.CHEST] = Slot.CHEST
    martial: bool = False


class Draught(Ware):
    restores: Literal[MazeBind.HEALTH, MazeBind.MANA] | None = None
    share: Percent = 0
    """Of that pool's maximum."""
    state: str | None = None
    turns: Turns = 0


class State(Record):
    """Its `Traits` apply while it lasts. It ends with the fight, unless a potion gave it."""

    look: str
    """Names its mark (`mark/maze.poisoned`)."""
    harmful: bool = False
    stuns: bool = False
    hurts: Dice | None = None
    """At the start of each of the bearer's turns."""
    taunts: bool = False
    claws: Dice | None = None
    """It is the beast's form: these replace the weapon, and no skill can be used."""
    lingers: bool = False


class Skill(Record):
    """Each rank after the first adds a die, or a turn if it has no dice."""

    look: str
    """Names its icon (`skill/maze.heal`)."""
    effect: str
    """Names its picture (`maze/fx/fire`), and its sound if there is one (`maze_fire`)."""
    mana: NonNegativeInt = 0
    target: Literal["enemy", "enemies", "ally", "party", "self"]
    roll: Literal["spell", "weapon", "save", "none"] = "none"
    """`spell` and `weapon` roll to hit; `weapon` adds its dice to the weapon's. With `save`, the target
    rolls to halve the damage and resist the state. A harmful state always allows that throw."""
    accuracy: int = 0
    dice: Dice | None = None
    """Damage to enemies, or healing to friends."""
    element: Element | None = None
    state: str | None = None
    turns: Turns = 0
    after_turns: NonNegativeInt = 0
    """How many turns its user must have had in this fight."""
    summons: str | None = None

    @property
    def hostile(self) -> bool:
        return self.target in {"enemy", "enemies"}


class Monster(Record):
    look: str
    """Names its animations (`maze/monster/ghoul/idle`)."""
    voice: str = ""
    """Names its sounds (`ghoul_attack`, `ghoul_death`), where there are such."""
    dice: Dice
    damage_type: DamageType | None = None
    element: Element | None = None
    """It lives on that element's floor, and its attack is a spell of that element."""
    skills: tuple[str, ...] = ()
    skill_chance: Percent = 0
    eats: bool = False
    """Whether it heals by eating a fallen hero."""
    boss: bool = False


class Achievement(Record):
    deeds: Annotated[tuple[str, ...], Field(min_length=1)]
    """All of these, each `Count` times. The rules count them under such names as `skill/heal`."""
    count: PositiveInt = 1


class FloorPlan(Record):
    level: PositiveInt
    """Of its monsters."""
    side: Annotated[int, Field(ge=5, le=9)]
    """In junctions."""
    groups: Annotated[int, Field(ge=0, le=8)]
    monsters: tuple[Annotated[int, Field(ge=1, le=4)], Annotated[int, Field(ge=1, le=4)]]
    """The fewest and the most in a group."""
    relic: str | None = None
    """Earned by coming out alive from here or deeper."""


class MazeTuning(Record):
    floors: Annotated[tuple[FloorPlan, ...], Field(min_length=1, max_length=6)]
    last_element: Element
    chamber: Annotated[tuple[str, ...], Field(min_length=1, max_length=4)]
    """Who waits on the last floor."""
    start_gold: NonNegativeInt
    potion_stack: PositiveInt
    strong_accuracy: int
    bare_hands: Dice
    elemental_extra: Dice
    """What an elemental weapon adds."""
    names: Annotated[tuple[str, ...], Field(min_length=12)]
