"""The sea under a low sun, with the reflection and foam of a ship that sails to the left."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import ndimage

from baker.illustrations.canvas import Canvas, Field


class Sea(NamedTuple):
    horizon: int
    sun_x: int
    water: Sequence[str]
    """Twelve tones, from the deep to the sun's glitter."""
    foam: Sequence[str]
    lively: tuple[int, int, int, int] = (0, 0, 0, 0)
    """Only this part moves: left, top, right, bottom."""


def swell(canvas: Canvas, sea: Sea, phase: float) -> Field:
    """Swell seen in perspective: fine lines at the horizon, broad crests close by."""
    nearness = np.maximum(canvas.y - sea.horizon, 0) + 34
    where = [np.sqrt(nearness) * 27, (canvas.x - sea.sun_x) / nearness**0.5 * 10 + canvas.size[0] / 2]
    # Bending each row into scallops turns soft blotches into pointed wavelets.
    where[0] -= np.abs(np.sin(where[1] / 7 + canvas.noise(53, 30, 4) * 1.5)) * (nearness - 34) / 85
    still, first, second = (
        ndimage.map_coordinates(canvas.noise(seed, 8, 1.0), where, order=1, mode="grid-wrap")
        for seed in (50, 51, 52)
    )
    left, _, right, bottom = sea.lively
    inside = np.minimum.reduce([canvas.x - left, right - canvas.x, (bottom - canvas.y) * 3])
    stir = np.clip(inside / 50, 0, 1) * 0.42
    return np.asarray(still + stir * (first * np.cos(phase * 2 * np.pi) + second * np.sin(phase * 2 * np.pi)))


def draw_sea(canvas: Canvas, sea: Sea, waves: Field) -> None:
    below = np.maximum(canvas.y - sea.horizon, 0)
    from_sun = np.abs(canvas.x - sea.sun_x)
    level = np.interp(below, (0, 12, 50, 120, 190), (6.6, 5.4, 3.8, 2.3, 1.3)) + np.exp(-from_sun / 150) * 1.9
    path = np.exp(-((from_sun / (27 + below * 0.3)) ** 2)) * np.interp(
        below, (0, 55, 95, 190), (1, 0.9, 0.5, 0.3)
    )
    calm = np.interp(from_sun, (40, 220), (1, 0.68))
    crests = np.digitize(waves * calm, (-1.15, 0.7, 1.6)) - 1
    glitter = np.digitize(path * 2.5 + waves * 0.75 * np.minimum(path * 5, 1), (1.2, 1.9, 2.5)) * 1.7
    canvas.bands(canvas.y >= sea.horizon, np.round(level + waves * 0.1) + crests + glitter, sea.water)


def below_waterline(canvas: Canvas, waterline: Field) -> Field:
    """`waterline` lists the points at which a hull meets the sea."""
    return np.asarray(canvas.y - np.interp(canvas.x, *waterline[np.argsort(waterline[:, 0])].T))


def draw_reflection(
    canvas: Canvas, sea: Sea, waterline: Field, ship: NDArray[np.uint8], waves: Field
) -> None:
    below = below_waterline(canvas, waterline)
    wobble = np.sin(canvas.y * 1.1 + np.sin(canvas.y * 0.37) * 3) * (1 + below / 14)
    mirrored = [canvas.y - below * 2.5, canvas.x + wobble]
    hull = ndimage.map_coordinates(ship[..., 3] > 0, mirrored, order=0) & (below > 0)
    canvas.wash(hull & (waves < 1.9 - below / 16), "#1c1440", 0.55)
    sails = ndimage.map_coordinates(ship[..., 1] > 150, mirrored, order=0) & (below > 24)
    canvas.bands(sails & (waves > -0.2), waves + 0.5 - below / 110, sea.water[5:8])


def draw_foam(canvas: Canvas, sea: Sea, waterline: Field, waves: Field, phase: float) -> None:
    ends = waterline[:, 0]
    from_bow, to_stern = canvas.x - ends.min(), ends.max() - canvas.x
    below = below_waterline(canvas, waterline)
    turn = phase * 2 * np.pi
    flow = np.sin(canvas.x / 5.5 - turn) + np.sin(canvas.x / 2.3 - 2 * turn + canvas.y) * 0.5
    taper = np.clip(np.minimum((from_bow + 9) / 9, (to_stern + 22) / 30), 0, 1)
    wake = (np.abs(below - from_bow * 0.055 - 2) < 0.9) & (flow + waves > 0) & (taper > 0.5)
    canvas.fill(wake, sea.foam[1])
    bow_wave = np.exp(-(((from_bow - 9) / 13) ** 2)) * 6
    froth = (below > -(1 + bow_wave + flow * 0.9) * taper) & (below < (3 + waves * 1.3) * taper)
    canvas.bands(froth, 2.6 - below / 2.2 - from_bow / 170 + flow * 0.3, sea.foam)
