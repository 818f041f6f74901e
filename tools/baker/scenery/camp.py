"""What people have left ashore: cargo, a tent and its fire, a cannon, an anchor, a sign and a flag."""

from dataclasses import replace

import numpy as np

from baker.scenery.sketch import Sketch, stack
from baker.scenery.surfaces import (
    BONE,
    DRIFTWOOD,
    GOLD,
    IRON,
    OLD_WOOD,
    ROPE,
    RUST,
    STONE,
    WOOD,
    mottle,
    picture,
    planked,
)
from baker.sheet import Frame
from baker.solid import (
    Floats,
    Material,
    Model,
    Part,
    Shape,
    Stamp,
    box,
    capsule,
    cylinder,
    ellipsoid,
    hull,
    rock,
    torus,
)

FLAME = ("d8402f", "ff8430", "ffc93c", "fff6c0")
FIRE_FRAMES = 6

_SKULL_AND_BONES = ("..###..", ".#####.", ".#.#.#.", ".#####.", "#.###.#", ".#...#.", "..###..", "##...##")


def barrel() -> Model:
    def bulge(extra: float, middle: float, half: float) -> Shape:
        return ellipsoid((0, 0, 11), (9 + extra, 9 + extra, 19)).intersect(
            box((0, 0, middle), (12, 12, half), 0)
        )

    staves = replace(WOOD, shift=lambda at: -1 * (np.arctan2(at[:, 1], at[:, 0]) % 0.52 < 0.13))
    return Model.of(
        Part(bulge(0, 11, 11).cut(cylinder((0, 0, 20), (0, 0, 24), 6)), staves),
        Part(cylinder((0, 0, 19), (0, 0, 20.6), 6.2), planked(WOOD, 0, 4, 1)),
        [Part(bulge(0.6, z, 1.1), IRON) for z in (5, 16.5)],
    )


def crate(half: float) -> Model:
    centre = (0, 0, half)
    frame = box(centre, half)
    for axis in range(3):
        frame = frame.cut(box(centre, np.where(np.arange(3) == axis, half + 2, half - 2.6), 0))
    brace = Model.of(Part(box(centre, (half * 1.15, half - 0.4, 1.3)), WOOD)).turned(y=45, about=centre)
    return Model.of(Part(box(centre, half - 1.3), planked(OLD_WOOD, 2, 4.5)), Part(frame, WOOD), brace)


def cargo() -> Model:
    return Model.of(
        crate(11).moved((-10, 8, 0)),
        crate(9).turned(z=12).moved((-8, -14, 0)),
        crate(8).turned(z=-20).moved((-10, 6, 22)),
        barrel().moved((13, 6, 0)),
    )


def tent() -> Model:
    """A striped sail thrown over a ridge pole, open toward -y."""

    def prism(half_width: float, height: float, front: float) -> Shape:
        return hull(
            [(x, y, z) for y in (front, 28) for x, z in ((-half_width, 0), (half_width, 0), (0, height))]
        )

    canvas = Material(
        "f3e6c8",
        pick=lambda at: np.where(np.hypot(at[:, 1] - 6, at[:, 2] - 17) < 5, 2, at[:, 1] % 16 < 7),
        others=("dc5a4c", "4f9db0"),
        shift=lambda at: -1 * (mottle(at * (0.15, 1, 0.15), 3) > 1),
        steps=(-0.6, -0.1, 0.6),
    )
    poles = [
        Part(capsule((x, y, 0), (-x * 0.17, y, 49), 1.6), OLD_WOOD) for x in (-31, 31) for y in (-28, 29)
    ]
    return Model.of(
        Part(prism(31, 42, -27).cut(prism(27, 37, -40).sliced((0, 24, 0), (0, 1, 0))), canvas),
        Part(prism(26, 36, -6), Material("3a2848", glow=True)),
        Part(box((-3, -16, 2), (9, 15, 2), 2), Material("4f9db0")),
        Part(capsule((0, -34, 43), (0, 33, 43), 1.6), WOOD),
        poles,
        Part(capsule((0, -33, 43), (-16, -52, 1), 0.6), ROPE),
        Part(capsule((-16, -52, 0), (-17, -54, 5), 1.2), WOOD),
    )


def drying_rack() -> Model:
    """A line between two forked poles, hung with fish."""
    poles = [Part(capsule((x, y, 0), (x, -y / 5, 38), 1.4), OLD_WOOD) for x in (-24, 24) for y in (-9, 9)]
    fish = [
        Model.of(
            Part(ellipsoid((x, -1, 19), (3.2, 1.6, 7.5)), Material(colour, gloss=0.4)),
            Part(cylinder((x, -1, 25), (x, -1, 30), 0.8, 2.8), Material(colour)),
            Stamp((x, -2.4, 15), ("#",), {"#": "30243c"}),
        )
        for x, colour in ((-14, "8cc4dc"), (-5, "f09a6c"), (4, "8cc4dc"), (14, "b0d4c4"))
    ]
    return Model.of(poles, Part(capsule((-28, 0, 32), (28, 0, 32), 1.1), WOOD), fish)


def campfire() -> list[Frame]:
    turns = np.arange(10) * np.pi / 5
    ring = np.column_stack([14 * np.cos(turns), 14 * np.sin(turns), np.full(10, 2)])
    hearth = picture(
        Model.of(
            Part(cylinder((0, 0, 0), (0, 0, 0.6), 13), Material("5c3440")),
            [Part(rock(place, (4.4, 4.2, 3.6), seed), STONE) for seed, place in enumerate(ring)],
            [Part(capsule(place * 0.7, (0, 0, 7), 2), OLD_WOOD) for place in ring[::2]],
        )
    )
    return [stack(hearth, _flames(frame / FIRE_FRAMES)) for frame in range(FIRE_FRAMES)]


