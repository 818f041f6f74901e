"""The ground that the captain has seen on this visit is pictured for the minimap and the zone map."""

import math
from collections.abc import Iterable, Sequence
from concurrent.futures import Future
from functools import lru_cache, partial

import numpy as np
import scipy
from numpy.typing import NDArray
from PIL import Image, ImageDraw
from pymunk import Vec2d

from doppleganger.client.drawing.sprites import Sprite
from doppleganger.client.scene.crowds import as_rows, in_whole_pixels
from doppleganger.client.scene.preloading import in_the_background
from doppleganger.client.scene.tile_art import cut_out
from doppleganger.core.isometric import TILE_HEIGHT, TILE_WIDTH
from doppleganger.core.words import ThingKind
from doppleganger.maps.obstacles import SAMPLES_PER_TILE
from doppleganger.maps.shapes import Area
from doppleganger.maps.tiled.model import TiledMap
from doppleganger.maps.tiled.tiles import GID_MASK, Picture
from doppleganger.maps.zone_map import CAPTAIN_RADIUS, ZoneMap

PLAN_SIZE = (560, 250)
_MINIATURE_SIZE = (320, 160)
_SEES = 7.5
_NEW_VIEW = 0.5
_MARGIN = 120
_LARGEST_SCALES = {_MINIATURE_SIZE: 1 / 5, PLAN_SIZE: 1 / 2}
_SMOOTHING = SAMPLES_PER_TILE * 0.35
_EDGE, _PAPER, _PAPER_SHOWS = (79, 44, 34, 255), np.array([236, 208, 156]), 0.35
_PLANKS = (165, 105, 60)
_SHADE_STEP = 15
_HALO = 90
"""The surroundings are painted this far beyond the walkable ground, in pixels of the zone."""


