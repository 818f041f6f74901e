"""What is left of a skeleton's clothes. The body's are measured from the hips, a limb's along -y."""

import math
from dataclasses import replace

import numpy as np

from baker.figures.rig import strand
from baker.figures.skeleton.poses import Pose
from baker.figures.skeleton.ranks import CLOTH, GOLD, RED, SIDES, Rank
from baker.solid import Floats, Material, Model, Part, Shape, box, capsule, cylinder, ellipsoid

_COAT = Material("d86a28", steps=CLOTH)
_LEATHER = Material("4c3038", steps=CLOTH)


def waist(rank: Rank, pose: Pose) -> Model:
    seat = Part(ellipsoid((0, 0, -0.6), (4.2, 3, 2.4)), rank.breeches)
    belt = cylinder((0, 0, 0.2), (0, 0, 2), 3.7)
    flutter = math.sin(pose.flutter)
    if not rank.bosun:
        loose_end = strand([(3.4, -1, 1), (5.2, 0, -2), (5.6, 1.4 + flutter, -5.5)], [1.2, 1.2, 0.4])
        return Model.of(seat, Part(belt, RED), Part(loose_end, RED))
    skirts = _tattered(cylinder((0, 0.4, 3), (0, 1.6, -9), 4.6, 7.4), hem=-8.5, rags=9)
    skirts = skirts.cut(box((0, -6, -3), (3, 7.5, 8)))
    return Model.of(
        seat,
        Part(belt, _LEATHER),
        Part(cylinder((0, 0.6, 0.4), (0, 0.6, 2.2), 5.6).sliced((0, -1, 0), (0, -1, 0)), _LEATHER),
        Part(box((0, -3.6, 1.1), (1.3, 0.5, 1.2)), GOLD),
        Model.of(Part(skirts, _braided(3.9), "coat")).turned(x=4 + 4 * flutter),
    )


def coat() -> Model:
    """It hangs open, to show his ribs."""
    back = ellipsoid((0, 0.4, 7), (6.2, 4.5, 6.4)).cut(box((0, -4, 7), (2.9, 4.6, 8)))
    return Model.of(
        Part(back, _braided(3.8), "coat"),
        (Part(ellipsoid((side * 6, 0, 12), (2.8, 2.4, 1.2)), GOLD) for side in SIDES),
    )


def sleeve(length: float) -> Model:
    return Model.of(
        Part(capsule((0, 0, 0), (0, 1 - length, 0), 2), _COAT),
        Part(cylinder((0, 1.4 - length, 0), (0, -0.6 - length, 0), 2.2, 2.6), _LEATHER),
    )


def trouser_leg(rank: Rank, length: float) -> Model:
    leg = _tattered(cylinder((0, 0, 0), (0, 0, -length), 2.1, 2.7), hem=0.6 - length, rags=4)
    return Model.of(Part(leg, rank.breeches)).turned(x=-90)


def _braided(half_opening: float) -> Material:
    return replace(
        _COAT,
        pick=lambda points: (np.abs(points[:, 0]) < half_opening) & (points[:, 1] < 0),
        others=(GOLD.colour,),
    )


def _tattered(cloth: Shape, hem: float, rags: int) -> Shape:
    """Cloth that hangs around the z axis, torn into points that reach down to `hem`."""

    def distance(points: Floats) -> Floats:
        around = np.arctan2(points[:, 0], points[:, 1]) / math.tau * rags
        torn: Floats = (hem + 5.5 * np.abs(around % 1 - 0.5) - points[:, 2]) * 0.5
        return np.maximum(cloth.distance(points), torn)

    return Shape(distance, cloth.low, cloth.high)
