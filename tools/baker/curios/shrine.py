"""The shrine: a stone sea god on a plinth, and the bowls in which its blessings burn."""

import math
from functools import partial

import numpy as np
from numpy.typing import NDArray

from baker.curios.layers import painted_over
from baker.effects.stage import Stage
from baker.effects.strokes import SPIRIT, flame, lives, spark, swell
from baker.effects.treasure import GOLD
from baker.sheet import Frame
from baker.solid import (
    Camera,
    Floats,
    Material,
    Model,
    Part,
    blend,
    box,
    capsule,
    cylinder,
    ellipsoid,
    render,
    torus,
)

_VIEW = Camera(yaw=-12, elevation=26)
_STONE = Material("b8b4c0")
_CARVED = Material("a09cb0", shift=lambda points: -1 * (points[:, 2] % 4 < 1))
_CORAL = Material("f07868")
_BOWL = Material("c08848", gloss=0.3)
_LOOP = 6


def _weathered(points: Floats) -> NDArray[np.bool_]:
    return points[:, 2] + 0.02 * points[:, 0] ** 2 < 31


_JADE = Material("58b8a0", pick=_weathered, others=("48988c",), gloss=0.15)


def _tentacle(side: int, reach: float, curl: float, forward: float) -> Part:
    """It hangs from the god's face, and curls up at its tip."""
    joints = [
        (side * 3, -5, 33),
        (side * reach * 0.55, forward, 23),
        (side * reach * 0.8, forward - 1, 15),
        (side * (reach + 3), forward - 2, 13.5),
        (side * (reach + 6), forward - 2, 13.5 + curl),
        (side * (reach + 3.5), forward - 2, 16 + curl * 1.2),
    ]
    girths = (3.6, 3.1, 2.6, 2.1, 1.6, 1.1)
    links = [capsule(joints[n], joints[n + 1], girths[n], girths[n + 1]) for n in range(len(joints) - 1)]
    return Part(blend(links, 0.6), _JADE)


def _idol(*, awake: bool) -> Model:
    eyes = Material("fff8a0", glow=True) if awake else Material("304050")
    pearl = Material("a0fff0", glow=True) if awake else Material("788090")
    crown = [(x, 60 - abs(x) * 0.75) for x in (-8, -4, 0, 4, 8)]
    return Model.of(
        Part(cylinder((0, 0, 0), (0, 0, 5), 20, 19), _STONE),
        Part(cylinder((0, 0, 5), (0, 0, 12), 15, 14), _CARVED),
        Part(blend([ellipsoid((0, 1, 44), (12, 11, 12)), capsule((0, 1, 14), (0, 0, 36), 7, 9)], 3), _JADE),
        (_tentacle(side, *shape) for side in (-1, 1) for shape in ((14, 9, -3), (5, 2, -10))),
        (Part(ellipsoid((side * 5.5, -8.2, 40.5), (3, 2.4, 2.6)), eyes) for side in (-1, 1)),
        (Part(capsule((side * 2.5, -10, 42.5), (side * 9, -7, 45.5), 1.3), _JADE) for side in (-1, 1)),
        Part(torus((0, 1, 51.5), 9, 1.7), GOLD),
        (
            Part(capsule((x, -6 + abs(x) * 0.5, 52), (x * 1.3, -6 + abs(x) * 0.5, top + 3), 2, 0.5), GOLD)
            for x, top in crown
        ),
        Part(ellipsoid((0, -8.8, 52), 2.2), pearl),
        (Part(capsule((x, y, 4), (x + lean, y, top), 1.7, 1.1), _CORAL) for x, y, lean, top in _SPRIGS),
    )


_SPRIGS = ((-15, -9, -2, 11), (-15, -9, 2, 9), (-13, -12, -1, 7), (15, -9, 2, 9), (15, -9, -1, 7))


def _motes(stage: Stage, time: float) -> None:
    for index, life in lives(4, time):
        spark(stage, (22 * math.sin(index * 2.1 + 1), -14 - index * 8 - life * 14), 3 * swell(life), SPIRIT)


def shrine() -> list[Frame]:
    idol = render(_idol(awake=True), _VIEW, self_shadow=True)
    return [painted_over(idol, partial(_motes, time=step / _LOOP)) for step in range(_LOOP)]


def spent_shrine() -> list[Frame]:
    return [render(_idol(awake=False), _VIEW, self_shadow=True)]


def spent_offering() -> list[Frame]:
    bowl = (
        ellipsoid((0, 0, 14), (8, 8, 5.5))
        .sliced((0, 0, 14), (0, 0, 1))
        .cut(ellipsoid((0, 0, 14), (6.4, 6.4, 3)))
    )
    stand = Model.of(
        Part(box((0, 0, 1.2), (5.5, 5.5, 1.2)), _STONE),
        Part(cylinder((0, 0, 2), (0, 0, 10), 3.8, 2.8), _CARVED),
        Part(bowl, _BOWL),
        Part(ellipsoid((0, 0, 12), (5, 5, 1.2)), Material("403848")),
    )
    return [render(stand, Camera(yaw=-45))]


def offering() -> list[Frame]:
    def burning(stage: Stage, time: float) -> None:
        for x, height, phase in ((-3, 8, 0.3), (3, 9, 0.6), (0, 14, 0)):
            flame(stage, (x, -11), height, time + phase, SPIRIT)

    [stand] = spent_offering()
    return [painted_over(stand, partial(burning, time=step / _LOOP)) for step in range(_LOOP)]
