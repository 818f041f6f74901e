"""The ghost gulper: a banded eel with a pelican's pouch and a napkin, before and after its dinner."""

import math
from dataclasses import dataclass, replace
from itertools import pairwise

from baker.figures.reef.features import GULLET, PALE, SIDES, WHITE, Mood, curve, eyes, fin, skin, tooth
from baker.figures.rig import cycle
from baker.solid import (
    Camera,
    Floats,
    Material,
    Model,
    Part,
    Point,
    Stamp,
    Transform,
    capsule,
    ellipsoid,
    hull,
    unit,
    vector,
)

_DARK, _BAND = skin("303450", 0.35), Material("f4f0e4", steps=PALE)
_SNOUT, _POUCH, _CREST = skin("b4dc3c"), skin("ff8830"), skin("ff5c3c")
_SPIRIT = Material("4ce4d8", gloss=0.6, steps=(-0.7, -0.1, 0.7))
_NAPKIN = replace(
    WHITE, pick=lambda points: (points[:, 0] // 2.5 + points[:, 2] // 2.5) % 2, others=("e83c48",)
)
_CAPTIVE = (
    "....KKK....",
    ".K.KKKKK.K.",
    ".KKKKKKKKK.",
    "...WWWWW...",
    "..WKWWWKW..",
    "..WKWWWKW..",
    "..WWWKWWW..",
    "...WWKWW...",
    "....WWW....",
)
_HINGE = (0, 3, 0)
_JOINTS = 15


@dataclass(frozen=True)
class Pose:
    head: Point = (0, -3, 33)
    pitch: float = 0
    """Degrees by which it looks up."""
    roll: float = 0
    gape: float = 10
    pouch: float = 9
    slither: float = 0
    mood: Mood = "open"


def gulper(pose: Pose, camera: Camera) -> Model:
    return _gulper(pose, camera, _spine(pose), _CREST)


def gorged(pose: Pose, camera: Camera) -> Model:
    """The ghost shows through its belly, hat and all."""
    pose = replace(
        pose, head=vector(pose.head) * (1, 1, 1.2), mood=pose.mood if pose.mood == "crossed" else "cross"
    )
    belly, radius = vector((math.sin(pose.slither), -1, 11.5)), 11.5 + 0.5 * math.cos(pose.slither)
    face = Stamp(belly - camera.axes[2] * radius, _CAPTIVE, {"K": "145474", "W": "f0fffc"}, 4, "belly")
    eel = _gulper(pose, camera, _spine(pose), _SPIRIT)
    return Model.of(eel, Part(ellipsoid(belly, radius), _SPIRIT, "belly"), face).scaled(1.12)


def _place(pose: Pose) -> Transform:
    return Transform.move(pose.head) @ Transform.turn(x=-pose.pitch, y=pose.roll)


def _spine(pose: Pose) -> list[Floats]:
    nape = _place(pose).apply((0, 3, 0))
    tail = map(vector, [(0, -16, 0), (0, 0, 0), (0, 20, 1), (0, 27, 7)])
    controls = [nape, nape * (1, 1, 0.8) + (0, 11, 0), *tail]
    return [
        vector((x + 5 * math.sin(n * 0.7 - pose.slither) * (n / _JOINTS), y, max(z, 3)))
        for n, (x, y, z) in enumerate(curve(controls, _JOINTS))
    ]


def _gulper(pose: Pose, camera: Camera, spine: list[Floats], crest: Material) -> Model:
    head, links = _place(pose), list(enumerate(pairwise(spine)))
    skull = head @ Transform.turn(x=-pose.gape * 0.5, about=_HINGE)
    tail, away = spine[-1], unit(spine[-1] - spine[-2])
    napkin = hull(
        [(x, y, z) for x, z in ((-6.5, 0), (6.5, 0), (0, -11)) for y in (z * 0.3 - 0.7, z * 0.3 + 0.7)]
    )
    return Model.of(
        (
            Part(capsule(*ends, 5 - n * 0.22, 4.8 - n * 0.22), _BAND if n // 2 % 2 else _DARK, "body")
            for n, ends in links
        ),
        fin(tail, [tail + away * 5 + vector((0, 0, up)) for up in (-2, 1, 4)], crest).welded("tail"),
        Model.of(Part(napkin, _NAPKIN)).moved(spine[2] - vector((0, 6, 0))),
        _skull(crest).placed(skull),
        _jaw(pose.pouch).turned(x=pose.gape * 0.5, about=_HINGE).placed(head),
        Model.of(Part(ellipsoid((0, -1, 0), (6, 5, 2 + pose.gape / 16)), GULLET)).placed(head),
        eyes((3.8, -5, 5), 2.9, pose.mood, _SNOUT, skull, camera),
    )


def _skull(crest: Material) -> Model:
    return Model.of(
        Part(ellipsoid((0, -6, 0), (8.6, 13, 5)).sliced((0, 0, 0), (0, 0, -1)), _SNOUT),
        Part(ellipsoid((0, -6, 0), (7.2, 11.4, 0.7)), GULLET),
        fin((0, 2, 1), [(0, 1, 10), (0, 5, 9), (0, 8, 6), (0, 9.5, 2)], crest, 1.7).welded("crest"),
        (
            tooth((side * x, y, 0), (side * x * 1.08, y - 0.4, -3), 1.1)
            for x, y in ((2.6, -17.6), (6.4, -13), (8, -8))
            for side in SIDES
        ),
    )


def _jaw(depth: float) -> Model:
    return Model.of(
        Part(ellipsoid((0, -6, -0.4), (8.8, 13, depth)).sliced((0, 0, -0.4), (0, 0, 1)), _POUCH),
        Part(ellipsoid((0, -6, -0.4), (7.2, 11.4, 0.7)), GULLET),
        Part(ellipsoid((0, -7, 0), (3, 6, 1.2)), skin("ff7c8c")),
    )


def _sniff(phase: float) -> Pose:
    lean = math.sin(phase)
    return Pose((1.5 * lean, -3, 33 + math.cos(phase)), 4, 5 * lean, 12 + 5 * lean, slither=phase)


def _slither(phase: float) -> Pose:
    lean = math.sin(phase)
    return Pose((2.5 * lean, -7, 30 + math.cos(2 * phase)), 0, -6 * lean, 20, slither=phase)


_YAWN = Pose((0, 4, 37), 18, gape=88, pouch=10, slither=2, mood="cross")
_JOLTED = Pose((0, 4, 34), 26, 12, gape=44, slither=1, mood="crossed")
_LIMP = Pose((5, -13, 7), 0, 65, gape=30, pouch=4, slither=3, mood="crossed")

ANIMATIONS = {
    "idle": [_sniff(phase) for phase in cycle(6)],
    "walk": [_slither(phase) for phase in cycle(6)],
    "attack.windup": [
        Pose((0, 0, 31), 4, gape=26, mood="cross"),
        replace(_YAWN, head=(0, 2, 34), pitch=10, gape=52, pouch=8, slither=1),
        _YAWN,
        replace(_YAWN, head=(0, 5, 39), gape=104, pouch=11, slither=3),
    ],
    "attack.strike": [
        Pose((0, -13, 25), -16, gape=40, pouch=12, slither=4, mood="cross"),
        Pose((0, -13, 24), -8, gape=0, pouch=13, slither=5, mood="cross"),
        Pose((0, -5, 34), 30, gape=0, pouch=11, slither=6),
        Pose(pitch=10, gape=4, pouch=8),
    ],
    "hurt": [_JOLTED, Pose((0, 0, 30), 4, -8, gape=2, slither=2, mood="crossed")],
    "death": [
        _JOLTED,
        Pose((0, 1, 38), 70, gape=100, pouch=10, slither=2, mood="crossed"),
        Pose((1, 0, 36), 55, 10, gape=80, pouch=5, slither=3, mood="crossed"),
        replace(_LIMP, head=(3, -9, 21), pitch=15, roll=40),
        _LIMP,
        replace(_LIMP, head=(5, -14, 6), roll=75, gape=22, slither=4),
    ],
}
GORGED_ANIMATIONS = {name: poses for name, poses in ANIMATIONS.items() if name != "death"}
"""The ghost is out of it by the time that it falls."""
