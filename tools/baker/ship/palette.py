"""The ship's materials, each a ramp from violet shadow to yellow light."""

from enum import IntEnum, auto

import numpy as np
from numpy.typing import NDArray
from PIL import ImageColor


class Ramp(IntEnum):
    DECK = 0
    OAK = auto()
    TAR = auto()
    CRIMSON = auto()
    TEAL = auto()
    GOLD = auto()
    IRON = auto()
    CANVAS = auto()
    HEMP = auto()
    BLACK = auto()
    FLAME = auto()


COLOURS = {
    Ramp.DECK: "#43283a #6e4448 #96624e #b9835a #d6a468 #e9c07c #f8dea0",
    Ramp.OAK: "#2c1a2e #472838 #683a3a #8c5238 #b0703e #d0944e #ecbe72",
    Ramp.TAR: "#181226 #241a32 #34243c #483044 #62424c #825a54 #a87c62",
    Ramp.CRIMSON: "#2e1230 #521a3c #7c2240 #a82c3e #ce443e #ea6c48 #fa9e62",
    Ramp.TEAL: "#161636 #1c2850 #1e3e66 #205a7a #28788a #429c98 #7cc6a8",
    Ramp.GOLD: "#48243a #7c4034 #b06a2c #dc9830 #f4c044 #ffe278 #fff8c0",
    Ramp.IRON: "#141228 #201e3a #2e2e4e #424666 #5e6684 #8a94aa #c8d0d4",
    Ramp.CANVAS: "#54405e #82688a #ac92a2 #d2b8b0 #ecd8be #faeed2 #fffdec",
    Ramp.HEMP: "#3a2434 #5c3c3c #866048 #ac8658 #ccaa70 #e6cc8e #f8eab4",
    Ramp.BLACK: "#0e0a1a #120e20 #181428 #201a32 #2a2440 #3c3456 #544a70",
    Ramp.FLAME: "#7c3428 #c05a28 #ee8a2c #ffb23c #ffd45c #ffec94 #fffcd8",
}
BRIGHTEST = 6
_TABLE = np.array([[ImageColor.getrgb(colour) for colour in COLOURS[ramp].split()] for ramp in Ramp])


def colours_of(ramps: NDArray[np.int64], tones: NDArray[np.float64]) -> NDArray[np.uint8]:
    """RGB for tones from 0 to 6, in thirds of a step so that neighbouring planks can differ a little."""
    tones = np.clip(np.round(tones * 3) / 3, 0, BRIGHTEST)
    below = np.minimum(tones.astype(int), BRIGHTEST - 1)
    blend = (tones - below)[..., None]
    return np.asarray(_TABLE[ramps, below] * (1 - blend) + _TABLE[ramps, below + 1] * blend, np.uint8)
