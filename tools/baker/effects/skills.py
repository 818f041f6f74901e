"""What shows round the captain as she readies a skill. The anchor is at her feet."""

import math

import numpy as np

from baker.effects.canvas import WHITE, Canvas, Spot, ease_out, polar, scatter
from baker.effects.motifs import (
    CHEST_HEIGHT,
    FLAME,
    GOLD,
    STEEL,
    Tones,
    between,
    emboss,
    glint,
    glow,
    inside,
    ribbon,
    taper,
)
from baker.interface.shapes import polygon

_FURY = Tones(FLAME.rim, "d83028", "ffd060", WHITE)
_SKY = Tones("244c98", "3888e8", "b0ecff", WHITE)
_ARROWHEAD = polygon((0, -11), (8, 6), (0, 2), (-8, 6))


def strong_blow(canvas: Canvas, age: float) -> None:
    """Two waves of darts that rush in to her fist, which flashes."""
    fist = (0, 4 - CHEST_HEIGHT)
    distance, _ = canvas.on_ground()
    if age < 0.7:
        ring = np.abs(distance - 36 + 38 * age) < 0.9 + age
        glow(canvas, ring, _FURY, behind=True)
    for wave, start in enumerate((-0.08, 0.2)):
        for bearing, chance in scatter(6, seed=wave + 1):
            life = (age - start - 0.06 * chance) / 0.5
            if 0 < life < 1:
                reach = 34 - 26 * life**1.4
                head, tail = (
                    polar(end, bearing + wave * 0.45, 0.9, -fist[1])
                    for end in (reach, reach + 3 + 10 * math.sin(math.pi * life))
                )
                glow(canvas, canvas.streak(head, tail, 1.3 + life, 0.4), _FURY)
    if 0.3 < age < 0.75:
        glow(canvas, canvas.disc(*fist, 6 * age), _FURY)
    elif age >= 0.75:
        spent = between(age, 0.77, 1.05)
        halo = np.abs(np.hypot(canvas.x, canvas.y - fist[1]) - 11 - 13 * ease_out(spent)) < 1.5 - 1.2 * spent
        glow(canvas, halo & (np.abs(np.abs(canvas.x) - np.abs(canvas.y - fist[1])) < 30 - 26 * spent), _FURY)
        glint(canvas, fist, 15 * (1 - spent), _FURY)


def piercing_shot(canvas: Canvas, age: float) -> None:
    """An arrowhead of light that forms at her waist and shoots up through two hoops."""
    height = 11 + 65 * between(age, 0.2, 0.7)
    fading = between(age, 0.72, 1.08)
    distance, _ = canvas.on_ground()
    glow(canvas, np.abs(distance - 22 + 24 * age) < 1.4 - 3 * age, _SKY, behind=True)
    for hoop, level in enumerate((51, 64)):
        burst = between(age, 0.44 + 0.11 * hoop, 0.74 + 0.11 * hoop)
        distance = np.hypot(canvas.x, 3.6 * (canvas.y + level))
        if age >= 0.1 * hoop and burst < 1:
            glow(canvas, np.abs(distance - 13 - 12 * burst) < 1.9 - 1.4 * burst, _SKY)
    trail = canvas.streak((0, 2 - height), (0, min(height - 2, 40) * (1 - fading) - height), 1.9 - fading)
    glow(canvas, trail, _SKY, behind=True)
    if age < 0.95:
        head = _ARROWHEAD.placed((0, -height), scale=min(0.6 + 1.5 * age, 1.1) * (1 - 0.6 * fading))
        emboss(canvas, inside(canvas, head), _SKY)
        canvas.paint(inside(canvas, head) & (canvas.x < 0), WHITE)
    if age > 0.72:
        glint(canvas, (0, -height - 9), 10 * (1 - fading), _SKY)


def ricochet(canvas: Canvas, age: float) -> None:
    """Bullets that glance round her from corner to corner, with a spark at each turn."""
    length = 2.6 * math.sin(math.pi * (0.12 + 0.84 * age))
    for bullet in range(2):
        head = 0.6 + age * 6 + bullet * 4
        turns = [head, *range(math.floor(head), math.floor(head - length), -1), head - length]
        radii = taper(1.3, len(turns))
        for leg in reversed(range(len(turns) - 1)):
            ends = turns[leg : leg + 2]
            line = ribbon(canvas, [_zigzag(turn) for turn in ends], radii[leg : leg + 2])
            glow(canvas, line, GOLD._replace(shade="d87020"), _is_behind(sum(ends) / 2))
        if not _is_behind(math.floor(head)):
            glint(canvas, _zigzag(math.floor(head)), 6 - 4 * (head % 1), GOLD)
        if age < 1:
            emboss(canvas, canvas.disc(*_zigzag(head), 2.8), STEEL, _is_behind(head))
        else:
            glint(canvas, _zigzag(head), 3, GOLD)


def _zigzag(turn: float) -> Spot:
    """A spot on a ring of eight straight legs, whose corners are high and low by turns."""
    corner, along = divmod(turn, 1)
    start, end = (polar(25, _bearing(index), 0.36, 10 + 14 * (index % 2)) for index in (corner, corner + 1))
    return start[0] + (end[0] - start[0]) * along, start[1] + (end[1] - start[1]) * along


def _bearing(turn: float) -> float:
    return math.tau * turn / 8


def _is_behind(turn: float) -> bool:
    return math.sin(_bearing(turn)) > 0.1
