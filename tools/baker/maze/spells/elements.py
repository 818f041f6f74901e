"""Water, air and earth."""

import math
from itertools import pairwise

import numpy as np

from baker.effects.canvas import Ball, polar, scatter
from baker.interface.shapes import Point, Shape, disc, oval, polygon, star, stroke, union
from baker.maze.spells.palette import DUST, ROCK, STORM, WATER, WIND
from baker.maze.spells.stage import FLOOR, Stage, keyed, roughened, streak

# The spine of a wave from its foot to the tip of its curl.
WAVE = ((-26, 34), (-33, 4), (-22, -26), (4, -39), (29, -29), (34, -8), (20, 0))
# Each spike's foot, lean, height and half width, from back to front.
SPIKES = ((-17, -14, 76, 13), (19, 13, 82, 13), (0, -2, 104, 17), (-33, -21, 46, 11), (32, 22, 52, 11))


def water(stage: Stage, age: float) -> None:
    """A wave rears, curls over and bursts."""
    pool = oval((0, FLOOR - 2), keyed(age, 40, 52, 58, 58, 44), keyed(age, 7, 10, 10, 9, 4))
    stage.glow(roughened(pool, 1.3 * stage.noise(5, 20 * age)), WATER[::-1][1:5], band=2, rim=0)
    if age < 0.5:
        _wave(stage, age)
    else:
        _splash(stage, age)
    stage.haze(WATER[2])


def _wave(stage: Stage, age: float) -> None:
    count = round(keyed(age, 3, 5, 6, 7, 7, 7, 7, 7))
    scale, shift = keyed(age, 0.55, 0.85, 1, 1, 1, 1, 1, 1), keyed(age, -10, -4, 0, 7, 0, 0, 0, 0)
    spine = [
        (x * scale + shift, FLOOR + (y - FLOOR) * scale, scale * (20 - 18 * (index / (count - 1)) ** 1.4))
        for index, (x, y) in enumerate(WAVE[:count])
    ]
    foot = streak((spine[0][0] + 4, 36), (shift + 26, 46), 14 * scale, 3)
    wave = (stroke(*spine) | foot) & Shape(lambda _, y: y - FLOOR - 3)
    flow = np.sin(0.55 * np.hypot(stage.x - shift - 8, stage.y + 2) + 1.3 * stage.noise(11, 50 * age))
    stage.shade(wave, WATER[:5], 2.1 + 1.6 * stage.lighting(wave, 9) + 0.55 * flow)
    for start, end in pairwise(spine[1:]):
        for share in (0, 0.33, 0.66):
            x, y, radius = (a + share * (b - a) for a, b in zip(start, end, strict=True))
            out = math.atan2(-y + 4, x - shift - 4)
            across, down = polar(radius, out)
            stage.billows([Ball(x + across, y + down, 5.5 + 1.6 * math.sin(3 * x))], WATER, 4.7)
            across, down = polar(radius + 11 + 4 * math.sin(5 * y), out)
            stage.fill(disc(x + across, y + down, 1.7), WATER[4])


def _splash(stage: Stage, age: float) -> None:
    """A crown of sheets, which tears into drops."""
    height = keyed(age, 0, 0, 0, 0, 84, 66, 30, 0)
    if height:
        sheets = [
            stroke(
                (0.25 * x, FLOOR - 4, 12),
                (0.5 * x, FLOOR - 0.5 * share * height, 5 + height / 20),
                (0.8 * x, FLOOR - 0.88 * share * height, 3),
                (x, FLOOR - share * height, 1),
            )
            for x, share in ((-54, 0.55), (-36, 0.9), (-8, 1.08), (26, 1), (52, 0.68))
        ]
        crown = roughened(union(sheets), 2 * stage.noise(5, 40 * age))
        depth = -crown.distance(stage.x, stage.y)
        stage.shade(depth > 0, WATER, np.maximum(5.2 - depth / 1.6, 2.3 + stage.noise(4, stretch=6)))
    flight = 2.3 * (age - 0.5)
    for bearing, chance in scatter(22, seed=5):
        x = 56 * math.cos(bearing / 2) * (0.8 + 0.2 * flight)
        y = 10 - (22 + 40 * chance) * math.sin(bearing / 2) - 36 * flight + 58 * flight**2
        tail = (0.92 * x, y + 12 - 20 * flight)
        stage.glow(streak((x, y), tail, 2 + 2 * (7 * chance % 1) - 0.6 * flight), WATER, 1, rim=3)
    foam = [Ball(x * (0.7 + 0.3 * age), FLOOR - 8 + x % 7, 17 - 15 * age + x % 4) for x in range(-44, 45, 11)]
    stage.billows(foam, WATER, 4.3)


