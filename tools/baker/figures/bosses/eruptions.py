"""What both bosses' effects are made of: flames that stand on the ground, sparks, and bursts in the air."""

import math

import numpy as np

from baker.effects.canvas import Canvas, ease_out, polar, scatter, timeline
from baker.figures.bosses.fire import Fire, Flame
from baker.figures.rig import cycle
from baker.sheet import Frame

TILE = 45
"""A ground circle's half-width, in pixels, for each tile of its radius."""


def flame_ring(
    canvas: Canvas, flame: Flame, radius: float, count: int, *, near: bool | None = None, seed: int = 1
) -> None:
    """Uneven copies of a flame round a ground circle: all of it, or only its `near` or far half."""
    if flame.radius < 1:
        return
    for bearing, luck in sorted(scatter(count, seed), key=lambda each: -math.sin(each[0])):
        if near in {None, math.sin(bearing) < 0}:
            size, phase = 0.7 + 0.5 * luck, flame.phase + 9 * luck
            tongue = Flame(flame.fire, flame.radius * size, flame.height * size, phase)
            tongue.paint(canvas, polar(radius, bearing, 0.5, tongue.radius * 0.5))


def sparks(canvas: Canvas, fire: Fire, radius: float, height: float, age: float, count: int) -> None:
    """They rise from a ground circle, and burn out."""
    for index, (bearing, luck) in enumerate(scatter(count, seed=count)):
        distance = radius * math.sqrt((index * 0.618 + 0.2) % 1)
        x, y = polar(distance, bearing, 0.5, height * (0.35 + 0.65 * luck) * ease_out(age))
        size = (2 + 2.5 * luck) * (1.25 - age)
        canvas.paint(canvas.twinkle(x, y, size + 0.6), fire.body)
        canvas.paint(canvas.twinkle(x, y, size - 0.8), fire.heart)


def orb(fire: Fire, radius: float) -> list[Frame]:
    """A missile that looks the same whichever way it flies."""
    frames = []
    for phase in cycle(6):
        canvas = Canvas(round(radius * 2))
        distance, bearing = np.hypot(canvas.x, canvas.y), np.arctan2(canvas.y, canvas.x)
        swirl = np.sin(3 * bearing + distance * 5 / radius - phase)
        heat = 1 - distance / (radius * (1 + 0.1 * swirl))
        for threshold, colour in zip((0, 0.17, 0.38, 0.58 + 0.06 * math.sin(phase)), fire[1:], strict=True):
            canvas.paint(heat > threshold, colour)
        canvas.outline(fire.ink)
        canvas.outline(fire.body, 70)
        frames.append(canvas.frame())
    return frames


def burst(fire: Fire, radius: float) -> list[Frame]:
    """Where a missile ends: a flash, a ring and flying sparks."""
    frames = []
    for age in timeline(5):
        canvas, front = Canvas(round(radius * 1.6)), radius * (0.45 + 0.4 * ease_out(age))
        if age < 0.7:
            ring = canvas.disc(0, 0, front) & ~canvas.disc(0, 0, front * age * 1.65)
            canvas.paint(ring, fire.body)
            canvas.paint(ring & canvas.disc(0, 0, front - 1.5), fire.bright)
        for bearing, luck in scatter(8, seed=4):
            tip = radius * (0.7 + 0.3 * luck) * (0.75 + 0.6 * age)
            ray = canvas.streak(polar(tip * (0.3 + 0.62 * age), bearing), polar(tip, bearing), 2 - age)
            canvas.paint(ray, fire.bright if age < 0.7 else fire.body)
        canvas.outline(fire.rim, 220)
        canvas.paint(canvas.twinkle(0, 0, radius * (1.1 - 2 * age)), fire.heart)
        frames.append(canvas.frame())
    return frames
