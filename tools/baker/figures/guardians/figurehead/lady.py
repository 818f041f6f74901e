"""The lady: a carved mermaid with eels for hair, a trident and a looking-glass."""

import math
from dataclasses import dataclass, replace

import numpy as np

from baker.figures.bosses.likeness import oval, painted
from baker.figures.crew.palette import toned
from baker.figures.guardians.acting import Triple
from baker.figures.guardians.features import DARK, GOLD, LINEN, RED, ROUND, Eyes, Mood, eyes
from baker.figures.guardians.figurehead.prow import hull, oars
from baker.figures.reef.features import SIDES, curve
from baker.figures.rig import aimed, broadside, middle_joint, strand
from baker.solid import (
    Camera,
    Floats,
    Material,
    Model,
    Part,
    Transform,
    blend,
    capsule,
    cylinder,
    ellipsoid,
    torus,
    vector,
)

FACE = (0, -26, 86)
_PAINT = replace(toned("985060 d88c78 f8bc98 ffdcb8 fff0d8"), steps=(-0.6, 0, 0.86))
_EEL = toned("10383c 146048 209450 48c458 a0ec70", ROUND)
_VIOLET = toned("381c68 5c309c 8048c8 a464e4 cc98f8", ROUND)
_SCALES = replace(
    _VIOLET, shift=lambda points: -1 * ((points[:, 2] + 2.5 * np.abs(np.sin(points[:, 0] * 0.7))) % 5 < 1.1)
)
_GLASS = Material("c8f4ff", glow=True, shift=lambda points: -1 * ((points[:, 1] + points[:, 2]) % 7 < 3))
_GLARE = Material("fff060", glow=True)
_EYES = Eyes((4.8, -7.8, 1.4), 3.7, _VIOLET, Material("30b058", glow=True), lashes=True)
_WAIST, _NECK = (0, -22, 50), (0, -26, 86)
_EELS = (-112, -78, -42, 42, 78, 112)
_FIN = ((-17, 5), (-14, 0), (-10, -4), (-5, -6), (5, -6), (10, -4), (14, 0), (17, 5))


@dataclass(frozen=True)
class Pose:
    rise: float = 0
    pitch: float = 0
    roll: float = 0
    step: float = 0
    stride: float = 0
    sprawl: float = 1
    bow: float = 0
    """The degrees by which she bends forward at the waist."""
    tilt: float = 0
    spear: Triple = (-29, -28, 60)
    spear_aim: Triple = (-0.3, -0.1, 1)
    glass: Triple = (26, -34, 58)
    mood: Mood = "calm"
    gasp: float = 0
    bristle: float = 0
    """How far her eels stand on end. At -1 they hang limp."""
    writhe: float = 0


def model(pose: Pose, camera: Camera) -> Model:
    trunk = Transform.move((0, 6, pose.rise)) @ Transform.turn(pose.pitch, pose.roll, about=(0, 10, 28))
    chest = trunk @ Transform.turn(pose.bow, about=_WAIST)
    head = (
        chest
        @ Transform.move(_NECK)
        @ Transform.turn(-pose.bow * 0.7 - 10, pose.tilt)
        @ Transform(scale=1.25)
    )
    spear, glass = chest.apply(pose.spear), chest.apply(pose.glass)
    return Model.of(
        Model.of(hull(), _tail()).placed(trunk),
        oars(trunk, pose.step, pose.stride, pose.sprawl),
        _torso().placed(chest),
        Model.of(_head(pose), _hair(pose)).placed(head),
        eyes(_EYES._replace(iris=_GLARE) if pose.bristle > 0.6 else _EYES, pose.mood, head, camera),
        _arm(chest.apply((-10, -24, 68)), spear),
        _trident().placed(broadside(spear, pose.spear_aim, camera, 0.3)),
        _arm(chest.apply((10, -24, 68)), glass),
        _looking_glass().placed(broadside(glass, (0.35, 0, 1), camera, 0.5)),
    )


def _tail() -> Model:
    """It runs down the stem, and its fin fans out below."""
    spine = curve([_WAIST, (0, -34, 38), (0, -14, 18), (0, -22, 12), (0, -28, 13)], 7)
    return Model.of(
        Part(strand(spine, [8, 9.5, 8.6, 7, 5.4, 4, 2.8]), _SCALES),
        (Part(capsule(spine[-1], spine[-1] + vector((x, -3, z)), 2.6, 1.2), _EEL) for x, z in _FIN),
        Part(torus((0, -22.5, 51), 7.6, 1.8, (0, 0.2, 1)), GOLD),
    )


