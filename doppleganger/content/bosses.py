"""How a boss fights, as data: the key `Boss` of an enemy. Each move marks the ground before it strikes."""

from typing import Annotated, Literal

from pydantic import Field, NonNegativeFloat, PositiveFloat, PositiveInt

from doppleganger.content.record import Record
from doppleganger.content.sounds import Tune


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
    beyond: NonNegativeFloat = 0
    """It is used only on a target this far."""
    interval: NonNegativeFloat = 0
    """Seconds by which each mark strikes later than the one before."""
    manner: Literal["strike", "burst", "lunge", "charge", "volley", "bombard", "blink"] = "strike"
    """`burst` puts a circle on the boss itself. `lunge` steps forward with the blow. `charge` runs down a
    lane, and `volley` shoots down it. `bombard` has the missile come from afar. `blink` marks a circle
    `Spread` tiles from the target, and moves the boss there."""
    then: "Move | None" = None
    """Follows without a rest, aimed afresh, in the phases for which it has a count."""
    on_her: bool = False
    """Its circles fall round the captain, even while the boss faces the ghost."""
    once: bool = False
    """Made as soon as its phase comes, and never again."""
    lingers: NonNegativeFloat = 0
    """Seconds for which the ground goes on hurting."""
    summons: str | None = None
    """An enemy that rises from each mark."""
    exposes: bool = False
    """Whether landing it on the ghost leaves the boss open."""

    def count(self, phase: int) -> int:
        return self.counts[min(phase, len(self.counts) - 1)] if self.counts else 0

    def chain(self) -> "list[Move]":
        """It, and all that follow it."""
        return [self, *(self.then.chain() if self.then else ())]


class BossPlan(Record):
    moves: Annotated[tuple[Move, ...], Field(min_length=1)]
    rests: Annotated[tuple[NonNegativeFloat, ...], Field(min_length=1)]
    """Seconds between moves in each phase. The phases share its health equally."""
    roar_seconds: NonNegativeFloat = 1.5
    """It cannot be hurt while it changes phase."""
    most_summoned: PositiveInt = 6
    exposed: str | None = None
    """The effect whose `Traits` it has while it is open."""
    exposed_seconds: PositiveFloat = 3
    stands_off: NonNegativeFloat = 0
    """If it can walk, it closes in to this many tiles between moves."""
    shield: Annotated[float, Field(ge=0, le=360)] = 0
    """The arc in front of it, in degrees, from which hits are weakened by the formula `shielded`."""
    fooled_for: PositiveInt = 99
    """For how many phases the ghost draws it."""
    last_phase: str | None = None
    """The scenario that runs when its last phase begins."""
    music: Tune = "boss"
    prize: str | None = None
    """The gear in its chest."""
    chest: str = "chest"
    """Names that chest's pictures (`chest/closed`)."""
    falls: str
    """The scenario that runs when it dies."""
    treasure: str
    """The scenario that runs when its chest is opened."""
