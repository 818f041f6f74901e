"""The graveyard's landmarks: mausoleums, the great crypt, the mourner and the gallows."""

from dataclasses import replace

import numpy as np

from baker.scenery.graveyard.glimmers import candles, lantern
from baker.scenery.graveyard.palette import (
    BOARDS,
    BONE,
    BRASS,
    DARK,
    HEMP,
    IRON,
    MARBLE,
    MASONRY,
    SLATE,
    SPECTRAL,
    STONE,
    TIMBER,
    VERDIGRIS,
    skull,
)
from baker.solid import Material, Model, Part, Shape, blend, box, capsule, cylinder, ellipsoid, hull, torus

_CLEAN = replace(MARBLE, pick=None, shift=None)
_ROBE = replace(
    _CLEAN, steps=(-0.2, 0.2, 0.65), shift=lambda at: -1 * (np.sin(11 * np.arctan2(at[:, 1], at[:, 0])) > 0.6)
)
_EERIE = replace(SPECTRAL, shift=lambda at: -np.floor(np.clip((at[:, 2] - 14) / 11, 0, 3)))


def gabled_mausoleum() -> Model:
    return Model.of(
        Part(box((0, -4, 3), (37, 44, 3), 1), STONE),
        Part(box((0, 3, 30), (30, 31, 25), 1), MASONRY),
        [_column(48).moved((x, -36, 6)) for x in (-26, 26)],
        _doorway(11, 28, DARK).moved((0, -28, 6)),
        _gable(35, 40, 22, SLATE).moved((0, -3, 54)),
        skull().moved((0, -44, 65)),
        _finial().moved((0, -38, 78)),
    )


def domed_mausoleum() -> Model:
    ribbed = replace(VERDIGRIS, shift=lambda at: -1 * (np.arctan2(at[:, 1], at[:, 0]) % 0.52 < 0.09))
    return Model.of(
        Part(box((0, 0, 3), (36, 36, 3), 1), STONE),
        Part(box((0, 0, 28), (28, 28, 23), 1), MASONRY),
        [_column(45).moved((x, y, 6)) for x in (-28, 28) for y in (-28, 28)],
        _doorway(10, 24, _EERIE).moved((0, -28, 6)),
        Part(box((0, 0, 53), (34, 34, 3), 1), MARBLE),
        Part(ellipsoid((0, 0, 56), (27, 27, 28)).sliced((0, 0, 55), (0, 0, -1)), ribbed),
        _finial().moved((0, 0, 82)),
    )


def great_crypt() -> Model:
    """A portico between two wings, under a skull whose eyes burn."""
    wings = [
        Model.of(
            Part(box((0, 10, 32), (30, 42, 28), 1), MASONRY),
            Part(box((0, 10, 62), (34, 46, 3), 1), MARBLE),
            Part(
                hull([*((x, y, 65) for x in (-30, 30) for y in (-32, 52)), (0, 10, 96)]), _roofing(VERDIGRIS)
            ),
            _doorway(8, 18, _EERIE).moved((side * 4, -32, 20)),
            Part(box((side * 29, -32, 32), (5, 5, 28), 1), MARBLE),
            Part(cylinder((side * 29, -32, 64), (side * 29, -32, 88), 6, 0.5), MARBLE),
        ).moved((side * 86, 0, 0))
        for side in (-1, 1)
    ]
    bones = [Part(capsule((-25, -64, 97 - rise), (25, -64, 97 + rise), 2.6), BONE) for rise in (-8, 8)]
    return Model.of(
        Part(box((0, 8, 3), (124, 52, 3), 1), STONE),
        [Part(box((0, -30, z), (64 - z / 2, 58 - 2 * z, 2), 0.8), STONE) for z in (2, 6, 10)],
        Part(box((0, 10, 46), (56, 48, 38), 1), MASONRY),
        wings,
        [_column(70).moved((x, -56, 12)) for x in (-53, -33, 33, 53)],
        _doorway(19, 38, _EERIE).moved((0, -38, 12)),
        _gable(62, 62, 38, VERDIGRIS).moved((0, 0, 82)),
        bones,
        skull(burning=True).scaled(3).turned(z=20).moved((0, -66, 101)),
        [lantern(0, 8).scaled(1.2).moved((x, -63, 80)) for x in (-43, 43)],
    )


