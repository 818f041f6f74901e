"""The soft growth that covers the reef's rock, and what the ebb left between. None of it blocks."""

from collections.abc import Sequence

import numpy as np

from baker.scenery import decals
from baker.scenery.reef.palette import Tones
from baker.scenery.sketch import SCREEN_DOWN, SCREEN_RIGHT, Sketch, depth_of
from baker.scenery.surfaces import DRIFTWOOD, OLD_WOOD, planked
from baker.sheet import Frame
from baker.solid import Model, Part, box, vector

_STARS = ("..1../11211/.111./.0.0.", ".11./1221/.00.", "1.2.1/.111./..0..")


def soft_coral(seed: int, radius: float, tones: Tones, tips: Tones) -> Frame:
    """A mound of florets, lit from the upper left. The sunniest end in `tips`."""
    rng, sketch = np.random.default_rng(seed), Sketch()
    sketch.shadow((radius * 0.2, -radius * 0.1, 0), radius * 1.05)
    for count, reach, lift in ((8, 0.68, 0.25), (4, 0.34, 0.62), (1, 0, 0.85)):
        for turn in rng.uniform(0, 6) + np.arange(count) * 2 * np.pi / count:
            offset = vector((reach * np.cos(turn), reach * np.sin(turn), lift)) + rng.normal(0, 0.06, 3)
            centre, size = radius * offset, radius * rng.uniform(0.3, 0.42)
            depth = depth_of(centre)
            sketch.disc(centre, (size + 1, size * 0.85 + 1), tones[1], depth)
            for index in range(buds := round(size**2 / 3.4) + 3, 0, -1):
                x, y = np.sqrt(index / buds) * np.array((np.cos(index * 2.4), np.sin(index * 2.4))) * 0.85
                bud = centre + size * (x * SCREEN_RIGHT + 0.8 * y * SCREEN_DOWN)
                tone = int(np.clip(round(2.1 + lift - 0.5 * (x + offset[0]) - 0.9 * y), 1, 3))
                sketch.disc(bud + SCREEN_DOWN, (2, 1.8), tones[tone - 1], depth)
                sketch.disc(bud, (1.8, 1.5), tones[tone], depth)
                if tone > 1:
                    sketch.disc(bud - SCREEN_DOWN * 0.6, (0.6, 0.3), tips[tone + 1], depth)
    return sketch.frame(tones[0])


def ribbons(seed: int, height: float, tones: Tones, phase: float) -> Frame:
    """Weed that still sways, as if the sea had never left."""
    rng, sketch = np.random.default_rng(seed), Sketch()
    along = np.linspace(0, 1, 14)
    for index, lean in enumerate(rng.permutation(np.linspace(-1, 1, 7))):
        tall = height * rng.uniform(0.7, 1) * (1 - 0.35 * abs(lean))
        wave = np.sin(along * 10 - 2 * np.pi * phase + index) * along * (1 + height / 18)
        spine = np.column_stack([lean * (4 + height * 0.25 * along) + wave, 0 * along - index, tall * along])
        width = np.outer((0.7 + height / 42) * np.sin(np.pi * (0.1 + 0.9 * along)) ** 0.7, (1, 0, 0))
        sketch.polygon(np.vstack([spine + width + (1, 0, 0), (spine - width)[::-1]]), tones[1])
        sketch.polygon(np.vstack([spine + width * 0.6, (spine - width)[::-1]]), tones[2 + (index > 2)])
        sketch.line((spine - width)[5:], tones[3 + (index > 2)])
    return sketch.frame()


def sea_pens(seed: int, stem: Tones, light: Tones) -> Frame:
    """A colony of small caps that shine."""
    rng, sketch = np.random.default_rng(seed), Sketch()
    for foot in rng.normal(0, (9, 7, 0), (7, 3)):
        size, depth = rng.uniform(1.8, 4.2), depth_of(foot)
        cap = foot + vector((rng.normal(0, 1), 0, size * 3))
        sketch.line([foot, cap], stem[4], depth)
        sketch.disc(cap, (size + 0.6, size * 0.6), light[1], depth)
        sketch.disc(cap - SCREEN_DOWN, (size, size * 0.55), light[3], depth)
        sketch.disc(cap - SCREEN_DOWN * 1.6, (size * 0.5, size * 0.25), light[4], depth)
    return sketch.frame(shadow=False)


def tide_pool(
    seed: int, radius: int, bank: Sequence[str], water: Sequence[str], life: Sequence[Tones]
) -> Frame:
    floor = decals.pool(seed, radius, bank, water)
    return decals.strew(floor, seed, radius // 6, _STARS, [tones[2:] for tones in life])


def planks(seed: int) -> Model:
    """What is left of a deck, sunk into the sand."""
    rng = np.random.default_rng(seed)
    return Model.of(
        Model.of(Part(box((0, 0, 0.6), (rng.uniform(12, 26), 3.2, 1), 0.4), planked(wood, 1, 40)))
        .turned(z=rng.normal(0, 7))
        .moved((rng.normal(0, 5), 8 * index - 12, 0))
        for index, wood in enumerate((OLD_WOOD, DRIFTWOOD, OLD_WOOD, OLD_WOOD))
    )


def ammonite(radius: int, tones: Tones) -> Frame:
    """A fossil shell that the ebb has uncovered."""
    floor, _ = decals.patch(radius, 0)
    whorl = np.log2(floor.reach + 1e-3) - floor.turn
    shell, across = whorl < -1, whorl % 1
    ribs = (floor.turn * 34 + 0.9 * np.sin(across * np.pi)) % 1 < 0.34
    floor.fill(np.roll(shell, 3, axis=0) | np.roll(shell, -1, axis=0), tones[1])
    floor.fill(shell, tones[3])
    floor.fill(shell & (np.abs(across - 0.55 - 0.14 * np.sin(2 * np.pi * floor.turn)) < 0.2), tones[4])
    floor.fill(shell & ((ribs & (floor.reach > 0.12)) | (across < 0.2)), tones[2])
    floor.fill(shell & (across < 0.1), tones[1])
    return floor.frame()


def lost_net(seed: int, floats: Tones) -> Frame:
    floor, depth = decals.patch(46, seed)
    x, y = floor.x + 3 * floor.blotches(30, seed), floor.y + 3 * floor.blotches(30, seed + 9)
    cords = (depth > 0.1) & (((x + y) % 11 < 1.9) | ((x - y) % 11 < 1.9) | (depth < 0.15))
    floor.fill(np.roll(cords, 1, axis=0), "6c4868", 90)
    floor.fill(cords, "a87858")
    return decals.strew(floor, seed, 7, (".111./12211/12111/01110/.000.",), [floats[2:]])


def lamp(light: Tones) -> Frame:
    """A fisherman's glass float, in which something small has made a bright home."""
    sketch = Sketch()
    sketch.disc((0, 0, 1), (6, 2.4), "6c4868")
    for size, tone in ((5.4, 2), (4.4, 3), (2.4, 4)):
        sketch.disc((0, 0, 7), (size, size), light[tone])
    for side in (-1, 1):
        sketch.line([(0, 0, 13), (3 * side, 0, 8), (2 * side, 0, 2)], light[1])
    return sketch.frame(light[0], shadow=False)
