"""The ground that she has seen on this visit, as a picture for the zone map."""

import numpy as np
from numpy.typing import NDArray
from pymunk import Vec2d
from scipy import ndimage

from doppleganger.client.drawing.sprites import Sprite
from doppleganger.core.isometric import TILE_HEIGHT, TILE_WIDTH, to_pixels
from doppleganger.maps.obstacles import SAMPLES_PER_TILE
from doppleganger.maps.zone_map import CAPTAIN_RADIUS, ZoneMap

_SEES = 8.0
_NEW_VIEW = 1.0
_MARGIN = 2.0
_LARGEST_SCALE = 1 / 5
_SMOOTHING = SAMPLES_PER_TILE * 0.35
_GROUND, _EDGE, _FRONTIER = (201, 160, 104, 255), (79, 44, 34, 255), (201, 160, 104, 110)


class Explored:
    def __init__(self, zone_map: ZoneMap) -> None:
        self._map = zone_map.with_shut(frozenset())
        self._viewpoints: list[Vec2d] = []

    def look_from(self, at: Vec2d) -> None:
        if not self._viewpoints or self._viewpoints[-1].get_distance(at) > _NEW_VIEW:
            self._viewpoints.append(at)

    def has_seen(self, at: Vec2d) -> bool:
        return any(viewpoint.get_distance(at) <= _SEES for viewpoint in self._viewpoints)

    def picture(self, width: int, height: int) -> tuple[Sprite, float]:
        """With the zone's origin as its anchor, and the scale at which all of the zone fits that size."""
        grid = self._map.walk_grid(CAPTAIN_RADIUS)
        x, y = grid.places[np.isfinite(grid.distances_from(self._map.start))].T
        across, down = (x - y) * TILE_WIDTH / 2, (x + y) * TILE_HEIGHT / 2
        margin = to_pixels(Vec2d(_MARGIN, _MARGIN)).y
        scale = min(width / (np.ptp(across) + margin), height / (np.ptp(down) + margin), _LARGEST_SCALE)
        anchor_x = round(width / 2 - (across.min() + across.max()) / 2 * scale)
        anchor_y = round(height / 2 - (down.min() + down.max()) / 2 * scale)
        rows, columns = np.indices((height, width))
        right, below = (columns - anchor_x) / scale / TILE_WIDTH, (rows - anchor_y) / scale / TILE_HEIGHT
        samples = np.array([below - right, below + right]) * SAMPLES_PER_TILE
        walkable = ndimage.map_coordinates(self._walkable(x, y), samples, order=1) > 0.5
        unseen = ndimage.map_coordinates(self._from_viewpoints(), samples, order=1, cval=np.inf) - _SEES
        pixels = np.zeros((height, width, 4), np.uint8)
        pixels[ndimage.binary_dilation(walkable) & (unseen < -1)] = _EDGE
        pixels[walkable & (unseen < 0)] = _FRONTIER
        pixels[walkable & (unseen < -1)] = _GROUND
        return Sprite(pixels, anchor_x, anchor_y), float(scale)

    def _walkable(self, x: NDArray[np.float64], y: NDArray[np.float64]) -> NDArray[np.float32]:
        """Round those places, with the small props smoothed away."""
        places = np.zeros(self._map.obstacles.grid.shape, bool)
        places[(y * SAMPLES_PER_TILE).astype(int), (x * SAMPLES_PER_TILE).astype(int)] = True
        ground = ndimage.binary_dilation(places, iterations=SAMPLES_PER_TILE // 2)
        smooth: NDArray[np.float32] = ndimage.gaussian_filter(ground.astype(np.float32), _SMOOTHING)
        return smooth

    def _from_viewpoints(self) -> NDArray[np.float64]:
        """The distance of each sample from the nearest, in tiles."""
        elsewhere = np.ones(self._map.obstacles.grid.shape, bool)
        for x, y in self._viewpoints:
            elsewhere[int(y * SAMPLES_PER_TILE), int(x * SAMPLES_PER_TILE)] = False
        distances: NDArray[np.float64] = ndimage.distance_transform_edt(elsewhere) / SAMPLES_PER_TILE
        return distances