def _torso() -> Model:
    return Model.of(
        Part(blend([capsule(_WAIST, (0, -24, 61), 6.4, 7.6), ellipsoid((0, -26, 63), (9, 6, 4.6))]), RED),
        Part(
            blend([ellipsoid((0, -24, 67.5), (11, 6, 4)), capsule((0, -24, 68), (0, -25, 78), 3.4)]), _PAINT
        ),
        (Part(ellipsoid((side * 11.5, -24, 68), 4.6), LINEN) for side in SIDES),
        (Part(ellipsoid((0, y, z), 1.2), GOLD) for y, z in ((-30.4, 56), (-31.8, 59.5), (-32.4, 63))),
    )


def _head(pose: Pose) -> Model:
    skull = blend([ellipsoid((0, 0, 1), (11, 10.5, 10.5)), ellipsoid((0, -3, -5), (7, 6.5, 6.5))], 3)
    return Model.of(
        Part(skull, _PAINT, "face"),
        Part(ellipsoid((0, -10.8, -2), (1.1, 1.4, 1.4)), _PAINT),
        (painted(skull, oval(side * 7, -4, 2.2, 1.5), "ff9090") for side in SIDES),
        painted(skull, oval(0, -6.4, 3.2, 1.4 + 1.7 * pose.gasp), "e02848"),
        [painted(skull, oval(0, -6.4, 2, 2 * pose.gasp), "4c1030", 2)] if pose.gasp > 0.3 else (),
    )


def _hair(pose: Pose) -> Model:
    points = [
        (6 * math.sin(turn), -6 * math.cos(turn)) for turn in np.linspace(0, math.tau, 6, endpoint=False)
    ]
    return Model.of(
        Part(ellipsoid((0, 1.5, 3), (12.6, 11.6, 11.2)).sliced((0, -3, 2), (0, -1, -0.9)), _EEL, "hair"),
        Part(capsule((0, 6, 0), (0, 9, -14), 9, 5), _EEL, "hair"),
        Part(torus((0, 0, 13.5), 5.8, 1.6), GOLD, "crown"),
        (Part(cylinder((x, y, 13), (x * 1.25, y * 1.25, 20), 2.2, 0.4), GOLD, "crown") for x, y in points),
        Part(ellipsoid((0, -7.6, 14), 1.7), RED),
        (_eel(degrees, pose) for degrees in _EELS),
    )


def _eel(degrees: float, pose: Pose) -> Model:
    side, sway = math.copysign(1, degrees), math.sin(pose.writhe + degrees)
    turn = math.radians(degrees * (1 - 0.14 * pose.bristle) + side * 34 * max(-pose.bristle, 0))
    out, across = (
        vector((math.sin(turn), 0, math.cos(turn))),
        vector((math.cos(turn), 0, -math.sin(turn))) * side,
    )
    root, length = out * 9 + vector((0, 3, 2)), 12 + 5 * max(pose.bristle, 0)
    tip = root + out * length - across * (2 + 2.5 * sway) + vector((0, -4, 0))
    spine = curve(
        [root, root + out * 7 + across * (7 + 2 * sway), tip + vector((0, 5, 0)) - across * 6, tip], 5
    )
    snout = Model.of(
        Part(ellipsoid((0, -1, 0), (2.7, 3.8, 2.4)), _EEL),
        (Part(ellipsoid((x, -2.4, 1.4), 0.9), _GLARE if pose.bristle > -0.5 else DARK) for x in (-1.7, 1.7)),
        Part(capsule((0, -4, -0.8), (0, -6.5, -1.6), 0.5), RED),
    )
    return Model.of(
        Part(strand(spine, [2.6, 2.2, 2, 1.8, 1.7]), _EEL), snout.placed(aimed(tip, (side * 0.7, -1, 0)))
    )


def _arm(shoulder: Floats, hand: Floats) -> Model:
    elbow = middle_joint(shoulder, hand, 12, (math.copysign(0.6, shoulder[0]), 0.4, -1))
    return Model.of(
        Part(strand([shoulder, elbow, hand], [3, 2.6, 2.1]), _PAINT),
        Part(ellipsoid(hand, 3), _PAINT),
        Part(torus(hand + (elbow - hand) * 0.35, 2.4, 1, elbow - hand), GOLD),
    )


def _trident() -> Model:
    return Model.of(
        Part(capsule((0, 22, 0), (0, -42, 0), 1.3), GOLD),
        Part(
            strand([(0, -40, -6.5), (0, -31, -6), (0, -28, 0), (0, -31, 6), (0, -40, 6.5)], [1.2] * 5), GOLD
        ),
        (
            Part(cylinder((0, y, z), (0, y - 7, z), 2.5, 0.3), LINEN)
            for y, z in ((-39, -6.5), (-42, 0), (-39, 6.5))
        ),
    )


def _looking_glass() -> Model:
    return Model.of(
        Part(capsule((0, 4, 0), (0, -6, 0), 1.3), GOLD),
        Part(torus((0, -12, 0), 6, 1.5, (1, 0, 0)), GOLD),
        Part(cylinder((-0.8, -12, 0), (0.8, -12, 0), 5.6), _GLASS),
    )
