"""The bot's own map of a zone: the ground as it was when last on the screen, and the ways over it."""

import math
from collections.abc import Iterable
from functools import lru_cache

import numpy as np
import scipy
from numpy.typing import NDArray
from pymunk import Vec2d

from doppleganger.core.isometric import TILE_HEIGHT, TILE_WIDTH, VIEW_HEIGHT, VIEW_WIDTH
from doppleganger.maps.obstacles import SAMPLES_PER_TILE
from doppleganger.maps.placements import Gate
from doppleganger.maps.zone_map import CAPTAIN_RADIUS, LONGEST_STRETCH, ZoneMap

# The HUD covers the bottom of the window, and a sprite at the very edge is not noticed.
HALF_WIDTH = VIEW_WIDTH / 2 - 20
HALF_HEIGHT = VIEW_HEIGHT / 2 - 64
_STRIDE = 2
_CELLS_PER_TILE = SAMPLES_PER_TILE // _STRIDE
# This is rounded as a walk grid rounds it. It is less than the margins above, so no wall beyond them shows.
_ROOM = math.ceil(CAPTAIN_RADIUS * 10) / 10
_STRETCH = int(LONGEST_STRETCH * _CELLS_PER_TILE)
_REACH = math.ceil((HALF_WIDTH / TILE_WIDTH + HALF_HEIGHT / TILE_HEIGHT) * _CELLS_PER_TILE) + 1
# The window is a diamond on the ground: a band of columns less rows, across a band of their sums.
_ROWS, _COLUMNS = np.indices((2 * _REACH, 2 * _REACH), np.int16)
_ACROSS_SCREEN, _DOWN_SCREEN = _COLUMNS - _ROWS, _COLUMNS + _ROWS
_CELLS_ACROSS = HALF_WIDTH * 2 / TILE_WIDTH * _CELLS_PER_TILE
_CELLS_DOWN = HALF_HEIGHT * 2 / TILE_HEIGHT * _CELLS_PER_TILE
_UNSEEN, _OPEN, _SHUT_GATE, _BLOCKED = range(4)
_EIGHT_WAYS = np.ones((3, 3), bool)


