"""The ship's lines: her measurements, and the curves that every part is fitted to.

A station is a distance forward of the cabin wall, measured at deck level.
"""

import numpy as np
from numpy.typing import ArrayLike

from baker.illustrations.canvas import Field
from baker.ship.surfaces import vectors

STERN, FORECASTLE, STEM = -135.0, 492.0, 625.0
WATERLINE = -74.0
FORECASTLE_DECK, QUARTERDECK = 20.0, 68.0
HALF_BEAM = 110.0
BULWARK_HEIGHT, BULWARK_THICKNESS = 15.0, 4.0
NEAR, FAR = 1, -1


def half_breadth(station: ArrayLike, height: ArrayLike = 0.0) -> Field:
    along = np.asarray(station, float)
    forward = np.clip((along - 300) / (STEM - 300), 0, 1)
    aft = np.clip((200 - along) / (200 - STERN), 0, 1)
    plan = HALF_BEAM * (1 - forward**2.7) ** 0.68 * (1 - 0.24 * aft**2.4)
    # She is widest at the gun deck, and her sides lean in above it.
    levels = (-90, -74, -60, -46, -32, -16, 0, 30, 130)
    swell = np.interp(np.asarray(height, float), levels, (0.97, 1.04, 1.07, 1.08, 1.07, 1.04, 1, 0.98, 0.92))
    return np.asarray(plan * swell)


def sheer(station: ArrayLike) -> Field:
    """How far the planks and wales have risen from their lowest, amidships."""
    return np.asarray(20 * ((np.asarray(station, float) - 230) / 380) ** 2)


def side_point(station: ArrayLike, height: ArrayLike, side: int, proud: float = 0.0) -> Field:
    """A point of the hull's skin, or `proud` of it."""
    along, level = np.asarray(station, float), np.asarray(height, float)
    stem_rake = np.clip((along - 430) / (STEM - 430), 0, 1) ** 2 * (
        level * 0.3 - np.minimum(level, 0) ** 2 / 190
    )
    stern_rake = np.clip(along / STERN, 0, 1) * (level * 0.2 - np.minimum(level, 0) ** 2 / 300)
    breadth = np.maximum(half_breadth(along, level) + proud, 0)
    return vectors(along + stem_rake - stern_rake, side * breadth, level)


def rail_height(station: ArrayLike) -> Field:
    """The top of the hull's side, which sweeps up to the castle and to the bow."""
    along = np.asarray(station, float)
    to_castle = (1 - np.sqrt(1 - np.clip((44 - along) / 44, 0, 1) ** 2)) * 26
    to_bow = np.interp(along, (452, 470, 484, FORECASTLE, STEM), (0, 2, 8, 13, 14))
    waist = BULWARK_HEIGHT + sheer(along) * 0.6 + to_castle + to_bow
    castle = QUARTERDECK + 2 + np.interp(along, (STERN, -95, -75, -62), (32, 24, 17, 0))
    return np.asarray(np.where(along < 0, castle, waist))


def stations(first: float, last: float) -> Field:
    """Closer together toward the last, where the bow turns fastest."""
    count = int((last - first) / 5) + 4
    return np.asarray(first + (last - first) * np.sin(np.linspace(0, np.pi / 2, count)))
