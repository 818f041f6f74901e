"""The Commandant's sight, his bolts and his rain of arrows, and the bolt in the ghost's hands."""

import math

import numpy as np

from baker.effects.canvas import WHITE, Spot, ease_out, polar
from baker.effects.debris import DUST
from baker.effects.motifs import GOLD, ROSE, STEEL, Tones, emboss, inside
from baker.effects.stage import TILE, Stage
from baker.effects.strokes import (
    CHIP,
    SLIVER,
    SPIRIT,
    WOOD,
    dart,
    debris,
    flash,
    lives,
    puff,
    spark,
    spread,
    strewn,
    sweep,
    swell,
    wave,
)
from baker.interface.shapes import polygon

_INK = "301424"
_SHAFT = Tones("48241c", "d8c0a0", "fff8ec", WHITE)
_HEAD = polygon((12, -6), (16, -2), (16, 2), (12, 6), (29, 0))
_VANES = polygon((-28, -6.5), (-18, -5.5), (-12, 0), (-18, 5.5), (-28, 6.5), (-24, 0))
_SMALL_VANES = polygon((-3, -3), (2, -2.4), (4.5, 0), (2, 2.4), (-3, 3), (-1.4, 0))
_PLATE = polygon((-1, -1), (1, -0.8), (0.7, 0.6), (0, 1.2), (-0.9, 0.5))
_FALL = math.radians(-72)
_OVERHEAD = (0, -55)


def bullseye(stage: Stage, time: float) -> None:
    """Rings, and four points that close in on them."""
    distance, bearing = stage.on_ground()
    for radius in (14, 31):
        stage.paint(np.abs(distance - radius) < 5, _INK)
        stage.paint(np.abs(distance - radius) < 3, WHITE)
    tip = 1.05 * TILE + 5 - 9 * swell(time)
    aside = np.abs(bearing % (math.pi / 2) - math.pi / 4) * distance
    for margin, colour in ((2.6, _INK), (0, GOLD.body)):
        stage.paint((aside < (distance - tip) * 0.55 + margin) & (distance < tip + 17 + margin), colour)


def _bolt(line: Stage, head: Tones, vanes: Tones) -> None:
    emboss(line, line.streak((-25, 0), (17, 0), 1.9, 1.9), _SHAFT)
    emboss(line, inside(line, _VANES), vanes)
    emboss(line, inside(line, _HEAD), head)


def great_bolt(stage: Stage, time: float, bearing: float) -> None:
    line = stage.turned(bearing)
    for side in (-1, 1):
        line.paint(line.streak((-14, 8 * side), (-44 + 8 * time, 8 * side), 1, 0.4), WHITE, 190)
    _bolt(line, GOLD, ROSE)


def ghost_bolt(stage: Stage, time: float, bearing: float) -> None:
    line = stage.turned(bearing)
    for girth, colour, alpha in ((9, SPIRIT.shade, 120), (6, SPIRIT.body, 200)):
        line.paint(line.streak((20, 0), (-50 + 8 * time, 0), girth), colour, alpha)
    _bolt(line, GOLD, SPIRIT)


def caught_bolt(stage: Stage, time: float) -> None:
    """It hangs over the ghost's head in a glow that throbs."""
    held = stage.near((_OVERHEAD[0], _OVERHEAD[1] + round(1.5 * math.sin(time * math.tau))), 38)
    line = held.turned(math.radians(12))
    for girth, colour, alpha in ((9 + 2 * swell(time), SPIRIT.shade, 150), (6, SPIRIT.body, 230)):
        line.paint(line.streak((-22, 0), (22, 0), girth, girth), colour, alpha)
    _bolt(line, GOLD, ROSE)
    for index, life in lives(4, time):
        spark(stage, (-21 + 14 * index, _OVERHEAD[1] - 6 - 14 * life), 4 * swell(life), SPIRIT)


def bolt_caught(stage: Stage, age: float) -> None:
    wave(stage, 44 * spread(age), 9 * (1.1 - age), SPIRIT, wear=age * 0.6)
    if age < 0.6:
        flash(stage, _OVERHEAD, 26 - 26 * age, SPIRIT)


def bolt_strike(stage: Stage, age: float) -> None:
    """The middle is left clear for whoever has been hit."""
    wave(stage, 1.05 * TILE * spread(age, 0.5), 9 * (1.1 - age), GOLD, wear=age * 0.7)
    debris(stage, CHIP, WOOD, age, count=9, reach=TILE, height=34, size=2.6)


def breach(stage: Stage, age: float) -> None:
    if age < 0.5:
        flash(stage, (0, -34), 42 - 50 * age, SPIRIT)
    debris(stage, SLIVER, WOOD, age, count=11, reach=66, height=70, size=8)
    debris(stage, _PLATE, STEEL, age, count=7, reach=76, height=84, size=5.5)


def bow_sweep(stage: Stage, age: float) -> None:
    for start in (0, math.pi):
        sweep(stage, 2.3 * TILE, 26 * (1.1 - age), start + 5 * ease_out(age), 2.4 - 1.4 * age, GOLD)


def arrows(stage: Stage, age: float, count: int, radius: float) -> None:
    """They strike at once, since the hit has landed, and stand quivering until they sink away."""
    for spot, chance in strewn(count, radius, seed=count):
        if age < 0.15:
            dart(stage, spot, _up_the_shaft(spot, 46 + 20 * chance, _FALL), 1.3, STEEL)
            continue
        if age < 0.6:
            puff(stage, spot, 2.5 + 4 * age, DUST, 2 * age)
        quiver = 0.3 * math.sin(age * 24 + chance * 9) * (1 - age) + 0.3 * (chance - 0.5)
        _stuck(stage, spot, (13 + 4 * chance) * min(1, 0.3 + 4 * (1 - age)), _FALL + quiver)


def _up_the_shaft(foot: Spot, length: float, bearing: float) -> Spot:
    across, down = polar(-length, bearing)
    return foot[0] + across, foot[1] + down


def _stuck(stage: Stage, foot: Spot, length: float, bearing: float) -> None:
    line = stage.near(_up_the_shaft(foot, length, bearing), length + 4).turned(bearing)
    emboss(line, line.streak((0, 0), (length, 0), 0.9, 0.9), WOOD)
    emboss(line, inside(line, _SMALL_VANES), ROSE)
