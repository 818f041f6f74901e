"""Lightning, and what comes up out of the sea."""

import math

import numpy as np
from scipy import ndimage

from baker.effects.canvas import WHITE, Spot, ease_out, polar, scatter, timeline
from baker.effects.motifs import TEARDROP, WATER, Tones, between, emboss, ribbon, taper
from baker.effects.stage import TILE, Stage
from baker.effects.strokes import around, flash, puff, shine, solid, spark, spread, swell, wave

_VOLT = Tones("28209c", "4850e0", "a8e8ff", WHITE)
_FOAM = ("4cb0f8", "b8ecff", WHITE)
_KRAKEN = Tones("2c1048", "6c2c98", "a850c8", "e098f0")
_SUCKER = "ffe0e8"


def _zigzag(start: Spot, end: Spot, kinks: int, sway: float, seed: int) -> list[Spot]:
    random = np.random.default_rng(seed)
    run, drop, length = end[0] - start[0], end[1] - start[1], math.dist(start, end)
    path = [start]
    for kink in range(1, kinks + 1):
        along = (kink + random.uniform(-0.3, 0.3)) / (kinks + 1)
        aside = (-1) ** (kink + seed) * sway * random.uniform(0.35, 1) / length
        path.append((start[0] + run * along - drop * aside, start[1] + drop * along + run * aside))
    return [*path, end]


def lightning(stage: Stage, age: float) -> None:
    """A forked bolt strikes, strikes again by another path, and crawls off along the ground."""
    wave(stage, 24 * spread(age, 0.4, 2), 7 - 6 * age, _VOLT, 9, age)
    for bearing, chance in scatter(5, seed=round(age * 9)) if 0.1 < age < 0.9 else ():
        crawl = _zigzag(polar(20 * age, bearing, 0.5), polar(24 + 9 * chance, bearing, 0.5), 2, 3, 4)
        shine(stage, ribbon(stage, crawl, [0.6] * 4), _VOLT)
    if age < 0.6:
        path = _zigzag((14, -136), (0, -4), 8, 11, seed=1 + (age > 0.25))
        width = 3.4 - 4.4 * age
        bolt = ribbon(stage, path, [width * (0.3 + 0.7 * swell(0.8 * at)) + 0.3 for at in timeline(10)])
        for joint, side in ((2, -1), (5, 1)) if age < 0.45 else ():
            x, y = path[joint]
            bolt |= ribbon(stage, _zigzag((x, y), (x + side * 24, y + 28), 3, 5, joint), taper(1.3, 5))
        stage.paint(ndimage.binary_dilation(bolt, iterations=3) & (stage.y < -6), _VOLT.body, 70)
        shine(stage, bolt, _VOLT)
    flash(stage, (0, -8), 24 - 50 * age, _VOLT, 8)
    for bearing, chance in scatter(5, seed=3) if age > 0.5 else ():
        spark(stage, polar(9 + 8 * age, bearing, 0.8, 14 + 24 * age * chance), 7 * (1.15 - age), _VOLT)


def spark_arc(stage: Stage, time: float, bearing: float) -> None:
    line, seed = stage.turned(bearing), round(time * 4)
    path = _zigzag((8, 0), (-24, 0), 5, 5, seed)
    fork = _zigzag(path[2], (-17, 9 * (-1) ** seed), 2, 3, seed + 5)
    shine(line, ribbon(line, path, taper(1.9, 7)) | ribbon(line, fork, [0.6] * 4), _VOLT)
    spark(stage, polar(8, bearing), 4 + seed % 2, _VOLT)


def spark_arc_burst(stage: Stage, age: float) -> None:
    for index, (bearing, chance) in enumerate(scatter(5, seed=2)):
        ends = polar(12 * age, bearing), polar(11 + 5 * chance + 4 * age, bearing)
        shine(
            stage, ribbon(stage, _zigzag(*ends, 2, 3, index + round(age * 3)), taper(1.2 - age / 2, 4)), _VOLT
        )
    spark(stage, (0, 0), 9 - 12 * age, _VOLT)


