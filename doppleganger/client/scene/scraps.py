"""A scrap of map is the real ground round a spot, in ink and wash on torn parchment."""

from concurrent.futures import Future
from functools import partial

import numpy as np
import scipy
from numpy.typing import NDArray
from PIL import Image
from pymunk import Vec2d

from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.sprites import Sprite, widened
from doppleganger.client.scene.camera import whole
from doppleganger.client.scene.explored import ground_colours, spots_under
from doppleganger.client.scene.preloading import in_the_background
from doppleganger.client.scene.tile_art import cut_out
from doppleganger.core.isometric import to_pixels
from doppleganger.maps.placements import Prop
from doppleganger.maps.zone_map import ZoneMap

SCRAP_SIZE = _WIDTH, _HEIGHT = 124, 76
_SHRINKS = 5
_PAPER, _SCORCH, _INK = np.array([240, 216, 164]), np.array([196, 148, 92]), np.array([79, 44, 34])
_WASH, _PROPS_WASH = 0.3, 0.55
_COAST = 60
"""Ink is drawn where the ground turns this much bluer than it is red."""
_SMALLEST_PROP = 5


class Scraps:
    def __init__(self, zone_map: ZoneMap) -> None:
        self._map = zone_map
        self._drawings: dict[Vec2d, Future[Sprite]] = {}

    def of(self, spot: Vec2d) -> Sprite | None:
        """Return the scrap, anchored at the spot, once it has been drawn in the background."""
        if spot not in self._drawings:
            self._drawings[spot] = in_the_background(partial(_drawn, self._map, spot))
        return self._drawings[spot].result() if self._drawings[spot].done() else None


def place_on_a_scrap(offset: Vec2d) -> Vec2d:
    return to_pixels(offset) / _SHRINKS


def _drawn(zone_map: ZoneMap, spot: Vec2d) -> Sprite:
    origin = Vec2d(_WIDTH // 2, _HEIGHT // 2) - place_on_a_scrap(spot)
    scrap = Sprite(pixels := np.zeros((_HEIGHT, _WIDTH, 4), np.uint8), *whole(origin))
    ground = ground_colours(zone_map, np.array(spots_under(scrap, 1 / _SHRINKS)[::-1]))
    colours = _washed(ground, _WASH)
    sea = ground[..., 2] - ground[..., 0] > _COAST
    rows, columns = np.indices(sea.shape)
    colours[sea & (rows % 4 == 0) & ((columns + rows * 3) % 9 < 4)] *= 0.8
    colours[widened(sea) & ~sea] = _INK
    for prop in sorted(zone_map.props, key=lambda each: (not each.flat, each.at.x + each.at.y)):
        _sketch(colours, prop, origin)
    paper = _torn(abs(round(spot.x * 100 + spot.y)))
    inside = scipy.ndimage.distance_transform_cdt(paper, "taxicab")
    colours[inside <= 3], colours[inside == 2], colours[inside == 1] = _PAPER, _SCORCH, _INK
    pixels[..., :3], pixels[..., 3] = colours.clip(0, 255), paper * 255
    return Sprite(pixels, _WIDTH // 2, _HEIGHT // 2)


def _washed(colours: NDArray[np.float64], strength: float) -> NDArray[np.float64]:
    washed: NDArray[np.float64] = colours * strength + _PAPER * (1 - strength)
    return washed


def _sketch(colours: NDArray[np.float64], prop: Prop, origin: Vec2d) -> None:
    """A prop is its own picture, made small, with an outline in ink if it stands."""
    picture, sheet = prop.tile.picture.flipped(prop.gid), Box(0, 0, _WIDTH, _HEIGHT)
    corner = origin + prop.corner / _SHRINKS
    if not all(Box(*whole(corner), picture.width // _SHRINKS, picture.height // _SHRINKS).overlap(sheet)[2:]):
        return
    body = cut_out(picture, "whole" if prop.flat else "body")
    if max(body.width, body.height) < _SMALLEST_PROP * _SHRINKS:
        return
    small = np.pad(np.asarray(Image.fromarray(body.pixels).reduce(_SHRINKS)), ((1, 1), (1, 1), (0, 0)))
    box = Box(*whole(corner - Vec2d(body.anchor_x, body.anchor_y) / _SHRINKS - (1, 1)), *small.shape[1::-1])
    if not all((part := box.overlap(sheet))[2:]):
        return
    small = small[part.y - box.y : part.bottom - box.y, part.x - box.x : part.right - box.x]
    under, shape = colours[part.y : part.bottom, part.x : part.right], small[..., 3] > 90
    if not prop.flat:
        under[widened(shape)] = (_INK * 2 + _PAPER) / 3
    under[shape] = _washed(small[shape, :3].astype(np.float64), _PROPS_WASH)


def _torn(seed: int) -> NDArray[np.bool_]:
    """Return the paper that is left when each side has been torn."""
    rng = np.random.default_rng(seed)

    def tear(length: int) -> NDArray[np.float64]:
        corners = np.linspace(0, length, length // 7)
        return np.interp(np.arange(length), corners, rng.uniform(0.5, 4.5, len(corners)))

    rows, columns = np.indices((_HEIGHT, _WIDTH))
    between_top_and_foot = (rows > tear(_WIDTH)) & (rows < _HEIGHT - 1 - tear(_WIDTH))
    between_the_sides = (columns > tear(_HEIGHT)[:, None]) & (columns < _WIDTH - 1 - tear(_HEIGHT)[:, None])
    paper: NDArray[np.bool_] = between_top_and_foot & between_the_sides
    return paper
