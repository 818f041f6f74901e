"""The jelly, which walks in four sea boots, and the jellets that it splits into."""

import math
from dataclasses import dataclass, replace

from baker.figures.reef.features import INK, PALE, SIDES, Mood, curve, eyes, skin
from baker.figures.rig import cycle, middle_joint, strand
from baker.solid import (
    Camera,
    Floats,
    Material,
    Model,
    Part,
    Stamp,
    Transform,
    blend,
    capsule,
    ellipsoid,
    vector,
)

_BELL, _TENTACLE = skin("ff78ac", 0.5), skin("e04c94")
_FRILL = Material("fff0f4", steps=PALE)
_BOOT = skin("ffcc30", 0.3)
_SPARK = Material("fff45c", glow=True)
_CHARGED = skin("ffc4a0", 0.7)
_SPOTS = (
    (0, 0.1, 0.98),
    (0.62, 0.3, 0.7),
    (-0.62, 0.3, 0.7),
    (0, 0.8, 0.56),
    (0.6, 0.72, 0.3),
    (-0.6, 0.72, 0.3),
)
_FEET = ((-5.5, -4), (5.5, -4), (6.5, 5), (-6.5, 5))


@dataclass(frozen=True)
class Pose:
    height: float = 19
    squash: float = 0
    """Above 0 the bell is wide and low, and below 0 it is tall."""
    tilt: float = 0
    roll: float = 0
    arms: float = -8
    """The height of the tips of the arms, from the bell's rim."""
    wave: float = 0
    stride: float | None = None
    charge: float = 0
    split: float = 0
    """The distance by which the two halves of the bell have parted."""
    mood: Mood = "open"


def jelly(pose: Pose, camera: Camera) -> Model:
    return _jelly(pose, camera, eye=3.1)


def jellet(pose: Pose, camera: Camera) -> Model:
    """It has a child's large eyes, and is too small to split."""
    return _jelly(replace(pose, split=0), camera, eye=4.4).scaled(0.6)


def _jelly(pose: Pose, camera: Camera, eye: float) -> Model:
    place = Transform.move((0, 0, pose.height)) @ Transform.turn(x=pose.tilt, y=pose.roll)
    wide, tall = 12.5 * (1 + pose.squash * 0.35), 15 * (1 - pose.squash * 0.7)
    colour = _CHARGED if pose.charge > 0.6 else _BELL
    return Model.of(
        _bell(pose, wide, tall, colour).placed(place),
        eyes((4.4 + pose.split, 3.6 - wide, tall * 0.58), eye, pose.mood, _TENTACLE, place, camera),
        (_arm(pose, side, wide).placed(place) for side in SIDES),
        (_leg(pose, number, place) for number in range(len(_FEET))),
    )


def _bell(pose: Pose, wide: float, tall: float, colour: Material) -> Model:
    size = vector((wide, wide, tall))
    half = size * (1 - pose.split / 30)
    dome = blend([ellipsoid((side * pose.split, 0, 0), half) for side in SIDES], 0.1 + pose.split / 4)
    rim = (vector(((wide + pose.split / 2) * math.cos(a), half[1] * math.sin(a), 0)) for a in cycle(13))
    return Model.of(
        Part(dome.sliced((0, 0, -1), (0, 0, -1)), colour, "bell"),
        (
            Part(ellipsoid(at * 0.94 + (0, 0, math.sin(pose.wave + n * 2) * 0.7 - 1), 2.5), _FRILL, "frill")
            for n, at in enumerate(rim)
        ),
        (Stamp(size * spot, (".##.", "####", ".##."), {"#": "ffd8e8"}, onto="bell") for spot in _SPOTS),
        Stamp((0, 0.5 - wide, tall * 0.3), ("K..K", ".KK."), {"K": INK}, onto="bell"),
    )


def _arm(pose: Pose, side: int, wide: float) -> Model:
    sway = 2.5 * math.sin(pose.wave + side)
    tip = vector((side * (wide + 6 + pose.charge * 3), -2, max(pose.arms + sway / 2, 1 - pose.height)))
    elbow = (side * (wide + 7 + sway), 0, max(-7.0, 1 - pose.height))
    path = curve([(side * (wide - 3), 0, -1), elbow, tip], 4)
    return Model.of(
        Part(strand(path, [1.5, 1.3, 1.1, 1]), _TENTACLE),
        Part(ellipsoid(tip, 1.7 + 1.8 * pose.charge), _SPARK),
        _bolts(tip, pose) if pose.charge > 0.6 else (),
    )


def _bolts(tip: Floats, pose: Pose) -> Model:
    ways = (
        vector((math.cos(a + pose.wave), 0.4 * math.sin(3 * a), math.sin(a + pose.wave))) for a in cycle(4)
    )
    return Model.of(Part(capsule(tip, tip + way * 7 * pose.charge, 1.1, 0.3), _SPARK) for way in ways)


def _leg(pose: Pose, number: int, place: Transform) -> Model:
    x, y = _FEET[number]
    foot = vector((x, y, 0))
    if pose.stride is not None:
        phase = pose.stride + math.pi * number
        foot += (0, -4 * math.cos(phase), 4 * max(0.0, -math.sin(phase)))
    hip, ankle = place.apply((x * 0.7, y * 0.7, -1)), foot + vector((0, 0, 6))
    boot = blend([capsule((0, 0, 2), (0, 0, 5.4), 2, 2.2), capsule((0, 0, 1.7), (0, -3, 1.7), 1.8)], 0.8)
    return Model.of(
        Part(strand([hip, middle_joint(hip, ankle, 6.6, (x, y, 0)), ankle], [1.5, 1.2, 1.1]), _TENTACLE),
        Model.of(Part(boot, _BOOT)).turned(z=x * 3).moved(foot),
    )


def _pulse(phase: float) -> Pose:
    return Pose(19 + math.sin(phase), 0.1 * math.cos(phase), wave=phase)


def _stroll(phase: float) -> Pose:
    return Pose(
        19 + math.cos(2 * phase), 0.1 * math.sin(2 * phase), 5, 7 * math.sin(phase), -5, phase, stride=phase
    )


_JOLTED = Pose(20, -0.2, -18, 8, arms=6, mood="crossed")
_MELTED = Pose(2.5, 1, arms=-1, split=4, mood="crossed")

ANIMATIONS = {
    "idle": [_pulse(phase) for phase in cycle(6)],
    "walk": [_stroll(phase) for phase in cycle(6)],
    "attack.windup": [
        Pose(17, 0.15, arms=-2, charge=0.2, mood="cross"),
        Pose(20, -0.1, arms=8, wave=1, charge=0.5, mood="cross"),
        Pose(22, -0.25, arms=15, wave=2, charge=0.8, mood="cross"),
        Pose(23, -0.35, arms=18, wave=3, charge=1, mood="cross"),
    ],
    "attack.strike": [
        Pose(12, 0.6, arms=-9, wave=1, charge=1, mood="cross"),
        Pose(14, 0.4, arms=-10, wave=2, charge=0.7, mood="cross"),
        Pose(20, -0.12, wave=3, charge=0.2),
        Pose(19, 0.05, wave=4),
    ],
    "hurt": [_JOLTED, Pose(17, 0.3, 6, -6, mood="crossed")],
    "death": [
        replace(_JOLTED, tilt=0, split=4),
        Pose(19, 0.15, arms=5, wave=2, split=9, mood="crossed"),
        Pose(12, 0.5, arms=6, wave=4, split=10, mood="crossed"),
        replace(_MELTED, height=5, squash=0.8, split=8),
        _MELTED,
        replace(_MELTED, height=2, squash=1.15),
    ],
}
