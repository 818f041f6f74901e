"""Flames and powder. They keep low or thin, so that the fight shows through them."""

import math

from baker.effects.canvas import WHITE, ease_out, polar, scatter
from baker.effects.debris import SMOKE
from baker.effects.motifs import Tones, between, emboss, inside
from baker.effects.stage import TILE, Stage
from baker.effects.strokes import EMBER, around, dart, flame, flash, puff, spark, spread, swell, wave
from baker.interface.shapes import Shape, oval, polygon, stroke, union

_PLUMAGE = Tones(EMBER.rim, EMBER.shade, EMBER.body, WHITE)
_BIRD = (
    oval((0, 0), 4.5, 9)
    | stroke((0, -6, 3), (0, -13, 2.2), (2, -17, 3.2))
    | polygon((3, -20), (10, -17), (3, -15))
)


def _wing(raised: float, span: float, plump: float) -> Shape:
    """Feathers fan out from an arm, which is `raised` by that many radians."""
    feathers = []
    for index in range(6):
        share = index / 5
        root = polar(3 + span * 0.42 * share, raised + 0.25)
        bearing, length = raised - 1.15 * (1 - share), span * (0.34 + 0.3 * share)
        knots = [(0, 0, 2.4), (0.55, -0.1, 3.4), (1, 0.08, 0.5)]
        quill = [(polar(length * along, bearing + bend), radius) for along, bend, radius in knots]
        feathers.append(stroke(*((root[0] + x, root[1] + y - 3, radius * plump) for (x, y), radius in quill)))
    return union(feathers).paired(0)


def phoenix(stage: Stage, age: float) -> None:
    """A bird of fire opens its wings above a ring of flame, beats them once, and scatters."""
    reach = 2.2 * TILE * spread(age, 0.3, 2)
    wave(stage, reach, 10 - 8 * age, EMBER, wear=age**2)
    for bearing, chance in around(16, seed=3):
        flame(stage, polar(reach - 4, bearing, 0.5), (9 + 8 * chance) * swell(0.1 + age), age * 2 + chance)
    bird = stage.near((0, -46 - 30 * ease_out(age)), 76)
    raised, span = 1.25 - 1.15 * swell(age * 0.75), 34 + 36 * ease_out(min(2 * age, 1))
    plump = 1 - between(age, 0.55, 1.05)
    if age < 0.95:
        for side in (-1, 1, 0):
            tail = stroke(
                (0, 6, 2 * plump), (side * 5, 16, 2.6 * plump), (side * 12, 28 - 4 * abs(side), 0.4)
            )
            emboss(bird, inside(bird, tail), EMBER)
        for share, tones in (
            (1, EMBER),
            (0.62, _PLUMAGE._replace(rim=EMBER.body, body=EMBER.light, shade=EMBER.body)),
        ):
            emboss(bird, inside(bird, _wing(raised, span * share, plump * share**0.5)), tones)
    if age < 0.8:
        flame(bird, (-1, -18), 11, age * 2, lean=-0.6)
        emboss(bird, inside(bird, _BIRD), _PLUMAGE)
        bird.paint(bird.disc(2.5, -17.5, 0.9), EMBER.rim)
    for bearing, chance in scatter(12, seed=5) if age > 0.45 else ():
        spark(bird, polar(span * (0.4 + 0.55 * chance), bearing, 0.4, 22 - 34 * age), 7 * (1.25 - age), EMBER)


def scorch(stage: Stage, age: float) -> None:
    reach = 1.5 * TILE * spread(age, 0.45, 2.4)
    wave(stage, reach, 6 - 5 * age, EMBER, wear=age)
    for bearing, chance in around(15, seed=4):
        height = (8 + 6 * chance) * swell(0.2 + 0.8 * age)
        flame(stage, polar(reach - 3, bearing, 0.5, 4 * age**2), height, age * 2 + chance)


def grenade_burst(stage: Stage, age: float) -> None:
    """A star of fire and shrapnel. It leaves hardly any smoke, since another follows within a second."""
    reach = 1.1 * TILE
    wave(stage, reach * spread(age, 0.65, 3), 8 - 7 * age, EMBER, 9, age)
    for bearing, chance in around(9, seed=7) if 0 < age < 0.9 else ():
        head, tail = (
            polar(reach * (0.7 + 0.3 * chance) * at, bearing, 0.5, 3 + 16 * chance * swell(at))
            for at in (0.45 + 0.65 * age, 0.15 + 0.9 * age)
        )
        dart(stage, head, tail, 1.7 - age, EMBER)
    for bearing, chance in around(3, seed=1) if age else ():
        spot = polar(5 + 8 * age, bearing, 0.6, 7 + 14 * age)
        puff(stage, spot, 7 + 2 * chance - 5 * age, EMBER[1:] if age < 0.5 else SMOKE, 1.3 * age**1.5)
    flash(stage, (0, -7), 28 - 70 * age, EMBER, 10, 0.75)
    spark(stage, polar(18, math.pi / 3, 1, 8), 4 * swell(age * 1.5), EMBER)
