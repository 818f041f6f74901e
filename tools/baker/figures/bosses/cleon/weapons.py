"""Cleón's cutlass and pistol, which point along -y from his fist, and the fire that they throw."""

import math
from dataclasses import replace

import numpy as np

from baker.figures.bosses.cleon.palette import CHAR, GOLD, IRON, LEATHER
from baker.figures.bosses.cleon.pose import Swipe
from baker.figures.bosses.fire import EMBER
from baker.figures.rig import strand
from baker.solid import (
    Floats,
    Material,
    Model,
    Part,
    Point,
    Shape,
    capsule,
    cylinder,
    ellipsoid,
    unit,
    vector,
)

BLADE_LENGTH, MUZZLE = 50, (0, -23, 4)


def _spine(reach: Floats) -> Floats:
    """The height of the blade's back, which curves upward and is clipped to a point."""
    height: Floats = 2.4 + 0.0028 * reach**2 - 3 * np.sin(np.clip((reach - 36) / 14, 0, 1) * math.pi) * 0.6
    return height


def _from_edge(points: Floats) -> Floats:
    reach = -points[:, 1]
    edge = -2.6 - 0.045 * reach + 14.5 * (np.maximum(reach - 28, 0) / 22) ** 2.6
    inside: Floats = (points[:, 2] - edge) / np.hypot(1, np.maximum(reach - 32, 0) / 10)
    return inside


def _blade(points: Floats) -> Floats:
    reach = -points[:, 1]
    notch = 1.8 - np.hypot(reach - 22, points[:, 2] - 3.8)
    limits = [np.abs(points[:, 0]) - 0.8, points[:, 2] - _spine(reach), -_from_edge(points), 4 - reach, notch]
    distances: Floats = np.max(limits, axis=0) * 0.8
    return distances


_BLADE = Shape(_blade, (-1, -BLADE_LENGTH - 1, -6), (1, -3, 11))
_STEEL = Material(
    "c8d0e0",
    glow=True,
    shift=lambda points: np.digitize(_spine(-points[:, 1]) - points[:, 2], (1.3, 3.6)) - 1,
    tones=("28203c", "585870", "8088a4", "b8c0d8", "eef2ff"),
)
_HILT = Model.of(
    Part(ellipsoid((0, -4.6, 0), (4, 1.5, 7)), GOLD, "hilt"),
    Part(strand([(0, -4, -6), (0, 1, -7), (0, 5.5, -4), (0, 6, 0)], [1.2, 1.3, 1.2, 2]), GOLD, "hilt"),
)
_HOT_EDGE = Part(
    _BLADE.grown(0.2).intersect(Shape(lambda points: _from_edge(points) - 2.4, _BLADE.low, _BLADE.high)),
    EMBER.glow(lambda points: 0.7 - _from_edge(points) / 4.5),
)
CUTLASS = Model.of(Part(_BLADE, _STEEL), _HOT_EDGE, _HILT)
PLANTED_CUTLASS = Model.of(Part(_BLADE.sliced((0, -42, 0), (0, -1, 0)), _STEEL), _HILT)

_BARRELS = [(3 * math.cos(turn), 4 + 3 * math.sin(turn)) for turn in np.arange(5) * math.tau / 5]
PISTOL = Model.of(
    Part(strand([(0, 5, -4), (0, 1, 1), (0, -5, 4)], [2.6, 2.2, 3.2]), LEATHER),
    (Part(cylinder((x, -6, z), (x * 1.15, -23, z * 1.15 - 0.6), 1.7, 2), IRON) for x, z in _BARRELS),
    (
        Part(ellipsoid((x * 1.15, -23, z * 1.15 - 0.6), (1.2, 0.5, 1.2)), Material(CHAR, glow=True))
        for x, z in _BARRELS
    ),
    (Part(cylinder((0, y, 4), (0, y - 2.2, 4), 5.4), GOLD) for y in (-5, -16)),
)


def muzzle_flash(size: float) -> Model:
    heart = vector(MUZZLE) - (0, 5 * size, 0)
    fire = EMBER.glow(lambda points: 1.25 - np.linalg.norm(points - heart, axis=1) / (19 * size))
    jets = [
        (0, -27, 0),
        *((12 * math.cos(turn), -12, 12 * math.sin(turn)) for turn in np.arange(6) * math.tau / 6),
    ]
    return Model.of(Part(capsule(heart, heart + vector(jet) * size, 5.5 * size, 0.3), fire) for jet in jets)


def trail(swipe: Swipe, tip: Point) -> Model:
    """A crescent that thickens from where the swing began to the `tip` of the blade."""
    first = unit(swipe.start)
    normal = unit(np.cross(first, vector(swipe.middle)))
    plane = np.column_stack([first, np.cross(normal, first), normal])
    end = (vector(tip) - vector(swipe.centre)) @ plane
    radius, sweep = math.hypot(end[0], end[1]), math.atan2(end[1], end[0]) % math.tau

    def margins(points: Floats) -> tuple[Floats, Floats, Floats]:
        """How far inside the rim, the width there, and how far off the plane."""
        x, y, z = ((points - vector(swipe.centre)) @ plane).T
        along = np.arctan2(y, x) % math.tau / sweep
        width = swipe.width * np.minimum(along**0.9, (1.02 - along) * 9)
        return radius - np.hypot(x, y), width, np.abs(z - end[2] * np.minimum(along, 1))

    def distance(points: Floats) -> Floats:
        depth, width, off = margins(points)
        distances: Floats = np.minimum(
            np.max([-depth, depth - width, off - 0.1 * width - 0.4], axis=0) * 0.7, 4
        )
        return distances

    def heat(points: Floats) -> Floats:
        depth, width, _ = margins(points)
        warmth: Floats = (1 - depth / np.maximum(width, 1)) * np.minimum(0.3 + width / 24, 1)
        return warmth

    spread = radius * np.sqrt(1 - normal**2) + abs(end[2]) + 3
    crescent = Shape(distance, vector(swipe.centre) - spread, vector(swipe.centre) + spread)
    return Model.of(Part(crescent, replace(EMBER.glow(heat), outline=False)))
