"""A zone's ground, cut by its gates into pieces. A set of pieces is a whole number with a bit for each."""

from collections import deque
from collections.abc import Iterator

import numpy as np
import scipy
from numpy.typing import NDArray
from pymunk import Vec2d

from doppleganger.maps.obstacles import SAMPLES_PER_TILE
from doppleganger.maps.shapes import Area
from doppleganger.maps.zone_map import ARMS_LENGTH, CAPTAIN_RADIUS, ZoneMap

_CELLS_PER_TILE = 4
_SMALLEST_ROOM = _CELLS_PER_TILE**2
"""A piece of fewer cells is only a nook between a gate and its post."""
_NEIGHBOURS = ((0, 1), (1, -1), (1, 0), (1, 1))


def pieces_in(pieces: int) -> Iterator[int]:
    return (piece for piece in range(pieces.bit_length()) if pieces >> piece & 1)


class Rooms:
    """A piece is ground that the same gates block. It is a room if none does, or else a gateway."""

    def __init__(self, zone: ZoneMap) -> None:
        grid = zone.walk_grid(CAPTAIN_RADIUS)
        self.places = grid.reachable_from(zone.start)
        samples = (self.places * SAMPLES_PER_TILE).astype(int)
        blockers: list[frozenset[str]] = [frozenset()] * len(self.places)
        for name in dict.fromkeys(gate.name for gate in zone.gates):
            clearance = zone.obstacles.plus(zone.barriers(frozenset({name}))).clearance
            for place in np.flatnonzero(clearance[samples[:, 1], samples[:, 0]] < grid.radius).tolist():
                blockers[place] |= {name}
        kinds = {each: number for number, each in enumerate(dict.fromkeys(blockers))}
        kind, (ones, others) = np.array([kinds[each] for each in blockers]), _steps(self.places)
        alike = kind[ones] == kind[others]
        graph = scipy.sparse.coo_array((alike[alike], (ones[alike], others[alike])), shape=(len(kind),) * 2)
        count, self.piece_of = scipy.sparse.csgraph.connected_components(graph, directed=False)
        self.blockers = [blockers[first] for first in np.unique(self.piece_of, return_index=True)[1]]
        self._beside: list[set[int]] = [set() for _ in range(count)]
        for one, other in np.transpose([self.piece_of[ones[~alike]], self.piece_of[others[~alike]]]).tolist():
            self._beside[one].add(other)
            self._beside[other].add(one)
        sizes = np.bincount(self.piece_of).tolist()
        self.rooms = sum(1 << n for n in range(count) if not self.blockers[n] and sizes[n] >= _SMALLEST_ROOM)
        self._joined: dict[tuple[int, frozenset[str]], int] = {}

    def joined_to(self, piece: int, shut: frozenset[str]) -> int:
        """Return all that can be walked to from a piece while those gates are shut."""
        if (piece, shut) not in self._joined:
            found, waiting = 1 << piece, [piece]
            while waiting:
                for other in self._beside[waiting.pop()]:
                    if not found >> other & 1 and shut.isdisjoint(self.blockers[other]):
                        found |= 1 << other
                        waiting.append(other)
            self._joined[piece, shut] = found
        return self._joined[piece, shut]

    def sides_of(self, gateways: list[int]) -> int:
        """Return the rooms that some gateways lead to, through any other gateways and nooks."""
        found, waiting = set(gateways), list(gateways)
        while waiting:
            fresh = self._beside[waiting.pop()] - found
            found |= fresh
            waiting += [piece for piece in fresh if not self.rooms >> piece & 1]
        return sum(1 << piece for piece in found) & self.rooms

    def by(self, at: Vec2d) -> int:
        """Return the rooms from which the captain can use a thing. One in a gateway serves both sides."""
        distances = np.hypot(*(self.places - at).T)
        near = sum(1 << piece for piece in set(self.piece_of[distances <= ARMS_LENGTH].tolist())) & self.rooms
        nearest = int(self.piece_of[distances.argmin()])
        return near | (1 << nearest if self.rooms >> nearest & 1 else self.sides_of([nearest]))

    def under(self, area: Area) -> int:
        """Return the rooms from which the captain can step into an area."""
        corners = np.array(area.points)
        boxed = ((self.places >= corners.min(axis=0)) & (self.places <= corners.max(axis=0))).all(axis=1)
        pieces = [
            piece
            for piece in set(self.piece_of[boxed].tolist())
            if any(area.holds(Vec2d(*at)) for at in self.places[boxed & (self.piece_of == piece)].tolist())
        ]
        return sum(1 << piece for piece in pieces) & self.rooms or self.sides_of(pieces)

    def gates_between(self, start: int, goal: int) -> list[str]:
        """Return the gates on the shortest way from some pieces to others, the nearest first."""
        ways: dict[int, list[str]] = {piece: [] for piece in pieces_in(start)}
        waiting = deque(ways)
        while waiting and not goal >> (piece := waiting.popleft()) & 1:
            for other in sorted(self._beside[piece] - ways.keys()):
                ways[other] = ways[piece] + sorted(self.blockers[other])
                waiting.append(other)
        return next((list(dict.fromkeys(way)) for piece, way in ways.items() if goal >> piece & 1), [])


def _steps(places: NDArray[np.float64]) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """Return both ends of each step between two neighbouring places."""
    columns, rows = (places * _CELLS_PER_TILE).astype(int).T
    numbers = np.full((rows.max() + 2, columns.max() + 2), -1)
    numbers[rows, columns] = np.arange(len(places))
    beside = np.stack([numbers[rows + down, columns + across] for down, across in _NEIGHBOURS], axis=1)
    return np.nonzero(beside >= 0)[0], beside[beside >= 0]
