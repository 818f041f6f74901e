"""His animations. One mallet rings near, and the other far."""

import math
from dataclasses import replace

from baker.figures.guardians.acting import attack, between
from baker.figures.guardians.ringer.skeleton import Pose
from baker.figures.rig import cycle

REST = Pose()
_CROSS = Pose(mood="cross")
_SITTING = Pose(
    rise=-22,
    lean=-11,
    left=(-44, -16, 30),
    left_aim=(-0.6, -1, -0.2),
    right=(44, -16, 30),
    right_aim=(0.6, -1, -0.2),
    jaw=0.8,
    mood="dazed",
    is_cracked=True,
)
_ARMS_UP = Pose(
    rise=3,
    lean=-10,
    left=(-42, -6, 74),
    left_aim=(-0.7, 0, 1),
    right=(46, -10, 66),
    right_aim=(0.8, 0, 1),
    jaw=1,
    mood="wide",
)
_FALLEN = replace(_SITTING, rise=-27, lean=-4, roll=7, jaw=1, mood="shut")

ANIMATIONS = {
    "idle": [
        Pose(
            rise=math.sin(2 * phase) * 0.6,
            roll=3.5 * math.sin(phase),
            left=(-41, -14, 44 + 2 * math.sin(phase)),
            right=(41, -14, 40 - 2 * math.sin(phase)),
            flicker=phase,
        )
        for phase in cycle(6)
    ],
    "walk": [
        Pose(
            rise=1 + math.cos(2 * phase),
            roll=7 * math.sin(phase),
            step=phase,
            stride=1,
            left=(-41, -14 - 6 * math.cos(phase), 45),
            right=(41, -14 + 6 * math.cos(phase), 41),
            mood="cross",
            flicker=phase,
        )
        for phase in cycle(6)
    ],
    "hurt": [
        replace(_SITTING, roll=5 * math.sin(phase), lean=-11 + 3 * math.cos(phase), flicker=phase)
        for phase in cycle(4)
    ],
    "death": [
        *(replace(_ARMS_UP, roll=roll, is_cracked=True) for roll in (-12, 12)),
        *(between(replace(_ARMS_UP, is_cracked=True), _FALLEN, share) for share in (0.3, 0.7, 1)),
    ],
    **attack(
        "cast",
        _CROSS,
        _ARMS_UP,
        Pose(
            rise=-4,
            left=(-46, -22, 52),
            left_aim=(1, 0, -0.7),
            right=(46, -22, 52),
            right_aim=(-1, 0, -0.7),
            jaw=1,
            mood="wide",
            flicker=2,
        ),
    ),
    **attack(
        "ding",
        _CROSS,
        Pose(roll=-11, left=(-50, -8, 66), left_aim=(-1, 0, 0.9), mood="cross"),
        Pose(rise=-2, roll=14, left=(-46, -24, 52), left_aim=(1, 0.1, -0.7), jaw=1, mood="wide", flicker=2),
    ),
    **attack(
        "dong",
        _CROSS,
        Pose(roll=11, right=(50, -8, 62), right_aim=(1, 0, 0.9), mood="cross"),
        Pose(
            rise=-2, roll=-14, right=(46, -24, 52), right_aim=(-1, 0.1, -0.7), jaw=1, mood="wide", flicker=4
        ),
    ),
    **attack(
        "slam",
        _CROSS,
        Pose(
            rise=3,
            lean=-14,
            left=(-30, 0, 82),
            left_aim=(0.1, 0.7, 1),
            right=(42, 6, 76),
            right_aim=(-0.1, 0.7, 1),
            mood="cross",
        ),
        Pose(
            rise=-5,
            lean=13,
            left=(-22, -42, 20),
            left_aim=(0.4, -1, -0.5),
            right=(22, -42, 20),
            right_aim=(-0.4, -1, -0.5),
            jaw=1,
            mood="cross",
        ),
    ),
}
