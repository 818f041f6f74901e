"""Wisps, bubbles, beams and twinkles. The white ones are for the game to tint."""

import math

import numpy as np

from baker.effects.canvas import WHITE, Canvas, ease_out, polar, scatter, timeline
from baker.sheet import Frame

TEAL = ("1c90b0", "4ce4d8", "d8fff4")
_GOLD = ("f09428", "ffd450", "fff8c8")
_GREYS = ("b4b4b4", "e0e0e0", WHITE)
_NEAR_STAR = "..2.. 12211 .121. .1.0. ....."
_FAR_STAR = ".1. 120 .0."


def ghost_rise() -> list[Frame]:
    frames = []
    for age in timeline(8):
        canvas = Canvas(72)
        _ground_ring(canvas, 9 + 13 * ease_out(age), 7 * (1 - age), TEAL)
        for bearing, chance in scatter(4, seed=1):
            height = (28 + 26 * chance) * (age + 0.12)
            size = math.sin(math.pi * (0.15 + 0.78 * age))
            _wisp(canvas, bearing + age * 4, 19 - 4 * age, height, size)
        _motes(canvas, age, TEAL[2])
        frames.append(canvas.frame())
    return frames


def swap() -> list[Frame]:
    """Wisps that whirl inward round the whole figure, and pinch out in a flash."""
    frames = []
    for age in timeline(6):
        canvas = Canvas(60)
        _ground_ring(canvas, 22 - 15 * age, 6 * (1 - age), TEAL)
        for level in range(4):
            _wisp(canvas, level * 2.8 + age * 5, 23 - 16 * age, 6 + level * 10 + 10 * age, 1 - 0.7 * age)
        flash = 30 * math.sin(math.pi * (0.3 + 0.62 * age))
        for share, colour in zip((1, 0.8, 0.55), TEAL, strict=True):
            sliver = np.abs(canvas.x) * 9 + np.abs(canvas.y + 22) < flash * share
            canvas.paint(sliver, colour)
        frames.append(canvas.frame())
    return frames


def level_up() -> list[Frame]:
    frames = []
    for age in timeline(10):
        canvas = Canvas(112)
        _ground_ring(canvas, 14 + 22 * ease_out(age), 9 * (1 - age), _GOLD)
        width = 17 * math.sin(math.pi * (0.25 + 0.73 * age))
        _column(canvas, width, 100 * min(1, 0.35 + age * 2.4), age * 9, _GOLD, alphas=(170, 125, 110))
        distance, _ = canvas.on_ground(height=75 * age)
        canvas.paint((np.abs(distance - 21 + 6 * age) < 2.2 * (1 - age)), WHITE)
        for bearing, chance in scatter(12, seed=9):
            spot = polar(22, bearing + age * 2, 0.5, (25 + 65 * chance) * age + 12 * chance)
            size = 4.5 * abs(math.sin(age * 5 + bearing * 3)) * (1.2 - age)
            canvas.paint(canvas.twinkle(*spot, size + 1), _GOLD[0])
            canvas.paint(canvas.twinkle(*spot, size), WHITE)
        frames.append(canvas.frame())
    return frames


def beam() -> list[Frame]:
    frames = []
    for age in timeline(9)[:-1]:
        canvas, phase = Canvas(80), age * math.tau
        _ground_ring(canvas, 10 + math.sin(phase), 3, _GREYS)
        _column(canvas, 4.6 + 0.7 * math.sin(phase), 68, phase, _GREYS, alphas=(120, 175, 225))
        for bearing, chance in scatter(5, seed=2):
            risen = (age + bearing / math.tau) % 1
            spot = polar(5 + 3 * chance, bearing * 2, 0.5, 46 * risen)
            canvas.paint(canvas.twinkle(*spot, 2 * math.sin(math.pi * risen)), WHITE)
        frames.append(canvas.frame())
    return frames


