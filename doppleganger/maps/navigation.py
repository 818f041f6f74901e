"""Navigation finds the way round obstacles, for a body of a given size."""

import math
from collections.abc import Callable
from functools import lru_cache, partial
from math import trunc

import numpy as np
import scipy
from numpy.typing import NDArray
from pymunk import Vec2d

from doppleganger.core.vectors import vector
from doppleganger.maps.obstacles import SAMPLES_PER_TILE, Obstacles

_STRIDE = 2
_CELLS_PER_TILE = SAMPLES_PER_TILE / _STRIDE
# A body may brush a wall on a straight walk, because the physics slides it along.
_BRUSH = 0.07
_SHORTEST_STEP = 1 / SAMPLES_PER_TILE
_LOOK_AHEAD = 3
_NEIGHBOURS = 8
_PROBE = 1.5 * _SHORTEST_STEP
"""A body looks this far ahead for room, once the grid has brought it as near as it can."""
_TARGETS_KEPT = 64
# A way along the grid is up to 8% longer than the straight line, and a palm to go round adds a little.
_ZIGZAG = 1.2
SEARCH_LIMITS = (10, 25, math.inf)
"""These limits, in tiles, are tried in turn: most ways are short, and a search of the whole map is slow."""


class WalkGrid:
    """A walk grid is a graph of the places where a body fits. It keeps no state that could change a game."""

    def __init__(self, obstacles: Obstacles, radius: float, known: NDArray[np.bool_] | None = None) -> None:
        """`known` narrows the ground to some samples of the obstacles' grid."""
        self._obstacles, self._radius = obstacles, radius
        # A flat view gives one number in a third of the time that its array does.
        self._clearance = obstacles.clearance.data.cast("B").cast("d")
        self._rows, self._columns = obstacles.clearance.shape
        fits = obstacles.clearance >= radius
        fits = (fits if known is None else fits & known)[::_STRIDE, ::_STRIDE]
        self._fits, cells = np.ascontiguousarray(fits), np.flatnonzero(fits)
        numbers = np.full(fits.shape, -1, np.int32)
        numbers.put(cells, np.arange(len(cells)))
        rows, columns = np.divmod(cells, fits.shape[1])
        self.places: NDArray[np.float64] = (np.stack((columns, rows), 1) * _STRIDE + 0.5) / SAMPLES_PER_TILE
        self._graph = _neighbours(numbers, cells)
        # Every step can be taken back, so the quicker search for strong components finds the same.
        self._regions = scipy.sparse.csgraph.connected_components(self._graph, connection="strong")[1]
        self._closest: NDArray[np.int32] = numbers
        """This holds the place nearest to each cell, or -1 until it is asked for."""
        # The cache is not on a method, where it would keep a grid alive until the next full collection.
        self._field = lru_cache(maxsize=8)(partial(_search, self._graph))
        self._targets: dict[tuple[Vec2d, int], int] = {}
        self._rims: dict[int, NDArray[np.float64]] = {}

    @property
    def radius(self) -> float:
        return self._radius

    def fits(self, at: Vec2d) -> bool:
        return self._obstacles.clearance_at(*at) >= self._radius

    def connects(self, start: Vec2d, end: Vec2d) -> bool:
        return bool(self._regions[self._place_at(start)] == self._regions[self._place_at(end)])

    def reachable_from(self, start: Vec2d) -> NDArray[np.float64]:
        """Return those of `places` that can be walked to from the start."""
        return self.places.compress(self._regions == self._regions[self._place_at(start)], axis=0)

    def nearest(self, start: Vec2d, goal: Vec2d, within: float = math.inf) -> Vec2d:
        """Return the spot closest to `goal` that is within that many tiles' walk of `start`."""
        if within == math.inf:
            if self.fits(goal) and self.connects(start, goal):
                return goal
            places = self._rim_of(self._regions.item(self._place_at(start)))
        else:
            allowed = np.flatnonzero(self.distances_from(start, within * _ZIGZAG) < math.inf)
            allowed = allowed[np.hypot(*(self.places[allowed] - start).T) <= within]
            if self.fits(goal) and self._place_at(goal) in allowed:
                return goal
            places = self.places.take(allowed, axis=0)
        return Vec2d(*places[np.hypot(*(places - goal).T).argmin()].tolist()) if len(places) else start

    def is_clear(self, start: Vec2d, end: Vec2d) -> bool:
        """Return whether the body can walk there in a straight line.

        Each step is as long as the room round it.
        """
        (x, y), (end_x, end_y) = start, end
        dx, dy = end_x - x, end_y - y
        if (length := math.sqrt(dx * dx + dy * dy)) <= _SHORTEST_STEP:
            return True
        x, y = x * SAMPLES_PER_TILE, y * SAMPLES_PER_TILE
        dx, dy = dx / length * SAMPLES_PER_TILE, dy / length * SAMPLES_PER_TILE
        clearance, radius, walked = self._clearance, self._radius, _SHORTEST_STEP
        rows, columns = self._rows, self._columns
        while walked < length:
            row, column = trunc(y + dy * walked), trunc(x + dx * walked)
            if not (0 <= row < rows and 0 <= column < columns):
                return False
            if (room := clearance[row * columns + column] - radius + _BRUSH) < 0:
                return False
            walked += room if room > _SHORTEST_STEP else _SHORTEST_STEP
        return True

    def route(self, start: Vec2d, goal: Vec2d) -> list[Vec2d]:
        """Return the corners of the shortest way to the goal, or to the nearest spot that can be reached."""
        goal = self.nearest(start, goal)
        if self.is_clear(start, goal):
            return [goal]
        steps = self._trail(self._place_at(start), self._place_at(goal), len(self.places))
        corners, last = [start], start
        for step in [*map(self._spot, steps), goal]:
            if not self.is_clear(corners[-1], step):
                corners.append(last)
            last = step
        return [*corners[1:], goal]

    def next_step(self, start: Vec2d, goal: Vec2d) -> Vec2d:
        """Return where to head for now, which is `start` itself once the body can get no nearer.

        All who chase a goal in the same tile share one distance field.
        """
        if self.is_clear(start, goal):
            return goal
        place = self._place_at(start)
        if steps := self._trail(place, self._target_for(goal, place), _LOOK_AHEAD):
            return self._spot(steps[-1])
        return goal if self.is_clear(start, start + (goal - start).normalized() * _PROBE) else start

    def steps_toward(self, start: Vec2d, goal: Vec2d, most: int) -> list[Vec2d]:
        """Return the places that a chaser goes by, or none if it can walk straight there."""
        if self.is_clear(start, goal):
            return []
        place = self._place_at(start)
        return list(map(self._spot, self._trail(place, self._target_for(goal, place), most)))

    def signposts_to(self, goal: Vec2d, tiles: float) -> Callable[[Vec2d], Vec2d]:
        """Return a function that gives the spot that far along the way from any start.

        Where there is no way, it gives the goal itself.
        """
        toward, steps = (
            _search(self._graph, self._place_at(goal), math.inf)[1],
            round(tiles * _CELLS_PER_TILE),
        )

        def signpost(start: Vec2d) -> Vec2d:
            way = _follow(toward, self._place_at(start), steps)
            return self._spot(way[-1]) if way else goal

        return signpost

    def distances_from(self, start: Vec2d, within: float = math.inf) -> NDArray[np.float64]:
        """Return how far each of `places` is on foot, in tiles. Any beyond the limit is infinitely far."""
        return self._field(self._place_at(start), within)[0]

    def walking_distance(self, start: Vec2d, end: Vec2d) -> float:
        return self.distances_from(start).item(self._place_at(end)) if self.fits(end) else math.inf

    def _target_for(self, goal: Vec2d, chaser: int) -> int:
        """Return the place for a chaser to make for: the goal's, or the nearest that it can reach."""
        if (key := (goal, region := self._regions.item(chaser))) not in self._targets:
            if len(self._targets) >= _TARGETS_KEPT:
                self._targets.clear()
            tile_centre = Vec2d(math.floor(goal.x) + 0.5, math.floor(goal.y) + 0.5)
            target = self._place_at(tile_centre if self.is_clear(goal, tile_centre) else goal)
            if self._regions.item(target) != region:
                target = self._place_at(self.nearest(self._spot(chaser), goal))
            self._targets[key] = target
        return self._targets[key]

    def _rim_of(self, region: int) -> NDArray[np.float64]:
        """Return a region's outermost places, among which is the nearest to anything outside it."""
        if region not in self._rims:
            on_the_rim = (self._regions == region) & (np.diff(self._graph.indptr) < _NEIGHBOURS)
            self._rims[region] = self.places.compress(on_the_rim, axis=0)
        return self._rims[region]

    def _place_at(self, at: Vec2d) -> int:
        rows, columns = self._closest.shape
        row, column = round(at.y * _CELLS_PER_TILE), round(at.x * _CELLS_PER_TILE)
        if not (0 <= row < rows and 0 <= column < columns):
            row, column = min(max(row, 0), rows - 1), min(max(column, 0), columns - 1)
        if (place := self._closest.item(row, column)) < 0:
            place = self._closest[row, column] = self._closest.item(*_nearest_cell(self._fits, row, column))
        return place

    def _trail(self, place: int, target: int, most: int) -> list[int]:
        for limit in SEARCH_LIMITS:
            distances, toward = self._field(target, limit)
            if distances.item(place) < math.inf or self._regions[place] != self._regions[target]:
                break
        return _follow(toward, place, most)

    def _spot(self, place: int) -> Vec2d:
        return vector((self.places.item(place, 0), self.places.item(place, 1)))


