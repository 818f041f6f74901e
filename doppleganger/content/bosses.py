"""How a boss fights, as data: the key `Boss` of an enemy. Each move marks the ground before it strikes."""

from typing import Annotated, Literal

from pydantic import Field, NonNegativeFloat, PositiveFloat, PositiveInt

from doppleganger.content.record import Record


class Move(Record):
    shape: Literal["circle", "slice", "lane"]
    """A circle falls on the target; a slice and a lane start from the boss."""
    animation: str
    look: str = ""
    """What appears where it strikes, as named under `fx/`."""
    missile: str = ""
    """What flies there first."""
    warning: PositiveFloat
    """Seconds from the mark to the blow."""
    size: PositiveFloat
    """A circle's or slice's radius, or a lane's length."""
    breadth: PositiveFloat = 1
    """A slice's arc in degrees, or a lane's width."""
    damage: NonNegativeFloat = 100
    """As a percentage of the boss's melee damage."""
    counts: tuple[Annotated[int, Field(ge=0, le=16)], ...] = (1, 1, 1)
    """How many it makes in each phase. With none, the move is not used then."""
    spread: NonNegativeFloat = 0
    """How far the other circles fall from the first, or the degrees between lanes."""
    within: PositiveFloat = 99
    """It is used only on a target this near."""
    lingers: NonNegativeFloat = 0
    """Seconds for which the ground goes on hurting."""
    summons: str | None = None
    """An enemy that rises from each mark."""
    exposes: bool = False
    """Whether landing it on the ghost leaves the boss open."""


class BossPlan(Record):
    moves: Annotated[tuple[Move, ...], Field(min_length=1)]
    rests: Annotated[tuple[NonNegativeFloat, ...], Field(min_length=1)]
    """Seconds between moves in each phase. The phases share its health equally."""
    roar_seconds: NonNegativeFloat = 1.5
    """It cannot be hurt while it changes phase."""
    most_summoned: PositiveInt = 6
    exposed: str
    """The effect whose `Traits` it has while it is open."""
    exposed_seconds: PositiveFloat
    falls: str
    """The scenario that runs when it dies."""
    treasure: str
    """The scenario that runs when its chest is opened."""
