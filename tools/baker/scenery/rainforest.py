"""What grows only in the deep jungle: giant trees, mushrooms, huge flowers and lily pads."""

from dataclasses import replace
from itertools import pairwise

import numpy as np

from baker.scenery.canopy import clump, vine
from baker.scenery.fronds import Ramp, broadleaf
from baker.scenery.sketch import Sketch, stack
from baker.scenery.surfaces import OLD_WOOD, mottle, picture
from baker.sheet import Frame
from baker.solid import Floats, Material, Model, Part, blend, capsule, cylinder, ellipsoid, torus, vector

DUSK = ("0c1c34", "10304a", "144858", "1a6262", "24806a", "3ea070", "7cc87c")
FERN = ("0e2434", "123c44", "18584c", "227650", "3a9852", "66ba58", "b0dc6c")
PLUM = ("1c1438", "30204e", "4c2a68", "70367e", "9c4890", "cc68a0", "f4a4bc")

_BARK = replace(
    OLD_WOOD,
    tones=("2a1e3c", "443048", "664650", "8a6458", "b08c68"),
    shift=lambda at: -1 * (mottle(at * (1, 1, 0.1), 2.4) > 0.6),
    pick=lambda at: mottle(at * (1, 1, 0.5), 11, 3) + 0.4 * mottle(at, 2) - at[:, 2] / 90 > 0.6,
    others=("4c9450",),
)
_STALK = Material("e8dcc4", shift=lambda at: -1 * (mottle(at * (1, 1, 0.1), 1.5) > 1))
_POLLEN = Material("ffd04c", shift=lambda at: -1 * (mottle(at, 1.2) > 0.6))


def giant_tree(seed: int, ramp: Ramp) -> Frame:
    """A kapok: walls of root, a long trunk with shelf fungi, and a flat crown hung with lianas."""
    rng = np.random.default_rng(seed)
    fork = vector((rng.uniform(-8, 8), 0, 98))
    tiers = [
        vector(at) + rng.normal(0, 4, 3) for at in ((-62, 0, 150), (62, 0, 142), (0, 14, 186), (0, -20, 152))
    ]
    roots = [
        capsule(start, end, radius, radius * 0.55)
        for turn in seed + np.arange(7) * 0.9
        for (start, end), radius in zip(
            pairwise([_around(turn, 10, 48), _around(turn, 26, 13), _around(turn + 0.25, 50, 0)]),
            (8, 6.5),
            strict=True,
        )
    ]
    limbs = [capsule(fork, tier, 10, 4) for tier in tiers]
    trunk = Part(blend([capsule((0, 0, 14), fork, 20, 13), *roots, *limbs], 4), _BARK)
    shelves = [Part(ellipsoid((x, -15, z), (8, 8, 2)), Material("f09a4c")) for x, z in ((-8, 66), (-1, 75))]
    crown, lianas = Sketch(), Sketch()
    for tier in tiers:
        for count, reach, lift in ((9, 36, 0), (4, 16, 13)):
            for turn in rng.uniform(0, 6) + np.arange(count) * 2 * np.pi / count:
                light = lift / 14 - 0.5 * np.cos(turn)
                clump(crown, rng, tier + _around(turn, reach, lift), rng.uniform(14, 19), ramp, light)
        for x in rng.uniform(-36, 36, 3):
            vine(lianas, rng, tier + vector((x, -22, 0)), rng.uniform(55, 115), ramp)
    return stack(picture(Model.of(trunk, shelves)), lianas.frame(shadow=False), crown.frame(ramp[0]))


def mushrooms(seed: int, size: float, colour: str) -> Model:
    """A tall toadstool with two small ones at its foot."""
    side = (-1) ** seed
    family = ((0, 0, 1, 7), (0.75 * side, -0.5, 0.48, 18), (-0.6 * side, -0.65, 0.3, -16))
    return Model.of(
        _toadstool(size * scale, colour).turned(y=lean * side).moved((x * size, y * size, 0))
        for x, y, scale, lean in family
    )


