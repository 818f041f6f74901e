"""What the captain and the ghost send flying. The anchor is in the middle, and a bearing is on the screen."""

import math

import numpy as np

from baker.effects.canvas import WHITE, ease_out, polar, scatter, timeline
from baker.effects.debris import SMOKE
from baker.effects.motifs import STEEL, emboss, inside, ribbon, taper
from baker.effects.stage import Stage
from baker.effects.strokes import (
    EMBER,
    GALE,
    IRON,
    SLIVER,
    SPIRIT,
    SUN,
    WOOD,
    dart,
    flame,
    lives,
    puff,
    rays,
    shine,
    skull,
    solid,
    spark,
    sweep,
)
from baker.interface.shapes import box, oval, polygon

_BARB = polygon((17, 0), (5, -5.5), (8, -1), (8, 1), (5, 5.5))
_KEG = oval((0, 0), 6.8, 12) & box(-9, -7.5, 9, 7.5)


def wail(stage: Stage, time: float, bearing: float) -> None:
    line = stage.turned(bearing)
    tail = [(-22 * at, 4 * at * math.sin(at * 6 - time * math.tau)) for at in timeline(8)]
    shine(
        line,
        ribbon(line, tail, taper(4.2, 8)),
        SPIRIT._replace(light=SPIRIT.body, body=SPIRIT.shade, shade=SPIRIT.rim),
    )
    skull(
        stage,
        (0, -1),
        5.2,
        0.6 + 0.4 * math.sin(time * math.tau),
        SPIRIT._replace(body=SPIRIT.light, shade=SPIRIT.body),
    )


def wail_burst(stage: Stage, age: float) -> None:
    for bearing, chance in scatter(5, seed=2):
        flame(
            stage,
            polar(3 + 10 * ease_out(age), bearing, 0.7, 8 * age - 3),
            (9 + 4 * chance) * (1.1 - age),
            age + chance,
            SPIRIT,
        )
    spark(stage, (0, 0), 10 - 16 * age, SPIRIT)


def gust(stage: Stage, time: float) -> None:
    """A waterspout, whose foot is on the ground below a shot's height."""
    for level in range(7):
        band = stage.near((3 * math.sin(level * 0.9 + time * math.tau), 17 - level * 6.5), 30)
        radius = 5 + level * 2 + level**2 * 0.22
        band.paint(band.on_ground()[0] < radius, GALE.shade, 110)
        sweep(band, radius, 4 + level * 0.7, time * math.tau + level * 2.1, 5, GALE)
    for _, life in lives(3, time):
        spark(stage, polar(12 + 14 * life, life * 9, 0.4, 40 * life - 16), 2, GALE)


def keg(stage: Stage, time: float) -> None:
    """It tumbles end over end, with its fuse alight."""
    body = stage.turned(-time * math.tau)
    mask = inside(body, _KEG)
    emboss(body, mask, WOOD)
    body.paint(mask & (np.abs(np.abs(body.x) - 2.2) < 0.5), WOOD.shade)
    body.paint(mask & (np.abs(np.abs(body.y) - 4.2) < 0.95), IRON.shade)
    body.paint(body.streak((0, -8), (0, -11), 0.8, 0.8), WOOD.rim)
    spark(stage, polar(12, math.pi / 2 - time * math.tau), 3 + round(time * 8) % 2, EMBER)


def harpoon(stage: Stage, time: float, bearing: float) -> None:
    line = stage.turned(bearing)
    cord = [(-17 - 17 * at, 3 * at * math.sin(at * 7 - time * math.tau)) for at in timeline(8)]
    shine(line, ribbon(line, cord, [0.6] * 8), WOOD._replace(body=WOOD.light))
    emboss(line, line.streak((-17, 0), (7, 0), 1.4, 1.4), WOOD)
    emboss(line, inside(line, _BARB), STEEL)


def flare(stage: Stage, time: float) -> None:
    for index, life in lives(4, time):
        puff(stage, (5 * math.sin(index * 2.4) * life, 4 + 12 * life), 3 - life, SMOKE, life)
    shine(stage, rays(stage, 8, 11, 1.8, turn=time * math.tau / 4), SUN)
    stage.paint(stage.disc(0, 0, 3), WHITE)


def splinter(stage: Stage, time: float, bearing: float) -> None:
    solid(stage, SLIVER, (0, 0), 7, WOOD, 90 - math.degrees(bearing) + 14 * math.sin(time * math.tau + 1))


def splinter_burst(stage: Stage, age: float) -> None:
    for bearing, chance in scatter(3, seed=1):
        solid(
            stage,
            SLIVER,
            polar(3 + 6 * age, bearing, 1, -5 * age**2),
            4 - 2 * age,
            WOOD,
            360 * chance + 200 * age,
        )


def wind_arc(stage: Stage, time: float, bearing: float) -> None:
    """A level crescent, with its back to the way that it flies."""
    level = stage.turned(math.atan2(2 * math.sin(bearing), math.cos(bearing)), 0.5)
    for lane, across in enumerate((-15, 0, 15)):
        slip = 8 * ((time + lane / 3) % 1)
        level.paint(level.streak((-7 - slip, across), (-20 - slip, across), 1.6, 0.6), GALE.body, 200)
    shine(
        level,
        level.disc(-16, 0, 27) & ~level.disc(-29, 0, 31),
        GALE._replace(shade=GALE.rim, body=GALE.shade),
    )


def ghost_bullet(stage: Stage, time: float, bearing: float) -> None:
    dart(stage, (0, 0), polar(-15, bearing), 2.8, SPIRIT)
    stage.paint(stage.disc(0, 0, 1.8), WHITE)
    spark(stage, polar(-9 - 9 * time, bearing + 0.3 * math.cos(time * math.tau)), 1.5, SPIRIT)


def ghost_bullet_burst(stage: Stage, age: float) -> None:
    shine(stage, np.abs(np.hypot(stage.x, stage.y) - 3 - 7 * ease_out(age)) < 1.3 - age, SPIRIT)
    spark(stage, (0, 0), 7 - 8 * age, SPIRIT)