def geyser(stage: Stage, age: float) -> None:
    """A slim jet with a head of foam, whose water rains down as far as it reaches."""
    reach = 1.7 * TILE
    wave(stage, reach * spread(age, 0.35, 2), 11 - 9 * age, WATER, wear=age**2)
    top, foot = 82 * spread(age, 0.3, 2.6) - 26 * between(age, 0.6, 1), 70 * between(age, 0.55, 1) ** 1.5
    risen = -stage.y
    half = (7 + 6 * np.exp(-risen.clip(0) / 7) + 1.3 * np.sin(risen * 0.3 - age * 20)) * (1.05 - age**2)
    jet = (np.abs(stage.x) < half) & (risen < top) & (risen > foot - 4 + np.abs(stage.x) * 0.4)
    stage.paint(ndimage.binary_dilation(jet), WATER.shade, 220)
    stage.paint(jet, WATER.body, 190)
    stage.paint(jet & (np.sin(stage.x * 0.9 + np.sin(risen * 0.12 - age * 9) * 2) > 0.3), WATER.light, 230)
    for bearing, chance in around(7, seed=1) if age < 0.75 else ():
        puff(stage, polar(11 + 16 * age, bearing, 0.5, 1), 3.5 + 2 * chance, _FOAM, age * 1.5)
    for side in (-1, 1, 0):
        head = (side * (6 + 14 * age), -top + abs(side) * (4 + 12 * age**2))
        puff(stage, head, 4 + 5 * swell(0.1 + 0.8 * age) - abs(side), _FOAM, 1.25 * age**2)
    for bearing, chance in around(14, seed=4) if age > 0.2 else ():
        fallen = between(age, 0.15, 1.05)
        spot = polar(reach * (0.5 + 0.45 * chance) * fallen, bearing, 0.5, 66 * swell(0.35 + 0.65 * fallen))
        solid(stage, TEARDROP, spot, 1.4 + chance, WATER, -40 * math.cos(bearing))


def tentacle(stage: Stage, age: float) -> None:
    """It rears out of a puddle beside the foe, curls round it, squeezes, and sinks."""
    puddle = stage.near((-19, 3), 18)
    puddle.paint(puddle.on_ground()[0] < 16 * swell(0.2 + 0.75 * age), WATER.shade, 170)
    wave(stage, TILE * spread(age, 0.5, 2.2), 7 - 6 * age, WATER, 9, age**2)
    out, curl = min(0.35 + 3 * age, 1, 3.6 * (1.04 - age)), between(age, 0.2, 0.55)
    steps, path, headings = 26, [(-19.0, 3.0)], [1.95 - 0.2 * curl]
    for step in range(1, round(steps * out)):
        along = step / steps + 1 - out
        headings.append(
            headings[-1]
            - 0.02
            - 0.075 * curl
            - along**2 * (0.12 + 0.5 * curl)
            + 0.1 * (1 - curl) * math.cos(along * 7)
        )
        x, y = polar(3.9 - 0.9 * along, headings[-1])
        path.append((path[-1][0] + x, path[-1][1] + y))
    radii = taper(6.2, steps)[-len(path) :]
    emboss(stage, ribbon(stage, path, radii), _KRAKEN)
    for (x, y), heading, radius in list(zip(path, headings, radii, strict=True))[1:-3:2]:
        across, down = polar(radius * 0.6, heading - math.pi / 2)
        stage.paint(stage.disc(x + across, y + down, 0.6 + radius * 0.22), _SUCKER)
    for side in (-1, 1, 0):
        puff(stage, (-19 + side * (6 + 4 * age), 5 - abs(side) * 2), 3.6 - age, _FOAM, age**2)
    for turn, chance in scatter(5, seed=6) if 0 < age < 0.7 else ():
        x, y = polar((10 + 14 * chance) * ease_out(age), turn, 0.5, 30 * swell(age / 0.7))
        solid(stage, TEARDROP, (x - 19, y), 1.5, WATER)
