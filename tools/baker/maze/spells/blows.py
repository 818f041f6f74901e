"""Weapons landing: a cut, a thrust, a crushing blow and a rain of arrows."""

import math

import numpy as np

from baker.effects.canvas import polar
from baker.interface.palette import BRASS, ORANGE, RED, ROPE, STEEL, WOOD
from baker.interface.shapes import Field, Shape, box, disc, polygon, star
from baker.maze.spells.palette import EDGE, FLAME, HOLY, WATER
from baker.maze.spells.stage import FRAMES, Stage, hoop, keyed, streak

# Where the arrows land, frame by frame.
LANDINGS = (
    (),
    ((-22, -4), (12, 8)),
    ((32, 18), (-2, 36), (-40, 10)),
    ((8, -12), (-30, 38), (46, 2)),
    ((44, 42), (-14, 16), (26, -6)),
    ((20, 46), (-38, 0)),
    ((-20, 46), (6, 20)),
)
ARROW_TILT = 70
ARROW_SPEED = 28


def slashing(stage: Stage, age: float) -> None:
    """Two cuts that cross."""
    _cut(stage, 42, keyed(age, 0.5, 1, 1, 1, 1, 1, 1, 1), keyed(age, 8, 14, 10, 7, 5, 3.5, 2, 0))
    _cut(stage, 138, keyed(age, 0, 0, 0.55, 1, 1, 1, 1, 1), keyed(age, 0, 0, 9, 15, 10, 6.5, 4, 2.2))
    stage.twinkle((0, -6), keyed(age, 0, 14, 0, 32, 18, 0, 0, 0), EDGE)
    stage.haze(EDGE[1])
    if age > 0.3:
        stage.sparks(11, 14 + 44 * age, 4.6 - 3.2 * age, RED, drop=14 * age**2)


def _cut(stage: Stage, degrees: float, share: float, girth: float) -> None:
    if not girth:
        return
    bulge = 1 if degrees < 90 else -1

    def distance(x: Field, y: Field) -> Field:
        along = np.clip((x + 72) / (144 * share), 0, 1)
        half = 0.55 * girth * np.sin(np.pi * along**1.4)
        return np.asarray(np.abs(bulge * y + 8 - x**2 / 260) - half + 0.1)

    cut = Shape(distance).placed((0, 0), degrees)
    stage.glow(cut, EDGE, band=1.1, rim=1.6)
    if girth > 7:
        stage.glow(cut.grown(-0.4 * girth).placed((-9 * bulge, 9)), EDGE, rim=2)


def piercing(stage: Stage, age: float) -> None:
    """A point driven clean through, leaving rings in the air."""
    tilt = -24
    tip, tail = keyed(age, -18, 22, 62, 66, 66, 66, 66, 66), keyed(age, -66, -66, -66, -58, -40, -10, 22, 48)
    girth = keyed(age, 11, 14, 15, 13, 10, 7, 4, 2)
    rings = [
        hoop((0, 0), radius * keyed(age, 0, 0.5, 0.8, 1, 1.1, 1.2, 1.25, 1.3), 11 - 9 * age, 0.36).placed(
            polar(along * (0.6 + age), math.radians(-tilt)), 90 + tilt
        )
        for along, radius in ((-8, 38), (10, 26), (25, 15))
    ]
    for ring in rings if age else ():
        stage.glow(ring, WATER, band=2.2, rim=2.2)
    neck = max(tip - 30, (tip + tail) / 2)
    point = polygon(
        (tip, 0), (neck - 4, -girth), (neck, -0.4 * girth), (tail, 0), (neck, 0.4 * girth), (neck - 4, girth)
    )
    stage.glow(point.placed((0, 0), tilt), EDGE, band=1, rim=1.5)
    if age < 0.5:
        for side in (-15, 15):
            stage.fill(streak((neck - 6, side), (tail + 10, side), 1.3).placed((0, 0), tilt), EDGE[2])
    stage.twinkle((0, 0), keyed(age, 0, 30, 16, 0, 0, 0, 0, 0), HOLY)
    stage.haze(EDGE[1])


def blunt(stage: Stage, age: float) -> None:
    """A hammer comes down, and its target sees stars."""
    if 0.2 < age < 0.8:
        stage.glow(hoop((0, 6), keyed(age, 0, 0, 36, 48, 55, 58, 0, 0), 16 - 19 * age, 0.85), FLAME, 2, rim=2)
    burst = keyed(age, 0, 0, 56, 44, 22, 0, 0, 0)
    if burst:
        stage.glow(star((0, 0), 8, 0.5 * burst, burst).placed((0, 6), 50 * age), FLAME, 3, rim=2)
    stage.haze(ORANGE[2])
    if age < 0.6:
        _hammer(stage, keyed(age, 30, 17, 0, 3, 12, 0, 0, 0))
    if age > 0.4:
        for index in range(5):
            spot = polar(26 + 22 * age, math.tau * index / 5 + 3 * age, 0.5, 22 * age)
            size = keyed(age, 0, 0, 0, 7, 10, 12, 10, 6)
            stage.solid(star((0, 0), 5, 0.5 * size, size).placed(spot, 200 * age), BRASS, 2, level=3)


def _hammer(stage: Stage, raised: float) -> None:
    def swung(part: Shape) -> Shape:
        return part.placed((-56, -16)).placed((52, 4), raised - 8)

    if raised > 15:
        for x in (-10, 0, 10):
            stage.fill(swung(streak((x, -24), (x + 6, -34 + abs(x) / 3), 1.6)), EDGE[3])
    stage.solid(swung(box(0, -3, 58, 3, 2)), WOOD, 2)
    stage.solid(swung(box(-12, -16, 12, 16, 2)), STEEL, 4, level=1.6)
    for top in (-21, 13):
        stage.solid(swung(box(-14, top, 14, top + 8, 2)), STEEL, 2.5, level=2.3)
    stage.solid(swung(disc(0, 0, 4.5)), BRASS, 3)


def arrows(stage: Stage, age: float) -> None:
    for lands, spots in enumerate(LANDINGS):
        waited = round(age * (FRAMES - 1)) - lands
        back = polar(ARROW_SPEED * max(-waited, 0), math.radians(180 - ARROW_TILT))
        for x, y in spots if -2 < waited < 3 else ():
            if waited in (0, 1):
                stage.glow(star((x, y), 6, 5.5 - 2 * waited, 15 - 5 * waited), HOLY, 1, rim=2)
            _arrow(stage, x + back[0], y + back[1], waited)


def _arrow(stage: Stage, x: float, y: float, waited: int) -> None:
    """One that has landed buries its head and quivers."""
    tilt = ARROW_TILT + (4 * (-1) ** waited if waited > 0 else 0)
    feathers = polygon((-27, 0), (-32, -5), (-41, -5), (-37, 0), (-41, 5), (-32, 5))
    stage.solid(feathers.placed((x, y), tilt), RED, 1.5, level=2.9)
    stage.solid(box(-37, -1.4, -3, 1.4).placed((x, y), tilt), ROPE, 1, level=3.2)
    if waited <= 0:
        stage.solid(polygon((2, 0), (-11, -5), (-8, 0), (-11, 5)).placed((x, y), tilt), STEEL, 2, level=3)
        stage.veil(streak((-36, 0), (-56, 0), 2).placed((x, y), tilt), EDGE[3], 170)
