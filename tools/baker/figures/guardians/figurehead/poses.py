"""Her animations. Her eels stand on end as she stares, and hang limp when she blinks."""

import math
from dataclasses import replace

from baker.figures.guardians.acting import attack, between
from baker.figures.guardians.figurehead.lady import Pose
from baker.figures.rig import cycle

REST = Pose()
_CROSS = Pose(mood="cross")
_STARING = Pose(
    rise=3,
    bow=16,
    spear=(-32, -20, 66),
    spear_aim=(-0.6, 0, 1),
    glass=(32, -22, 62),
    mood="wide",
    gasp=1,
    bristle=1,
    writhe=3,
)
_BLINKING = Pose(
    rise=-8,
    pitch=3,
    sprawl=1.35,
    bow=12,
    spear=(-24, -28, 54),
    spear_aim=(-0.8, -0.4, 0.5),
    glass=(22, -30, 52),
    mood="shut",
    gasp=0.6,
    bristle=-1,
)
_AGROUND = replace(_BLINKING, rise=-13, roll=17, sprawl=1.7, bow=34, tilt=20, spear_aim=(-1, -0.5, 0.1))
_REARING = Pose(rise=5, pitch=-17, bow=10, spear_aim=(0, -1, 0.7), mood="cross", bristle=0.5, writhe=3)

ANIMATIONS = {
    "idle": [
        Pose(rise=math.sin(phase), pitch=1.5 * math.cos(phase), tilt=4 + 3 * math.sin(phase), writhe=phase)
        for phase in cycle(6)
    ],
    "walk": [
        Pose(
            rise=1 + math.cos(2 * phase),
            pitch=3 * math.sin(phase),
            roll=2.5 * math.cos(phase),
            step=phase,
            stride=1,
            mood="cross",
            writhe=phase,
        )
        for phase in cycle(6)
    ],
    "hurt": [
        replace(_BLINKING, tilt=9 * math.sin(phase), roll=2 * math.cos(phase), writhe=phase)
        for phase in cycle(4)
    ],
    "death": [
        replace(_STARING, bow=-18, pitch=-10),
        replace(_STARING, bow=-8, roll=-8, writhe=1),
        *(between(_STARING, _AGROUND, share) for share in (0.4, 0.75, 1)),
    ],
    **attack(
        "cast",
        _CROSS,
        Pose(rise=-2, bow=-14, glass=(14, -40, 66), mood="shut", bristle=-0.4, writhe=1.5),
        _STARING,
    ),
    **attack(
        "thrust",
        _CROSS,
        Pose(
            pitch=-7,
            bow=-14,
            spear=(-28, -8, 76),
            spear_aim=(0.1, -1, -0.05),
            mood="cross",
            bristle=0.4,
            writhe=2,
        ),
        Pose(
            pitch=7,
            bow=20,
            spear=(-14, -44, 64),
            spear_aim=(0.12, -1, -0.45),
            mood="cross",
            gasp=0.8,
            bristle=0.5,
            writhe=4,
        ),
    ),
    "charge.windup": [between(_CROSS, _REARING, share) for share in (0.5, 0.85, 1)],
    "charge.strike": [
        Pose(
            pitch=5,
            step=phase,
            stride=1.5,
            bow=16,
            spear=(-19, -38, 64),
            spear_aim=(0.1, -1, 0),
            mood="cross",
            gasp=0.8,
            bristle=0.5,
            writhe=phase,
        )
        for phase in cycle(3)
    ],
}
