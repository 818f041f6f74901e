"""Lets the pieces of a skeleton fall, each to its own place in a heap."""

import math
from dataclasses import dataclass

from scipy.spatial.transform import Rotation

from baker.solid import Model, Point, Transform, vector

_FALL_TIME = 0.6
_HOP = 1.7


@dataclass(frozen=True)
class Piece:
    model: Model
    standing: Transform
    fallen: Transform
    delay: float = 0
    """How far the collapse has gone, from 0 to 0.4, before this piece starts to drop."""

    def place(self, collapse: float) -> Transform:
        """It pops loose, and then drops faster and faster."""
        time = min(max((collapse - self.delay) / _FALL_TIME, 0), 1)
        turn = Rotation.from_matrix(self.standing.rotation.T @ self.fallen.rotation).as_rotvec()
        rotation = self.standing.rotation @ Rotation.from_rotvec(turn * time).as_matrix()
        travel = (self.fallen.offset - self.standing.offset) * vector((time, time, time**2))
        hop = _HOP * math.sin(math.pi * collapse**0.5) * (1 - time) * self.standing.offset[2] / 12
        return Transform(rotation, self.standing.offset + travel + vector((0, 0, hop)))


def lying(at: Point, x: float = 0, y: float = 0, z: float = 0) -> Transform:
    return Transform.move(at) @ Transform.turn(x, y, z)
