"""What a player steers by: the toppled lighthouse, the figurehead, and what is left of ships' gear."""

from dataclasses import replace

import numpy as np

from baker.scenery.surfaces import mottle
from baker.scenery.wrecks.palette import (
    BLACK_IRON,
    BLACK_ROCK,
    CRIMSON,
    HOLLOW,
    SAILCLOTH,
    SPAR,
    TEAL,
    TRIM,
    WEED,
    WITCHLIGHT,
    above_ground,
)
from baker.scenery.wrecks.rigging import lantern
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

_COURSE = 9
_RUSTY = replace(BLACK_IRON, pick=lambda at: mottle(at, 6) + 0.4 * mottle(at, 2) > 0.2, others=("8c5a5c",))
_VERDIGRIS = Material("5c9c94", gloss=0.3)


def _joints(at: Floats) -> Floats:
    course, within = np.divmod(at[:, 2], _COURSE)
    stone, along = np.divmod(np.arctan2(at[:, 1], at[:, 0]) * 3 + course / 2, 1)
    return np.asarray(-1.0 * ((within < 1.1) | (along < 0.08) | (np.sin(stone * 7 + course * 13) > 0.9)))


_MASONRY = replace(
    SAILCLOTH,
    steps=(-0.2, 0.2, 0.6),
    shift=_joints,
    pick=lambda at: np.where(mottle(at, 11) + 0.4 * mottle(at, 2) > 1.5, 2, at[:, 2] // (4 * _COURSE) % 2),
    others=(CRIMSON, WEED),
)


def _drum(length: float, radius: float, slant: float) -> Model:
    """A length of the tower, upright, and broken off stone by stone."""

    def break_line(at: Floats) -> Floats:
        turn = np.floor(np.arctan2(at[:, 1], at[:, 0]) * 3) / 3
        top = length + slant * np.sin(turn + 0.9) + 5 * np.sin(turn * 11)
        return np.asarray(0.3 * (at[:, 2] - top))

    height = length + slant + 6
    wall = cylinder((0, 0, 0), (0, 0, height), radius, radius - height / 14)
    bore = cylinder((0, 0, -1), (0, 0, height + 1), radius - 8, radius - 8 - height / 14)
    return Model.of(
        Part(wall.cut(bore).intersect(Shape(break_line, wall.low, wall.high)), _MASONRY),
        Part(cylinder((0, 0, 4), (0, 0, length - slant - 10), radius - 8 - height / 14), HOLLOW),
    )


def rubble(seed: int) -> Model:
    rng = np.random.default_rng(seed)
    return Model.of(
        Model.of(Part(box((0, 0, 2), rng.uniform((5, 4, 3), (8, 5, 4.5)), 1.2), stone))
        .turned(y=rng.uniform(-20, 20), z=rng.uniform(0, 180))
        .moved(rng.normal(0, (11, 11, 0)))
        for stone in (SAILCLOTH, Material(CRIMSON), SAILCLOTH)
    )


def lighthouse_stump() -> Model:
    doorway = blend([box((0, -48, 22), (9, 4, 14)), cylinder((0, -52, 36), (0, -44, 36), 9)], 0.1)
    return Model.of(
        Part(cylinder((0, 0, 0), (0, 0, 9), 60, 57), replace(BLACK_ROCK, shift=_joints)),
        _drum(122, 50, 26),
        Part(doorway.grown(3).sliced((0, -51, 0), (0, -1, 0)), TRIM),
        Part(doorway, HOLLOW),
        Part(box((0, -44, 86), (4, 2, 8), 2), WITCHLIGHT),
        Part(box((0, -62, 2), (14, 7, 2.5)), BLACK_ROCK),
        rubble(5).moved((52, -42, 0)),
    )


def lighthouse_drum() -> Model:
    return above_ground(_drum(92, 39, 8).moved((0, 0, -46)).turned(y=90).moved((0, 0, 27)))


def lighthouse_lamp(phase: float) -> Model:
    """The lamp room on its side, its beam still turning behind the glass."""

    def beam(at: Floats) -> Floats:
        return np.asarray(
            np.round(1.3 * np.cos(2 * np.arctan2(at[:, 1], at[:, 0]) - 2 * np.pi * phase) - 0.3)
        )

    ring = [(np.cos(turn), np.sin(turn)) for turn in np.arange(10) * np.pi / 5]
    room = Model.of(
        Part(cylinder((0, 0, -20), (0, 0, 0), 27, 29), _MASONRY),
        Part(cylinder((0, 0, 0), (0, 0, 4), 37), BLACK_IRON),
        Part(torus((0, 0, 15), 35, 1.2), BLACK_IRON),
        [Part(capsule((35 * x, 35 * y, 3), (35 * x, 35 * y, 15), 1), BLACK_IRON) for x, y in ring],
        Part(cylinder((0, 0, 4), (0, 0, 42), 23), replace(WITCHLIGHT, shift=beam)),
        [Part(capsule((23 * x, 23 * y, 4), (23 * x, 23 * y, 42), 1.3), BLACK_IRON) for x, y in ring],
        Part(cylinder((0, 0, 42), (0, 0, 64), 29, 3), _VERDIGRIS),
        Part(ellipsoid((0, 0, 67), 4.5), TRIM),
    )
    return above_ground(room.moved((0, 0, -20)).turned(y=74).moved((0, 0, 25)))


def figurehead() -> Model:
    """A mermaid on a ship's stem, holding a lantern out toward +x."""
    skin, hair = replace(SAILCLOTH, steps=(-0.4, 0, 0.55)), Material("b8566e")
    locks = replace(hair, shift=lambda at: -1 * ((at[:, 0] - at[:, 2] / 2) % 4 < 1.2))
    scales = Material(TEAL, shift=lambda at: 1 * ((at[:, 0] + 3 * (at[:, 2] // 4)) % 6 < 2))
    tail = [capsule((8, -6, 52), (6, -9, 34), 9, 9), capsule((6, -9, 34), (-12, -12, 15), 9, 4)]
    mane = [ellipsoid((14, -3, 89), (11, 9, 11)), capsule((9, -2, 86), (-5, -4, 66), 9, 4)]
    return above_ground(
        Model.of(
            Part(
                hull([(x, y, z) for y in (-2, 9) for x, z in ((-42, 0), (-4, 0), (10, 62), (-6, 74))]), SPAR
            ),
            [Part(box((-26 + z / 3, 3, z), (24 - z / 4, 7, 3.6)), SPAR) for z in (6, 15, 24)],
            Part(blend(tail), scales),
            [Part(capsule((-12, -12, 15), tip, 2.5, 5), scales) for tip in ((-27, -14, 22), (-22, -16, 5))],
            Part(torus((8.5, -6, 54), 8, 1.8), TRIM),
            Part(blend([capsule((9, -6, 55), (14, -6, 71), 6, 8), ellipsoid((17, -9, 87), 8.5)]), skin),
            [Part(ellipsoid((x, -13, 69), 4), TRIM) for x in (11, 19)],
            Part(blend(mane), locks),
            Part(
                blend([capsule((20, -6, 75), (33, -6, 75), 3), capsule((33, -6, 75), (44, -6, 86), 2.6)]),
                skin,
            ),
            Part(capsule((6, -10, 74), (1, -13, 58), 3, 2.4), skin),
            [Part(cylinder((x, -6, 97), (x + (x - 15) / 3, -6, 107), 2.4, 0.5), TRIM) for x in (10, 15, 20)],
            Stamp((18, -17, 87), ("##..##", "gg..gg", "......", "..rr.."), _FACE, 6),
            lantern().scaled(1.2).moved((45, -6, 85)),
        )
    )


_FACE = {"#": "453c68", "g": "30c888", "r": CRIMSON}


def great_anchor() -> Model:
    arms = torus((0, 0, 36), 30, 4, (0, 1, 0)).sliced((0, 0, 28), (0, 0, 1))
    flukes = [hull([(x * 32, 0, 42), (x * 19, 0, 24), (x * 37, 4, 22), (x * 37, -4, 22)]) for x in (-1, 1)]
    anchor = Model.of(
        [Part(shape, _RUSTY) for shape in (arms, capsule((0, 0, 6), (0, 0, 78), 4.4, 3.4), *flukes)],
        Part(box((0, 0, 68), (24, 3.5, 3.5), 1), SPAR),
        Part(torus((0, 0, 86), 7, 2, (0, 1, 0)), _RUSTY),
    )
    links = [
        Part(torus((30 + 30 * t**2, -14 * t, 2 + 68 * (1 - t) ** 1.6), 3, 1.1, (index % 2, 1, 0)), BLACK_IRON)
        for index, t in enumerate(np.linspace(0, 1, 15))
    ]
    return above_ground(Model.of(anchor.turned(y=18).moved((0, 0, -5)), links))


def wheel() -> Model:
    spokes = [capsule((0, 0, 0), (21 * np.cos(t), 0, 21 * np.sin(t)), 1.4) for t in np.arange(7) * np.pi / 4]
    helm = Model.of(
        [Part(shape, SPAR) for shape in (*spokes, torus((0, 0, 0), 14, 2.2, (0, 1, 0)))],
        Part(ellipsoid((0, -1, 0), 4), TRIM),
    )
    return above_ground(helm.turned(x=-18, y=12).moved((0, 0, 10)))


def bell() -> Model:
    """A ship's bell, hung up to toll for the drowned."""
    return Model.of(
        [Part(capsule((side * 19, 0, 0), (side * 15, 0, 54), 2.8), SPAR) for side in (-1, 1)],
        Part(capsule((-23, 0, 50), (23, 0, 53), 2.8), SPAR),
        Part(blend([ellipsoid((0, 0, 42), 6.5), cylinder((0, 0, 27), (0, 0, 40), 11, 6)]), _VERDIGRIS),
        Part(capsule((0, 0, 27), (1, 0, 14), 0.9), TRIM),
    )


def oar_grave(seed: int) -> Model:
    cross = Model.of(
        Part(capsule((0, 0, 0), (0, 0, 24), 1.4), SPAR),
        Part(box((0, 0, 30), (3.4, 1, 8), 1), SPAR),
        Part(box((0, -1, 18), (9, 1, 1.8)), SPAR),
        Part(torus((0, -1, 18), 2, 0.9, (0, 1, 0)), TRIM),
    )
    cairn = [Part(rock((x, y, 1), 5, seed + x + 9), BLACK_ROCK) for x, y in ((-4, -2), (4, -3), (0, -9))]
    return Model.of(cross.turned(y=10 * (-1) ** seed), cairn)
