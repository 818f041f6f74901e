"""The skull and what is worn on it, in coordinates centred on the cranium."""

import math
from dataclasses import replace

import numpy as np

from baker.figures.rig import strand
from baker.figures.skeleton.poses import Pose
from baker.figures.skeleton.ranks import CLOTH, GOLD, HOLLOW, RED, Rank
from baker.solid import Floats, Material, Model, Part, Point, Shape, Stamp, blend, box, ellipsoid, torus

_FELT = Material("503440", steps=CLOTH)
_BRIM_REACH = 13
# The socket on the viewer's left; the other mirrors it.
_SOCKETS = {
    "grim": ("KK..", "KKKK", "KKRK", ".KK."),
    "furious": ("KK..", "KRKK", "KRYK", ".KK."),
    "blank": (".KK.", "KKKK", "KKKK", ".KK."),
}
_BOSUN_SOCKETS = {
    "grim": ("KKK...", "KKKKKK", "KKRRKK", "KKRYKK", ".KKKK."),
    "furious": ("KKK...", "KRRKKK", "KRYYRK", "KKRRKK", ".KKKK."),
    "blank": (".KKKK.", "KKKKKK", "KKKKKK", "KKKKKK", ".KKKK."),
}


def skull(rank: Rank, pose: Pose) -> Model:
    cranium = blend(
        [
            ellipsoid((0, 0, 0), (6.8, 6.3, 6.2)),
            ellipsoid((0, -2.6, -2.6), (5.8, 3.2, 1.9)),
            box((0, -3, -4.4), (3.7, 2.9, 1.7), 1.4),
        ],
        0.8,
    )
    socket = (_BOSUN_SOCKETS if rank.bosun else _SOCKETS)[pose.mood]
    nose, teeth = ((".K.", "KKK"), ("WkWkGGkWkW",) * 2) if rank.bosun else (("KK",), ("WkWkWkW",))
    drop = pose.gape
    return Model.of(
        Part(cranium, rank.bone, "skull"),
        Part(box((0, -2.2, -6 - drop / 2), (3, 2.6, 0.8 + drop / 2), 0.8), HOLLOW),
        Part(box((0, -2.6, -7.9 - drop), (3.6, 3, 1), 1), rank.bone, "jaw"),
        Stamp((-2.9, -5.6, -0.6), socket, rank.features, 3, onto="skull"),
        Stamp((2.9, -5.6, -0.6), [row[::-1] for row in socket], rank.features, 3, onto="skull"),
        Stamp((0, -6, -3.2), nose, rank.features, onto="skull"),
        Stamp((0, -5.9, -5.2), teeth, rank.features, onto="skull"),
    )


def bandana(pose: Pose) -> Model:
    cap = ellipsoid((0, 0, 0.4), (7.3, 6.9, 6.6)).sliced((0, 0, 1.4), (0.08, -0.3, -1))
    return Model.of(Part(cap, RED), _knot(pose), Part(torus((-6.8, 0, -4), 1.3, 0.5, (0.4, 1, 0)), GOLD))


def tricorn(pose: Pose) -> Model:
    braided = replace(
        _FELT, pick=lambda points: points[:, 2] > _brim_top(points) - 0.8, others=(GOLD.colour,)
    )
    hat = Model.of(
        Part(Shape(_brim, (-_BRIM_REACH, -_BRIM_REACH, 0), (_BRIM_REACH, 8, 7)), braided, "hat"),
        Part(ellipsoid((0, 0, 1), (5.6, 5.2, 5.6)).sliced((0, 0, 0), (0, 0, -1)), _FELT, "hat"),
    )
    return Model.of(hat.turned(x=-2, y=5).moved((0, 0.4, 3.4)), _knot(pose).turned(z=25))


def _knot(pose: Pose) -> Model:
    flutter = math.sin(pose.flutter) * 1.4
    ties: list[list[Point]] = [
        [(5, 4.5, 0.5), (8, 6.5, 1.5), (11, 8, flutter)],
        [(5, 4.5, 0.5), (7.4, 6, -2.5), (8.4 + flutter, 7.5, -6)],
    ]
    return Model.of(
        Part(ellipsoid((5.4, 4.6, 0.5), 1.8), RED), (Part(strand(tie, [0.9, 1.4, 0.4]), RED) for tie in ties)
    )


def _brim_top(points: Floats) -> Floats:
    return 7.6 - 0.42 * np.hypot(points[:, 0], points[:, 1])


def _brim(points: Floats) -> Floats:
    """A flaring triangular wall with one corner to the front, and a bite out of one flap."""
    walls = (
        np.maximum(points[:, 1], 0.74 * np.abs(points[:, 0]) - 0.55 * points[:, 1]) - 5.6 - 0.2 * points[:, 2]
    )
    bite = 1.5 - np.linalg.norm(points - (6.5, -3, 4.8), axis=1)
    limits = [
        walls,
        np.minimum(-walls - 1.3, points[:, 2] - 1),
        points[:, 2] - _brim_top(points),
        -points[:, 2],
        bite,
    ]
    distances: Floats = np.max(limits, axis=0) * 0.8
    return distances
