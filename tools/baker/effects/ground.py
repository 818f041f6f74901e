"""Marks that lie flat on the ground."""

import math

import numpy as np

from baker.effects.canvas import Canvas, ease_out, polar, timeline
from baker.sheet import Frame

_SHADOW = "281e5a"


def shadow(width: int) -> list[Frame]:
    canvas = Canvas(width)
    distance, _ = canvas.on_ground()
    canvas.paint(distance < width / 2, _SHADOW, 50)
    canvas.paint(distance < width / 2 - 2.5, _SHADOW, 78)
    return [canvas.frame()]


def marker() -> list[Frame]:
    """Four arrowheads that close on the spot, and a ripple where they meet."""
    frames = []
    for age in timeline(6):
        canvas, gap = Canvas(22), 9 - 8 * ease_out(age)
        distance, _ = canvas.on_ground()
        for corner in range(4):
            bearing = math.tau * (corner + 0.5) / 4
            base = polar(gap + 7 - 4 * age, bearing, 0.5)
            canvas.paint(canvas.streak(base, polar(gap, bearing, 0.5), 2.2 - 1.4 * age), "fff8c8")
        canvas.outline("1c7c80")
        if 0.3 < age < 1:
            canvas.paint(np.abs(distance - 6 - 12 * age) < 1.1, "ffffff", int(330 * (1.05 - age)))
        frames.append(canvas.frame())
    return frames
