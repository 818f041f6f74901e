"""The bell, and what the sea has left on it."""

import math

import numpy as np
from numpy.typing import NDArray

from baker.figures.crew.palette import toned
from baker.figures.guardians.features import DARK, GOLD, LINEN, ROUND, WOOD
from baker.figures.reef.features import SIDES, curve
from baker.figures.rig import strand
from baker.solid import (
    Floats,
    Material,
    Model,
    Part,
    Shape,
    blend,
    box,
    capsule,
    cylinder,
    torus,
    unit,
    vector,
)

KELP = toned("143830 1c6040 308c48 58b850 98e070", ROUND)
IRON = toned("181428 2c2444 443c60 605880 8884a8", ROUND)
_HEIGHTS, _RADII = (24, 28, 34, 44, 62, 72, 78, 82, 83), (35, 33, 28, 24, 22, 19.5, 15, 7, 0)
_CORAL = toned("7c2c38 c4443c f06840 ff9048 ffc078", ROUND)
_FLAME = Material("ffe060", glow=True)
_BARNACLES = ((48, 31, 3), (60, 34, 2.2), (57, 29, 2), (-120, 32, 3), (-132, 40, 2.4), (150, 44, 3))
_CANDLES = ((-17, 10), (-10, 6), (16, 8))


def _is_worn_bright(points: Floats) -> NDArray[np.bool_]:
    """Verdigris runs down from the crown in drips, and stops short of the lip."""
    turn = np.arctan2(points[:, 1], points[:, 0])
    bright: NDArray[np.bool_] = points[:, 2] < 46 + 7 * np.sin(turn * 9) + 4 * np.sin(turn * 4 + 1)
    return bright


_BRONZE = Material(
    "40b898",
    gloss=0.2,
    steps=ROUND.steps,
    tones=("14384c", "1c5c64", "288c80", "40b898", "88e4b8"),
    pick=_is_worn_bright,
    others=("d88c38",),
)


def bell(flicker: float, *, is_lit: bool, is_cracked: bool) -> Model:
    return Model.of(
        Part(Shape(_distance, (-35, -35, 24), (35, 35, 83)), _BRONZE),
        Part(torus((0, 0, 25), 33.5, 2.6), GOLD),
        (Part(torus((side * 22, -3, 56), 4.4, 1.6, (1, 0, 0)), GOLD) for side in SIDES),
        _growths(),
        _yoke(flicker, is_lit=is_lit),
        _ear_trumpet(),
        _cracks() if is_cracked else (),
    )


def _distance(points: Floats) -> Floats:
    side = (np.hypot(points[:, 0], points[:, 1]) - np.interp(points[:, 2], _HEIGHTS, _RADII)) * 0.6
    distances: Floats = np.maximum(side, np.abs(points[:, 2] - 53.5) - 29.5)
    return distances


def _on_it(degrees: float, height: float, proud: float = 0) -> Floats:
    radius, turn = float(np.interp(height, _HEIGHTS, _RADII)) + proud, math.radians(degrees)
    return vector((radius * math.sin(turn), -radius * math.cos(turn), height))


def _growths() -> Model:
    rays = [math.tau * number / 5 + 0.3 for number in range(5)]
    return Model.of(
        (
            Part(
                torus(_on_it(turn, height, 1), size * 0.7, size * 0.55, _on_it(turn, height) * (1, 1, 0.6)),
                LINEN,
            )
            for turn, height, size in _BARNACLES
        ),
        (
            Part(
                capsule(
                    _on_it(turn, height, 1),
                    _on_it(turn + 17 * math.sin(ray), height + 7 * math.cos(ray), 0.8),
                    2.4,
                    1,
                ),
                _CORAL,
                f"star {turn}",
            )
            for turn, height in ((-46, 70), (195, 58))
            for ray in rays
        ),
        (
            Part(
                strand(
                    [_on_it(turn + 6 * (step % 2), 80 - step * fall, 0.8) for step in range(5)],
                    [2, 2.4, 2, 2.2, 1],
                ),
                KELP,
            )
            for turn, fall in ((125, 8), (-140, 7))
        ),
    )


def _yoke(flicker: float, *, is_lit: bool) -> Model:
    flames = (
        capsule((x, 0, 93 + tall), (x + 1.5 * math.sin(flicker + x), 0, 98 + tall), 2, 0.5)
        for x, tall in _CANDLES
    )
    return Model.of(
        Part(box((0, 0, 86), (22, 4.6, 4), 1.5), WOOD),
        Part(torus((2, 0, 93), 5, 1.7, (0, 1, 0)), GOLD),
        (Part(box((side * 6, 0, 85), (1.5, 5.2, 5.4)), IRON) for side in SIDES),
        (Part(cylinder((x, 0, 90), (x, 0, 90 + tall), 2.3), LINEN) for x, tall in _CANDLES),
        (Part(flame, _FLAME) for flame in flames if is_lit),
    )


def _ear_trumpet() -> Model:
    pipe = curve([(16, 0, 70), (32, 2, 68), (33, -2, 80)], 5)
    mouth, out = pipe[-1], unit((0.45, -0.55, 0.7))
    return Model.of(
        Part(blend([strand(pipe, [1.6, 1.8, 2, 2.4, 3]), cylinder(mouth, mouth + out * 9, 3, 8.5)], 1), GOLD),
        Part(cylinder(mouth + out * 8, mouth + out * 9.4, 6.2), IRON),
    )


def _cracks() -> Model:
    zigzag = ((28, 25), (35, 31), (27, 37), (42, 44), (42, 50), (56, 58))
    return Model.of(
        Part(
            strand([_on_it(turn + side, height) for turn, height in zigzag], [2.6, 2, 1.8, 1.6, 1.3, 0.8]),
            DARK,
        )
        for side in (0, -100, 180)
    )
