"""The giant's head. Its jaws hinge near the origin, where the stalk joins it, and it faces -y."""

import functools
import math

import numpy as np

from baker.figures.plant.anatomy import IVORY, ROUNDED, VINE, Leaf
from baker.figures.rig import strand
from baker.solid import Floats, Material, Model, Part, capsule, ellipsoid, vector

_MIDDLE, _HALF_LENGTH, _HALF_WIDTH = -21, 26, 23
_HINGE = (0, -3, 0)
_SPOTS = np.array(
    [
        (side * x, y, radius)
        for side in (-1, 1)
        for x, y, radius in ((9, -35, 3.2), (19, -25, 2.3), (11, -21, 3.8), (18, -12, 2), (7, -8, 2.8))
    ]
    + [(0, -43, 1.7), (0, -28, 2)]
)


def _spotted(points: Floats) -> Floats:
    """Pale spots, on a skin that flushes crimson toward the lips."""
    gaps = np.linalg.norm(points[:, None, :2] - _SPOTS[:, :2], axis=2) - _SPOTS[:, 2]
    scallops = 2 * np.sin(11 * np.arctan2(points[:, 0], _MIDDLE - points[:, 1]) + math.pi / 2)
    return np.where(gaps.min(axis=1) < 0, 2.0, np.abs(points[:, 2]) < 6.5 + scallops)


def _toward_throat(points: Floats) -> Floats:
    depth: Floats = np.hypot(points[:, 0] * 1.2, points[:, 1] + 5)
    return np.floor(depth / 12) - 3


_SKIN = Material("d42c94", gloss=0.12, steps=ROUNDED, pick=_spotted, others=("b01858", "ffd0b0"))
_LIP = Material("ff4858", gloss=0.25, steps=(-0.3, 0.2, 0.8))
_GULLET = Material(
    "8c1440", glow=True, shift=_toward_throat, tones=("240c2c", "440f38", "6c1440", "981c48", "b82850")
)
_SPIT = Material("c8f838", gloss=0.8, steps=(-0.6, 0.1, 0.7))
_OUTER_PETAL = Leaf(40, 10.5, 40).part("ff9428", "e03c3c", "ffd848")
_INNER_PETAL = Leaf(31, 8, 25).part("ffd040", "ff7030", "fff4a8")
_SEPAL = Leaf(20, 6, 50).part("238c7c", "5cc890", "1a6468")


def maw(gape: float, ruff: float, tongue: float, *, loaded: bool) -> Model:
    """`ruff` is degrees by which the petals flare forward; `tongue`, from 0 to 1, how far it lolls out."""
    lower = Model.of(_jaw(-1), _tongue(tongue))
    return Model.of(
        _jaw(1).turned(x=-gape * 0.55, about=_HINGE),
        lower.turned(x=gape * 0.45, about=_HINGE),
        Part(ellipsoid((0, -6, 0), (14, 7, 8)), _GULLET),
        Part(ellipsoid((0, 4, 0), (13, 9, 13)), VINE, "stalk"),
        (_petal(_OUTER_PETAL, 40 * index + 20, ruff - 10).moved((0, 3, 0)) for index in range(9)),
        (_petal(_INNER_PETAL, 40 * index, ruff) for index in range(9)),
        (_petal(_SEPAL, 72 * index, ruff - 5).moved((0, 10, 0)) for index in range(5)),
        [Part(ellipsoid((0, -19, 0), 9), _SPIT)] if loaded else (),
    )


def _petal(petal: Part, bearing: float, flare: float) -> Model:
    return Model.of(petal).turned(x=90).turned(z=180).turned(x=-flare).moved((0, 0, -5)).turned(y=bearing)


def _rim(degrees: float, inset: float = 0) -> Floats:
    """A point on the lip, measured round from the snout."""
    bearing = math.radians(degrees)
    return vector(
        ((_HALF_WIDTH - inset) * math.sin(bearing), _MIDDLE - (_HALF_LENGTH - inset) * math.cos(bearing), 0)
    )


@functools.cache
def _jaw(up: int) -> Model:
    """The upper jaw for 1, the lower for -1."""
    dome = ellipsoid((0, _MIDDLE, 0), (_HALF_WIDTH, _HALF_LENGTH, 20 if up > 0 else 14))
    palate = ellipsoid((0, _MIDDLE, 0), (_HALF_WIDTH - 1, _HALF_LENGTH - 1, 1))
    lips = ([_rim(side * degrees) + vector((0, 0, up)) for degrees in range(0, 151, 25)] for side in (-1, 1))
    fangs = (
        ((11, 8), (34, 13), (60, 8), (85, 7), (108, 5)) if up > 0 else ((22, 10), (48, 8), (73, 7), (97, 5))
    )
    return Model.of(
        Part(dome.sliced((0, 0, 0), (0, 0, -up)), _SKIN),
        Part(palate, _GULLET),
        (Part(strand(lip, np.linspace(3, 2, len(lip)).tolist()), _LIP, f"lip {up}") for lip in lips),
        (_fang(side * degrees, -up * length) for side in (-1, 1) for degrees, length in fangs),
    )


def _fang(degrees: float, length: float) -> Part:
    root = _rim(degrees, 1) + vector((0, 0, math.copysign(1, length)))
    return Part(
        capsule(root, _rim(degrees, -1.5) + vector((0, 0, length)), 1.7 + abs(length) / 9, 0.3), IVORY
    )


def _tongue(loll: float) -> Model:
    blade = Leaf(34 + 34 * loll, 8 + loll, 50 + 60 * loll).part("f0608c", "b82850", "ff98b0")
    return Model.of(blade).turned(x=-30 - 8 * loll).moved((0, -8 - 6 * loll, 0))
