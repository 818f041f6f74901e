"""The puffer, which runs on two thin legs and holds its breath until it bursts."""

import math
from dataclasses import dataclass, replace

from baker.figures.reef.features import GULLET, PALE, ROUNDED, SIDES, Mood, eyes, fin, skin
from baker.figures.rig import cycle, middle_joint, strand
from baker.solid import Camera, Floats, Material, Model, Part, Transform, capsule, ellipsoid, torus, vector

_FLUSHES = ("ffb414", "ff8c1c", "f85428")
_FIN, _LIPS = skin("2c78e0"), skin("f04460")
_SPINE = Material("fff4dc", steps=PALE)
_SPOT, _BELLY = "8c4420", "fff4dc"
_SPINES = 26
_GOLDEN_ANGLE = math.pi * (3 - math.sqrt(5))


@dataclass(frozen=True)
class Pose:
    swell: float = 0
    """From 0 to 1, at which it is about to burst."""
    lift: float = 9
    """The height of the belly."""
    tilt: float = 0
    roll: float = 0
    flap: float = 0
    stride: float | None = None
    flat: float = 0
    """From 0 to 1: how much of its air has gone."""
    mood: Mood = "cross"


def puffer(pose: Pose, camera: Camera) -> Model:
    radius = 10.5 + 7.5 * pose.swell
    size = radius * vector((1, 1.12 - 0.12 * pose.swell, 0.95 - 0.7 * pose.flat))
    place = Transform.move((0, 0, pose.lift + size[2])) @ Transform.turn(x=pose.tilt, y=pose.roll)
    hide = _hide(_FLUSHES[round(pose.swell * 2)], size)
    mouth, tail = size * (0, -1, -0.15), size * (0, 0.95, 0.1)
    return Model.of(
        Model.of(
            Part(ellipsoid((0, 0, 0), size), hide),
            Part(torus(mouth, 2.2 - 0.6 * pose.swell, 1.4, (0, 1, 0)), _LIPS),
            Part(ellipsoid(mouth, (1.6, 0.8, 1.6)), GULLET),
            fin(tail, [tail + vector((2 * pose.flap, 7, up)) for up in (-4, -1, 2, 5)], _FIN).welded("tail"),
            (_flipper(size * (side, 0, -0.1), side, pose.flap) for side in SIDES),
            _spines(size, 1.6 + 4.4 * pose.swell),
        ).placed(place),
        eyes(size * (0.46, -0.7, 0.5), 3.5 + pose.swell, pose.mood, skin(_SPOT), place, camera),
        (_leg(pose, side, place.apply(size * (side * 0.35, 0, -0.85))) for side in SIDES),
    )


def _hide(colour: str, size: Floats) -> Material:
    def pick(points: Floats) -> Floats:
        x, y, z = (points / size).T
        spotted = (z > 0.1) & (y > -0.45) & ((x * 2.4 % 1 - 0.5) ** 2 + (y * 2.4 % 1 - 0.5) ** 2 < 0.08)
        picks: Floats = (z < -0.3) * 1.0 + spotted * 2
        return picks

    return Material(colour, gloss=0.25, steps=ROUNDED, pick=pick, others=(_BELLY, _SPOT))


def _spines(size: Floats, length: float) -> Model:
    spines = []
    for number in range(_SPINES):
        up, angle = 1 - 1.7 * (number + 0.5) / _SPINES, number * _GOLDEN_ANGLE
        level = math.sqrt(1 - up**2)
        way = vector((level * math.cos(angle), level * math.sin(angle), up))
        # The face is kept clear.
        if way[1] > -0.55:
            spines.append(Part(capsule(way * size, way * (size + length), 0.6 + length / 7, 0.25), _SPINE))
    return Model.of(spines)


def _flipper(root: Floats, side: int, flap: float) -> Model:
    tips = [root + vector((side * 5, 1 + up / 2, up + 2.5 * flap)) for up in (-1.5, 1.5)]
    return fin(root, tips, _FIN).welded(f"flipper {side}")


def _leg(pose: Pose, side: int, hip: Floats) -> Model:
    foot = vector((side * (4.5 + 7 * pose.flat), -6 * pose.flat, max(1.0, pose.lift - 10)))
    if pose.stride is not None:
        phase = pose.stride + math.pi * (side > 0)
        foot += (0, -6.5 * math.cos(phase), 5 * max(0.0, -math.sin(phase)))
    toes = [foot + vector((side + spread, -4.5, 0)) for spread in (-1.6, 1.6)]
    return Model.of(
        Part(strand([hip, middle_joint(hip, foot, 5.4, (side * 0.3, -1, 0)), foot], [1.2, 1, 1]), _FIN),
        fin(foot, toes, _FIN, 1.3),
    ).welded(f"leg {side}")


def _pant(phase: float) -> Pose:
    return Pose(0.06 + 0.06 * math.sin(phase), 8.5, flap=math.sin(2 * phase + 1))


def _run(phase: float) -> Pose:
    return Pose(0, 9.5 + 1.5 * math.cos(2 * phase), 10, 7 * math.sin(phase), math.sin(phase), stride=phase)


_JOLTED = Pose(0.2, 10, -22, 10, flap=1, mood="crossed")
_EMPTY = Pose(0.2, 0, flap=-0.3, flat=1, mood="crossed")

ANIMATIONS = {
    "idle": [_pant(phase) for phase in cycle(6)],
    "walk": [_run(phase) for phase in cycle(6)],
    "attack.windup": [
        Pose(0.24, 7, -10, flap=1),
        Pose(0.18, 6, 4, flap=-1),
        Pose(0.55, 6, -10, flap=1, mood="open"),
        Pose(0.48, 5, 2, flap=-1, mood="open"),
        Pose(0.85, 5, -6, 5, flap=1, mood="open"),
        Pose(0.9, 5, -6, -5, flap=-1, mood="open"),
        Pose(1, 6, -8, 4, flap=1, mood="crossed"),
    ],
    "attack.strike": [Pose(1, 7, mood="crossed"), Pose(0.4, 8, 8, flat=0.4, mood="crossed"), Pose()],
    "hurt": [_JOLTED, Pose(0, 7, 6, -6, flat=0.2, mood="crossed")],
    # The empty skin is thrown up, and flutters down.
    "death": [
        replace(_JOLTED, lift=15, flat=0.5),
        replace(_EMPTY, lift=27, tilt=-40, roll=30, flap=1),
        replace(_EMPTY, lift=24, tilt=-15, roll=-30),
        replace(_EMPTY, lift=15, tilt=-20, roll=22, flap=1),
        replace(_EMPTY, lift=6, roll=-12),
        _EMPTY,
    ],
}
