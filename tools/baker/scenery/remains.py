"""What is left of those who came for the treasure: bones, gibbets, burnt charts and a wrecked camp."""

from dataclasses import replace

import numpy as np

from baker.scenery.sketch import Sketch
from baker.scenery.surfaces import BONE, GOLD, IRON, OLD_WOOD, RUST, WOOD, mottle, planked
from baker.sheet import Frame
from baker.solid import (
    Floats,
    Material,
    Model,
    Part,
    Shape,
    Stamp,
    Transform,
    blend,
    box,
    capsule,
    cylinder,
    ellipsoid,
    hull,
    torus,
)

_PAPER, _SCORCH, _INK = "ead8a8", "8a5434", "7a5a58"
_STEEL = Material("b4b8cc", gloss=0.4, pick=lambda at: mottle(at, 3) > 0.9, others=(RUST.colour,))


def skull() -> Model:
    return Model.of(
        Part(blend([ellipsoid((0, 0, 5), 4.8), box((0, -2.5, 2), (2.6, 2.6, 2), 1)]), BONE),
        Stamp((0, -4.4, 5), ("##.##", "##.##", "..#.."), {"#": "3a2848"}, 4),
    )


def skull_cairn() -> Model:
    places = ((-9, 0, 0), (9, 1, 0), (0, 5, 0), (-4, -7, 0), (6, -8, 0), (-4, 0, 7), (5, 0, 7), (0, 0, 14))
    return Model.of(skull().moved(place) for place in places)


def cutlass() -> Model:
    """Driven into the ground."""
    blade = hull([(x, y, z) for y in (-0.7, 0.7) for x, z in ((-2.6, 0), (2.6, 0), (-1.4, 20), (1.6, 20))])
    return Model.of(
        Part(blade, _STEEL),
        Part(capsule((-5, 0, 20), (5, 0, 20), 1.2), GOLD),
        Part(capsule((0, 0, 21), (0, 0, 27), 1.4), OLD_WOOD),
    )


def last_stand() -> Model:
    return Model.of(cutlass().turned(y=12), skull().moved((-9, -4, 0)))


def gibbet(sway: float) -> Model:
    timber = planked(OLD_WOOD, 0, 40, 2)
    bars = [
        capsule((x * lower, y * lower, bottom), (x * upper, y * upper, top), 0.7)
        for x, y in ((9, 0), (-9, 0), (5, 7.5), (-5, 7.5), (6, -7), (-6, -7))
        for bottom, lower, top, upper in ((22, 1, 48, 1), (48, 1, 57, 0))
    ]
    cage = Model.of(
        [Part(bar, replace(RUST, outline=False)) for bar in bars],
        [Part(torus((0, 0, z), 9, 1), RUST) for z in (22, 49)],
        Part(capsule((0, 0, 57), (0, 0, 70), 0.9), IRON),
        skull().moved((0, -2, 35)),
        [Part(torus((0, 0, z), 3.6, 0.9), BONE) for z in (27, 30, 33)],
        [Part(capsule((x, -7, 23), (x * 1.3, -10, 10), 1.1), BONE) for x in (-3, 3)],
    )
    return Model.of(
        Part(box((0, 0, 37), (2.8, 2.8, 37)), timber),
        Part(box((12, 0, 71), (18, 2.4, 2.4)), OLD_WOOD),
        Part(capsule((0, 0, 54), (14, 0, 70), 1.7), OLD_WOOD),
        cage.turned(y=sway, about=(0, 0, 70)).moved((25, 0, 0)),
    )


def burnt_charts(seed: int, count: int) -> Frame:
    sketch, rng = Sketch(), np.random.default_rng(seed)
    for _ in range(count):
        place = Transform.move((*rng.uniform(-7, 7, 2) * count, 0)) @ Transform.turn(z=rng.uniform(0, 360))
        edge = [(-10, -8), (-10, 8), (10, 8), (7, 4), (9, 0), (3, -2), (2, -8)]
        sheet = np.array([(x, y, 0) for x, y in edge], dtype=np.float64)
        sketch.polygon(place.apply(sheet + np.array([2.5, -1.5, 0])), _SCORCH)
        sketch.polygon(place.apply(sheet), _PAPER)
        sketch.line(place.apply(np.array([(-7, -5, 0), (-6, 1, 0), (-1, 2, 0), (1, 5, 0)])), _INK)
        sketch.disc(place.apply((4, 5, 0)), (1, 0.6), "d8402f")
        sketch.dot(place.apply((7, -3, 0)), "ff8430")
    return sketch.frame("2e2238", shadow=False)


def notebooks(seed: int) -> Model:
    cover = Material(("3f8c94", "b8483c")[seed % 2])
    written = Material(
        _PAPER, shift=lambda at: -2 * ((at[:, 1] % 4 < 1.4) & (np.abs(np.abs(at[:, 0]) - 4) < 2))
    )
    opened = Model.of(
        Part(box((0, 0, 0.6), (9, 7, 0.6)), cover),
        [Part(box((x, 0, 2), (3.7, 6, 1)), written) for x in (-4, 4)],
    )
    shut = Model.of(
        Part(box((0.6, -0.5, 1.8), (4.6, 6, 1)), Material(_PAPER)), Part(box((0, 0, 3.3), (5, 6, 0.6)), cover)
    )
    return Model.of(
        opened.turned(z=20 - 45 * seed), shut.turned(z=50 * seed - 30).moved((17, 7 - 12 * seed, 0))
    )


def wrecked_tent() -> Model:
    """Fallen in at the back and burnt through, open toward -y."""

    def prism(inset: float, front: float) -> Shape:
        ends = ((front, 27, 40), (30 - inset, 30, 13))
        return hull(
            [
                (x, y, z)
                for y, half, top in ends
                for x, z in ((inset - half, 0), (half - inset, 0), (0, top - inset))
            ]
        )

    holes = (((21, -2, 12), 9), ((-12, 10, 18), 8), ((8, 20, 14), 6))

    def scorch(at: Floats) -> Floats:
        gap = np.min([np.linalg.norm(at - centre, axis=1) - radius for centre, radius in holes], axis=0)
        gap += 1.2 * mottle(at, 2.5)
        return np.select([gap < 0, gap < 1, gap < 3.5, at[:, 1] % 18 < 6], [1, 2, 3, 4], 0)

    canvas = Material(
        "e2d2b0", pick=scorch, others=("2c1c34", "ff8430", _SCORCH, "3f8c94"), steps=(-0.6, -0.1, 0.6)
    )
    return Model.of(
        Part(prism(0, -26).cut(prism(4, -34)), canvas),
        Part(prism(5, -12), Material("2c1c34", glow=True)),
        [Part(capsule((x, -27, 0), (-x * 0.2, -27, 47), 1.5), OLD_WOOD) for x in (-27, 27)],
        Part(capsule((0, -32, 43), (2, 42, 8), 1.5), WOOD),
    )


def theodolite() -> Model:
    legs = [capsule((11 * np.cos(turn), 11 * np.sin(turn), 0), (0, 0, 26), 1.1) for turn in (1.5, 3.6, 5.7)]
    return Model.of(
        [Part(leg, WOOD) for leg in legs],
        Part(cylinder((0, 0, 25), (0, 0, 28), 4.5), IRON),
        Part(cylinder((-8, 0, 30), (10, 0, 36), 1.8, 3), GOLD),
    )
