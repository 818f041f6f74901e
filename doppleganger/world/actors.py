"""Whoever can fight: the captain, her ghost and the enemies."""

import math
from collections import deque
from dataclasses import dataclass, field

from pymunk import Body, Circle, Vec2d

from doppleganger.content.binds import Bind, Pool, bound
from doppleganger.content.bosses import BossPlan, Move
from doppleganger.content.kinds import EnemyKind
from doppleganger.core.commands import Order
from doppleganger.core.elements import Element
from doppleganger.core.vectors import heading_of, vector
from doppleganger.core.words import AttackKind
from doppleganger.maps.placements import Elite
from doppleganger.world.physics.space import Layer
from stats import Sheet

TOWARD_VIEWER = Vec2d(1, 1).normalized()
SUMMONED = -1
"""The pack of those whom a boss calls up. They pay nothing, and die with it."""


@dataclass(slots=True)
class Swing:
    """An attack under way, in ticks of the world: a wind-up, the blow or shot, and a recovery."""

    kind: AttackKind
    began: int
    lands: int
    ends: int
    aim: Vec2d = TOWARD_VIEWER
    animation: str = ""
    """Set for a boss's move, whose hazards do the striking."""


@dataclass(slots=True, eq=False, kw_only=True)
class Actor:
    id: int
    look: str
    sheet: Sheet
    circle: Circle
    at: Vec2d
    foes: Layer
    missile: str = "bullet"
    facing: Vec2d = TOWARD_VIEWER
    stride: Vec2d = field(default_factory=Vec2d.zero)
    """The velocity that it wants this tick."""
    shove: Vec2d = field(default_factory=Vec2d.zero)
    """What is left of the last knock-back."""
    driven_by: Vec2d | None = None
    """The stride that its body is going by, if that is all."""
    swing: Swing | None = None
    ready_at: dict[AttackKind, int] = field(default_factory=dict)
    staggered_until: int = 0
    untouchable_until: int = 0
    died_at: int | None = None
    health: Pool = field(init=False)
    radius: float = field(init=False)
    _body: Body = field(init=False)

    def __post_init__(self) -> None:
        self.health = Pool(self.sheet, Bind.HEALTH)
        self.radius, self._body = self.circle.radius, self.circle.body

    @property
    def alive(self) -> bool:
        return self.died_at is None

    @property
    def velocity(self) -> Vec2d:
        """What its stride and shove came to, once walls and other bodies had their say."""
        velocity: Vec2d = self._body.velocity
        return velocity

    def stat(self, bind: Bind) -> float:
        return bound(self.sheet, bind)

    def gap_to(self, other: "Actor") -> float:
        """From edge to edge."""
        return math.dist(self.at, other.at) - self.radius - other.radius

    def face(self, spot: tuple[float, float]) -> None:
        (x, y), (spot_x, spot_y) = self.at, spot
        x, y, distance = heading_of(spot_x - x, spot_y - y)
        if distance:
            self.facing = vector((x, y))

    def winding_up(self, tick: int) -> bool:
        return self.swing is not None and tick <= self.swing.lands

    def ready_for(self, kind: AttackKind, tick: int) -> bool:
        return not self.winding_up(tick) and tick >= self.ready_at.get(kind, 0)


@dataclass(slots=True, eq=False, kw_only=True)
class Captain(Actor):
    order: Order | None = None
    route: list[Vec2d] = field(default_factory=list)
    blocked_ticks: int = 0
    cooldowns: dict[str, int] = field(default_factory=dict)
    """The tick at which each skill is ready again."""
    swap_ready_at: int = 0
    charges: list[str] = field(default_factory=list)
    """The skills waiting for her next attack."""

    @property
    def mana(self) -> Pool:
        return Pool(self.sheet, Bind.MANA)


@dataclass(slots=True, eq=False, kw_only=True)
class Ghost(Actor):
    raised_at: int
    fades_at: int


@dataclass(slots=True, eq=False, kw_only=True)
class Foe(Actor):
    """Whatever she can strike."""


@dataclass(slots=True, eq=False, kw_only=True)
class Dummy(Foe):
    """The practice dummy, which never moves, strikes or dies."""


@dataclass(slots=True, eq=False, kw_only=True)
class Keg(Foe):
    """A powder keg, which any hit sets off."""


@dataclass(slots=True, eq=False, kw_only=True)
class Enemy(Foe):
    kind_id: str
    kind: EnemyKind
    pack: int
    """Those who share this number wake together."""
    elite: Elite | None = None
    element: Element | None = None
    awake: bool = False
    circling_since: int | None = None
    patrol: deque[Vec2d] = field(default_factory=deque)
    """The spots that it walks to in turn while it is not fighting."""
    _stats: dict[Bind, float] = field(default_factory=dict)

    def __post_init__(self) -> None:
        Actor.__post_init__(self)
        self.heed_sheet()

    def heed_sheet(self) -> None:
        """A crowd asks for thousands of numbers a tick, so they are kept until the sheet changes."""
        known: dict[Bind, float] = {}
        self._stats = known
        self.sheet.listen(lambda _: known.clear())

    def stat(self, bind: Bind) -> float:
        try:
            return self._stats[bind]
        except KeyError:
            return self._stats.setdefault(bind, bound(self.sheet, bind))

    @property
    def formidable(self) -> bool:
        """An elite or a boss."""
        return bool(self.elite or self.kind.boss)


@dataclass(slots=True, eq=False, kw_only=True)
class Trap(Actor):
    """What strikes through a vent or a barrage. It has no body in the zone."""

    ready: int = 0


@dataclass(slots=True)
class Dash:
    """A boss's charge, while it runs."""

    move: Move
    blow: "Blow"
    ends: int
    struck: list[int] = field(default_factory=list)


@dataclass(slots=True, eq=False, kw_only=True)
class Boss(Enemy):
    phase: int = 0
    next_move_at: int = 0
    last_move: Move | None = None
    follow_up: Move | None = None
    spent: list[Move] = field(default_factory=list)
    """The moves that it makes only once, and has made."""
    dash: Dash | None = None

    @property
    def plan(self) -> BossPlan:
        if self.kind.boss is None:
            raise TypeError(f"{self.kind_id} is no boss")
        return self.kind.boss

    def shielded(self, tick: int) -> bool:
        """A stun drops its shield."""
        return self.plan.shield > 0 and self.awake and self.alive and tick >= self.staggered_until

    def blocks(self, direction: Vec2d, tick: int) -> bool:
        """Whether a hit that travels that way meets its shield."""
        return (
            self.shielded(tick)
            and abs(self.facing.get_angle_degrees_between(-direction)) <= self.plan.shield / 2
        )


@dataclass(frozen=True, slots=True)
class Blow:
    """The attacker's numbers at the moment of the attack, which a shot carries with it."""

    attacker: Actor
    damage: float
    critical_chance: float
    critical_damage: float
    knockback: float
    stagger: float
    element: Element | None = None
    magic: bool = False
    stat: str = ""
    share: float = 1
    """Its damage is this share of that stat."""
