"""Cleón's skull, his smouldering beard and his hat, modelled around the middle of the skull."""

import itertools
import math
from dataclasses import replace

import numpy as np
from scipy.interpolate import BPoly

from baker.figures.bosses.cleon.palette import BONE, CHAR, FELT, FLESH, GOLD, SCARLET
from baker.figures.bosses.cleon.pose import Pose
from baker.figures.bosses.fire import EMBER
from baker.figures.bosses.likeness import oval, painted
from baker.figures.crew.person import SIDES
from baker.figures.rig import strand
from baker.solid import Floats, Material, Model, Part, Point, Shape, blend, box, capsule, ellipsoid, vector

_SKULL = blend(
    [
        ellipsoid((0, 0, 1), (9.4, 9, 9)),
        ellipsoid((0, -3, -2.4), (9.6, 6, 3)),
        box((0, -3.4, -6), (6, 5, 4), 3),
    ],
    1.5,
)
# What flesh he has left clings to one side of his face.
_FACE = replace(BONE, pick=lambda points: points[:, 0] + 0.4 * points[:, 2] > 5, others=(FLESH.colour,))
_HAIR = Material("403848", tones=("1c1424", "281c30", "382c40", "483c50", "686070"))
_SMOULDERING = replace(
    _HAIR,
    pick=lambda points: np.sin(points[:, 0] * 1.9) * np.sin(points[:, 2] * 0.9 + points[:, 0]) > 0.72,
    others=(EMBER.body,),
)
_PLUME = Material("fff4e8", steps=(-0.6, 0, 0.8))
# Where each lock of his beard grows, and where it ends.
_LOCKS = (
    ((-8, -3, -4), (-13.5, -6, -12)),
    ((-5.5, -6, -9.5), (-9, -9, -20)),
    ((0, -7, -12), (0, -10, -19)),
    ((5.5, -6, -9.5), (9, -9, -21)),
    ((8, -3, -4), (13.5, -6, -12)),
)


def head(pose: Pose) -> Model:
    drop = 3.4 if pose.jaw == "roaring" else 0
    jaw = box((0, -3.4, -7.5 - drop / 2), (5.6, 5, 2.5 + drop / 2), 2.4)
    skull = blend([_SKULL, jaw], 0.1)
    mane = [
        capsule((x, 5.4, 2), (x * 1.6, 10 - abs(x) / 2, abs(x) / 2 - 13), 4.4, 1.4)
        for x in (-7, -2.4, 2.4, 7)
    ]
    return Model.of(
        Part(skull, _FACE, "face"),
        Part(blend(mane, 0.3), _HAIR),
        (_eye(side, pose.heat) for side in SIDES),
        painted(_SKULL, oval(0, -3.4, 1.5, 2.6).sliced((0, 0, -3.6), (0, 0, -1)), CHAR),
        _mouth(skull, drop, lit=pose.heat > 0),
        (_lock(root, tip, pose, drop) for root, tip in _LOCKS) if pose.fallen is None else (),
    )


def _eye(side: int, heat: float) -> Model:
    x, scowl = side * 4.3, (-side * 0.5, 0, 1)
    socket = painted(_SKULL, oval(x, 1.6, 3.6, 3.6).sliced((x, 0, 3.6), scowl), CHAR)
    if not heat:
        return Model.of(socket)
    return Model.of(
        socket,
        painted(_SKULL, oval(x, 1.2, 2, 1.7).sliced((x, 0, 2.4), scowl), EMBER.rim, 2),
        painted(_SKULL, oval(x - side * 0.3, 1, 1.1, 1.1), EMBER.bright, 3),
    )


def _mouth(skull: Shape, drop: float, *, lit: bool) -> list[Part]:
    gaps = [box((x, -10, -6.4), (0.5, 8, 1.8), 0) for x in (-4.5, -1.5, 1.5, 4.5)]
    gape = box((0, -10, -7.6 - drop / 2), (5, 8, 0.7 + drop / 2), 0.5)
    furnace = [painted(skull, oval(0, -9.6, 3.4, 1.6), EMBER.bright, 2)] if drop and lit else []
    return [painted(skull, blend([gape, *gaps], 0.01), CHAR), *furnace]