def rafflesia(colour: str) -> Model:
    """A fleshy, speckled flower as wide as a boat, lying on the ground."""
    flesh = Material(colour, pick=lambda at: mottle(at, 2.6) > 1.25, others=("ffe0c0",))
    petal = Model.of(Part(ellipsoid((19, 0, 3), (13, 11.5, 3.5)), flesh)).turned(y=-9)
    return Model.of(
        [petal.turned(z=72 * index + 10) for index in range(5)],
        Part(torus((0, 0, 9), 9, 3.6), Material(colour)),
        Part(cylinder((0, 0, 0), (0, 0, 8), 8), Material("481c40", glow=True)),
        [Part(ellipsoid(_around(turn * 1.26, 3.6, 9), 1.5), _POLLEN) for turn in range(5)],
    )


def great_blooms(seed: int, colour: str, throat: str) -> Frame:
    """Three flowers taller than the captain, over a rosette of leaves."""
    skin = Material(colour, pick=lambda at: at[:, 0] < 7, others=(throat,), steps=(-0.4, 0, 0.7))
    petal = Model.of(Part(ellipsoid((9, 0, 0), (8, 4.8, 1.6)), skin)).turned(y=-18)
    head = Model.of(
        [petal.turned(z=60 * index) for index in range(6)], Part(ellipsoid((0, 0, 2), 3), _POLLEN)
    )
    side, stem = (-1) ** seed, Material("3a9852")
    stalks = [
        Model.of(
            Part(capsule((0, 0, 0), (x * side, y, z), 1.8, 1.2), stem),
            head.scaled(scale).turned(x=38, y=x * side).moved((x * side, y - 2, z + 1)),
        )
        for x, y, z, scale in ((-3, 4, 56, 1.1), (19, -4, 37, 0.85), (-18, -8, 29, 0.7))
    ]
    return stack(broadleaf(seed, 34, FERN), picture(Model.of(stalks)))


def lily_pads(seed: int) -> Model:
    """Rimmed pads, and on every other raft a lotus."""
    leaf = Material("58a850", shift=lambda at: -1 * (np.arctan2(at[:, 1], at[:, 0]) % 0.7 < 0.14))
    pad = Model.of(
        Part(cylinder((0, 0, -1), (0, 0, 0.5), 14), leaf), Part(torus((0, 0, 1), 14, 1.1), Material("8cc858"))
    )
    petals = [
        Part(capsule((0, 0, 2), _around(turn * 0.9, 5, 7), 2.2, 1), Material("ff9cc4")) for turn in range(7)
    ]
    lotus = Model.of(petals, Part(ellipsoid((0, 0, 6), 2), _POLLEN))
    small = [
        pad.scaled(scale).moved(_around(seed * 2 + turn, 26, 0)) for turn, scale in ((0, 0.65), (1.3, 0.45))
    ]
    return Model.of(pad, small, [lotus] if seed % 2 else [])


def fireflies(seed: int) -> list[Frame]:
    steps, frames = 8, []
    homes = np.random.default_rng(seed).uniform((-30, -10, 12), (30, 10, 48), (5, 3))
    for step in range(steps):
        sketch = Sketch()
        for index, home in enumerate(homes):
            turn = 2 * np.pi * step / steps + index * 1.9
            place = home + _around(turn, 3, 0)
            if np.sin(turn) > 0.2:
                sketch.disc(place, (1, 1), "b8e858")
            sketch.dot(place, "fffcc0")
        frames.append(sketch.frame(shadow=False))
    return frames


def _toadstool(size: float, colour: str) -> Model:
    height = size * 1.6
    skin = Material(colour, pick=lambda at: mottle(at, 2 + size / 7) > 1.15, others=("fff0d8",))
    cap = ellipsoid((0, 0, height), (size, size, size * 0.62)).sliced((0, 0, height), (0, 0, -1))
    return Model.of(
        Part(capsule((0, 0, 1), (0, 0, height), size * 0.27, size * 0.17), _STALK),
        Part(cylinder((0, 0, height * 0.42), (0, 0, height * 0.58), size * 0.36, size * 0.2), _STALK),
        Part(cap.grown(1), skin),
    )


def _around(turn: float, reach: float, height: float) -> Floats:
    return vector((reach * np.cos(turn), reach * np.sin(turn), height))
