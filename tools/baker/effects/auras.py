"""What loops on the bearer of a status. Each keeps to its own part of the body, so that several can show."""

import math
from typing import NamedTuple

import numpy as np
from scipy import ndimage

from baker.effects.canvas import WHITE, Mask, polar, timeline
from baker.effects.motifs import GOLD, STEEL, TEARDROP, WATER, Tones, emboss, inside, ribbon, stencil
from baker.effects.stage import TILE, Stage
from baker.effects.strokes import (
    CHIP,
    EMBER,
    GALE,
    ICE,
    ROCK,
    SPIRIT,
    SUN,
    crystal,
    cut,
    dart,
    flame,
    lives,
    rays,
    shine,
    solid,
    spark,
    sweep,
    swell,
)
from baker.interface.shapes import oval, polygon

_WINE = Tones("38081c", "70103c", "b82468", "ffb0cc")
_DOWN = "..###.. ..###.. ..###.. ..###.. ####### .#####. ..###.. ...#..."
_SPLIT_SHIELD = """
    LLLLLL.RRRR
    LLLLL.RRRRR
    LLLL.RRRRRR
    LLLLL.RRRRR
    LLLLLL.RRRR
    LLLLL.RRRRR
    .LLL.RRRRR.
    .LLLL.RRRR.
    ..LLL.RRR..
    ....L.R....
"""
_JAW = polygon((0.9, -1), (0, -1), (-0.9, 0), (0, 1), (0.9, 1), (0.1, 0))


class Body(NamedTuple):
    height: int
    side: int
    """How far it reaches to each side."""

    @property
    def scale(self) -> float:
        return 0.72 + self.height / 150


BODIES = (Body(16, 15), Body(28, 15), Body(44, 13), Body(76, 27), Body(100, 35))


def _clear_of(stage: Stage, body: Body) -> Mask:
    """Where something that passes behind the body shows."""
    return ~inside(stage, oval((0, -body.height / 2), body.side * 0.85, body.height * 0.55))


