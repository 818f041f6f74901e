"""The archer: a beanpole with a bow taller than he is, and a friend's arrow through his hat."""

import math
from dataclasses import replace

import numpy as np

from baker.figures.garrison.deserter import (
    BRASS,
    LINEN,
    NAVY,
    RUDDY,
    SCARLET,
    SKIN,
    SOFT,
    STEEL,
    WOOD,
    Deserter,
    Joints,
    eyes,
    mouth,
)
from baker.figures.garrison.poses import Pose, breathing, falling, flinching, marching
from baker.figures.rig import aimed, strand
from baker.solid import Material, Model, Part, Point, blend, capsule, cylinder, ellipsoid, torus, unit, vector

_FEATHER = Material("ffe040", steps=SOFT)
_HAIR = Material("58302c", steps=SOFT)
_YEW = Material("e08830", steps=SOFT, pick=lambda points: np.abs(points[:, 2]) < 2.5, others=("f03830",))
_STRING = Material("fff8ec", glow=True, outline=False)
_BOW = 21


def _arrow(nock: Point, tip: Point) -> Model:
    start, end, along = vector(nock), vector(tip), unit(vector(tip) - vector(nock))
    return Model.of(
        Part(capsule(start, end, 0.6), LINEN),
        Part(cylinder(end - along * 2, end + along * 3, 2, 0.1), STEEL),
        Part(cylinder(start, start + along * 4.5, 2, 0.8), SCARLET),
    )


def _trunk(_: Pose) -> Model:
    return Model.of(
        Part(
            blend([ellipsoid((0, 0, 9.5), (4.8, 3.4, 4)), cylinder((0, 0, -2), (0, 0, 9), 4.6, 2.8)]),
            NAVY,
            "coat",
        ),
        Part(torus((0, 0, 3), 3.6, 1), BRASS),
        Part(ellipsoid((0, 0, 12.6), (5.2, 4.4, 1.6)), LINEN),
        Part(capsule((0, 0, 12), (0, -1, 17), 1.5), SKIN),
        Part(cylinder((2, 4.6, 1), (-4, 5.4, 13), 2.2, 2.7), WOOD),
        (Part(capsule((x, 5.4, 14), (x * 1.35, 5.8, 18.4 + x / 2), 0.7, 1.4), LINEN) for x in (-5.6, -3.4)),
    )


def _head(pose: Pose) -> Model:
    nod = math.sin(pose.sway) * 1.2
    return Model.of(
        Part(ellipsoid((0, 0, 0), (4.9, 4.7, 5.8)), SKIN, "face"),
        Part(capsule((0, -4.2, -0.6), (0, -9.4, -1.8), 1.4, 0.9), RUDDY),
        Part(capsule((0, -2.6, -5), (0, -4.6, -8.4), 1.6, 0.4), _HAIR),
        Part(ellipsoid((0, 1.8, -0.4), (5.4, 4, 4.4)), _HAIR),
        Part(
            blend(
                [cylinder((0, 0.4, 3), (0, 1.4, 9), 5.8, 2.8), capsule((0, 1.4, 8), (0, 6, 13), 2.8, 0.6)], 1
            ),
            SCARLET,
        ),
        Part(capsule((0, -1, 4.4), (0, -8.4, 4.6), 2.2, 0.5), SCARLET),
        Part(
            strand([(3.6, 1, 5), (5.6, 4, 11), (7, 9, 14 + nod), (7.4, 13, 12 + nod)], [0.7, 1.7, 1.7, 0.5]),
            _FEATHER,
        ),
        _arrow((10, 0, 8.6), (-8, 1, 6.6)),
        eyes(pose.mood, 2.3, 4.2, 0.8),
        mouth(pose.mood, 4, -3.6),
    )


def _gear(pose: Pose, joints: Joints) -> Model:
    drawing, grip = joints.hands
    # Seen end-on a bow is a stick, so he holds it across the view.
    slew = {0: 1.4, 45: 0.5, -45: -0.5, 135: -0.5, -135: 0.5, 180: 1.4}.get(round(joints.camera.yaw), 0)
    rotation = joints.root.rotation
    frame = aimed(grip, rotation @ vector((slew, -1, 0)), rotation @ vector(pose.points))
    depth, half = 6 + 3.5 * pose.effort, _BOW - 2 * pose.effort
    stave = [(0, depth * share**2, half * share) for share in np.linspace(-1, 1, 9)]
    tips = [frame.apply(stave[end]) for end in (0, -1)]
    nock = drawing if pose.effort else (tips[0] + tips[1]) / 2
    return Model.of(
        Model.of(Part(strand(stave, [0.7, 1, 1.2, 1.4, 1.5, 1.4, 1.2, 1, 0.7]), _YEW)).placed(frame),
        (Part(capsule(tip, nock, 0.5), _STRING) for tip in tips),
        _arrow(nock, nock + unit(grip - nock) * 24) if pose.effort else (),
    )


ARCHER = Deserter(
    _trunk, _head, _gear, legs=17, shoulder=(4.6, 11), neck=20, arm=7, girth=1.4, sleeves=NAVY, hose=LINEN
)

_REST = Pose(hands=((-7, 0, 0), (6, -14, 5)), lean=3, points=(0.12, 0, 1))
_AIMING = Pose(
    hands=((-1, -6, 12), (2, -14, 12)),
    twist=-40,
    feet=((-3, 5, 0), (3, -6, 0)),
    shift=(0, 0, -1),
    points=(0.15, 0, 1),
    effort=0.2,
    mood="fierce",
)
_LOOSED = replace(_AIMING, hands=((-9, 9, 17), (2, -16, 12)), effort=0, lean=-6, sway=4)
_HURT = flinching(_REST, ((-11, -2, 14), (11, -11, 11)))

ANIMATIONS = {
    "idle": breathing(_REST),
    "walk": marching(_REST, 8, 7, (5, 0)),
    "attack.windup": [
        replace(_REST, hands=((-6, 4, 18), (5, -14, 9)), twist=-20),
        _AIMING,
        replace(_AIMING, hands=((-2, 0, 13), (2, -15, 12)), effort=0.6, lean=-5, sway=1),
        replace(_AIMING, hands=((-3, 5, 13), (2, -15, 12)), effort=1, lean=-12, shift=(0, 1, -2.5), sway=2),
    ],
    "attack.strike": [
        _LOOSED,
        replace(_LOOSED, lean=8, points=(0.15, -0.3, 1), sway=5),
        replace(_REST, hands=((-8, 3, 6), (6, -14, 8)), twist=-15),
    ],
    "hurt": _HURT,
    "death": falling(_HURT[0], ARCHER.legs, ((-14, 1, 12), (14, 0, 7))),
}
