"""The cursed chest: black, toothed and chained, with a skull for a lock."""

import math
from functools import partial

from baker.curios.layers import painted_over
from baker.effects.motifs import VIOLET
from baker.effects.stage import Stage
from baker.effects.strokes import flame, lives, spark, swell
from baker.effects.treasure import GOLD, OPENING
from baker.sheet import Frame
from baker.solid import Camera, Material, Model, Part, box, capsule, cylinder, ellipsoid, render, torus

_VIEW = Camera(yaw=-30)
_EBONY = Material("54406c", shift=lambda points: -1 * (points[:, 2] % 4 < 1))
_BONE = Material("f0e8d0")
_IRON = Material("98a0b8", gloss=0.3)
_GLOW = Material("ff58d0", glow=True)
_LONG, _DEEP, _RIM = 15, 9.5, 13
_LOOP = 6


def _chest(lid_angle: float, *, chained: bool) -> Model:
    hollow = box((0, 0, _RIM), (_LONG - 1.6, _DEEP - 1.6, 5))
    coffer = Model.of(
        Part(box((0, 0, _RIM / 2), (_LONG, _DEEP, _RIM / 2)).cut(hollow), _EBONY),
        Part(box((0, 0, _RIM - 2), (_LONG - 1.6, _DEEP - 1.6, 1.5)), _GLOW if chained else GOLD),
        (
            Part(capsule((x * _LONG, y * _DEEP, 1), (x * _LONG, y * _DEEP, _RIM - 1), 1.8), _BONE)
            for x in (-1, 1)
            for y in (-1, 1)
        ),
        (
            Part(capsule((x, -_DEEP, _RIM - 1), (x, -_DEEP, _RIM + 2), 1.3, 0.3), _BONE)
            for x in (-11, -7, 7, 11)
        ),
    )
    vault = cylinder((-_LONG, 0, _RIM), (_LONG, 0, _RIM), _DEEP).sliced((0, 0, _RIM + 0.3), (0, 0, -1))
    skull = Model.of(
        Part(ellipsoid((0, 0, 0), (5.4, 3.6, 4.8)), _BONE),
        Part(box((0, -0.8, -4.6), (3, 2, 2), rounding=1), _BONE),
        (
            Part(ellipsoid((x, -2.9, -0.4), (1.7, 1.2, 1.7)), _GLOW if chained else _EBONY)
            for x in (-2.4, 2.4)
        ),
    )
    lid = Model.of(
        Part(vault, _EBONY),
        (
            Part(capsule((x * (_LONG - 2), 0, _RIM + 7), (x * (_LONG + 2), 0, _RIM + 16), 2.6, 0.4), _BONE)
            for x in (-1, 1)
        ),
        skull.moved((0, -_DEEP - 0.5, _RIM + 3)),
    )
    return Model.of(coffer, lid.turned(x=-lid_angle, about=(0, _DEEP, _RIM)), _chains() if chained else ())


def _chains() -> Model:
    over = [
        ((_DEEP + 1) * math.cos(turn), _RIM + (_DEEP + 1.5) * math.sin(turn))
        for turn in (2.9, 2.5, 2.1, 1.7, 1.3, 0.9)
    ]
    places = [*((-_DEEP - 1, height) for height in (2.5, 6.5, 10.5)), *over]
    return Model.of(
        Part(torus((x, y, z), 1.7, 0.85, (n % 2, 1 - n % 2, 0.3)), _IRON)
        for x in (-9, 9)
        for n, (y, z) in enumerate(places)
    )


def _fumes(stage: Stage, time: float) -> None:
    for index, life in lives(3, time):
        spark(stage, (14 * math.sin(index * 2.3 + 0.5), -22 - life * 20), 3.5 * swell(life), VIOLET)


def _blaze(stage: Stage, time: float, spots: tuple[tuple[int, int, int], ...]) -> None:
    for x, y, height in spots:
        flame(stage, (x, y), height, time + x / 17, VIOLET)


def closed() -> list[Frame]:
    """It breathes."""
    return [
        painted_over(
            render(_chest(7 + 5 * math.sin(step / _LOOP * math.tau), chained=True), _VIEW),
            partial(_fumes, time=step / _LOOP),
        )
        for step in range(_LOOP)
    ]


def guarded() -> list[Frame]:
    """It rattles in a ring of fire."""
    return [
        painted_over(
            render(_chest(4 + step % 2 * 9, chained=True).turned(y=(step % 3 - 1) * 3), _VIEW),
            partial(_blaze, time=step / _LOOP, spots=((-22, 5, 15), (-9, 12, 11), (9, 12, 11), (22, 5, 15))),
            partial(
                _blaze, time=step / _LOOP, spots=((-19, -5, 28), (-7, -10, 38), (7, -10, 36), (19, -5, 28))
            ),
        )
        for step in range(_LOOP)
    ]


def opening() -> list[Frame]:
    return [render(_chest(lid, chained=False).moved((0, 0, hop)), _VIEW) for lid, hop, _ in OPENING]
