"""The fittings that make life aboard easier."""

import math

import numpy as np

from baker.ship.furniture import BRASS, DARK_OAK, HEMP, IRON, OAK
from baker.solid import Material, Model, Part, Stamp, blend, box, capsule, cylinder, ellipsoid, torus

_COPPER = Material("e0783c", gloss=0.6)
_EMBER = Material("ffb03c", glow=True)


def cat(turn: float) -> Model:
    fur = Material("3c3850", gloss=0.2)
    white = Material("f4ecdc")
    sway = 4 * math.sin(turn * math.tau)
    eyes = ("#...#", "#...#") if turn < 0.85 else (".....", "#...#")
    return Model.of(
        Part(blend([ellipsoid((0, 1, 5), (6, 5.5, 5.5)), ellipsoid((0, -1, 9), (4, 3.6, 5))]), fur),
        Part(ellipsoid((0, -3.6, 7.5), (2.4, 1.6, 3.6)), white),
        Part(ellipsoid((0, -2, 16), (5.6, 4.6, 4.4)), fur),
        Part(ellipsoid((0, -6, 14.4), (2, 1.2, 1.3)), white),
        (Part(cylinder((3.4 * side, -2, 18), (4.6 * side, -2, 24), 2.2, 0.3), fur) for side in (-1, 1)),
        (Part(ellipsoid((2.4 * side, -4.6, 1.2), (1.8, 2, 1.4)), white) for side in (-1, 1)),
        Part(torus((0, -1.5, 12.2), 3.6, 1), Material("e0403c")),
        Part(capsule((4, 3, 2), (10, 2, 4), 1.5), fur),
        Part(capsule((10, 2, 4), (10 + sway, 2, 12), 1.5), fur),
        Part(ellipsoid((10 + sway, 2, 12.5), 1.7), white),
        Stamp((0, -6.2, 17.5), eyes, {"#": "c8f050"}),
    ).turned(z=45)


def lime_tree(turn: float) -> Model:
    leaves = Material("4ca83c", shift=lambda points: -1 * (np.sin(points * 0.9).sum(axis=1) > 1.1))
    crown = ((0, 0, 38, 10), (-8, 0, 32, 7.5), (8, 1, 33, 8), (1, -6, 31, 7), (0, 6, 33, 7))
    limes = ((-9, -6, 31), (-3, -9, 39), (5, -11, 29), (11, -5, 35), (4, -7, 44), (-6, -5, 42), (-2, -12, 30))
    top = Model.of(
        (Part(ellipsoid((x, y, z), size), leaves) for x, y, z, size in crown),
        (Part(ellipsoid(at, 2.2), Material("e4f050", gloss=0.5)) for at in limes),
    )
    return Model.of(
        Part(cylinder((0, 0, 0), (0, 0, 12), 7, 9.5), Material("3c78c8", gloss=0.4)),
        Part(torus((0, 0, 12), 9, 1.4), Material("f4ecdc")),
        Part(capsule((0, 0, 12), (1, 0, 30), 2), DARK_OAK),
        top.moved((0.8 * math.sin(turn * math.tau), 0, 0)),
    ).turned(z=45)


def hammock(turn: float) -> Model:
    stripes = Material("f4ecdc", pick=lambda points: points[:, 0] % 8 < 4, others=("e0483c",))
    cloth = ellipsoid((0, 0, -3), (20, 8, 11)).sliced((0, 0, -6), (0, 0, 1))
    bed = Model.of(
        Part(cloth.cut(ellipsoid((0, 0, -2), (18, 6.5, 10))), stripes),
        Part(ellipsoid((-10, 0, -7), (4.5, 4.5, 2.4)), Material("58a8e0")),
        (Part(capsule((26 * end, 0, 2), (17 * end, y, -7), 0.7), HEMP) for end in (-1, 1) for y in (-3, 3)),
    )
    return Model.of(
        bed.turned(x=9 * math.sin(turn * math.tau)).moved((0, 0, 25)),
        (Part(capsule((22 * end, 0, 0), (27 * end, 0, 29), 2), OAK) for end in (-1, 1)),
        (Part(box((22 * end, 0, 1.5), (2, 8, 1.5)), DARK_OAK) for end in (-1, 1)),
        (Part(ellipsoid((27 * end, 0, 31), 2.4), BRASS) for end in (-1, 1)),
    )


def still(turn: float) -> Model:
    flame = 2.6 + 0.8 * math.sin(turn * 2 * math.tau)
    return Model.of(
        Part(cylinder((-6, 0, 0), (-6, 0, 9), 9), IRON),
        Part(ellipsoid((-6, -8, 4), (4, 2, flame)), _EMBER),
        Part(
            blend([ellipsoid((-6, 0, 17), (11, 11, 9)), cylinder((-6, 0, 22), (-6, 0, 34), 5, 2.5)]), _COPPER
        ),
        Part(torus((-6, 0, 17), 11, 1), BRASS),
        Part(capsule((-6, 0, 34), (12, 0, 28), 2.2, 1.3), _COPPER),
        (Part(torus((12, 0, height), 3.6, 1.2), _COPPER) for height in (26, 22, 18)),
        Part(
            blend([ellipsoid((12, -1, 5), 5), capsule((12, -1, 8), (12, -1, 12), 1.6)]),
            Material("e0385c", 0.7),
        ),
        Part(ellipsoid((-6, 0, 38 + 10 * turn), 3 * (1 - turn) + 0.5), Material("f4f4ff", glow=True)),
    ).turned(z=45)


def bell(turn: float) -> Model:
    skirt = blend([ellipsoid((0, 0, -6), (4.6, 4.6, 5)), cylinder((0, 0, -6), (0, 0, -14), 4.4, 7.5)])
    hung = Model.of(Part(skirt, BRASS), Part(capsule((0, 0, -14), (0, 0, -20), 1), HEMP))
    roof = Model.of(Part(box((8, 0, 0), (8, 5, 1.3)), Material("28788a")))
    return Model.of(
        hung.turned(y=8 * math.sin(turn * math.tau)).moved((0, 0, 31)),
        (Part(box((11 * side, 0, 16), (1.8, 2, 16)), DARK_OAK) for side in (-1, 1)),
        (Part(box((11 * side, 0, 1.5), (3, 5, 1.5)), OAK) for side in (-1, 1)),
        (roof.turned(y=24).turned(z=side).moved((0, 0, 39)) for side in (0, 180)),
        Part(capsule((-11, 0, 31), (11, 0, 31), 1.6), OAK),
        Part(ellipsoid((0, 0, 41), 2.2), BRASS),
    ).turned(z=20)
