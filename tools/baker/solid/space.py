"""Vectors, and the transforms that place one thing relative to another."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

Floats: TypeAlias = NDArray[np.float64]
Point: TypeAlias = Sequence[float] | Floats


def vector(point: Point | float) -> Floats:
    """Three coordinates; a single number stands for all three."""
    return np.ones(3) * np.asarray(point, dtype=np.float64)


def lengths(vectors: Floats) -> Floats:
    """The length of each row."""
    squares: Floats = np.einsum("ij,ij->i", vectors, vectors)
    return np.sqrt(squares)


def unit(direction: Point) -> Floats:
    return vector(direction) / (math.hypot(*direction) or 1.0)


@dataclass(frozen=True, eq=False)
class Transform:
    """A uniform scale, then a rotation, then a move. `outer @ inner` applies `inner` first."""

    rotation: Floats = field(default_factory=lambda: np.eye(3))
    offset: Floats = field(default_factory=lambda: np.zeros(3))
    scale: float = 1.0

    @staticmethod
    def move(offset: Point) -> "Transform":
        return Transform(offset=vector(offset))

    @staticmethod
    def turn(x: float = 0, y: float = 0, z: float = 0, about: Point = (0, 0, 0)) -> "Transform":
        """Right-handed turns about x, then y, then z: +x bows a figure forward, +y leans it toward +x."""
        rotation = _axis_rotation(2, z) @ _axis_rotation(1, y) @ _axis_rotation(0, x)
        return Transform(rotation, vector(about) - rotation @ vector(about))

    def __matmul__(self, inner: "Transform") -> "Transform":
        return Transform(self.rotation @ inner.rotation, self.apply(inner.offset), self.scale * inner.scale)

    def apply(self, points: Point) -> Floats:
        """Where a point, or each row of an array of points, ends up."""
        return np.asarray(points, dtype=np.float64) @ self.rotation.T * self.scale + self.offset

    def undo(self, points: Point) -> Floats:
        return (np.asarray(points, dtype=np.float64) - self.offset) @ self.rotation / self.scale


def _axis_rotation(axis: int, degrees: float) -> Floats:
    cosine, sine = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    first, second = (axis + 1) % 3, (axis + 2) % 3
    matrix = np.eye(3)
    matrix[first, first] = matrix[second, second] = cosine
    matrix[second, first], matrix[first, second] = sine, -sine
    return matrix