class SeenGround:
    """Only `see` reads the zone's map. A cell is a place for the captain's centre, four to a tile's side."""

    def __init__(self, zone_map: ZoneMap) -> None:
        shape = zone_map.obstacles.grid[::_STRIDE, ::_STRIDE].shape
        self._cells: NDArray[np.uint8] = np.full(shape, _BLOCKED, np.uint8)
        self._cells[1:-1, 1:-1] = _UNSEEN
        self._searched = np.zeros(shape, bool)
        """These cells have been on the screen since the search began."""
        self.cells_found = 0
        """This grows whenever more open ground comes into view."""
        self._regions = np.zeros(shape, np.int32)
        self._regions_are_current = True

    def see(self, zone_map: ZoneMap, viewpoint: Vec2d) -> None:
        x, y = viewpoint * _CELLS_PER_TILE
        left, top = max(int(x) - _REACH, 0), max(int(y) - _REACH, 0)
        part = np.s_[top : int(y) + _REACH, left : int(x) + _REACH]
        cells = self._cells[part]
        window = _between(_ACROSS_SCREEN, (x - left) - (y - top), _CELLS_ACROSS)
        window &= _between(_DOWN_SCREEN, (x - left) + (y - top), _CELLS_DOWN)
        window = window[: cells.shape[0], : cells.shape[1]]
        self._searched[part] |= window
        now = _cells_of(zone_map)[part]
        if (changed := window & (cells != now)).any():
            if (cells[changed] == _OPEN).any():
                # A gate has shut, so what was joined may be so no longer.
                self._regions[:] = 0
            cells[changed] = found = now[changed]
            self.cells_found += int(np.count_nonzero(found == _OPEN))
            self._regions_are_current = False

    def forget_gates(self, still_shut: Iterable[Gate] = ()) -> None:
        """Count the other gates that were shut as unseen, since they may have opened."""
        gates = self._cells == _SHUT_GATE
        for area, _ in (barrier for gate in still_shut for barrier in gate.barrier):
            corners = np.array(area.points)
            left, top = np.maximum((corners.min(axis=0) - 1) * _CELLS_PER_TILE, 0).astype(int)
            right, bottom = ((corners.max(axis=0) + 1) * _CELLS_PER_TILE).astype(int)
            gates[top:bottom, left:right] = False
        self._cells[gates], self._searched[gates] = _UNSEEN, False

    def search_again(self) -> None:
        self.forget_gates()
        self._searched[:] = False

    def has_seen(self, at: Vec2d) -> bool:
        return bool(self._cells[self._cell_at(at)] != _UNSEEN)

    def cells_seen(self) -> int:
        return int(np.count_nonzero(self._cells))

    def has_searched(self, at: Vec2d) -> bool:
        return bool(self._searched[self._cell_at(at)])

    def is_blocked(self, at: Vec2d) -> bool:
        return bool(self._cells[self._cell_at(at)] > _OPEN)

    def connects(self, start: Vec2d, end: Vec2d) -> bool:
        """Tell whether there is a way over seen ground to the open ground nearest the end."""
        first, last = self._nearest(start, _OPEN), self._nearest(end, _OPEN)
        if first is None or last is None:
            return False
        # More ground only joins regions, so the slow labelling is needed only when the answer was no.
        if not (self._regions_are_current or 0 != self._regions.item(first) == self._regions.item(last)):
            scipy.ndimage.label(self._cells == _OPEN, _EIGHT_WAYS, self._regions)
            self._regions_are_current = True
        return bool(self._regions.item(first) == self._regions.item(last))

    def way_to_frontier(self, start: Vec2d) -> list[Vec2d]:
        """Return the way over searched ground to the nearest spot beyond it that may be open, or none."""
        return self._way(start, self._cells <= _OPEN, ~self._searched)

    def way_to(self, start: Vec2d, goal: Vec2d) -> list[Vec2d]:
        """Return a way over seen ground, or else one that takes unseen ground to be open, or else none."""
        is_known = self.has_seen(goal) and self.connects(start, goal)
        if (end := self._nearest(goal, _OPEN if self.has_seen(goal) else _UNSEEN)) is None:
            return []
        ends = np.zeros(self._cells.shape, bool)
        ends.put(end, True)
        return self._way(start, self._cells == _OPEN if is_known else self._cells <= _OPEN, ends)

    def _way(self, start: Vec2d, passable: NDArray[np.bool_], ends: NDArray[np.bool_]) -> list[Vec2d]:
        if (first := self._nearest(start, _OPEN)) is None:
            return []
        cells = (divmod(cell, passable.shape[1]) for cell in _flood(first, passable, ends))
        return [Vec2d(x * _STRIDE + 0.5, y * _STRIDE + 0.5) / SAMPLES_PER_TILE for y, x in cells]

    def _cell_at(self, at: Vec2d) -> tuple[int, int]:
        rows, columns = self._cells.shape
        row, column = round(at.y * _CELLS_PER_TILE), round(at.x * _CELLS_PER_TILE)
        return min(max(row, 0), rows - 1), min(max(column, 0), columns - 1)

    def _nearest(self, at: Vec2d, kind: int) -> int | None:
        """Return the number of the nearest cell of a kind, if one is about within her reach of that spot."""
        (row, column), width = self._cell_at(at), self._cells.shape[1]
        if self._cells.item(row, column) == kind:
            return int(row * width + column)
        top, left = max(row - _STRETCH, 0), max(column - _STRETCH, 0)
        rows, columns = (
            self._cells[top : row + _STRETCH + 1, left : column + _STRETCH + 1] == kind
        ).nonzero()
        if not len(rows):
            return None
        best = ((rows + (top - row)) ** 2 + (columns + (left - column)) ** 2).argmin()
        return int((top + rows[best]) * width + left + columns[best])


@lru_cache(maxsize=1)
def _cells_of(zone_map: ZoneMap) -> NDArray[np.uint8]:
    fits, fits_with_gates_open = (
        each.obstacles.clearance[::_STRIDE, ::_STRIDE] >= _ROOM
        for each in (zone_map, zone_map.with_shut(frozenset()))
    )
    return np.where(fits, _OPEN, np.where(fits_with_gates_open, _SHUT_GATE, _BLOCKED)).astype(np.uint8)


def _flood(start: int, passable: NDArray[np.bool_], ends: NDArray[np.bool_]) -> list[int]:
    """Return the cells from the start to the nearest end, or none. The grid's rim must be impassable.

    The ground changes at every step, so this spreads in waves and builds no graph.
    """
    width, unreached, is_end = passable.shape[1], passable.flatten(), ends.ravel()
    sides = np.array([-width, -1, 1, width])
    all_round = np.array([-width - 1, -width + 1, width - 1, width + 1, *sides])
    came_from = np.empty(len(unreached), np.intp)
    wave = before = np.array([start])
    unreached[start], diagonally = False, False
    while not (found := wave[is_end[wave]]).size:
        if not (wave.size or before.size):
            return []
        # Only every other wave goes diagonally, which makes the flood nearly round.
        sources, steps = (np.concatenate((before, wave)), all_round) if diagonally else (wave, sides)
        reached = (steps[:, None] + sources).ravel()
        fresh = unreached[reached].nonzero()[0]
        reached, sources = reached[fresh], sources[fresh % max(len(sources), 1)]
        came_from[reached] = sources
        before, wave, diagonally = wave, reached[came_from[reached] == sources], not diagonally
        unreached[wave] = False
    way = [int(found[0])]
    while way[-1] != start:
        way.append(came_from.item(way[-1]))
    return way[::-1]


def _between(whole_numbers: NDArray[np.int16], middle: float, reach: float) -> NDArray[np.bool_]:
    return (whole_numbers >= math.ceil(middle - reach)) & (whole_numbers <= math.floor(middle + reach))
