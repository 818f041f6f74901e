"""What is under way in a fight: shots, marked ground, dashes, statuses and triggers that are due."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from pymunk import Vec2d

from doppleganger.content.abilities.effect import EffectKeys
from doppleganger.content.abilities.status import Status
from doppleganger.core.marks import Mark
from doppleganger.world.actors import Actor
from doppleganger.world.context import Context
from doppleganger.world.physics.space import Layer


@dataclass(slots=True, eq=False, kw_only=True)
class Shot:
    context: Context
    effects: tuple[EffectKeys, ...]
    then: tuple[EffectKeys, ...]
    at: Vec2d
    velocity: Vec2d
    range_left: float
    pierce: int
    bounces: int
    bounce_range: float
    rebounds: bool
    missile: str
    fired: int
    struck: list[int] = field(default_factory=list)


@dataclass(slots=True, eq=False, kw_only=True)
class Hazard:
    """A hazard is marked ground. In ticks of the world, it is marked, it lands, and it may linger."""

    placed: Mark
    context: Context
    land: Callable[["Hazard"], None]
    hurts: Layer
    began: int
    lands: int
    ends: int
    every: int = 1
    """The ticks between one landing and the next while it lingers."""
    landings: int = 0
    follows_caster: bool = False
    """Whether the mark moves with its caster's body until it lands."""
    needs_caster: bool = False
    """Whether interrupting its caster cancels it."""
    cancelled: bool = False
    look: str = ""
    """The picture of it while it lingers."""
    spin: float = 0
    """The degrees a second by which it turns round its caster while it lingers."""
    tether: str = ""
    shadow_width: float = 0
    """The width of the shadow that the ghost casts in it. Only a glare has one."""
    missile: str = ""
    """What flies to it from `thrown_from` while it is marked."""
    thrown_from: Vec2d = field(default_factory=Vec2d.zero)
    victim: Actor | None = None
    """The mark stays on this actor until the tick `loosed`, at which its missile sets off."""
    loosed: int = 0
    sight: str = ""
    """The picture on a mark that has had a victim."""

    @property
    def endangers_captain(self) -> bool:
        """A friend's area that touches only friends is no danger."""
        return Layer.CAPTAIN in self.hurts and (
            Layer.CAPTAIN in self.context.caster.foes or Layer.ENEMY in self.hurts
        )

    @property
    def mark(self) -> Mark:
        return self.placed._replace(at=self.context.caster.at) if self.follows_caster else self.placed


@dataclass(slots=True, eq=False, kw_only=True)
class Motion:
    """A motion carries an actor along a line, whatever it would rather do: a dash, a push or a pull."""

    velocity: Vec2d
    ticks_left: int
    lane: Mark | None = None
    """The ground that a dash sweeps. A push or a pull has none."""
    on_step: Callable[[], None] | None = None
    on_arrival: Callable[[], None] | None = None


@dataclass(slots=True, eq=False, kw_only=True)
class ActiveStatus:
    id: str
    kind: Status
    context: Context
    """The context of whoever last gave it."""
    stacks: int
    began: int
    ends: int | None
    next_run: int


class Captor(NamedTuple):
    """A captor has swallowed the ghost, and holds it for as long as it has that status."""

    actor: Actor
    status: str


class Firing(NamedTuple):
    """A trigger whose event has happened waits in the world's queue as one of these."""

    effects: tuple[EffectKeys, ...]
    context: Context
