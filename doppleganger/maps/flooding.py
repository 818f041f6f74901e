"""The order in which a tide covers a map: by the walk from the start."""

import numpy as np
import scipy
from numpy.typing import NDArray
from pymunk import Vec2d

from doppleganger.maps.zone_map import CAPTAIN_RADIUS, ZoneMap

_CELLS_PER_TILE = 2
_SMOOTHING = 1.2
_BEHIND_THE_START = 4.0
_DRY_RADIUS, _BANK, _PAST_THE_HAVEN = 4.5, 3.0, 12.0
"""The ground round a haven is a bank, which the water climbs this many times more slowly."""


class FloodPlain:
    def __init__(self, zone_map: ZoneMap, haven: Vec2d | None = None) -> None:
        """The water never covers the `haven`. Blocked ground floods with the nearest that is open."""
        grid = zone_map.with_shut(frozenset()).walk_grid(CAPTAIN_RADIUS)
        walks = grid.distances_from(zone_map.start)
        reached = np.isfinite(walks)
        cells = np.full(np.multiply((zone_map.tiled.height, zone_map.tiled.width), _CELLS_PER_TILE), np.inf)
        columns, rows = (grid.places[reached] * _CELLS_PER_TILE).astype(int).T
        np.minimum.at(cells, (rows, columns), walks[reached] + _BEHIND_THE_START)
        nearest = scipy.ndimage.distance_transform_edt(np.isinf(cells), return_indices=True)[1]
        self._cells: NDArray[np.float64] = scipy.ndimage.gaussian_filter(cells[tuple(nearest)], _SMOOTHING)
        self.high_water = float(self._cells.max())
        """The water comes no further than this."""
        if haven is not None:
            self.high_water = self.distance_at(haven) + _PAST_THE_HAVEN
            y, x = (np.indices(cells.shape) + 0.5) / _CELLS_PER_TILE
            bank = self.high_water - _BANK * (np.hypot(x - haven.x, y - haven.y) - _DRY_RADIUS)
            self._cells = np.maximum(self._cells, bank)

    def distance_at(self, at: Vec2d) -> float:
        return self.distances_at(np.array([at.x]), np.array([at.y])).item()

    def distances_at(self, x: NDArray[np.float64], y: NDArray[np.float64]) -> NDArray[np.float64]:
        """Return how far the water must have come to cover each of those spots."""
        places = np.array([y, x]) * _CELLS_PER_TILE - 0.5
        distances: NDArray[np.float64] = scipy.ndimage.map_coordinates(
            self._cells, places, order=1, mode="nearest"
        )
        return distances
