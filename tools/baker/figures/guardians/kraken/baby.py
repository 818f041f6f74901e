"""The baby: a sailor's cap, a lifebuoy for a dummy, an anchor for a rattle, and somebody's ship."""

import math
from dataclasses import dataclass, replace

import numpy as np

from baker.figures.crew.palette import toned
from baker.figures.guardians.features import GOLD, LINEN, RED, ROUND, WOOD, Eyes, Mood, eyes
from baker.figures.guardians.kraken.tentacles import SKIN, Reach, above_water, pool, spine, tentacle
from baker.figures.reef.features import GULLET, SIDES, WHITE, curve
from baker.figures.rig import strand
from baker.solid import (
    Camera,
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
)

FACE = (0, -20, 33)
_NAVY = toned("141c48 1c3078 284ca8 3c6cd8 68a0f8", ROUND)
_IRON = toned("242440 404868 687498 98a8c8 d0dcf0", ROUND)
_BLUSH = Material("ffa8b0", glow=True)
_TEARS = Material("78d0ff", gloss=0.6, steps=ROUND.steps)
_EYES = Eyes((12, -17.5, 38), 8.6, SKIN, Material("ffb020", glow=True))
_BUOY = replace(LINEN, pick=lambda points: points[:, 0] * points[:, 2] > 0, others=("f04848",))
_SPOTS = np.array(
    [
        (-19, -10, 66),
        (-8, -19, 64),
        (-27, -2, 54),
        (25, -6, 58),
        (26, 12, 62),
        (-22, 20, 64),
        (2, 33, 58),
        (-14, 29, 44),
        (17, 27, 43),
    ]
)
_SPOT_SIZES = (5, 3, 3.5, 4.5, 6, 6, 7, 4, 4.5)
_SPOTTED = replace(
    SKIN,
    pick=lambda points: (np.linalg.norm(points[:, None] - _SPOTS, axis=2) < _SPOT_SIZES).any(axis=1),
    others=("ffa8c0",),
)
_RESTING = (-150, -36, 36, 150)
_SHAKING, _PLAYING = Reach(-82, 72, -75, -40), Reach(82, 74, -70, -30)


@dataclass(frozen=True)
class Pose:
    sunk: float = 0
    lean: float = 0
    roll: float = 0
    wriggle: float = 0
    rattle: Reach = _SHAKING
    toy: Reach = _PLAYING
    holds_toy: bool = True
    mood: Mood = "calm"
    wail: float = 0
    """How wide its mouth is. With 0, it sucks its dummy."""
    cap: float = 0
    """How far its cap has jumped off its head."""


def model(pose: Pose, camera: Camera) -> Model:
    head = Transform.turn(pose.lean, pose.roll, about=(0, 0, 10))
    rattle, toy = spine((-21, -10, 7), pose.rattle, 56), spine((21, -10, 7), pose.toy, 50)
    anchor = _anchor().turned(x=pose.rattle.pitch + pose.rattle.bend + 6).turned(z=pose.rattle.bearing * 0.3)
    body = Model.of(
        Model.of(_head(), _mouth(pose), _cap().turned(-8, 16).moved((7, 3, 79 + pose.cap))).placed(head),
        eyes(_EYES, pose.mood, head, camera),
        tentacle(rattle, 7.5, "rattle"),
        anchor.moved(rattle[-2][0]),
        tentacle(toy, 7.5, "toy"),
        ship().turned(y=9 * math.sin(pose.wriggle)).moved(toy[-2][0]) if pose.holds_toy else (),
        (_resting_arm(bearing, pose.wriggle) for bearing in _RESTING),
    )
    return Model.of(pool(40, pose.wriggle), above_water(body, pose.sunk))


def _head() -> Model:
    mantle = blend([ellipsoid((0, -2, 25), (25, 22, 19)), ellipsoid((0, 6, 54), (28, 27, 29))], 8)
    return Model.of(
        Part(mantle, _SPOTTED),
        (Part(ellipsoid((side * 17, -17.5, 25), (4.6, 2.4, 3)), _BLUSH) for side in SIDES),
        Part(torus((0, -1, 9), 21, 4.6), _NAVY, "collar"),
        Part(torus((0, -1, 10.6), 24.2, 1.1), LINEN, "collar"),
    )


