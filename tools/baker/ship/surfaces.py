"""Thin painted surfaces and ropes, which is what a ship is made of.

The ray-marcher suits rounded solids. Planks, sails and flags need coordinates to paint along, and
rigging must stay one pixel wide, so the ship is lofted from grids of points instead.
In the ship's space x runs forward from the cabin wall, y toward the side we see, and z up from the deck.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import cache

import numpy as np
from numpy.typing import ArrayLike, NDArray

from baker.illustrations.canvas import Field, Mask
from baker.ship.palette import Ramp


class Coat:
    """The paint on some points of a surface. A seam is drawn wherever `board` changes."""

    def __init__(self, like: Field, ramp: Ramp, tone: ArrayLike = 0.0, board: ArrayLike = 0) -> None:
        self.ramp: NDArray[np.int64] = np.full(like.shape, ramp, np.int64)
        self.tone: Field = np.zeros(like.shape) + np.asarray(tone)
        self.board: Field = np.zeros(like.shape) + np.asarray(board)

    def cover(self, mask: Mask, ramp: Ramp, tone: ArrayLike = 0.0, board: ArrayLike = 0) -> None:
        self.ramp[mask] = ramp
        self.tone = np.where(mask, tone, self.tone)
        self.board = np.where(mask, board, self.board)


Paint = Callable[[Field, Field], Coat]


@dataclass(frozen=True)
class Surface:
    """A grid of points, and for each the two coordinates that its paint is given."""

    points: Field
    uv: Field
    paint: Paint


@dataclass(frozen=True)
class Rope:
    points: Field
    ramp: Ramp = Ramp.HEMP
    tone: float = 1.0


@dataclass
class Model:
    surfaces: list[Surface] = field(default_factory=list)
    ropes: list[Rope] = field(default_factory=list)

    def __add__(self, other: "Model") -> "Model":
        return Model(self.surfaces + other.surfaces, self.ropes + other.ropes)


def joined(models: Iterable[Model]) -> Model:
    return sum(models, Model())


@cache
def plain(ramp: Ramp, tone: float = 0.0) -> Paint:
    return lambda along, _: Coat(along, ramp, tone)


def vectors(*components: ArrayLike) -> Field:
    return np.stack(np.broadcast_arrays(*components), axis=-1).astype(float)


def unit(directions: ArrayLike) -> Field:
    array = np.asarray(directions, float)
    return np.asarray(array / np.maximum(np.linalg.norm(array, axis=-1, keepdims=True), 1e-9))


def grid(rows: ArrayLike, columns: ArrayLike) -> tuple[Field, Field]:
    first, second = np.meshgrid(np.asarray(rows, float), np.asarray(columns, float), indexing="ij")
    return first, second


def sheet(points: Field, along: ArrayLike, across: ArrayLike, paint: Paint) -> Model:
    return Model([Surface(points, vectors(along, across), paint)])


def panel(corner: ArrayLike, first_edge: ArrayLike, second_edge: ArrayLike, paint: Paint) -> Model:
    """A parallelogram, painted by distance along each edge."""
    first, second = grid((0, 1), (0, 1))
    edges = np.array([first_edge, second_edge], float)
    lengths = np.linalg.norm(edges, axis=1)
    points = np.asarray(corner) + vectors(first, second) @ edges
    return sheet(points, first * lengths[0], second * lengths[1], paint)


def box(low: ArrayLike, high: ArrayLike, paint: Paint) -> Model:
    corner = np.asarray(low, float)
    length, width, height = np.diag(np.asarray(high) - corner)
    faces = ((length, width, height), (length, height, width), (width, height, length))
    return joined(
        panel(corner + offset * far, first, second, paint)
        for first, second, offset in faces
        for far in (0, 1)
    )


def tube(path: ArrayLike, radii: ArrayLike, paint: Paint) -> Model:
    """A round bar along a path, painted by distance along it and by the fraction of a turn round it."""
    centres = np.asarray(path, float)
    heading = unit(np.gradient(centres, axis=0))
    least_used_axis = np.eye(3)[np.abs(heading).max(axis=0).argmin()]
    sideways = unit(np.cross(heading, least_used_axis))
    distances = np.cumsum([0, *np.linalg.norm(np.diff(centres, axis=0), axis=1)])
    along, turn = grid(distances, np.linspace(0, 1, 13))
    axes = np.stack([sideways, np.cross(heading, sideways)], axis=1)
    rim = vectors(np.cos(turn * 2 * np.pi), np.sin(turn * 2 * np.pi)) @ axes
    return sheet(centres[:, None] + rim * np.reshape(radii, (-1, 1, 1)), along, turn, paint)


def turned(foot: ArrayLike, profile: ArrayLike, paint: Paint) -> Model:
    """An upright shape from the lathe. The profile lists (height, radius)."""
    heights, radii = np.asarray(profile, float).T
    height, turn = grid(heights, np.linspace(0, 1, 17))
    radius = radii[:, None]
    points = vectors(radius * np.cos(turn * 2 * np.pi), radius * np.sin(turn * 2 * np.pi), height)
    return sheet(np.asarray(foot) + points, height, turn, paint)


def ball(centre: ArrayLike, radius: float, paint: Paint) -> Model:
    latitude = np.linspace(0, np.pi, 7)
    return turned(centre, vectors(np.cos(latitude), np.sin(latitude)) * radius, paint)


def rope(start: ArrayLike, end: ArrayLike, sag: float = 0.0, tone: float = 1.0) -> Model:
    along = np.linspace(0, 1, 9 if sag else 2)
    points = np.linspace(np.asarray(start), np.asarray(end), len(along))
    return Model(ropes=[Rope(points - vectors(0, 0, 4 * sag * along * (1 - along)), tone=tone)])
