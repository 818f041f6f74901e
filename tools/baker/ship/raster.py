"""Finds which point of which surface each pixel sees."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from baker.illustrations.canvas import Field, Mask
from baker.ship.surfaces import Surface, unit

Indices = NDArray[np.int64]


@dataclass(frozen=True)
class View:
    """A parallel projection. Azimuth 0 faces the ship's side, bow to the left; 90 faces the bow."""

    azimuth: float
    elevation: float
    scale: float = 1.0

    @property
    def axes(self) -> Field:
        """The screen's right, the screen's down, and the direction toward the eye."""
        azimuth, elevation = math.radians(self.azimuth), math.radians(self.elevation)
        level = np.array([math.sin(azimuth), math.cos(azimuth), 0])
        up = np.array([0, 0, 1])
        down = level * math.sin(elevation) - up * math.cos(elevation)
        toward = level * math.cos(elevation) + up * math.sin(elevation)
        return np.array([[-level[1], level[0], 0], down, toward])

    def project(self, points: Field) -> Field:
        """Pixels right, pixels down, and nearness."""
        return points @ self.axes.T * self.scale

    def unproject(self, right: Field, down: Field, height: float) -> Field:
        """The points of a level plane that lie under the given pixels."""
        on_screen = np.stack([right, down], axis=-1) / self.scale @ self.axes[:2]
        toward = self.axes[2]
        return np.asarray(on_screen + (height - on_screen[..., 2:]) / toward[2] * toward)


@dataclass(frozen=True)
class Raster:
    """Per pixel: the surface seen (-1 for none) and its point there. `corner` is the top left pixel."""

    corner: Indices
    surface: Indices
    nearness: Field
    point: Field
    normal: Field
    uv: Field

    @property
    def covered(self) -> Mask:
        return self.surface >= 0


def rasterise(surfaces: Sequence[Surface], view: View, bounds: Field) -> Raster:
    """The picture is made large enough for the `bounds` points."""
    extent = view.project(bounds)[:, :2]
    corner = np.floor(extent.min(axis=0)).astype(np.int64) - 2
    width, height = np.ceil(extent.max(axis=0)).astype(int) + 2 - corner
    meshes = [_triangles(surface) for surface in surfaces]
    owners = np.repeat(np.arange(len(meshes)), [len(mesh) for mesh in meshes])
    triangles = np.concatenate(meshes)
    projected = view.project(triangles[..., :3])
    triangle, pixel, weights = _fragments(projected[..., :2] - corner)

    nearness = (projected[triangle, :, 2] * weights).sum(axis=1)
    places = pixel[:, 1] * width + pixel[:, 0]
    order = np.lexsort((-nearness, places))
    nearest = order[np.unique(places[order], return_index=True)[1]]
    seen = (pixel[nearest, 1], pixel[nearest, 0])

    owner = np.full((height, width), -1, np.int64)
    owner[seen] = owners[triangle[nearest]]
    depths = np.full((height, width), -1e6)
    depths[seen] = nearness[nearest]
    values = np.zeros((height, width, 8))
    values[seen] = np.einsum("pc,pcv->pv", weights[nearest], triangles[triangle[nearest]])
    normal = unit(values[..., 3:6])
    normal[normal @ view.axes[2] < 0] *= -1
    return Raster(corner, owner, depths, values[..., :3], normal, values[..., 6:])


def _triangles(surface: Surface) -> Field:
    """Three corners each, with a point, a normal and paint coordinates."""
    normals = unit(np.cross(np.gradient(surface.points, axis=0), np.gradient(surface.points, axis=1)))
    nodes = np.concatenate([surface.points, normals, surface.uv], axis=-1)
    halves = [(nodes[:-1, :-1], third, nodes[1:, 1:]) for third in (nodes[1:, :-1], nodes[:-1, 1:])]
    return np.concatenate([np.stack(half, axis=2).reshape(-1, 3, 8) for half in halves])


def _fragments(corners: Field) -> tuple[Indices, Indices, Field]:
    """Every pixel centre inside a triangle: which triangle, which pixel, and each corner's weight."""
    first, second = corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0]
    area = _cross(first, second)
    low = np.ceil(corners.min(axis=1) - 0.5).astype(np.int64)
    size = np.floor(corners.max(axis=1) - 0.5).astype(np.int64) - low + 1
    counts = size.prod(axis=1) * (np.abs(area) > 1e-9)
    triangle = np.repeat(np.arange(len(corners)), counts)
    rank = np.arange(len(triangle)) - (np.cumsum(counts) - counts)[triangle]
    pixel = low[triangle] + np.stack(np.divmod(rank, size[triangle, 0])[::-1], axis=1)
    offset = pixel + 0.5 - corners[triangle, 0]
    along_first = _cross(offset, second[triangle]) / area[triangle]
    along_second = _cross(first[triangle], offset) / area[triangle]
    weights = np.stack([1 - along_first - along_second, along_first, along_second], axis=1)
    inside = weights.min(axis=1) > -1e-7
    return triangle[inside], pixel[inside], weights[inside]


def _cross(first: Field, second: Field) -> Field:
    return first[:, 0] * second[:, 1] - first[:, 1] * second[:, 0]
