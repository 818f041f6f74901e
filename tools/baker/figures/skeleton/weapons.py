"""The cutlass, the anchor and their trail. A weapon is gripped at the origin and points along -y."""

import math

import numpy as np

from baker.figures.rig import strand
from baker.figures.skeleton.poses import Pose
from baker.figures.skeleton.ranks import CLOTH, GOLD, SIDES
from baker.solid import Floats, Material, Model, Part, Point, Shape, capsule, hull, torus, vector

_BLADE_LENGTH = 25
_ANCHOR_LENGTH = 21
_TRAIL_WIDTH = 9
_RUST = "c87444"
_GRIP = Material("70402c")
_IRON = Material(
    "a4b0c4",
    gloss=0.4,
    steps=CLOTH,
    pick=lambda points: np.sin(points[:, 1] * 0.7 + 1) * np.cos(points[:, 2] * 0.6 + 0.6) > 0.62,
    others=(_RUST,),
)
_TRAIL = Material("fff0d8", glow=True, outline=False)


def cutlass() -> Model:
    # A white edge and a dull back, whatever the light does, keep the blade readable.
    steel = Material(
        "c8d4e4",
        glow=True,
        shift=lambda points: np.digitize(-_across_blade(points), (-0.35, 0.45)) - 1,
        pick=lambda points: (_across_blade(points) > 0.1) & (np.sin(points[:, 1] * 0.62) > 0.72),
        others=(_RUST,),
    )
    knuckle_bow = [(0, -2.4, 3), (0, -2.6, -2.4), (0, 0, -3.4), (0, 2.8, -1)]
    return Model.of(
        Part(Shape(_blade, (-0.5, -_BLADE_LENGTH, -4), (0.5, -2, 9)), steel),
        Part(capsule((0, -2, 0), (0, 3, 0), 0.9), _GRIP),
        Part(strand(knuckle_bow, [0.9, 1.1, 0.7, 0.8]), GOLD),
    ).welded("weapon")


def anchor() -> Model:
    crown = -_ANCHOR_LENGTH
    arms = [[(0, crown, 0), (0, crown + 1.2, side * 4), (0, crown + 4.6, side * 7)] for side in SIDES]
    barbs = ((3.4, 9.4), (5.6, 4.6), (9.4, 8.6))
    flukes = [[(x, crown + y, side * z) for x in (-0.7, 0.7) for y, z in barbs] for side in SIDES]
    return Model.of(
        Part(capsule((0, 2.5, 0), (0, crown - 1.2, 0), 1.1, 1.5), _IRON),
        Part(torus((0, 4.6, 0), 1.8, 0.65, (1, 0, 0)), _IRON),
        Part(capsule((0, -4.5, -4), (0, -4.5, 4), 1), _IRON),
        (Part(strand(arm, [1.8, 1.5, 1.1]), _IRON) for arm in arms),
        (Part(hull(fluke), _IRON) for fluke in flukes),
    ).welded("weapon")


def pointing(pose: Pose) -> Floats:
    bearing, pitch = math.radians(pose.bearing), math.radians(pose.pitch)
    return vector(
        (math.sin(bearing) * math.cos(pitch), -math.cos(bearing) * math.cos(pitch), math.sin(pitch))
    )


def trail(pose: Pose, grip: Point) -> Model:
    """A level crescent around the hips, which is widest at the weapon's tip and tapers behind it."""
    if not pose.sweep:
        return Model()
    tip = vector(grip) + pointing(pose) * (_BLADE_LENGTH - 2)
    x, y, _ = tip - vector(pose.hips)
    reach, lead, sweep = math.hypot(x, y), math.atan2(x, -y), math.radians(pose.sweep)

    def distance(points: Floats) -> Floats:
        radii = np.hypot(points[:, 0], points[:, 1])
        behind = (lead - np.arctan2(points[:, 0], -points[:, 1]) + 1) % math.tau - 1
        width = _TRAIL_WIDTH * (1 - behind / sweep)
        limits = [radii - reach, reach - width - radii, -behind * radii, np.abs(points[:, 2]) - 0.3]
        distances: Floats = np.max(limits, axis=0) * 0.8
        return distances

    crescent = Shape(distance, (-reach, -reach, -0.3), (reach, reach, 0.3))
    return Model.of(Part(crescent, _TRAIL, "trail")).moved((pose.hips[0], pose.hips[1], tip[2] - 1))


def _half_width(points: Floats) -> Floats:
    return 1.4 - 0.085 * points[:, 1]


def _across_blade(points: Floats) -> Floats:
    """From -1 on the cutting edge to 1 on the back."""
    return (points[:, 2] - 4 * (points[:, 1] / _BLADE_LENGTH) ** 2) / _half_width(points)


def _blade(points: Floats) -> Floats:
    along, across = -points[:, 1], _across_blade(points) * _half_width(points)
    notches = np.maximum(np.maximum(1.9 - np.abs(along - 11) * 1.2, 2.3 - np.abs(along - 16.5) * 1.2), 0)
    limits = [
        across - _half_width(points),
        notches - across - _half_width(points),
        along - _BLADE_LENGTH + 3 - across * 0.9,
        np.abs(points[:, 0]) - 0.5,
        2 - along,
    ]
    distances: Floats = np.max(limits, axis=0) * 0.7
    return distances
