"""The straw practice dummy."""

import math
from dataclasses import replace

import numpy as np

from baker.figures.captain.wardrobe import patterned
from baker.figures.crew.palette import IRON, LEATHER, LINEN, RED, WOOD, toned
from baker.figures.rig import ELEVATION
from baker.sheet import Frame
from baker.solid import FACINGS, Camera, Floats, Model, Part, Stamp, box, capsule, cylinder, render, torus

_VIEW = Camera(yaw=12, elevation=ELEVATION)
_STRAW = toned("7c4c28 c08c30 e4b440 f8d458 fff090")
_SACKING = toned("48303c 745048 947058 b08c68 ccac80")
_TIN = toned("303450 586488 7c8cac a0b4cc d0e0ec")
# For each frame: the degrees by which it rocks back, and by which the bucket tips; and the bucket's hop.
_ANIMATIONS = {
    "idle": ((0, 6, 0), (1.5, 9, 0)),
    "hurt": ((16, -8, 2), (24, 20, 4), (-9, 18, 1), (4, 0, 0)),
}


def sprites() -> dict[str, list[Frame]]:
    """It never turns, so every facing has the same frames."""
    drawn = {name: [render(_dummy(*pose), _VIEW) for pose in poses] for name, poses in _ANIMATIONS.items()}
    return {f"dummy/{name}/{facing}": frames for name, frames in drawn.items() for facing in FACINGS}


def _dummy(rock: float, tip: float, hop: float) -> Model:
    upright = Model.of(
        Part(cylinder((0, 0, 1), (0, 0, 32), 1.7), WOOD),
        _body(),
        (_arm().turned(z=turn) for turn in (0, 180)),
        _bucket().turned(x=-10, y=tip).moved((0, 0, 31 + hop)),
    )
    feet = Model.of(Part(box((0, 0, 1.2), (8, 1.7, 1.2)), WOOD))
    return Model.of(
        (feet.turned(z=turn) for turn in (33, 123)),
        Part(cylinder((0, 0, 2), (0, 0, 5), 2.6, 2.2), IRON),
        upright.turned(x=-rock, y=rock * 0.85, about=(0, 0, 3)),
    )


def _body() -> Model:
    def rings(points: Floats) -> Floats:
        from_bull = np.hypot(points[:, 0] + 0.8, points[:, 2] - 23)
        return np.select([points[:, 1] > 0, from_bull < 1.7, from_bull < 3.4, from_bull < 5], [0, 1, 2, 1], 0)

    stalks = [
        capsule((3 * x, 2 * y, 16), (6 * x, 4 * y, 10 + index % 3), 1.5, 0.5)
        for index, angle in enumerate(np.linspace(0, math.tau, 11, endpoint=False))
        for x, y in [(math.sin(angle), math.cos(angle))]
    ]
    return Model.of(
        Part(box((0, 0, 22.5), (6.8, 4, 7.5), rounding=3.6), patterned(_SACKING, rings, RED, LINEN)),
        Part(torus((0, 0, 15.8), 3.6, 1), LEATHER),
        (Part(stalk, _STRAW) for stalk in stalks),
        (Part(capsule((0, -1, 31), (x, -2.6, 30), 1.3, 0.5), _STRAW) for x in (-5.5, -2, 2, 5.5)),
    )


def _arm() -> Model:
    return Model.of(
        Part(capsule((6, 0, 26.5), (10, 0, 26.5), 2.4, 1.9), _SACKING),
        Part(torus((10.6, 0, 26.5), 1.6, 0.7, (1, 0, 0)), LEATHER),
        (Part(capsule((11, 0, 26.5), (15.5 - abs(z) / 3, 0, 26 + z), 1.3, 0.5), _STRAW) for z in (-3, 0, 3)),
    )


def _bucket() -> Model:
    hooped = replace(_TIN, shift=lambda points: -1 * (np.abs(points[:, 2] - 8) < 0.5))
    grin = ("#.#..#.#", ".#....#.", "#.#..#.#", "........", "..####..")
    return Model.of(
        Part(cylinder((0, 0, 0), (0, 0, 9.5), 5.8, 4.6), hooped, "bucket"),
        Part(torus((0, 0, 0.2), 5.7, 0.7), IRON, "bucket"),
        Stamp((-1, -5.2, 4.4), grin, {"#": "2c1830"}, 4, onto="bucket"),
    )
