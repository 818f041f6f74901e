"""The pymunk space: bodies that slide round walls and each other, and swept queries for shots."""

import math
from collections.abc import Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, nullcontext
from enum import IntFlag, auto
from functools import cache
from itertools import pairwise

import pymunk
from pymunk import Body, Circle, ShapeFilter, Vec2d

from doppleganger.core.clock import TICK
from doppleganger.maps.obstacles import Blocks, Line, Obstacles
from doppleganger.maps.zone_map import ZoneMap
from doppleganger.world.physics.cover import Cover
from doppleganger.world.physics.disposal import dispose_of
from doppleganger.world.physics.roster import Owner, Roster


class Layer(IntFlag):
    LOW_WALL = auto()
    HIGH_WALL = auto()
    CAPTAIN = auto()
    GHOST = auto()
    ENEMY = auto()
    KEG = auto()
    ALLY = auto()
    BREAKABLE = auto()
    QUERY = auto()
    UNDERGROUND = auto()


CAPTAINS_SIDE = Layer.CAPTAIN | Layer.GHOST | Layer.ALLY
EVERYONE = CAPTAINS_SIDE | Layer.ENEMY | Layer.KEG
_COLLIDES_WITH = {
    Layer.LOW_WALL: Layer.CAPTAIN | Layer.ENEMY | Layer.ALLY | Layer.UNDERGROUND,
    Layer.HIGH_WALL: Layer.QUERY,
    Layer.CAPTAIN: Layer.LOW_WALL | Layer.ENEMY | Layer.QUERY,
    Layer.KEG: Layer.QUERY,
    Layer.UNDERGROUND: Layer.LOW_WALL,
    Layer.BREAKABLE: Layer.QUERY,
    Layer.GHOST: Layer.ENEMY | Layer.QUERY,
    Layer.ALLY: Layer.LOW_WALL | Layer.ENEMY | Layer.ALLY | Layer.QUERY,
    Layer.ENEMY: Layer.LOW_WALL | CAPTAINS_SIDE | Layer.ENEMY | Layer.QUERY,
}
_WALL_THICKNESS = 0.02
_BEFORE_A_WALL = 0.05
_OUTLINES_STRAY = 0.3
"""A smoothed wall can be this many tiles nearer than the grid says."""


@cache
def _filter_of(layer: Layer) -> ShapeFilter:
    return ShapeFilter(0, int(layer), int(_COLLIDES_WITH[layer]))


@cache
def _looking_for(layers: Layer) -> ShapeFilter:
    return ShapeFilter(0, int(Layer.QUERY), int(layers))


