"""The bursts of one element on another. The anchor is on the ground."""

import math

import numpy as np

from baker.effects.canvas import WHITE, polar, scatter, timeline
from baker.effects.motifs import TEARDROP, WATER, Tones, between, emboss, ribbon
from baker.effects.stage import TILE, Stage
from baker.effects.strokes import (
    CHIP,
    EMBER,
    ROCK,
    SHADE,
    SUN,
    around,
    flame,
    puff,
    rays,
    shine,
    solid,
    spark,
    spread,
    strewn,
    sweep,
    swell,
    wave,
)

REACH = 1.7 * TILE
_VAPOUR = ("78a4d0", "dcf0fc", WHITE)
_GRIT = Tones(ROCK.rim, "8c5424", "e0a848", "fff0c0")
_MUD = Tones("301c1c", "60402c", "8c6840", "e0c890")


def steam(stage: Stage, age: float) -> None:
    """A ring of water flashes into cloud, and curls of vapour waver up from it."""
    reach = REACH * spread(age, 0.45, 2)
    wave(stage, reach, 9 - 7 * age, WATER, wear=age**2)
    for bearing, chance in around(19, seed=2):
        spot = polar(reach * (0.9 - 0.1 * chance), bearing, 0.5, 4 + 14 * age * (0.4 + chance))
        puff(stage, spot, (4.5 + 3 * chance) * (0.8 + 0.5 * swell(age)), _VAPOUR, 0.15 + 1.1 * age)
    for (x, y), chance in strewn(7, REACH * 0.66, seed=1):
        top, foot = (34 + 26 * chance) * spread(age, 0.35, 1.2), 50 * age**2 * (0.6 + 0.4 * chance)
        climb = [foot + (top - foot) * along for along in timeline(12)]
        path = [((1.5 + at / 12) * math.sin(at / 5.5 - age * 7 + chance * 6), -at) for at in climb]
        curl = stage.near((x, y), 64)
        mask = ribbon(curl, path, [0.3 + (2.8 - 2.2 * age) * swell(at**1.5) for at in timeline(12)])
        shine(curl, mask, Tones(WATER.rim, *_VAPOUR))
    for bearing, chance in scatter(8, seed=4) if age < 0.6 else ():
        spot = polar(reach * (0.5 + 0.3 * chance), bearing, 0.5, 30 * swell(0.15 + age * 1.4))
        solid(stage, TEARDROP, spot, 2.4, WATER, -100 * math.cos(bearing))


def firestorm(stage: Stage, age: float) -> None:
    """A ring of flames leans into the wind, and twists up into a funnel."""
    reach = REACH * spread(age, 0.6, 3)
    for arm in range(2):
        sweep(stage, reach, 11 - 9 * age, arm * math.pi + age * 8, 2.8, EMBER)
    for bearing, chance in around(12, seed=2):
        turn = bearing + age * 1.6
        flame(
            stage,
            polar(reach - 6, turn, 0.5),
            (12 + 10 * chance) * swell(0.25 + age * 0.85),
            age * 2 + chance,
            lean=-0.6 * math.sin(turn),
        )
    for level in range(5):
        life = between(age, 0.06 * level - 0.1, 0.7 + 0.09 * level)
        band = stage.near((4 * math.sin(level + age * 8), -10 - level * 12 - 10 * age), 52)
        if 0 < life < 1:
            sweep(band, 14 + level * 6 + 8 * life, 10 * swell(life), age * 16 + level * 2.2, 4.6, EMBER)


