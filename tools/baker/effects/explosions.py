"""Gunpowder going off: a flash, a fireball that cools into smoke, and a ring that shows its reach."""

import math

import numpy as np

from baker.effects.canvas import WHITE, Ball, Canvas, ease_out, polar, scatter, timeline
from baker.sheet import Frame

_FRAMES = 8
# From white heat to cold smoke. A billow is painted in three neighbouring tones.
_COOLING = (WHITE, "fff4a0", "ffd040", "ff9428", "ec5424", "a83034")
_SOOT = ("40304c", "605070", "887894")
_ASH = ("74688c", "9c90b0", "c4bcd0")


def explosion(radius: int) -> list[Frame]:
    """`radius` is its reach along the ground."""
    frames = []
    for age in timeline(_FRAMES):
        canvas = Canvas(round(radius * 1.5))
        _scorch(canvas, radius, age)
        if age == 0:
            _flash(canvas, radius)
        else:
            _embers(canvas, radius, age)
            _churn(canvas, age)
            _billows(canvas, radius, age)
        frames.append(canvas.frame())
    return frames


def _scorch(canvas: Canvas, radius: int, age: float) -> None:
    distance, bearing = canvas.on_ground()
    ragged = np.sin(bearing * 11) * 0.07 + np.sin(bearing * 17 + 1) * 0.05
    canvas.paint(distance < radius * (0.55 + ragged), "301c38", round(120 * (1.15 - age)))
    front = radius * min(1, 0.7 + age * 1.6)
    if age < 0.3:
        canvas.paint(distance < front, "ffb040", round(150 - 300 * age))
    if age < 0.5:
        ring = (distance < front) & (distance > front - (7 - 11 * age) * (1 + 3 * ragged))
        canvas.paint(ring, "ff9428")
        canvas.paint(ring & (distance > front - 2.5), "fff4a0")


def _flash(canvas: Canvas, radius: int) -> None:
    heart = (0, -radius * 0.14)
    for size, colour in ((1, "ff9428"), (0.82, "ffe060"), (0.6, WHITE)):
        canvas.paint(canvas.disc(*heart, radius * 0.32 * size), colour)
        for bearing, chance in scatter(11, seed=3):
            tip = polar(radius * size * (0.5 + 0.35 * chance), bearing, 0.9 if bearing < math.pi else 0.5)
            canvas.paint(canvas.streak(heart, (tip[0], tip[1] + heart[1]), radius * 0.14 * size), colour)


def _churn(canvas: Canvas, age: float) -> None:
    """Warps the canvas's coordinates, so that flames have ragged edges. Smoke settles into round ones."""
    x, y, violence = canvas.x, canvas.y + 30 * age, max(0.3, 2.1 - 3 * age)
    canvas.x = x + violence * (np.sin(y * 0.33 + 2 * np.sin(x * 0.13)) + np.sin(y * 0.8 + x * 0.3) / 2)
    canvas.y = canvas.y + violence * (np.sin(x * 0.37 + 2 * np.sin(y * 0.15)) + np.sin(x * 0.85) / 2)


def _billows(canvas: Canvas, radius: int, age: float) -> None:
    """A skirt that rolls along the ground, behind and before a head that rises."""
    spread, swell = radius * (0.45 + 0.42 * ease_out(age)), radius * (0.85 + 0.9 * age - 1.2 * age**2)
    skirt = [
        Ball(
            *polar(spread * (0.8 + 0.2 * chance), bearing, 0.5, 3),
            swell * (0.11 + 0.08 * chance - 0.04 * age),
        )
        for bearing, chance in scatter(24, seed=5)
    ]
    for ball in sorted(skirt, key=lambda ball: ball.y):
        if ball.y < 0:
            _billow(canvas, ball, age + 0.08, age)
    lift = radius * (0.16 + 0.62 * age)
    for count, reach, size, chill in ((10, 0.34, 0.15, 0.1), (6, 0.19, 0.16, -0.06), (2, 0.05, 0.15, -0.2)):
        for bearing, chance in scatter(count, seed=count):
            spot = polar(radius * reach * (0.7 + 0.6 * ease_out(age)), bearing, 0.8, lift)
            _billow(canvas, Ball(*spot, swell * (size + 0.06 * chance)), age + chill + 0.1 * chance, age)
    for ball in sorted(skirt, key=lambda ball: ball.y):
        if ball.y >= 0:
            _billow(canvas, ball, age + 0.08, age)


def _billow(canvas: Canvas, ball: Ball, cooled: float, age: float) -> None:
    step = max(0, round(cooled * 6))
    fire = _COOLING[step : step + 3][::-1]
    tones = fire if len(fire) == 3 else _SOOT if cooled < 0.85 else _ASH
    canvas.cloud([ball], tones, thinning=1.05 * age**2 if age > 0.8 else 0)


def _embers(canvas: Canvas, radius: int, age: float) -> None:
    for bearing, chance in scatter(radius // 4, seed=7):
        tail, head = (
            polar(
                radius * (0.55 + 0.5 * chance) * ease_out(time),
                bearing,
                0.5,
                radius * (1.4 + 2 * chance) * time * (1 - time),
            )
            for time in (age - 0.025, age)
        )
        canvas.paint(canvas.streak(head, tail, 2.2 - 1.4 * age), "ff9428")
        canvas.paint(canvas.disc(*head, 1.5 - age), "fff4a0")
