"""What whispers send flying, leave on the ground, or hang on a body."""

import math

import numpy as np
from scipy import ndimage

from baker.effects.auras import Body
from baker.effects.canvas import WHITE, Ball, polar
from baker.effects.motifs import GOLD, STEEL, VIOLET, WATER, emboss, inside
from baker.effects.stage import TILE, Stage
from baker.effects.strokes import (
    EMBER,
    IRON,
    SUN,
    WOOD,
    flame,
    lives,
    puff,
    shine,
    solid,
    spark,
    strewn,
    swell,
)
from baker.effects.tethers import LENGTH
from baker.effects.whispers.marvels import FOAM
from baker.interface.shapes import box, disc, oval, polygon

_FOG = ("88b078", "b8d8a0", "e0f4c8")
_SHOT_HEIGHT = 18
_AXE_HEAD = polygon((-3, -8), (2, -9), (8, -11.5), (10, -6), (8, -0.5), (2, -4))


def breaker(stage: Stage, time: float, bearing: float) -> None:
    """One length of a wave's crest. It is drawn low, since a missile flies at the height of a gun."""
    ahead, aside = polar(1, bearing), polar(1, bearing + math.pi / 2, 0.6)

    def along(forward: float, sideways: float, lift: float) -> tuple[float, float]:
        return ahead[0] * forward + aside[0] * sideways, ahead[1] * forward + aside[
            1
        ] * sideways + _SHOT_HEIGHT - lift

    stage.paint(stage.streak(along(-4, 0, 0), along(-30, 0, 0), 12, 4), WATER.body, 110)
    wall = np.zeros(stage.x.shape, dtype=bool)
    for sideways in range(-14, 15, 7):
        wall |= stage.streak(along(-7, sideways, 2), along(1, sideways, 17), 7, 4)
    emboss(stage, wall, WATER)
    for sideways in sorted(range(-14, 15, 7), key=lambda each: each * aside[1]):
        puff(stage, along(4, sideways, 19 + 2 * math.sin(sideways + time * math.tau)), 4.2, FOAM)


def axe(stage: Stage, time: float) -> None:
    degrees = 360 * time
    emboss(stage, inside(stage, box(-1.3, -10, 1.3, 10).placed((0, 0), degrees)), WOOD)
    emboss(stage, inside(stage, _AXE_HEAD.placed((0, 0), degrees)), STEEL)


def fireball(stage: Stage, time: float) -> None:
    for index, x in enumerate((-5, 5, 0)):
        flame(stage, (x, 5), 22 - abs(x) * 1.4, time + index / 3)
    shine(stage, stage.disc(0, 3, 5.5 + math.sin(time * math.tau)), EMBER)


def fog(stage: Stage, time: float) -> None:
    """Long, sheer banks slide over one another."""
    depth = np.zeros(stage.x.shape)
    for (x, y), chance in strewn(30, 1.85 * TILE, seed=5):
        drift = 3 * math.sin((time + chance) * math.tau)
        depth += inside(stage, oval((x + drift, y), 20 + 12 * chance, 7 + 4 * chance))
    for layers, (colour, alpha) in enumerate(zip(_FOG, (120, 160, 200), strict=True)):
        stage.paint(depth > layers, colour, alpha)
    stage.paint((depth > 0) & (np.roll(depth, 1, 0) < depth), _FOG[2], 210)


def lamplit(stage: Stage, time: float) -> None:
    """A patch of the ground under a beam."""
    distance = stage.on_ground()[0]
    for radius, alpha in ((30, 45), (20 + 2 * math.sin(time * math.tau), 85)):
        stage.paint(distance < radius, SUN.body, alpha)


def light(stage: Stage, time: float, bearing: float) -> None:
    """One length of a lighthouse's beam."""
    line = stage.turned(bearing)
    piece = np.abs(line.x) < LENGTH / 2 + 0.8
    for half, colour, alpha in ((7, SUN.shade, 120), (5, SUN.body, 220), (2 + time * 1.5, WHITE, 255)):
        line.paint(piece & (np.abs(line.y) < half), colour, alpha)


def bottle(stage: Stage, time: float, body: Body) -> None:
    top, half = -body.height - 5, body.side + 5
    glass = inside(stage, box(-half, top, half, 6, 11) | box(-4, top - 8, 4, top + 4))
    stage.paint(glass, "8ce8b0", 34)
    stage.paint(glass & ~ndimage.binary_erosion(glass), "2c8c70", 210)
    stage.paint(inside(stage, box(3 - half, top + 12, 5 - half, top + 27)), WHITE, 190)
    emboss(stage, inside(stage, box(-3, top - 11, 3, top - 6)), WOOD)
    spark(stage, (half - 3, top + 8), 4 * swell(time * 2), GOLD)


def black_spot(stage: Stage, time: float, body: Body) -> None:
    near = stage.near((0, -body.height - 14), 16)
    ragged = np.hypot(near.x, near.y) - 0.8 * np.sin(np.arctan2(near.y, near.x) * 7 + time * math.tau)
    near.paint(ragged < 9 + 4 * time, VIOLET.body, round(220 * (1 - time)))
    near.paint(ragged < 8, VIOLET.light)
    near.paint(ragged < 6.6, "0c0614")


def lit_match(stage: Stage, time: float, body: Body) -> None:
    near = stage.near((4, -body.height * 0.7), 18)
    near.paint(near.disc(0, 0, 6.5), IRON.rim)
    near.cloud([Ball(0, 0, 5.5)], (IRON.shade, IRON.body, IRON.light))
    near.paint(near.streak((2, -5), (5, -10), 1, 1), WOOD.light)
    spark(stage, (9, -body.height * 0.7 - 11), 4 + 3 * swell(time * 2 % 1), EMBER)


def gilded(stage: Stage, time: float, body: Body) -> None:
    """Coins heap round its feet, and gold glints all over it."""
    for bearing in np.linspace(math.pi, math.tau, 7):
        solid(stage, disc(0, 0, 1), polar(body.side + 4, bearing, 0.45), 3.2, GOLD)
    for index, life in lives(7, time):
        spot = (body.side * math.sin(index * 2.4), -body.height * (0.15 + 0.85 * (index * 0.37 % 1)))
        spark(stage, spot, 8 * swell(life), GOLD)
