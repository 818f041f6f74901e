"""The drummer: a very small man between a very large drum and a very tall hat."""

import math
from dataclasses import replace

import numpy as np

from baker.figures.garrison.deserter import (
    BLACKING,
    BRASS,
    LINEN,
    NAVY,
    RUDDY,
    SCARLET,
    SIDES,
    SKIN,
    SOFT,
    WOOD,
    Deserter,
    Joints,
    eyes,
)
from baker.figures.garrison.poses import Pose, breathing, falling, flinching, marching
from baker.figures.rig import strand
from baker.solid import Floats, Material, Model, Part, capsule, cylinder, ellipsoid, torus, unit


def _cords(points: Floats) -> Floats:
    zigzag = np.abs(np.arctan2(points[:, 0], points[:, 1]) * 6 / np.pi % 2 - 1) * 9 - 4.5
    return np.where(np.abs(zigzag - points[:, 2]) < 1.3, 1, 0)


_SHELL = replace(NAVY, pick=_cords, others=("fff8ec",))
_BEARSKIN = replace(
    BLACKING, gloss=0, shift=lambda points: 1 * (np.sin(points[:, 0] * 2.2) * np.sin(points[:, 2]) > 0.6)
)
_MOUSTACHE = Material("ffd860", steps=SOFT)
_DRUM = 9.6


def _trunk(_: Pose) -> Model:
    return Model.of(
        Part(ellipsoid((0, 0, 6), (7, 6, 8)), SCARLET, "coat"),
        (Part(ellipsoid((side * 6.2, 0, 12), (3, 2.6, 1.5)), BRASS) for side in SIDES),
        (Part(torus((0, 0, 6.6), 6.4, 0.9, axis=(side, 0, 0.8)), LINEN) for side in SIDES),
        (Part(capsule((side * 2.4, 4.6, 2), (side * 3.6, 8.6, -4), 2.2, 0.8), SCARLET) for side in SIDES),
    )


def _head(pose: Pose) -> Model:
    curl, nod = {"calm": 0, "fierce": 2, "pain": -5}[pose.mood], math.sin(pose.sway)
    return Model.of(
        Part(ellipsoid((0, 0, 0), (5.8, 5.2, 5.2)), SKIN, "face"),
        Part(ellipsoid((0, -5.4, -1), 1.6), RUDDY),
        (
            Part(
                strand([(side, -5, -3), (side * 5, -5, -3.6), (side * 9, -4, -1 + curl)], [1.2, 1.6, 0.6]),
                _MOUSTACHE,
            )
            for side in SIDES
        ),
        Part(capsule((0, 1.4, 7), (0, 2.4, 13), 5.8, 6.2).sliced((0, 0, 2.6), (0, -0.3, -1)), _BEARSKIN),
        Part(ellipsoid((0, -4.4, 7.6), (2, 1, 2.4)), BRASS),
        Part(strand([(5.4, 0, 7), (7.4, 0, 14), (7.4 + nod, 1, 21)], [0.8, 2.2, 1]), SCARLET),
        eyes(pose.mood, 2.6, 4.6, 0.8),
    )


def _gear(pose: Pose, joints: Joints) -> Model:
    radius = _DRUM + pose.effort
    drum = Model.of(
        Part(cylinder((0, 0, -4.6), (0, 0, 4.6), radius), _SHELL),
        Part(cylinder((0, 0, -5), (0, 0, 5), radius - 1), LINEN),
        (Part(torus((0, 0, side * 4.6), radius - 0.2, 1.1), BRASS) for side in SIDES),
    )
    sticks = []
    for hand, held in zip(joints.hands, pose.hands, strict=True):
        # A stick stands up as its hand rises, and lies on the skin as it falls.
        along = joints.root.rotation @ unit((-held[0] / 30, -0.7, (held[2] - 12) / 6))
        sticks += [
            Part(capsule(hand, hand + along * 8, 0.7), WOOD),
            Part(ellipsoid(hand + along * 8.6, 2.3), SCARLET),
        ]
    return Model.of(drum.turned(x=14).moved((0, -13, 1.4)).placed(joints.root), sticks)


DRUMMER = Deserter(
    _trunk,
    _head,
    _gear,
    legs=9,
    shoulder=(6.4, 10.6),
    neck=17.5,
    arm=5.6,
    girth=1.7,
    sleeves=SCARLET,
    hose=LINEN,
)

_REST = Pose(hands=((-9, -6, 13), (9, -6, 13)), lean=-5)
_ALOFT = replace(_REST, hands=((-11, 0, 22), (11, 0, 22)), lean=-14, mood="fierce")
_BOOM = replace(
    _ALOFT,
    hands=((-6, -8, 10), (6, -8, 10)),
    shift=(0, 0, -2),
    lean=12,
    effort=1.4,
    feet=((-6, 0, 0), (6, 0, 0)),
)
_HURT = flinching(_REST, ((-12, -1, 17), (12, -1, 18)))
_LEFT, _RIGHT = (
    replace(_ALOFT, hands=hands, twist=side * 10, lean=-4, effort=0.3 + side * 0.3, sway=side * 1.5)
    for side, hands in ((1, ((-7, -8, 10), (11, -3, 20))), (-1, ((-11, -3, 20), (7, -8, 10))))
)

ANIMATIONS = {
    "idle": [
        replace(pose, hands=((-9, -6, 13 + 2 * math.sin(pose.sway)), (9, -6, 13 - 2 * math.sin(pose.sway))))
        for pose in breathing(_REST)
    ],
    "walk": marching(_REST, 5, 4, (2, 2)),
    "attack.windup": [
        replace(_REST, shift=(0, 0, -2), hands=((-11, -3, 16), (11, -3, 16))),
        _ALOFT,
        replace(_ALOFT, shift=(0, 0, 6), feet=((-5, 2, 7), (5, 2, 7)), sway=2),
    ],
    "attack.strike": [_BOOM, replace(_BOOM, effort=-0.6, shift=(0, 0, -1), sway=4), _REST],
    # The wind-up is stretched over the whole roll, so it holds many beats.
    "roll.windup": [_LEFT, _RIGHT] * 8,
    "roll.strike": [_BOOM, _ALOFT],
    "hurt": _HURT,
    "death": falling(_HURT[0], DRUMMER.legs, ((-14, 1, 13), (14, 0, 10))),
}
