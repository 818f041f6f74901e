"""The wedge of ground that a body shades from a lamp."""

import math
from typing import NamedTuple

from pymunk import Vec2d

_WIDEST = 76
_IN_FRONT = 0.55
"""A shadow begins this far before the centre of what casts it, so that standing at its side is enough."""


class Shadow(NamedTuple):
    lamp: Vec2d
    facing: Vec2d
    start: float
    """It covers everything further than this from the lamp."""
    arc: float
    """This is its width in degrees."""

    @classmethod
    def of(cls, body: Vec2d, lamp: Vec2d, width: float) -> "Shadow":
        """The shadow is that many tiles wide at the body, so it widens as the body nears the lamp."""
        offset = body - lamp
        arc = min(2 * math.degrees(math.atan2(width / 2, offset.length)), _WIDEST)
        return cls(lamp, Vec2d(1, 0).rotated(offset.angle), max(offset.length - _IN_FRONT, 0), arc)

    def covers(self, spot: Vec2d, margin: float = 0) -> bool:
        """Tell whether the spot is in it, and at least `margin` from its edges."""
        offset = spot - self.lamp
        to_spare = math.radians(self.arc) / 2 - abs(self.facing.get_angle_between(offset))
        return offset.length >= self.start + margin and to_spare * offset.length >= margin
