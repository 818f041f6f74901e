"""How Cleón moves."""

import math
from dataclasses import replace

from baker.figures.bosses.cleon.blows import BLOWS
from baker.figures.bosses.cleon.pose import CROUCHED, WIDE, Pose
from baker.figures.rig import cycle
from baker.solid import Point


def _idle(phase: float) -> Pose:
    heave = math.cos(phase)
    return Pose(
        hips=(0, 0, 33.5 + heave),
        lean=4 - 1.5 * heave,
        sword_hand=(-30, -8, 40 + 1.3 * math.cos(phase - 1)),
        gun_hand=(31, -8, 45 + 1.3 * math.cos(phase - 1)),
        trail=2 + 2 * math.sin(phase),
        sway=phase,
    )


def _stride(phase: float, reach: float, lift: float) -> tuple[Point, Point]:
    swing, rise = reach * math.cos(phase), lift * math.sin(phase + 0.4)
    return (-9, -swing, max(0.0, -rise)), (9, swing, max(0.0, rise))


def _march(phase: float) -> Pose:
    swing = math.cos(phase)
    return Pose(
        hips=(1.5 * math.sin(phase), 0, 33 - 1.6 * math.cos(2 * phase - 0.6)),
        lean=9,
        twist=-9 * swing,
        sword_hand=(-30, -6 + 6 * swing, 40),
        gun_hand=(31, -9 - 5 * swing, 46),
        feet=_stride(phase, 14, 8),
        trail=12 + 4 * math.sin(2 * phase),
        sway=phase,
    )


def _rush(phase: float) -> Pose:
    bounce = 2 * math.cos(2 * phase)
    return Pose(
        hips=(0, 0, 32 + bounce),
        lean=32,
        twist=22,
        nod=8,
        sword_hand=(-12, -38, 44 + bounce),
        blade=(0.15, -1, 0.1),
        gun_hand=(25, 8, 48 - bounce),
        gun=(0.4, 1, 0.3),
        feet=_stride(phase, 19, 13),
        trail=42 + 8 * math.sin(2 * phase + 1),
        sway=phase,
        heat=1.6,
        jaw="roaring",
        blade_fire=0.6,
    )


_DEFIANT = Pose(
    (0, 0, 35),
    -10,
    nod=-10,
    sword_hand=(-32, 2, 88),
    blade=(-0.14, 0.08, 1),
    gun_hand=(35, -4, 52),
    gun=(1, -0.2, 0.4),
    feet=((-14, 0, 0), (14, 0, 0)),
    trail=12,
    heat=1.6,
    jaw="roaring",
    blade_fire=0.7,
)
_BULL = Pose(
    (0, 5, 29), 33, -16, 12, (-26, -4, 38), (0.1, -1, -0.3), (25, -8, 38), (0.5, 0.6, -0.4), WIDE, 16
)
_AIMING = Pose(
    (0, 1, 32), 2, -36, 0, (-26, 12, 40), (-0.6, 0.4, -0.5), (10, -35, 56), (-0.1, -1, 0), WIDE, heat=1.3
)
_STUNG = Pose(
    (0, 4, 33),
    -14,
    8,
    -8,
    (-33, -2, 48),
    (-0.9, -0.2, 0.1),
    (32, -2, 54),
    (1, 0, 0.6),
    heat=0.6,
    jaw="roaring",
)
_KNEELING = Pose(
    (0, 4, 19),
    14,
    0,
    8,
    (-27, -16, 47),
    (0, -0.3, -1),
    (25, -9, 22),
    (0.3, -0.6, -1),
    ((-11, -12, 0), (10, 22, 0)),
    28,
)
_HEAP = replace(_KNEELING, heat=0, fallen=0)

ANIMATIONS = {
    "idle": [_idle(phase) for phase in cycle(6)],
    "walk": [_march(phase) for phase in cycle(6)],
    "cast.windup": [
        CROUCHED,
        Pose(sword_hand=(-30, -13, 60), blade=(-0.3, -0.5, 1), gun=(0.8, -0.4, 0.6), heat=1.2, sway=2),
        replace(_DEFIANT, lean=-4, sword_hand=(-33, -2, 80), blade_fire=0.4, jaw="shut", sway=4),
        replace(_DEFIANT, sway=6),
    ],
    "cast.strike": [
        replace(_DEFIANT, hips=(0, 0, 36), lean=-15, heat=2.3, blade_fire=1.3, trail=26, sway=1),
        replace(_DEFIANT, lean=-12, heat=2, blade_fire=1, trail=20, sway=3),
        Pose(sword_hand=(-31, -9, 66), blade=(-0.5, -0.2, 1), heat=1.4, blade_fire=0.4, trail=8, sway=5),
        Pose((0, 0, 33), 7, sword_hand=(-29, -9, 45), blade=(-0.8, -0.5, 0.1)),
    ],
    "charge.windup": [
        replace(_BULL, lean=20, nod=6, feet=((-12, -5, 5), WIDE[1])),
        replace(_BULL, feet=((-12, 19, 2), WIDE[1]), heat=1.3, sway=2),
        replace(_BULL, hips=(0, 6, 30), feet=((-12, -3, 6), WIDE[1]), heat=1.6, blade_fire=0.4, sway=4),
        replace(
            _BULL, hips=(0, 8, 27), lean=39, feet=((-12, 23, 1), WIDE[1]), heat=2, blade_fire=0.6, sway=6
        ),
    ],
    "charge.strike": [_rush(phase) for phase in cycle(4)],
    **BLOWS,
    "volley.windup": [
        Pose(twist=-10, gun_hand=(25, -15, 58), gun=(0, -0.2, 1)),
        replace(_AIMING, twist=-24, gun_hand=(18, -27, 61), gun=(0, -1, 0.8), sway=2),
        replace(_AIMING, flash=0.2, sway=4),
        replace(_AIMING, hips=(0, 0, 31), lean=6, flash=0.35, heat=1.6, sway=6),
    ],
    "volley.strike": [
        replace(_AIMING, flash=1, heat=1.8, jaw="roaring", trail=14),
        replace(
            _AIMING,
            hips=(0, 4, 32),
            lean=-8,
            gun_hand=(12, -27, 63),
            gun=(0, -1, 0.6),
            flash=0.55,
            trail=20,
            sway=2,
        ),
        replace(
            _AIMING, hips=(0, 3, 32), lean=-4, gun_hand=(17, -23, 63), gun=(0, -0.6, 1), flash=0.2, sway=4
        ),
        Pose(twist=-12, gun_hand=(25, -13, 52), gun=(0.2, -0.3, 1), sway=6),
    ],
    "hurt": [
        _STUNG,
        replace(_STUNG, hips=(0, 3, 31), lean=-6, twist=-4, nod=4, sword_hand=(-31, -4, 43), sway=3),
    ],
    "death": [
        _STUNG,
        replace(_STUNG, hips=(0, 2, 35), lean=-20, gun_hand=(33, 0, 68), heat=2.4, sway=2),
        replace(_KNEELING, heat=2, pyre=27, jaw="roaring", sway=4),
        replace(_KNEELING, lean=-8, nod=-10, heat=2.4, pyre=36, jaw="roaring", sway=6),
        replace(_HEAP, heat=1.5, fallen=34, pyre=26, jaw="roaring", sway=2),
        replace(_HEAP, heat=1, fallen=13, pyre=16, jaw="roaring", sway=4),
        replace(_HEAP, heat=0.5, pyre=7, sway=6),
        _HEAP,
    ],
}