def sandstorm(stage: Stage, age: float) -> None:
    """A low wall of sand races round, full of grit and stones."""
    reach, fullness = REACH * spread(age, 0.55, 2.6), swell(0.2 + 0.75 * age)
    for level in range(3):
        band = stage.near((0, -level * 10), REACH + 3)
        for gust in range(3):
            sweep(
                band,
                reach - level * 4,
                (15 - 3 * level) * fullness,
                gust * math.tau / 3 + level + age * 6,
                1.5,
                _GRIT,
            )
    for bearing, chance in scatter(70, seed=3):
        grain = stage.near(
            polar(
                reach * (0.45 + 0.55 * chance), bearing + age * 4, 0.5, 36 * (chance * 7 % 1) * spread(age)
            ),
            2,
        )
        grain.paint(
            grain.streak((-1, 0), (1, 0), 0.7, 0.7) & (chance > age**3 - 0.2),
            _GRIT.shade if chance * 13 % 1 < 0.5 else _GRIT.light,
        )
    for bearing, chance in scatter(7, seed=5):
        spot = polar(reach * 0.9, bearing + age * 5, 0.5, 6 + 24 * chance * swell(age))
        puff(stage, spot, 6 * fullness, _GRIT[1:], age)
        solid(stage, CHIP, (spot[0] * 0.7, spot[1] - 6), 3 * fullness, ROCK, age * 600)


def mud(stage: Stage, age: float) -> None:
    """A wet crown slops outward, and its gobs fall as blots."""
    reach = REACH * spread(age, 0.35, 1.7)
    blots = np.zeros(stage.x.shape, dtype=bool)
    for bearing, chance in scatter(15, seed=3):
        x, y = polar(reach * (0.9 - 0.12 * chance), bearing, 0.5)
        blots |= np.hypot(stage.x - x, 2 * (stage.y - y)) < (5 + 6 * chance) * min(1, 3.2 * (1.1 - age))
    stage.paint(stage.on_ground()[0] < reach * 0.84 * (1 - age**3), _MUD.shade, 70)
    emboss(stage, blots, _MUD)
    height = 17 * swell(0.2 + age * 1.25)
    if height > 2:
        rim = reach * 0.74
        across = np.clip(stage.x / rim, -1, 1)
        lip = height * (0.5 + 0.5 * np.abs(np.sin(np.arcsin(across) * 4.5 + 0.6)) ** 2.5)
        for side, tones in ((-1, _MUD._replace(body=_MUD.shade)), (1, _MUD)):
            rise = side * rim / 2 * np.sqrt(1 - across**2) - stage.y
            wall = (np.abs(stage.x) < rim) & (rise > height * age * 0.7) & (rise < lip)
            emboss(stage, wall, tones)
            stage.paint(wall & (rise > lip - 4) & (rise < lip - 2) & (np.sin(stage.x * 0.5) > 0), _MUD.light)
    for turn, chance in around(12, seed=7) if age < 0.95 else ():
        spot = polar(REACH * (0.25 + 0.65 * age), turn, 0.5, (24 + 24 * chance) * swell(0.15 + 0.9 * age))
        solid(stage, TEARDROP, spot, 3 + chance - 1.4 * age, _MUD, -math.cos(turn) * (150 - 130 * age))


def eclipse(stage: Stage, age: float) -> None:
    """A black moon crosses a sun. Its corona flares, over a ring half dark and half bright."""
    for half, tones in enumerate((SUN, SHADE)):
        sweep(stage, REACH * spread(age, 0.6, 2.4), 13 - 11 * age, half * math.pi + age * 2.5, 3.3, tones)
    sky, size = stage.near((0, -46), 46), 15 * min(0.7 + 2 * age, 1, 4 * (1.08 - age))
    corona = swell(between(age, 0.15, 0.95))
    shine(sky, rays(sky, 16, 44 * corona, 0.9, turn=age * 0.5), SUN)
    shine(sky, sky.disc(0, 0, size + 1.5), SUN)
    shift = 16 * (1 - between(age, 0, 0.35)) - 5 * between(age, 0.65, 1)
    sky.paint(sky.disc(-shift, shift * 0.3, size), SHADE.shade)
    sky.paint(sky.disc(1 - shift, shift * 0.3 + 1, size - 1.5), SHADE.rim)
    spark(sky, (size * 0.75, -size * 0.65), 13 * swell(between(age, 0.55, 1.1)), SUN)
