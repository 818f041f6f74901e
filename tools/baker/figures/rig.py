"""What every figure needs: bending limbs, aiming props, and the names and cameras of its sprites."""

import itertools
import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import TypeVar

import numpy as np

from baker.sheet import Frame
from baker.solid import FACINGS, Camera, Floats, Point, Shape, Transform, blend, capsule, unit, vector

PoseT = TypeVar("PoseT")

# Lower than the ground's 30 degrees, so that faces show under hats and brows.
ELEVATION = 24


def middle_joint(root: Point, tip: Point, bone: float, bend_toward: Point) -> Floats:
    """The elbow or knee between two bones of equal length. A limb that cannot reach stretches."""
    span = vector(tip) - vector(root)
    axis, hint = unit(span), vector(bend_toward)
    bulge = math.sqrt(max(bone**2 - float(span @ span) / 4, 0.0))
    return vector(root) + span / 2 + unit(hint - axis * (hint @ axis)) * bulge


def aimed(origin: Point, forward: Point, up: Point = (0, 0, 1)) -> Transform:
    """Carries a model to `origin`, with its front along `forward` and its top as near `up` as can be."""
    back = -unit(forward)
    right = unit(np.cross(back, vector(up) + 1e-4))
    return Transform(np.column_stack([right, back, np.cross(right, back)]), vector(origin))


def broadside(origin: Point, forward: Point, camera: Camera, squaring: float) -> Transform:
    """Aims a flat thing, such as a blade, with its flat toward the viewer: edge-on, it would vanish.

    `squaring`, from 0 to 1, is how much of its foreshortening to take away as well.
    """
    view = camera.axes[2]
    shown = vector(forward) - view * (vector(forward) @ view) * squaring
    spine = np.cross(shown, view)
    return aimed(origin, shown, spine if spine[2] > 0 else -spine)


def strand(points: Sequence[Point], radii: Sequence[float]) -> Shape:
    """A rope of varying thickness through some points: a lock of hair, a tail, a pincer."""
    links = zip(itertools.pairwise(points), itertools.pairwise(radii), strict=True)
    return blend([capsule(*ends, *end_radii) for ends, end_radii in links], softness=0.05)


def on_pixel_grid(point: Point, camera: Camera) -> Floats:
    """The nearest point that lands on a pixel's corner. A head placed there does not shimmer as it bobs."""
    x, y, depth = camera.project(point)
    return vector(np.array([round(x), round(y), depth]) @ camera.axes)


def cycle(frames: int) -> Iterator[float]:
    """The phase, in radians, of each frame of a loop."""
    return (2 * np.pi * frame / frames for frame in range(frames))


def animate(
    animations: Mapping[str, Sequence[PoseT]], draw: Callable[[PoseT, Camera], Mapping[str, Frame]]
) -> dict[str, list[Frame]]:
    """Every pose in every facing, as `actor/animation/facing`. `draw` gives a frame for each actor."""
    sprites: dict[str, list[Frame]] = {}
    for (animation, poses), (facing, yaw) in itertools.product(animations.items(), FACINGS.items()):
        for pose in poses:
            for actor, frame in draw(pose, Camera(yaw, ELEVATION)).items():
                sprites.setdefault(f"{actor}/{animation}/{facing}", []).append(frame)
    return sprites
