"""How Magordito moves."""

import math
from dataclasses import dataclass, replace
from typing import Literal

from baker.figures.rig import cycle
from baker.solid import Point


@dataclass(frozen=True)
class Pose:
    """His staff is in his -x hand. Hands are measured from the ground beneath him."""

    belly: Point = (0, 0, 28)
    lean: float = 0
    twist: float = 0
    staff_hand: Point = (-31, -10, 30)
    staff: Point = (-0.14, -0.05, 1)
    free_hand: Point = (31, -11, 31)
    fingers: Point = (0.5, -0.5, 0.7)
    blaze: float = 1
    """The size of the lantern's fire."""
    palm_fire: float = 0
    sway: float = 0
    """The phase of whatever flutters: his hem, his posters, the tip of his hat and the fire."""
    mood: Literal["grin", "roar", "pain", "dead"] = "grin"
    size: float = 1
    """The scale of all that hangs from his hat."""
    hat_size: float = 1
    hat_lift: float = 0
    spin: float = 0
    pyre: float = 0
    """The size of the fire that swallows him."""
    fallen: float | None = None
    """Once his robe is empty, how far above it his head still is."""


def _idle(phase: float) -> Pose:
    return Pose(
        belly=(0, 0, 28 + 1.6 * math.cos(phase)),
        staff_hand=(-31, -10, 30 + 1.8 * math.cos(phase - 1)),
        free_hand=(31, -11, 31 + 2.5 * math.cos(phase - 2)),
        sway=phase,
    )


def _glide(phase: float) -> Pose:
    return Pose(
        belly=(0, 0, 29 + 1.2 * math.cos(phase)),
        lean=14,
        twist=5 * math.sin(phase),
        staff_hand=(-30, -13, 30 + 1.5 * math.cos(phase - 1)),
        staff=(-0.12, -0.35, 1),
        free_hand=(31, 7, 30 + 2 * math.cos(phase - 2)),
        fingers=(0.6, 0.8, -0.1),
        sway=phase,
    )


_GATHERED = Pose((0, 0, 25), 12, staff_hand=(-25, -19, 25), free_hand=(19, -25, 28), palm_fire=2.5)
_EXALTED = Pose(
    (0, 1, 34),
    -10,
    staff_hand=(-33, -6, 60),
    staff=(-0.15, 0, 1),
    free_hand=(34, -6, 62),
    fingers=(0.3, 0, 1),
    blaze=1.5,
    palm_fire=4,
    mood="roar",
)
_DRAWN_BACK = Pose(
    (0, 4, 29), -8, -30, (-31, 20, 40), (-0.1, 0.2, 0.9), (18, -26, 36), (0, -0.6, 1), blaze=1.5, sway=2
)
_THRUST = Pose(
    (0, -5, 28), 14, 28, (-17, -29, 27), (0.25, -1, 0.12), (31, 10, 36), (1, 0.6, 0.3), blaze=2, mood="roar"
)
_GRASPING = Pose(
    (0, -2, 24), 22, -16, (-31, -2, 36), (-0.3, 0.1, 1), (20, -30, 13), (0, -0.3, -1), palm_fire=4, sway=1
)
_HAULED = replace(
    _EXALTED, lean=-16, twist=14, staff_hand=(-33, -4, 30), staff=(-0.4, 0, 1), free_hand=(33, -8, 68)
)
_TUCKED = Pose(staff_hand=(-24, -13, 34), staff=(-0.3, 0, 1), free_hand=(22, -13, 50), fingers=(0, 0, 1))
_STUNG = Pose(
    (0, 4, 29), -15, 8, (-36, -2, 37), (-0.5, 0.2, 1), (37, -3, 44), blaze=0.7, mood="pain", hat_lift=4
)
_UNDONE = replace(_STUNG, lean=-8, twist=0, staff_hand=(-42, -4, 46), free_hand=(43, -5, 55), mood="roar")
_HEAP = Pose(
    staff_hand=(-20, -24, 3),
    staff=(1, -0.4, 0.1),
    free_hand=(30, -12, 3),
    fingers=(1, -0.7, 0.1),
    blaze=0,
    mood="dead",
    fallen=0,
)

