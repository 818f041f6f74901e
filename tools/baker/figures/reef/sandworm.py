"""The sandworm, and the mound that shows where it swims."""

import math
from dataclasses import dataclass, replace

from baker.figures.reef.features import GULLET, SIDES, Mood, curve, eyes, fin, skin, tooth
from baker.figures.rig import cycle
from baker.solid import (
    Camera,
    Material,
    Model,
    Part,
    Point,
    Transform,
    blend,
    capsule,
    ellipsoid,
    torus,
    vector,
)

_BLUE, _YELLOW, _LIPS = skin("3484f4"), skin("ffd43c"), skin("ff7c8c")
_SAND = Material("a87040", steps=(0.05, 0.45, 0.8))
_SEGMENTS = 8


@dataclass(frozen=True)
class Pose:
    head: Point = (0, -4, 32)
    pitch: float = 0
    """Degrees by which it looks up."""
    roll: float = 0
    bow: Point = (0, 9, 18)
    """The point toward which the body bends."""
    gape: float = 3.8
    mood: Mood = "cross"
    spray: float = 0
    """From 0 to 1: how far thrown sand has flown."""


@dataclass(frozen=True)
class Heap:
    height: float = 7
    phase: float = 0
    spray: float = 0
    peek: float = 1
    """From 0 to 1: how far the eyes and the fin stand out of it."""


def sandworm(pose: Pose, camera: Camera) -> Model:
    head = Transform.move(pose.head) @ Transform.turn(x=-pose.pitch, y=pose.roll)
    spine = curve([(0, 1, -2), pose.bow, head.apply((0, 11, -2)), head.apply((0, 2, 0))], _SEGMENTS)
    body = Model.of(
        (Part(ellipsoid(at, 6.2 - 0.6 * (n % 2)), _YELLOW if n % 2 else _BLUE) for n, at in enumerate(spine)),
        (
            Part(capsule(at + vector((side * 5, 0, 0)), at + vector((side * 10, 1, 2)), 1.3, 0.4), _LIPS)
            for at in spine[2:-1:2]
            for side in SIDES
        ),
        _head(pose.gape).placed(head),
        eyes((3.8, -2, 7.6), 3, pose.mood, _BLUE, head, camera),
    )
    return Model.of(_above_ground(body), _crater(), _spray(pose.spray))


def mound(heap: Heap, camera: Camera) -> Model:
    lumps = [ellipsoid((0, -2, 0), (10 + heap.height / 4, 11, heap.height))]
    for number in range(3):
        swell = math.sin(heap.phase - number * 2)
        lumps.append(ellipsoid((2 * swell, 8 + number * 5, 0), (6.5 - number * 1.5, 4, 4.5 - number + swell)))
    top = Transform.move((0, 0, heap.height - 9 * (1 - heap.peek))) @ Transform.turn(
        y=8 * math.sin(heap.phase)
    )
    showing = Model.of(
        fin((0, 2, -2), [(0, 1, 9), (0, 4, 8.5), (0, 6.5, 6), (0, 8, 2.5)], _YELLOW, 1.7).placed(top),
        Model.of(Part(ellipsoid((0, -3, -2), (6, 6, 3.6)), _BLUE)).placed(top),
        eyes((3.3, -6, 2), 2.8, "cross", _BLUE, top, camera),
    )
    return Model.of(_above_ground(Model.of(Part(blend(lumps, 2), _SAND), showing)), _spray(heap.spray))


def _head(gape: float) -> Model:
    mouth = ellipsoid((0, -7, -0.5), (gape, 5, gape))
    ring = [vector((math.cos(angle), 0, math.sin(angle))) for angle in cycle(6)]
    lips = vector((0, -6.6, -0.5))
    return Model.of(
        Part(ellipsoid((0, 0, 0), (7.8, 7.8, 7.4)).cut(mouth), _BLUE),
        Part(ellipsoid((0, -3.5, -0.5), (gape, 2.6, gape)), GULLET),
        Part(torus(lips, gape + 1, 1.6, (0, 1, 0)), _LIPS),
        (tooth(lips + way * gape, lips + way * (gape - 2) - (0, gape / 2, 0), 1) for way in ring),
    )


def _crater() -> Model:
    return _above_ground(
        Model.of(
            Part(ellipsoid((8.5 * math.cos(a), 1 + 8.5 * math.sin(a), 0), (4, 4, 2.8 + n % 2)), _SAND)
            for n, a in enumerate(cycle(9))
        )
    )


