"""Her ship in the morning light, heaped with gold and down to her gunports."""

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from baker.illustrations.canvas import Field, Mask, shifted
from baker.sheet import Frame
from baker.ship import castle, hull, lines, rigging, sails, under_sail
from baker.ship.palette import Ramp, colours_of
from baker.ship.raster import View
from baker.ship.shading import Sun, render
from baker.ship.surfaces import Model, ball, joined, plain, tube, turned

_VIEW = View(azimuth=30, elevation=5, scale=0.27)
_DRAUGHT = -44.0
# The foot, radius and height of each heap.
_HEAPS = (
    ((105, 30, 0), 84, 92),
    ((200, 50, 0), 64, 66),
    ((340, 40, 0), 76, 84),
    ((430, 30, 0), 62, 62),
    ((-60, 30, lines.QUARTERDECK), 56, 66),
)
_GEMS = (Ramp.CRIMSON, Ramp.TEAL, Ramp.CANVAS)
_MORNING, _SUNLIT_EDGE = (1, 0.95, 0.92), (255, 236, 176)


def draw_ship() -> Frame:
    unladen = _ship()
    ship = unladen + joined(_heap(*heap) for heap in _HEAPS)
    picture = render(ship, _VIEW, Sun(under_sail.LIGHT, under_sail.SHADOWS_FROM, ship))
    pixels = np.array(picture.frame.image)
    pixels[..., :3] = pixels[..., :3] * _MORNING
    solid = picture.raster.covered
    _scatter_coins(
        pixels, solid & (picture.raster.surface >= len(unladen.surfaces)) & (picture.ramps == Ramp.GOLD)
    )
    sunward_edge = solid & ~shifted(solid, 1, 0) & (picture.ramps != Ramp.BLACK)
    pixels[sunward_edge, :3] = pixels[sunward_edge, :3] * 0.4 + np.array(_SUNLIT_EDGE) * 0.6
    return Frame(Image.fromarray(pixels), picture.frame.anchor)


def waterline() -> Field:
    """Where the near side meets the water, in pixels from the ship's anchor."""
    return _VIEW.project(lines.side_point(lines.stations(lines.STERN, lines.STEM), _DRAUGHT, lines.NEAR))[
        :, :2
    ]


def summits() -> Field:
    """The top of each heap, in pixels from the ship's anchor."""
    return _VIEW.project(np.array([(x, y, z + height) for (x, y, z), _, height in _HEAPS]))[:, :2]


def _ship() -> Model:
    model = hull.hull() + castle.castle() + castle.cabin_door() + sails.jib()
    for mast in rigging.MASTS:
        model += rigging.pole(mast) + sails.full_sail(mast, under_sail.BRACE) + rigging.stays(mast)
        model += rigging.shrouds(mast, lines.FAR, under_sail.RATLINE_GAP)
    staff = tube([rigging.MAIN.head, under_sail.FLAG_HOIST], 2, plain(Ramp.OAK))
    return model + staff + sails.flag(under_sail.FLAG_HOIST, 150, 66, 0)


def _scatter_coins(pixels: NDArray[np.uint8], heaps: Mask) -> None:
    """Coins are too small to model, so each is two pixels of a tone near the heap's own."""
    rows, columns = np.nonzero(heaps)
    tilt = np.random.default_rng(3).choice((-1.4, -0.5, 0, 0, 0.6, 2), heaps.shape)
    tones = np.interp(pixels[rows, columns, 1], (60, 230), (2.4, 4.8)) + tilt[rows, (columns + rows) // 2]
    pixels[rows, columns, :3] = colours_of(np.full(len(rows), Ramp.GOLD), np.round(tones))


def _heap(foot: tuple[float, float, float], radius: float, height: float) -> Model:
    profile = np.array([(0, 1), (0.35, 0.8), (0.7, 0.46), (0.93, 0.2), (1, 0)]) * (height, radius)
    gems = (
        ball(np.add(foot, (np.cos(turn) * reach, np.sin(turn) * reach, level)), 8, plain(ramp, 1.5))
        for ramp, turn, (level, reach) in zip(
            _GEMS, np.array([0, 1.7, 1]) + radius % 1.1, profile[1:], strict=False
        )
    )
    return turned(foot, profile, plain(Ramp.GOLD)) + joined(gems)
