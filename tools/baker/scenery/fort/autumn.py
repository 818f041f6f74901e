"""Trees and plants in their autumn colours, and the ochre rock that they grow on."""

from dataclasses import replace
from itertools import pairwise

import numpy as np

from baker.scenery.canopy import clump
from baker.scenery.fort.palette import CLAY, LOG, OLIVE, WHEAT, rod
from baker.scenery.fronds import Ramp
from baker.scenery.sketch import Sketch, stack
from baker.scenery.surfaces import mottle, picture
from baker.sheet import Frame
from baker.solid import Floats, Material, Model, Part, blend, capsule, cylinder, hull, torus, vector
from baker.terrain.highland import PASTURE

ROCK = Material("d09c60", tones=("54344c", "845054", "b0745a", "d49c60", "ecc280"), steps=(-0.2, 0.25, 0.66))
GUST_FRAMES = 4


def broad_tree(seed: int, height: float, radius: float, ramp: Ramp) -> Frame:
    """A round crown on a forked trunk."""
    rng, crown = np.random.default_rng(seed), Sketch()
    fork, heart = vector((rng.uniform(-4, 4), 0, height * 0.36)), vector((0, 0, height - radius * 0.6))
    roots = [
        capsule((0, 0, 9), (9 * np.cos(turn), 9 * np.sin(turn), 0), 3, 1.5)
        for turn in seed + np.arange(4) * 1.6
    ]
    limbs = [capsule(fork, heart + vector((x * radius, 0, 0)), 3.4, 1.6) for x in (-0.6, 0.05, 0.6)]
    for count, reach, lift in ((8, 0.74, -0.14), (6, 0.52, 0.26), (2, 0.18, 0.58)):
        for turn in rng.uniform(0, 6) + np.arange(count) * 2 * np.pi / count:
            offset = vector((reach * np.cos(turn), reach * np.sin(turn), lift)) + rng.normal(0, 0.06, 3)
            light = 1.5 * offset[2] - 0.8 * offset[0]
            clump(crown, rng, heart + radius * offset, radius * rng.uniform(0.3, 0.4), ramp, light)
    crown.shadow((height * 0.42, 4, 0), radius * 0.85)
    trunk = Part(blend([capsule((0, 0, 3), fork, 5, 4), *roots, *limbs], 3), LOG)
    return stack(picture(Model.of(trunk)), crown.frame(ramp[0]))


def spire(seed: int, height: float, radius: float, ramp: Ramp) -> Frame:
    """A poplar or a cypress."""
    rng, crown = np.random.default_rng(seed), Sketch()
    for rise in np.linspace(0, 1, int(height / 8)):
        girth = radius * np.sin(np.pi * (0.2 + 0.74 * rise)) ** 0.8
        for side in (-1, 1):
            centre = vector((side * girth * 0.36 + rng.normal(0, 1), -rise, 22 + rise * (height - 22)))
            clump(crown, rng, centre, max(3.5, girth * 0.72), ramp, 0.6 * rise - 0.5 * side - 0.2)
    return stack(picture(Model.of(rod((0, 0, 1), (0, 0, 24), 3, LOG))), crown.frame(ramp[0]))


def potted_orange(seed: int) -> Frame:
    rng, crown = np.random.default_rng(seed), Sketch()
    for x, z in ((-7, 36), (7, 36), (0, 45), (0, 37)):
        clump(crown, rng, vector((x, -z / 20, z)), 9, OLIVE, -x / 12)
    for x, z in rng.uniform((-12, 30), (12, 48), (7, 2)):
        crown.disc((x, 0, z), (1.3, 1.3), "f09c38", -99)
    pot = Model.of(
        Part(cylinder((0, 0, 0), (0, 0, 13), 6, 9), CLAY),
        Part(torus((0, 0, 13), 8.5, 1.6), CLAY),
        rod((0, 0, 12), (0, 0, 32), 1.6),
    )
    return stack(picture(pot), crown.frame(OLIVE[0]))


