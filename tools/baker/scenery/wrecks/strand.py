"""What the shore had before the ships came: black rocks, a wolves' den, dead trees, kelp and wisps."""

from dataclasses import replace

import numpy as np

from baker.scenery.sketch import Sketch
from baker.scenery.surfaces import mottle
from baker.scenery.wrecks.palette import BARNACLE, BLACK_ROCK, HOLLOW, WEED, WITCHLIGHT, above_ground
from baker.sheet import Frame
from baker.solid import (
    Floats,
    Material,
    Model,
    Part,
    Shape,
    Stamp,
    capsule,
    ellipsoid,
    hull,
    rock,
    unit,
    vector,
)
from baker.terrain.night_shore import KELP

_DEAD_WOOD = Material("8c86a2", tones=("2a1f45", "463e62", "655e80", "8c86a2", "aeaec0"))
_GLOW = ("30a878", "7dffb0", "dcffe4")


def _bedding(at: Floats) -> Floats:
    bed = (at[:, 0] + 0.25 * at[:, 2] + 1.5 * mottle(at, 14)) % 9
    return np.asarray((1.0 * (bed > 8) - (bed < 1.2)) * (mottle(at, 12, 3) > -0.3))


def _growth(at: Floats) -> Floats:
    tide = at[:, 2] + 3 * mottle(at, 5)
    return np.select([(tide < 13) & (mottle(at, 1.3) > 1.9), tide < 4], [2, 1])


_SLATE = replace(BLACK_ROCK, shift=_bedding, pick=_growth, others=(WEED, BARNACLE))


def fangs(seed: int, radius: float, height: float) -> Model:
    """Slabs of black rock, all tilted the same way."""
    rng, side = np.random.default_rng(seed), (-1) ** seed
    slabs = ((0, 0.2, 1), (0.6 * side, 0, 0.68), (-0.6 * side, -0.2, 0.52), (0.15 * side, -0.65, 0.3))
    return above_ground(
        Model.of(
            Model.of(Part(_slab(seed * 9 + index, radius * (0.35 + 0.35 * share), height * share), _SLATE))
            .turned(y=rng.uniform(6, 17))
            .moved((x * radius, y * radius, 0))
            for index, (x, y, share) in enumerate(slabs)
        )
    )


def _slab(seed: int, radius: float, height: float) -> Shape:
    rng = np.random.default_rng(seed)
    turns = (np.arange(6) + rng.uniform(-0.3, 0.3, 6)) * np.pi / 3 + rng.uniform(0, 1)
    return hull(
        [
            (
                radius * girth * np.cos(turn),
                radius * girth * np.sin(turn),
                height * level * rng.uniform(0.8, 1.1),
            )
            for level, girth in ((-0.3, 1), (0.55, 0.9), (1, 0.35))
            for turn in turns
        ]
    )


def den() -> Model:
    """A cave, with eyes in it."""
    mouth = ellipsoid((0, -36, 0), (30, 40, 46))
    eyes = [Stamp(at, ("##..##",), {"#": "ff78c0"}, 40) for at in ((-10, -20, 20), (11, -20, 11))]
    return Model.of(
        above_ground(Model.of(Part(rock((0, 6, 10), (66, 48, 66), 4, 30).cut(mouth), _SLATE))),
        Part(ellipsoid((0, 0, 0), (36, 26, 50)).sliced((0, 0, 0), (0, 0, -1)), HOLLOW),
        [
            fangs(seed, 28, height).moved((x, y, 0))
            for seed, height, x, y in ((1, 70, -62, -8), (2, 56, 60, -12), (3, 118, -14, 36))
        ],
        eyes,
    )


def dead_tree(seed: int, height: float) -> Model:
    """Bleached, and bent to the right by the wind."""
    rng, limbs = np.random.default_rng(seed), []

    def grow(start: Floats, heading: Floats, length: float, radius: float) -> None:
        knee = start + length / 2 * unit(heading + rng.normal(0, 0.25, 3))
        end = knee + length / 2 * heading
        limbs.extend(
            [capsule(start, knee, radius, 0.8 * radius), capsule(knee, end, 0.8 * radius, 0.62 * radius)]
        )
        for side in (-1, 1) if radius > 1.3 else ():
            turn = vector((side * rng.uniform(0.5, 0.9) + 0.15, rng.normal(0, 0.3), 0.1))
            grow(end, unit(heading + turn), length * rng.uniform(0.55, 0.8), 0.6 * radius)

    grow(vector(0), unit((0.15, 0, 1)), 0.42 * height, 5.4)
    limbs += [capsule((0, 0, 6), (x, y, 0), 3.6, 1.2) for x, y in ((-12, -3), (11, -6), (1, -12))]
    return Model.of(Part(limb, _DEAD_WOOD, weld="tree") for limb in limbs)


def glowcaps(seed: int) -> Model:
    rng = np.random.default_rng(seed)
    cap = replace(WITCHLIGHT, shift=lambda at: np.where(at[:, 0] < 0, 0, -1))
    return Model.of(
        Model.of(
            Part(capsule((0, 0, 0), (0, 0, 6), 1), _DEAD_WOOD),
            Part(ellipsoid((0, 0, 6), (3.6, 3.6, 2.8)).sliced((0, 0, 6), (0, 0, -1)), cap),
        )
        .scaled(size)
        .moved(rng.normal(0, (6, 6, 0)))
        for size in (1.1, 0.8, 0.6)
    )


def kelp(seed: int, height: float, phase: float) -> Frame:
    """Stands and sways as if it were still under water."""
    rng, sketch, rise = np.random.default_rng(seed), Sketch(), np.linspace(0, 1, 14)
    for y in np.linspace(6, -6, 5):
        x, length, lag = rng.normal(0, 7), height * rng.uniform(0.55, 1), rng.uniform(0, 2)
        sway = x * (1 + 0.5 * rise) + 3.5 * rise * np.sin(6 * rise + lag - 2 * np.pi * phase)
        spine = np.column_stack([sway, y + 0 * rise, length * rise])
        blade = np.outer(np.sin(np.pi * rise) * (1.8 + 0.7 * np.cos(20 * rise)), (1, 0, 0))
        sketch.polygon(np.vstack([spine - blade, (spine + blade)[::-1]]), KELP[2], y)
        sketch.line(spine + blade, KELP[1], y)
        sketch.line((spine - blade)[3:], KELP[3], y)
        sketch.dot(spine[-1], _GLOW[1], y)
    return sketch.frame(KELP[0])


def wisps(seed: int, phase: float) -> Frame:
    sketch = Sketch()
    for index, home in enumerate(np.random.default_rng(seed).uniform((-26, -8, 16), (26, 8, 44), (2, 3))):
        for lag, size, colour in ((1.3, 0.4, 0), (0.7, 1.1, 0), (0, 2.2, 1), (0, 1, 2)):
            turn = 2 * np.pi * phase + 2.6 * index - lag
            sketch.disc(home + vector((6 * np.cos(turn), 0, 4 * np.sin(turn))), (size, size), _GLOW[colour])
    return sketch.frame(shadow=False)
