"""The fittings that show how far she has sailed. Most lie in the water beside the ship."""

import math

import numpy as np

from baker.ship.furniture import BRASS, DARK_OAK, PAINTED
from baker.solid import (
    Material,
    Model,
    Part,
    Shape,
    Stamp,
    blend,
    box,
    capsule,
    cylinder,
    ellipsoid,
    hull,
    torus,
)

_FOAM = Material("e4f8ff", glow=True, outline=False)


def treasure_boat(turn: float) -> Model:
    planks = Material(
        "a8683a",
        shift=lambda points: -1 * (points[:, 2] % 4 < 1),
        pick=lambda points: points[:, 2] > 8,
        others=("c23a3c",),
    )
    coins = Material(
        "ffd040", gloss=0.6, shift=lambda points: np.rint(np.sin(points * 1.7).prod(axis=1) * 1.6)
    )
    shell = ellipsoid((0, 0, 12), (17, 42, 19)).sliced((0, 0, 11), (0, 0, 1))
    gems = (
        ((5, -16, 15), "e0385c"),
        ((6, 2, 20), "48e088"),
        ((-3, -7, 22), "58a8ff"),
        ((8, 12, 14), "e0385c"),
    )
    boat = Model.of(
        Part(_afloat(shell.cut(ellipsoid((0, 0, 14), (14.5, 39, 12)))), planks),
        Part(blend([ellipsoid((0, -2, 10), (11, 15, 12)), ellipsoid((0, -18, 8), (8, 12, 7))], 4), coins),
        (Part(ellipsoid(at, 2.4), Material(colour, gloss=0.8)) for at, colour in gems),
        Part(box((0, 20, 13), (8, 6, 6)), DARK_OAK),
        Part(cylinder((-8, 20, 19), (8, 20, 19), 6), PAINTED),
        (Part(torus((x, 20, 19), 5.8, 1, axis=(1, 0, 0)), BRASS) for x in (-5, 5)),
    )
    ripple = ellipsoid((0, 0, 0), (16 + math.sin(turn * math.tau), 37, 0.6))
    return Model.of(boat.turned(y=3 * math.sin(turn * math.tau)), Part(ripple, _FOAM)).scaled(1.3)


def dolphins(turn: float) -> Model:
    skin = Material("78a0d8", gloss=0.5, pick=lambda points: points[:, 2] < -1.5, others=("e8f0fc",))
    fins = (
        hull([(0, -2, 4), (0, 5, 4), (0, 7, 11), (1.2, 2, 4), (-1.2, 2, 4)]),
        hull([(0, 15, -2), (7, 24, -5), (-7, 24, -5), (0, 20, -1), (0, 20, -5)]),
    )
    body = blend([ellipsoid((0, -3, 0), (5, 12, 5.4)), capsule((0, 4, 0), (0, 18, -3), 4, 1.4), *fins])
    dolphin = Model.of(
        Part(body, skin),
        Part(capsule((0, -13, -1.5), (0, -19, -2.5), 2, 1.4), skin),
        Stamp((4, -10, 1), ("#",), {"#": "181428"}),
    )

    def leaping(moment: float, x: float, y: float) -> Model:
        wave = moment * math.tau
        ring = Part(torus((x, y, 0), 9 + 5 * (moment % 1), 0.9), _FOAM)
        return Model.of(dolphin.turned(x=24 * math.sin(wave)).moved((x, y, 13 + 7 * math.cos(wave))), ring)

    return Model.of(leaping(turn, 0, -14), leaping(turn + 0.4, 24, 12))


def serpent(turn: float) -> Model:
    scales = Material("38b890", gloss=0.4, shift=lambda points: -1 * (np.sin(points * 1.1).sum(axis=1) > 1.4))
    frill, wave = Material("ff8a4c"), math.sin(turn * math.tau)
    neck = blend([capsule((0, 0, -4), (3, 0, 16), 8, 6.5), capsule((3, 0, 16), (wave, 0, 34), 6.5, 5.5)])
    head = Model.of(
        Part(blend([ellipsoid((0, 0, 0), (9, 8, 7.5)), ellipsoid((-8, -3, -2), (8, 5.5, 4.4))]), scales),
        (Part(ellipsoid(at, 3.2), Material("fcfcf0")) for at in ((-4, -5, 5), (2, -7, 4))),
        (Part(ellipsoid(at, 1.4), Material("181428")) for at in ((-5, -7.4, 5.6), (1, -9.4, 4.6))),
        (Part(cylinder((x, 2, 5), (x + 5, 3, 14), 2.4, 0.4), frill) for x in (-1, 4)),
        Part(capsule((-15, -5, -4), (-19 - 2 * wave, -6, -7), 1.1), Material("ff5c7c")),
    )

    def coil(x: float, size: float, lift: float) -> Model:
        spines = (math.radians(angle) for angle in (50, 90, 130))
        tips = [(math.cos(angle), math.sin(angle)) for angle in spines]
        return Model.of(
            Part(_afloat(torus((x, 0, lift), size, size / 2.2, axis=(0, 1, 0))), scales),
            (
                Part(
                    cylinder(
                        (x + c * size, 0, lift + s * size),
                        (x + c * size * 2, 0, lift + s * size * 2),
                        3.4,
                        0.4,
                    ),
                    frill,
                )
                for c, s in tips
            ),
            (
                Part(ellipsoid((x + side * size, 0, 0), (size * 0.7, size * 0.7, 0.6)), _FOAM)
                for side in (-1, 1)
            ),
        )

    return (
        Model.of(
            Part(_afloat(neck), scales),
            Part(ellipsoid((0, 0, 0), (11 + wave, 11 + wave, 0.6)), _FOAM),
            Part(torus((wave * 0.6 + 1.2, 0, 26), 6.2, 1.5), PAINTED),
            Part(ellipsoid((0, -7.5, 23), 2.2), BRASS),
            head.moved((wave, 0, 39 + wave)),
            coil(30, 11, 1 + 1.5 * wave),
            coil(60, 8, -1.5 * wave),
        )
        .scaled(1.3)
        .turned(z=60)
        .moved((-15, -26, 0))
    )


def _afloat(shape: Shape) -> Shape:
    return shape.sliced((0, 0, 0), (0, 0, -1))
