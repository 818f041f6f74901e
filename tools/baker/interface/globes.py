"""The health and mana globes: glass, the liquid in it, and a ship's wheel round it."""

import math

import numpy as np

from baker.interface.canvas import Canvas
from baker.interface.palette import BLUE, BRASS, INK, NAVY, RED, ROPE, WOOD, Ramp
from baker.interface.shapes import disc, oval, ring, stroke, union
from baker.interface.textures import ROPE_TWIST, rope_levels
from baker.sheet import Frame

RADIUS = 24
FRAMES = 8
ROPE_STRANDS = 40
# Column, starting height as a share of the rise, and the row it rises from.
BUBBLES = ((13, 0.0, 36), (22, 0.55, 44), (31, 0.25, 40), (37, 0.8, 31), (26, 0.1, 24))
BUBBLE_RISE = 12


def sprites() -> dict[str, list[Frame]]:
    return {
        "ui/globe.empty": [_glass().centred()],
        "ui/globe.health": [_liquid(RED, step / FRAMES).centred() for step in range(FRAMES)],
        "ui/globe.mana": [_liquid(BLUE, step / FRAMES).centred() for step in range(FRAMES)],
        "ui/globe.frame": [_wheel().centred()],
    }


def _glass() -> Canvas:
    picture = Canvas(2 * RADIUS, 2 * RADIUS)
    picture.shade(disc(RADIUS, RADIUS, RADIUS), NAVY[:3], np.hypot(picture.x - 20, picture.y - 18) / 13 - 0.6)
    return picture


def _liquid(ramp: Ramp, phase: float) -> Canvas:
    picture = Canvas(2 * RADIUS, 2 * RADIUS)
    reach = np.hypot(picture.x - RADIUS, picture.y - RADIUS) / RADIUS
    angle = np.arctan2(picture.y - RADIUS, picture.x - RADIUS)
    turn = math.tau * phase
    swirl = np.sin(2 * angle + 8 * reach - turn) + 0.5 * np.sin(picture.x / 3.2 + picture.y / 4.5 + turn)
    roundness = 2.85 - 2.1 * (np.hypot(picture.x - 21, picture.y - 21) / RADIUS) ** 2
    picture.shade(reach < 1, ramp[:4], roundness + 0.45 * swirl)
    for column, start, row in BUBBLES:
        risen = (start + phase) % 1
        place = (column + round(math.sin(math.tau * risen)), row - round(BUBBLE_RISE * risen))
        picture.stamp(".o. o.o .o." if 0.3 < risen < 0.85 else "... .o.", {"o": ramp[4]}, place)
    return picture


def _wheel() -> Canvas:
    picture = Canvas(64, 64)
    bearings = [22.5 + 45 * step for step in range(8)]
    handle = stroke((26, 0, 2.2), (29.5, 0, 1.7), (31, 0, 2.3))
    picture.emboss(union([handle.placed((32, 32), degrees) for degrees in bearings]), WOOD, level=2.7)
    reach = np.hypot(picture.x - 32, picture.y - 32)
    along = np.arctan2(picture.y - 32, picture.x - 32) / math.tau * ROPE_STRANDS * ROPE_TWIST
    picture.shade(ring(32, 32, 25, 29), ROPE, rope_levels(along, (27 - reach) / 2))
    picture.fill(ring(32, 32, 22, 26), BRASS[0])
    picture.emboss(ring(32, 32, 22.3, 25.4), BRASS, level=2.5)
    clamp = oval((26, 0), 3.4, 2.4)
    picture.emboss(union([clamp.placed((32, 32), degrees) for degrees in bearings]), BRASS, level=2.5)
    picture.outline()
    picture.fill(ring(32, 32, 20, 21.4), INK + "50")
    picture.fill(stroke((16, 27, 0.5), (19.5, 20, 1.7), (27, 15.5, 0.8)), "#ffffffb0")
    picture.fill(disc(31, 15, 1.1), "#ffffffd0")
    picture.fill(stroke((48, 39, 0.3), (44.5, 45, 0.9), (38, 49, 0.3)), "#ffffff48")
    return picture
