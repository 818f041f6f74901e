"""The monkeys' ruined temple: its pyramid, arch, broken walls and a fallen stone head."""

from dataclasses import replace

import numpy as np

from baker.scenery.canopy import clump, vine
from baker.scenery.rainforest import FERN
from baker.scenery.sketch import Sketch, stack
from baker.scenery.surfaces import GOLD, STONE, mottle, picture
from baker.sheet import Frame
from baker.solid import Floats, Material, Model, Part, Transform, box, cylinder, ellipsoid, torus

_STONE = replace(
    STONE,
    tones=("2c3054", "48507a", "6c7c90", "98a8a0", "c4ceb0"),
    pick=lambda at: mottle(at, 14, 5) + 0.4 * mottle(at, 2.4) > 0.95,
    others=("559c50",),
)
_DARK = Material("181830", glow=True)
_JADE = Material("58f0c0", glow=True)


def _joints(at: Floats) -> Floats:
    course, height = np.divmod(at[:, 2], 8)
    return np.asarray(-1.0 * ((height < 1.2) | ((at[:, 0] + at[:, 1] + 9 * course) % 19 < 1.3)))


_MASONRY = replace(_STONE, shift=_joints)
_FRIEZE = replace(_STONE, pick=lambda at: mottle(at, 4) < 0.6, others=("b8705c",))


def pyramid() -> Model:
    """Three terraces, a stair up the front, and a shrine with a golden sun."""
    terraces = [
        part
        for half, floor in ((92, 0), (72, 26), (52, 52))
        for part in (
            Part(box((0, 0, floor + 12), (half, half, 12), 2), _MASONRY),
            Part(box((0, 0, floor + 18), (half + 1, half + 1, 2.5), 1), _FRIEZE),
            Part(box((0, 0, floor + 24), (half + 3, half + 3, 2.5), 1.5), _STONE),
        )
    ]
    stair = [
        Part(box((x, -112 + 5.4 * step, 3 * step + rise), (half, 4, 3 * step + rise), 1), _STONE)
        for step in range(13)
        for x, half, rise in ((0, 20, 3), (-24, 4, 6), (24, 4, 6))
    ]
    return Model.of(
        terraces,
        stair,
        Part(box((0, 0, 98), (32, 30, 20), 2).cut(box((0, -30, 92), (12, 10, 16))), _MASONRY),
        Part(box((0, -21, 92), (12, 1, 16)), _DARK),
        [Part(ellipsoid((x, -23, 90), 1.8), _JADE) for x in (-8, -1)],
        Part(box((0, 0, 120), (37, 35, 4), 1.5), _FRIEZE),
        Part(box((0, 0, 128), (27, 25, 5), 1.5), _MASONRY),
        Part(torus((0, -24, 144), 11, 3.5, (0, 1, 0)), GOLD),
        Part(ellipsoid((0, -24, 144), (7, 3, 7)), _JADE),
    )


def arch() -> Model:
    """A corbelled arch under a golden disc."""
    courses = ((32, 9, 26, 26), (28, 12, 57, 5), (21, 16, 67, 5))
    return Model.of(
        [
            Part(box((side * x, 0, z), (half, 10, tall), 1.5), _MASONRY)
            for side in (-1, 1)
            for x, half, z, tall in courses
        ],
        Part(box((0, 0, 77), (44, 12, 5), 1.5), _FRIEZE),
        Part(torus((0, -11, 84), 8, 2.8, (0, 1, 0)), GOLD),
        Part(ellipsoid((0, -11, 84), (6, 3, 6)), _JADE),
    )


def broken_wall(seed: int) -> Model:
    rng = np.random.default_rng(seed)
    return Model.of(
        Part(box((x, rng.uniform(-1, 1), top / 2), (7.6, 8, top / 2), 1.4), _MASONRY)
        for x, top in zip((-15, 0, 15), 8 * rng.integers(2, 7, 3) - 1, strict=True)
    )


def column(height: float) -> Model:
    return Model.of(
        Part(box((0, 0, 4), (13, 13, 4), 1.5), _STONE),
        Part(cylinder((0, 0, 8), (0, 0, height), 9.5, 8.5), _MASONRY),
        Part(box((0, 0, height), (12, 12, 4), 1.5), _FRIEZE),
    )


def stone_head() -> Model:
    """A colossal monkey's head, sunk askew."""
    face = replace(_STONE, pick=None, steps=(-0.4, -0.05, 0.5))
    halves = [
        Model.of(
            Part(torus((side * 42, -4, 42), 9, 5, (0, 1, 0)), _STONE),
            Part(torus((side * 15, -28, 48), 9.5, 3.5, (0, 1, 0)), face),
            Part(ellipsoid((side * 15, -28, 48), (7, 3, 7)), _JADE),
            Part(ellipsoid((side * 4, -42, 32), 2), _DARK),
        )
        for side in (-1, 1)
    ]
    return (
        Model.of(
            Part(box((0, 0, 40), (36, 29, 33), 18), _STONE),
            Part(ellipsoid((0, -26, 25), (26, 18, 15)), face),
            Part(box((0, -41, 22), (15, 3, 2.4), 2), _DARK),
            Part(torus((0, 0, 67), 28, 3.5), GOLD),
            [
                Part(box((x, -20 + abs(x) / 2, 78), (5, 4, 14 - abs(x) / 4), 2), _STONE)
                for x in (-24, -12, 0, 12, 24)
            ],
            halves,
        )
        .turned(y=8)
        .scaled(1.2)
    )


def overgrown(model: Model, yaw: float, holds: list[tuple[float, float, float]]) -> Frame:
    """The model's picture, with a tuft of leaves and a vine at each of the points `holds`."""
    rng, leaves = np.random.default_rng(len(holds)), Sketch()
    for hold in holds:
        place = Transform.turn(z=yaw).apply(hold)
        vine(leaves, rng, place, min(hold[2], rng.uniform(24, 44)), FERN)
        clump(leaves, rng, place, rng.uniform(7, 11), FERN, 0.6)
    return stack(picture(model, yaw), leaves.frame(FERN[0], shadow=False))
