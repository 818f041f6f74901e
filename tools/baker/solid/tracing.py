"""Finds the surface behind each pixel. Each part is marched alone, and only where its bounds can be seen."""

import functools
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from baker.solid.camera import Camera
from baker.solid.model import Part
from baker.solid.shapes import Shape
from baker.solid.space import Floats, Transform, lengths

NOTHING = -1
FAR = 1e6

_TOUCHING = 0.08
_SHORTEST_STEP = 0.14
_MOST_STEPS = 160
_NORMAL_PROBES = np.array([[1, -1, -1], [-1, -1, 1], [-1, 1, -1], [1, 1, 1]]) * 0.15


@dataclass(frozen=True)
class Window:
    """A rectangle of pixels, measured from the anchor."""

    left: int
    top: int
    width: int
    height: int

    @staticmethod
    def around(projected: Floats, margin: int = 0) -> "Window":
        left, top = (int(edge) - margin for edge in np.floor(projected[:, :2].min(axis=0)))
        right, bottom = (int(edge) + margin for edge in np.ceil(projected[:, :2].max(axis=0)))
        return Window(left, top, max(right - left, 0), max(bottom - top, 0))

    def pixel_centres(self) -> Floats:
        """A row of x, y and zero depth for each pixel, in reading order."""
        rows, columns = np.divmod(np.arange(self.width * self.height), max(self.width, 1))
        return np.column_stack([columns + self.left + 0.5, rows + self.top + 0.5, np.zeros(len(rows))])

    def locate(self, projected: Floats) -> tuple[NDArray[np.intp], NDArray[np.intp], NDArray[np.bool_]]:
        """The rows and columns of those points that are inside, and which points they are."""
        columns = np.floor(projected[:, 0]).astype(np.intp) - self.left
        rows = np.floor(projected[:, 1]).astype(np.intp) - self.top
        inside = (columns >= 0) & (columns < self.width) & (rows >= 0) & (rows < self.height)
        return rows[inside], columns[inside], inside


@dataclass(frozen=True, eq=False)
class Surface:
    """For each pixel of a window, the index of the nearest part (or NOTHING) and its depth (or FAR)."""

    camera: Camera
    window: Window
    owner: NDArray[np.intp]
    depth: Floats

    def points(self, pixels: tuple[NDArray[np.intp], ...]) -> Floats:
        """The model's points behind some pixels, given as rows and columns."""
        rows, columns = pixels
        projected = [columns + self.window.left + 0.5, rows + self.window.top + 0.5, self.depth[pixels]]
        return np.column_stack(projected) @ self.camera.axes


def bounding_corners(parts: Sequence[Part]) -> Floats:
    return np.vstack([part.transform.apply(part.shape.corners()) for part in parts])


def trace(parts: Sequence[Part], camera: Camera, window: Window) -> Surface:
    owner = np.full((window.height, window.width), NOTHING, dtype=np.intp)
    depth = np.full(owner.shape, FAR)
    for index, part in enumerate(parts):
        hits = _hits(part, camera)
        rows, columns, inside = window.locate(hits)
        depths = hits[inside, 2]
        nearer = depths < depth[rows, columns]
        depth[rows[nearer], columns[nearer]] = depths[nearer]
        owner[rows[nearer], columns[nearer]] = index
    return Surface(camera, window, owner, depth)


def normals(part: Part, local_points: Floats) -> Floats:
    """The way the surface faces, in the model's coordinates, at points given in the shape's own."""
    probes = local_points[:, None, :] + _NORMAL_PROBES / part.transform.scale
    slopes = part.shape.distance(probes.reshape(-1, 3)).reshape(-1, 4) @ _NORMAL_PROBES
    return Transform(part.transform.rotation).apply(slopes / (lengths(slopes)[:, None] + 1e-12))


# Cached so that several layers can share the cost of one occluder.
@functools.lru_cache(maxsize=256)
def _hits(part: Part, camera: Camera) -> Floats:
    """A row of x, y and depth for each pixel that the part covers."""
    pixels = Window.around(camera.project(bounding_corners([part]))).pixel_centres()
    origins = part.transform.undo(pixels @ camera.axes)
    direction = camera.axes[2] @ part.transform.rotation
    pixels[:, 2] = _march(part.shape, origins, direction, 1 / part.transform.scale) * part.transform.scale
    return pixels[np.isfinite(pixels[:, 2])]


def _march(shape: Shape, origins: Floats, direction: Floats, pixel_size: float) -> Floats:
    """How far each ray goes before it touches the shape; infinity for a miss."""
    entries, exits = _cross_bounds(shape, origins, direction, margin=_TOUCHING * pixel_size)
    found = np.full(len(origins), np.inf)
    rays = np.flatnonzero(entries <= exits)
    travelled = entries[rays]
    for _ in range(_MOST_STEPS):
        if not len(rays):
            break
        gaps = shape.distance(origins[rays] + travelled[:, None] * direction)
        touching = gaps < _TOUCHING * pixel_size
        found[rays[touching]] = (travelled + np.maximum(gaps, -_SHORTEST_STEP * pixel_size))[touching]
        travelled = travelled + np.maximum(gaps, _SHORTEST_STEP * pixel_size)
        going = ~touching & (travelled <= exits[rays])
        rays, travelled = rays[going], travelled[going]
    return found


def _cross_bounds(shape: Shape, origins: Floats, direction: Floats, margin: float) -> tuple[Floats, Floats]:
    """Where each ray enters and leaves the shape's box."""
    pace = np.where(np.abs(direction) < 1e-9, 1e-9, direction)
    to_low = (np.asarray(shape.low) - margin - origins) / pace
    to_high = (np.asarray(shape.high) + margin - origins) / pace
    return np.minimum(to_low, to_high).max(axis=1), np.maximum(to_low, to_high).min(axis=1)
