"""The colours of marks on the ground. Danger takes one that stands out from the floor under it."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from doppleganger.client.drawing.palette import GHOST, Colour


class Ink(NamedTuple):
    fill: Colour
    grown: Colour
    """This is laid over the fill as the time runs out."""
    rim: Colour


FRIENDLY = Ink(GHOST.faded(0.14), GHOST.faded(0.2), GHOST)
_RED = Ink(Colour.of("f5142e").faded(0.46), Colour.of("f5142e").faded(0.55), Colour.of("ff6258"))
_ORANGE = Ink(Colour.of("ff5a08").faded(0.46), Colour.of("ff6c10").faded(0.55), Colour.of("ff8a30"))
_WHITE = Ink(Colour.of("fff4e8").faded(0.42), Colour.of("fff4e8").faded(0.5), Colour.of("ffffff"))
_LIGHT_FLOOR, _EITHER = 58, 6
"""Red is darker than a floor of this lightness, and orange is lighter. Within a margin, either does."""
_GREEN_OR_BROWN = 6
"""With this much more yellow than red in CIELAB, a floor is grass or earth, where orange passes for wood."""
_LEAST_CHANGE = 26
"""An ink must change the floor by this much in CIELAB. On lava, neither red nor orange does."""
_TO_XYZ = np.array([(0.4339, 0.3762, 0.1899), (0.2126, 0.7152, 0.0722), (0.0177, 0.1095, 0.8728)])


def danger_on(floor: Colour, last: Ink | None = None) -> Ink:
    """On a middling floor the last ink is kept, so that a barrage is all of one colour."""
    bare = _lab(floor)
    light = last is _RED if abs(bare[0] - _LIGHT_FLOOR) < _EITHER else bare[0] > _LIGHT_FLOOR
    inks = (_RED, _ORANGE) if light or bare[2] - max(bare[1], 0) > _GREEN_OR_BROWN else (_ORANGE, _RED)
    clear = (ink for ink in inks if np.linalg.norm(_lab(floor.under(ink.fill)) - bare) >= _LEAST_CHANGE)
    return next(clear, _WHITE)


def _lab(colour: Colour) -> NDArray[np.float64]:
    x, y, z = np.cbrt(_TO_XYZ @ np.power(colour[:3], 2.2))
    return np.array([116 * y - 16, 500 * (x - y), 200 * (y - z)])
