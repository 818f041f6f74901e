"""Her animations: at home, dazzled half out of it, and with no home at all."""

import math
from dataclasses import replace

from baker.figures.bosses.hermit.crab import Pose
from baker.figures.rig import cycle

_REST = Pose()
_CROSS = Pose(mood="cross")
_IDLE = [
    Pose(
        rise=math.sin(phase),
        gape=24 + 14 * math.sin(phase),
        broom=(0.12 + 0.14 * math.cos(phase), -0.1, 1),
        wobble=phase,
        tilt=(-3, 0.8 * math.cos(phase)),
    )
    for phase in cycle(6)
]
_WALK = [
    Pose(
        rise=1 + math.cos(2 * phase),
        roll=3 * math.sin(phase),
        step=phase,
        claw=(-27, -30 + 2 * math.cos(phase), 19),
        mood="cross",
        wobble=phase,
        tilt=(-1, -3 * math.sin(phase)),
    )
    for phase in cycle(6)
]
_PINCH = [
    replace(_CROSS, lunge=-2, claw=(-31, -26, 24), pointing=(0.2, -1, 0.2), gape=30),
    replace(_CROSS, lunge=-4, roll=4, claw=(-36, -16, 29), pointing=(0, -1, 0.25), gape=52, tilt=(-6, 2)),
    replace(_CROSS, lunge=-5, roll=5, claw=(-37, -12, 31), pointing=(0, -1, 0.2), gape=64, tilt=(-7, 3)),
]
_PINCHED = [
    Pose(lunge=9, lean=6, claw=(-10, -58, 17), pointing=(0.3, -1, -0.1), gape=0, mood="shriek", tilt=(4, -2)),
    replace(_CROSS, lunge=6, lean=3, claw=(-15, -50, 17), pointing=(0.4, -1, 0), gape=0, tilt=(2, 0)),
    _CROSS,
]
_RAISED = replace(_CROSS, rise=6, lean=-9, claw=(-25, -18, 58), pointing=(0.2, 0.3, 1), gape=0, tilt=(-9, 3))
_SLAMMED = Pose(
    rise=-4,
    lunge=8,
    lean=10,
    claw=(-7, -52, 11),
    pointing=(0.2, -1, -0.1),
    gape=0,
    mood="shriek",
    tilt=(9, -2),
)
_BACKSWING = replace(_CROSS, roll=-5, hand=(40, -18, 26), broom=(1, 0.5, -0.3), tilt=(-4, -4))
_FLUNG = Pose(rise=3, lunge=5, hand=(19, -46, 42), broom=(0.3, -1, 0.5), mood="shriek", tilt=(7, 0))
_PROUD = Pose(
    rise=7,
    lean=-8,
    claw=(-35, -22, 42),
    pointing=(-0.4, -0.3, 1),
    gape=45,
    hand=(35, -22, 44),
    broom=(0.4, -0.1, 1),
    mood="shriek",
    lamp=2,
    tilt=(0, 0),
)
_CAST = [
    replace(_CROSS, rise=-3, claw=(-22, -33, 15), lamp=0),
    replace(_CROSS, rise=-5, claw=(-19, -33, 13), pointing=(1, -0.7, 0), hand=(21, -33, 17), wobble=2),
    replace(_PROUD, rise=2, claw=(-32, -27, 30), hand=(32, -27, 33), gape=20, mood="cross", lamp=0),
    replace(_PROUD, rise=5, mood="cross", lamp=1),
]
_BLAZING = [_PROUD, replace(_PROUD, rise=6, gape=25, wobble=3)]
_STUNG = Pose(lunge=-3, lean=-8, claw=(-29, -28, 28), gape=40, mood="shriek", tilt=(-8, 4))
_SLUMPED = Pose(
    rise=-7,
    lunge=12,
    lean=4,
    sprawl=1.12,
    claw=(-30, -42, 11),
    pointing=(-0.2, -1, -0.05),
    gape=25,
    hand=(31, -42, 6),
    broom=(1, -0.2, 0),
    mood="dazed",
    lamp=0,
    house=(0, 38, 24),
    tilt=(-52, 14),
)
_FALLEN = replace(_SLUMPED, rise=-9, mood="out", house=(4, 36, 30), tilt=(-84, 24))

