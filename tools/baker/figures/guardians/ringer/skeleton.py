"""The ringer himself: a skull at a porthole, striped stockings, and two mallets."""

import math
from dataclasses import dataclass, replace

from baker.figures.crew.palette import toned
from baker.figures.guardians.acting import Triple
from baker.figures.guardians.features import DARK, GOLD, LINEN, RED, WOOD, Mood
from baker.figures.guardians.ringer.bell import IRON, KELP, bell
from baker.figures.reef.features import SIDES
from baker.figures.rig import aimed, middle_joint, strand
from baker.solid import (
    Camera,
    Floats,
    Material,
    Model,
    Part,
    Transform,
    blend,
    box,
    capsule,
    cylinder,
    ellipsoid,
    torus,
    vector,
)

FACE = (0, -24, 61)
_BONE = replace(toned("6c5868 a89890 dcd0b4 f8f0d4 fffcf0"), steps=(-0.6, 0, 0.86))
_GLOW = Material("b8ff58", glow=True)
_STOCKING = replace(LINEN, pick=lambda points: points[:, 2] % 7 < 3.5, others=("e83c48",))
_BROWS = {"cross": 2.4, "dazed": -1.6, "wide": -0.6}


@dataclass(frozen=True)
class Pose:
    rise: float = 0
    lean: float = 0
    roll: float = 0
    step: float = 0
    stride: float = 0
    left: Triple = (-41, -14, 44)
    left_aim: Triple = (-0.35, -0.3, 1)
    right: Triple = (41, -14, 40)
    right_aim: Triple = (0.5, -0.3, 1)
    """Each hand has a place, and a way that its mallet points."""
    jaw: float = 0
    mood: Mood = "calm"
    flicker: float = 0
    is_cracked: bool = False


def model(pose: Pose, _: Camera) -> Model:
    # He stands a little taller than the bell is drawn, so that his stockings show under it.
    lift = vector((0, 0, pose.rise + 7))
    trunk = Transform.move(lift) @ Transform.turn(pose.lean, pose.roll, about=(0, 0, 45))
    return Model.of(
        Model.of(
            bell(pose.flicker, is_lit=pose.mood != "shut", is_cracked=pose.is_cracked),
            _porthole(),
            _skull(pose),
        ).placed(trunk),
        (_leg(side, pose, trunk) for side in SIDES),
        _arm(trunk.apply((-22, -3, 56)), vector(pose.left) + lift, pose.left_aim),
        _arm(trunk.apply((22, -3, 56)), vector(pose.right) + lift, pose.right_aim),
    ).scaled(0.95)


def _porthole() -> Model:
    rivets = (math.tau * number / 8 for number in range(8))
    return Model.of(
        Part(cylinder((0, -14, 57), (0, -24, 57), 14), Material("142438", glow=True)),
        Part(torus((0, -24, 57), 15, 2.4, (0, 1, 0)), GOLD),
        (
            Part(ellipsoid((15 * math.cos(turn), -26.2, 57 + 15 * math.sin(turn)), 1.1), WOOD)
            for turn in rivets
        ),
    )


def _skull(pose: Pose) -> Model:
    slant, lift, chin = _BROWS.get(pose.mood, 0.3), 1.6 * (pose.mood == "wide"), 49.5 - 4 * pose.jaw
    pupils = ((side * 4.6, -31, 59 + side * 1.2 * (pose.mood == "dazed")) for side in SIDES)
    locks = (
        [
            (x, -30, chin - 3),
            (x * 1.4 + math.sin(pose.flicker + x), -33, chin - 8),
            (x * 1.1, -36, chin - 17 + abs(x) * 1.2),
        ]
        for x in (-4.4, 0, 4.4)
    )
    return Model.of(
        Part(
            blend([ellipsoid((0, -23, 59.5), (11, 7.5, 9)), box((0, -27, 53.5), (5.5, 3.4, 2.6), 1.5)]),
            _BONE,
            "skull",
        ),
        (Part(ellipsoid((side * 4.8, -29, 59), (3.4, 2.2, 3.5 + lift / 2)), DARK, "skull") for side in SIDES),
        (Part(ellipsoid(pupil, 1.5), _GLOW, "skull") for pupil in pupils if pose.mood != "shut"),
        Part(ellipsoid((0, -30.4, 55), (1.2, 1, 1.5)), DARK, "skull"),
        (
            Part(
                capsule((side * 2.4, -30, 65 - slant + lift), (side * 10, -28.5, 65 + slant + lift), 1.3, 2),
                KELP,
            )
            for side in SIDES
        ),
        Part(box((0, -27.5, (51 + chin) / 2), (4.6, 2.4, (52.5 - chin) / 2)), DARK),
        Part(box((0, -28.5, chin - 1.5), (5.5, 3, 1.6), 1.2), _BONE),
        (Part(strand(lock, [2, 2.6, 0.8]), KELP) for lock in locks),
    )


def _leg(side: int, pose: Pose, trunk: Transform) -> Model:
    phase, hip = pose.step + math.pi * (side > 0), trunk.apply((side * 10, -6, 28))
    foot = (
        vector((side * 14, -10, 4))
        + vector((0, 10 * math.cos(phase), 7 * max(math.sin(phase), 0))) * pose.stride
    )
    # When he sits down, his feet stick out in front.
    foot += vector((0, 1.3 * min(pose.rise + 5, 0), 0))
    toe = foot + vector((side * 4, -10, 0))
    return Model.of(
        Part(
            strand([hip, middle_joint(hip, foot, 16, (side * 0.6, -1, 0)), foot], [3.2, 3.6, 2.8]), _STOCKING
        ),
        Part(capsule(foot, toe, 3.8, 4.6), IRON),
        Part(box((foot + toe) / 2 + vector((0, -1, 4)), (2.4, 1.6, 1)), GOLD),
    )


def _arm(shoulder: Floats, hand: Floats, aim: Triple) -> Model:
    elbow = middle_joint(shoulder, hand, 15, (math.copysign(1, shoulder[0]), 0.6, -0.5))
    mallet = Model.of(
        Part(capsule((0, 6, 0), (0, -20, 0), 1.6), WOOD),
        Part(ellipsoid((0, -24, 0), (8, 7.5, 8)), RED),
        Part(torus((0, -24, 0), 7.6, 1.2, (0, 1, 0)), LINEN),
    )
    return Model.of(
        Part(strand([shoulder, elbow, hand], [2.2, 2, 1.8]), _BONE),
        Part(ellipsoid(elbow, 3.1), _BONE),
        Part(ellipsoid(hand, 4), _BONE),
        mallet.placed(aimed(hand, aim, (0.1, 1, 0.2))),
    )