ANIMATIONS = {
    "idle": [_idle(phase) for phase in cycle(6)],
    "walk": [_glide(phase) for phase in cycle(6)],
    "cast.windup": [
        _GATHERED,
        Pose((0, 0, 29), staff_hand=(-33, -11, 42), free_hand=(34, -11, 45), blaze=1.2, palm_fire=3, sway=2),
        replace(_EXALTED, belly=(0, 1, 32), staff_hand=(-33, -6, 55), free_hand=(34, -6, 57), sway=4),
        replace(_EXALTED, blaze=1.8, palm_fire=5, sway=6),
    ],
    "cast.strike": [
        replace(_EXALTED, belly=(0, 0, 36), blaze=2.4, palm_fire=8, hat_lift=5, size=1.06, sway=1),
        replace(_EXALTED, belly=(0, 0, 35), blaze=2, palm_fire=6, hat_lift=2, sway=3),
        Pose((0, 0, 31), staff_hand=(-34, -9, 46), free_hand=(35, -9, 48), blaze=1.4, palm_fire=3, sway=5),
        Pose((0, 0, 27), 4),
    ],
    "bolt.windup": [
        Pose(twist=-10, staff_hand=(-32, -2, 34), staff=(-0.1, 0, 1), free_hand=(27, -18, 33), blaze=1.2),
        replace(_DRAWN_BACK, twist=-22, staff_hand=(-32, 16, 37), staff=(-0.1, 0.1, 0.9)),
        replace(_DRAWN_BACK, blaze=1.7, sway=4),
        replace(
            _DRAWN_BACK,
            lean=-12,
            twist=-38,
            staff_hand=(-29, 22, 44),
            staff=(-0.1, 0.4, 0.9),
            blaze=1.9,
            sway=6,
        ),
    ],
    "bolt.strike": [
        _THRUST,
        replace(_THRUST, staff_hand=(-18, -27, 28), staff=(0.2, -1, 0.3), blaze=1.2, sway=2),
        Pose((0, -2, 28), 7, 14, (-25, -21, 31), (0, -0.7, 0.8), (32, 0, 33), blaze=0.8, sway=4),
        Pose(staff_hand=(-30, -13, 30), staff=(-0.1, -0.2, 1), sway=6),
    ],
    "summon.windup": [
        replace(_GRASPING, belly=(0, -1, 26), lean=12, free_hand=(25, -23, 19), palm_fire=0),
        _GRASPING,
        replace(_GRASPING, lean=13, free_hand=(21, -30, 17), palm_fire=6, blaze=1.3, mood="pain", sway=3),
        replace(_GRASPING, lean=0, free_hand=(22, -30, 24), palm_fire=8, blaze=1.5, mood="pain", sway=5),
    ],
    "summon.strike": [
        replace(_HAULED, palm_fire=8, hat_lift=4),
        replace(_HAULED, lean=-12, free_hand=(34, -7, 70), palm_fire=6, sway=2),
        Pose((0, 0, 31), -5, free_hand=(33, -11, 52), fingers=(0.3, 0, 1), palm_fire=3, sway=4),
        Pose(free_hand=(32, -11, 37), sway=6),
    ],
    "blink.windup": [
        replace(_TUCKED, belly=(0, 0, 25), hat_lift=3, size=1.04),
        replace(_TUCKED, size=0.7, spin=40, hat_size=1.08, mood="pain", sway=2),
        replace(_TUCKED, belly=(0, 0, 25), size=0.36, spin=140, hat_size=1.05, sway=4),
        replace(_TUCKED, belly=(0, 0, 16), size=0, spin=250, hat_size=0.5, sway=6),
    ],
    "blink.strike": [
        replace(_TUCKED, belly=(0, 0, 18), size=0, spin=-200, hat_size=0.8),
        replace(_TUCKED, belly=(0, 0, 30), size=0.58, spin=-50, sway=2),
        replace(_UNDONE, belly=(0, 0, 31), size=1.08, blaze=1.5, sway=4),
        Pose((0, 0, 26), 4, sway=6),
    ],
    "hurt": [_STUNG, replace(_STUNG, belly=(0, 3, 26), lean=-7, twist=-6, hat_lift=1, sway=3)],
    "death": [
        _STUNG,
        replace(_UNDONE, belly=(0, 0, 32), size=1.1, hat_lift=7, pyre=22, sway=1),
        replace(_UNDONE, belly=(0, 0, 37), size=1.22, hat_lift=12, pyre=34, sway=3),
        replace(
            _HEAP,
            staff_hand=(-42, -6, 40),
            staff=(-0.1, -0.3, 1),
            free_hand=(42, -8, 50),
            fallen=36,
            hat_lift=20,
            pyre=32,
        ),
        replace(
            _HEAP,
            staff_hand=(-32, -18, 20),
            staff=(0.7, -0.5, 0.6),
            free_hand=(37, -10, 28),
            fallen=18,
            hat_lift=24,
            pyre=23,
            sway=2,
        ),
        replace(_HEAP, hat_lift=20, pyre=15, sway=4),
        replace(_HEAP, fallen=3, hat_lift=6, pyre=8, sway=6),
        _HEAP,
    ],
}