AT_HOME = {
    "idle": _IDLE,
    "walk": _WALK,
    "pinch.windup": _PINCH,
    "pinch.strike": _PINCHED,
    "slam.windup": [
        _PINCH[0],
        replace(_RAISED, rise=3, lean=-4, claw=(-31, -24, 42), pointing=(0.1, -0.6, 1), tilt=(-5, 2)),
        _RAISED,
        replace(_RAISED, rise=8, pointing=(0.2, 0.7, 1), tilt=(-11, 3)),
    ],
    "slam.strike": [_SLAMMED, replace(_SLAMMED, rise=-2, mood="cross", tilt=(4, 1)), _PINCHED[1], _CROSS],
    "sweep.windup": [
        replace(_CROSS, hand=(33, -28, 28), broom=(1, -0.2, 0.5)),
        _BACKSWING,
        replace(_BACKSWING, hand=(40, -12, 27), broom=(0.7, 1, -0.2), roll=-7),
    ],
    "sweep.strike": [
        Pose(lunge=5, hand=(20, -48, 22), broom=(0.3, -1, -0.5), claw=(-33, -24, 22), mood="shriek"),
        Pose(lunge=6, roll=6, hand=(-4, -52, 22), broom=(-1, -0.6, -0.4), claw=(-35, -16, 26), tilt=(2, 5)),
        replace(_CROSS, lunge=3, hand=(12, -44, 25), broom=(-0.5, -0.7, 0.5)),
        _CROSS,
    ],
    "lob.windup": [
        replace(_CROSS, rise=-2, hand=(32, -20, 36), broom=(0.3, 0.3, 1), tilt=(-7, 0)),
        replace(_CROSS, rise=-4, lean=-5, hand=(33, -8, 44), broom=(0.3, 1, 0.7), tilt=(-13, 0)),
    ],
    "lob.strike": [_FLUNG, replace(_FLUNG, rise=1, hand=(22, -42, 30), mood="cross", tilt=(2, 0)), _CROSS],
    "cast.windup": _CAST,
    "cast.strike": _BLAZING * 5,
    "hurt": [_STUNG, replace(_STUNG, roll=4, wobble=2, tilt=(-6, -3))],
    "death": [
        _STUNG,
        replace(_PROUD, tilt=(-4, 9)),
        replace(_PROUD, lamp=0, mood="dazed", roll=-6, tilt=(-10, -9)),
        replace(_SLUMPED, rise=2, lunge=5, lamp=2, house=(0, 21, 22), tilt=(-24, 6)),
        _SLUMPED,
        _FALLEN,
        replace(_FALLEN, rise=-8, tilt=(-76, 24)),
        _FALLEN,
    ],
}
DAZZLED = {"hurt": [replace(_SLUMPED, wobble=phase, roll=3 * math.sin(phase)) for phase in cycle(4)]}


def _bare(poses: list[Pose]) -> list[Pose]:
    return [replace(pose, house=None, broom=None) for pose in poses]


_COVERING_UP = Pose(claw=(-21, -37, 15), pointing=(1, -0.25, 0), gape=0, hand=(15, -36, 30), mood="shriek")
UNHOUSED = {
    "idle": _bare([replace(_COVERING_UP, wobble=phase, roll=3 * math.cos(phase)) for phase in cycle(4)]),
    "walk": _bare([replace(_PROUD, rise=3 + math.cos(2 * at), step=at, wobble=at) for at in cycle(4)]),
    "pinch.windup": _bare(_PINCH),
    "pinch.strike": _bare(_PINCHED),
    "cast.windup": _bare([_COVERING_UP, _PROUD]),
    "cast.strike": _bare(_BLAZING),
    "hurt": _bare(DAZZLED["hurt"]),
}
PORTRAIT = Pose(
    rise=7,
    sprawl=0.55,
    claw=(-21, -28, 12),
    pointing=(-0.35, -0.2, 1),
    gape=30,
    hand=(23, -31, 32),
    house=(0, 12, 11),
    house_size=0.6,
    head_size=1,
    tilt=(0, 0),
)
