"""What an islet's task and its flood show. The HUD, the maps and the bot all read these."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal, NamedTuple, Protocol, TypeVar

from pymunk import Vec2d

from doppleganger.maps.flooding import FloodPlain

_World_contra = TypeVar("_World_contra", contravariant=True)

Asks = Literal[
    "quarry",
    "cut_off",
    "search",
    "dig",
    "hold",
    "reach",
    "grab",
    "ghost",
    "captain",
    "enter",
    "face",
    "chief",
]
"""She runs down a `quarry`, and may `cut_off` its flight with the ghost. She has to `search` a circle, `dig`
at a cross, `hold` or `reach` a ring, `enter` the vault or `face` the guardian, and may `grab` a cache. The
`ghost` and the `captain` each have a plate to stand on. A `chief` left alive makes the task harder.
"""


class TaskMark(NamedTuple):
    asks: Asks
    at: Vec2d
    radius: float = 0
    trail: tuple[Vec2d, ...] = ()
    """These are the corners of the way that a quarry will run."""
    scrap: Vec2d | None = None
    """A scrap of map shows the ground round this spot."""
    is_given_away: bool = False
    """Whether she has searched so long that the scrap shows where she stands."""
    share: float | None = None
    """The work there has come this far."""


def along_the_trail(trail: Sequence[Vec2d], tiles: float) -> Vec2d:
    """Return the spot that far along it, or its end."""
    for start, end in pairwise(trail):
        if tiles < (length := start.get_distance(end)):
            return start.interpolate_to(end, tiles / length)
        tiles -= length
    return trail[-1]


class Report(NamedTuple):
    """A report is the tracker's line: a text's key, with the `done` and `needed` that it may quote."""

    text: str
    done: int = 0
    needed: int = 0
    share: float | None = None
    is_urgent: bool = False


class Task(Protocol[_World_contra]):
    """A task keeps no world, since the two would keep each other alive."""

    def tend(self, world: _World_contra) -> bool:
        """Run one tick of it, and tell whether it is done."""

    def marks(self, world: _World_contra) -> list[TaskMark]:
        """The first is where the HUD points."""

    def report(self, world: _World_contra) -> Report: ...

    def state(self) -> tuple[object, ...]:
        """Return plain values for the fingerprint."""


@dataclass(slots=True, eq=False)
class Flood:
    plain: FloodPlain
    reach: float
    """The water has come this many tiles' walk. Below 0, it is the seconds of warning that are left."""
    pace: float = 1
    ebbs_since: int | None = None

    def lead_at(self, at: Vec2d) -> float:
        """Return how far the water has yet to come to a spot, which is negative under it."""
        return self.plain.distance_at(at) - self.reach
