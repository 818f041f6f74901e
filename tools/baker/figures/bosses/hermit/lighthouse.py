"""The lighthouse that she wears, with its window boxes and her washing. It stands on its origin."""

import math
from functools import cache

import numpy as np

from baker.figures.crew.palette import toned
from baker.solid import Material, Model, Part, Transform, box, capsule, cylinder, ellipsoid, rock, torus

_PAINT = Material(
    "fbf4e4",
    steps=(-0.25, 0.2, 0.85),
    pick=lambda points: (points[:, 2] - 8 + np.arctan2(points[:, 0], points[:, 1]) * 26 / math.tau) % 26 < 13,
    others=("e43c40",),
)
_STONE = toned("343050 585878 80849c a4acbc c8d0d8")
_COPPER = toned("143c48 1c6864 289480 40bc98 88e4b8")
_IRON = toned("181428 28243c 383850 4c506c 687490")
_WOOD = toned("48242c 6c3c30 905434 b0703c d09450")
_LINEN = Material("fbf4e4", steps=(-0.9, -0.2, 0.9))
_PETAL = Material("ff78a8", glow=True)
_WINDOW = Material("ffd860", glow=True)
_DARK = Material("241834", glow=True)
_GLASS = (Material("4c6c94", gloss=0.6), Material("ffd860", glow=True), Material("fffce8", glow=True))
_FOOT, _NECK, _GALLERY = 23, 13.5, 66


@cache
def lighthouse(lamp: int) -> Model:
    """`lamp` is 0 for out, 1 for lit and 2 for blazing."""
    return Model.of(
        Part(cylinder((0, 0, 4), (0, 0, _GALLERY), _FOOT - 1, _NECK), _PAINT),
        Part(cylinder((0, 0, -0.4), (0, 0, 0), _FOOT - 6), _DARK),
        (
            Part(rock((0, -_FOOT + 4, 4), (8, 5.5, 5.5), seed), _STONE, transform=_round(seed * 40))
            for seed in range(9)
        ),
        _window(52, lamp),
        (_window(height, lamp).turned(z=turn) for height, turn in ((30, 85), (30, -85), (46, 180))),
        _door().turned(z=180),
        _washing().turned(z=125),
        _lantern(lamp).moved((0, 0, _GALLERY)),
    )


def _round(degrees: float) -> Transform:
    return Transform.turn(z=degrees)


def _wall_at(height: float) -> float:
    return -(_FOOT - 1 + (_NECK - _FOOT + 1) * (height - 4) / (_GALLERY - 4))


def _window(height: float, lamp: int) -> Model:
    return Model.of(
        Part(box((0, 0.6, 1), (3, 1.4, 4.6), 1.4), _WINDOW if lamp else _DARK),
        (Part(box((side * 4.6, 0.2, 1), (1.6, 1.2, 4.8)), _COPPER) for side in (-1, 1)),
        Part(box((0, -2, -5.6), (6, 2.2, 1.7)), _WOOD),
        (Part(ellipsoid((x, -2.8, -3), 1.6), _PETAL) for x in (-4, 0, 4)),
    ).moved((0, _wall_at(height), height))


def _door() -> Model:
    return Model.of(
        Part(box((0, 0.5, 0), (5.5, 2, 9), 3), _COPPER), Part(ellipsoid((3, -1.8, -1), 1.1), _WINDOW)
    ).moved((0, _wall_at(17), 17))


def _washing() -> Model:
    """A pole sticks out from under the gallery, with her bloomers on it."""
    return Model.of(
        Part(capsule((0, -12, 57), (0, -35, 59), 0.8), _WOOD),
        (Part(capsule((0, -27, 55), (0, y, 48), 2.8, 2.6), _LINEN, "bloomers") for y in (-23.5, -30.5)),
        (Part(ellipsoid((0, y, 45.5), (2.6, 3, 1.2)), _PETAL) for y in (-23, -31)),
    )


def _lantern(lamp: int) -> Model:
    return Model.of(
        Part(cylinder((0, 0, -4), (0, 0, 1), _NECK, 18.5), _STONE),
        Part(torus((0, 0, 6.5), 17.5, 0.7), _IRON),
        (
            Part(capsule((0, 17.5, 0), (0, 17.5, 6.5), 0.6), _IRON, None, _round(n * 45 + 22))
            for n in range(8)
        ),
        Part(cylinder((0, 0, 1), (0, 0, 21), 10.5), _GLASS[lamp]),
        (Part(capsule((0, 10.5, 1), (0, 10.5, 21), 0.7), _IRON, None, _round(n * 90 + 25)) for n in range(4)),
        Part(cylinder((0, 0, 21), (0, 0, 22.5), 13.5, 12), _COPPER, "dome"),
        Part(ellipsoid((0, 0, 22), (11, 11, 9)).sliced((0, 0, 22), (0, 0, -1)), _COPPER, "dome"),
        Part(capsule((0, 0, 30), (0, 0, 36), 2, 0.6), _WINDOW),
    )
