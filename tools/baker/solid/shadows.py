"""Cast shadows, found by tracing the model again from where the sun is."""

import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from scipy import ndimage

from baker.solid.camera import Camera
from baker.solid.model import Part
from baker.solid.space import Floats, unit
from baker.solid.tracing import Surface, Window, bounding_corners, trace

LIGHT = unit((-0.48, -0.36, 0.8))
"""Toward the light that shades surfaces: up, left, and a little on the viewer's side."""
GROUND_LIGHT = unit((-0.5, -0.06, 0.86))
"""Further round to the left, so that a ground shadow falls beside its caster, not hidden behind it."""
GROUND_SHADOW = (40, 30, 90, 70)

# Keeps a lit surface from shadowing itself, given that the sun's view has a resolution of one unit.
_CLEARANCE = 1.2


def sun_view(parts: Sequence[Part], toward_sun: Floats) -> Surface:
    yaw = math.degrees(math.atan2(-toward_sun[0], -toward_sun[1]))
    sun = Camera(yaw, math.degrees(math.asin(toward_sun[2])))
    return trace(parts, sun, Window.around(sun.project(bounding_corners(parts))))


def in_shadow(view: Surface, points: Floats, clearance: float = _CLEARANCE) -> NDArray[np.bool_]:
    projected = view.camera.project(points)
    rows, columns, inside = view.window.locate(projected)
    shadowed = np.zeros(len(points), dtype=np.bool_)
    shadowed[inside] = view.depth[rows, columns] < projected[inside, 2] - clearance
    return shadowed


def onto_ground(points: Floats, along: Floats) -> Floats:
    """Slide points along a direction until their height is zero."""
    slides: Floats = np.outer(points[:, 2], along / along[2])
    return points - slides


def ground_shadow_mask(parts: Sequence[Part], camera: Camera, window: Window) -> NDArray[np.bool_]:
    ground = onto_ground(window.pixel_centres() @ camera.axes, camera.axes[2])
    view = sun_view(parts, camera.to_model(GROUND_LIGHT))
    ragged = in_shadow(view, ground, clearance=0).reshape(window.height, window.width)
    # The sun's pixels do not line up with the screen's, which frays the edge.
    return np.asarray(ndimage.median_filter(ragged, size=(1, 3)), dtype=np.bool_)
