"""What marks a pirate's grave, and the graves themselves."""

from dataclasses import replace

import numpy as np

from baker.scenery.graveyard.palette import (
    BOARDS,
    BONE,
    BRASS,
    DARK,
    EARTH,
    HEMP,
    MARBLE,
    RUST,
    SLATE,
    STONE,
    TIMBER,
    skull,
)
from baker.scenery.surfaces import mottle
from baker.solid import (
    Floats,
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
_EPITAPH = ("###.###", ".......", "##.####", ".......", ".####..")
_PAPER = Material("f0e4c0", steps=(-0.6, -0.3, 0.95), shift=lambda at: -2 * _writing(at))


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


def mound() -> Model:
    return Model.of(Part(ellipsoid((0, 0, -1), (11, 21, 6)).sliced((0, 0, 0), (0, 0, -1)), EARTH))


def ledger() -> Model:
    """A slab laid over a grave."""
    cross = [box((0, 0, 3.4), (1.3, 13, 0.9)), box((0, 6, 3.4), (6, 1.3, 0.9))]
    return Model.of(Part(box((0, 0, 1.5), (10, 19, 1.5), 1), STONE), [Part(bar, MARBLE) for bar in cross])


def open_grave(seed: int) -> Model:
    """A pit between banks of spoil. The first has a spade in its heap, the second a hand on its rim."""

    def depth(at: Floats) -> Floats:
        return np.asarray(-1.0 * (at[:, 1] < 17) - (at[:, 1] < 11) - (at[:, 1] < 4) - 1)

    rng = np.random.default_rng(seed)
    banks = [ellipsoid((0, 0, -1), (21, 31, 5)), ellipsoid((-22, 4, 0), (11, 18, 11))]
    spoil = blend(banks, 3).sliced((0, 0, 0), (0, 0, -1)).cut(box((0, 0, 0), (11, 22, 20), 2))
    spade = Model.of(
        Part(capsule((0, 0, 8), (0, 0, 28), 1.1), TIMBER),
        Part(capsule((-3, 0, 28), (3, 0, 28), 1.1), TIMBER),
        Part(box((0, 0, 4), (4, 0.8, 5)), MARBLE),
    )
    hand = Model.of(
        Part(capsule((0, 0, 0), (1, 0, 10), 1.2), BONE),
        [Part(capsule((1, 0, 10), (1 + x, 0, 17 - abs(x) / 2), 0.7), BONE) for x in (-4, 0, 4)],
    )
    clods = [rock((rng.uniform(16, 24), y, 1), 2.4, seed + y + 20) for y in (-17, -3, 14)]
    return Model.of(
        Part(spoil, EARTH),
        Part(box((0, 0, 0), (12, 23, 0.4)), replace(EARTH, glow=True, shift=depth)),
        [Part(clod, EARTH) for clod in clods],
        hand.moved((3, -4, 0)) if seed % 2 else spade.turned(y=-12).moved((-22, 2, 8)),
    )


def coffin() -> Model:
    """Empty, with its lid pushed aside."""

    def outline(inset: float, low: float, high: float) -> Shape:
        edge = ((5 - inset, inset - 21), (10 - inset, 9), (6 - inset, 21 - inset))
        return hull([(side * x, y, z) for x, y in edge for side in (-1, 1) for z in (low, high)])

    lid = Model.of(
        Part(outline(0, 0, 2), TIMBER),
        Part(box((0, 3, 2), (1, 9, 0.6)), BRASS),
        Part(box((0, 7, 2), (4.5, 1, 0.6)), BRASS),
    )
    return Model.of(
        Part(outline(0, 0, 10).cut(outline(2, 4, 12)), BOARDS),
        Part(outline(2, 3, 5), Material("8c3c64")),
        lid.turned(y=28, z=-10).moved((15, -3, 5)),
    )


def chest_tomb(lid_turn: float = 0) -> Model:
    lid = Model.of(
        Part(box((0, 0, 21), (25, 13, 2.5), 1.2), MARBLE), Part(box((0, 0, 24), (19, 8, 1.5), 1), MARBLE)
    )
    return Model.of(
        Part(box((0, 0, 2), (26, 14, 2), 1), STONE),
        Part(box((0, 0, 11), (22, 11, 8), 1), STONE),
        Part(box((0, 0, 19), (19, 8, 0.4)), DARK),
        [Part(cylinder((x, -11, 4), (x, -11, 19), 2.2), MARBLE) for x in (-20, 20)],
        skull().scaled(0.9).moved((0, -11, 12)),
        lid.turned(z=lid_turn).moved((0, 0.6 * abs(lid_turn), 0)),
    )


def paper_tomb() -> Model:
    """A tomb so stuffed with paperwork that its lid has slid off."""
    rng = np.random.default_rng(4)
    spill = [
        _sheet(rng, 22).moved((rng.uniform(-15, 19), y, max(1.5, min(24, 45 + 1.9 * y)) + rng.uniform(0, 2)))
        for y in np.linspace(3, -34, 26)
    ]
    reams = [
        _sheet(rng, 3).moved((x, y, z))
        for x, y, top in ((34, -6, 20), (-30, -20, 11))
        for z in range(1, top, 2)
    ]
    return Model.of(chest_tomb(18), spill, reams).scaled(1.3)


def papers(seed: int) -> Model:
    rng = np.random.default_rng(seed)
    return Model.of(_sheet(rng, 5).moved((x, rng.uniform(-18, 18), 1)) for x in (-17, 0, 19)[seed:]).scaled(
        1.2
    )


def bones(seed: int) -> Model:
    rng = np.random.default_rng(seed)
    bone = Model.of(
        Part(capsule((-6, 0, 1), (6, 0, 1), 0.9), BONE),
        [Part(ellipsoid((x, y, 1), 1.4), BONE) for x in (-6, 6) for y in (-1, 1)],
    ).welded("bone")
    strewn = [bone.turned(z=rng.uniform(0, 180)).moved((x, rng.uniform(-8, 8), 0)) for x in (-9, 10)]
    return Model.of(strewn, [skull().scaled(0.85).turned(x=-20).moved((0, -3, 4))] * (seed % 2))


def _writing(at: Floats) -> Floats:
    return np.asarray(1.0 * ((at[:, 1] % 3.4 < 1) & (np.abs(at[:, 0]) < 3) & (mottle(at, 2) > -0.6)))


def _sheet(rng: np.random.Generator, tilt: float) -> Model:
    sheet = Model.of(Part(box((0, 0, 0), (4.6, 6, 0.5)), _PAPER))
    return sheet.turned(z=rng.uniform(-50, 50)).turned(x=rng.uniform(0, tilt))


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