def _search(
    graph: "scipy.sparse.csr_array", target: int, limit: float
) -> tuple[NDArray[np.float64], NDArray[np.int32]]:
    distances, toward = scipy.sparse.csgraph.dijkstra(
        graph, indices=target, return_predecessors=True, limit=limit
    )
    return distances, toward


def _follow(toward: NDArray[np.int32], place: int, most: int) -> list[int]:
    steps: list[int] = []
    while len(steps) < most and (place := toward.item(place)) >= 0:
        steps.append(place)
    return steps


def _nearest_cell(fits: NDArray[np.bool_], row: int, column: int) -> tuple[int, int]:
    """Return the nearest cell that fits, or the given one if none does. Ties go left, and then up."""
    reach = 2
    while reach < 8 * max(fits.shape):
        top, left = max(row - reach, 0), max(column - reach, 0)
        columns, rows = fits[top : row + reach + 1, left : column + reach + 1].T.nonzero()
        squares = (rows + (top - row)) ** 2 + (columns + (left - column)) ** 2
        if len(squares) and squares[best := squares.argmin()] <= reach * reach:
            return top + rows.item(best), left + columns.item(best)
        reach *= 4
    return row, column


def _neighbours(numbers: NDArray[np.int32], cells: NDArray[np.intp]) -> "scipy.sparse.csr_array":
    """Join each place to the eight around it. The map's rim is never a place, so no step wraps round."""
    shifts = [(down, across) for down in (-1, 0, 1) for across in (-1, 0, 1) if down or across]
    beside = numbers.take(cells[:, None] + [down * numbers.shape[1] + across for down, across in shifts])
    joins = np.flatnonzero(beside >= 0)
    lengths = np.array([math.hypot(*shift) / _CELLS_PER_TILE for shift in shifts])
    # With eight to a place, a join's last three bits are its direction and the rest its place.
    firsts = np.bincount((joins >> 3) + 1, minlength=len(cells) + 1).cumsum(dtype=np.int32)
    return scipy.sparse.csr_array((lengths[joins & 7], beside.take(joins), firsts), shape=(len(cells),) * 2)
