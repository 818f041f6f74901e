"""The Commandant's animations."""

import math
from dataclasses import replace

from baker.figures.bosses.commandant.pose import GRIPS, Pose
from baker.figures.rig import cycle

_ON_HIS_HIP = (-11, -3, 3)
_FLAILING = ((-24, -4, 32), (25, -2, 28))
_SIGHTING = Pose(lean=16, crouch=3, face="aiming", draw=1, pitch=10, fan=0.6)
_ORDERING = Pose((_ON_HIS_HIP, (22, -4, 38)), "sword", lean=-10, nod=-8, face="shouting", load="sheaf", fan=1)
_DUCKING = Pose(((-10, -8, 30), (10, -8, 30)), lean=6, crouch=4, face="aiming", load="", pitch=0, fan=0.5)
_STUNG = Pose(_FLAILING, lean=-16, face="dazed", hat=5, rear=5, kick=2, draw=0, load="", fan=1)
_SURRENDER = Pose(
    ((-17, -6, 0), (31, -2, 20)),
    "flag",
    lean=6,
    crouch=11,
    face="dazed",
    hat=-1.5,
    skewered=True,
    fan=0.7,
    draw=0,
    load="",
    pitch=-9,
    slew=14,
    mantlets=1,
    wreck=1,
)


def _preening(phase: float) -> Pose:
    hands = (_ON_HIS_HIP, (23, -13, 19 + 1.5 * math.sin(phase)))
    breath = math.cos(phase)
    return Pose(hands, "mirror", lean=-5 - 2 * breath, nod=-2 * breath, fan=0.8 + 0.04 * breath, sway=phase)


def _rolling(phase: float) -> Pose:
    """A cycle turns the wheels from one stud to the next but one."""
    return Pose(
        (GRIPS[0], (19, -17, 22)),
        "sword",
        lean=3,
        crouch=1 + math.sin(2 * phase),
        fan=0.7,
        sway=phase,
        pitch=4 + 1.5 * math.sin(phase),
        roll=math.degrees(phase) / 3,
        rear=0.8 + 0.8 * math.cos(2 * phase),
    )


def _reeling(phase: float) -> Pose:
    hands = ((-19, -6, 2 + 2 * math.sin(phase)), (19, -6, 2 - 2 * math.sin(phase)))
    return replace(
        _SURRENDER,
        hands=hands,
        holds="",
        lean=4 + 7 * math.cos(phase),
        crouch=5,
        fan=0.45,
        sway=phase,
        slew=14 + 4 * math.sin(phase),
        wreck=0,
    )


def _winding(load: Pose) -> list[Pose]:
    """He cranks with one hand and then the other, and bends to the sight."""
    return [
        replace(load, hands=((-9, -17, 9), (9, -10, 0)), lean=4, face="smug", draw=0.4, pitch=4, fan=0.75),
        replace(load, hands=((-9, -10, 0), (9, -17, 9)), lean=8, face="smug", draw=0.65, sway=2, fan=0.7),
        replace(load, draw=0.88, sway=4),
        replace(load, lean=20, crouch=5, sway=6, fan=0.5),
    ]


def _loosing(force: float) -> list[Pose]:
    spent = Pose(face="shouting", load="", draw=0, pitch=10)
    return [
        replace(spent, draw=-0.3, lean=-10, kick=5 * force, rear=9 * force, hat=3 * force, fan=1.05),
        replace(spent, draw=0.12, lean=-14, kick=8 * force, rear=5 * force, hat=7 * force, fan=1, roll=-25),
        replace(spent, draw=-0.08, kick=4 * force, hat=force, face="smug", fan=0.9, roll=-12, sway=3),
        Pose(draw=0.15, sway=5),
    ]


ANIMATIONS = {
    "idle": [_preening(phase) for phase in cycle(6)],
    "walk": [_rolling(phase) for phase in cycle(6)],
    "bolt.windup": _winding(_SIGHTING),
    "bolt.strike": _loosing(1),
    "volley.windup": _winding(replace(_SIGHTING, load="sheaf", pitch=2)),
    "volley.strike": _loosing(0.5),
    "cast.windup": [
        replace(_ORDERING, hands=(_ON_HIS_HIP, (21, -12, 14)), lean=0, face="smug", pitch=12, fan=0.6),
        replace(
            _ORDERING, hands=(_ON_HIS_HIP, (24, -8, 27)), face="smug", pitch=24, draw=0.6, fan=0.8, sway=2
        ),
        replace(_ORDERING, pitch=34, draw=0.9, sway=4),
        replace(_ORDERING, pitch=38, draw=1, fan=1.1, sway=6),
    ],
    "cast.strike": [
        replace(_ORDERING, pitch=40, draw=-0.3, load="", crouch=3, hat=4, fan=1.25),
        replace(_ORDERING, hands=(_ON_HIS_HIP, (22, -16, 24)), pitch=32, draw=0.1, load="", fan=1.2, sway=2),
        replace(_ORDERING, hands=(_ON_HIS_HIP, (21, -16, 14)), pitch=18, draw=0, load="", lean=0, sway=4),
        Pose(sway=6),
    ],
    "sweep.windup": [
        replace(_DUCKING, hands=GRIPS, crouch=0, slew=-18, fan=0.7),
        replace(_DUCKING, crouch=2, slew=-40, sway=2),
        replace(_DUCKING, slew=-56, sway=4),
    ],
    "sweep.strike": [
        *(replace(_DUCKING, slew=slew, smear=True, hat=4, face="shouting", fan=1) for slew in (50, 160, 270)),
        replace(_DUCKING, hands=GRIPS, crouch=1, slew=10, face="smug", fan=0.8),
    ],
    "hurt": [_STUNG, replace(_STUNG, lean=-9, hat=1, rear=1, fan=0.85, sway=3)],
    "death": [
        _STUNG,
        replace(_STUNG, hat=12, rear=12, kick=5, mantlets=0.5, skewered=True, fan=1.2, sway=2),
        replace(_STUNG, hat=20, rear=3, mantlets=1, skewered=True, wreck=0.3, dust=0.15, sway=4),
        replace(_SURRENDER, hands=_FLAILING, holds="", crouch=0, hat=24, wreck=0.8, dust=0.35),
        replace(_SURRENDER, hands=_FLAILING, holds="", hat=14, dust=0.55, sway=2),
        replace(_SURRENDER, holds="", hands=((-17, -6, 0), (17, -6, 0)), hat=-3, dust=0.8, sway=4),
        replace(_SURRENDER, hands=((-17, -6, 0), (27, -4, 8)), sway=5),
        replace(_SURRENDER, sway=1),
    ],
}
BREACHED = {"hurt": [_reeling(phase) for phase in cycle(4)]}
"""He shows this while he has the status `breached`."""
