"""Whoever can fight: the captain, her ghost, the enemies and the traps."""

import math
from collections import deque
from dataclasses import dataclass, field
from typing import NamedTuple

from pymunk import Body, Circle, Vec2d

from doppleganger.content.abilities.effect import EffectKeys
from doppleganger.content.binds import Bind, Pool, bound
from doppleganger.content.bosses import BossPlan, Mirroring
from doppleganger.content.kinds import EnemyKind
from doppleganger.core.commands import Order
from doppleganger.core.elements import Element
from doppleganger.core.marks import TOWARD_VIEWER
from doppleganger.core.vectors import heading_of, vector
from doppleganger.maps.curios import Curio
from doppleganger.maps.placements import Elite
from doppleganger.world.loadout import EMPTY_LOADOUT, GrantedAbility, Loadout
from doppleganger.world.physics.space import Layer
from stats import FrozenSheet, Sheet

SUMMONED = -1
"""This is the pack of the enemies that others summon. They pay no bounty."""


@dataclass(slots=True, eq=False)
class Casting:
    """A casting is an ability under way. In ticks of the world, it winds up, lands and recovers."""

    granted: GrantedAbility | None
    """This is None for a boss's roar, which only takes time."""
    began: int
    lands: int
    ends: int
    aim: Vec2d = TOWARD_VIEWER
    target: "Actor | None" = None
    pending: tuple[EffectKeys, ...] = ()
    """The effects that run when it lands. Those that were marked on the ground are not among them."""
    source: str = ""
    depth: int = 0


class Option(NamedTuple):
    """An option is one of an actor's abilities, with its distances from body to body worked out."""

    granted: GrantedAbility
    within: float
    beyond: float
    reach: float


class Options(NamedTuple):
    """An actor's options hold for as long as its numbers and its loadout stay the same."""

    sheet: FrozenSheet
    modifiers: FrozenSheet
    loadout: Loadout
    each: tuple[Option, ...]
    aids: tuple[Option, ...]
    """A monster's abilities for its own side are kept apart, and count toward none of the distances."""
    shortest_range: float
    longest_range: float
    """These two are the least and the greatest `within`."""
    minimum_range: float
    """The least `beyond`."""
    reach: float
    """The greatest gap at which any of them could be used."""


@dataclass(slots=True, eq=False, kw_only=True)
class Actor:
    id: int
    look: str
    sheet: Sheet
    circle: Circle
    at: Vec2d
    foes: Layer
    loadout: Loadout = EMPTY_LOADOUT
    options: Options | None = None
    facing: Vec2d = TOWARD_VIEWER
    stride: Vec2d = field(default_factory=Vec2d.zero)
    """The velocity that it wants this tick."""
    shove: Vec2d = field(default_factory=Vec2d.zero)
    """The velocity that is left of the last knock-back."""
    applied_stride: Vec2d | None = None
    """The stride that its body is already going by, so that an unchanged one costs nothing."""
    casting: Casting | None = None
    ready_at: dict[str, int] = field(default_factory=dict)
    """The tick at which the cooldown of each ability or trigger ends."""
    staggered_until: int = 0
    untouchable_until: int = 0
    next_blow_at: int = 0
    """Before this tick no monster begins a blow at it, so that the marks of a pack can be told apart."""
    underground: bool = False
    """Whether one of its statuses has taken it under the ground."""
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
        """The velocity that its stride and shove came to, after collisions."""
        velocity: Vec2d = self._body.velocity
        return velocity

    def stat(self, bind: Bind) -> float:
        return bound(self.sheet, bind)

    def gap_to(self, other: "Actor") -> float:
        """Return the distance between the two bodies, from edge to edge."""
        return math.dist(self.at, other.at) - self.radius - other.radius

    def face(self, spot: tuple[float, float]) -> None:
        (x, y), (spot_x, spot_y) = self.at, spot
        x, y, distance = heading_of(spot_x - x, spot_y - y)
        if distance:
            self.facing = vector((x, y))

    def winding_up(self, tick: int) -> bool:
        return self.casting is not None and tick <= self.casting.lands

    def ticks_until_ready(self, ability: str, tick: int) -> int:
        return max(0, self.ready_at.get(ability, 0) - tick)


@dataclass(slots=True, eq=False, kw_only=True)
class Captain(Actor):
    order: Order | None = None
    route: list[Vec2d] = field(default_factory=list)
    blocked_ticks: int = 0
    running_since: int | None = None
    last_ran: int = 0
    """Enemies tell a run from a dodge by these two ticks."""
    outfit: tuple[object, ...] = ()
    """The archetype, gear and skills that the loadout was gathered from."""

    @property
    def mana(self) -> Pool:
        return Pool(self.sheet, Bind.MANA)


@dataclass(slots=True, eq=False, kw_only=True)
class Ghost(Actor):
    raised_at: int
    fades_at: int


@dataclass(slots=True, eq=False, kw_only=True)
class Ward(Actor):
    """A ward is what a quest asks the captain to protect. It neither moves nor strikes."""


@dataclass(slots=True, eq=False, kw_only=True)
class Foe(Actor):
    """A foe is anything that the captain can strike."""


