"""The surgeon: an old sawbones in a green top hat, with a mile of bandage on his back."""

import math
from dataclasses import replace

import numpy as np

from baker.figures.garrison.deserter import (
    BLACKING,
    BRASS,
    FEATURES,
    LINEN,
    RUDDY,
    SIDES,
    SKIN,
    SOFT,
    STEEL,
    WOOD,
    Deserter,
    Joints,
    mouth,
)
from baker.figures.garrison.poses import Pose, breathing, falling, flinching, marching
from baker.figures.rig import broadside, cycle
from baker.solid import Material, Model, Part, Stamp, blend, capsule, cylinder, ellipsoid, hull, torus, vector

_GREEN = Material("08985c", steps=SOFT)
_WHISKERS = Material("dcd8f0", steps=SOFT)
_GAUZE = replace(
    LINEN, shift=lambda points: -1 * (np.hypot(points[:, 1] - 8.6, points[:, 2] - 10) % 2.4 < 0.8)
)
_CROSS = ("..WW..", "..WW..", "WWWWWW", "WWWWWW", "..WW..", "..WW..")
_LENSES = {
    "calm": (".KKK.", "KWWWK", "KWKWK", "KWWWK", ".KKK."),
    "fierce": ("KKKK.", "KWWWK", "KWKKK", "KWKKK", ".KKK."),
    "pain": (".KKK.", "KmWmK", "KWmWK", "KmWmK", ".KKK."),
}


def _trunk(_: Pose) -> Model:
    coat = blend([ellipsoid((0, 0.6, 9.6), (5.6, 4.6, 4.6)), cylinder((0, 0.6, -6), (0, 0, 9), 7.4, 4.2)])
    return Model.of(
        Part(coat, LINEN, "coat"),
        Part(torus((0, 0.2, 3), 5, 1.2), _GREEN),
        Part(cylinder((-5.6, 8.6, 10), (5.6, 8.6, 10), 5.4), _GAUZE),
        Part(cylinder((-1.4, 8.6, 10), (1.4, 8.6, 10), 5.8), _GREEN),
        Part(capsule((-7.6, 8.6, 10), (7.6, 8.6, 10), 1.2), WOOD),
    )


def _head(pose: Pose) -> Model:
    tufts = [
        capsule((side * 4.6, 0.6, z / 2), (side * 9.4, 1.4, z + math.sin(pose.sway) * 0.7), 2.2, 0.5)
        for side in SIDES
        for z in (1, -3.4)
    ]
    hat = Model.of(
        Part(cylinder((0, 0, 3.6), (0, 0, 14.6), 4.6, 5.8), _GREEN, "hat"),
        Part(cylinder((0, 0, 3.4), (0, 0, 4.6), 7.4), _GREEN),
        Part(cylinder((0, 0, 4.6), (0, 0, 6.2), 5.1), BLACKING),
        (Stamp((0, side * 5.3, 10.4), _CROSS, FEATURES, 3, onto="hat") for side in SIDES),
    )
    return Model.of(
        Part(ellipsoid((0, 0, 0), (5.6, 5, 5.6)), SKIN, "face"),
        Part(capsule((0, -5, -1.4), (0, -6.6, -2.8), 1.1, 1.5), RUDDY),
        Part(blend([*tufts, ellipsoid((0, 2.6, -0.4), (5, 3.4, 3.6))], 0.4), _WHISKERS),
        hat.turned(x=-6, y=7),
        (Stamp((side * 2.7, -4.4, 0.2), _LENSES[pose.mood], FEATURES, 3, onto="face") for side in SIDES),
        mouth(pose.mood, 3.6, -4.4),
    )


def _gear(pose: Pose, joints: Joints) -> Model:
    """He puts the saw away while he winds a bandage, which `effort` tells."""
    if pose.effort:
        return Model.of(Part(ellipsoid(hand + vector((0, -1.5, 1.5)), 2.8), LINEN) for hand in joints.hands)
    blade = hull([(x, y, z) for x in (-0.6, 0.6) for y, z in ((-2, 2.4), (-2, -3), (-17, 2.2), (-16, -1))])
    saw = Model.of(
        Part(blade, STEEL, "blade"),
        (
            Part(cylinder((0, -y, y / 7 - 3), (0, -y, y / 7 - 5.6), 1.3, 0.1), STEEL, "blade")
            for y in (4, 7.5, 11, 14.5)
        ),
        Part(torus((0, 0, 0), 2.6, 1, axis=(1, 0, 0)), BRASS),
    )
    return saw.placed(
        broadside(joints.hands[0], joints.root.rotation @ vector(pose.points), joints.camera, 0.5)
    )


SURGEON = Deserter(
    _trunk,
    _head,
    _gear,
    legs=12,
    shoulder=(5.4, 11),
    neck=17.5,
    arm=6,
    girth=1.6,
    sleeves=LINEN,
    hose=BLACKING,
)

_REST = Pose(hands=((-9, -5, 4), (8, -3, 3)), lean=12, points=(-0.6, -0.6, 0.6))
_RAISED = replace(
    _REST, hands=((-10, 3, 19), (7, -8, 9)), lean=-8, twist=-28, points=(-0.3, 0.5, 1), mood="fierce"
)
_SAWN = replace(
    _RAISED,
    hands=((-2, -15, 7), (9, 3, 6)),
    shift=(0, -3, -1),
    lean=28,
    twist=30,
    points=(0.3, -1, -0.1),
    feet=((-3.6, -6, 0), (3.6, 3, 0)),
)
_HURT = flinching(_REST, ((-11, -2, 14), (11, -3, 14)))


def _winding(phase: float) -> Pose:
    """Hand over hand, he pays the bandage out."""
    out, up = 3.5 * math.cos(phase), 4 * math.sin(phase)
    hands = ((-4, -11 - out, 9 + up), (4, -11 + out, 9 - up))
    return Pose(hands=hands, shift=(0, 0, -1), lean=8, twist=out * 3, effort=1, sway=phase, mood="fierce")


ANIMATIONS = {
    "idle": breathing(_REST),
    "walk": marching(_REST, 5.5, 3.5, (1.5, 4)),
    "attack.windup": [
        replace(_REST, hands=((-11, -2, 11), (8, -5, 6)), lean=4, points=(-0.5, -0.1, 1)),
        _RAISED,
        replace(_RAISED, hands=((-9, 7, 20), (7, -9, 11)), lean=-16, points=(-0.2, 1, 0.6), sway=2),
    ],
    "attack.strike": [_SAWN, replace(_SAWN, hands=((-3, -8, 5), (9, 1, 5)), lean=20), _SAWN, _REST],
    "mend.windup": [
        Pose(hands=((-9, 4, 13), (9, 4, 13)), lean=18, effort=1),
        Pose(hands=((-12, -3, 20), (12, -3, 20)), lean=-10, effort=1, mood="fierce"),
    ],
    # The strike is stretched over the whole mending, so it holds several turns of the hands.
    "mend.strike": [_winding(phase) for phase in cycle(4)] * 5,
    "hurt": _HURT,
    "death": falling(_HURT[0], SURGEON.legs, ((-13, 1, 12), (13, 0, 8))),
}