def drink() -> list[Frame]:
    frames = []
    for age in timeline(8):
        canvas = Canvas(64)
        _ground_ring(canvas, 10 + 8 * age, 5 * (0.7 - age), _GREYS)
        for bearing, chance in scatter(11, seed=12):
            life = age * 1.3 + 0.12 - 0.42 * chance
            x, y = polar(13, bearing + life * 1.5, 0.5, life * (44 - 16 * math.sin(bearing * 4) ** 2))
            radius = 1.6 + 2.2 * life * (1.2 - chance * 0.6)
            if 0 < life < 0.85:
                canvas.paint(canvas.disc(x, y, radius), WHITE)
                canvas.paint(canvas.disc(x + 0.3, y + 0.3, radius - 1.1), _GREYS[0], 150)
            elif 0.85 <= life < 1.15:
                canvas.paint(canvas.twinkle(x, y, 3) & ~canvas.disc(x, y, 1.5), WHITE)
        frames.append(canvas.frame())
    return frames


def sparkle() -> list[Frame]:
    frames = []
    for size in (1, 3, 6, 4, 2, 0):
        canvas = Canvas(9)
        canvas.paint(canvas.twinkle(0, 0, size + 1), WHITE, 140)
        canvas.paint(canvas.twinkle(0, 0, size), WHITE)
        frames.append(canvas.frame())
    return frames


def stunned() -> list[Frame]:
    """Three stars, each of which moves on to the next one's place in a loop."""
    frames = []
    for age in timeline(7)[:-1]:
        canvas = Canvas(16)
        for index in range(3):
            bearing = math.tau * (index + age) / 3
            x, y = polar(8.4, bearing, 0.45)
            _little_star(canvas, math.floor(x), math.floor(y), _NEAR_STAR if y > -1.5 else _FAR_STAR)
        canvas.outline("7c3c2c")
        frames.append(canvas.frame())
    return frames


def _little_star(canvas: Canvas, x: int, y: int, art: str) -> None:
    rows = art.split()
    middle = len(rows) // 2
    for down, row in enumerate(rows, -middle):
        for across, tone in enumerate(row, -middle):
            if tone != ".":
                canvas.paint(canvas.disc(x + across + 0.5, y + down + 0.5, 0.5), _GOLD[int(tone)])


def _ground_ring(canvas: Canvas, radius: float, thickness: float, tones: tuple[str, str, str]) -> None:
    distance, _ = canvas.on_ground()
    if thickness > 0:
        canvas.paint(distance < radius, tones[1], int(thickness * 11))
    for share, colour in zip((0.5, 0.36, 0.18), tones, strict=True):
        canvas.paint(np.abs(distance - radius) < thickness * share, colour)


def _column(
    canvas: Canvas,
    half_width: float,
    height: float,
    phase: float,
    tones: tuple[str, str, str],
    alphas: tuple[int, int, int],
) -> None:
    """A shaft of light with a round foot, which frays into rays and fades in steps toward its top."""
    across = np.abs(canvas.x) / half_width
    foot = half_width / 2 * np.sqrt(np.maximum(1 - across**2, 0))
    rays = 1 - 0.35 * across**2 + 0.12 * np.sin(np.floor(canvas.x / 2) * 2.4 + phase)
    risen = (foot - canvas.y) / (height * rays.clip(0.1))
    for limit, colour, alpha in zip((1, 0.72, 0.36), tones, alphas, strict=True):
        for top, share in ((0.9, 0.3), (0.7, 0.62), (0.45, 1)):
            canvas.paint((across < limit) & (risen > 0) & (risen < top), colour, int(alpha * share))


def _wisp(canvas: Canvas, bearing: float, orbit: float, height: float, size: float) -> None:
    """A comet on a rising spiral."""
    path = [polar(orbit, bearing - step * 0.17, 0.5, max(height - step * 1.5, 0)) for step in range(8)]
    for slimming, colour in zip((0, 0.9, 1.8), TEAL, strict=True):
        for step in range(7):
            radius = (0.9 + 2.6 * size) * (1 - step / 8) - slimming
            canvas.paint(canvas.streak(path[step], path[step + 1], radius, radius - 0.3), colour)


def _motes(canvas: Canvas, age: float, colour: str) -> None:
    for bearing, chance in scatter(8, seed=4):
        spot = polar(19, bearing, 0.5, (14 + 40 * chance) * age)
        canvas.paint(canvas.twinkle(*spot, 2.4 * math.sin(age * 3 + chance) ** 2), colour)
