"""The whole ship under full sail, lit by a low sun."""

import numpy as np
from PIL import Image

from baker.illustrations.canvas import Field, grown, shifted
from baker.sheet import Frame
from baker.ship import castle, hull, lines, rigging, sails
from baker.ship.lines import FAR, NEAR
from baker.ship.palette import Ramp
from baker.ship.raster import View
from baker.ship.shading import Picture, Sun, render
from baker.ship.surfaces import Model, joined, plain, tube, unit, vectors

VIEW = View(azimuth=30, elevation=3, scale=0.315)
BRACE = 34
LIGHT = unit((0.95, 0.1, 0.25))
SHADOWS_FROM = View(azimuth=52, elevation=14)
RATLINE_GAP = 17
FLAG_HOIST = rigging.MAIN.head + vectors(0, 0, 26)

# What the evening does to a colour, from the darkest to the lightest: red, green and blue out of 255.
DUSK_INPUTS = (0, 90, 170, 215, 255)
DUSK = ((22, 70, 138, 214, 255), (12, 52, 100, 172, 244), (44, 88, 132, 170, 204))


def frames(count: int) -> list[Frame]:
    """A loop in which the flags fly and the lanterns flicker."""
    ship = _ship()
    sun = Sun(LIGHT, SHADOWS_FROM, ship)
    return [_at_dusk(render(ship + _flags(step / count), VIEW, sun), step / count) for step in range(count)]


def waterline() -> Field:
    """Where the near side meets the water, in pixels from a frame's anchor."""
    return VIEW.project(lines.side_point(lines.stations(lines.STERN, lines.STEM), lines.WATERLINE, NEAR))[
        :, :2
    ]


def _ship() -> Model:
    model = hull.hull() + castle.castle() + castle.cabin_door() + sails.jib()
    for mast in rigging.MASTS:
        model += rigging.pole(mast) + sails.full_sail(mast, BRACE) + rigging.stays(mast)
        model += joined(rigging.shrouds(mast, side, RATLINE_GAP) for side in (NEAR, FAR))
    return model + tube([rigging.MAIN.head, FLAG_HOIST], 2, plain(Ramp.OAK))


def _flags(phase: float) -> Model:
    return sails.flag(FLAG_HOIST, 150, 66, phase)


def _at_dusk(picture: Picture, phase: float) -> Frame:
    daylight = np.array(picture.frame.image)
    pixels = daylight.copy()
    for channel, outputs in enumerate(DUSK):
        pixels[..., channel] = np.interp(daylight[..., channel], DUSK_INPUTS, outputs)
    solid = picture.raster.covered
    sunward_edge = solid & ~shifted(solid, 1, 0) & (picture.ramps != Ramp.BLACK)
    pixels[sunward_edge, :3] = pixels[sunward_edge, :3] * 0.4 + np.array((255, 208, 128)) * 0.6
    flames = solid & (picture.ramps == Ramp.FLAME)
    flicker = 0.3 + 0.14 * np.sin(phase * 2 * np.pi) + 0.08 * np.sin(phase * 6 * np.pi)
    halo = grown(flames, 2)
    pixels[halo, :3] = pixels[halo, :3] * (1 - flicker) + np.array((255, 150, 60)) * flicker
    pixels[flames] = daylight[flames]
    return Frame(Image.fromarray(pixels), picture.frame.anchor)
