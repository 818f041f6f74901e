"""What is left of her ship, which walks on its oars."""

import math
from dataclasses import replace

import numpy as np

from baker.figures.crew.palette import toned
from baker.figures.guardians.features import DARK, GOLD, RED, ROUND, WOOD
from baker.figures.reef.features import SIDES
from baker.solid import (
    Floats,
    Material,
    Model,
    Part,
    Shape,
    Transform,
    box,
    capsule,
    cylinder,
    ellipsoid,
    torus,
    vector,
)

_PLANKS = replace(
    toned("141840 1c2c68 284494 3864bc 5c90e0"),
    steps=(-0.6, -0.1, 0.6),
    shift=lambda points: -1 * (points[:, 2] % 5 < 1),
    pick=lambda points: points[:, 2] < 21,
    others=("f0e4c8",),
)
_DECK = replace(WOOD, shift=lambda points: -1 * (points[:, 0] % 5 < 1))
_OAR = toned("5c3430 905434 c08448 e0ac60 f8d488", ROUND)
_LAMP = Material("ffe878", glow=True)
_ROWLOCKS = ((19, -6), (24, 7), (26, 20))
_DECK_HEIGHT, _BREAK = 38, 32


def _broken_off(shape: Shape) -> Shape:
    """Each plank ends at a length of its own."""

    def distance(points: Floats) -> Floats:
        ends = _BREAK + 4 * np.sin(np.floor(points[:, 2] / 5) * 2.4 + np.floor(points[:, 0] / 5) * 1.7)
        distances: Floats = np.maximum(shape.distance(points), (points[:, 1] - ends) * 0.5)
        return distances

    return Shape(distance, (-29, -26, 8), (29, _BREAK + 5, _DECK_HEIGHT + 6))


def hull() -> Model:
    whole = ellipsoid((0, 24, 40), (27, 47, 29))
    outside = whole.sliced((0, 0, _DECK_HEIGHT + 3), (0, 0, 1)).cut(ellipsoid((0, 24, 42), (24, 43, 26)))
    rail = whole.grown(1.2).intersect(box((0, 24, _DECK_HEIGHT + 3), (30, 50, 1.5))).cut(whole.grown(-2.4))
    return Model.of(
        Part(_broken_off(outside), _PLANKS),
        Part(_broken_off(whole.grown(-2).intersect(box((0, 24, _DECK_HEIGHT - 2), (30, 50, 1.5)))), _DECK),
        Part(_broken_off(rail), GOLD),
        (
            Part(torus((side * x, y, 32), 2.8, 1.2, (side, -0.3, 0)), GOLD)
            for side in SIDES
            for x, y in _ROWLOCKS
        ),
        Part(cylinder((0, 22, 36), (0, 25, 72), 3, 2.4), WOOD),
        Part(capsule((0, 25, 68), (0, 39, 72), 1.3), WOOD),
        Part(capsule((0, 39, 72), (0, 39, 66), 0.6), DARK),
        Part(cylinder((0, 39, 57), (0, 39, 64), 3, 3.8), _LAMP),
        Part(cylinder((0, 39, 64), (0, 39, 68), 5, 1), RED),
        Part(cylinder((0, 39, 55.5), (0, 39, 57), 3.6), RED),
    )


def oars(trunk: Transform, step: float, stride: float, sprawl: float) -> Model:
    parts = []
    for side in SIDES:
        for number, (x, y) in enumerate(_ROWLOCKS):
            phase, lock = step + math.pi * (number + (side > 0)), trunk.apply((side * x, y, 32))
            pace = vector((0, 8 * math.cos(phase), 7 * max(math.sin(phase), 0))) * stride
            foot = vector((side * (x + (10 + 5 * number) * sprawl), y * 1.7 - 6, 3)) + pace
            parts += [
                Part(capsule(lock, foot, 1.7), _OAR),
                Part(capsule(lock + (foot - lock) * 0.66, foot, 2.2, 3.6), RED),
            ]
    return Model.of(parts)
