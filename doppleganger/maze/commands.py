"""Everything that the Archmage, or the bot, can ask of the maze. Heroes and monsters go by their ids."""

from dataclasses import dataclass
from enum import StrEnum, auto

from doppleganger.core.commands import Answer, Sell
from doppleganger.core.words import Slot


class Style(StrEnum):
    QUICK = auto()
    STRONG = auto()
    LUNGE = auto()


@dataclass(frozen=True, slots=True)
class Advance:
    """Walk one square ahead."""


@dataclass(frozen=True, slots=True)
class Turn:
    right: bool


@dataclass(frozen=True, slots=True)
class Interact:
    """Use what is on the square ahead, or in the tavern talk to its keeper."""


@dataclass(frozen=True, slots=True)
class Descend:
    """Go down a floor, at the exit."""


@dataclass(frozen=True, slots=True)
class Leave:
    """Go home with everything, at the exit."""


@dataclass(frozen=True, slots=True)
class Abandon:
    """The party and all that it carries are lost."""


@dataclass(frozen=True, slots=True)
class Strike:
    """Attack, or load if that style needs it first."""

    target: int
    style: Style = Style.QUICK


@dataclass(frozen=True, slots=True)
class Perform:
    """Use a skill. Healing also works outside a fight."""

    hero: int
    skill: str
    target: int = 0


@dataclass(frozen=True, slots=True)
class Defend:
    pass


@dataclass(frozen=True, slots=True)
class Flee:
    pass


@dataclass(frozen=True, slots=True)
class Quaff:
    """Drink a potion. In a fight it takes the turn, whoever drinks."""

    potion: str
    hero: int


@dataclass(frozen=True, slots=True)
class Give:
    """Give a hero a weapon or armour from the bag, which takes what the hero had."""

    place: int
    hero: int


@dataclass(frozen=True, slots=True)
class TakeBack:
    hero: int
    slot: Slot


@dataclass(frozen=True, slots=True)
class Train:
    hero: int
    skill: str


@dataclass(frozen=True, slots=True)
class Hire:
    recruit: int


@dataclass(frozen=True, slots=True)
class Dismiss:
    """The tavern buys the hero back. Their gear goes in the bag."""

    hero: int


@dataclass(frozen=True, slots=True)
class Purchase:
    """Buy something from the tavern's stock."""

    place: int


@dataclass(frozen=True, slots=True)
class SetOut:
    pass


TavernCommand = Hire | Dismiss | Purchase | Sell | SetOut
WalkingCommand = Advance | Turn | Interact | Descend | Leave
FightCommand = Strike | Perform | Defend | Flee | Quaff
PartyCommand = Give | TakeBack | Train
MazeCommand = TavernCommand | WalkingCommand | FightCommand | PartyCommand | Abandon | Answer