@dataclass(slots=True, eq=False, kw_only=True)
class Dummy(Foe):
    """The practice dummy, which never moves, strikes or dies."""


@dataclass(slots=True, eq=False, kw_only=True)
class Keg(Foe):
    """A powder keg, which any hit sets off."""


@dataclass(slots=True, eq=False, kw_only=True)
class Breakable(Foe):
    """A barrel or a crate, which anybody's attack breaks in passing."""

    curio: Curio


@dataclass(slots=True, eq=False, kw_only=True)
class Monster(Actor):
    """A monster is of one of the kinds in `enemies.json`, whichever side it is on."""

    kind_id: str
    kind: EnemyKind
    element: Element | None = None
    summoner: Actor | None = None
    fades_at: int | None = None
    """The tick at which a summoned one goes, if it is to."""
    circling_since: int | None = None
    firing_spot: Vec2d | None = None
    seeks_line_at: int = 0
    """A marksman walks to that spot for a clear line, and looks for a better one from this tick."""
    _stats: dict[Bind, float] = field(default_factory=dict)

    def __post_init__(self) -> None:
        Actor.__post_init__(self)
        self.cache_stats()

    def cache_stats(self) -> None:
        """A crowd asks for thousands of numbers a tick, so they are kept until the sheet changes."""
        known: dict[Bind, float] = {}
        self._stats = known
        self.sheet.listen(lambda _: known.clear())

    def stat(self, bind: Bind) -> float:
        try:
            return self._stats[bind]
        except KeyError:
            return self._stats.setdefault(bind, bound(self.sheet, bind))


@dataclass(slots=True, eq=False, kw_only=True)
class Ally(Monster):
    """An ally is a monster that the captain's side has summoned."""


@dataclass(slots=True, eq=False, kw_only=True)
class Enemy(Monster, Foe):
    pack: int
    """The enemies that share this number wake together."""
    elite: Elite | None = None
    has_bounty: bool = False
    """Whether it pays its gold and points although it was summoned. It drops nothing."""
    awake: bool = False
    provoked_until: int = 0
    """Until this tick it goes for the captain, who has struck it, and no ghost draws it."""
    patrol: deque[Vec2d] = field(default_factory=deque)
    """The spots that it walks to in turn while it is not fighting."""
    flight: deque[Vec2d] = field(default_factory=deque)
    """While there are any of these spots, it runs by them when it is awake, and does not fight."""
    woke_at: int = 0
    lost_since: int | None = None
    """The tick at which its target got beyond its `pursuit`."""
    bursts_until: int = 0
    rested_at: int = 0
    """The tick from which it can put on another burst of speed."""

    def is_bursting(self, tick: int) -> bool:
        return tick < self.bursts_until

    @property
    def is_summoned(self) -> bool:
        """A summon pays no bounty and counts for no quest, even if it has joined a pack."""
        return self.pack == SUMMONED or self.summoner is not None

    @property
    def strong(self) -> bool:
        """Whether it is an elite or a boss."""
        return bool(self.elite or self.kind.boss)


@dataclass(slots=True, eq=False, kw_only=True)
class Trap(Actor):
    """A trap has no body in the zone. It is a vent, a barrage, or the absent giver of a status."""


@dataclass(slots=True, eq=False, kw_only=True)
class Boss(Enemy):
    phase: int = 0
    rests_until: int = 0
    last_ability: str = ""

    @property
    def plan(self) -> BossPlan:
        if self.kind.boss is None:
            raise TypeError(f"{self.kind_id} is no boss")
        return self.kind.boss

    def shielded(self, tick: int) -> bool:
        """A stun drops its shield."""
        return self.plan.shield > 0 and self.awake and self.alive and tick >= self.staggered_until

    def blocks(self, direction: Vec2d, tick: int) -> bool:
        """Tell whether a hit that travels that way meets its shield."""
        return (
            self.shielded(tick)
            and abs(self.facing.get_angle_degrees_between(-direction)) <= self.plan.shield / 2
        )


@dataclass(slots=True, eq=False, kw_only=True)
class Shade(Enemy):
    """A shade is the ghost that the captain's double has raised."""


@dataclass(slots=True, eq=False, kw_only=True)
class Double(Boss):
    """A double is a boss that mirrors the captain."""

    ghost: Shade | None = None
    mirrored: tuple[object, ...] = ()
    """What its traits and its loadout were last copied from."""
    power: float = 1
    """The damage of a plain attack in her numbers, against which each of its hits is measured."""
    healed: float = 0
    """The share of its health that it has healed so far."""
    guards_at: int = 0
    """The tick from which it can be made untouchable again."""

    @property
    def terms(self) -> Mirroring:
        if self.plan.mirrors is None:
            raise TypeError(f"{self.kind_id} mirrors nobody")
        return self.plan.mirrors


def double_behind(actor: Actor) -> Double | None:
    """Return the double that an actor is, or whose ghost or summon it is."""
    while isinstance(actor, Enemy) and actor.summoner:
        actor = actor.summoner
    return actor if isinstance(actor, Double) else None