def mourner(phase: float) -> Model:
    """A hooded, winged woman with her face in her hands, and candles at her feet."""
    robe = blend([cylinder((0, 0, 0), (0, 0, 30), 13, 6.5), capsule((0, 0, 28), (0, -2, 41), 6.5, 7.5)], 3)
    hood = ellipsoid((0, -5, 54), (7.5, 8, 8.5)).cut(ellipsoid((0, -12, 52), (4.8, 6, 6)))
    halves = [
        Model.of(
            Part(capsule((side * 8, -2, 42), (side * 8, -10, 33), 3.2, 3.6), _CLEAN),
            Part(capsule((side * 8, -10, 33), (side * 2.5, -13, 48), 3, 1.9), _CLEAN),
            Part(capsule((side * 4, 6, 42), (side * 17, 8, 64), 3.5, 4), _CLEAN),
            [
                Part(capsule((side * x, 8, top), (side * (1.2 * x + 1), 7 - x / 8, tip), 3.6, 1.2), _CLEAN)
                for x, top, tip in ((11, 52, 26), (15, 59, 16), (19, 63, 22), (23, 60, 34))
            ],
        )
        for side in (-1, 1)
    ]
    figure = Model.of(
        Part(robe, _ROBE), Part(hood, _CLEAN), Part(ellipsoid((0, -6, 53), 5), SLATE), halves
    ).scaled(1.25)
    plinth = Model.of(
        Part(box((0, 0, 3), (27, 27, 3), 1), STONE),
        Part(box((0, 0, 15), (16, 16, 10), 1), MASONRY),
        Part(box((0, 0, 26), (19, 19, 2), 1), MARBLE),
        Part(box((0, -16, 15), (8, 0.8, 4)), BRASS),
    )
    offerings = [
        candles(2 * index, phase).scaled(0.9).moved((x, -16, 6)) for index, x in enumerate((-17, 17))
    ]
    return Model.of(plinth.turned(z=-45), figure.turned(z=-14).moved((0, 0, 28)), offerings)


def gallows(phase: float) -> Model:
    """A scaffold with two nooses, and a gibbet cage that is not empty."""
    swing = 5 * np.sin(2 * np.pi * phase)
    noose = Model.of(
        Part(capsule((0, 0, 0), (0, 0, -24), 0.8), HEMP),
        Part(capsule((0, 0, -20), (0, 0, -26), 1.7), HEMP),
        Part(torus((0, 0, -32), 5, 0.9, (-0.5, 1, 0)), HEMP),
    )
    return Model.of(
        Part(box((0, 0, 22), (46, 26, 2.5)), BOARDS),
        Part(box((-4, -2, 24.4), (11, 10, 0.4)), DARK),
        [Part(box((x, y, 10), (3, 3, 10)), TIMBER) for x in (-42, 0, 42) for y in (-22, 22)],
        [Part(capsule((x, -24, 2), (0, -24, 19), 1.6), TIMBER) for x in (-42, 42)],
        [Part(box((-26, -30 - 7 * step, 17 - 6 * step), (12, 4, 1.6)), BOARDS) for step in range(3)],
        [Part(box((x, 0, 62), (3.5, 3.5, 40)), TIMBER) for x in (-38, 38)],
        [Part(capsule((x, 0, 78), (0.5 * x, 0, 99), 2.2), TIMBER) for x in (-38, 38)],
        Part(box((15, 0, 102), (62, 3.8, 3.8)), BOARDS),
        [noose.turned(y=swing * x / 12).moved((x, 0, 99)) for x in (-12, 10)],
        _gibbet().turned(y=-0.7 * swing).moved((68, 0, 99)),
        crow(phase).moved((-20, 0, 106)),
    )


