"""The beams over dropped gear. Each rarity has its own shape and height as well as its own colour."""

import math

import numpy as np
from scipy import ndimage

from baker.effects.canvas import WHITE, ease_out, polar, scatter, timeline
from baker.effects.motifs import Tones, ribbon
from baker.effects.stage import Stage
from baker.effects.strokes import dart, lives, rays, shine, spark, spread, swell, wave

COMMON = Tones("584860", "988890", "fbefd0", WHITE)
FINE = Tones("1c3888", "2c70e0", "6fb7ff", "e8f8ff")
RARE = Tones("784410", "d08c10", "ffd83d", "fffce0")
UNIQUE = Tones("6c2410", "e05c14", "ff9a3d", "fff0d0")
# A wide orange ring would be taken for a mark of danger.
UNIQUE_RING = Tones(UNIQUE.rim, RARE.body, UNIQUE.light, WHITE)
_DUSK = "301430"


def _shaft(stage: Stage, half_width: float, height: float, time: float, tones: Tones) -> None:
    """It narrows and fades in steps toward its top. Its dark edge lets it show on pale sand."""
    risen = -stage.y / height
    half = half_width * (1 - 0.45 * risen) * (1 + 0.1 * np.sin(risen * height / 7 - time * math.tau))
    across = np.abs(stage.x) / np.maximum(half, 0.1)
    standing = stage.y < half_width / 2 * np.sqrt(np.maximum(1 - across**2, 0))
    layers = ((1 + 1.5 / half_width, tones.shade, 230), (1, tones.body, 215), (0.42, tones.light, 255))
    for limit, colour, alpha in layers:
        for top, share in ((1, 0.3), (0.84, 0.6), (0.64, 1)):
            stage.paint(
                standing & (across < limit) & (risen < top - 0.1 * across**2), colour, round(alpha * share)
            )


def _motes(stage: Stage, count: int, orbit: float, height: float, time: float, tones: Tones) -> None:
    for index, life in lives(count, time):
        spark(stage, (orbit * math.cos(index * 2.4), -8 - height * life), 3.4 * swell(life), tones)


def common(stage: Stage, time: float) -> None:
    """A short thread of light."""
    stage.paint(stage.on_ground()[0] < 9, COMMON.body, 110)
    _shaft(stage, 2.6, 58, time, COMMON)


def fine(stage: Stage, time: float) -> None:
    """A plain column in a ring."""
    distance, _ = stage.on_ground()
    stage.paint(distance < 14, FINE.body, 90)
    shine(stage, np.abs(distance - 14) < 1.3, FINE)
    _shaft(stage, 4.6, 84, time, FINE)
    _motes(stage, 3, 9, 50, time, FINE)


def rare(stage: Stage, time: float) -> None:
    """Two ribbons wind up a column that stands on a lozenge."""
    lozenge = np.abs(stage.x) + 2 * np.abs(stage.y)
    stage.paint(lozenge < 23, RARE.shade, 110)
    shine(stage, np.abs(lozenge - 23) < 1.8, RARE._replace(shade=RARE.rim))
    strands = np.zeros(stage.x.shape, dtype=bool)
    for start in (0, math.pi):
        path = [polar(11 - 6 * at, start + at * 11 - time * math.pi, 0.3, 6 + 92 * at) for at in timeline(36)]
        strands |= ribbon(stage, path, [1.2 - 0.7 * at for at in timeline(36)])
    shine(stage, strands, RARE)
    _shaft(stage, 5, 124, time, RARE)
    _motes(stage, 4, 15, 80, time, RARE)


def unique(stage: Stage, time: float) -> None:
    """A pillar to the sky stands on a compass rose, and rings climb it."""
    rose = rays(stage, 8, 38, 1.3, 0.5)
    stage.paint(ndimage.binary_dilation(rose), UNIQUE.rim, 220)
    stage.paint(rose, UNIQUE.shade, 220)
    stage.paint(rose & (np.sin(stage.on_ground()[1] * 8) > 0), UNIQUE.body)
    _shaft(stage, 8.5, 200, time, UNIQUE)
    for _, life in lives(3, time / 3):
        distance, bearing = stage.on_ground(40 + 120 * life)
        hoop = np.abs(distance - 17 + 7 * life) < 1.7 * swell(life) ** 0.5
        shine(stage, hoop & ((bearing < 0) | (np.abs(stage.x) > 8)), UNIQUE)
    _motes(stage, 7, 22, 130, time, UNIQUE)


def sunburst(stage: Stage, time: float) -> None:
    """Rays wheel behind a unique, in a dusk that sets them off on pale sand. The anchor is their hub."""
    distance, bearing = np.hypot(stage.x, stage.y), np.arctan2(stage.y, stage.x)
    for step in range(10):
        stage.paint(np.hypot(stage.x, stage.y * 1.15) < 74 - 3.6 * step, _DUSK, 13 * (step + 1))
    turn = bearing * 6 - time * math.tau
    for phase, reach, colour in ((0, 66, UNIQUE.body), (math.pi, 46, RARE.body)):
        aside = np.abs((turn + phase + math.pi) % math.tau - math.pi) / 1.5 + distance / reach
        stage.paint(aside < 1, colour, 235)
        stage.paint(aside < 0.66, UNIQUE.light)
    stage.paint(distance < 14, UNIQUE.light)


def landing(stage: Stage, age: float, tones: Tones, reach: float) -> None:
    wave(stage, reach * spread(age, 0.25, 1.4), 7 - 6 * age, tones, 9, age**2)
    for bearing, chance in scatter(round(reach / 6), seed=4):
        head, tail = (
            polar(
                reach * (0.5 + 0.5 * chance) * ease_out(at),
                bearing,
                0.5,
                reach * (0.3 + 0.5 * chance) * swell(at * 0.8),
            )
            for at in (0.2 + 0.8 * age, 0.08 + 0.88 * age)
        )
        dart(stage, head, tail, 1.6 - age, tones)
        spark(stage, head, 4 * swell(age) * chance, tones)
