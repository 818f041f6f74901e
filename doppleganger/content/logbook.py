"""The deeds that the logbook lists, and the fittings that plunder buys."""

from typing import Annotated

from pydantic import Field, FiniteFloat, NonNegativeInt, PositiveInt

from doppleganger.content.kinds import Grants, Percentage
from doppleganger.content.record import Record


class DeedKind(Record):
    """A deed is written in the logbook, and paid in plunder, when she comes aboard having done it."""

    count: str
    """A [scenario's condition](mods.md#the-games-scenarios), whose number tells how far she has come."""
    goal: PositiveInt = 1
    """The deed is done when `Count` reaches this."""
    plunder: NonNegativeInt = 0
    """What it pays."""


class FittingKind(Grants):
    """A fitting is a change to the ship, bought once with plunder. She has its traits on every voyage."""

    look: str
    """Its picture."""
    price: NonNegativeInt
    """What it costs in plunder."""
    from_danger: NonNegativeInt = 0
    """She must have won a voyage at this danger or a higher one."""
    at: Annotated[tuple[tuple[FiniteFloat, FiniteFloat], ...], Field(min_length=1, max_length=8)]
    """The tiles of the ship's map at which it is drawn, each as `[x, y]`. It blocks nobody."""
    height: Annotated[int, Field(ge=0, le=200)] = 0
    """It stands this many pixels above those tiles."""
    rations: Annotated[int, Field(ge=0, le=9)] = 0
    """How many more of the crew's potions she sets out with."""
    heals: Percentage = 0
    """The percentage of her health that she gets back for each islet won."""
