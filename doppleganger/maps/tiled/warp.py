"""A warp scales, flips and rotates on the screen, where y points down."""

import math
from typing import NamedTuple

from pymunk import Vec2d

from doppleganger.core.vectors import vector


class Warp(NamedTuple):
    """A warp is a 2x2 matrix, by rows."""

    xx: float = 1
    xy: float = 0
    yx: float = 0
    yy: float = 1

    @classmethod
    def scaling(cls, across: float, down: float) -> "Warp":
        return cls(across, 0, 0, down)

    @classmethod
    def rotation(cls, degrees: float) -> "Warp":
        """Return a clockwise rotation, rounded so that a quarter turn is exact."""
        cos, sin = (round(part(math.radians(degrees)), 15) for part in (math.cos, math.sin))
        return cls(cos, -sin, sin, cos)

    def __call__(self, x: float, y: float) -> Vec2d:
        xx, xy, yx, yy = self
        return vector((xx * x + xy * y, yx * x + yy * y))

    def then(self, other: "Warp") -> "Warp":
        (xx, yx), (xy, yy) = other(self.xx, self.yx), other(self.xy, self.yy)
        return Warp(xx, xy, yx, yy)

    def inverse(self) -> "Warp":
        area = self.xx * self.yy - self.xy * self.yx
        return Warp(self.yy / area, -self.xy / area, -self.yx / area, self.xx / area)


UNCHANGED = Warp()
