"""The garrison's arrows, bandages and drumbeats."""

import math

import numpy as np

from baker.effects.canvas import WHITE, polar, scatter
from baker.effects.motifs import BREEZE, GOLD, ROSE, STEEL, Tones, emboss, inside, stencil
from baker.effects.stage import TILE, Stage
from baker.effects.strokes import SUN, WOOD, dart, flash, lives, shine, swell, wave
from baker.effects.tethers import LENGTH
from baker.interface.shapes import polygon

_MENDING = Tones("0c4c38", "14b45c", "58f080", WHITE)
_HEAD = polygon((6, -3), (13, 0), (6, 3))
_FLETCHING = polygon((-16, -3.6), (-10, -3), (-7, 0), (-10, 3), (-16, 3.6), (-13.5, 0))
_NOTE = """
...####
...####
...#..#
...#..#
.###.##
####.##
.##....
"""


def arrow(stage: Stage, time: float, bearing: float) -> None:
    line = stage.turned(bearing)
    emboss(line, line.streak((-14, 0), (7, 0), 1.1, 1.1), WOOD)
    emboss(line, inside(line, _FLETCHING), ROSE)
    emboss(line, inside(line, _HEAD), STEEL)


def bandage(stage: Stage, time: float, bearing: float) -> None:
    """White gauze, along which green stripes run toward the patient."""
    line = stage.turned(bearing)
    piece = np.abs(line.x) < LENGTH / 2 + 0.8
    line.paint(piece & (np.abs(line.y) < 3), _MENDING.rim)
    line.paint(piece & (np.abs(line.y) < 2), WHITE)
    line.paint(
        piece & (np.abs(line.y) < 2) & ((line.x + line.y + time * LENGTH) % LENGTH < 3), _MENDING.shade
    )


def mending(stage: Stage, time: float) -> None:
    """Green crosses rise round the patient."""
    for index, life in lives(3, time):
        cross, size = (
            stage.near((round(13 * math.sin(index * 2.1 + 1)), round(-12 - 26 * life)), 7),
            4 * swell(life) + 0.6,
        )
        near, far = np.minimum(np.abs(cross.x), np.abs(cross.y)), np.maximum(np.abs(cross.x), np.abs(cross.y))
        shine(cross, (near < 1.2) & (far < size), _MENDING._replace(light=BREEZE.body))


def drum_roll(stage: Stage, age: float) -> None:
    """Notes fly from the drum, and rings run out over the ground, faster and faster."""
    beat = 3 * age * (1 + age)
    wave(stage, 14 + 22 * (beat % 1), 3, GOLD, wear=0.6 * (beat % 1))
    for index, life in lives(4, beat / 2 % 1):
        note = stage.near((round((-1) ** index * (14 + 14 * life)), round(-24 - 26 * life)), 8)
        emboss(note, stencil(note, _NOTE, (0, 0)), SUN._replace(rim="48241c", shade=SUN.body))


def drum_boom(stage: Stage, age: float) -> None:
    for lag in (0, 0.3):
        if age >= lag:
            wave(stage, 1.7 * TILE * min(0.3 + 1.3 * (age - lag), 1), 9 * (1.1 - age), GOLD, wear=age * 0.7)


def block(stage: Stage, age: float) -> None:
    """A blow glances off in cold sparks, where one that lands has warm ones."""
    if age < 0.5:
        flash(stage, (0, 0), 11 - 10 * age, STEEL._replace(shade=STEEL.rim), count=8)
    for bearing, chance in scatter(6, seed=3):
        reach = (8 + 13 * age) * (0.8 + 0.4 * chance)
        dart(stage, polar(reach, bearing), polar(reach - 6 * (1.1 - age), bearing), 1.1, STEEL)
