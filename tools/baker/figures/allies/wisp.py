"""The small ghost of a drowned sailor, who hugs a lit bomb. He faces -y."""

import math
from dataclasses import dataclass

import numpy as np

from baker.figures.captain.wardrobe import SPECTRAL, patterned
from baker.figures.dissolving import dissolved
from baker.figures.rig import cycle, strand
from baker.sheet import Frame
from baker.solid import Camera, Material, Model, Part, Point, capsule, ellipsoid, render, torus, vector

_BOMB = Material("383450", gloss=0.8)
_HOT_BOMB = Material("f0603c", gloss=0.8)
_SPARK = Material("ffd040", glow=True)
_WEED = Material("48b868")
_HOLLOW = Material("143470", glow=True)
_JERSEY = patterned(SPECTRAL.linen, lambda points: points[:, 2] % 3.6 < 1.6, Material("2880b0"))


@dataclass(frozen=True)
class Pose:
    phase: float = 0
    lean: float = 0
    bomb: Point = (0, -6.5, 10)
    swell: float = 0
    """How near the bomb is to bursting, from 0 to 1."""
    faded: float = 0


def draw(pose: Pose, camera: Camera) -> dict[str, Frame]:
    tail = [
        (math.sin(along * 5 - pose.phase) * 2.2 * along, (4 + pose.lean / 6) * along**2, 10 - 8 * along)
        for along in np.linspace(0, 1, 5)
    ]
    figure = Model.of(
        _head(pose),
        Part(ellipsoid((0, 0, 12), (4, 3.4, 4)), _JERSEY),
        Part(strand(tail, [3.2, 2.9, 2.2, 1.4, 0.5]), SPECTRAL.hair),
        (
            Part(capsule((side * 3.8, 0, 14), np.add(pose.bomb, (side * 4, 0, -0.5)), 1.3), SPECTRAL.hair)
            for side in (-1, 1)
        ),
        _bomb(pose).moved(pose.bomb),
    )
    posed = figure.turned(x=pose.lean, about=(0, 0, 12)).moved((0, 0, 1 + 1.2 * math.cos(pose.phase)))
    return {"wisp": dissolved(render(posed, camera), pose.faded)}


def _head(pose: Pose) -> Model:
    sway = math.sin(pose.phase)
    return Model.of(
        Part(ellipsoid((0, 0, 0), (5.4, 5, 5)), SPECTRAL.hair, "face"),
        (Part(ellipsoid((side * 2.3, -4.1, 0), (1.2, 1, 1.6)), _HOLLOW, "face") for side in (-1, 1)),
        Part(ellipsoid((0, -4, -3), (1, 0.8, 0.7 + pose.swell)), _HOLLOW, "face"),
        Part(torus((0, 0.6, 3.4), 4, 1.1, axis=(0, 0.3, 1)), SPECTRAL.felt),
        Part(strand([(0, 1, 4), (1, 3.5, 6.5), (3 + sway, 7, 4)], [3.4, 2.2, 1]), SPECTRAL.coat),
        Part(strand([(-4, -1, 4), (-5.8, -1, 0), (-5.6 + sway / 2, 0, -4.5)], [1, 0.9, 0.5]), _WEED),
    ).turned(x=-8 - pose.lean * 0.7).moved((0, -0.5, 19.5))  # fmt: skip


def _bomb(pose: Pose) -> Model:
    radius, tip = 3.8 + pose.swell * 1.4, vector((4.5, -2, 5 + pose.swell))
    return Model.of(
        Part(ellipsoid((0, 0, 0), radius), _HOT_BOMB if pose.swell > 0.6 else _BOMB),
        Part(capsule((1.5, -1, 2), tip, 0.6), SPECTRAL.linen),
        Part(ellipsoid(tip, 1.5 + 0.4 * math.cos(2 * pose.phase) + pose.swell), _SPARK),
    )


_ALOFT = (0, -3, 29)

ANIMATIONS = {
    "idle": [Pose(phase) for phase in cycle(4)],
    "walk": [Pose(phase, lean=24, bomb=(0, -8, 12)) for phase in cycle(6)],
    "attack.windup": [Pose(0, -6, (0, -8, 16), swell=0.3), Pose(2, -14, _ALOFT, swell=0.7)],
    "attack.strike": [Pose(3, 20, (0, -9, 16), swell=1), Pose(4, 36, (0, -8, 11), swell=1)],
    "hurt": [Pose(1, -26, (0, -7, 13)), Pose(2, -10)],
    "death": [Pose(faded * 6, -20, faded=faded) for faded in (0.2, 0.4, 0.6, 0.8, 1)],
}
