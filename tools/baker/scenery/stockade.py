"""The castaways' fort: palisade, gate, watchtower and shot."""

from dataclasses import replace

import numpy as np

from baker.scenery.surfaces import BONE, IRON, OLD_WOOD, ROPE, TILE, WOOD, mottle, planked
from baker.solid import Material, Model, Part, Stamp, box, capsule, cylinder, ellipsoid, hull

GATE_TILES = 3

_LOG = replace(OLD_WOOD, shift=lambda at: -1 * (mottle(at * (1, 1, 0.12), 1.8) > 0.7))
_CUT = Material("e0bc80")
_SAILCLOTH = Material("d8484c", pick=lambda at: at[:, 0] % 16 < 8, others=("f4e4c8",))


def palisade(seed: int) -> Model:
    """One tile of sharpened logs along the x axis."""
    rng = np.random.default_rng(seed)
    return Model.of(
        [_stake((index - 2) * TILE / 5, rng.uniform(27, 37), 4.7) for index in range(5)],
        [Part(box((0, 0, z), (TILE / 2, 5, 1), 1), ROPE) for z in (9, 21)],
    )


def gate() -> Model:
    half = GATE_TILES * TILE / 2
    boards = [
        Part(box((x, 0, 21), (4.2, 2, 21), 1), planked(WOOD, 0, 99, 2))
        for x in np.linspace(5 - half, half - 5, 15)
    ]
    bands = [Part(box((0, -3, z), (half - 2, 1.2, 2.2)), IRON) for z in (8, 34)]
    bones = [Part(capsule((-13, -5, 21 - rise), (13, -5, 21 + rise), 1.8), BONE) for rise in (-9, 9)]
    return Model.of(boards, bands, bones, _skull().moved((0, -7, 23)))


def gatepost() -> Model:
    return Model.of(
        _stake(0, 58, 7.5),
        [Part(cylinder((0, 0, z), (0, 0, z + 4), 8.2), ROPE) for z in (10, 36)],
        _skull().moved((0, -8, 52)),
    )


def watchtower() -> Model:
    """A platform on stilts, roofed with a wreck's sail."""
    corners = [(x, y) for x in (-1, 1) for y in (-1, 1)]
    return Model.of(
        [Part(capsule((24 * x, 24 * y, 0), (19 * x, 19 * y, 108), 4, 2.5), _LOG) for x, y in corners],
        [Part(capsule((23 * x, 23 * y, 10), (-21 * x, 21 * y, 60), 2), _LOG) for x, y in corners],
        [Part(capsule((23 * x, 23 * y, 10), (21 * x, -21 * y, 60), 2), _LOG) for x, y in corners],
        Part(box((0, 0, 72), (27, 27, 10)).cut(box((0, 0, 80), (24, 24, 12))), planked(WOOD, 2, 6)),
        Part(hull([*((33 * x, 33 * y, 106) for x, y in corners), (0, 0, 134)]), _SAILCLOTH),
    )


def cannonballs() -> Model:
    places = ((-5, -5, 4), (5, -5, 4), (-5, 5, 4), (5, 5, 4), (0, 0, 11))
    return Model.of(Part(ellipsoid(place, 5), IRON) for place in places)


def _stake(x: float, height: float, radius: float) -> Model:
    return Model.of(
        Part(cylinder((x, 0, 0), (x, 0, height), radius), _LOG),
        Part(cylinder((x, 0, height), (x, 0, height + 2.2 * radius), radius - 0.3, 0.4), _CUT),
    )


def _skull() -> Model:
    return Model.of(
        Part(ellipsoid((0, 0, 1), (6.5, 5, 6)), BONE, "skull"),
        Part(box((0, -1, -5), (3.6, 3, 2.5), 1), BONE, "skull"),
        Stamp((0, -5, 1), ("##.##", "##.##", "..#.."), {"#": "4a3558"}, 6),
    )
