"""What blows and flies over the fort's fields."""

import math

from baker.sheet import Frame
from baker.solid import FACINGS, Camera, Material, Model, Part, capsule, ellipsoid, hull, render

_BACK, _BREAST, _THROAT = Material("3c4c88"), Material("f8ecd8"), Material("d0704c")


def swallow(frames: int) -> list[Frame]:
    camera = Camera(FACINGS["e"] - 18, 48)
    return [render(_swallow(math.tau * frame / frames), camera) for frame in range(frames)]


def falling_leaf(colour: str, frames: int) -> list[Frame]:
    """It turns once in a loop, and rolls as it goes."""
    blade = Model.of(Part(ellipsoid((0, 0, 0), (3, 1.9, 0.6)), Material(colour, outline=False)))
    turns = (frame / frames for frame in range(frames))
    return [render(blade.turned(x=50 + 40 * math.sin(math.tau * turn), y=180 * turn)) for turn in turns]


def _swallow(phase: float) -> Model:
    outline = ((1, -2), (1, 1.5), (5, -2.5), (10, 4))
    wings = [
        Model.of(Part(hull([(side * x, y, z) for x, y in outline for z in (0, 0.8)]), _BACK, "bird")).turned(
            y=-side * 38 * math.sin(phase)
        )
        for side in (-1, 1)
    ]
    return Model.of(
        Part(ellipsoid((0, -0.5, 0.4), (1.7, 4, 1.4)), _BACK, "bird"),
        Part(ellipsoid((0, -0.5, -0.5), (1.7, 3, 1.2)), _BREAST, "bird"),
        Part(ellipsoid((0, -4, -0.2), 1.2), _THROAT, "bird"),
        [Part(capsule((0, 3, 0), (side * 2.4, 9, 0), 0.8, 0.4), _BACK, "bird") for side in (-1, 1)],
        wings,
    )
