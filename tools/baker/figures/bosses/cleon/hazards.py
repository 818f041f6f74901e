"""The fire that Cleón sends across the ground: cannonballs, embers, burning pools and lava vents."""

import math

import numpy as np

from baker.effects.canvas import Ball, Canvas, ease_out, polar, scatter, timeline
from baker.figures.bosses.eruptions import TILE, flame_ring, sparks
from baker.figures.bosses.fire import EMBER, Flame
from baker.figures.rig import cycle
from baker.sheet import Frame

_EMBERS_RADIUS, _POOL_RADIUS, _VENT_RADIUS = 0.4 * TILE, 0.9 * TILE, TILE
_CRUST = "401828"
_LAVA = (EMBER.rim, EMBER.body, EMBER.bright)
_SMOKE = ("40343c", "685c64", "988c8c")


def cannonball() -> list[Frame]:
    """Red-hot, so that iron shows against basalt."""
    frames = []
    for phase in cycle(4):
        canvas = Canvas(28)
        Flame(EMBER, 10.5, 25, phase).paint(canvas, (0, -1))
        canvas.paint(canvas.disc(0, 0, 8), EMBER.bright)
        canvas.paint(canvas.disc(0, 0, 7), EMBER.ink)
        canvas.cloud([Ball(-0.4, -0.8, 6.2)], ("1c1830", "343452", "585c84"))
        canvas.paint(canvas.disc(-2.5, -3.5, 1.3), "d8e0ff")
        canvas.outline(EMBER.ink)
        frames.append(canvas.frame())
    return frames


def _molten_ground(canvas: Canvas, radius: float, phase: float, alpha: int) -> None:
    """Plates of crust afloat on lava."""
    distance, bearing = canvas.on_ground()
    inland = radius - 1 + radius * (0.035 * np.sin(7 * bearing) + 0.025 * np.sin(12 * bearing + 1)) - distance
    plates = [polar(radius * math.sqrt((index + 0.3) / 20), index * 2.4) for index in range(20)]
    nearest = np.sort([np.hypot(canvas.x - x, 2 * canvas.y - y) for x, y in plates], axis=0)
    crack = nearest[1] - nearest[0] - 0.9 * np.sin(phase - distance / 8)
    canvas.paint(inland > 0, _CRUST, alpha)
    canvas.paint(inland > 1.6, EMBER.body, alpha)
    canvas.paint(inland > 3.6, EMBER.ink, alpha)
    for width, colour in zip((6, 3.6, 1.4), _LAVA, strict=True):
        canvas.paint((inland > 3.6) & (crack < width), colour, alpha)


def embers() -> list[Frame]:
    frames = []
    for age, vigour in zip(timeline(6), (0.7, 1, 0.85, 0.6, 0.35, 0), strict=True):
        canvas, phase = Canvas(44), 8 * age
        distance, bearing = canvas.on_ground()
        scorched = distance / (1 + 0.12 * np.sin(7 * bearing))
        canvas.paint(scorched < _EMBERS_RADIUS, EMBER.rim if age < 0.5 else _CRUST, round(200 - 130 * age))
        canvas.paint(scorched < _EMBERS_RADIUS * 0.75 * vigour, EMBER.body)
        small = Flame(EMBER, 4.4 * vigour, 14 * vigour, phase)
        flame_ring(canvas, small, _EMBERS_RADIUS * 0.7, 6, near=False)
        if vigour:
            Flame(EMBER, 7.5 * vigour, 28 * vigour, phase).paint(canvas, (0, -4 - 6 * age))
        flame_ring(canvas, small, _EMBERS_RADIUS * 0.7, 6, near=True)
        sparks(canvas, EMBER, _EMBERS_RADIUS, 36, 0.3 + 0.7 * age, 5)
        frames.append(canvas.frame())
    return frames


def pool() -> list[Frame]:
    frames = []
    for phase in cycle(6):
        canvas = Canvas(round(_POOL_RADIUS) + 6)
        _molten_ground(canvas, _POOL_RADIUS, phase, 240)
        for reach, count in ((0.8, 9), (0.35, 3)):
            flame = Flame(EMBER, 3.8, 11 + 2 * math.sin(phase + count), phase)
            flame_ring(canvas, flame, _POOL_RADIUS * reach, count, seed=count)
        frames.append(canvas.frame())
    return frames


def vent() -> list[Frame]:
    # For each frame: the height of the jet, and its half-width.
    jets = ((34, 20), (84, 19), (104, 16), (98, 13), (74, 9), (40, 6), (14, 4), (0, 0))
    frames = []
    for age, (height, girth) in zip(timeline(len(jets)), jets, strict=True):
        canvas = Canvas(130)
        _molten_ground(canvas, _VENT_RADIUS, 8 * age, round(255 * min(1, 2.3 - 2 * age)))
        if age > 0.4:
            puffs = [
                Ball(*polar(26 * age, turn, 0.7, 50 + 55 * age), (7 + 6 * luck) * (1.5 - age))
                for turn, luck in scatter(7, seed=2)
            ]
            canvas.cloud(puffs, _SMOKE, thinning=age**3)
        splash = Flame(EMBER, girth * 0.36, girth * 1.2, 9 * age)
        flame_ring(canvas, splash, _VENT_RADIUS - 7, 14, near=False)
        if height:
            _jet(canvas, height, girth, age)
        flame_ring(canvas, splash, _VENT_RADIUS - 7, 14, near=True)
        _spatter(canvas, age)
        frames.append(canvas.frame())
    return frames


def _jet(canvas: Canvas, height: float, girth: float, age: float) -> None:
    """A column that flares at its foot, and breaks into gobbets at its head."""
    up = -canvas.y
    width = girth * (0.72 + 0.9 * np.exp(-np.abs(up) / 9)) + 1.4 * np.sin(
        up / 5 - 14 * age + np.sign(canvas.x)
    )
    heat = 1 - np.hypot(canvas.x, 3 * np.minimum(up, 0)) / np.maximum(width, 1)
    streaks = 0.14 * np.sin(canvas.x * 1.1) * np.sin(up / 8 - 16 * age + canvas.x)
    for threshold, colour in zip((0, 0.2, 0.42, 0.72), EMBER[1:], strict=True):
        canvas.paint((heat > 0) & (heat + streaks * (threshold > 0) > threshold) & (up < height), colour)
    head = [
        Ball(*polar(girth * (0.6 + age), turn, 0.6, height - 3), girth * (0.3 + 0.22 * luck))
        for turn, luck in scatter(8, seed=9)
    ]
    canvas.cloud(head, _LAVA)
    canvas.cloud([Ball(0, 2 - height, girth * 0.6)], EMBER[2:])


def _spatter(canvas: Canvas, age: float) -> None:
    flight = 0.1 + 0.87 * age
    for bearing, luck in scatter(16, seed=5):
        lift = (190 + 230 * luck) * flight * (1 - flight)
        spot = polar(_VENT_RADIUS * (0.6 + 0.4 * luck) * ease_out(flight), bearing, 0.5, lift)
        canvas.cloud([Ball(*spot, (2.4 + 1.8 * luck) * (1.1 - 0.5 * age))], _LAVA)
