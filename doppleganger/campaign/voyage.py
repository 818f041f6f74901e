"""A voyage under way and the logbook, as plain data for a save."""

from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field, NonNegativeInt, PositiveInt

from doppleganger.core.items import Item
from doppleganger.core.words import Outcome

ISLETS = 4
"""A voyage has this many islets before its guardian's."""
HIGHEST_DANGER = 99
SEEDS = 32**6


class _Data(BaseModel):
    model_config = ConfigDict(extra="forbid", defer_build=True)


class Charter(_Data):
    """A charter is all that a voyage's code holds."""

    seed: Annotated[int, Field(ge=0, lt=SEEDS)]
    danger: Annotated[int, Field(ge=1, le=HIGHEST_DANGER)]
    omens: tuple[str, ...] = ()


class Course(_Data):
    """A course leads to one islet. Its fields are ids, but for the seed and the name."""

    seed: int
    name: str
    task: str
    waters: str
    foes: tuple[str, ...]
    prize: str
    guardian: str | None = None


class Voyage(_Data):
    charter: Charter
    rank: PositiveInt
    """The sea takes the captain for one of this level, which decides that of her foes."""
    tier: PositiveInt
    tide: NonNegativeInt
    """Gear drops at this tier and tide."""
    began: NonNegativeInt
    """This is the tick of the game at which she set out."""
    route: Annotated[list[Course], Field(min_length=1)]
    """These are the courses taken. She is on the last one's islet."""
    fittings: list[str] = []
    """The ship had these when she set out."""
    steps_done: NonNegativeInt = 0
    """The islet's task has come this far."""
    won: bool = False
    """Whether the islet's task is done."""
    whispers: list[str] = []
    offer: list[str] = []
    """She may take one of these whispers."""
    picks: NonNegativeInt = 0
    """She has this many whispers still to take."""
    courses: list[Course] = []
    """She may go on by one of these."""
    plunder: NonNegativeInt = 0
    """This is the sum of the islets' plunder, before the multiple."""
    hold: list[Item] = []
    scrap: NonNegativeInt = 0
    """The hold's items and scrap are hers only once she is home."""
    felled_by: str | None = None
    """This is the id of the foe, or else of the ability or status, that killed her."""

    @property
    def course(self) -> Course:
        return self.route[-1]

    @property
    def leg(self) -> int:
        """This is the number of the islet that she is on, from 1."""
        return len(self.route)

    @property
    def islets_won(self) -> int:
        return self.leg - (not self.won)

    @property
    def granters(self) -> list[str]:
        return [*self.fittings, *self.charter.omens, *self.whispers]


class LogEntry(_Data):
    number: PositiveInt
    charter: Charter
    outcome: Outcome
    route: list[Course]
    islets_won: NonNegativeInt
    whispers: list[str]
    plunder: NonNegativeInt
    hold: list[Item]
    scrap: NonNegativeInt
    """The outcome says whether these three came home or were lost."""
    felled_by: str | None = None
    ticks: NonNegativeInt
    score: NonNegativeInt


class Logbook(_Data):
    voyages: NonNegativeInt = 0
    wins: NonNegativeInt = 0
    best_danger: NonNegativeInt = 0
    """This is the highest danger whose guardian she has beaten."""
    best_tide: NonNegativeInt = 0
    """This is the highest tide of gear on a voyage that she has won."""
    latest: LogEntry | None = None
    best: list[LogEntry] = []
    """These have the highest scores, with the best first."""
    plunder: NonNegativeInt = 0
    """This is all the plunder that she has ever brought home."""
    whispers: list[str] = []
    guardians: list[str] = []
    omens: list[str] = []
    tasks: list[str] = []
    """These four hold what she has taken, beaten, won under, and done."""
    deeds: list[str] = []
    fittings: list[str] = []
