"""The standard that marks a point to hold or to reach, and the ripples of the flood."""

import math
from functools import partial

import numpy as np

from baker.curios.layers import painted_over
from baker.effects.canvas import polar, scatter
from baker.effects.motifs import Tones
from baker.effects.stage import Stage, once
from baker.effects.strokes import skull, swell
from baker.effects.treasure import GOLD
from baker.sheet import Frame
from baker.solid import Camera, Material, Model, Part, cylinder, ellipsoid, render, rock

_CLOTH = Tones("5c2c14", "d88c18", "ffcb3c", "fff098")
_BLACK = Tones("ffcb3c", "201430", "302444", "4c4068")
_LOOP = 8
_TOP, _FLY, _HOIST = -63, 31, 20


def _cloth(stage: Stage, time: float) -> None:
    along = np.clip(stage.x / _FLY, 0, 1)
    phase = along * 7 - time * math.tau
    down = stage.y - _TOP - 3 * along * np.sin(phase) - 2 * along
    notch = _FLY - 7 * np.clip(1 - np.abs(down / _HOIST * 2 - 1) * 1.3, 0, 1)
    cloth = (stage.x > 1) & (stage.x < notch) & (down > 0) & (down < _HOIST)
    stage.paint(cloth, _CLOTH.body)
    stage.paint(cloth & (np.cos(phase) < -0.55), _CLOTH.shade)
    stage.paint(cloth & (np.cos(phase) > 0.8), _CLOTH.light)
    stage.outline(_CLOTH.rim)
    skull(stage, (12, _TOP + 9.5 + 1.2 * math.sin(2.7 - time * math.tau)), 5.2, 0, _BLACK)


def standard() -> list[Frame]:
    model = Model.of(
        (
            Part(rock((*polar(5.5, bearing), 2), (4.5, 4.5, 4), round(chance * 99)), Material("a8a4b8"))
            for bearing, chance in scatter(5, 3)
        ),
        Part(cylinder((0, 0, 0), (0, 0, 72), 1.6, 1.2), Material("a06838")),
        Part(ellipsoid((0, 0, 74), 2.6), GOLD),
    )
    pole = render(model, Camera(yaw=-20, elevation=26), self_shadow=True)
    return [painted_over(pole, partial(_cloth, time=step / _LOOP)) for step in range(_LOOP)]


def ripple() -> list[Frame]:
    """A crest swells, drifts and sinks again."""

    def paint(stage: Stage, age: float) -> None:
        half, x = 2 + 9 * swell(age), stage.x - 5 * age
        crest = np.abs(stage.y + 2 * age - 1.3 * np.abs(np.sin(x * 0.3))) < 0.55
        stage.paint(np.roll(crest, 1, axis=0) & (np.abs(x) < half), "14507c", 110)
        stage.paint(crest & (np.abs(x) < half), "a8ecf4", 200)
        stage.paint(crest & (np.abs(x) < half - 7), "ffffff")

    return once(_LOOP, 20, paint)