def _lock(root: Point, tip: Point, pose: Pose, drop: float) -> Model:
    """Charcoal at the root, and white-hot at the end."""
    wag = math.sin(pose.sway + root[0])
    start, end = vector(root) - (0, 0, drop), vector(tip) + vector((wag, 0, -drop))
    middle = (start + end) / 2 + (-wag * 0.7, -1, 0)
    lock = strand([start, middle, end], [2.8, 2.6, 0.5])

    def heat(points: Floats) -> Floats:
        warmth: Floats = 0.85 - np.linalg.norm(points - end, axis=1) / 7 + 0.12 * np.sin(points[:, 0] * 2.4)
        return warmth

    burning = lock.grown(0.2).intersect(ellipsoid(end, 4.2 + 1.2 * pose.heat + 0.6 * wag))
    return Model.of(Part(lock, _SMOULDERING, "beard"), Part(burning, EMBER.glow(heat), "beard"))


def _under_crest(points: Floats) -> Floats:
    """Distance below the top edge of the hat, which sweeps from a high middle down to two horns."""
    across = np.abs(points[:, 0])
    depth: Floats = 5 + 11.5 * np.exp(-((across / 13) ** 2)) - points[:, 2]
    return depth


def _over_brim(points: Floats) -> Floats:
    height: Floats = (
        points[:, 2] + 1.2 * np.sin(np.abs(points[:, 0]) / 5) - np.maximum(np.abs(points[:, 0]) - 18, 0) * 0.7
    )
    return height


def _bicorne(points: Floats) -> Floats:
    thickness = 9.5 * (1 - (points[:, 0] / 26) ** 2) * (1 - points[:, 2] / 34)
    limits = [np.abs(points[:, 1]) - thickness, -_under_crest(points), -_over_brim(points)]
    distances: Floats = np.max(limits, axis=0) * 0.7
    return distances


_HAT = Shape(_bicorne, (-26, -11, -2), (26, 11, 17))
_BRAIDED = replace(
    FELT,
    pick=lambda points: (
        (np.abs(points[:, 1]) > 5.5 * (1 - (points[:, 0] / 22) ** 2) - 1.5) & (_under_crest(points) < 1.9)
    ),
    others=(GOLD.colour,),
)


def hat(sway: float, plume_side: int) -> Model:
    """The plumes change sides with his facing, so that they always stream behind him."""
    crossbones = blend([capsule((-6.5 * side, 0, 2.6), (6.5 * side, 0, 9.4), 0.8) for side in SIDES], 0.01)
    stencil = Shape(lambda points: crossbones.distance(points * (1, 0, 1)), (-8, -12, 0), (8, 0, 12))
    return Model.of(
        Part(_HAT, _BRAIDED, "face"),
        painted(_HAT, stencil, GOLD.colour),
        painted(_HAT, blend([oval(0, 8.4, 3.8, 3.2), oval(0, 5.2, 2.2, 2)], 0.01), BONE.colour, 2),
        (painted(_HAT, oval(side * 1.6, 8, 1, 1.1), CHAR, 3) for side in SIDES),
        _plume((plume_side * 14, 2, 25), (plume_side * 28, 3, 11), _PLUME, sway),
        _plume((plume_side * 5, 6, 26), (plume_side * 19, 8, 20), SCARLET, sway + 2),
    )


def _plume(pull: Point, tip: Point, material: Material, sway: float) -> Model:
    """It arches toward `pull`, and its barbs sweep toward its tip."""
    nod = vector((0.7 * math.cos(sway), 0, math.sin(sway)))
    quill = BPoly(np.array([(0, 3, 12), pull, vector(tip) + nod])[:, None], [0, 1])(np.linspace(0, 1, 7))
    barbs = [
        capsule(root, onward + vector((0, 0, -5.6)), 1.6, 0.3)
        for root, onward in itertools.pairwise(quill[2:])
    ]
    return Model.of(
        Part(blend([strand(list(quill), [1.2, 1.8, 2.4, 2.7, 2.6, 2, 0.7]), *barbs], 0.3), material)
    )
