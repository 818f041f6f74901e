"""Pieces that the litter of several elements is made from."""

from dataclasses import replace

import numpy as np

from baker.figures.rig import strand
from baker.maze.places.props.studio import BONE, SIDES, around, shining
from baker.solid import Material, Model, Part, Point, blend, capsule, cylinder, ellipsoid, hull, rock, torus


def rubble(stone: Material, core: Material | None = None) -> Model:
    boulders = ((-3, 4, 10, 12), (13, -2, 6, 9), (-16, -3, 5, 8), (0, -11, 3, 6), (23, -7, 2, 4))
    return Model.of(
        (
            Part(rock((x, y, z), (size, size, size * 0.85), seed), stone)
            for seed, (x, y, z, size) in enumerate(boulders)
        ),
        [Part(ellipsoid((1, -4, 0), (25, 15, 1.5)), core), Part(ellipsoid((1, -2, 3), (15, 8, 8)), core)]
        if core
        else [],
    )


def urn(trim: Material, clay: Material) -> Model:
    body = blend(
        [
            ellipsoid((0, 0, 24), (14, 14, 13)),
            cylinder((0, 0, 2), (0, 0, 22), 5, 11),
            cylinder((0, 0, 30), (0, 0, 43), 5, 6),
        ],
        3,
    )
    banded = replace(
        clay, pick=lambda at: np.abs(at[:, 2] - 25 - np.sin(around(at) * 8) * 1.6) < 2, others=(trim.colour,)
    )
    return Model.of(
        Part(body, banded),
        (Part(torus((0, 0, z), 7, 2), trim) for z in (2, 43)),
        (
            Part(
                strand([(side * x, 0, z) for x, z in ((6, 40), (13, 42), (16, 37), (12, 30))], [1.4] * 4),
                trim,
            )
            for side in SIDES
        ),
    )


def crystal(foot: Point, lean: float, length: float, gem: Material) -> Model:
    turns = np.arange(6) * np.pi / 3 + 0.25
    corners = [
        (np.cos(a) * length * wide, np.sin(a) * length * wide, length * z)
        for a in turns
        for wide, z in ((0.12, 0), (0.17, 0.75))
    ]
    return Model.of(Part(hull([*corners, (0, 0, length)]), gem)).turned(y=lean).moved(foot)


def crystals(gem: Material, stone: Material) -> Model:
    growth = ((0, 2, 6, 48), (-6, 0, -28, 33), (7, -1, 36, 29), (-2, -9, -12, 19))
    return Model.of(
        rubble(stone).scaled(0.7), (crystal((x, y, 3), lean, length, gem) for x, y, lean, length in growth)
    )


def candle(foot: Point, height: float, fire: str = "ffd860") -> Model:
    return Model.of(
        Part(cylinder((0, 0, 0), (0, 0, height), 2.1), BONE),
        Part(capsule((0, 0, height + 3), (0.5, 0, height + 8), 2, 0.4), shining(fire)),
    ).moved(foot)
