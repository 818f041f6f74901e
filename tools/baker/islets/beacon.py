"""The beacon: an iron cresset on a cairn, in which the ring's fire burns."""

import math
from functools import partial

from baker.curios.layers import painted_over
from baker.effects.canvas import ease_out, polar, scatter, timeline
from baker.effects.stage import Stage
from baker.effects.strokes import CHIP, ROCK, SHADE, SPIRIT, debris, flame, lives, spark, swell, wave
from baker.effects.treasure import GOLD
from baker.sheet import Frame
from baker.solid import Camera, Material, Model, Part, box, capsule, cylinder, ellipsoid, render, rock, torus

_VIEW = Camera(yaw=-20, elevation=26)
_STONES = Material("a8a4b8"), Material("8c88a4"), Material("bcb4b8")
_IRON = Material("4c4c6c", gloss=0.3)
_COALS = Material("7df5e6", glow=True)
_LOOP, _RISING = 8, 12
_HEIGHT, _HEARTH = 46, -32
_TONGUES = ((-8, 19, 0.3), (8, 22, 0.65), (-3, 30, 0.1), (3, 38, 0.5))
"""Each has its place across the basket, its height and its phase."""


def _model() -> Model:
    courses = ((9, 14, 3.5, 6.2), (7, 9.5, 10, 5.4), (5, 5, 16, 4.6))
    bars = [math.tau * step / 8 for step in range(8)]
    return Model.of(
        (
            Part(
                rock((*polar(radius, bearing), height), (size, size, size * 0.8), round(chance * 99)),
                _STONES[round(chance * 99) % 3],
            )
            for count, radius, height, size in courses
            for bearing, chance in scatter(count, count)
        ),
        Part(cylinder((0, 0, 0), (0, 0, 16), 12, 4), _STONES[1]),
        Part(cylinder((0, 0, 16), (0, 0, 29), 2.8, 2.2), _IRON),
        Part(torus((0, 0, 24), 3.6, 1.5), GOLD),
        Part(ellipsoid((0, 0, 34), (8.5, 8.5, 4.5)), _COALS),
        (Part(capsule((*polar(5, each), 29), (*polar(12, each), 41), 1.4, 0.9), _IRON) for each in bars),
        Part(torus((0, 0, 29.5), 5, 1.6), _IRON),
        Part(torus((0, 0, 36.5), 9.8, 1.3), GOLD),
    )


def _fire(stage: Stage, time: float, strength: float = 1) -> None:
    flame(stage, (0, _HEARTH - 6), 46 * strength, time + 0.25, SHADE)
    for x, height, phase in _TONGUES:
        flicker = 1 + 0.1 * math.sin((time * 2 + phase) * math.tau)
        flame(stage, (x, _HEARTH - 5), height * strength * flicker, time + phase, SPIRIT)
    for index, life in lives(5, time) if strength > 0.5 else ():
        spot = 17 * math.sin(index * 2.3 + life * 2), _HEARTH - 14 - life * 36
        spark(stage, spot, 3.5 * swell(life), SPIRIT)


def burning() -> list[Frame]:
    cairn = render(_model(), _VIEW, self_shadow=True)
    return [painted_over(cairn, partial(_fire, time=step / _LOOP)) for step in range(_LOOP)]


def rising() -> list[Frame]:
    """It comes up through the ground, and then catches."""
    ground = Model.of(Part(box((0, 0, -30.6), (60, 60, 30)), _STONES[0]))

    def frame(age: float) -> Frame:
        sunk = (1 - ease_out(min(age / 0.6, 1))) * (_HEIGHT - 8)
        cairn = render(_model().moved((0, 0, -sunk)), _VIEW, occluders=ground, self_shadow=True)
        return painted_over(cairn, partial(_bursting, age=age), partial(_ripple, age=age))

    return [frame(age) for age in timeline(_RISING)]


def _bursting(stage: Stage, age: float) -> None:
    if age < 0.6:
        debris(stage, CHIP, ROCK, age / 0.6, count=9, reach=36, height=26, size=3)
    else:
        _fire(stage, age, min((age - 0.5) / 0.3, 1))


def _ripple(stage: Stage, age: float) -> None:
    if age < 0.9:
        wave(stage, 22 + 62 * age, 14 * (1 - age), SPIRIT, wear=age * 0.6)
