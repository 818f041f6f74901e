"""What the reef's creatures share: goggling eyes, fins, teeth, and curved bodies."""

from collections.abc import Sequence
from typing import Literal, TypeAlias

import numpy as np

from baker.solid import (
    Camera,
    Colour,
    Floats,
    Material,
    Model,
    Part,
    Point,
    Stamp,
    Transform,
    capsule,
    ellipsoid,
    vector,
)

Mood: TypeAlias = Literal["open", "cross", "crossed"]
"""A `cross` eye frowns, and a `crossed` one is an X."""

SIDES = (-1, 1)
ROUNDED = (-0.1, 0.38, 0.86)
PALE = (-0.9, -0.4, 0.9)
INK = "2c1430"
WHITE = Material("ffffff", steps=PALE)
GULLET = Material("5c1438", glow=True)
_PUPILS = {"open": ("KK", "KK"), "cross": ("KK", "KK"), "crossed": ("K.K", ".K.", "K.K")}
_FROM_BEHIND = 0.6


def skin(colour: Colour, gloss: float = 0.2) -> Material:
    return Material(colour, gloss=gloss, steps=ROUNDED)


def eyes(at: Point, radius: float, mood: Mood, lid: Material, head: Transform, camera: Camera) -> Model:
    """A pair, of which `at` is the one on the head's +x side."""
    return Model.of(_eye(vector(at) * (side, 1, 1), radius, mood, lid, head, camera) for side in SIDES)


def _eye(at: Floats, radius: float, mood: Mood, lid: Material, head: Transform, camera: Camera) -> Model:
    ball, side = head.apply(at), np.sign(at[0])
    weld, ahead = f"eye {side}", head.rotation @ vector((0, -1, -0.3))
    # The pupil slides toward the viewer, so that it shows from the side as well.
    gaze = (ahead * 0.45 - camera.axes[2] * 0.75) * radius
    brow = ellipsoid((0, 0, 0), radius + 0.4).sliced((0, 0, radius * 0.45), (side * 0.55, -0.6, -1))
    is_seen = ahead @ camera.axes[2] < _FROM_BEHIND
    return Model.of(
        Part(ellipsoid(ball, radius), WHITE if is_seen else lid, weld),
        [Part(brow, lid, weld, Transform(head.rotation, ball))] if mood == "cross" else (),
        [Stamp(ball + gaze, _PUPILS[mood], {"K": INK}, onto=weld)] if is_seen else (),
    )


def fin(root: Point, tips: Sequence[Point], material: Material, thickness: float = 1.5) -> Model:
    """A fan of rays, which keeps some thickness from every side."""
    return Model.of(Part(capsule(root, tip, thickness * 0.8, thickness), material) for tip in tips)


def tooth(root: Point, tip: Point, radius: float = 1.2) -> Part:
    return Part(capsule(root, tip, radius, 0.3), WHITE)


def curve(controls: Sequence[Point], count: int) -> list[Floats]:
    """Points along a Bézier curve, from its first control to its last."""
    points = []
    for share in np.linspace(0, 1, count):
        level = np.array([vector(control) for control in controls])
        while len(level) > 1:
            level = level[:-1] * (1 - share) + level[1:] * share
        points.append(level[0])
    return points