def burning(stage: Stage, time: float, body: Body) -> None:
    """Flames lick up its sides."""
    for index, life in lives(4, time):
        foot = (
            (-1) ** index * body.side * (0.85 - 0.25 * life),
            -body.height * (0.2 + 0.25 * (index // 2) + 0.4 * life),
        )
        flame(stage, foot, 15 * body.scale * swell(0.12 + 0.85 * life), life * 2)


def soaked(stage: Stage, time: float, body: Body) -> None:
    """Drops run off it into a puddle."""
    distance, _ = stage.on_ground()
    ripple = np.abs(distance - body.side - 1 - 6 * time) < 1.5 - time
    shine(stage, ripple & (stage.y > -2), WATER)
    for index, life in lives(3, time):
        spot = (
            (index - 1) * (body.side + 1) or 3,
            -body.height * (0.9 - 0.35 * (index == 1)) * (1 - life**2) - 2,
        )
        solid(stage, TEARDROP, spot, 2.2 * body.scale * min(1, 0.5 + 3 * life), WATER)


def windswept(stage: Stage, time: float, body: Body) -> None:
    """Two gusts chase each other round it."""
    for gust, level in enumerate((0.35, 0.62)):
        turns = [time * math.tau + gust * math.pi + 2.6 * along for along in timeline(10)]
        path = [
            polar(body.side + 5, turn, 0.3, body.height * level + step * 0.4)
            for step, turn in enumerate(turns)
        ]
        mask = ribbon(stage, path, [0.4 + swell(along**2) for along in timeline(10)])
        emboss(stage, mask & (_clear_of(stage, body) | (stage.y > -body.height * level - 2)), GALE)


def cracked(stage: Stage, time: float, body: Body) -> None:
    """A split shield hangs by its flank, and crumbs fall from it."""
    x, y = -body.side - 2, -round(body.height * 0.32) - 3
    for marks, shift in (("L", -round(swell(time))), ("R", round(swell(time)))):
        half = stage.near((x + shift, y + shift), 8)
        emboss(half, stencil(half, _SPLIT_SHIELD, (0, 0), marks), ROCK._replace(body="e0ac68", light=WHITE))
    for index, life in lives(2, time):
        solid(stage, CHIP, (x + (index * 8 - 3) * life, y + 7 + (-y - 2) * life**2), 1.5, ROCK, life * 200)


def revealed(stage: Stage, time: float, body: Body) -> None:
    """A halo with rays stands over its head."""
    halo, size = stage.near((0, -body.height - 1), 24), 7.5 * body.scale
    for step in range(5):
        bearing, length = math.pi * (step + 1) / 6, 3.5 + 1.5 * math.sin(math.tau * (time + step / 2))
        dart(halo, polar(size, bearing), polar(size + length, bearing), 0.9, SUN._replace(shade=SUN.rim))
    emboss(halo, np.abs(np.hypot(halo.x, halo.y * 2.4) - size) < 1.5, SUN)


def weakened(stage: Stage, time: float, body: Body) -> None:
    """Dark arrows sink beside it."""
    for index, life in lives(2, time):
        x, y = body.side + 6 * index - 2, round(-body.height * 0.5 - 9 + 16 * life)
        arrow = stage.near((x, y), 9)
        mask = stencil(arrow, _DOWN, (0, 0)) & (np.abs(arrow.y) < 12 * swell(0.06 + 0.88 * life))
        arrow.paint(ndimage.binary_dilation(mask), "d8b0ff")
        arrow.paint(mask, "30146c")


def bleeding(stage: Stage, time: float, body: Body) -> None:
    """Dark drops spurt from a gash, and spatter the ground."""
    level = body.height * 0.42
    wound = stage.near((0, -level), level + body.side + 12)
    line = wound.turned(0.7)
    gash = cut(line, 14 * body.scale, 1, 0, (0, 1))
    line.paint(ndimage.binary_dilation(gash), _WINE.shade)
    line.paint(gash, _WINE.light)
    for index, life in lives(2, time):
        side = (-1) ** index
        spot = (side * (3 + (body.side + 3) * life), -9 * swell(life) + (level + 5) * life**2)
        solid(wound, TEARDROP, spot, 2.1 * body.scale, _WINE, -side * (120 - 130 * life))
        solid(stage, oval((0, 0), 1, 0.45), (side * (body.side + 5), 6), 4 - 3 * life, _WINE)


def brittle(stage: Stage, time: float, body: Body) -> None:
    """Ice grips its feet."""
    for share, height, lean in ((-1, 14, -22), (1, 16, 20), (-0.5, 9, -10), (0.55, 8, 14), (0.05, 6, 0)):
        crystal(stage, (share * body.side, 5 - 4 * abs(share)), height * body.scale, lean)
    for index, life in lives(2, time):
        spark(stage, ((-1) ** index * (body.side + 4), -12 * body.scale), 4 * swell(life * 1.6), ICE)


def beacon(stage: Stage, time: float, body: Body) -> None:
    """A flare is stuck in its shoulder, and spits."""
    star = stage.near((0.5 - round(body.side * 0.7), -round(body.height * 0.8) - 2.5), 20)
    emboss(star, star.streak((0, 0), (4, 6), 1, 1), ROCK)
    for index, life in lives(4, time):
        spark(star, polar(6 + 8 * life, 0.9 + index * 0.7, 1, -9 * life**2), 2 - life, EMBER)
    shine(
        star,
        rays(star, 8, 8 + 1.5 * math.sin(time * 2 * math.tau), 1.6, turn=time * math.tau / 4),
        EMBER._replace(body=SUN.body, light=WHITE),
    )


def pincer(stage: Stage, time: float, body: Body, hers: int = -1) -> None:
    """Two small jaws bite at its feet, and leave its body clear. `hers` is the side of the gold one."""
    gape = 2 * swell(time / 0.75) ** 0.8
    for side in (-1, 1):
        tones = GOLD if side == hers else SPIRIT
        jaw = stage.near((side * round(body.side * 0.85 + gape), 2), 12)
        jaw.x = jaw.x * -side
        mask = inside(jaw, _JAW.placed((0, 0), scale=4.6 * body.scale))
        jaw.paint(ndimage.binary_dilation(mask, np.ones((3, 3), dtype=bool)), "1c1430")
        jaw.paint(mask, tones.body)
        jaw.paint(mask & ~np.roll(mask, -1, 0), tones.shade)
        jaw.paint(mask & ~np.roll(mask, 2 if 0.7 < time < 0.8 else 1, 0), tones.light)


def parry(stage: Stage, time: float, body: Body) -> None:
    """A guard of bright steel all round her, along which a glint runs."""
    guard = stage.near((0, -body.height * 0.48), body.height)
    across, up = body.side + 9, body.height * 0.5 + 6
    distance, bearing = np.hypot(guard.x, guard.y * across / up), np.arctan2(-guard.y * across / up, guard.x)
    guard.paint((distance < across) & (distance > across - 5), STEEL.body, 70)
    edge = 2 * np.cos(bearing * 3 - time * math.tau) + 0.9
    emboss(guard, (distance < across) & (distance > across - edge), STEEL)
    spark(guard, polar(across - 1, time * math.tau, up / across), 5, GOLD)


def hurricane(stage: Stage, time: float) -> None:
    """Blades of wind whirl round her in two tiers, and leave her clear."""
    for blade in range(3):
        turn = (time * 2 + blade) * math.tau / 3
        sweep(stage.near((0, -8), 2 * TILE), 1.9 * TILE, 10, turn, 1.7, GALE)
        sweep(stage.near((0, -24), 2 * TILE), 1.35 * TILE, 6, turn + 1, 1.3, GALE)
        spark(stage, polar(1.9 * TILE - 3, turn, 0.5, 8), 4, GALE)


def frenzy(stage: Stage, time: float, body: Body) -> None:
    """Jagged sparks of gold race up both sides."""
    for index, life in lives(4, time):
        x, y = (-1) ** index * (body.side + 2 + 2 * (index // 2)), -body.height * (0.05 + 0.8 * life)
        size = swell(0.1 + 0.8 * life)
        path = [(x + across * size, y - up * size) for across, up in ((-2, 0), (2, 5), (-2, 7), (2, 14))]
        shine(
            stage, ribbon(stage, path, (0.4, 1.1, 1.1, 0.4)), EMBER._replace(shade="c86014", body=GOLD.body)
        )
