"""Patches of ground that an attack covers."""

import math
from collections.abc import Iterator
from typing import Literal, NamedTuple

from pymunk import Vec2d

TOWARD_VIEWER = Vec2d(1, 1).normalized()
MarkShape = Literal["circle", "slice", "lane", "ring"]
_SPOT_SPACING = 0.6
_ARC_STEPS = 24


class Mark(NamedTuple):
    shape: MarkShape
    at: Vec2d
    size: float
    """This is a lane's length, or the radius of any other."""
    breadth: float = 360
    """This is a slice's arc in degrees, a lane's width, or the radius of a ring's hollow."""
    facing: Vec2d = TOWARD_VIEWER

    def touches(self, at: Vec2d, radius: float) -> bool:
        """Tell whether a body of that radius, standing there, is on the mark."""
        offset = at - self.at
        if self.shape == "lane":
            across = abs(offset.cross(self.facing))
            return (
                -radius <= offset.dot(self.facing) <= self.size + radius
                and across <= self.breadth / 2 + radius
            )
        if (distance := offset.length) > self.size + radius:
            return False
        if self.shape == "ring":
            return distance + radius >= self.breadth
        width = math.asin(radius / distance) if distance > radius else math.pi
        return abs(self.facing.get_angle_between(offset)) <= math.radians(self.breadth) / 2 + width

    def outline(self, share: float = 1, steps: int = _ARC_STEPS) -> list[Vec2d]:
        """Return the corners of the mark grown that far, from `at`. The first can see all the others."""
        if self.shape == "ring":
            return Mark("circle", self.at, self.size, facing=self.facing).outline(share, steps)
        reach = self.facing * self.size * share
        if self.shape == "lane":
            side = self.facing.perpendicular() * self.breadth / 2
            return [side, side + reach, reach - side, -side]
        rim = [reach.rotated_degrees(self.breadth * (step / steps - 0.5)) for step in range(steps + 1)]
        return rim if self.breadth >= 360 else [Vec2d.zero(), *rim]

    def spots(self) -> Iterator[Vec2d]:
        """Yield the places at which to show that the mark has been struck."""
        if self.shape in {"circle", "ring"}:
            yield self.at
        elif self.shape == "lane":
            steps = range(2, int(self.size / _SPOT_SPACING) + 1)
            yield from (self.at + self.facing * step * _SPOT_SPACING for step in steps)
        else:
            yield from (self.at + point for point in self.outline(0.8)[1::2])