def vine_row(seed: int, ramp: Ramp) -> Frame:
    """A tile's length of grapevine along the map's x axis."""
    rng, leaves = np.random.default_rng(seed), Sketch()
    way = vector((16, -16, 0))
    for along in np.linspace(-0.8, 0.8, 4):
        centre = way * along + vector((0, 0, rng.uniform(17, 23)))
        clump(leaves, rng, centre, rng.uniform(7, 9), ramp, rng.uniform(-0.4, 0.6))
        for x, z in ((-1, -5), (1, -5), (0, -7.5)):
            leaves.disc(centre + vector((x, 0, z)), (1.2, 1.2), "8458a0" if x < 0 else "583c7c", -99)
    stocks = Model.of(rod(way * along, way * along + vector((1, 0, 18)), 1.5, LOG) for along in (-0.5, 0.5))
    return stack(picture(stocks), leaves.frame(ramp[0]))


def wheat(seed: int) -> list[Frame]:
    """A tile of standing corn, with the wind in it."""
    frames = []
    for step in range(GUST_FRAMES):
        rng, sketch = np.random.default_rng(seed), Sketch()
        for across, along in rng.uniform(-16, 16, (90, 2)):
            x, y, height = across + along, across - along, rng.uniform(15, 21)
            lean = 2 + 1.6 * np.sin(2 * np.pi * step / GUST_FRAMES - x / 20)
            ear, tone = vector((x + lean, y, height)), int(rng.integers(4, 6))
            sketch.line([(x, y, 0), ear], WHEAT[tone - 3], y)
            sketch.line([ear + vector((1, 0, -1)), ear + vector((2, 0, 3))], WHEAT[tone - 2], y)
            sketch.line([ear, ear + vector((1, 0, 4))], WHEAT[tone + 1], y)
        frames.append(sketch.frame(shadow=False))
    return frames


def sunflowers(seed: int) -> Frame:
    rng, sketch = np.random.default_rng(seed), Sketch()
    for x, y in zip((-11, -3, 5, 12), rng.uniform(-9, 9, 4), strict=True):
        head = vector((x - 2, y, rng.uniform(24, 38)))
        sketch.line([(x, y, 0), head], OLIVE[2], y)
        for side, z in ((-1, 10), (1, 16)):
            sketch.disc((x + 3 * side, y, z), (3, 1.6), OLIVE[3 + (side < 0)], y)
        for radius, colour in ((5, WHEAT[2]), (4, "fcd444"), (2, "6c4030")):
            sketch.disc(head, (radius, radius), colour, y)
    return sketch.frame()


def bluff(seed: int, height: float) -> Model:
    """A buttress of bedded rock under straw turf. Bluffs a tile apart make a cliff."""
    rng, beds = np.random.default_rng(seed), []

    def strata(at: Floats) -> Floats:
        bed = (at[:, 2] + 1.4 * mottle(at, 18)) % 9
        crack = np.abs(mottle(at * (1, 1, 0.15), 12, seed)) < 0.07
        face = -1.0 * (((bed < 1.2) & (mottle(at, 12, 2) > -0.4)) | crack)
        return np.where(at[:, 2] > height - 2, -1.0 - (mottle(at, 1.8) > 1.1), face)

    def turf(at: Floats) -> Floats:
        return np.asarray(at[:, 2] > height - 2 - 3 * np.abs(mottle(at * (1, 1, 0), 2.5)), np.float64)

    stone = replace(ROCK, shift=strata, pick=turf, others=(PASTURE[6],))
    for x, y, radius, top in (
        (0, 8, 32, height),
        (rng.choice([-16, 16]), -14, 18, height * rng.uniform(0.4, 0.7)),
        (rng.uniform(-14, 14), -27, 9, 9),
    ):
        turns = (np.arange(7) + rng.uniform(-0.3, 0.3, 7)) * 2 * np.pi / 7
        levels = np.linspace(0, top, max(2, round(top / 22) + 1))
        for low, high in pairwise(levels):
            ring = radius * np.column_stack([np.cos(turns), np.sin(turns)]) * rng.uniform(0.88, 1.08, (7, 1))
            profile = ((low, 0.94), (low + 2, 1), (high - 2, 1), (high, 0.93))
            beds.append(
                Part(
                    hull([(x + a * scale, y + b * scale, z) for z, scale in profile for a, b in ring]), stone
                )
            )
    return Model.of(beds)
