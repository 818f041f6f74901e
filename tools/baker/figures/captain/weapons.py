"""Her blades and guns. Each is modelled with its grip at the origin, pointing along -y."""

from dataclasses import replace

import numpy as np

from baker.figures.captain.skeleton import RING_SIDE, SWORD_SIDE, Skeleton
from baker.figures.captain.wardrobe import LIVING, Wardrobe
from baker.figures.rig import aimed, broadside, strand
from baker.solid import (
    Camera,
    Floats,
    Material,
    Model,
    Part,
    Shape,
    Transform,
    capsule,
    cylinder,
    ellipsoid,
    hull,
    torus,
)

_WALNUT = Material("a05c34", steps=(-0.3, 0.2, 0.8))
_BORE = Material("241830", glow=True)
_IN_BELT = aimed((5.2, -2.6, 1.2), (0.25, 0.75, -0.6), up=(0, 0.6, 1)) @ Transform(scale=0.85)


def sword(wardrobe: Wardrobe) -> Model:
    return Model.of(
        _blade(wardrobe, length=20, half_width=1.7, curve=0),
        Part(capsule((0, -2.4, -3), (0, -2.4, 3), 0.9), wardrobe.trim),
        Part(ellipsoid((0, 2.6, 0), 1.1), wardrobe.trim),
    ).welded("sword")


def sabre(wardrobe: Wardrobe) -> Model:
    knuckle_bow = [(0, -2.3, 1.8), (0, -2.4, -1.8), (0, 0, -2.7), (0, 2.4, -0.8)]
    return Model.of(
        _blade(wardrobe, length=21, half_width=1.1, curve=4.5),
        Part(strand(knuckle_bow, [0.8, 0.9, 0.6, 0.7]), wardrobe.trim),
    ).welded("sabre")


def pike(wardrobe: Wardrobe, shaft: Material = _WALNUT) -> Model:
    """A long leaf of steel with two lugs. The pennant behind it is of the coat's cloth."""

    def leaf(points: Floats) -> Floats:
        width = np.minimum((points[:, 1] + 34) * 0.34, (-20 - points[:, 1]) * 0.75)
        distances: Floats = np.maximum((np.abs(points[:, 2]) - width) * 0.75, np.abs(points[:, 0]) - 0.6)
        return distances

    steel = replace(wardrobe.steel, glow=True, shift=lambda points: np.where(points[:, 2] > 0, -1, 1))
    pennant = hull([(x, y, z) for x in (-0.4, 0.4) for y, z in ((-19, 0), (-14.5, 0), (-12.5, -6))])
    return Model.of(
        Part(capsule((0, 15, 0), (0, -21, 0), 0.85), shaft),
        Part(Shape(leaf, (-0.6, -34, -3.5), (0.6, -20, 3.5)), steel),
        Part(capsule((0, -20.4, -2.4), (0, -20.4, 2.4), 0.8), wardrobe.trim),
        Part(capsule((0, 14, 0), (0, 16, 0), 1.1), wardrobe.trim),
        Part(pennant, replace(wardrobe.coat, glow=True)),
    ).welded("pike")


def pistol(barrel: Material = LIVING.steel) -> Model:
    return Model.of(
        Part(strand([(0, 1.6, -1.8), (0, -0.4, 1), (0, -5, 1)], [1.2, 1.1, 0.8]), _WALNUT),
        Part(cylinder((0, -1.5, 1.9), (0, -9, 1.9), 0.95), barrel),
        Part(cylinder((0, -8.4, 1.9), (0, -9.6, 1.9), 1.2), LIVING.trim),
        Part(capsule((0, -0.8, 2), (0, 0.4, 3.4), 0.6), LIVING.trim),
        Part(ellipsoid((0, 1.9, -2.2), 1.3), LIVING.trim),
    ).welded("pistol")


def blunderbuss(barrel: Material) -> Model:
    bell = cylinder((0, -8.5, 1.8), (0, -12.5, 1.8), 1.4, 3.1).cut(ellipsoid((0, -13, 1.8), 2.1))
    return Model.of(
        Part(strand([(0, 4, -1.6), (0, 0, 0.6), (0, -6.5, 0.6)], [1.8, 1.2, 1.3]), _WALNUT),
        Part(cylinder((0, -1.5, 1.8), (0, -9, 1.8), 1.3, 1.5), barrel),
        Part(bell, barrel),
        Part(ellipsoid((0, -11.3, 1.8), (1.8, 0.6, 1.8)), LIVING.felt),
        Part(capsule((0, -0.8, 2), (0, 0.6, 3.6), 0.7), LIVING.steel),
    ).welded("blunderbuss")


def mortar(barrel: Material) -> Model:
    """A cup of a barrel, as wide as it is long, on a short stock."""
    cup = cylinder((0, -4.5, 2), (0, -11, 2), 3.3, 3.6).cut(ellipsoid((0, -11.5, 2), (2.6, 1.6, 2.6)))
    return Model.of(
        Part(strand([(0, 5.5, -2.2), (0, 0.5, 0.2), (0, -6, -1.2)], [1.9, 1.2, 1.3]), _WALNUT),
        Part(ellipsoid((0, -4.5, 2), 3.2), barrel),
        Part(cup, barrel),
        Part(torus((0, -10.8, 2), 3.5, 0.9, axis=(0, 1, 0)), barrel),
        Part(cylinder((0, -5.6, 2), (0, -6.8, 2), 3.7), LIVING.felt),
        Part(ellipsoid((0, -10.2, 2), (2.7, 0.9, 2.7)), _BORE),
        Part(capsule((0, -0.8, 1.6), (0, 0.8, 3.4), 0.7), LIVING.steel),
    ).welded("mortar")


def pike_grip(skeleton: Skeleton, camera: Camera) -> Transform:
    pose = skeleton.pose
    forward = skeleton.root.rotation @ np.asarray(pose.blade if pose.pole is None else pose.pole)
    in_hand = broadside(skeleton.arm(SWORD_SIDE)[2], forward, camera, squaring=0.45)
    return in_hand @ Transform.move((0, -pose.pole_slide, 0))


def blade_grip(skeleton: Skeleton, camera: Camera) -> Transform:
    forward = skeleton.root.rotation @ np.asarray(skeleton.pose.blade)
    return broadside(skeleton.arm(SWORD_SIDE)[2], forward, camera, squaring=0.45)


def gun_grip(skeleton: Skeleton) -> Transform:
    if skeleton.pose.gun is None:
        return skeleton.pelvis @ _IN_BELT
    return aimed(skeleton.arm(RING_SIDE)[2], skeleton.pose.gun)


def _blade(wardrobe: Wardrobe, length: float, half_width: float, curve: float) -> Part:
    def from_midline(points: Floats) -> Floats:
        return points[:, 2] - curve * (points[:, 1] / length) ** 2

    def distance(points: Floats) -> Floats:
        width = np.minimum(half_width, (length + points[:, 1]) * 0.45)
        limits = [(np.abs(from_midline(points)) - width) * 0.8, np.abs(points[:, 0]) - 0.5, points[:, 1] + 2]
        distances: Floats = np.max(limits, axis=0)
        return distances

    # A white edge and a blue back, whatever the light does, keep the blade the brightest thing she has.
    steel = replace(wardrobe.steel, glow=True, shift=lambda points: np.where(from_midline(points) > 0, -1, 1))
    return Part(Shape(distance, (-0.5, -length, -half_width), (0.5, -2, half_width + curve)), steel)