def _mouth(pose: Pose) -> Model:
    if pose.wail < 0.3:
        return Model.of(
            Part(ellipsoid((0, -24, 24), (6, 2.5, 4.6)), GOLD),
            Model.of(Part(torus((0, 0, 0), 6, 2.5, (0, 1, 0)), _BUOY))
            .turned(x=-24 + 12 * math.sin(pose.wriggle))
            .moved((0, -29, 20)),
        )
    width, height = 6 + 5 * pose.wail, 3 + 5.5 * pose.wail
    jets = (
        curve([(side * 17, -22, 35), (side * 34, -28, 50), (side * (36 + 8 * pose.wail), -30, 22)], 5)
        for side in SIDES
    )
    return Model.of(
        Part(ellipsoid((0, -22.5, 23), (width, 4.4, height)), GULLET),
        Part(ellipsoid((0, -25.5, 24 - height * 0.7), (width * 0.55, 2, 2.4)), RED),
        Part(box((-1.5, -26, 21.5 + height), (2, 1, 2.4)), WHITE),
        (Part(strand(jet, [1.2, 1.6, 2, 2.4, 3]), _TEARS) for jet in jets if pose.mood == "shut"),
    )


def _cap() -> Model:
    return Model.of(
        Part(cylinder((0, 0, -2), (0, 0, 5), 14), _NAVY),
        Part(ellipsoid((0, 0, 8), (18, 18, 5)), LINEN),
        Part(ellipsoid((0, 0, 15.5), 4.8), RED),
        Part(ellipsoid((0, -14, 1.5), (3, 1.2, 2.2)), GOLD),
        (
            Part(strand([(side * 2, 14, 1), (side * 7, 24, -3), (side * 8, 29, -14)], [1.6, 2, 2]), _NAVY)
            for side in SIDES
        ),
    )


def _anchor() -> Model:
    flukes = curve([(-13, 0, 14), (-10, 0, 28), (10, 0, 28), (13, 0, 14)], 6)
    return Model.of(
        Part(blend([capsule((0, 0, -9), (0, 0, 23), 2.3), strand(flukes, [2.2] * 6)], 1), _IRON),
        (Part(cylinder((side * 12.5, 0, 17), (side * 14, 0, 8), 4.4, 0.4), _IRON) for side in SIDES),
        Part(capsule((-7, 0, -5), (7, 0, -5), 1.7), WOOD),
        Part(torus((0, 0, -13), 3.4, 1.3, (0, 1, 0)), GOLD),
    )


def ship() -> Model:
    hull = ellipsoid((0, 0, 8), (15, 6.5, 8.5)).sliced((0, 0, 8), (0, 0, 1))
    sail = ellipsoid((0, 0, 20), (8.5, 4, 10)).intersect(box((0, -4, 20), (9, 3.4, 6.5)))
    return Model.of(
        Part(hull, WOOD),
        Part(hull.grown(0.5).intersect(box((0, 0, 6.5), (17, 8, 0.8))), GOLD),
        Part(box((10, 0, 10), (3.6, 4, 2.6)), RED),
        Part(capsule((0, 0, 8), (0, 0, 33), 1), WOOD),
        Part(capsule((-13, 0, 8), (-21, 0, 12), 0.9), WOOD),
        Part(sail, LINEN),
        Part(capsule((1, 0, 31.5), (8, 0, 31), 2, 0.7), RED),
    )


def _resting_arm(bearing: float, wriggle: float) -> Model:
    turn, sway = math.radians(bearing), math.sin(wriggle + bearing)
    root = (19 * math.sin(turn), -19 * math.cos(turn), 4)
    reach = Reach(bearing * 1.25 if abs(bearing) < 90 else bearing, 100, -40, -250 + 45 * sway)
    return tentacle(spine(root, reach, 42), 6.2, f"arm {bearing}")
