"""What fences the dead in: iron railings, their piers and gates, the lychgate and the way out."""

from dataclasses import replace

import numpy as np

from baker.scenery.graveyard.glimmers import lantern
from baker.scenery.graveyard.palette import (
    BRASS,
    IRON,
    MARBLE,
    MASONRY,
    SLATE,
    STONE,
    TIMBER,
    skull,
)
from baker.scenery.surfaces import TILE
from baker.solid import Model, Part, Stamp, box, capsule, cylinder, ellipsoid, hull, torus

GATE_TILES = 3
LYCHGATE_TILES = 3.6

# Outlined, the bars would merge into a wall.
_BAR = replace(IRON, outline=False, steps=(0.1, 0.5, 0.8))
_SHINGLES = replace(
    SLATE, shift=lambda at: -1 * ((at[:, 2] % 5 < 1.1) | ((at[:, 0] + 4 * (at[:, 2] // 5)) % 9 < 1))
)


def railing(seed: int) -> Model:
    """One tile along the x axis, on a stone kerb. From seed 1 on, some bars are bent."""
    leans = np.random.default_rng(seed).choice([0, 0, -9, 12], 5) * min(seed, 1)
    return Model.of(
        Part(box((0, 0, 2), (TILE / 2, 3, 2.4), 0.8), STONE),
        [Part(box((0, 0, z), (TILE / 2, 0.8, 0.8)), _BAR) for z in (9, 20)],
        [_spear(25).turned(y=lean).moved(((index - 2) * TILE / 5, 0, 0)) for index, lean in enumerate(leans)],
    )


def pier() -> Model:
    return Model.of(_pillar(6, 26), Part(ellipsoid((0, 0, 33), 4.2), MARBLE))


def gate_pier() -> Model:
    return Model.of(_pillar(8, 46), skull(burning=True).scaled(1.5).turned(z=35).moved((0, 0, 57)))


def gate() -> Model:
    half = GATE_TILES * TILE / 2
    return Model.of(
        [
            _spear(38 + 16 * np.cos(x / half * np.pi / 2)).moved((x, 0, 0))
            for x in np.linspace(9 - half, half - 9, 16)
        ],
        [Part(box((0, 0, z), (half, 1.2, 1.4)), IRON) for z in (5, 32)],
        [Part(torus((x, 0, 19), 8, 1, (0, 1, 0)), BRASS) for x in (-44, 44)],
        [Part(capsule((-14, -3, 22 - rise), (14, -3, 22 + rise), 1.7), MARBLE) for rise in (-10, 10)],
        skull(burning=True).scaled(1.7).moved((0, -5, 25)),
    )


def lychgate(phase: float) -> Model:
    """A shingled roof on four posts, over a way along the y axis."""
    half = LYCHGATE_TILES * TILE / 2
    eaves = [(x, y, z) for x in (-half - 12, half + 12) for y, z in ((-22, 72), (22, 72), (0, 96))]
    sides = [
        Model.of(
            Part(box((0, 0, 9), (7, 18, 9), 1), MASONRY),
            [Part(box((0, y, 44), (3, 3, 28)), TIMBER) for y in (-12, 12)],
            Part(capsule((0, -12, 46), (-side * 24, -12, 70), 2.2), TIMBER),
            lantern(phase + side / 4, 6).moved((-side * 34, -20, 70)),
        ).moved((side * half, 0, 0))
        for side in (-1, 1)
    ]
    return Model.of(
        sides,
        Part(hull(eaves), _SHINGLES),
        Part(box((0, 0, 71), (half + 13, 22.5, 2)), TIMBER),
        Part(capsule((-half - 13, 0, 96), (half + 13, 0, 96), 2), TIMBER),
        Part(box((0, 0, 106), (1.6, 1.6, 10)), MARBLE),
        Part(box((0, 0, 109), (7, 1.6, 1.6)), MARBLE),
        skull().scaled(1.3).moved((0, -24, 72)),
    )


def way_out(phase: float) -> Model:
    """An iron arch on two piers, with a lantern and a board that points the way."""
    arrow = hull(
        [(x, y, z) for x, z in ((20, 22), (20, 32), (-2, 22), (-2, 32), (-9, 27)) for y in (-11, -9)]
    )
    board = Model.of(Part(arrow, TIMBER), Stamp((8, -11, 27), ("##.#.###.##",), {"#": "e0d8c0"}, 6))
    hoops = [torus((0, 0, 52), radius, 1.2, (0, 1, 0)).sliced((0, 0, 52), (0, 0, -1)) for radius in (32, 40)]
    return Model.of(
        [_pillar(8, 50).moved((x, 0, 0)) for x in (-36, 36)],
        [Part(hoop, IRON) for hoop in hoops],
        [_spear(17).moved((0, 0, 32)).turned(y=turn).moved((0, 0, 52)) for turn in range(-60, 61, 20)],
        lantern(phase, 5).moved((0, 0, 84)),
        board.moved((29, 0, 4)),
    )


def _pillar(half: float, height: float) -> Model:
    return Model.of(
        Part(box((0, 0, height / 2), (half, half, height / 2), 1), MASONRY),
        Part(box((0, 0, height + 1.5), (half + 2, half + 2, 2), 1), MARBLE),
    )


def _spear(height: float) -> Model:
    return Model.of(
        Part(capsule((0, 0, 2), (0, 0, height), 0.95), _BAR),
        Part(
            cylinder((0, 0, height - 1), (0, 0, height + 5), 2, 0.3),
            replace(MARBLE, outline=False, pick=None),
        ),
    )
