"""What the Lich wears and carries."""

import itertools
import math
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from baker.maze.monsters.sculpting import SIDES, shard, tendril, toned
from baker.maze.monsters.skull import BONE, skull
from baker.solid import (
    Floats,
    Material,
    Model,
    Part,
    Shape,
    capsule,
    cylinder,
    ellipsoid,
    hull,
    torus,
    vector,
)

SOUL = "58f8a8"
GOLD = toned("482838 845030 bc8834 e4b848 fce890", gloss=0.4)
ROBE = toned("181028 2c1c48 442c6c 60408c 8460b0")
LINING = toned("200c20 401028 681830 902438 b83c44")
GEM = toned("0c4840 188860 30c884 58f8a8 d8ffe0", gloss=0.6)

_EBONY = toned("181020 302430 4c3c44 6c5858 907c70")


def crown() -> Model:
    """Its rim is at the origin."""
    points = []
    for degrees, height in ((0, 27), (34, 18), (68, 22), (110, 16), (155, 18)):
        for side in SIDES if degrees else (1,):
            ray = vector((side * math.sin(math.radians(degrees)), -math.cos(math.radians(degrees)), 0))
            points.append(Part(shard(ray * 13, ray * 18 + vector((0, 0, height)), 3.4, 0.3), GOLD))
    return Model.of(
        Part(cylinder((0, 0, 0), (0, 0, 5), 14, 14.6), GOLD),
        Part(torus((0, 0, 0), 14, 1.3), GOLD),
        points,
        Part(shard((0, -16.5, 0), (0, -17.5, 11), 3.2, 0.5), GEM),
        (Part(ellipsoid((side * 9, -11.6, 3), 1.8), LINING) for side in SIDES),
    )


def staff() -> Model:
    """It is gripped at the origin, and cradles a flame at `STAFF_FLAME`."""
    return Model.of(
        Part(capsule((0, 0, -86), (0, 0, 44), 1.5, 2.4), _EBONY),
        (Part(torus((0, 0, z), 2.2, 1.2), GOLD) for z in (-70, -14, 14, 30)),
        Part(shard((0, 0, -76), (0, 0, -96), 3), GOLD),
        skull(0.4, SOUL, 0).scaled(0.95).moved((0, -2, 43)),
        (
            tendril(
                [(s * 3, 0, 46), (s * 12, 0, 54), (s * 12, 0, 67), (s * 5, 0, 78)], [2.6, 2.4, 1.7, 0.3], GOLD
            )
            for s in SIDES
        ),
    )


STAFF_FLAME = (0, 0, 60)


def gown(top: float, length: float, radii: tuple[float, float], phase: float, material: Material) -> Part:
    """A flattened cone of cloth, whose folds ripple and whose hem is torn into points."""

    def fold(points: Floats) -> tuple[Floats, Floats, Floats]:
        drop = (top - points[:, 2]) / length
        x = points[:, 0] - 3.5 * drop**2 * np.sin(drop * 4 - phase)
        return drop, np.arctan2(x, -points[:, 1] * 1.5), np.hypot(x, points[:, 1] * 1.5)

    def distance(points: Floats) -> Floats:
        drop, around, reach = fold(points)
        radius = radii[0] + (radii[1] - radii[0]) * drop + 2.6 * drop * np.cos(around * 11)
        rags = 0.34 * np.abs(around * 11 / math.tau % 1 - 0.5) + 0.04 * np.sin(around * 4 + phase)
        limits = [(reach - radius) * 0.55, (drop - 0.96 + rags) * length * 0.3, -drop * length]
        distances: Floats = np.max(limits, axis=0)
        return distances

    def creases(points: Floats) -> NDArray[np.int_]:
        drop, around, _ = fold(points)
        return -1 * (np.cos(around * 11) < -0.8) - 1 * (drop > 0.8)

    reach = max(radii) + 6
    shape = Shape(distance, (-reach, -reach / 1.5, top - length), (reach, reach / 1.5, top))
    return Part(shape, replace(material, shift=creases))


def stole(sway: float) -> Model:
    """It hangs from the belt at the origin, edged and lettered in gold."""

    def embroidery(points: Floats) -> NDArray[np.bool_]:
        across, down = np.abs(points[:, 0]), -points[:, 2]
        lozenges = np.abs(across + np.abs(down % 15 - 7.5) * 0.7 - 3.2) < 0.7
        gilded: NDArray[np.bool_] = (across > 4.6 + down * 0.045) | lozenges
        return gilded

    corners = [
        (s * x, y + back, z)
        for s in SIDES
        for back in (0, 2)
        for x, y, z in ((6, 0, 0), (9, -10, -62), (0, -12, -74))
    ]
    cloth = Part(hull(corners), replace(LINING, pick=embroidery, others=(GOLD.colour,)))
    clasp = skull(0, SOUL, 0).scaled(0.8).moved((0, -2, 1))
    return Model.of(Model.of(cloth).turned(y=sway), clasp)


def _gilded_below(height: float) -> Material:
    return replace(ROBE, pick=lambda points: points[:, 2] < height, others=(GOLD.colour,))


def mantle() -> Model:
    """A standing collar and spiked shoulder plates, measured from the middle of the chest."""
    pieces = []
    for side in SIDES:
        ribs = [vector((side * x, y, z)) for x, y, z in ((0, 15, 48), (20, 12, 55), (31, 6, 40), (27, 0, 24))]
        root = vector((side * 6, 5, 10))
        for first, second in itertools.pairwise(ribs):
            between = (first + second) * 0.44
            for edge in (first, second):
                web = [corner + vector((0, back, 0)) for corner in (root, edge, between) for back in (0, 1.5)]
                pieces.append(Part(hull(web), LINING, "collar"))
        pieces += [Part(capsule(root, rib * 1.05, 1.4, 0.7), GOLD) for rib in ribs[1:]]
        for x, z, size in ((33, 3, 8), (29, 8, 10), (24, 13, 12)):
            plate = ellipsoid((side * x, -2, z), (size, size, size * 0.7)).sliced((0, 0, z - 2), (0, 0, -1))
            pieces.append(Part(plate, _gilded_below(z + 0.6)))
        pieces += [
            Part(capsule((side * x, -4, z), (side * (x + 12), -4, z + rise), 2.8, 0.3), BONE)
            for x, z, rise in ((28, 18, 15), (35, 11, 8))
        ]
    return Model.of(pieces)
