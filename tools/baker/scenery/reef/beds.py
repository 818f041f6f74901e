"""What lies on the sea floor and clings to it: rock, clams, anemones, kelp and urchins."""

from dataclasses import replace
from itertools import pairwise

import numpy as np

from baker.scenery.reef.palette import (
    AQUA_LIGHT,
    KELP,
    PEARL,
    PETROL,
    Tones,
    around,
    encrusted,
    pitted,
    plain,
)
from baker.scenery.sketch import Sketch
from baker.scenery.surfaces import mottle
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
    unit,
    vector,
)

LIMESTONE: Tones = ("302058", "543878", "805490", "b07ca4", "e4b4b8")
BASALT: Tones = ("0c0828", "181848", "282c68", "3c4888", "6078b4")
_SHELL: Tones = ("60508c", "9484b4", "c0b0d0", "e4d8e4", "fff8f0")


def stack(seed: int, radius: float, height: float) -> Model:
    """Ledges of rock that the sea has undercut."""
    rng, count = np.random.default_rng(seed), max(1, round(height / 17))
    stone = replace(plain(LIMESTONE), shift=lambda at: -1.0 * (mottle(at * (1, 1, 1.8), 3, seed) > 1.15))
    stone = encrusted(stone, 4 + height / 5, seed)
    ledges = []
    for level in range(count):
        reach = radius * (1 - 0.4 * level / count) * rng.uniform(0.78, 1.08)
        centre = (*rng.normal(0, radius * 0.1, 2), height * (level + 0.45) / count)
        ledge = rock(centre, (reach, reach * 0.9, height / count * 0.62), seed + level, 30).grown(1.5)
        ledges.append(Part(ledge.sliced((0, 0, 0), (0, 0, -1)), stone))
    return Model.of(ledges)


def crag(seed: int, radius: float, height: float) -> Model:
    """A buttress of the trench's wall: leaning slabs, flecked with things that glow."""
    rng = np.random.default_rng(seed)

    def bedding(at: Floats) -> Floats:
        seam = (at[:, 2] + 0.3 * at[:, 0] + 2.5 * mottle(at, 18, seed)) % 13 < 1.5
        return np.asarray(-1.0 * (seam & (mottle(at, 12, 4) > -0.7)) - (at[:, 2] + 6 * mottle(at, 9) < 12))

    def life(at: Floats) -> Floats:
        colony = mottle(at * (1, 1, 1.6), 15, seed + 2)
        return np.select(
            [(colony > 1.15) & (mottle(at, 1.4) > 1.6), colony + 0.3 * mottle(at, 2) > 1.1], [2, 1]
        )

    stone = replace(plain(BASALT), shift=bedding, pick=life, others=(PETROL[2], AQUA_LIGHT[2]))
    slabs = []
    for index, share in enumerate((1, 0.74, 0.5, 0.28)):
        foot = vector(around(seed + index * 2.2, radius * 0.5 * (index > 0))) - (0, index * radius * 0.1, 0)
        corners = [
            foot
            + around(turn, radius * girth * rng.uniform(0.8, 1.1) * (0.9 - 0.1 * index))
            + vector((0.1, 0, rng.uniform(0.88, 1.04))) * height * share * level
            for girth, level in ((1, 0), (0.92, 0.6), (0.5, 1))
            for turn in np.arange(6) * 1.05 + rng.uniform(0, 1)
        ]
        slabs.append(Part(hull(corners), stone))
    return Model.of(slabs)


def stairwell() -> Model:
    """Steps that go down into the dark, away from the viewer, inside a kerb of boulders."""
    shades = (*LIMESTONE[:0:-1], *BASALT[:0:-1])
    steps = [
        Part(
            box((0, 9 * index - 8, 0), (34 - 1.6 * index, 4.5, 0.5), 0),
            Material(shade, glow=True, shift=lambda at: -1 * ((at[:, 1] + 12.5) % 9 > 6.5)),
        )
        for index, shade in enumerate(shades)
    ]
    places = [(side * (39 - y / 6), y, 2) for side in (-1, 1) for y in range(10, 62, 12)]
    places += [(x, 64, 2) for x in (-17, 0, 17)]
    kerb = [Part(rock(place, (9, 9, 7), seed), plain(LIMESTONE)) for seed, place in enumerate(places)]
    return Model.of(steps, kerb)


