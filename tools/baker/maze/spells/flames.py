"""Fire that climbs its target, and the fireball."""

import math

import numpy as np

from baker.effects.canvas import Ball, polar, scatter
from baker.interface.shapes import disc, stroke, union
from baker.maze.spells.palette import COOLING, FLAME
from baker.maze.spells.stage import FLOOR, Stage, hoop, keyed, roughened, streak

# Each tongue's place along the floor, and its share of the full height.
TONGUES = ((-33, 0.45), (32, 0.52), (-18, 0.78), (17, 0.7), (0, 1.0))


def fire(stage: Stage, age: float) -> None:
    height = keyed(age, 34, 72, 98, 104, 100, 78, 52, 30)
    foot = FLOOR - 8 - keyed(age, 0, 0, 0, 0, 2, 10, 28, 46)
    girth = keyed(age, 8, 12, 15, 15, 14, 12, 9, 6)
    tongues = []
    for x, share in TONGUES:
        sway, reach = 6 * math.sin(9 * age + x), height * share
        root = foot - 0.12 * abs(x) - keyed(age, 0, 0, 0, 0, 0, 30, 60, 80) * (share - 0.7)
        tongues.append(
            stroke(
                (0.7 * x, root, girth * 0.8),
                (x + sway / 2, root - 0.3 * reach, girth * (0.4 + 0.6 * share)),
                (x - sway, root - 0.68 * reach, girth * 0.4),
                (0.8 * x + sway, root - reach, 0.4),
            )
        )
    licks = stage.noise(6, 80 * age, stretch=2.4) * np.interp(stage.y, (-40, FLOOR), (4.5, 1.8))
    stage.glow(roughened(union(tongues), licks), FLAME, band=2.9)
    for bearing, chance in scatter(12, seed=2):
        ember_x = 46 * math.cos(bearing) + 4 * math.sin(8 * age + bearing)
        ember_y = 36 - 56 * chance - 46 * age
        stage.veil(streak((ember_x, ember_y), (ember_x, ember_y + 6), 2.2 - age), FLAME[3], 255)
    stage.haze(FLAME[2])


def fireball(stage: Stage, age: float) -> None:
    if age < 0.2:
        _comet(stage, keyed(age, 32, 6, 0, 0, 0, 0, 0, 0))
    elif age < 0.35:
        rays = [
            streak((0, 0), polar(52 + 30 * chance, bearing), 20) for bearing, chance in scatter(15, seed=3)
        ]
        stage.glow(roughened(union([*rays, disc(0, 0, 36)]), 2 * stage.noise(5)), FLAME, band=3, rim=2)
    else:
        _blast(stage, age)
    if age < 0.8:
        stage.haze(FLAME[2])


def _comet(stage: Stage, shortfall: float) -> None:
    head = (-shortfall, 0.8 * shortfall)
    tails = [
        streak(head, (head[0] - length + side, head[1] + 0.8 * length + side), 19 - abs(side) / 3)
        for length, side in ((48, 0), (32, 15), (32, -15))
    ]
    stage.glow(roughened(union(tails), 2.5 * stage.noise(5, shortfall)), FLAME, band=3)


def _blast(stage: Stage, age: float) -> None:
    reach = keyed(age, 0, 0, 0, 42, 51, 56, 59, 61)
    heat = keyed(age, 0, 0, 0, 5, 4.2, 3.2, 2.2, 1.7)
    thinning = keyed(age, 0, 0, 0, 0, 0, 0.1, 0.5, 0.78)
    if age < 0.6:
        stage.glow(hoop((0, 0), reach + 27, 14 - 18 * age), FLAME, rim=2)
    for count, share, size, warmth in ((13, 1, 17, 0), (8, 0.6, 20, 0.9), (3, 0.2, 19, 1.8)):
        balls = [
            Ball(*polar(reach * share, bearing, 0.92, 10 * age - 4), size * (0.8 + 0.4 * chance))
            for bearing, chance in scatter(count, seed=count)
        ]
        stage.billows(balls, COOLING, heat + warmth * (1 - thinning), min(thinning * (1.6 - 0.6 * share), 1))
    stage.sparks(17, 58 + 28 * age, 4.2 - 2.4 * age, FLAME)