def air(stage: Stage, age: float) -> None:
    """Lightning strikes twice down the middle of a whirlwind."""
    _gusts(stage, age, near=False)
    girth = keyed(age, 2.5, 7, 5, 3, 7, 4, 2, 0)
    if girth:
        random = np.random.default_rng(3 if age < 0.5 else 8)
        path = [((-1) ** row * random.uniform(5, 15), -58.0 + 17 * row) for row in range(7)]
        path[-1] = (0, FLOOR - 4)
        bolt = _jagged(path, girth, 0.6 * girth)
        for row, side in ((1, -1), (2, 1), (4, 1), (3, -1)):
            x, y = path[row]
            fork = [(x + side * 11 * step, y + 7 * step + 7 * (step % 2)) for step in range(4)]
            bolt |= _jagged(fork, 0.5 * girth, 0.4)
        stage.glow(bolt | star(path[-1], 7, 1.4 * girth, 3.2 * girth), STORM, band=1.4, rim=2.2)
    _gusts(stage, age, near=True)
    if age > 0.5:
        stage.sparks(9, 60 * age, 3.4 - 1.8 * age, STORM)
    stage.haze(STORM[1])


def _jagged(path: list[Point], first: float, last: float) -> Shape:
    radii = np.linspace(first, last, len(path))
    return union([streak(*ends, *radii[at : at + 2]) for at, ends in enumerate(pairwise(path))])


def _gusts(stage: Stage, age: float, near: bool) -> None:
    for tier in range(4):
        radius = (22 + 10 * tier) * keyed(age, 0.7, 1, 1.05, 1.1)
        down = (stage.y - 34 + 21 * tier + 8 * age + 0.12 * stage.x) / 0.3
        along = (np.arctan2(down, stage.x) + 11 * age + 2.2 * tier) % math.tau / keyed(age, 3, 5, 5, 4.5, 2)
        girth = keyed(age, 4, 7, 7, 6, 3) * np.sin(np.pi * np.minimum(along, 1) ** 0.6)
        depth = girth - np.abs(np.hypot(stage.x, down) - radius)
        stage.shade((depth > 0.3) & ((down > 0) == near), WIND, (2 if near else 0.8) + depth / 3.5)


def earth(stage: Stage, age: float) -> None:
    """Spikes burst from the floor and crumble."""
    rise = keyed(age, 0.2, 0.66, 1.04, 1, 1, 0.94, 0.7, 0.3)
    for x, lean, height, half in SPIKES:
        _spike(stage, x, (x + lean * rise, FLOOR - height * rise), half)
    if age > 0.6:
        cracks = np.abs(stage.noise(11)) < 0.9 * (age - 0.6)
        stage.erase(cracks)
    stage.outline()
    dust = [
        Ball(x * (0.8 + 0.3 * age), FLOOR - x % 7 - 3 * age, keyed(age, 6, 9, 10, 11, 11) + x % 3)
        for x in range(-44, 45, 11)
    ]
    stage.billows(dust, DUST, thinning=keyed(age, 0, 0, 0, 0.1, 0.6))
    for bearing, chance in scatter(10, seed=4):
        chip_x = 56 * math.cos(bearing) * (0.4 + 0.6 * age)
        chip_y = FLOOR - 12 - (150 + 170 * chance) * age * (1.05 - age)
        chip = polygon((-4, -2), (1, -5), (5, 0), (2, 4), (-3, 3))
        stage.solid(chip.placed((chip_x, chip_y), 300 * age + 90 * bearing, 0.6 + 0.6 * chance), ROCK, 2)


def _spike(stage: Stage, x: float, tip: Point, half: float) -> None:
    middle, shoulder = 0.45 * x + 0.55 * tip[0], 0.45 * FLOOR + 0.55 * tip[1]
    left = ((x - half, FLOOR), (middle - 0.72 * half, shoulder + 4), tip)
    whole = polygon(*left, (middle + 0.7 * half, shoulder - 4), (x + half, FLOOR))
    lit = polygon(*left, (middle + 1, shoulder + 8), (x - 2, FLOOR))
    strata = 0.5 * stage.noise(9, 0.6 * x, stretch=0.5) - np.clip(stage.y / 60, 0, 1)
    stage.fill(whole.grown(1), ROCK[0])
    stage.shade(whole, ROCK, 1.6 + strata)
    stage.shade(lit, ROCK, 3 + strata + stage.lighting(lit, 2.5))