def torch() -> list[Frame]:
    pole = picture(
        Model.of(
            Part(cylinder((0, 0, 0), (0, 0, 30), 1.6), planked(WOOD, 2, 7)),
            Part(cylinder((0, 0, 27), (0, 0, 35), 2, 4.4), planked(ROPE, 2, 3)),
        )
    )
    return [stack(pole, _flames(frame / FIRE_FRAMES, 0.55, 34)) for frame in range(FIRE_FRAMES)]


def cannon() -> Model:
    gun = Model.of(
        Part(capsule((-12, 0, 0), (19, 0, 0), 6, 4).sliced((19, 0, 0), (1, 0, 0)), IRON),
        Part(torus((19, 0, 0), 3.6, 1.5, (1, 0, 0)), IRON),
        Part(cylinder((19, 0, 0), (19.6, 0, 0), 2.6), Material("1e162e", glow=True)),
        Part(torus((2, 0, 0), 4.8, 0.9, (1, 0, 0)), GOLD),
        Part(ellipsoid((-19, 0, 0), 2.2), IRON),
    )
    wheels = [Part(cylinder((x, y - 1.3, 5), (x, y + 1.3, 5), 5), OLD_WOOD) for x in (-9, 7) for y in (-9, 9)]
    shot = [
        Part(ellipsoid(place, 3), IRON) for place in ((-6, -18, 3), (0, -18, 3), (-3, -23, 3), (-3, -20, 7))
    ]
    carriage = Part(box((-2, 0, 8), (13, 7.5, 4)), planked(Material("b8483c"), 2, 4))
    return Model.of(gun.turned(y=-12).moved((0, 0, 15)), carriage, wheels, shot)


def anchor() -> Model:
    iron = replace(IRON, pick=lambda at: mottle(at, 4) > 0.3, others=(RUST.colour,))
    flukes = [hull([(x * 18, 0, 26), (x * 11, 0, 16), (x * 21, 3, 14), (x * 21, -3, 14)]) for x in (-1, 1)]
    shapes = [
        capsule((0, 0, 2), (0, 0, 42), 2.4),
        torus((0, 0, 18), 17, 2.4, (0, 1, 0)).sliced((0, 0, 17), (0, 0, 1)),
        torus((0, 0, 47), 4.2, 1.3, (0, 1, 0)),
        *flukes,
    ]
    stock = Part(box((0, 0, 36), (13, 2.6, 2)), OLD_WOOD)
    return Model.of([Part(shape, iron, weld="iron") for shape in shapes], stock).turned(y=16, x=-8)


def signpost() -> Model:
    def arrow(side: int, z: float) -> Model:
        corners = ((-9, -4), (-9, 4), (11, -4), (11, 4), (16, 0))
        board = hull([(side * x, y, z + rise) for x, rise in corners for y in (-4, -2)])
        return Model.of(Part(board, WOOD), Stamp((side * 2, -4, z), ("##.#.###.##.#",), {"#": "5a3038"}, 4))

    post = Part(cylinder((0, 0, 0), (0, 0, 38), 2.2), OLD_WOOD)
    return Model.of(post, arrow(1, 31).turned(y=-5), arrow(-1, 20).turned(y=-6))


def flag() -> list[Frame]:
    """A black flag on a driftwood pole, flying."""

    def flying(phase: float) -> Model:
        def distance(at: Floats) -> Floats:
            x, y, z = at.T
            wave = np.sin(x / 4 - 2 * np.pi * phase) * x / 11
            sides = [
                np.abs(y - wave) - 0.8,
                np.abs(z - 56 + x / 9) - 8,
                np.abs(x - 13) - 13 + np.sin(z * 1.1) * (x > 20),
            ]
            return np.asarray(0.6 * np.maximum.reduce(sides))

        return Model.of(
            Part(capsule((0, 0, 0), (0, 0, 66), 1.9, 1.3), DRIFTWOOD),
            Part(Shape(distance, (0, -5, 42), (28, 5, 66)), Material("40385c")),
            Stamp((11, np.sin(2.75 - 2 * np.pi * phase), 55), _SKULL_AND_BONES, {"#": BONE.colour}, 9),
        )

    return [picture(flying(frame / 4)) for frame in range(4)]


def _flames(phase: float, size: float = 1, base: float = 3) -> Frame:
    sketch, rise = Sketch(), np.linspace(0, 1, 9)
    for layer, colour in enumerate(FLAME):
        for tongue, (x, height) in enumerate(((-4, 15), (4, 17), (0, 24))):
            beat, scale = 2 * np.pi * (phase + tongue / 3), size * (1 - layer * 0.21)
            middle = x * scale + 2.4 * size * rise * np.sin(5 * rise - beat)
            half = 4.6 * scale * np.sin(np.pi * (0.22 + 0.78 * rise))
            z = base + rise * height * scale * (1 + 0.16 * np.sin(beat))
            left, right = (np.column_stack([middle + side * half, 0 * z, z]) for side in (-1, 1))
            sketch.polygon(np.vstack([left, right[::-1]]), colour)
    for spark in range(3):
        age = (phase + spark / 3) % 1
        sketch.dot(
            (size * 6 * np.sin(spark * 2 + age * 4), 0, base + size * (20 + 20 * age)), FLAME[2 - spark % 2]
        )
    return sketch.frame(shadow=False)
