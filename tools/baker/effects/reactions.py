"""The bursts of one element on another. The anchor is on the ground."""

import math

import numpy as np

from baker.effects.canvas import WHITE, ease_out, polar, scatter, timeline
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
_VAPOUR = ("90b8d8", "dcf0fc", WHITE)
_GRIT = Tones(ROCK.rim, "a06c34", "e8bc68", "fff0c0")
_MUD = Tones("301c1c", "583c28", "80603c", "c8a870")


def steam(stage: Stage, age: float) -> None:
    """Geysers hiss up out of a ripple, and hang as white cloud."""
    wave(stage, REACH * spread(age, 0.5, 2.2), 8 - 6 * age, WATER, wear=age**2)
    for (x, y), chance in strewn(6, REACH * 0.8, seed=1):
        life = between(age, -0.15 + 0.18 * chance, 1)
        top = (28 + 26 * chance) * ease_out(life)
        if 0 < life < 0.6:
            jet = stage.near((x, y), 60)
            shine(
                jet,
                jet.streak((0, -top), (0, -top * life**2 * 2), 3.6 - 3 * life, 1),
                Tones(WATER.rim, _VAPOUR[0], _VAPOUR[1], WHITE),
            )
        for share in (0.6, 1) if life else ():
            puff(
                stage,
                (x + 4 * math.sin(share * 9 + life * 4), y - top * share),
                share * (5 + 6 * swell(life * 0.8)),
                _VAPOUR,
                1.2 * between(life, 0.45, 1),
            )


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
                (9 - 2 * level) * fullness,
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
    """A splat with a crown of thick spouts, which fall back as gobs."""
    distance, bearing = stage.on_ground()
    edge = REACH * spread(age, 0.4, 2.4) * (0.78 + 0.22 * np.sin(bearing * 9 + np.sin(bearing * 4)))
    splat = (distance < edge) & (distance > edge * between(age, 0.4, 1.08) * (1 + 0.1 * np.sin(bearing * 14)))
    stage.paint(splat, _MUD.body, 150)
    stage.paint(splat & (distance > edge - 7), _MUD.body)
    stage.paint(splat & ~np.roll(splat, 1, 0), _MUD.light)
    stage.paint(splat & ~np.roll(splat, -2, 0), _MUD.rim)
    for turn, chance in around(10, seed=7):
        flown = 0.25 + 0.75 * age
        path = [
            polar(10 + REACH * 0.8 * at, turn, 0.5, (22 + 24 * chance) * swell(at))
            for at in (flown * along for along in timeline(5))
        ]
        if age < 0.35:
            emboss(stage, ribbon(stage, path, (4.5, 3, 2, 1.6, 3.8)), _MUD)
        else:
            solid(stage, TEARDROP, path[-1], 4.4 - 2.4 * age, _MUD, -math.cos(turn) * (150 - 130 * age))
            solid(stage, TEARDROP, path[-2], 2.6 - 2 * age, _MUD)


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
