"""The orthographic camera."""

import functools
import math
from dataclasses import dataclass

import numpy as np

from baker.solid.space import Floats, Point, Transform

FACINGS = {"e": 90, "se": 45, "s": 0, "sw": -45, "w": -90, "nw": -135, "n": 180, "ne": 135}
"""The yaw that points a model's front in each screen direction."""


@dataclass(frozen=True)
class Camera:
    yaw: float = 0
    elevation: float = 30

    @functools.cached_property
    def axes(self) -> Floats:
        """Screen right, screen down and into the screen, as rows in the model's coordinates."""
        sine, cosine = math.sin(math.radians(self.elevation)), math.cos(math.radians(self.elevation))
        unturned = np.array([[1, 0, 0], [0, -sine, -cosine], [0, cosine, -sine]])
        return Transform.turn(z=-self.yaw).apply(unturned)

    def project(self, points: Point) -> Floats:
        """Pixels right of the anchor, pixels below it, and depth: for a point, or each row of an array."""
        return np.asarray(points, dtype=np.float64) @ self.axes.T

    def to_model(self, direction: Point) -> Floats:
        """A direction that stays put while the model turns, such as the light's, as the model sees it."""
        return Transform.turn(z=-self.yaw).apply(direction)
