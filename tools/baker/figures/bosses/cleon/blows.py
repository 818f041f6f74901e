"""The three blows of Cleón's chain."""

from dataclasses import replace

from baker.figures.bosses.cleon.pose import CROUCHED, LUNGE, WIDE, Pose, Swipe

_FOREHAND = Pose(
    (0, 3, 31), -2, -42, 0, (-28, 18, 66), (-0.45, 0.75, 0.55), (14, -24, 48), (0.3, -1, 0.4), WIDE, heat=1.3
)
_FOREHAND_CUT = Pose(
    (0, -6, 29),
    18,
    42,
    0,
    (12, -31, 42),
    (1, -0.35, -0.05),
    (26, 10, 44),
    (0.6, 0.8, 0),
    LUNGE,
    22,
    jaw="roaring",
)
_BACKHAND = replace(
    _FOREHAND_CUT,
    hips=(0, 0, 30),
    lean=8,
    twist=52,
    sword_hand=(17, -19, 60),
    blade=(0.75, 0.55, 0.45),
    jaw="shut",
)
_BACKHAND_CUT = Pose(
    (0, -6, 30), 14, -36, 0, (-36, -16, 46), (-1, 0, 0), (20, -20, 42), (0.5, -1, 0), WIDE, 22, jaw="roaring"
)
_OVERHEAD = Pose(
    (0, 3, 36),
    -14,
    -12,
    -6,
    (-20, 8, 87),
    (0.1, 0.75, 0.7),
    (30, -10, 60),
    feet=WIDE,
    heat=1.5,
    blade_fire=0.6,
)
_SMITTEN = Pose(
    (0, -8, 25),
    38,
    18,
    8,
    (-7, -38, 25),
    (0.1, -1, -0.45),
    (28, 4, 42),
    (0.6, 0.7, 0.3),
    LUNGE,
    34,
    jaw="roaring",
)

_LEFTWARD = Swipe((0, -8, 44), (-1, 0.1, 0.15), (0, -1, 0))
_RIGHTWARD = Swipe((0, -8, 46), (1, -0.1, 0.1), (0, -1, 0))
_DOWNWARD = Swipe((-4, -14, 40), (-0.5, 0.4, 1), (-0.32, -1, 0.5))

BLOWS = {
    "slash.windup": [
        Pose(twist=-14, sword_hand=(-31, 0, 48), blade=(-1, -0.1, 0.3), gun_hand=(24, -15, 46)),
        replace(_FOREHAND, twist=-30, sword_hand=(-32, 10, 59), blade=(-0.8, 0.4, 0.6), sway=2),
        replace(_FOREHAND, blade_fire=0.4, sway=4),
        replace(_FOREHAND, twist=-52, sword_hand=(-24, 23, 68), blade=(-0.2, 1, 0.5), blade_fire=0.7, sway=6),
    ],
    "slash.strike": [
        replace(_FOREHAND_CUT, swipe=_LEFTWARD),
        replace(
            _FOREHAND_CUT,
            twist=54,
            sword_hand=(19, -26, 42),
            blade=(1, 0.2, 0),
            swipe=replace(_LEFTWARD, width=12),
            sway=2,
        ),
        replace(_FOREHAND_CUT, lean=12, sword_hand=(11, -27, 40), blade=(1, -0.3, -0.3), jaw="shut", sway=4),
        Pose((0, -2, 32), 8, 16, sword_hand=(-13, -23, 40), blade=(0.2, -1, -0.4), trail=6, sway=6),
    ],
    "backslash.windup": [
        replace(_BACKHAND, twist=26, sword_hand=(2, -27, 46), blade=(0.9, -0.6, 0.1)),
        replace(_BACKHAND, twist=42, sword_hand=(12, -24, 54), blade=(1, 0.1, 0.35), sway=2),
        replace(_BACKHAND, blade_fire=0.4, sway=4),
        replace(
            _BACKHAND, twist=62, sword_hand=(21, -15, 62), blade=(0.5, 0.85, 0.4), blade_fire=0.7, sway=6
        ),
    ],
    "backslash.strike": [
        replace(_BACKHAND_CUT, swipe=_RIGHTWARD),
        replace(
            _BACKHAND_CUT,
            twist=-46,
            sword_hand=(-38, -5, 47),
            blade=(-1, 0.4, 0),
            swipe=replace(_RIGHTWARD, width=12),
            sway=2,
        ),
        replace(_BACKHAND_CUT, lean=9, sword_hand=(-35, -3, 43), blade=(-1, 0.3, -0.25), jaw="shut", sway=4),
        Pose((0, -2, 32), 7, -12, sword_hand=(-30, -6, 41), blade=(-0.8, -0.25, -0.4), trail=6, sway=6),
    ],
    "slam.windup": [
        CROUCHED,
        Pose(sword_hand=(-26, -14, 68), blade=(-0.1, -0.3, 1), feet=WIDE, heat=1.2, sway=2),
        replace(_OVERHEAD, sway=4),
        replace(
            _OVERHEAD,
            hips=(0, 2, 42),
            lean=-22,
            blade=(0.1, 1, 0.15),
            feet=((-12, 9, 5), (11, -9, 13)),
            blade_fire=1,
            sway=6,
        ),
    ],
    "slam.strike": [
        replace(_SMITTEN, swipe=_DOWNWARD, heat=2),
        replace(_SMITTEN, hips=(0, -8, 23), lean=42, trail=22, heat=1.6, blade_fire=1, sway=2),
        replace(_SMITTEN, hips=(0, -6, 27), lean=30, trail=12, blade_fire=0.5, jaw="shut", sway=4),
        Pose((0, -2, 31), 14, 8, sword_hand=(-20, -22, 35), blade=(-0.2, -1, -0.5), sway=6),
    ],
}
