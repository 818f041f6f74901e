"""Everything that the maze's rules report, every roll included."""

from dataclasses import dataclass
from enum import StrEnum, auto

from doppleganger.core.elements import Affinity, Element
from doppleganger.core.events import Event
from doppleganger.core.items import Item
from doppleganger.maze.dice import Check, Throw
from doppleganger.maze.state import Facing, Square


class Outcome(StrEnum):
    HIT = auto()
    CRITICAL = auto()
    FUMBLE = auto()
    BLOCKED = auto()
    DODGED = auto()

    @property
    def lands(self) -> bool:
        return self in {Outcome.HIT, Outcome.CRITICAL}


class Tidings(StrEnum):
    """Each kind of news has a line under `maze/news/`."""

    HIRED = auto()
    DISMISSED = auto()
    TRADED = auto()
    TRAINED = auto()
    EQUIPPED = auto()
    ENTERED = auto()
    GOLD = auto()
    NO_ROOM = auto()
    FOUNTAIN = auto()
    FREED = auto()
    RANSOM = auto()
    CHARTED = auto()
    WALLED_UP = auto()
    AT_THE_EXIT = auto()
    AMBUSH = auto()
    TURN = auto()
    STUNNED = auto()
    LOADS = auto()
    DEFENDS = auto()
    DRINKS = auto()
    EATS = auto()
    SUMMONED = auto()
    GAINS = auto()
    IMMUNE = auto()
    MANA = auto()
    FELL = auto()
    WON = auto()
    LEVEL = auto()
    LEARNED = auto()
    RETURNED = auto()
    WIPED_OUT = auto()
    LICH_SLAIN = auto()
    ACHIEVED = auto()
    RELIC = auto()


@dataclass(frozen=True, slots=True)
class News(Event):
    """This reports what needs no more than who, how much, and the id of what."""

    what: Tidings
    who: int = 0
    amount: int = 0
    thing: str = ""


@dataclass(frozen=True, slots=True)
class Walked(Event):
    at: Square
    facing: Facing


@dataclass(frozen=True, slots=True)
class Opened(Event):
    at: Square


@dataclass(frozen=True, slots=True)
class Found(Event):
    item: Item


@dataclass(frozen=True, slots=True)
class InitiativeRolled(Event):
    who: int
    check: Check


@dataclass(frozen=True, slots=True)
class Acted(Event):
    """An attack or a skill begins."""

    who: int
    targets: tuple[int, ...]
    effect: str
    skill: str = ""


@dataclass(frozen=True, slots=True)
class AttackRolled(Event):
    who: int
    target: int
    check: Check
    armour_class: int
    evasion: Check | None
    """Evasion is not rolled if the matter was already settled."""
    outcome: Outcome


@dataclass(frozen=True, slots=True)
class SaveRolled(Event):
    who: int
    check: Check
    difficulty: int
    passed: bool


@dataclass(frozen=True, slots=True)
class FleeRolled(Event):
    who: int
    check: Check
    difficulty: int
    passed: bool


@dataclass(frozen=True, slots=True)
class Harm:
    """This is one part of some damage: a throw, and what it was multiplied by."""

    throw: Throw
    element: Element | None = None
    affinity: Affinity = Affinity.NEUTRAL
    percent: int = 100
    """This percentage is for the type of damage."""
    halved: bool = False

    @property
    def amount(self) -> int:
        return max(self.throw.total, 1) * self.affinity * self.percent // (200 if self.halved else 100)


@dataclass(frozen=True, slots=True)
class Damaged(Event):
    who: int
    amount: int
    parts: tuple[Harm, ...]
    extra: int = 0
    """This extra is for being marked."""
    state: str = ""
    """This is the state that did it, if one did."""


@dataclass(frozen=True, slots=True)
class Healed(Event):
    who: int
    amount: int
    throw: Throw | None = None
