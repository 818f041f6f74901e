"""Dust, smoke and flying coconuts."""

import numpy as np

from baker.effects.canvas import WHITE, Ball, Canvas, ease_out, polar, scatter, timeline
from baker.sheet import Frame
from baker.solid import Camera, Material, Model, Part, Stamp, ellipsoid, render

DUST = ("c8a488", "f0e0c4", "fffaec")
SMOKE = ("9c90bc", "dcd8ec", "ffffff")

_HUSK = Material("7c4c2c", gloss=0.25, shift=lambda points: -1 * (np.sin(points[:, 0] * 2.4) > 0.6))


def dust() -> list[Frame]:
    frames = []
    for age in timeline(5):
        canvas, spread = Canvas(14), 0.4 + ease_out(age)
        swell = 0.8 + age - 1.15 * age**2
        puffs = ((-4, 0, 2.4), (0, -2, 3), (4, 0.5, 2.1))
        balls = [Ball(x * spread, y * spread - 2 * age, radius * swell) for x, y, radius in puffs]
        canvas.cloud(balls, DUST, thinning=age**2)
        frames.append(canvas.frame())
    return frames


def poof() -> list[Frame]:
    frames = []
    for age in timeline(7):
        canvas, spread = Canvas(36), 5 + 12 * ease_out(age)
        swell = 0.8 + 1.1 * age - 1.45 * age**2
        balls = [
            Ball(
                *polar(spread * (0.75 + 0.3 * chance), bearing, 0.75, 7 * age**2), (5 + 2.5 * chance) * swell
            )
            for bearing, chance in scatter(8, seed=2)
        ]
        canvas.cloud([*balls, Ball(0, 1, 10 * (1 - age * 1.7))], SMOKE, thinning=age**2 * 1.1)
        if age < 0.7:
            canvas.outline("74649c")
        for bearing, chance in scatter(5, seed=8):
            canvas.paint(
                canvas.twinkle(*polar(spread * 1.45, bearing, 0.85), (2 + 3 * chance) * (1 - age)), WHITE
            )
        frames.append(canvas.frame())
    return frames


def coconut() -> list[Frame]:
    pores = [
        Stamp(spot, ("#",), {"#": "2c1420"}) for spot in ((1, -3.4, 1.5), (2.8, -2.6, 0.4), (1.2, -3.6, -0.6))
    ]
    nut = Model.of(Part(ellipsoid((0, 0, 0), (4.5, 3.8, 3.8)), _HUSK), pores)
    return [render(nut.turned(y=turn), Camera(elevation=0)) for turn in range(0, 360, 45)]


def coconut_burst() -> list[Frame]:
    frames = []
    for age in timeline(6):
        canvas, spread = Canvas(28), 3 + 13 * ease_out(age)
        lift = 24 * age * (0.85 - age)
        for bearing, chance in scatter(5, seed=4):
            x, y = polar(spread * (0.7 + 0.3 * chance), bearing, 0.55, lift)
            size, (dx, dy) = 3.3 - 1.8 * age, polar(1.3, bearing + age * 7)
            shard = canvas.disc(x, y, size) & ~canvas.disc(x + dx * 2.2, y + dy * 2.2, size * 0.9)
            canvas.paint(shard, "7c4c2c")
            canvas.paint(shard & canvas.disc(x + dx, y + dy, size * 0.85), "fff8ec")
        canvas.outline("44242c")
        for bearing, chance in scatter(9, seed=6):
            drop = polar(spread * (0.6 + 0.7 * chance), bearing, 0.7, lift * 1.5)
            canvas.paint(canvas.disc(*drop, 2.1 - 1.6 * age), WHITE)
        canvas.paint(canvas.twinkle(0, 0, 12 - 40 * age), WHITE)
        frames.append(canvas.frame())
    return frames
