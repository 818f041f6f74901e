"""What sets an elite apart: the seal that it stands on, and the pictures of its traits."""

import math

import numpy as np

from baker.effects.auras import Body
from baker.effects.canvas import WHITE, Ball, polar
from baker.effects.motifs import ROSE, STEEL, Tones
from baker.effects.stage import Stage
from baker.effects.strokes import IRON, lives, puff, shine, spark, swell
from baker.effects.tethers import LENGTH

_MIST = ("6c68a8", "b0b0e0", "ecf0ff")
_GLASS = Tones("40306c", "a890e0", "e8dcff", WHITE)
_ORBIT = 13


def seal(stage: Stage, time: float, radius: float) -> None:
    """A toothed ring on the ground. It is white, since the game tints it."""
    distance, bearing = stage.on_ground()
    tooth = np.abs((bearing / math.tau * 8 - time) % 1 - 0.5) * 2
    teeth = (distance >= radius) & (distance < radius + 9 * (1 - tooth * 2.4))
    stage.paint(teeth | (np.abs(distance - radius) < 1.7), WHITE)
    stage.outline("38304c")
    stage.paint(distance < radius - 3, WHITE, 40)


def _orbiting(body: Body, time: float, count: int) -> list[tuple[float, float, float]]:
    """Return the places of things that circle a body, and how squarely each faces the viewer."""
    bearings = sorted((math.tau * (index + time) / count for index in range(count)), key=math.sin)
    places = (
        (*polar(body.side + _ORBIT, each, 0.4, body.height * 0.4), -math.sin(each)) for each in bearings
    )
    return [(x, y, facing) for x, y, facing in places if facing > -0.55]


def plates(stage: Stage, time: float, body: Body) -> None:
    """Iron shields circle it."""
    for x, y, facing in _orbiting(body, time, 5):
        near, half = stage.near((x, y), 12), 2.2 + 3 * abs(facing)
        width = half * np.clip((8 - near.y) / 6, 0, 1) ** 0.6
        shield = (np.abs(near.x) < width) & (near.y > -6)
        near.paint((np.abs(near.x) < width + 1) & (near.y > -7) & (near.y < 9), STEEL.rim)
        near.paint(shield, STEEL.shade)
        near.paint(shield & (near.x < 0), STEEL.body)
        near.paint(shield & (near.y < -4.5), STEEL.light)
        near.paint(near.disc(0, -0.5, 1.6), "ffc83c")


def mirrors(stage: Stage, time: float, body: Body) -> None:
    """Shards of a looking glass circle it, and catch the light."""
    for x, y, facing in _orbiting(body, time, 3):
        near = stage.near((x, y - 6), 14)
        reach = np.abs(near.x) / (2.5 + 3 * abs(facing)) + np.abs(near.y) / 10
        near.paint(reach < 1.25, _GLASS.rim)
        near.paint(reach < 1, _GLASS.shade)
        near.paint((reach < 1) & (near.x + near.y * 0.5 < 1), _GLASS.body)
        near.paint((reach < 1) & (np.abs(near.x + near.y * 0.8 + 3 - facing * 4) < 1), _GLASS.light)
        spark(stage, (x + 2, y - 12), 5 * (facing - 0.5), _GLASS)


def veil(stage: Stage, time: float, body: Body) -> None:
    """Mist winds up round it."""
    for index, life in lives(11, time):
        spot = polar(body.side + 6, index * 2.4 + life * 1.5, 0.4, life * body.height * 0.9)
        puff(stage, spot, (5 + body.side / 4) * swell(life) ** 0.5, _MIST, life * 0.8)


def third_eye(stage: Stage, time: float, body: Body) -> None:
    """A red eye hangs beside its head, and looks from side to side."""
    near = stage.near((body.side + 9, -body.height * 0.85 + math.sin(time * math.tau)), 14)
    lid = np.abs(near.y) / 5.5 + (near.x / 10) ** 2
    near.paint(lid < 1.35, ROSE.rim)
    near.paint(lid < 1, "fff4e8")
    glance = 2 * math.sin(time * math.tau)
    near.paint(near.disc(glance, 0, 4.2) & (lid < 1), ROSE.shade)
    near.paint((np.abs(near.x - glance) < 1) & (np.abs(near.y) < 3), "28101c")


def flail(stage: Stage, _: float, bearing: float) -> None:
    """One length of a heavy iron chain."""
    line = stage.turned(bearing)
    link = np.hypot(np.maximum(np.abs(line.x) - 1.4, 0), line.y)
    piece = np.abs(line.x) < LENGTH / 2 + 0.8
    line.paint(((link < 4.2) | (np.abs(line.y) < 2)) & piece & (link > 0.5), IRON.rim)
    metal = (link < 3.1) & (link > 1.3)
    line.paint(metal, IRON.body)
    line.paint(metal & (stage.y < 0), IRON.light)
    line.paint(piece & (np.abs(line.y) < 0.9) & (np.abs(line.x) > 2.8), STEEL.shade)


def flail_head(stage: Stage, time: float) -> None:
    """A spiked ball."""
    for spike in range(8):
        tip = polar(13, math.tau * (spike + time) / 8)
        stage.paint(stage.streak((0, 0), tip, 5), STEEL.body)
    stage.outline(IRON.rim)
    stage.paint(stage.disc(0, 0, 8.5), IRON.rim)
    stage.cloud([Ball(0, 0, 7.5)], (IRON.shade, IRON.body, IRON.light))


def leech(stage: Stage, time: float, bearing: float) -> None:
    """One length of a stream of stolen life."""
    line = stage.turned(bearing)
    girth = 1.4 + 1.1 * np.sin((line.x / LENGTH + time) * math.tau)
    shine(line, (np.abs(line.x) < LENGTH / 2 + 0.8) & (np.abs(line.y) < girth), ROSE)
