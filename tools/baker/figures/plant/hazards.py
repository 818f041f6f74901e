"""What the giant sends across the ground: roots, spores, and the pools that they leave."""

import math

import numpy as np

from baker.effects.canvas import Canvas, polar, scatter
from baker.figures.plant.anatomy import ROUNDED, curve, stem, thorns
from baker.figures.rig import cycle
from baker.sheet import Frame
from baker.solid import Material, Model, Part, render, rock, vector

_POOL_RADIUS = 58
_POOL_FRAMES = 6
_DEEP, _VIOLET, _LILAC, _ACID, _GLARE = "3c1860", "7830a8", "b060e0", "c8f838", "fcffd0"
_SOIL = Material("70483c")
_ROOT = Material("a02c7c", steps=ROUNDED, pick=lambda points: points[:, 2] > 17, others=("f04068",))


def roots() -> list[Frame]:
    # For each frame: how far the roots have grown, and how far the clods have flown.
    stages = ((0.3, 0.1), (0.8, 0.35), (1.06, 0.6), (1, 0.85), (0.62, 1), (0.25, 1))
    return [render(Model.of(_roots(growth), _clods(flight))) for growth, flight in stages]


def _roots(growth: float) -> Model:
    girth = 0.45 + 0.55 * growth
    stretch = (girth, girth, growth)
    spears = (
        (curve((0, 1, 0), (-2, 1, 13), (2, 0, 26), (-1, 0, 38), joints=7), 4.4),
        (curve((-5, -2, 0), (-12, -3, 12), (-12, -4, 27), joints=5), 3.2),
        (curve((5, -3, 0), (11, -4, 10), (15, -5, 24), joints=5), 3),
    )
    return Model.of(
        Model.of(
            stem(path * stretch, radius * girth, 0.5, _ROOT).welded(f"root {index}"),
            thorns(path * stretch, radius * girth, 0.5, 1 + 3.4 * growth),
        )
        for index, (path, radius) in enumerate(spears)
    )


def _clods(flight: float) -> Model:
    clods = []
    for seed, (bearing, luck) in enumerate(scatter(8, seed=3)):
        outward = vector((math.cos(bearing), math.sin(bearing), 0))
        thrown = outward * (9 + 11 * flight) + (0, 0, (40 + 40 * luck) * flight * (1 - flight))
        clods.append(Part(rock(outward * 9, (3.8, 3.4, 1.6 + luck), seed), _SOIL))
        if flight < 1:
            clods.append(Part(rock(thrown, 1.2 + luck, seed), _SOIL))
    return Model.of(clods)


def pool() -> list[Frame]:
    frames = []
    for frame, phase in enumerate(cycle(_POOL_FRAMES)):
        canvas = Canvas(_POOL_RADIUS + 4)
        _paint_slime(canvas, phase)
        for index, (bearing, luck) in enumerate(scatter(15, seed=8)):
            x, y = polar(47 * math.sqrt((index * 0.618 + 0.05) % 1), bearing, 0.5)
            _paint_bubble(canvas, round(x), round(y), 3 + 2.5 * luck, (frame + index) % _POOL_FRAMES)
        frames.append(canvas.frame())
    return frames


def _paint_slime(canvas: Canvas, phase: float) -> None:
    distance, bearing = canvas.on_ground()
    inland = _POOL_RADIUS - 1 + 1.3 * np.sin(7 * bearing) + 0.9 * np.sin(12 * bearing + phase) - distance
    across = canvas.x / 8 + np.sin(canvas.y / 4 + 0.4 * math.sin(phase))
    down = canvas.y / 4.5 + np.sin(canvas.x / 11 + 0.4 * math.cos(phase))
    marbling = np.sin(across) + np.sin(down)
    canvas.paint(inland > 0, _DEEP, 235)
    canvas.paint(inland > 1.8, _ACID, 235)
    canvas.paint(inland > 4, _DEEP, 215)
    canvas.paint(inland > 7, _VIOLET, 220)
    canvas.paint((inland > 7) & (marbling < -0.9), "58208c", 220)
    canvas.paint((inland > 8) & (marbling > 0.6), _LILAC, 215)
    canvas.paint((inland > 10) & (marbling > 1.6), _ACID, 220)


def _paint_bubble(canvas: Canvas, x: int, y: int, size: float, age: int) -> None:
    """It swells for four frames, bursts, and leaves a ripple."""
    if age < 4:
        radius = size * (age + 2) / 5
        dome = canvas.y < y + radius * 0.45
        canvas.paint(canvas.disc(x, y, radius + 1) & (canvas.y < y + radius * 0.45 + 1), _DEEP)
        canvas.paint(canvas.disc(x, y, radius) & dome, "78b830")
        canvas.paint(canvas.disc(x - radius * 0.2, y - radius * 0.25, radius * 0.75) & dome, _ACID)
        canvas.paint(canvas.disc(x - radius * 0.35, y - radius * 0.45, radius * 0.3), _GLARE)
        return
    spread = size + 2 * (age - 4)
    ripple = np.abs(np.hypot(canvas.x - x, 2 * (canvas.y - y)) - spread) < 1
    canvas.paint(ripple, _ACID if age == 4 else _LILAC)
    for side in (-1, 0, 1):
        canvas.paint(canvas.disc(x + side * spread, y - spread * (1.9 - 0.6 * abs(side)), 1.1), _ACID)


def spore() -> list[Frame]:
    frames = []
    for phase in cycle(4):
        canvas = Canvas(12)
        for spike in range(5):
            tip = polar(8, (phase + math.tau * spike) / 5)
            canvas.paint(canvas.streak((0, 0), tip, 2.6), _ACID)
        canvas.paint(canvas.disc(0, 0, 5.2), _VIOLET)
        canvas.paint(canvas.disc(-0.8, -0.9, 3.9), _LILAC)
        canvas.paint(canvas.disc(0, 0, 2.2 + 0.6 * math.sin(phase)), _ACID)
        canvas.paint(canvas.disc(-0.5, -0.5, 1.1), _GLARE)
        canvas.outline(_DEEP)
        frames.append(canvas.frame())
    return frames
