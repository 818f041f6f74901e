"""Magordito's sewn-up face and his hat, each modelled around its own middle."""

import math

import numpy as np

from baker.figures.bosses.fire import HEX
from baker.figures.bosses.likeness import oval, painted
from baker.figures.bosses.magordito.wardrobe import FLESH, GOLD, SOFT, sewn
from baker.figures.crew.person import SIDES
from baker.figures.rig import strand
from baker.solid import Floats, Material, Model, Part, Shape, blend, box, cylinder, ellipsoid

_BRIM_RADIUS = 24
_INK, _TEETH, _GULLET = "2c1030", "fff8d8", "a01860"
_SKULL = blend([ellipsoid((0, 0, 0), (11, 10, 10)), ellipsoid((0, -2, -5), (13, 9.8, 7.6))], 2)
_FACE = sewn(lambda points: (points[:, 0] + 0.35 * points[:, 2] + 10.5, points[:, 2]))
_WHISKERS = Material("40284c", steps=SOFT)
_FELT_TONES = ("201434", "2c1c44", "3c2458", "50306c", "704488")
_FELT = Material(_FELT_TONES[3], tones=_FELT_TONES)
_BRIM = Material(
    _FELT_TONES[3],
    tones=_FELT_TONES,
    pick=lambda points: np.hypot(points[:, 0], points[:, 1]) > _BRIM_RADIUS - 1.6,
    others=(GOLD.colour,),
    steps=(-0.9, 0.2, 0.85),
)
_BAND = Material("dc2c48", steps=SOFT)


def head(mood: str) -> Model:
    moustache = ((1.5, -11.4, -2), (5, -11, -2.2), (10, -9.4, -2.4), (15, -7, -1.6), (16.5, -6, 1.6))
    return Model.of(
        Part(_SKULL, _FACE, "face"),
        Part(ellipsoid((0, -10.8, -0.6), (2.1, 2.4, 2)), FLESH),
        Part(ellipsoid((0, 5, -1), (11.4, 7.5, 9)), _WHISKERS),
        (
            Part(strand(np.array(moustache) * (side, 1, 1), [0.4, 0.6, 0.9, 1, 0.5]), _WHISKERS, "face")
            for side in SIDES
        ),
        (_eye(side, mood) for side in SIDES),
        _mouth(mood),
    )


def _eye(side: int, mood: str) -> Model:
    x = side * 5
    scowl = (-side * 0.45, 0, 1)
    if mood == "dead":
        return Model.of(painted(_SKULL, oval(x, 2, 3.2, 2.6), _INK))
    if mood == "pain":
        return Model.of(painted(_SKULL, oval(x, 3.4, 4, 2.6).sliced((x, 0, 3.4), scowl), _INK))
    return Model.of(
        painted(_SKULL, oval(x, 2.6, 4, 3.6).sliced((x, 0, 5), scowl), _INK),
        painted(_SKULL, oval(x, 2.6, 2.8, 2.4).sliced((x, 0, 3.7), scowl), HEX.body, 2),
        painted(_SKULL, oval(x - side * 0.4, 2.2, 1.2, 1.2), HEX.heart, 3),
    )


def _mouth(mood: str) -> list[Part]:
    width, drop = {"grin": (8.8, 4.8), "roar": (7, 6.8)}.get(mood, (5, 4))
    gape = oval(0, -4.2, width, drop).sliced((0, 0, -4.2), (0, 0, 1))
    teeth = [box((x, -10, -5.2), (1, 8, 1.2), 0) for x in (-4.5, -1.5, 1.5, 4.5) if abs(x) < width]
    return [
        painted(_SKULL, gape, _INK),
        painted(_SKULL, blend(teeth, 0.01).intersect(gape), _TEETH, 2),
        *([painted(_SKULL, oval(0, -9, 3.4, 1.3), _GULLET, 2)] if mood == "roar" else []),
    ]


def _brim(points: Floats) -> Floats:
    """A disc that sags at the back, curls up at one side, and has a nick cut out of it."""
    x, y, z = points.T
    reach = np.hypot(x, y)
    height = 0.0045 * x * np.abs(x) - 0.006 * y * np.abs(y) - 0.003 * x**2
    nick = 2.6 - np.hypot(x + 19, y + 14)
    distances: Floats = np.max([np.abs(z - height) - 1, reach - _BRIM_RADIUS, nick], axis=0) * 0.85
    return distances


def hat(sway: float) -> Model:
    nod = math.sin(sway)
    peak = [(0, 0, 6), (0.5, 1, 12), (3, 2.5, 17), (9, 4, 19 + nod / 2), (14, 5, 15.5 + nod)]
    crown = blend([cylinder((0, 0, 0), (0, 0, 8), 11, 8), strand(peak, [8, 5, 3.2, 2, 0.8])], 1)
    return Model.of(
        Part(Shape(_brim, (-25, -25, -6), (25, 25, 6)), _BRIM, "hat"),
        Part(crown.sliced((0, 0, 0), (0, 0, -1)), _FELT, "hat"),
        Part(cylinder((0, 0, 1), (0, 0, 5.6), 11.4, 9.8), _BAND, "hat"),
        Part(box((0, -10.6, 4), (3.6, 1, 3.2)).cut(box((0, -11, 4), (1.8, 3, 1.4))), GOLD, "hat"),
        Part(ellipsoid((14.4, 5, 13 + nod), 1.9), GOLD),
    )