def valve(radius: float, depth: float) -> Shape:
    """Half of a clam, hinged at the origin: a fluted bowl that opens upward and reaches toward -y."""

    def distance(at: Floats) -> Floats:
        flute = np.cos(9 * np.arctan2(at[:, 0], 3 - at[:, 1]))
        scaled = (at + vector((0, radius * 0.72, 0))) / (radius, radius * 0.8, depth)
        wall = np.abs((np.linalg.norm(scaled, axis=1) - 0.9 - 0.07 * flute) * depth) - 1.3
        return np.asarray(0.55 * np.maximum(wall, at[:, 2] - 0.09 * radius * flute * -at[:, 1] / radius))

    return Shape(distance, (-radius - 4, -radius * 1.7, -depth - 3), (radius + 4, 5, radius * 0.2))


def fluted(tones: Tones = _SHELL) -> Material:
    return replace(
        plain(tones), shift=lambda at: -1.0 * (np.cos(9 * np.arctan2(at[:, 0], 3 - at[:, 1])) < -0.5)
    )


def clam(radius: float, gape: float, mantle: Tones, pearl: Material = PEARL) -> Model:
    depth = radius * 0.45
    half = Model.of(Part(valve(radius, depth), fluted()))
    flesh = ellipsoid((0, -radius * 0.72, -1), (radius * 0.82, radius * 0.64, depth * 0.3))
    inside = [
        Part(flesh, pitted(mantle, 2.2)),
        Part(ellipsoid((0, -radius * 0.85, depth * 0.5), radius * 0.2), pearl),
    ]
    lid = half.turned(y=180).turned(x=-gape)
    return Model.of(half, lid, inside[: 1 + (gape > 40)]).moved((0, radius * 0.7, depth * 0.9))


def anemone(seed: int, size: float, column: Tones, arms: Material, phase: float) -> Model:
    rng, top = np.random.default_rng(seed), size * 0.75
    parts = [Part(cylinder((0, 0, 0), (0, 0, top), size * 0.42, size * 0.3), pitted(column))]
    for index in range(19):
        turn, spread = index * 2.4, np.sqrt((index + 0.5) / 19)
        joint, heading = vector(around(turn, size * 0.3 * spread, top)), unit(around(turn, 1.7 * spread, 1))
        joints, lag = [joint], rng.uniform(0, 2)
        for _ in range(3):
            heading = unit(heading + vector((0.22 * np.sin(2 * np.pi * phase + lag), 0, 0.3)))
            joints.append(joints[-1] + heading * size * 0.28)
        parts += [Part(capsule(*ends, 0.7 + size / 30), arms, weld=str(index)) for ends in pairwise(joints)]
        parts.append(Part(ellipsoid(joints[-1], 1 + size / 22), arms, weld=str(index)))
    return Model.of(parts)


def lantern_weed(seed: int, height: float, stem: Tones, bulb: Material, phase: float) -> Model:
    """Stalks that bow under their own lamps."""
    parts = []
    for index in range(3):
        along, tall = np.linspace(0, 1, 9), height * (1 - 0.24 * index)
        reach = tall * 0.3 * along**2.5 + 3 * along + 1.5 * along * np.sin(2 * np.pi * phase + index)
        joints = np.column_stack([reach, 0 * along, tall * np.sin(along * 2.0)])
        stalk = Model.of(
            [
                Part(capsule(*ends, 2 - 0.13 * at), plain(stem), weld="stem")
                for at, ends in enumerate(pairwise(joints))
            ],
            Part(ellipsoid(joints[-1] - (0, 0, 4), (3.8, 3.8, 5)), bulb),
        )
        parts.append(stalk.turned(z=seed * 170 + index * 150).parts)
    return Model.of(*parts)


def slumped_kelp(seed: int, length: float, tones: Tones = KELP) -> Frame:
    """It stood upright once. Now it lies where the ebb dropped it."""
    rng, sketch = np.random.default_rng(seed), Sketch()
    for strand in range(6):
        along = np.linspace(0, 1, 22)
        heading = -0.5 + rng.normal(0, 0.38) + 0.55 * np.sin(along * rng.uniform(5, 9) + strand)
        steps = (
            np.column_stack([np.cos(heading), np.sin(heading), 0 * along]) * length * rng.uniform(0.6, 1) / 22
        )
        spine = np.cumsum(steps, axis=0) + vector((-length * 0.4, length * 0.2, 1))
        width = np.outer(3.6 * np.sin(np.pi * along) ** 0.6 * (1 + 0.3 * np.sin(along * 40)), (0.3, 1, 0))
        sketch.polygon(np.vstack([spine + width, (spine - width)[::-1]]) - (0, 0, 1.3), tones[1])
        sketch.polygon(np.vstack([spine + width, (spine - width)[::-1]]), tones[2 + strand % 2])
        sketch.line(spine[2:-3], tones[3 + strand % 2])
        sketch.disc(spine[4], (1.6, 1.4), tones[4])
    return sketch.frame(tones[1], shadow=False)


