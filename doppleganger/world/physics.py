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
from doppleganger.maps.obstacles import Blocks, Obstacles
from doppleganger.maps.shapes import Area
from doppleganger.world.roster import Roster


class Layer(IntFlag):
    LOW_WALL = auto()
    HIGH_WALL = auto()
    CAPTAIN = auto()
    GHOST = auto()
    ENEMY = auto()
    KEG = auto()
    QUERY = auto()


_COLLIDES_WITH = {
    Layer.LOW_WALL: Layer.CAPTAIN | Layer.ENEMY,
    Layer.HIGH_WALL: Layer.QUERY,
    Layer.CAPTAIN: Layer.LOW_WALL | Layer.ENEMY | Layer.QUERY,
    Layer.KEG: Layer.QUERY,
    Layer.GHOST: Layer.ENEMY | Layer.QUERY,
    Layer.ENEMY: Layer.LOW_WALL | Layer.CAPTAIN | Layer.GHOST | Layer.ENEMY | Layer.QUERY,
}
_WALL_LAYERS = {Blocks.FEET: Layer.LOW_WALL, Blocks.SHOTS: Layer.HIGH_WALL}
_WALL_THICKNESS = 0.02


@cache
def _walls_and(layers: Layer) -> ShapeFilter:
    return ShapeFilter(0, int(Layer.QUERY), int(layers | Layer.HIGH_WALL))


class Physics:
    def __init__(self, obstacles: Obstacles) -> None:
        self.stopwatch: AbstractContextManager[object] = nullcontext()
        """Put round each step by whoever wants to time it, since the rules read no clock."""
        self._space = pymunk.Space()
        # Nothing coasts: each tick's velocity is the one asked for, less what contacts take from it.
        self._space.damping = 0
        self._space.collision_slop = 0.01
        self._owners: dict[pymunk.Shape, int] = {}
        self._masses: dict[int, float] = {}
        self._roster = Roster(self._space)
        self._barriers: list[pymunk.Segment] = []
        for blocks in _WALL_LAYERS:
            for line in obstacles.outlines(blocks):
                self._build(line, blocks)

    def set_barriers(self, areas: Iterable[tuple[Area, Blocks]]) -> None:
        """The footprints of the gates that are shut, in place of those that were."""
        self._space.remove(*self._barriers)
        self._barriers = [
            wall
            for area, most in areas
            for blocks in _WALL_LAYERS
            if blocks <= most
            for wall in self._build([*area.points, area.points[0]], blocks)
        ]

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
        self._space.remove(circle, circle.body)
        del self._masses[self._owners.pop(circle)]

    def teleport(self, circle: Circle, to: Vec2d) -> None:
        circle.body.position, circle.body.velocity = to, Vec2d.zero()
        self._space.reindex_shapes_for_body(circle.body)
        self._roster.note_movement()

    def set_mass(self, circle: Circle, mass: float) -> None:
        if mass != self._masses[owner := self._owners[circle]]:
            circle.body.mass = self._masses[owner] = mass

    def drive(self, owner: int, x: float, y: float) -> None:
        """At that velocity from now on. By force, since one set outright would walk the body into walls."""
        if (mass := self._masses[owner]) < math.inf:
            self._roster.set_force(owner, x * (mass / TICK), y * (mass / TICK))

    def step(self) -> None:
        self._roster.push()
        with self.stopwatch:
            self._space.step(TICK)
        self._roster.note_movement()

    def places_of(self, owners: Iterable[int]) -> Iterator[Vec2d]:
        return self._roster.places(owners)

    def checksum(self) -> int:
        """Of everyone's place."""
        return self._roster.checksum()

    def shapes_within(self, least: Vec2d, most: Vec2d) -> list[pymunk.Shape]:
        """Walls and bodies, for showing them."""
        return self._space.bb_query(pymunk.BB(*least, *most), ShapeFilter())

    def bodies_near(self, at: Vec2d, distance: float, layers: Layer) -> list[int]:
        """The owners of the bodies whose edge is that near, by id."""
        return self._roster.near(at, distance, int(layers))

    def bodies_round_each(
        self, spots: Iterable[tuple[float, float, float]], layers: Layer
    ) -> Iterator[tuple[int, float, float]]:
        """As `bodies_near`, for each x, y and distance. For each body found: which spot, and its offset."""
        return self._roster.round_each(spots, int(layers))

    def sweep(self, start: Vec2d, end: Vec2d, layers: Layer) -> Iterator[tuple[int | None, Vec2d]]:
        """What a shot meets on its way, in order: a body's owner or None for a wall, and where."""
        # Most of a flight is through empty air, which one query can tell.
        if not self._space.point_query_nearest(
            start, math.dist(start, end) + _WALL_THICKNESS, _walls_and(layers)
        ):
            return
        # A ray misses a shape that it starts inside, as a point-blank shot does.
        yield from ((owner, start) for owner in self.bodies_near(start, 0, layers))
        found = self._space.segment_query(start, end, 0, _walls_and(layers))
        met = sorted((each.alpha, self._owners.get(each.shape, -1)) for each in found if each.shape)
        for share, owner in met:
            yield (owner if owner >= 0 else None), start.interpolate_to(end, share)

    def in_plain_sight(self, start: Vec2d, end: Vec2d) -> bool:
        return self._space.segment_query_first(start, end, 0, _walls_and(Layer.HIGH_WALL)) is None

    def _build(self, line: Sequence[tuple[float, float]], blocks: Blocks) -> list[pymunk.Segment]:
        walls = [pymunk.Segment(self._space.static_body, *ends, _WALL_THICKNESS) for ends in pairwise(line)]
        self._add(_WALL_LAYERS[blocks], *walls)
        return walls

    def _add(self, layer: Layer, *shapes: pymunk.Shape) -> None:
        meets = ShapeFilter(0, int(layer), int(_COLLIDES_WITH[layer]))
        for shape in shapes:
            shape.filter = meets
        self._space.add(*shapes)
