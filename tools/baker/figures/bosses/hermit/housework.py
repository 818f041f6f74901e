"""The pictures of her attacks, and of the light that the ghost drinks."""

import math

from baker.effects.canvas import WHITE, ease_out, polar
from baker.effects.debris import DUST
from baker.effects.motifs import Tones
from baker.effects.stage import TILE, Stage
from baker.effects.strokes import (
    CHIP,
    ROCK,
    SUN,
    around,
    cracks,
    dart,
    debris,
    lives,
    puff,
    spark,
    spread,
    swell,
    wave,
)
from baker.figures.bosses.hermit.lighthouse import lighthouse
from baker.figures.rig import ELEVATION
from baker.sheet import Frame
from baker.solid import Camera, Material, Model, Part, capsule, ellipsoid, render, torus

_VIEW = Camera(20, ELEVATION)
_CHINA = Tones("28407c", "78a0e0", "f0f4ff", WHITE)
_GLAZE = Material("f0f4ff", gloss=0.5, pick=lambda points: abs(points[:, 2]) < 1.5, others=("4470d0",))
_LAMP_HEIGHT, _CHEST_HEIGHT = 90, 22
_ON_HER_BACK = 15


def teapot() -> list[Frame]:
    pot = Model.of(
        Part(ellipsoid((0, 0, 0), (7, 7, 6)), _GLAZE),
        Part(ellipsoid((0, 0, 7), 1.8), _GLAZE),
        Part(capsule((5, 0, -2), (11.5, 0, 4), 2.2, 1.2), _GLAZE),
        Part(torus((-8, 0, 1), 3.4, 1, (0, 1, 0)), _GLAZE),
    )
    return [render(pot.turned(y=turn), _VIEW) for turn in range(0, 360, 45)]


def falling_lighthouse() -> list[Frame]:
    return [render(lighthouse(1).turned(y=roll).moved((0, 0, _ON_HER_BACK)), _VIEW) for roll in (-6, 0, 6, 0)]


def rising_lighthouse() -> list[Frame]:
    """It leaves her back like a rocket."""
    heights = (_ON_HER_BACK + 24 * frame + 3 * frame**2 for frame in range(8))
    return [render(lighthouse(2).turned(y=-height / 12).moved((0, 0, height)), _VIEW) for height in heights]


def crockery(stage: Stage, age: float) -> None:
    if age < 0.6:
        wave(stage, 1.1 * TILE * spread(age, 0.5), 5 - 5 * age, _CHINA, wear=age)
    debris(stage, CHIP, _CHINA, age, count=14, reach=1.1 * TILE, height=30, size=3)


def claw_slam(stage: Stage, age: float) -> None:
    """One of these stands at each step along the lane."""
    if age < 0.85:
        cracks(stage, 5, 2, 24 * spread(age, 0.6), 2 - 1.5 * age, seed=4)
    puff(stage, (0, -4 - 8 * age), 6 * (1 - 0.3 * age), DUST, 1.3 * age)
    debris(stage, CHIP, ROCK, age, count=5, reach=20, height=34, size=3)


def house_dust(stage: Stage, age: float) -> None:
    for bearing, chance in around(2, seed=7):
        puff(stage, polar(3 + 8 * ease_out(age), bearing, 0.5, 3 + 12 * age), 3 + 2 * chance, DUST, 1.4 * age)


def homecoming(stage: Stage, age: float) -> None:
    if age < 0.8:
        cracks(stage, 11, 24, 2 * TILE * spread(age, 0.6), 2.6 - 2 * age, seed=6)
    for bearing, chance in around(14, seed=3):
        spot = polar(40 + 42 * ease_out(age), bearing, 0.5, 3 + 6 * age)
        puff(stage, spot, (5 + 3 * chance) * (1 - 0.4 * age), DUST, 1.3 * age)
    debris(stage, CHIP, ROCK, age, count=16, reach=2 * TILE, height=56, size=3.5)


def dazzle(stage: Stage, age: float) -> None:
    """The stored light goes off in a ring of rays."""
    if age < 0.9:
        wave(stage, 2.2 * TILE * spread(age), 10 - 9 * age, SUN, wear=age)
    for bearing, chance in around(14, seed=9):
        far = (50 + 45 * chance) * spread(age, 0.5)
        head, tail = (polar(distance, bearing, 0.85, 40) for distance in (far * (0.2 + 0.75 * age), far))
        dart(stage, head, tail, 3.4 - 2.8 * age, SUN)
    spark(stage, (0, -40), 40 * (1 - age) ** 2, SUN)


def lamp(stage: Stage, time: float) -> None:
    """Rays turn round the lantern, but not across her face."""
    for number in range(12):
        bearing = math.tau * (number + 2 * time) / 12
        head, tail = (polar(far, bearing, 0.8, _LAMP_HEIGHT) for far in (27, 54 if number % 2 else 41))
        if math.sin(bearing) > -0.3:
            dart(stage, head, tail, 2, SUN)


def drinking(stage: Stage, time: float) -> None:
    """Motes are drawn into the body."""
    for number, age in lives(7, time):
        spark(stage, polar(28 - 20 * age, number * 2.4, 0.9, _CHEST_HEIGHT), 1.5 + 2.5 * swell(age), SUN)


def brimming(stage: Stage, time: float) -> None:
    """A crown of rays stands round the body, and leaves it clear."""
    for number in range(10):
        length = 31 + 5 * math.sin(math.tau * time + math.pi * number)
        head, tail = (polar(far, math.tau * number / 10, 1.1, _CHEST_HEIGHT) for far in (21, length))
        dart(stage, head, tail, 2, SUN)
