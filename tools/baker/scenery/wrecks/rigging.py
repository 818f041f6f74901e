"""Masts, torn sails, lanterns and a hammock. A `phase` from 0 to 1 is one gust of wind."""

from dataclasses import replace
from itertools import pairwise

import numpy as np

from baker.scenery.surfaces import mottle
from baker.scenery.wrecks.palette import BLACK_IRON, CORD, CRIMSON, SAILCLOTH, SPAR, TRIM, WITCHLIGHT
from baker.solid import Floats, Material, Model, Part, Point, Shape, box, capsule, cylinder, ellipsoid, torus
from baker.solid.space import vector


def rope(start: Point, end: Point, sag: float = 0) -> Model:
    along = np.linspace(0, 1, 7 if sag else 2)[:, None]
    knots = vector(start) * (1 - along) + vector(end) * along - 4 * along * (1 - along) * vector((0, 0, sag))
    return Model.of(Part(capsule(*ends, 0.6), CORD, weld="rope") for ends in pairwise(knots))


def torn_sail(width: float, drop: float, seed: int, phase: float = 0, cloth: Material = SAILCLOTH) -> Model:
    """Hangs from the x axis in holes and ribbons."""

    def distance(at: Floats) -> Floats:
        fall = -at[:, 2] / drop
        gust = 2 * np.pi * phase - 3 * fall
        x = at[:, 0] - 2.5 * fall**2 * np.sin(gust + at[:, 0] / 15)
        sheet = np.abs(at[:, 1] + fall * (4 + 3 * np.sin(x / 4.5 + seed) + 2 * np.sin(gust + x / 9))) - 0.9
        hem = drop * (fall - 0.68 - 0.2 * np.sin(x / 11 + 2 * seed) - 0.13 * np.sin(x / 1.9))
        holes = mottle(np.column_stack([x, 0 * x, 0.55 * at[:, 2]]), 7, seed) - 1.75 + fall
        return np.asarray(np.maximum.reduce([0.6 * sheet, 0.2 * hem, holes, at[:, 2], np.abs(x) - width / 2]))

    seamed = replace(cloth, shift=lambda at: -1 * (at[:, 0] % 13 < 1))
    return Model.of(Part(Shape(distance, (-width / 2 - 3, -11, -drop), (width / 2 + 3, 3, 0)), seamed))


def mast(seed: int, height: float, phase: float = 0, cloth: Material = SAILCLOTH) -> Model:
    """Upright, with a crow's nest, shrouds and a yard that hangs askew."""
    half, top = 0.29 * height, 0.8 * height
    yard = Model.of(
        Part(capsule((-half - 6, 0, 0), (half + 6, 0, 0), 2.2), SPAR),
        torn_sail(2 * half, 0.46 * height, seed, phase, cloth).moved((0, -1, -1)),
    )
    nest = cylinder((0, 0, top), (0, 0, top + 9), 9, 11).cut(cylinder((0, 0, top + 3), (0, 0, top + 12), 8.5))
    return Model.of(
        Part(cylinder((0, 0, -8), (0, 0, height), 5.5, 3).sliced((0, 0, height - 5), (1, -0.3, 0.7)), SPAR),
        [Part(torus((0, 0, z * height), 5.2 - 2 * z, 1.1), BLACK_IRON) for z in (0.1, 0.14, 0.35)],
        Part(nest, SPAR),
        yard.turned(y=9 * (-1) ** seed).moved((0, -6, 0.7 * height)),
        [
            rope((0, 2, top), (side * half * 0.9, -6, (0.7 - side * 0.04 * (-1) ** seed) * height))
            for side in (-1, 1)
        ],
        [rope((0, 3, top), (x, 16, -4)) for x in (-26, -17)],
    )


def lantern(phase: float = 0) -> Model:
    """Hangs from the origin."""
    heart = 2.6 + 0.8 * np.sin(2 * np.pi * phase)
    flame = replace(WITCHLIGHT, shift=lambda at: 1 * (np.hypot(at[:, 0], (at[:, 2] + 10) / 1.5) < heart))
    return Model.of(
        Part(capsule((0, 0, 0), (0, 0, -3), 0.7), BLACK_IRON),
        Part(cylinder((0, 0, -6), (0, 0, -2), 5.2, 1), BLACK_IRON),
        Part(cylinder((0, 0, -16), (0, 0, -6), 3.6, 4.8), flame),
        Part(cylinder((0, 0, -17.5), (0, 0, -16), 3, 4.2), BLACK_IRON),
    )


def lantern_pole(side: int, phase: float) -> Model:
    """A crooked spar with its lantern to the right (1) or the left (-1)."""
    joints = [(0, 0, 0), (-2 * side, 0, 28), (side, 0, 54), (17 * side, 0, 58)]
    return Model.of(
        [
            Part(capsule(*ends, 2.6 - 0.4 * index), SPAR, weld="pole")
            for index, ends in enumerate(pairwise(joints))
        ],
        Part(capsule((0, 0, 43), (9 * side, 0, 55), 1), SPAR),
        [Part(torus((-1.5 * side, 0, z), 2.6, 0.9), TRIM) for z in (18, 21)],
        lantern(phase).turned(y=7 * np.sin(2 * np.pi * phase)).moved((15 * side, 0, 56)),
    )


def hammock(phase: float) -> Model:
    stripes = replace(SAILCLOTH, pick=lambda at: at[:, 0] % 12 < 5, others=(CRIMSON,))
    bed = ellipsoid((0, 0, 27), (33, 12, 14)).cut(ellipsoid((0, 0, 29), (32, 10.5, 14)))
    sling = Model.of(
        Part(bed.cut(ellipsoid((0, 0, 44), (42, 90, 25))), stripes),
        Part(box((-17, 0, 21), (5, 6, 3), 3), SAILCLOTH),
        [rope((side * 29, y, 25), (side * 44, 0, 38)) for side in (-1, 1) for y in (-4, 4)],
    )
    return Model.of(
        sling.turned(x=7 * np.sin(2 * np.pi * phase), about=(0, 0, 38)),
        [Part(capsule((side * 40, 0, 0), (side * 46, 0, 50), 3.2, 2.4), SPAR) for side in (-1, 1)],
        [Part(torus((side * 44.5, 0, 38), 2.8, 1.1), TRIM) for side in (-1, 1)],
        Part(capsule((-45, 0, 49), (-57, 0, 52), 1.2), SPAR),
        lantern(phase).moved((-56, 0, 51)),
    )
