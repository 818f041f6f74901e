"""Harmless fish that go on swimming over the reef, because nobody has told them."""

import math

import numpy as np

from baker.effects.canvas import Canvas
from baker.sheet import Frame
from baker.solid import FACINGS, Camera, Material, Model, Part, capsule, ellipsoid, hull, render, vector

_BACK = Material("8c94cc", tones=("4c4884", "6468a8", "7c80bc", "98a0d4", "c0c8ec"), steps=(-0.3, 0.45, 0.88))
_PALE = Material("f0ecf8", steps=(-1, -0.4, 0.7))


def manta(frames: int) -> list[Frame]:
    camera = Camera(FACINGS["e"] + 8, 48)
    return [render(_manta(math.tau * frame / frames), camera) for frame in range(frames)]


def _manta(phase: float) -> Model:
    return Model.of(
        Part(ellipsoid((0, 0, 0), (5.5, 10, 2.8)), _BACK, "body"),
        Part(capsule((0, 9, 0), (2 * math.sin(phase), 27, 0), 1, 0.5), _BACK, "body"),
        [Part(capsule((x, -9, 0), (x * 0.8, -13.5, -0.5), 1.3, 0.9), _PALE) for x in (-3.4, 3.4)],
        [Part(ellipsoid((x, -3, 2), (1.6, 2.4, 0.9)), _PALE, "body") for x in (-3, 3)],
        (_wing(side, phase) for side in (-1, 1)),
    )


def _wing(side: int, phase: float) -> Model:
    """A ripple runs out along it."""
    joint, panels = vector((side * 3, 0, 0)), []
    for panel, chords in enumerate(((8.5, 6.4), (6.4, 4), (4, 1.8), (1.8, 0.3))):
        angle = (0.2 + 0.16 * panel) * math.cos(phase - 0.6 * panel)
        end = joint + 5 * vector((side * math.cos(angle), 0.16 * panel, math.sin(angle)))
        corners = [
            point + vector((0, edge * chord, depth))
            for point, chord in zip((joint, end), chords, strict=True)
            for edge, depth in ((-1, 0), (1, 0), (0, -0.6))
        ]
        panels.append(Part(hull(corners).grown(0.5), _BACK, "body"))
        joint = end
    return Model.of(panels)


def sprats(canvas: Canvas, phase: float) -> None:
    _shoal(canvas, phase, 6, ("6484b8", "f4fcff"), None)


def lanternfish(canvas: Canvas, phase: float) -> None:
    _shoal(canvas, phase, 3, ("2c6c90", "60b8c8"), "fff0a0")


def _shoal(canvas: Canvas, phase: float, count: int, colours: tuple[str, str], lamp: str | None) -> None:
    """They circle nose to tail, and each is foreshortened as it turns."""
    for fish in range(count):
        turn = phase + fish * 4.6 / count
        x, y = (11 + 3 * (fish % 2)) * math.cos(turn), 5 * math.sin(turn) + 4 * math.sin(fish * 2.4)
        ahead = -math.copysign(max(abs(math.sin(turn)), 0.4), math.sin(turn))
        body = canvas.streak((x + 1.6 * ahead, y), (x - 2.6 * ahead, y), 1.4, 0.6)
        tail = canvas.streak((x - 3.8 * ahead, y - 1), (x - 3.8 * ahead, y + 1), 0.6, 0.6)
        canvas.paint(body | tail, colours[0])
        canvas.paint(body & np.roll(body, 1, axis=0), colours[1])
        if lamp:
            canvas.paint(canvas.disc(x + 4 * ahead, y - 2, 2.6), lamp, 50)
            canvas.paint(canvas.disc(x + 4 * ahead, y - 2, 0.9), lamp)
