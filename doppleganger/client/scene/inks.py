"""The colours of marks on the ground. Danger takes the one that is furthest from the floor under it."""

import math
from typing import NamedTuple

from doppleganger.client.drawing.palette import GHOST, Colour


class Ink(NamedTuple):
    fill: Colour
    grown: Colour
    """This is laid over the fill as the time runs out."""
    rim: Colour


FRIENDLY = Ink(GHOST.faded(0.14), GHOST.faded(0.2), GHOST)
_RED = Ink(Colour.of("e0102c").faded(0.4), Colour.of("e0102c").faded(0.5), Colour.of("ff3a3a"))
_ORANGE = Ink(Colour.of("ff5a08").faded(0.46), Colour.of("ff6c10").faded(0.55), Colour.of("ff8a30"))
_WHITE = Ink(Colour.of("fff4e8").faded(0.42), Colour.of("fff4e8").faded(0.5), Colour.of("ffffff"))
_NEARLY = 0.85
_TOO_CLOSE = 0.26
"""Red and orange are given up only on a floor that is this near to both, such as lava."""


def danger_on(floor: Colour, last: Ink | None = None) -> Ink:
    """The last ink is kept while it does nearly as well as any, so that a barrage is all of one colour."""
    gaps = {ink: _gap(floor, ink.fill) for ink in (_RED, _ORANGE)}
    best = max(gaps, key=gaps.__getitem__)
    if gaps[best] < _TOO_CLOSE:
        return _WHITE
    return last if last and gaps.get(last, 0) >= _NEARLY * gaps[best] else best


def _gap(one: Colour, other: Colour) -> float:
    """Measure in lightness and two hues. Red against green counts least, as not all players see it."""
    red, green, blue = (own - others for own, others in zip(one[:3], other[:3], strict=True))
    return math.hypot(
        0.3 * red + 0.59 * green + 0.11 * blue, 0.2 * (red - green), 0.2 * (red + green - 2 * blue)
    )