def crow(phase: float) -> Model:
    """It perches on the origin, and pecks once."""
    peck = 4 * (0.4 < phase < 0.6)
    return Model.of(
        Part(capsule((1, 0, 6), (-9, 0, 2), 3.6, 1), SLATE),
        Part(ellipsoid((4 + peck / 2, 0, 11 - peck), 2.8), SLATE),
        Part(capsule((6 + peck / 2, 0, 11 - peck), (10, 0, 10 - 1.8 * peck), 1.1, 0.4), BRASS),
        Part(capsule((0, 0, 0), (0, 0, 3), 0.6), BRASS),
    )


def _gibbet() -> Model:
    bar = replace(IRON, outline=False)
    rim = [(9 * np.cos(turn), 9 * np.sin(turn)) for turn in 0.26 + np.arange(6) * np.pi / 3]
    return Model.of(
        Part(capsule((0, 0, 0), (0, 0, -12), 0.8), IRON),
        [Part(capsule((0, 0, -11), (x, y, -19), 0.7), bar) for x, y in rim],
        [Part(capsule((x, y, -19), (x, y, -48), 0.7), bar) for x, y in rim],
        [Part(torus((0, 0, z), 9, 0.9), IRON) for z in (-19, -48)],
        skull().turned(y=14, z=30).moved((0, -1, -28)),
        [Part(torus((0, 0, z), 3.6, 0.8), BONE) for z in (-36, -39, -42)],
        [Part(capsule((x, -4, -46), (x, -11, -60), 1), BONE) for x in (-3, 3)],
    )


def _column(height: float) -> Model:
    return Model.of(
        Part(cylinder((0, 0, 0), (0, 0, height), 4.6, 3.8), MARBLE),
        [Part(box((0, 0, z), (5.6, 5.6, 2)), MARBLE) for z in (2, height - 2)],
    )


def _doorway(half: float, height: float, within: Material) -> Model:
    """A barred arch, to set against a wall at y = 0."""

    def arch(reach: float, proud: float) -> Shape:
        top = cylinder((0, -proud, height), (0, 1, height), reach)
        return blend([box((0, (1 - proud) / 2, height / 2), (reach, (1 + proud) / 2, height / 2), 0), top], 0)

    bars = [
        box((x, -1.5, (height + half) / 2), (0.7, 0.7, (height + half) / 2 - 1))
        for x in np.arange(5 - half, half - 2, 6)
    ]
    return Model.of(
        Part(arch(half + 3.5, 2.5).cut(arch(half, 9)), MARBLE),
        Part(arch(half, 0.8), within),
        [Part(bar, SLATE) for bar in bars],
    )


def _roofing(roof: Material) -> Material:
    return replace(
        roof, shift=lambda at: -1 * ((at[:, 2] % 5 < 1) | ((at[:, 1] + 5 * (at[:, 2] // 5)) % 11 < 1))
    )


def _gable(half_width: float, half_depth: float, rise: float, roof: Material) -> Model:
    def prism(half: float, depth: float, top: float) -> Shape:
        return hull([(x, y, z) for x, z in ((-half, 4), (half, 4), (0, top)) for y in (-depth, depth)])

    rakes = [capsule((x, -half_depth, 4), (0, -half_depth, rise + 3), 2.4) for x in (-half_width, half_width)]
    return Model.of(
        Part(box((0, 0, 2), (half_width, half_depth, 2.5), 1), MARBLE),
        Part(prism(half_width + 2, half_depth - 2, rise + 4), _roofing(roof)),
        Part(prism(half_width - 3, half_depth - 1, rise), STONE),
        [Part(rake, _CLEAN) for rake in rakes],
    )


def _finial() -> Model:
    return Model.of(Part(box((0, 0, 9), (1.6, 1.6, 9)), _CLEAN), Part(box((0, 0, 12), (6, 1.6, 1.6)), _CLEAN))
