"""Old things: the monkey idol and its pillars, bones, and dead wood."""

from dataclasses import replace

import numpy as np

from baker.scenery.surfaces import BONE, DRIFTWOOD, GOLD, MOSS, OLD_WOOD, ROPE, STONE, mossy, mottle
from baker.solid import Material, Model, Part, Stamp, blend, box, capsule, cylinder, ellipsoid, torus

_CARVED = replace(STONE, tones=("3a4068", "55648a", "7a8ea0", "a2b4b2", "ccd8c4"))
_HOLLOW = Material("2c2648", glow=True)
_JEWEL = Material("ff5a48", gloss=1, steps=(-1, -0.5, 0.6))


def monkey_idol() -> Model:
    """A great crowned monkey, seated on a stepped plinth with a bowl of gold."""
    stone = replace(mossy(_CARVED, 0), pick=lambda at: mottle(at, 9, 5) + 0.4 * mottle(at, 2) > 1.15)
    face = replace(_CARVED, steps=(-0.4, -0.05, 0.45))
    masonry = replace(stone, shift=lambda at: -1 * ((at[:, 0] + at[:, 1] + 7 * (at[:, 2] // 7)) % 15 < 1.3))
    body = Model.of(
        Part(box((0, 0, 3.5), (36, 32, 3.5), 1.5), masonry),
        Part(box((0, 2, 10.5), (28, 25, 3.5), 1.5), masonry),
        Part(ellipsoid((0, 6, 32), (19, 15, 23)), stone),
        Part(box((0, 2, 67), (20, 16, 17), 10), stone),
        Part(ellipsoid((0, -12, 59), (14, 9, 8)), face),
        Part(box((0, -19, 57), (8.5, 2, 1.6), 1.4), _HOLLOW),
        Stamp((0, -21, 57.5), ("##.##.##.##",), {"#": BONE.colour}, 6),
        Stamp((0, -19, 63), ("#..#",), {"#": _HOLLOW.colour}, 6),
        Part(cylinder((0, 2, 81), (0, 2, 87), 15, 16), GOLD),
        [
            Part(cylinder((x, -9 + abs(x) / 2, 85), (x * 1.5, -7, 104 - abs(x) * 0.6), 4, 0.8), GOLD)
            for x in (-13, -7, 0, 7, 13)
        ],
        Part(ellipsoid((0, -15, 30), (10, 8, 8)).sliced((0, 0, 30), (0, 0, 1)), stone),
        Part(
            ellipsoid((0, -15, 30), (8, 6, 4)), replace(GOLD, shift=lambda at: -1 * (mottle(at, 1.2) > 0.5))
        ),
    )
    halves = [
        Model.of(
            Part(torus((side * 24, 0, 69), 5.5, 3, (0, 1, 0)), stone),
            Part(torus((side * 24, -1, 58), 3.6, 1.2, (0, 1, 0)), GOLD),
            Part(torus((side * 8, -13.5, 72), 5.6, 2, (0, 1, 0)), face),
            Part(ellipsoid((side * 8, -14, 72), (3.8, 2.5, 3.8)), _JEWEL),
            Part(
                blend(
                    [
                        capsule((side * 17, 4, 45), (side * 23, -5, 31), 6),
                        capsule((side * 23, -5, 31), (side * 11, -15, 27), 4.5),
                    ]
                ),
                stone,
            ),
            Part(capsule((side * 21, -8, 19), (side * 4, -17, 17), 7, 4.5), stone),
        )
        for side in (-1, 1)
    ]
    return Model.of(body, halves)


def pillar(drums: int, seed: int) -> Model:
    rng = np.random.default_rng(seed)
    stone = mossy(_CARVED, 4 + drums * 12, seed)
    glyph = ("######.", "#....#.", "#.##.#.", "#.####.", "#......")
    blocks = [
        Model.of(
            Part(box((0, 0, z), (8.5, 8.5, 6), 1.6), stone), Stamp((0, -8.5, z), glyph, {"#": "55648a"}, 6)
        ).turned(z=rng.uniform(-12, 12))
        for z in range(11, 11 + 12 * drums, 12)
    ]
    return Model.of(Part(box((0, 0, 2.5), (11.5, 11.5, 2.5), 1), stone), blocks)


def skeleton() -> Model:
    ribs = [
        Part(torus((x, 0, 0), radius, 0.8, (1, 0, 0)).sliced((0, 0, 0), (0, 0, -1)), BONE)
        for x, radius in ((-3, 5.5), (1, 6), (5, 5))
    ]
    limbs = [((10, 2, 1), (22, 7, 1)), ((10, -3, 1), (20, -9, 1)), ((-5, -9, 1), (3, -15, 1))]
    return Model.of(
        Part(blend([ellipsoid((-13, 0, 5), 5), box((-12, -3, 2), (2.6, 2.6, 2), 1)]), BONE),
        Stamp((-12, -4, 5.5), ("##.##", "##.##", "..#.."), {"#": "4a3558"}, 5),
        ribs,
        [
            Part(blend([capsule(start, end, 0.8), ellipsoid(start, 1.6), ellipsoid(end, 1.6)], 0.5), BONE)
            for start, end in limbs
        ],
    )


def whale_rib(height: float) -> Model:
    """A pair of ribs arching up from a half-buried vertebra, across the y axis."""
    weathered = replace(
        BONE, shift=lambda at: -1 * (mottle(at * (1, 1, 0.3), 2.5) > 1.2), steps=(-0.3, 0.1, 0.7)
    )
    rise = np.linspace(0, 1, 9)
    pieces = [
        Part(cylinder((-6, 0, 3), (6, 0, 3), 6), weathered),
        Part(capsule((0, 0, 6), (-3, 0, 15), 2.6, 1.4), weathered),
    ]
    for side in (-1, 1):
        arc = np.column_stack(
            [-8 * rise**2, side * (5 + 0.5 * height * np.sin(2.5 * rise)), 2 + height * rise**1.5]
        )
        links = [capsule(arc[i], arc[i + 1], 3.6 - 0.3 * i, 3.3 - 0.3 * i) for i in range(len(arc) - 1)]
        pieces.append(Part(blend(links, 0.3), weathered))
    return Model.of(pieces)


def whale_skull() -> Model:
    """The skull of a toothed whale, its jaws toward +x."""
    weathered = replace(BONE, shift=lambda at: -1 * (mottle(at, 2.5) > 1.4), steps=(-0.3, 0.15, 0.75))
    cranium = blend([ellipsoid((-14, 0, 17), (24, 22, 20)), capsule((0, 0, 19), (44, 0, 24), 14, 6)], 8)
    sockets = [ellipsoid((-6, y, 23), (8, 8, 7)) for y in (-19, 19)]
    jaws = [capsule((-14, y, 3), (46, y / 4, 2), 5, 3) for y in (-20, 20)]
    teeth = [
        cylinder((x, side * (13 - x / 5), 15 + x / 8), (x + 1, side * (15 - x / 5), 4 + x / 6), 2.6, 0.5)
        for x in range(10, 48, 7)
        for side in (-1, 1)
    ]
    return Model.of(
        Part(cranium.cut(sockets[0]).cut(sockets[1]).sliced((0, 0, 0), (0, 0, -1)), weathered),
        Part(ellipsoid((-6, 0, 23), (9, 16, 8)), _HOLLOW),
        [Part(shape, weathered) for shape in jaws + teeth],
    )


def flagstones(seed: int) -> Model:
    """A few sunken slabs of an old pavement."""
    rng = np.random.default_rng(seed)
    paving = Material("c4bca4", tones=("8a7c78", "94887c", "a89c88", "c4bca4", "d8d2b4"), outline=False)
    stone = replace(mossy(paving, 4.6, seed), steps=(0.1, 0.5, 0.88))
    places = rng.permutation([(x, y, 0) for x in (-19, 0, 19) for y in (-10, 10)])[: 5 - seed]
    return Model.of(
        Model.of(Part(box((0, 0, 0), (*rng.uniform(7.5, 9.4, 2), 1.8), 1.5), stone))
        .turned(z=rng.normal(0, 7))
        .moved(place)
        for place in places
    )


def driftwood(seed: int) -> Model:
    rng = np.random.default_rng(seed)
    knee = (rng.uniform(-5, 5), rng.uniform(-5, 5), 4)
    limbs = [
        capsule((-20, 0, 3), knee, 4, 3.2),
        capsule(knee, (22, rng.uniform(-6, 6), 3), 3.2, 1.6),
        capsule(knee, (12, rng.uniform(-10, 10), 15), 2.2, 1),
        capsule((-18, 0, 3), (-26, -6, 8), 2, 1),
    ]
    return Model.of(
        Part(blend(limbs), replace(DRIFTWOOD, shift=lambda at: -1 * (mottle(at * (0.12, 1, 1), 1.5) > 0.8)))
    )


def log(half_length: float, radius: float) -> Model:
    """A mossy trunk along the x axis, its rings showing at the +x end."""
    bark = replace(
        OLD_WOOD,
        shift=lambda at: -1 * (mottle(at * (0.1, 1, 1), 2) > 0.5),
        pick=lambda at: at[:, 2] / radius + 0.22 * mottle(at, 7) + 0.08 * mottle(at, 1.5) > 1.95,
        others=(MOSS,),
    )
    rings = replace(ROPE, shift=lambda at: -1 * (np.hypot(at[:, 1], at[:, 2] - radius) % 3.5 < 1.2))
    stubs = [
        Part(
            cylinder(
                (x * half_length, 0, radius),
                (x * half_length + 7, y * radius, 2.7 * radius),
                radius * 0.35,
                radius * 0.22,
            ),
            bark,
        )
        for x, y in ((-0.5, -0.6), (0.3, 0.5))
    ]
    return Model.of(
        Part(cylinder((-half_length, 0, radius), (half_length, 0, radius), radius * 1.1, radius), bark),
        Part(cylinder((half_length - 1, 0, radius), (half_length + 0.5, 0, radius), radius - 1.4), rings),
        stubs,
    )
