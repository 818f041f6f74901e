"""The captain's sea chest and the cook's cauldron."""

import math
from dataclasses import replace

import numpy as np

from baker.figures.crew.palette import EMBER, GOLD, IRON, STEEL, VAPOUR, toned
from baker.figures.crew.person import SIDES
from baker.figures.rig import cycle, strand
from baker.sheet import Frame
from baker.solid import FACINGS, Camera, Material, Model, Part, Stamp, box, capsule, ellipsoid, render, torus

_PAINT = toned("142c3c 18505c 20747c 2c9494 50b8a8")
_CAST_IRON = replace(IRON, gloss=0.15, steps=(0.1, 0.5, 0.85))
_COPPER = toned("441c2c 6c2c30 94402c b85830 dc7c3c")
_BROTH = toned("7c4c28 c08c30 e4b440 f8d458 fff090")
_OCTOPUS = toned("541448 902c60 c04478 e06490 f898b0")
_FLAME_CORE = Material("ffe468", glow=True, outline=False)
_HALF_LENGTH, _HALF_DEPTH, _RIM = 16, 9.5, 13


def stash() -> list[Frame]:
    coffer = box((0, 0, 7), (_HALF_LENGTH, _HALF_DEPTH, 6))
    lid = box((0, 0, _RIM), (_HALF_LENGTH + 6, _HALF_DEPTH, 7), rounding=5.5).intersect(
        box((0, 0, _RIM + 5), (_HALF_LENGTH, _HALF_DEPTH + 1, 5))
    )
    planks = replace(_PAINT, shift=lambda points: -1 * (points[:, 2] % 4 < 1))
    staves = replace(_PAINT, shift=lambda points: -1 * ((points[:, 1] + 2.5) % 4.6 < 1))
    straps = (-14.3, -6.5, 6.5, 14.3)
    chest = Model.of(
        Part(coffer, planks),
        Part(lid, staves),
        (
            Part(shape.grown(0.6).intersect(box((x, 0, 11), (1.3, 12, 12))), IRON)
            for shape in (coffer, lid)
            for x in straps
        ),
        (Part(box((0, 0, z), (_HALF_LENGTH + 0.7, _HALF_DEPTH + 0.7, 1.1)), IRON) for z in (1.1, _RIM)),
        (Stamp((x, -_HALF_DEPTH - 0.6, z), ("o",), {"o": STEEL.colour}) for x in straps for z in (4, 9, 16)),
        (Stamp((x, y, _RIM + 7.6), ("o",), {"o": STEEL.colour}) for x in straps for y in (-3, 3)),
        Part(torus((-_HALF_LENGTH - 1, 0, 7.5), 2.8, 0.8, (1, 0, 0)), STEEL),
        _padlock().moved((0, -_HALF_DEPTH - 2, 7)),
    )
    return [render(chest, Camera(FACINGS["se"]))]


def _padlock() -> Model:
    return Model.of(
        Part(box((0, 1.6, 7), (1.8, 0.8, 3)), IRON),
        Part(torus((0, 0, 3.4), 2.3, 0.8, (0, 1, 0)), STEEL),
        Part(box((0, 0, 0), (3.6, 1.2, 3), rounding=1.1), GOLD),
        Stamp((0, -1.2, 0), ("##", "##", "#."), {"#": "44203c"}),
    )


def cauldron() -> list[Frame]:
    return [render(Model.of(_pot(phase), _brazier(phase), _steam(phase)), Camera()) for phase in cycle(4)]


def _pot(phase: float) -> Model:
    sway = math.sin(phase) * 0.7
    tentacle = [(3, 0, 16), (3.6, 0, 21), (5.6, 0, 24 + sway), (8, 0, 23.4 + sway), (8, 0, 21.4)]
    return Model.of(
        Part(ellipsoid((0, 0, 13.4), (7.6, 7.6, 5.4)).sliced((0, 0, 16.4), (0, 0, 1)), _CAST_IRON),
        Part(torus((0, 0, 16.8), 6.4, 0.9), _CAST_IRON),
        (Part(torus((side * 8.2, 0, 14), 1.7, 0.6, (0, 1, 0)), IRON) for side in SIDES),
        Part(ellipsoid((0, 0, 16.4), (5.9, 5.9, 0.6)), _BROTH),
        Part(ellipsoid((3 * math.cos(phase) - 1, 3 * math.sin(phase), 17), 1.3), _BROTH),
        Part(strand(tentacle, [1.7, 1.3, 1, 0.7, 0.5]), _OCTOPUS),
    )


def _brazier(phase: float) -> Model:
    flames = []
    for index, angle in enumerate(np.linspace(-1.7, 1.7, 5)):
        x, y = 5.6 * math.sin(angle), -5.6 * math.cos(angle)
        height = 4.4 + 1.6 * math.sin(phase + index * 2.4)
        flames += [
            Part(capsule((x, y, 4.6), (x * 1.2, y * 1.2, 4.6 + height), 1.7, 0.4), EMBER),
            Part(capsule((x, y - 1.2, 5), (x, y - 1.4, 4.4 + height / 2), 0.9, 0.4), _FLAME_CORE),
        ]
    return Model.of(
        flames,
        Part(ellipsoid((0, 0, 4.4), (7.6, 7.6, 2.8)).sliced((0, 0, 4.4), (0, 0, 1)), _COPPER),
        (Part(capsule((x * 4, y * 4, 3), (x * 6, y * 5, 0.6), 1), IRON) for x in SIDES for y in SIDES),
    )


def _steam(phase: float) -> Model:
    ages = [(phase / math.tau + puff) / 3 for puff in range(3)]
    return Model.of(
        Part(
            ellipsoid((1.8 * math.sin(age * 8) - 2, 0, 19 + 11 * age), 0.7 + 1.4 * math.sin(age * 3.2)),
            VAPOUR,
        )
        for age in ages
    )
