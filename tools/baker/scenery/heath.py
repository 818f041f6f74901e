"""Plants shaped by a wind from the left: streaming grass, heather and leaning pines."""

from itertools import pairwise

import numpy as np

from baker.scenery.canopy import clump
from baker.scenery.fronds import Ramp
from baker.scenery.sketch import Sketch, stack
from baker.scenery.surfaces import OLD_WOOD, picture
from baker.sheet import Frame
from baker.solid import Model, Part, capsule, vector

SAGE = ("1c3844", "285450", "3c745c", "5c9468", "88b474", "b8d488", "eef0b8")
HEATHER = ("382858", "503470", "70448c", "9858a8", "c074c0", "e49cd4", "fcd0ec")
GUST_FRAMES = 4


def windy_grass(seed: int, height: float, ramp: Ramp) -> list[Frame]:
    frames = []
    for step in range(GUST_FRAMES):
        rng, sketch = np.random.default_rng(seed), Sketch()
        for y in np.linspace(7, -7, 22):
            x, length, tone = rng.normal(-4, 6), height * rng.uniform(0.55, 1), int(rng.integers(2, 5))
            lean = 0.75 + 0.2 * np.sin(2 * np.pi * step / GUST_FRAMES - x / 9 + seed)
            knee = (x + 0.3 * lean * length, y, 0.55 * length)
            sketch.polygon([(x - 0.7, y, 0), (x + 0.7, y, 0), knee], ramp[tone])
            sketch.line([knee, (x + lean * length, y, length * (1.2 - 0.5 * lean))], ramp[tone + 2])
        frames.append(sketch.frame())
    return frames


def heather(seed: int, size: float, ramp: Ramp) -> Frame:
    """A low cushion of flower spikes."""
    rng, sketch = np.random.default_rng(seed), Sketch()
    sketch.disc((0, 0, 1), (size * 0.9, size * 0.42), SAGE[2], depth=99)
    for turn, reach in rng.uniform(0, (2 * np.pi, 1), (int(6 * size), 2)):
        x, y = size * reach**0.5 * np.cos(turn), 0.8 * size * reach**0.5 * np.sin(turn)
        foot = vector((x, y, 1 + 6 * (1 - reach)))
        tone = int(np.clip(4.6 - 1.5 * reach - x / size + rng.normal(0, 0.5), 2, 5))
        sketch.polygon(foot + np.array([(-1, 0, 0), (1, 0, 0), (1, 0, 4)]), ramp[tone - 1], y)
        sketch.line(foot + np.array([(0, 0, 3), (1, 0, 5)]), ramp[tone + 1], y)
    return sketch.frame()


def leaning_pine(seed: int, height: float) -> Frame:
    rng, rise = np.random.default_rng(seed), np.linspace(0, 1, 8)
    spine = np.column_stack([0.5 * height * rise**2 + 4 * np.sin(7 * rise), 0 * rise, height * rise])
    wood = [capsule(*ends, 5.5 - index / 2, 5 - index / 2) for index, ends in enumerate(pairwise(spine))]
    needles = Sketch()
    for joint, offset, spread in ((3, 30, 13), (5, -16, 12), (7, 6, 25)):
        bough = spine[joint] + vector((offset, 0, 6))
        wood.append(capsule(spine[joint - 1], bough, 2.4, 1.4))
        for x, y in rng.uniform(-1, 1, (spread, 2)) * (spread, spread / 2):
            clump(needles, rng, bough + vector((x, y, 4 - abs(x) / 5)), 7, SAGE, light=-x / 40)
    return stack(
        picture(Model.of(Part(limb, OLD_WOOD, weld="tree") for limb in wood)), needles.frame(SAGE[0])
    )
