"""What the guardians' animations share: in-between poses, attacks, and the drawing of all their frames."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any, TypeAlias

from baker.figures.reef.drawing import frames_of
from baker.figures.rig import PoseT
from baker.sheet import Frame
from baker.solid import Camera, Model, Point, render

Triple: TypeAlias = tuple[float, float, float]
Figure: TypeAlias = Callable[[PoseT, Camera], Model]

_CHEATS = {45: 14, 90: 30}
"""By the camera's yaw, a figure turns this many degrees toward the viewer, so that its face shows."""
_PORTRAIT_VIEW = Camera(yaw=14, elevation=8)
_BUST_HALF_WIDTH, _ABOVE_THE_FACE, _BELOW_THE_FACE = 65, 74, 48
_FACE_HALF = 17


def between(first: PoseT, last: PoseT, share: float) -> PoseT:
    """Numbers are blended, and anything else is as in the nearer pose."""

    def blended(one: Any, other: Any) -> Any:
        if isinstance(one, tuple):
            return getattr(one, "_make", tuple)(map(blended, one, other))
        if isinstance(one, float | int) and not isinstance(one, bool):
            return one + (other - one) * share
        return other if share >= 0.5 else one

    pose: Any = first
    changes = {name: blended(value, getattr(last, name)) for name, value in vars(pose).items()}
    mixed: PoseT = replace(pose, **changes)
    return mixed


def attack(name: str, rest: PoseT, wound: PoseT, struck: PoseT) -> dict[str, list[PoseT]]:
    return {
        f"{name}.windup": [between(rest, wound, share) for share in (0.5, 0.85, 1)],
        f"{name}.strike": [between(struck, rest, share) for share in (0, 0.2, 0.7)],
    }


def sprites_of(
    look: str, figure: Figure[PoseT], animations: Mapping[str, Sequence[PoseT]]
) -> dict[str, list[Frame]]:
    def cheating(pose: PoseT, camera: Camera) -> Model:
        turn = math.copysign(_CHEATS.get(abs(round(camera.yaw)), 0), camera.yaw)
        return figure(pose, Camera(camera.yaw - turn, camera.elevation)).turned(z=-turn)

    return frames_of(look, cheating, animations)


def portraits(
    look: str, figure: Figure[PoseT], pose: PoseT, face: Point, sizes: tuple[float, float]
) -> dict[str, list[Frame]]:
    """Both are framed on the point `face`. `sizes` are the scales of the bust and of the head in a bubble."""
    model = figure(pose, _PORTRAIT_VIEW)

    def framed(scale: float, half_width: int, above: int, below: int, anchor: int) -> list[Frame]:
        whole = render(model.scaled(scale), _PORTRAIT_VIEW, contact_gap=3)
        across, down, _ = _PORTRAIT_VIEW.project(face) * scale
        x, y = whole.anchor[0] + round(across), whole.anchor[1] + round(down)
        return [
            Frame(
                whole.image.crop((x - half_width, y - above, x + half_width, y + below)), (half_width, anchor)
            )
        ]

    height = _ABOVE_THE_FACE + _BELOW_THE_FACE
    return {
        f"portrait/{look}": framed(sizes[0], _BUST_HALF_WIDTH, _ABOVE_THE_FACE, _BELOW_THE_FACE, height),
        f"face/{look}": framed(sizes[1], _FACE_HALF, _FACE_HALF, _FACE_HALF, _FACE_HALF),
    }