def _spray(flown: float) -> Model:
    reach, height = 8 + 12 * flown, 3 + 50 * flown * (1 - flown)
    return Model.of(
        Part(ellipsoid((reach * math.cos(a), reach * math.sin(a), height * (1 - n % 3 / 4)), 1.6), _SAND)
        for n, a in enumerate(cycle(7) if flown else ())
    )


def _above_ground(model: Model) -> Model:
    shapes = ((part, part.shape.placed(part.transform)) for part in model.parts)
    return Model.of(
        (
            Part(shape.sliced((0, 0, 0), (0, 0, -1)), part.material, part.weld)
            for part, shape in shapes
            if shape.high[2] > 0
        ),
        model.stamps,
    )


def _sway(phase: float) -> Pose:
    lean = math.sin(phase)
    return Pose((2 * lean, -4, 32 + math.cos(phase)), roll=6 * lean, bow=(-3 * lean, 9, 18))


def _wriggle(phase: float) -> Pose:
    surge = math.sin(phase)
    return Pose((0, -7 - 3 * surge, 29 - 2 * surge), bow=(5 * math.cos(phase), 8 + 3 * surge, 17))


def _dazed(phase: float) -> Pose:
    across, ahead = math.sin(phase), math.cos(phase)
    return Pose(
        (5 * across, -8 + 3 * ahead, 25), -8, 18 * across, (-4 * across, 7, 19), gape=3, mood="crossed"
    )


_SKYWARD = Pose((0, 0, 46), 75, bow=(0, 2, 20), gape=6, spray=0.45)
_JOLTED = Pose((0, 5, 33), 28, 10, (0, -4, 16), gape=5, mood="crossed")
_FLOPPED = Pose((4, -22, 6), 0, 70, (0, 2, 16), gape=3, mood="crossed")

ANIMATIONS = {
    "idle": [_sway(phase) for phase in cycle(6)],
    "walk": [_wriggle(phase) for phase in cycle(6)],
    "attack.windup": [
        Pose((0, 0, 26), 20, bow=(0, 10, 13)),
        Pose((0, 1, 19), 45, bow=(0, 9, 9), gape=5),
        Pose((0, 1, 12), 65, bow=(0, 5, 4), gape=6),
    ],
    # The strike is stretched over the seconds for which it is exposed, so most of it is a daze.
    "attack.strike": [
        _SKYWARD,
        replace(_SKYWARD, head=(0, -1, 50), pitch=60, gape=2.2, spray=0.7),
        Pose((0, -5, 41), 20, bow=(0, 6, 22), gape=2.5, spray=0.92),
        *[_dazed(phase) for phase in cycle(6)] * 3,
    ],
    "dive.windup": [
        Pose((0, -2, 36), 20),
        Pose((0, -9, 31), -45, bow=(0, 9, 26)),
        Pose((0, -8, 13), -85, bow=(0, 9, 26), spray=0.2),
        Pose((0, -6, -3), -90, bow=(0, 7, 16), spray=0.5),
    ],
    "dive.strike": [Pose((0, -5, -9), -90, bow=(0, 5, 8), spray=0.8), Pose((0, 0, 12), 60, bow=(0, 5, 4))],
    "hurt": [_JOLTED, Pose((0, 0, 29), 8, -8, (0, 5, 15), gape=2.5, mood="crossed")],
    "death": [
        _JOLTED,
        replace(_SKYWARD, head=(0, 2, 42), mood="crossed", spray=0),
        Pose((3, -10, 33), 10, 30, (0, 4, 22), mood="crossed"),
        replace(_FLOPPED, head=(4, -19, 17), roll=50),
        _FLOPPED,
        replace(_FLOPPED, head=(4, -23, 5), bow=(0, 0, 9)),
    ],
}

MOUND_ANIMATIONS = {
    "idle": [Heap(7 + 0.6 * math.cos(phase), phase) for phase in cycle(4)],
    "walk": [Heap(7.5, phase, 0.06 + phase / 50) for phase in cycle(6)],
    "sinking": [
        Heap(8, 0, 0.1, 0.8),
        Heap(9, 2, 0.25, 0.5),
        Heap(7, 4, 0.1, 0.3),
        Heap(6, 1, 0.3, 0.1),
        Heap(4.5, 3, 0.12, 0),
        Heap(3.5, 5, 0.3, 0),
    ],
}
