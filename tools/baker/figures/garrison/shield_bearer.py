"""The shield bearer: a huge man in his drawers, behind the cabin door that he deserted with."""

from dataclasses import replace

import numpy as np

from baker.figures.garrison.deserter import (
    BLACKING,
    BRASS,
    BRIGHT,
    LINEN,
    NAVY,
    RUDDY,
    SIDES,
    SKIN,
    SOFT,
    STEEL,
    Deserter,
    Joints,
    eyes,
    mouth,
)
from baker.figures.garrison.poses import Pose, breathing, falling, flinching, marching
from baker.figures.rig import aimed
from baker.solid import Floats, Material, Model, Part, blend, box, capsule, cylinder, ellipsoid, torus, vector


def _planks(points: Floats) -> Floats:
    return np.where((points[:, 0] + 2.2) % 4.4 < 0.9, -1, 0)


def _quarters(points: Floats) -> Floats:
    return np.where((np.arctan2(points[:, 0], points[:, 2] - 2) + np.pi / 8) % (np.pi / 2) < np.pi / 4, 1, 0)


def _spots(points: Floats) -> Floats:
    return np.where(
        np.cos(np.arctan2(points[:, 0], points[:, 1]) * 7) + np.cos(points[:, 2] * 1.3) > 0.9, 1, 0
    )


_DOOR = Material("2c7cf0", steps=BRIGHT, shift=_planks)
_LIFEBUOY = replace(LINEN, pick=_quarters, others=("f03830",))
_DRAWERS = replace(LINEN, pick=_spots, others=("f03868",))
_JERSEY = Material("ff8c20", steps=SOFT, pick=lambda points: points[:, 2] % 5 < 2, others=("fff8ec",))
_WHISKERS = Material("58302c", steps=SOFT)


def _trunk(_: Pose) -> Model:
    return Model.of(
        Part(blend([ellipsoid((0, 0, 14), (10, 6.6, 7)), ellipsoid((0, -1, 7.4), (8.4, 7.4, 6))]), _JERSEY),
        Part(ellipsoid((0, 0, 1.4), (8.6, 7.6, 5)), _DRAWERS),
    )


def _head(pose: Pose) -> Model:
    return Model.of(
        Part(
            blend([ellipsoid((0, 0, 0), (5.2, 5, 5)), ellipsoid((0, -1, -3), (6, 5, 3.4))], 1), SKIN, "face"
        ),
        Part(ellipsoid((0, -5.4, -1), 1.7), RUDDY),
        (Part(ellipsoid((side * 5.2, -0.6, -1.6), (1.5, 2.4, 3.2)), _WHISKERS) for side in SIDES),
        # His helmet is the cook's saucepan.
        Part(blend([cylinder((0, 0, 2.8), (0, 0, 8), 5.8, 5.2), torus((0, 0, 3), 6, 0.8)], 0.3), STEEL),
        Part(capsule((-5, 1, 4), (-14, 4, 6), 1, 1.3), BLACKING),
        eyes(pose.mood, 2.5, 4.5, 0.6),
        mouth(pose.mood, 5.8, -4),
    )


def _door() -> Model:
    slab = box((0, 0, 0), (10.5, 1.4, 14.5), 0.8).intersect(
        blend([cylinder((0, -3, 4), (0, 3, 4), 11), box((0, 0, -6), (11, 3, 10))], 0.1)
    )
    return Model.of(
        Part(slab, _DOOR),
        Part(box((0, 0, -9.6), (10.9, 1.9, 1.2)), BRASS),
        Part(torus((0, -2, 2), 5, 2, axis=(0, 1, 0)), _LIFEBUOY),
        Part(ellipsoid((8, -2.4, -5), 1.6), BRASS),
    )


def _gear(pose: Pose, joints: Joints) -> Model:
    """The door's face is toward `points`, and its hinges stay upright unless it is held overhead."""
    face, rotation = vector(pose.points), joints.root.rotation
    # Edge-on it would be a pole, so in profile it is turned a little toward the viewer.
    face[0] -= 0.45 * np.sign(joints.camera.yaw) * (abs(joints.camera.yaw) == 90) * -face[1]
    middle = (joints.hands[0] + joints.hands[1]) / 2 + rotation @ face * 3
    return _door().placed(aimed(middle, rotation @ face, rotation @ vector((0, face[2], 1.01 - face[2]))))


SHIELD_BEARER = Deserter(
    _trunk, _head, _gear, legs=10, shoulder=(9.6, 17), neck=24.5, arm=7.4, girth=2.6, sleeves=SKIN, hose=NAVY
)

_STANCE = ((-5, 0, 0), (5, 0, 0))
_REST = Pose(hands=((-7, -10, 6), (7, -10, 6)), feet=_STANCE, points=(0, -1, 0), lean=4)
_BRACED = replace(_REST, shift=(0, 3, -1.5), lean=-8, hands=((-7, -9, 11), (7, -9, 11)), mood="fierce")
_SLAMMED = replace(
    _BRACED,
    shift=(0, -6, -1.5),
    lean=24,
    hands=((-7, -17, 7), (7, -17, 7)),
    feet=((-5, 3, 1), (5, -10, 0)),
    points=(0, -1, -0.2),
)
_HURT = flinching(_REST, ((-7, -9, 9), (7, -9, 9)))
# In the pincer he cannot tell which way to face, and hides under the door.
_COWERING = Pose(hands=((-10, 0, 32), (10, 0, 32)), feet=_STANCE, points=(0.12, 0, 1), mood="pain")


def _attack(rest: Pose) -> dict[str, list[Pose]]:
    heaved = replace(
        _BRACED, shift=(0, 5, 0), lean=-18, hands=((-7, -7, 17), (7, -7, 17)), points=(0, -1, 0.4)
    )
    rising = [_BRACED, heaved, replace(heaved, lean=-24, feet=((-5, 3, 0), (5, -4, 5)))]
    if rest is _COWERING:
        rising = [
            replace(rest, lean=pose.lean, shift=pose.shift, feet=pose.feet, mood="fierce") for pose in rising
        ]
    return {
        "attack.windup": rising,
        "attack.strike": [
            _SLAMMED,
            replace(_SLAMMED, shift=(0, -4, -2), lean=16),
            replace(rest, shift=(0, -1, -1)),
        ],
    }


ANIMATIONS = {
    "idle": breathing(_REST),
    "walk": marching(_REST, 5, 3.5, (0, 0)),
    **_attack(_REST),
    "hurt": _HURT,
    "death": falling(_HURT[0], SHIELD_BEARER.legs, ((-9, -7, 5), (9, -7, 5))),
}
PINCERED = {
    "idle": [replace(_COWERING, twist=turn, points=(turn / 120, 0, 1)) for turn in (-14, 14, -14, 14)],
    "walk": marching(_COWERING, 5, 3.5, (0, 0)),
    **_attack(_COWERING),
    "hurt": flinching(_COWERING, ((-10, 3, 33), (10, 3, 33))),
}
