"""Holy light, healing, strength and song."""

import math

import numpy as np

from baker.effects.canvas import polar, scatter
from baker.effects.motifs import between
from baker.interface.palette import BRASS, ORANGE, TEAL, VIOLET
from baker.interface.shapes import disc, star
from baker.maze.spells.motifs import CHEVRON, CROSS, QUAVER, TWO_QUAVERS
from baker.maze.spells.palette import CURSE, FLAME, HOLY, LIFE
from baker.maze.spells.stage import FLOOR, Stage, hoop, keyed, streak


def light(stage: Stage, age: float) -> None:
    """A shaft from above opens into a sun."""
    shaft = keyed(age, 3, 11, 8, 3, 0, 0, 0, 0)
    if shaft:
        beam = streak((0, 0), (0, -62), shaft, 0.5) | streak((0, 0), (0, 10 + 190 * min(age, 0.27)), shaft)
        stage.glow(beam, HOLY, rim=1.5)
    reach, inner = keyed(age, 0, 26, 52, 60, 60, 60, 59, 58), keyed(age, 0, 0, 0, 0, 22, 37, 47, 53)
    if reach:
        stage.glow(hoop((0, 0), keyed(age, 0, 16, 30, 38, 43, 47, 50, 51), 7.5 - 7.5 * age), HOLY, 1, rim=2)
        for ray in range(16):
            length = reach * (1, 0.66, 0.84, 0.66)[ray % 4]
            if length > inner:
                bearing = math.tau * ray / 16
                girth = (7, 3, 4.5, 3)[ray % 4] * (1 - inner / 66)
                stage.glow(streak(polar(inner, bearing), polar(length, bearing), girth), HOLY, 1.2, rim=1.6)
    stage.glow(disc(0, 0, keyed(age, 0, 12, 20, 22, 11, 0, 0, 0)), HOLY, 2, rim=3)
    for bearing, chance in scatter(8, seed=6):
        stage.twinkle(polar(16 + 26 * chance, bearing, 1, 12 * age), keyed(age, 0, 0, 0, 0, 3, 8, 7, 4), HOLY)
    stage.haze(HOLY[2])


def heal(stage: Stage, age: float) -> None:
    """Crosses float up from a ring, around a great one."""
    stage.glow(
        hoop((0, FLOOR - 6), keyed(age, 26, 44, 50, 52), keyed(age, 9, 10, 10, 8, 6, 4, 0, 0), 0.26),
        LIFE,
        2,
        1.5,
    )
    for index, x in enumerate((-40, 38, -24, 26, -44, 44)):
        life = between(age, 0.08 * index - 0.12, 0.75 + 0.08 * index)
        if 0 < life < 1:
            spot = (round(x + 3 * math.sin(7 * life)), round(38 - 88 * life))
            stage.solid(CROSS.placed(spot, 0, 0.35 + 0.7 * math.sin(math.pi * life)), LIFE, 2, level=2.5)
    size = keyed(age, 0.7, 1.9, 3, 2.7, 2.7, 2.4, 1.5, 0)
    if size:
        stage.glow(CROSS.placed((0, round(12 - 30 * age)), 0, size), LIFE, band=2)
    for bearing, chance in scatter(9, seed=9):
        glint = polar(22 + 22 * chance, bearing, 0.8, 26 * age - 10)
        stage.twinkle(glint, 7 * math.sin(5 * age + 6 * chance), LIFE)
    stage.haze(LIFE[2])


def buff(stage: Stage, age: float) -> None:
    """Chevrons surge upward."""
    stage.glow(
        hoop((0, FLOOR - 4), keyed(age, 30, 48, 54), keyed(age, 12, 10, 8, 5, 0, 0, 0, 0), 0.24),
        FLAME,
        2,
        rim=2,
    )
    for index, x in enumerate((-48, 40, -36, 50, -42, 34)):
        life = between(age, 0.09 * index - 0.1, 0.62 + 0.09 * index)
        if 0 < life < 1:
            top = 30 - 86 * life
            stage.glow(streak((x, top), (x, top + 28), 2.6), HOLY, 1, rim=2)
    for rank, ramp in ((2, ORANGE), (1, BRASS), (0, HOLY)):
        life = between(age, 0.14 * rank - 0.1, 0.8 + 0.14 * rank)
        if 0 < life < 1:
            y = keyed(life, 46, 6, -16, -26, -36, -56) + 13 * rank * math.sin(math.pi * life)
            size = keyed(life, 1.2, 2.5, 2.7, 2.7, 2.4, 1) * (1 - 0.1 * rank)
            stage.solid(CHEVRON.placed((0, y), 0, size), ramp, 3, level=2.6)
    stage.twinkle((0, -46), keyed(age, 0, 0, 0, 0, 8, 17, 13, 6), HOLY)
    stage.haze(ORANGE[3])


def song(stage: Stage, age: float) -> None:
    """A stave unfurls, and notes leap from it."""
    head, tail = keyed(age, -14, 30, 60, 60, 60, 60, 60, 60), keyed(age, -60, -60, -60, -60, -60, -36, 0, 36)
    along = np.clip((stage.x - tail) / (head - tail), 0, 1)
    middle = 18 - 0.2 * stage.x + 10 * np.sin(stage.x / 17 - 5 * age)
    for line in range(-2, 3):
        gap = np.abs(stage.y - middle - 6 * line * np.sin(np.pi * along) ** 0.5)
        stage.fill((gap < 1) & (along > 0) & (along < 1), HOLY[2 + line % 2])
    notes = ((-40, QUAVER, TEAL), (-14, TWO_QUAVERS, CURSE), (16, QUAVER, BRASS), (40, TWO_QUAVERS, VIOLET))
    for index, (x, note, ramp) in enumerate(notes):
        life = between(age, 0.09 * index - 0.14, 0.82 + 0.09 * index)
        spot = (x + 3 * math.sin(6 * life), 30 - 8 * index - (62 - 20 * (index % 2) - 3 * index) * life)
        if life > 0.9:
            stage.glow(star(spot, 4, 2.5, 8), ramp, 1, rim=3)
        elif life:
            size = keyed(life, 0.6, 1.8, 1.6, 1.7, 1.6, 1)
            stage.solid(note.placed(spot, 14 * math.sin(9 * life + index), size), ramp, 2, level=2.9)
    stage.haze(CURSE[3])
