"""The swab, who comes when the drum calls, with a mop and with his bucket on his head."""

import math
from dataclasses import replace

from baker.figures.garrison.deserter import (
    BRASS,
    LINEN,
    NAVY,
    SIDES,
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
from baker.figures.rig import strand
from baker.solid import Material, Model, Part, blend, capsule, cylinder, ellipsoid, torus, unit, vector

_SHIRT = replace(LINEN, pick=lambda points: points[:, 2] % 4 < 2, others=("f03830",))
_YARN = Material("d8e0f8", steps=SOFT)


def _trunk(_: Pose) -> Model:
    return Model.of(
        Part(ellipsoid((0, 0, 4.6), (4.6, 3.8, 5.4)), _SHIRT),
        Part(ellipsoid((0, 0, 0), (4.2, 3.4, 2.4)), NAVY, "legs"),
    )


def _head(pose: Pose) -> Model:
    bucket = Model.of(
        Part(cylinder((0, 0, 2.4), (0, 0, 9), 5.8, 4.2), STEEL),
        Part(torus((0, 0, 2.6), 5.8, 0.8), BRASS),
    )
    return Model.of(
        Part(ellipsoid((0, 0, 0), (5.2, 4.8, 4.8)), SKIN, "face"),
        (Part(ellipsoid((side * 5.8, 0, -0.8), (1.9, 1, 2)), SKIN) for side in SIDES),
        bucket.turned(x=-8, y=10 + 4 * math.sin(pose.sway)),
        eyes(pose.mood, 2.3, 4.3, 0),
        mouth(pose.mood, 3.8, -3.2),
    )


def _gear(pose: Pose, joints: Joints) -> Model:
    along = joints.root.rotation @ unit(pose.points)
    head = joints.hands[0] + along * 19
    locks = []
    for lock in range(6):
        out = vector((math.cos(lock + pose.sway / 4), math.sin(lock + pose.sway / 4), 0))
        locks.append(
            strand(
                [head, head + along * 2 + out * 2.8, head + out * 4.4 + vector((0, 0, -4))], [1.4, 1.4, 0.8]
            )
        )
    return Model.of(
        Part(capsule(joints.hands[0] - along * 7, head, 0.8), WOOD), Part(blend(locks, 0.3), _YARN)
    )


SWAB = Deserter(
    _trunk,
    _head,
    _gear,
    legs=8,
    shoulder=(4.2, 7.6),
    neck=13,
    arm=4.4,
    girth=1.3,
    sleeves=SKIN,
    hose=NAVY,
    shoes=SKIN,
)

_REST = Pose(hands=((-7, -4, 4), (6, -2, 2)), points=(-0.25, 0.5, 1), feet=((-3, 0, 0), (3, 0, 0)))
_RAISED = replace(_REST, hands=((-6, 1, 12), (-2, -4, 9)), lean=-12, points=(-0.2, 0.7, 1), mood="fierce")
_SLAPPED = replace(
    _RAISED, hands=((-1, -9, 4), (1, -5, 5)), shift=(0, -3, -1), lean=26, points=(0, -1, -0.25)
)
_HURT = flinching(_REST, ((-8, -2, 10), (8, -2, 10)))

ANIMATIONS = {
    "idle": breathing(_REST),
    "walk": marching(_REST, 5, 3.5, (1, 4)),
    "attack.windup": [
        replace(_RAISED, lean=-4, points=(-0.2, 0.2, 1)),
        _RAISED,
        replace(_RAISED, lean=-22, points=(-0.2, 1, 0.4), feet=((-3, 2, 0), (3, -4, 4)), sway=3),
    ],
    "attack.strike": [_SLAPPED, replace(_SLAPPED, lean=18, points=(0, -1, -0.35), sway=4), _REST],
    "hurt": _HURT,
    "death": falling(_HURT[0], SWAB.legs, ((-10, 1, 8), (10, 0, 6))),
}