def whips(seed: int, height: float, tones: Tones) -> Frame:
    """A tuft of soft coral that is low enough to walk through."""
    rng, sketch = np.random.default_rng(seed), Sketch()
    for lean in np.linspace(-1, 1, 7) + rng.normal(0, 0.1, 7):
        along, tall = np.linspace(0, 1, 6), height * rng.uniform(0.7, 1) * (1 - 0.35 * abs(lean))
        stem = np.column_stack([lean * (2 + height * 0.5 * along**0.6), 0 * along, tall * along])
        sketch.line(stem + vector((1, 0, 0)), tones[1], 1)
        sketch.line(stem, tones[3])
        sketch.disc(stem[-1], (0.8, 0.8), tones[4])
    return sketch.frame()


def urchins(seed: int, tones: Tones) -> Frame:
    rng, sketch = np.random.default_rng(seed), Sketch()
    for centre, size in (((-4, 4, 3), 7.5), ((7, -4, 2), 5)):
        for turn in np.linspace(-0.4, 3.5, 13) + rng.normal(0, 0.06, 13):
            sketch.line([centre, centre + size * vector((np.cos(turn), 0, 1.1 * np.sin(turn)))], tones[1])
        sketch.disc(centre, (size * 0.5, size * 0.42), tones[0])
        sketch.disc(np.add(centre, (-1, 0, 1)), (size * 0.22, size * 0.18), tones[2])
    return sketch.frame()


def sand_dollar() -> Model:
    petals = Stamp((0, 0, 1.5), ("..#..", "##.##", ".#.#."), {"#": _SHELL[1]}, 4)
    return Model.of(Part(ellipsoid((0, 0, 0.5), (6, 6.5, 1.4)), plain(_SHELL)), petals)


def fish_bones() -> Model:
    bone = plain(_SHELL)
    return Model.of(
        Part(capsule((-10, 0, 1), (10, 0, 1), 0.7), bone),
        Part(ellipsoid((-11, 0, 1), (4, 4.5, 1.6)), bone),
        [
            Part(capsule((x, 0, 1), (x + 2, side * (7 - abs(x + 2) / 2), 1), 0.6), bone)
            for x in (-5, -1, 3, 11)
            for side in (-1, 1)
        ],
        Stamp((-12, 0, 2.5), ("#",), {"#": _SHELL[0]}, 4),
    )


def great_conch(length: float, tones: Tones) -> Model:
    """A spiral shell on its side, its spire toward +x."""
    banded = replace(
        plain(_SHELL), pick=lambda at: (at[:, 0] + 2 * mottle(at, 5)) % 9 < 3, others=(tones[3],)
    )
    whorls, x = [], -0.2 * length
    for girth in 0.3 * length * 0.7 ** np.arange(6):
        lift = 0.26 * length + 0.1 * x
        whorls.append(Part(ellipsoid((x, 0, lift), (girth * 0.85, girth, girth)), banded))
        whorls += [
            Part(
                cylinder(
                    (x, 0, lift),
                    (x + girth * 0.4, 1.45 * girth * np.cos(turn), lift + 1.45 * girth * np.sin(turn)),
                    girth * 0.5,
                    0.5,
                ),
                plain(_SHELL),
            )
            for turn in np.arange(0.3, 3.4, 0.75)
        ]
        x += girth * 0.85
    mouth = ellipsoid((-0.3 * length, -0.2 * length, 0.19 * length), vector((0.25, 0.1, 0.19)) * length)
    throat = ellipsoid((-0.28 * length, -0.26 * length, 0.2 * length), vector((0.15, 0.06, 0.11)) * length)
    return Model.of(whorls, Part(mouth, plain(tones)), Part(throat, Material(tones[0], glow=True)))
