"""Small signs of a power at work: drops of blood, motes of healing, and coins."""

import math

import numpy as np

from baker.effects.canvas import ease_out, polar, scatter
from baker.effects.motifs import BREEZE, GOLD, TEARDROP, Tones, between, emboss
from baker.effects.stage import Stage
from baker.effects.strokes import cut, shine, solid, spark, swell
from baker.interface.shapes import box, disc

# It is pinker than a danger mark, so that it is not taken for one.
_BERRY = Tones("701450", "d83080", "ff68a0", "ffe0ec")
_CROSS = box(-1, -0.36, 1, 0.36) | box(-0.36, -1, 0.36, 1)


def blood_spray(stage: Stage, age: float) -> None:
    """A nick, and a fan of round drops that fall like petals."""
    heart = stage.near((0, -20), 40)
    for index, (_, chance) in enumerate(scatter(9, seed=3)):
        bearing, speed = 0.1 + index * 0.37, 20 + 13 * chance
        spot = polar(speed * (0.25 + 0.75 * ease_out(age)), bearing, 0.9, -24 * age**2)
        course = math.atan2(
            speed * math.sin(bearing) * (1 - age) - 30 * age, speed * math.cos(bearing) * (1.2 - age)
        )
        solid(
            heart,
            TEARDROP,
            spot,
            (1.9 + 1.4 * chance) * (1 - 0.65 * age**2),
            _BERRY,
            270 - math.degrees(course),
        )
    slant = heart.turned(0.6)
    shine(slant, cut(slant, 40, 3.4 - 6 * age, -4, (age, 1)), _BERRY)
    spark(heart, (0, 0), 8 - 22 * age, _BERRY)


def mend(stage: Stage, age: float) -> None:
    """They rise at the sides, and leave the face clear."""
    for index, (x, foot) in enumerate(((-19, 6), (19, 14), (-17, 24), (21, 2), (15, 32))):
        life = between(age, 0.07 * index - 0.15, 0.8 + 0.06 * index)
        spot = (round(x + 2 * math.sin(life * 5 + index)) + 0.5, round(-foot - 20 * life) + 0.5)
        if index < 3:
            solid(stage, _CROSS, spot, 4.4 * swell(life) ** 0.5, BREEZE._replace(body=BREEZE.shade))
        else:
            spark(stage, spot, 3 * swell(life), BREEZE)


def doubloon(stage: Stage, time: float) -> None:
    x = stage.x / max(abs(math.cos(time * math.pi)), 0.24)
    face = np.hypot(x, stage.y)
    emboss(stage, face < 5.6, GOLD)
    stage.paint((face < 3.4) & (np.minimum(np.abs(x), np.abs(stage.y)) < 1), GOLD.shade)
    spark(stage, (-4, -4), 4 * math.cos(time * math.tau), GOLD)


def doubloon_burst(stage: Stage, age: float) -> None:
    for bearing, chance in scatter(4, seed=3):
        spot = polar(4 + (7 + 5 * chance) * ease_out(age), bearing, 0.8, 7 * swell(age) - 4 * age)
        solid(stage, disc(0, 0, 1), spot, 2.4 - 1.2 * age, GOLD)
    spark(stage, (0, 0), 10 - 13 * age, GOLD)
