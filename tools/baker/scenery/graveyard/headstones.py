"""What marks a pirate's grave: carved stones, and crosses made of ship's gear."""

from dataclasses import replace

import numpy as np

from baker.scenery.graveyard.palette import (
    BRASS,
    HEMP,
    MARBLE,
    RUST,
    SLATE,
    STONE,
    TIMBER,
    skull,
)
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
    rock,
    torus,
)

_JOLLY_ROGER = ("..###..", ".#####.", ".#.#.#.", "..###..", "#.....#", ".##.##.", "#..#..#")
_ANCHOR = ("...#...", "..###..", "...#...", "...#...", "#..#..#", ".#####.")
_RIP = ("###....#...###.", "#..#...#...#..#", "###....#...###.", "#.#....#...#...", "#..#.#.#.#.#...")
_EPITAPH = ("###.###", ".......", "##.####", ".......", ".####..")


def markers() -> dict[str, Model]:
    """Each leans its own way, so that a row of them never looks stamped."""
    rounded = blend([box((0, 0, 10), (9, 2.6, 10)), cylinder((0, -2.6, 20), (0, 2.6, 20), 9)], 0.1)
    pointed = hull([(x, y, z) for x, z in ((-8, 0), (8, 0), (-9, 23), (9, 23), (0, 34)) for y in (-2.5, 2.5)])
    broken = box((0, 0, 12), (10, 2.8, 12)).sliced((0, 0, 17), (0.6, 0, 1))
    ring = Part(torus((0, 0, 27), 7, 1.6, (0, 1, 0)), STONE)
    return {
        "headstone_round": _slab(rounded, STONE, _JOLLY_ROGER, 18).turned(y=4),
        "headstone_pointed": _slab(pointed, MARBLE, _ANCHOR, 19).turned(y=-5),
        "headstone_sunken": _slab(rounded, STONE, _EPITAPH, 17).turned(x=-9, y=-13).scaled(0.85),
        "headstone_broken": Model.of(
            _slab(broken, STONE, _EPITAPH, 10), Part(rock((11, -8, 2), (6, 5, 3), 3), STONE)
        ),
        "headstone_skull": Model.of(
            _slab(box((0, 0, 10), (8, 4, 10), 1), STONE, _EPITAPH, 12, 4), skull().moved((0, 0, 25))
        ),
        "cross_stone": _cross(MARBLE).turned(y=7),
        "cross_ringed": Model.of(_cross(STONE), ring).turned(y=-3),
        "cross_oars": _oars(),
        "cross_anchor": _anchor(),
        "cross_helm": _helm(),
        "cutlass_and_hat": _cutlass_and_hat(),
    }


def obelisk() -> Model:
    corners = [(x, y) for x in (-1, 1) for y in (-1, 1)]
    shaft = [(half * x, half * y, z) for x, y in corners for half, z in ((6.5, 16), (4.2, 56))]
    return Model.of(
        Part(box((0, 0, 2.5), (12, 12, 2.5), 1), STONE),
        Part(box((0, 0, 10), (8.5, 8.5, 6), 1), STONE),
        Part(hull([*shaft, (0, 0, 65)]), MARBLE),
        Stamp((0, -6, 32), _ANCHOR, {"#": "524c78"}, 6),
    )


def rest_in_peace() -> Model:
    """A board on two stakes, for those who can read."""
    return Model.of(
        [Part(box((x, 2, 17), (1.6, 1.6, 17)), TIMBER) for x in (-10, 10)],
        Part(box((0, 0, 24), (14, 1.2, 8), 1), TIMBER),
        Stamp((0, -1.2, 24), _RIP, {"#": "f0e8d0"}, 6),
    ).turned(y=3)


def _slab(shape: Shape, stone: Material, carving: tuple[str, ...], height: float, face: float = 2.6) -> Model:
    return Model.of(
        Part(shape, stone),
        Part(box((0, 0, 1.5), (11, 5, 2), 1), STONE),
        Stamp((0, -face, height), carving, {"#": "443c6c"}, 5),
    )


def _cross(stone: Material) -> Model:
    return Model.of(
        Part(box((0, 0, 3), (8, 6, 3), 1), STONE),
        Part(box((0, 0, 21), (2.8, 2.4, 17)), stone, "cross"),
        Part(box((0, 0, 27), (11, 2.4, 2.8)), stone, "cross"),
    )


def _cairn() -> Model:
    places = ((-5, -2), (5, -3), (0, 4))
    return Model.of(Part(rock((x, y, 2), (5, 5, 4), x + 9), STONE) for x, y in places)


def _oars() -> Model:
    blade = replace(TIMBER, pick=lambda at: np.abs(at[:, 2] - 14) < 1.6, others=("d8d0c0",))
    oar = Model.of(
        Part(capsule((0, 0, -24), (0, 0, 8), 1.5), TIMBER), Part(box((0, 0, 12), (3.6, 1, 7), 1), blade)
    )
    return Model.of(
        _cairn(),
        oar.moved((0, 0, 25)),
        oar.scaled(0.8).turned(y=82).moved((2, -2, 26)),
        Part(ellipsoid((0, -1.5, 26), 3), HEMP),
    ).turned(y=-4)


def _anchor() -> Model:
    arms = torus((0, 0, 17), 12, 2, (0, 1, 0)).sliced((0, 0, 14), (0, 0, 1))
    return Model.of(
        _cairn().moved((0, 4, 0)),
        Model.of(
            Part(arms, RUST),
            [Part(cylinder((x, 0, 12), (1.1 * x, 0, 20), 3.8, 0.3), RUST) for x in (-11.5, 11.5)],
            Part(capsule((0, 0, 4), (0, 0, 35), 2), RUST),
            Part(box((0, 0, 30), (10, 1.8, 1.8)), TIMBER),
            Part(torus((0, 0, 39), 3.6, 1.1, (0, 1, 0)), RUST),
        ).turned(y=6),
    )


def _helm() -> Model:
    spoke = Model.of(Part(capsule((-13, 0, 0), (13, 0, 0), 1), TIMBER))
    wheel = Model.of(
        [spoke.turned(y=turn) for turn in (15, 75, 135)],
        Part(torus((0, 0, 0), 9, 1.5, (0, 1, 0)), TIMBER),
        Part(ellipsoid((0, -1, 0), 2.6), BRASS),
    )
    return Model.of(_cairn(), Part(box((0, 1, 13), (2, 2, 13)), TIMBER), wheel.moved((0, -2, 25)))


def _cutlass_and_hat() -> Model:
    brim = hull([(x, y, z) for x, y in ((-11, 4), (11, 4), (0, -10)) for z in (0, 3)])
    hat = Model.of(
        Part(brim.grown(0.6), SLATE),
        Part(ellipsoid((0, 0, 4), (5, 5, 4)), SLATE),
        Part(capsule((3, 0, 5), (10, 2, 11), 1.8, 0.8), Material("c85878")),
    )
    return Model.of(
        _cairn(),
        Part(box((0, 0, 12), (2.2, 0.7, 10)), MARBLE),
        Part(capsule((-5, 0, 21), (5, 0, 21), 1.3), BRASS),
        Part(capsule((0, 0, 21), (0, 0, 30), 1.3), TIMBER),
        hat.turned(y=14).moved((0, 0, 30)),
    ).turned(y=-6)
