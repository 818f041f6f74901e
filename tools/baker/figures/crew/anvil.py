"""The smith's anvil on its stump, where a hot blade throws sparks."""

import math
from dataclasses import replace

import numpy as np

from baker.figures.crew.palette import EMBER, IRON, WOOD, toned
from baker.sheet import Frame
from baker.solid import Camera, Material, Model, Part, blend, box, capsule, cylinder, render, torus

_FRAMES = 6
_FORGED = replace(toned("201c34 3c3c58 585c80 7c88a8 b4c4d8"), gloss=0.2)
_BARK = replace(WOOD, shift=lambda points: -1 * (np.arctan2(points[:, 0], points[:, 1]) % 0.6 < 0.2))
_SPARK = Material("fff0a0", glow=True, outline=False)
_FACE_HEIGHT = 16
# How far each spark flies to the side, and how high.
_FLIGHTS = ((-8, 8), (7, 10), (-3, 13), (11, 5))


def frames() -> list[Frame]:
    return [
        render(Model.of(_anvil(), _blade(frame), _sparks(frame)), Camera(-12, 24)) for frame in range(_FRAMES)
    ]


def _anvil() -> Model:
    iron = [
        box((-0.6, 0, 6.2), (5.4, 3, 1.2)),
        box((-0.6, 0, 9.4), (2.4, 1.6, 3)),
        box((-1.6, 0, _FACE_HEIGHT - 2.2), (7, 3.8, 2.2)),
        capsule((4, 0, 13.2), (12.6, 0, 15.2), 2.6, 0.5),
    ]
    return Model.of(
        Part(cylinder((0, 0, 0), (0, 0, 5), 7.4, 7), _BARK),
        Part(torus((0, 0, 2), 7, 0.7), IRON),
        Part(blend(iron, 1), _FORGED),
    )


def _blade(frame: int) -> Model:
    """It is white where it has been struck, and cools until the loop begins again."""
    height, white = _FACE_HEIGHT + 0.6, 3.4 - 0.5 * frame
    return Model.of(
        Part(capsule((-4, -0.6, height), (3.6, -0.6, height), 1.2, 0.8), EMBER),
        Part(capsule((-white, -1, height + 0.6), (white / 2, -1, height + 0.6), 0.7), _SPARK),
    )


def _sparks(frame: int) -> Model:
    age = (frame + 1) / _FRAMES
    return Model.of(
        Part(
            box((reach * age, -1, _FACE_HEIGHT + 1 + height * math.sin(age * 2.3)), 0.9 - 0.4 * age),
            _SPARK if age < 0.7 else EMBER,
        )
        for reach, height in _FLIGHTS
    )