class Physics:
    def __init__(self, obstacles: Obstacles) -> None:
        self.stopwatch: AbstractContextManager[object] = nullcontext()
        """Whoever wants to time the steps replaces this, since the rules read no clock."""
        self._space = pymunk.Space()
        # Nothing coasts: each tick's velocity is the one asked for, less what contacts take from it.
        self._space.damping = 0
        self._space.collision_slop = 0.01
        self._owners: dict[pymunk.Shape, int] = {}
        self._masses: dict[int, float] = {}
        self._roster = Roster(self._space)
        self._obstacles = obstacles
        self._barriers: list[pymunk.Segment] = []
        self._build(obstacles.outlines(Blocks.FEET))
        self._cover = Cover(obstacles.outlines(Blocks.SHOTS), _WALL_THICKNESS, _filter_of(Layer.HIGH_WALL))

    def set_barriers(self, zone_map: ZoneMap) -> None:
        """Replace the walls of the gates with those that this map has shut."""
        self._obstacles, areas = zone_map.obstacles, zone_map.barriers(zone_map.shut)
        outlines = [((*area.points, area.points[0]), blocks) for area, blocks in areas]
        dispose_of(self._space, *self._barriers)
        self._barriers = self._build(line for line, blocks in outlines if blocks >= Blocks.FEET)
        self._cover.set_barriers(line for line, blocks in outlines if blocks >= Blocks.SHOTS)

    def add_body(self, owner: int, at: Vec2d, radius: float, mass: float, layer: Layer) -> Circle:
        """An infinite mass never budges."""
        body = Body(mass, math.inf) if mass < math.inf else Body(body_type=Body.KINEMATIC)
        body.position = at
        circle = Circle(body, radius)
        self._space.add(body)
        self._add(layer, circle)
        self._owners[circle], self._masses[owner] = owner, mass
        self._roster.add(circle, owner, int(layer))
        return circle

    def remove(self, circle: Circle) -> None:
        self._roster.remove(circle)
        body = circle.body
        dispose_of(self._space, circle)
        self._space.remove(body)
        del self._masses[self._owners.pop(circle)]

    def teleport(self, circle: Circle, to: Vec2d) -> None:
        """Move a body at once. Nothing happens to one that has been removed."""
        if body := circle.body:
            body.position, body.velocity = to, Vec2d.zero()
            self._space.reindex_shapes_for_body(body)
            self._roster.note_movement()

    def set_passing(self, circle: Circle, *, passing: bool) -> None:
        """A passing body goes through other bodies, though walls still stop it."""
        layer = Layer(circle.filter.categories)
        only_walls = ShapeFilter(0, int(layer), int(Layer.LOW_WALL | Layer.QUERY))
        circle.filter = only_walls if passing else _filter_of(layer)

    def set_layer(self, circle: Circle, layer: Layer) -> None:
        """Change what a body meets, and which searches find it."""
        circle.filter = _filter_of(layer)
        self._roster.add(circle, self._owners[circle], int(layer))

    def is_movable(self, owner: int) -> bool:
        return self._masses.get(owner, math.inf) < math.inf

    def set_mass(self, circle: Circle, mass: float) -> None:
        if mass != self._masses[owner := self._owners[circle]]:
            circle.body.mass = self._masses[owner] = mass

    def drive(self, owner: int, x: float, y: float) -> None:
        """Keep a body at that velocity by force, since a velocity set outright would walk it into walls."""
        if (mass := self._masses[owner]) < math.inf:
            self._roster.set_force(owner, x * (mass / TICK), y * (mass / TICK))

    def step(self) -> None:
        self._roster.push()
        with self.stopwatch:
            self._space.step(TICK)
        self._roster.note_movement()

    def place(self, owners: Sequence[Owner]) -> None:
        """Tell each owner where its body is, if it still has one."""
        self._roster.place(owners)

    def checksum(self) -> int:
        """Return a checksum of every body's position."""
        return self._roster.checksum()

    def shapes_within(self, least: Vec2d, most: Vec2d) -> list[pymunk.Shape]:
        """Return the walls and bodies in a box, for showing them."""
        return self._space.bb_query(pymunk.BB(*least, *most), ShapeFilter()) + self._cover.walls_within(
            least, most
        )

    def bodies_near(self, at: Vec2d, distance: float, layers: Layer) -> list[int]:
        """Return the owners of the bodies whose edge is that near, in order of id."""
        return self._roster.near(at, distance, layers)

    def crowding(self, at: Vec2d, facing: Vec2d, distance: float, layers: Layer) -> int:
        """Return how many more of the bodies that near and ahead are on the left than on the right."""
        return self._roster.crowding(at, facing, distance, layers)

    def sweep(self, start: Vec2d, end: Vec2d, layers: Layer) -> Iterator[tuple[int | None, Vec2d]]:
        """Yield what a shot meets on its way, in order: a body's owner or None for a wall, and where."""
        met = [] if (wall := self._first_wall(start, end)) is None else [(wall, -1)]
        # Most of a flight is far from anybody, which is quicker to tell.
        if self.bodies_near(start, math.dist(start, end) + _WALL_THICKNESS, layers):
            # A ray misses a shape that it starts inside, as a point-blank shot does.
            yield from ((owner, start) for owner in self.bodies_near(start, 0, layers))
            found = self._space.segment_query(start, end, 0, _looking_for(layers))
            met += [(each.alpha, self._owners[each.shape]) for each in found if each.shape]
        for share, owner in sorted(met):
            yield (owner if owner >= 0 else None), start.interpolate_to(end, share)

    def short_of_walls(self, start: Vec2d, end: Vec2d) -> Vec2d:
        """Return the end of a line, or the spot just before the first wall that would stop a shot."""
        if (share := self._first_wall(start, end)) is None:
            return end
        return start.interpolate_to(end, max(0, share - _BEFORE_A_WALL / max(math.dist(start, end), TICK)))

    def in_plain_sight(self, start: Vec2d, end: Vec2d) -> bool:
        return self._first_wall(start, end) is None

    def _first_wall(self, start: Vec2d, end: Vec2d) -> float | None:
        """What stops shots stops feet too, so a line in the open needs no query."""
        (x, y), (end_x, end_y) = start, end
        room = self._obstacles.clearance_at((x + end_x) / 2, (y + end_y) / 2) - _OUTLINES_STRAY
        return None if 2 * room > math.dist(start, end) else self._cover.first_met(start, end)

    def _build(self, outlines: Iterable[Line]) -> list[pymunk.Segment]:
        body = self._space.static_body
        walls = [pymunk.Segment(body, *ends, _WALL_THICKNESS) for line in outlines for ends in pairwise(line)]
        self._add(Layer.LOW_WALL, *walls)
        return walls

    def _add(self, layer: Layer, *shapes: pymunk.Shape) -> None:
        meets = _filter_of(layer)
        for shape in shapes:
            shape.filter = meets
        self._space.add(*shapes)
