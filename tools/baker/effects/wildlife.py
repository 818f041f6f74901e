"""Harmless things that fly past."""

import math

from baker.effects.canvas import Canvas
from baker.figures.rig import cycle
from baker.sheet import Frame
from baker.solid import (
    FACINGS,
    Camera,
    Material,
    Model,
    Part,
    Stamp,
    blend,
    capsule,
    ellipsoid,
    hull,
    render,
    vector,
)

_DOWN = Material("f8f8ff", steps=(-0.6, -0.1, 0.7))
_FLIGHT_FEATHERS = Material(
    "ccd8ec", steps=(-1, -0.4, 0.7), pick=lambda points: points[:, 1] > 3.4, others=("484c70",)
)
_BEAK = Material("ffb030", glow=True)


def gull() -> list[Frame]:
    return [render(_gull(phase), Camera(FACINGS["e"] - 18, 38)) for phase in cycle(6)]


def _gull(phase: float) -> Model:
    body = blend([ellipsoid((0, 0, 0), (2.2, 5.5, 2.2)), ellipsoid((0, -5.2, 1), 2)], 1)
    return Model.of(
        Part(body, _DOWN, "body"),
        Part(hull([(0, 3, 1), (0, 3, -1), (-2, 9, 0.5), (2, 9, 0.5)]).grown(0.3), _DOWN, "body"),
        Part(capsule((0, -7, 0.8), (0, -9.4, 0.3), 0.8, 0.5), _BEAK),
        Stamp((-1.4, -5.6, 2), ("#",), {"#": "282040"}),
        (_wing(side, phase) for side in (-1, 1)),
    ).moved((0, 0, -math.cos(phase)))


def _wing(side: int, phase: float) -> Part:
    """The outer half lags behind the inner, which is what makes a flap look soft."""
    inner, outer = 0.2 + 0.65 * math.cos(phase), 0.05 + 0.95 * math.cos(phase - 0.8)
    root = vector((side, 0, 1))
    wrist = root + 6.5 * vector((side * math.cos(inner), -0.3, math.sin(inner)))
    tip = wrist + 9 * vector((side * math.cos(outer), 0.9, math.sin(outer)))
    chord = vector((0, 1.7, 0.1))
    arm = hull([root - chord, root + chord, root - (0, 0, 1), wrist - chord, wrist + chord])
    hand = hull([wrist - chord, wrist + chord, wrist - (0, 0, 0.6), tip])
    return Part(blend([arm.grown(0.4), hand.grown(0.4)], 0.1), _FLIGHT_FEATHERS, "body")


def butterfly() -> list[Frame]:
    frames = []
    for spread, lift in ((1, 0), (0.7, 1), (0.3, 2), (0.7, 0.5)):
        canvas = Canvas(9)
        for side in (-1, 1):
            x, y = 0.5 + side * 2.8 * spread, -1.5 - lift
            canvas.paint(canvas.disc(0.5 + side * 1.9 * spread, 1.4 - lift / 2, 0.9 + 0.6 * spread), "f87838")
            canvas.paint(canvas.disc(x, y, 1.2 + spread), "ffb038")
            canvas.paint(canvas.disc(x, y, 0.75), "fff4c0")
        canvas.outline("7c3040")
        canvas.paint(canvas.streak((0.5, -1.5), (0.5, 1.5), 0.5), "44203c")
        frames.append(canvas.frame())
    return frames
