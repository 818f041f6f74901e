"""Solids, each described by its signed distance function."""

import itertools
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
from scipy.spatial import ConvexHull, HalfspaceIntersection

from baker.solid.space import Floats, Point, Transform, lengths, unit, vector


@dataclass(frozen=True, eq=False)
class Shape:
    """A solid inside the box from `low` to `high`. Build one directly for a custom shape.

    `distance` maps an (n, 3) array of points to their distances from the surface, negative inside.
    It may underestimate; where it overestimates, rays step through and leave holes.
    """

    distance: Callable[[Floats], Floats]
    low: Point
    high: Point

    def corners(self) -> Floats:
        return np.array(list(itertools.product(*zip(self.low, self.high, strict=True))), dtype=np.float64)

    def cut(self, hole: "Shape") -> "Shape":
        return Shape(
            lambda points: np.maximum(self.distance(points), -hole.distance(points)), self.low, self.high
        )

    def intersect(self, other: "Shape") -> "Shape":
        return Shape(
            lambda points: np.maximum(self.distance(points), other.distance(points)),
            np.maximum(self.low, other.low),
            np.minimum(self.high, other.high),
        )

    def sliced(self, through: Point, outward: Point) -> "Shape":
        """Without what lies on the `outward` side of a plane."""
        origin, normal = vector(through), unit(outward)
        return Shape(
            lambda points: np.maximum(self.distance(points), (points - origin) @ normal), self.low, self.high
        )

    def grown(self, margin: float) -> "Shape":
        """Thicker all round, with rounded edges."""
        return Shape(
            lambda points: self.distance(points) - margin,
            vector(self.low) - margin,
            vector(self.high) + margin,
        )

    def placed(self, transform: Transform) -> "Shape":
        corners = transform.apply(self.corners())
        return Shape(
            lambda points: self.distance(transform.undo(points)) * transform.scale,
            corners.min(axis=0),
            corners.max(axis=0),
        )


def capsule(start: Point, end: Point, radius: float, end_radius: float | None = None) -> Shape:
    """A rod with round ends, tapered if it has an `end_radius`."""
    first, last = vector(start), vector(end)
    last_radius = radius if end_radius is None else end_radius
    axis = last - first
    gauge = axis / max(float(axis @ axis), 1e-9)

    def distance(points: Floats) -> Floats:
        offsets = points - first
        along = np.minimum(np.maximum(offsets @ gauge, 0.0), 1.0)
        radii: Floats = radius + (last_radius - radius) * along
        return lengths(offsets - along[:, None] * axis) - radii

    low = np.minimum(first - radius, last - last_radius)
    return Shape(distance, low, np.maximum(first + radius, last + last_radius))


def ellipsoid(centre: Point, radii: Point | float) -> Shape:
    middle, size = vector(centre), vector(radii)

    def distance(points: Floats) -> Floats:
        scaled = (points - middle) / size + 1e-9
        reach = lengths(scaled)
        return reach * (reach - 1) / lengths(scaled / size)

    return Shape(distance, middle - size, middle + size)


def box(centre: Point, half_size: Point | float, rounding: float = 0.5) -> Shape:
    middle, size = vector(centre), vector(half_size)
    radius = min(rounding, float(size.min()))

    def distance(points: Floats) -> Floats:
        beyond = np.abs(points - middle) - (size - radius)
        inside: Floats = np.minimum(beyond.max(axis=1), 0.0)
        return lengths(np.maximum(beyond, 0.0)) + inside - radius

    return Shape(distance, middle - size, middle + size)


def cylinder(start: Point, end: Point, radius: float, end_radius: float | None = None) -> Shape:
    """A rod with flat ends; with an `end_radius`, a cone."""
    first, last = vector(start), vector(end)
    last_radius = radius if end_radius is None else end_radius
    axis, length = unit(last - first), float(np.linalg.norm(last - first))
    slope = (last_radius - radius) / length

    def distance(points: Floats) -> Floats:
        offsets = points - first
        along = offsets @ axis
        side = (lengths(offsets - along[:, None] * axis) - radius - slope * along) / np.hypot(1, slope)
        distances: Floats = np.maximum(side, np.abs(along - length / 2) - length / 2)
        return distances

    spread = max(radius, last_radius) * np.sqrt(np.maximum(1 - axis**2, 0))
    return Shape(distance, np.minimum(first, last) - spread, np.maximum(first, last) + spread)


def torus(centre: Point, radius: float, thickness: float, axis: Point = (0, 0, 1)) -> Shape:
    """A ring around `axis`; `thickness` is the radius of its tube."""
    middle, normal = vector(centre), unit(axis)

    def distance(points: Floats) -> Floats:
        offsets = points - middle
        along = offsets @ normal
        from_ring: Floats = np.hypot(lengths(offsets - along[:, None] * normal) - radius, along)
        return from_ring - thickness

    spread = radius * np.sqrt(np.maximum(1 - normal**2, 0)) + thickness
    return Shape(distance, middle - spread, middle + spread)


def hull(corners: Sequence[Point] | Floats) -> Shape:
    """The flat-faced convex solid around some corners, which must not all lie in one plane."""
    cloud = np.array(corners, dtype=np.float64)
    planes = np.unique(ConvexHull(cloud).equations.round(6), axis=0)

    def distance(points: Floats) -> Floats:
        distances: Floats = (points @ planes[:, :3].T + planes[:, 3]).max(axis=1)
        return distances

    return Shape(distance, cloud.min(axis=0), cloud.max(axis=0))


def rock(centre: Point, radii: Point | float, seed: int, facets: int = 18) -> Shape:
    """A boulder: a block chipped by random planes."""
    random = np.random.default_rng(seed)
    chips = random.normal(size=(facets, 3))
    normals = np.vstack([chips / lengths(chips)[:, None], np.eye(3), -np.eye(3)])
    reaches = np.concatenate([random.uniform(0.78, 0.95, facets), np.ones(6)])
    corners = HalfspaceIntersection(np.column_stack([normals, -reaches]), np.zeros(3)).intersections
    return hull(corners * vector(radii) + vector(centre))


def blend(shapes: Sequence[Shape], softness: float = 2.0) -> Shape:
    """Shapes melted into one, with fillets about `softness` wide."""

    def distance(points: Floats) -> Floats:
        nearest = shapes[0].distance(points)
        for shape in shapes[1:]:
            other = shape.distance(points)
            overlap = np.maximum(softness - np.abs(nearest - other), 0.0)
            nearest = np.minimum(nearest, other) - overlap**2 / (4 * softness + 1e-9)
        return nearest

    low = np.min([vector(shape.low) for shape in shapes], axis=0)
    high = np.max([vector(shape.high) for shape in shapes], axis=0)
    return Shape(distance, low - softness / 2, high + softness / 2)