class Plan:
    """A plan is a zone's ground scaled to fit a size, and is blank except where it is revealed."""

    def __init__(self, zone_map: ZoneMap, size: tuple[int, int]) -> None:
        self._whole, self._scale = _drawn(zone_map, *size)
        self.picture = Sprite(np.zeros_like(self._whole.pixels), self._whole.anchor_x, self._whole.anchor_y)
        self.changed = False

    def place_of(self, at: Vec2d) -> tuple[int, int]:
        """Return a spot's place on the plan, from the picture's top left."""
        (x, y), scale, picture = at, self._scale, self.picture
        across, down = (x - y) * TILE_WIDTH / 2 * scale, (x + y) * TILE_HEIGHT / 2 * scale
        return math.floor(across + 0.5) + picture.anchor_x, math.floor(down + 0.5) + picture.anchor_y

    def places_of(self, spots: Sequence[Vec2d]) -> NDArray[np.int64]:
        """Return what `place_of` would, for many spots."""
        return in_whole_pixels(as_rows(spots), self._scale) - self.picture.box_at(0, 0)[:2]

    def spots(self) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
        """Return the x and the y, in tiles, of each of its pixels."""
        return spots_under(self.picture, self._scale)

    def reveal_all(self) -> None:
        self.picture.pixels[:], self.changed = self._whole.pixels, True

    def reveal(self, at: Vec2d) -> None:
        (x, y), reach = self.place_of(at), round(_SEES * TILE_WIDTH / 2**0.5 * self._scale) + 1
        rows = slice(*np.clip((y - reach // 2, y + reach // 2 + 1), 0, self.picture.height))
        columns = slice(*np.clip((x - reach, x + reach + 1), 0, self.picture.width))
        down, across = np.ogrid[rows, columns]
        seen = (across - x) ** 2 + 4 * (down - y) ** 2 <= reach**2
        # A pixel as one number, which numpy copies four times as fast.
        shown, whole = (each.pixels.view(np.uint32)[rows, columns, 0] for each in (self.picture, self._whole))
        np.copyto(shown, whole, where=seen)
        self.changed = True


class _Survey:
    """A survey draws a plan in the background, and then catches up with where the captain has been."""

    def __init__(self, zone_map: ZoneMap, size: tuple[int, int], viewpoints: Sequence[Vec2d]) -> None:
        self._draw, self._viewpoints = partial(Plan, zone_map, size), viewpoints
        self._drawing: Future[Plan] | None = None
        self._revealed = 0

    def begin(self) -> Future[Plan]:
        self._drawing = self._drawing or in_the_background(self._draw)
        return self._drawing

    def if_ready(self) -> Plan | None:
        return self.plan() if self._drawing and self._drawing.done() else None

    def plan(self) -> Plan:
        plan = self.begin().result()
        for viewpoint in self._viewpoints[self._revealed :]:
            plan.reveal(viewpoint)
        self._revealed = len(self._viewpoints)
        return plan


class Explored:
    def __init__(self, zone_map: ZoneMap) -> None:
        self._viewpoints: list[Vec2d] = []
        self._seen: set[Vec2d] = set()
        self.miniature, self.full_size = (
            _Survey(zone_map.with_shut(frozenset()), size, self._viewpoints)
            for size in (_MINIATURE_SIZE, PLAN_SIZE)
        )

    def begin_plans(self) -> None:
        """Start drawing the plans. Call this after the zone's first frame, which they would slow."""
        self.miniature.begin()
        self.full_size.begin()

    def look_from(self, at: Vec2d, landmarks: Iterable[Vec2d]) -> None:
        if not self._viewpoints or self._viewpoints[-1].get_distance(at) > _NEW_VIEW:
            self._viewpoints.append(at)
            # Bit by bit, so that opening it takes no time.
            self.full_size.if_ready()
        self._seen.update(landmark for landmark in landmarks if landmark.get_distance(at) <= _SEES)

    def trail(self) -> tuple[tuple[int, int], ...]:
        """Return the tiles that the captain has looked from, each once."""
        return tuple(dict.fromkeys((math.floor(x), math.floor(y)) for x, y in self._viewpoints))

    def retrace(self, trail: Iterable[tuple[int, int]], landmarks: Sequence[Vec2d]) -> None:
        for x, y in trail:
            self.look_from(Vec2d(x + 0.5, y + 0.5), landmarks)

    def has_seen(self, landmark: Vec2d) -> bool:
        return landmark in self._seen


def spots_under(picture: Sprite, scale: float) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    """Return the x and the y, in tiles, of each pixel of a picture that is anchored at the zone's origin."""
    rows, columns = np.indices((picture.height, picture.width))
    right = (columns - picture.anchor_x) / scale / TILE_WIDTH
    below = (rows - picture.anchor_y) / scale / TILE_HEIGHT
    return below + right, below - right


@lru_cache(maxsize=6)
def _drawn(zone_map: ZoneMap, width: int, height: int) -> tuple[Sprite, float]:
    """Return the zone's picture, anchored at the zone's origin, and its scale."""
    x, y = _reachable(zone_map)
    across, down = (x - y) * TILE_WIDTH / 2, (x + y) * TILE_HEIGHT / 2
    fits = min(width / (np.ptp(across) + 2 * _MARGIN), height / (np.ptp(down) + _MARGIN))
    scale = min(fits, _LARGEST_SCALES[width, height])
    anchor_x = round(width / 2 - (across.min() + across.max()) / 2 * scale)
    anchor_y = round(height / 2 - (down.min() + down.max()) / 2 * scale)
    picture = Sprite(pixels := np.zeros((height, width, 4), np.uint8), anchor_x, anchor_y)
    samples = np.array(spots_under(picture, scale)[::-1]) * SAMPLES_PER_TILE
    ground = scipy.ndimage.map_coordinates(_smoothed(zone_map), samples, order=1) > 0.5
    beyond = scipy.ndimage.distance_transform_edt(~ground)
    colours, painted = np.zeros((height, width, 3)), beyond < _HALO * scale
    colours[painted] = ground_colours(zone_map, samples[:, painted] / SAMPLES_PER_TILE)
    pixels[..., :3] = np.where(
        ground[..., None], colours * (1 - _PAPER_SHOWS) + _PAPER * _PAPER_SHOWS, colours
    )
    pixels[..., 3] = np.where(ground, 255, np.ceil(np.clip(1 - beyond / (_HALO * scale), 0, 1) * 4) * 40)
    pixels[(beyond > 0) & (beyond < 1.2)] = _EDGE
    return picture, float(scale)


def ground_colours(zone_map: ZoneMap, cells: NDArray[np.float64]) -> NDArray[np.float64]:
    """Return the colour of the tiles at each of those rows and columns, softened like a watercolour."""
    tiled = zone_map.tiled
    colours = np.zeros((tiled.height, tiled.width, 3))
    for layer in (layer for layer in tiled.layers if layer.node.visible):
        gids, which = np.unique(layer.gids, return_inverse=True)
        paints = np.array([_paint_of(tiled, gid) for gid in gids.tolist()])[which.reshape(layer.gids.shape)]
        colours += (paints[..., :3] - colours) * paints[..., 3:]
    if any(fixture.kind is ThingKind.HELM for fixture in zone_map.fixtures):
        # The ship is a prop, and the tiles under its deck are sea.
        for deck in (marker.area for marker in zone_map.markers if marker.what == "floor"):
            colours[_cells_under(deck, colours.shape)] = _PLANKS
    bands = [
        scipy.ndimage.map_coordinates(band, cells - 0.5, order=1, mode="nearest")
        for band in np.moveaxis(colours, 2, 0)
    ]
    stepped: NDArray[np.float64] = np.round(np.stack(bands, axis=-1) / _SHADE_STEP) * _SHADE_STEP
    return stepped


def _cells_under(area: Area, shape: tuple[int, ...]) -> NDArray[np.bool_]:
    stencil = Image.new("1", (shape[1], shape[0]))
    ImageDraw.Draw(stencil).polygon([*area.points, *area.points[:1]], fill=1)
    return np.asarray(stencil)


def _paint_of(tiled: TiledMap, gid: int) -> list[float]:
    return _mean_paint(tiled.tiles[gid & GID_MASK].frames[0][0]) if gid else [0, 0, 0, 0]


@lru_cache(maxsize=4096)
def _mean_paint(picture: Picture) -> list[float]:
    """Return a tile's mean colour, and the share of a cell that it covers, from every third pixel."""
    pixels = cut_out(picture, "whole").pixels.reshape(-1, 4)[::3]
    painted = pixels[pixels[:, 3] > 0, :3]
    return [
        *(painted.sum(axis=0) / max(len(painted), 1)).tolist(),
        min(3 * len(painted) / (TILE_WIDTH * TILE_HEIGHT / 2), 1),
    ]


def _reachable(zone_map: ZoneMap) -> NDArray[np.float64]:
    """Return the spots that the captain can reach, as a row of x and a row of y."""
    return zone_map.walk_grid(CAPTAIN_RADIUS).reachable_from(zone_map.start).T


@lru_cache(maxsize=1)
def _smoothed(zone_map: ZoneMap) -> NDArray[np.float32]:
    """Return the ground that the captain can reach, without the holes that small props make."""
    x, y = _reachable(zone_map)
    places = np.zeros(zone_map.obstacles.grid.shape, bool)
    places[(y * SAMPLES_PER_TILE).astype(int), (x * SAMPLES_PER_TILE).astype(int)] = True
    ground = scipy.ndimage.binary_dilation(places, iterations=SAMPLES_PER_TILE // 2)
    smooth: NDArray[np.float32] = scipy.ndimage.gaussian_filter(ground.astype(np.float32), _SMOOTHING)
    return smooth
