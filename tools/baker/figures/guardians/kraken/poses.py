"""The animations of the baby and of its arms."""

import math
from dataclasses import replace

from baker.figures.guardians.acting import attack, between
from baker.figures.guardians.kraken import arm
from baker.figures.guardians.kraken.baby import Pose
from baker.figures.guardians.kraken.tentacles import Reach
from baker.figures.rig import cycle

REST = Pose()
_CROSS = Pose(mood="cross")
_WAILING = Pose(
    sunk=-4,
    lean=-9,
    rattle=Reach(-85, 50, -45, 10),
    toy=Reach(85, 50, -45, 10),
    mood="shut",
    wail=1,
    cap=8,
    wriggle=3,
)
_SULKING = Pose(
    sunk=8, lean=9, mood="cross", wriggle=1.5, rattle=Reach(-60, 70, -50, -90), toy=Reach(60, 70, -50, -90)
)
_LIMP = Pose(
    sunk=4, lean=2, rattle=Reach(-75, 50, 45, -30), toy=Reach(75, 50, 45, -30), mood="shut", wail=0.8
)
_GONE = replace(_LIMP, sunk=77, lean=0, roll=-12)

BABY = {
    "idle": [
        Pose(
            sunk=1 + math.sin(phase),
            roll=2.5 * math.cos(phase),
            wriggle=phase,
            rattle=REST.rattle._replace(bend=-75 + 12 * math.sin(phase)),
            toy=REST.toy._replace(pitch=74 + 5 * math.cos(phase)),
        )
        for phase in cycle(6)
    ],
    "hurt": [
        replace(_LIMP, roll=5 * math.sin(phase), wail=0.8 + 0.2 * math.cos(phase), wriggle=phase)
        for phase in cycle(4)
    ],
    "death": [
        _WAILING,
        *(replace(between(_LIMP, _GONE, share), wriggle=share * 6) for share in (0, 0.15, 0.4, 0.7, 1)),
    ],
    **attack("cast", _CROSS, _SULKING, _WAILING),
    **attack(
        "slam",
        _CROSS,
        Pose(sunk=-4, lean=-10, roll=7, rattle=Reach(-70, 30, -50, -30), mood="cross", wriggle=2),
        Pose(
            sunk=2, lean=10, roll=-5, rattle=Reach(-2, 20, 85, -20), mood="cross", wail=0.6, cap=6, wriggle=4
        ),
    ),
    **attack(
        "lob",
        _CROSS,
        Pose(lean=-8, roll=-7, toy=Reach(130, 40, -45, -20), mood="cross", wriggle=2),
        Pose(
            lean=10,
            roll=5,
            toy=Reach(12, 30, 30, 50),
            holds_toy=False,
            mood="wide",
            wail=0.5,
            cap=3,
            wriggle=4,
        ),
    ),
}


def _swaying(phase: float) -> arm.Pose:
    sway = math.sin(phase)
    return arm.Pose(Reach(40, -18 + 7 * sway, 30 - 14 * sway, 230 + 40 * math.cos(phase)), wriggle=phase)


def _waving_the_ghost(phase: float) -> arm.Pose:
    sway = math.sin(phase)
    return arm.Pose(Reach(70, -20 + 8 * sway, 45 - 22 * sway, 70), wriggle=phase, holds_ghost=True)


ARM = {
    "idle": [_swaying(phase) for phase in cycle(6)],
    "hurt": [arm.Pose(Reach(40, -30, bend, 150), sunk=4) for bend in (70, 45)],
    "death": [arm.Pose(Reach(40, -5, 30, 160), sunk=sunk, wriggle=sunk) for sunk in (4, 14, 28, 42, 70)],
    **attack(
        "attack", _swaying(0), arm.Pose(Reach(4, -25, -35, 170)), arm.Pose(Reach(4, 45, 75, -50), wriggle=3)
    ),
}
ARM_WITH_THE_GHOST = {
    "idle": [_waving_the_ghost(phase) for phase in cycle(6)],
    "hurt": [_waving_the_ghost(phase) for phase in cycle(6)][1::3],
}
