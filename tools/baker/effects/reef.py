"""The attacks of the reef's creatures."""

import math

import numpy as np

from baker.effects.canvas import WHITE, ease_out, polar, scatter
from baker.effects.debris import DUST
from baker.effects.motifs import Tones, ribbon
from baker.effects.stage import TILE, Stage
from baker.effects.strokes import (
    CHIP,
    EMBER,
    ICE,
    IRON,
    ROCK,
    SUN,
    around,
    cracks,
    dart,
    debris,
    puff,
    rays,
    shine,
    spark,
    spread,
    strewn,
    swell,
    wave,
)
from baker.effects.tethers import LENGTH

_JELLY = Tones("8c2460", "e04c94", "ff90bc", "ffe4f0")
_LURE = Tones("2c5c20", "78c030", "c8ff5c", WHITE)
_SPINE = Tones("6c3818", "e0b880", "fff4dc", WHITE)


def sand_burst(stage: Stage, age: float) -> None:
    """The middle is left clear for whatever has come up."""
    if age < 0.8:
        cracks(stage, 8, 12, 1.1 * TILE * spread(age, 0.6), 2.2 - 1.5 * age, seed=3)
    for bearing, chance in around(9, seed=2):
        spot = polar(16 + 26 * ease_out(age), bearing, 0.5, 3 + 5 * age)
        puff(stage, spot, (3.5 + 3 * chance) * (1 - 0.4 * age), DUST, 1.3 * age)
    debris(stage, CHIP, ROCK, age, count=13, reach=1.15 * TILE, height=52, size=3)


def sting(stage: Stage, age: float, reach: float) -> None:
    """Forks of lightning run out along the ground."""
    for number, (bearing, chance) in enumerate(scatter(9, seed=round(age * 9))):
        near, far = 0.25 + 0.6 * age**2, spread(age, 0.65, 3) * (0.85 + 0.15 * chance)
        path = [
            polar(reach * (near + (far - near) * step / 4), bearing + 0.13 * (-1) ** (step + number), 0.5, 2)
            for step in range(5)
        ]
        shine(stage, ribbon(stage, path, [1.5 - 0.6 * age] * 5), SUN)


def jelly_pool(stage: Stage, time: float) -> None:
    """Blobs of jelly wobble, and spark by turns."""
    for (x, y), chance in strewn(11, 1.05 * TILE, seed=5):
        size = (5 + 4 * chance) * (1 + 0.1 * math.sin(math.tau * (time + chance)))
        blob = np.hypot(stage.x - x, (stage.y - y) * 1.8)
        stage.paint(blob < size + 1.2, _JELLY.rim)
        stage.paint(blob < size, _JELLY.shade)
        stage.paint(np.hypot(stage.x - x + 1, (stage.y - y + 1) * 2) < size * 0.75, _JELLY.body)
        stage.paint(stage.disc(x - size / 3, y - 2, 1.1), _JELLY.light)
        if (glow := (time + chance * 3) % 1) < 0.4:
            spark(stage, (x + 2, min(y, 8) - 1), 1 + 3 * swell(glow / 0.4), SUN)


def puffer_burst(stage: Stage, age: float) -> None:
    """A pop of sea water, which throws spines as far as it hurts."""
    reach = 2 * TILE
    wave(stage, reach * spread(age, 0.4, 2), 13 - 10 * age, ICE, wear=age**2)
    if age < 0.3:
        body = stage.near((0, -20), 50)
        shine(body, rays(body, 14, 34 + 50 * age, 1.2), EMBER)
    for bearing, chance in around(18, seed=6) if age < 0.9 else ():
        flown, lift = (
            reach * spread(age, 0.3, 1.5) * (0.75 + 0.25 * chance),
            20 * (1 - age) + 12 * chance * swell(age),
        )
        dart(stage, polar(flown - 13, bearing, 0.5, lift), polar(flown, bearing, 0.5, lift), 1.7, _SPINE)
    debris(stage, CHIP, EMBER, age, count=9, reach=reach * 0.6, height=56, size=3.4)


def fish_hook(stage: Stage, time: float, bearing: float) -> None:
    """The bend leads, and the lure and a length of line follow."""
    line = stage.turned(bearing)
    trail = [(-6 - 5 * step, step * 0.5 * math.sin(step - time * math.tau)) for step in range(6)]
    line.paint(ribbon(line, trail, [1.5] * 6), IRON.rim)
    line.paint(ribbon(line, trail, [0.6] * 6), _SPINE.body)
    hook = [(-4, 0), (6, 0), (9, 2), (9, 5), (6, 7), (1, 6), (3, 4)]
    line.paint(ribbon(line, hook, [2.1] * 7), IRON.rim)
    line.paint(ribbon(line, hook, [1.1] * 7), IRON.light)
    shine(line, line.disc(-5, 0, 3.4), _LURE)


def fishing_line(stage: Stage, time: float, bearing: float) -> None:
    line = stage.turned(bearing)
    along = np.abs(line.x) < LENGTH / 2 + 0.8
    line.paint(along & (np.abs(line.y) < 1.6), IRON.rim)
    line.paint(along & (np.abs(line.y) < 0.65), _LURE.body if time < 0.5 else WHITE)
