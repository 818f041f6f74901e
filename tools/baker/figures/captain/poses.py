"""The captain's animations, pose by pose."""

import math
from dataclasses import replace

from baker.figures.captain.skeleton import Pose
from baker.figures.rig import cycle
from baker.solid import Point, Transform


def _breathe(phase: float) -> Pose:
    rise = math.cos(phase)
    return Pose(
        hips=(0, 0, 15.8 + 0.55 * rise),
        lean=-2,
        twist=6,
        sword_hand=(-8.5, -2.5, 2.4 + 0.4 * math.sin(phase)),
        ring_hand=(6, -1.5, 2.6),
        blade=(-0.8, -0.4, -0.4 + 0.04 * math.sin(phase)),
        pole=(-0.3, 0.36, 1),
        trail=(0.9 * math.sin(phase), 0.8, 0.3 - 0.3 * rise),
        ripple=phase,
    )


def _running_foot(across: float, phase: float) -> Point:
    """Forward at phase 0, pushing back along the ground, then kicked up behind and swung through."""
    lift = max(0.0, -math.sin(phase + 0.55)) * 6.5
    return across, 1 - 8.5 * math.cos(phase), lift


def _run(phase: float) -> Pose:
    swing = math.cos(phase)
    return Pose(
        hips=(0, -1, 15.4 + 1.2 * math.cos(2 * phase + 0.6)),
        lean=15,
        twist=-20 * swing,
        nod=3,
        sword_hand=(-8, 4 * swing, 4),
        ring_hand=(6.2, -2 - 5.5 * swing, 5 + 1.8 * swing),
        blade=(-0.55, 0.8, 0.12 + 0.2 * swing),
        pole=(-0.36, 0.8, 0.75 + 0.1 * swing),
        sword_foot=_running_foot(-2.5, phase),
        ring_foot=_running_foot(2.5, phase + math.pi),
        trail=(1.6 * math.sin(phase), 5.5, 2.6 + 1.2 * math.sin(2 * phase + 0.6)),
        ripple=2 * phase,
    )


_GUARD = Pose(hips=(0, 1, 15), sword_foot=(-4.5, 3, 0), ring_foot=(4, -3, 0), expression="focused")
_LUNGE = Pose(sword_foot=(-3.5, -9, 0), ring_foot=(4, 5.5, 0), expression="fierce")
_AIM = Pose(
    hips=(0, 0, 15.2),
    twist=-50,
    sword_hand=(-6.5, 6, 3),
    blade=(-0.5, 0.8, -0.3),
    pole=(-0.3, 0.45, 1),
    ring_hand=(2, -13, 7),
    gun=(0, -1, 0),
    sword_foot=(-3.5, 4.5, 0),
    ring_foot=(3, -5, 0),
    expression="focused",
)
_CAST = replace(_AIM, gun=None, sword_hand=(-8, 5, 5), expression="fierce")
_FLINCH = Pose(
    hips=(0, 2.5, 15.4),
    lean=-20,
    nod=-12,
    sword_hand=(-10, -1, 9),
    ring_hand=(9.5, -2, 10),
    blade=(-0.7, -0.3, 0.6),
    pole=(-0.55, 0.4, 1),
    sword_foot=(-3.6, -4, 2),
    ring_foot=(3.6, 3, 0),
    trail=(0, -2, 3),
    expression="hurt",
)
_LYING = Pose(
    hips=(0, 1, 3.6),
    fall=86,
    nod=10,
    sword_hand=(-12, 1.5, 11),
    ring_hand=(11, 1.5, 5),
    blade=(-0.9, 0.05, 0.45),
    pole=(-0.3, 0.1, 1),
    sword_foot=(-4.5, -13, 0),
    ring_foot=(3.5, -9.5, 0),
    trail=(4, -3, 4),
    expression="asleep",
)


def _swing(
    stance: Pose, hips: Point, lean: float, twist: float, hand: Point, blade: Point, trail: Point
) -> Pose:
    """A sword pose in which the free hand counterbalances the twist."""
    counter = (8.5 - abs(twist) / 30, twist / 9, 5.5)
    return replace(
        stance,
        hips=hips,
        lean=lean,
        twist=twist,
        nod=lean / 3,
        sword_hand=hand,
        blade=blade,
        ring_hand=counter,
        trail=trail,
        ripple=twist / 20,
    )


def _thrust(stance: Pose, hips: Point, lean: float, ahead: float, tilt: float, trail: Point) -> Pose:
    """Both hands are on the shaft. The rear one is `ahead` of her hips, and catches up with the other."""
    across, gap = -4.6 + max(ahead, 0) / 6, 9.5 - ahead / 4
    return replace(
        stance,
        hips=hips,
        lean=lean,
        twist=-52 + 3 * ahead,
        nod=lean / 5,
        sword_hand=(across, -ahead, 5.5),
        ring_hand=(across, -ahead - gap, 5.5 + gap * tilt),
        blade=(0, -1, tilt),
        pole_slide=5 + max(ahead, 0) / 2,
        trail=trail,
        ripple=ahead / 3,
    )


def _hat_at(place: Point, tumble: float) -> Transform:
    return Transform.move(place) @ Transform.turn(x=-tumble, z=tumble / 8)


_SETTLE = replace(_LUNGE, expression="focused")
_RECOVER = Pose(sword_foot=(-3.6, -4, 0.8), ring_foot=(3.8, 2.5, 0))
_COILED = replace(_GUARD, sword_foot=(-4, 7, 0), ring_foot=(3, -5, 0))
_STRETCHED = replace(_LUNGE, sword_foot=(-3.5, 8, 0), ring_foot=(3, -13, 0))
_BRACED = replace(
    _AIM, hips=(0, 1, 12.6), lean=-4, twist=-42, nod=-8, ring_hand=(3, -13, 4), gun=(0, -1, 0.85),
    sword_hand=(-9, 5, 5), sword_foot=(-5, 7, 0), ring_foot=(4.5, -6, 0),
)  # fmt: skip

# fmt: off
ANIMATIONS: dict[str, list[Pose]] = {
    "idle": [_breathe(phase) for phase in cycle(6)],
    "walk": [_run(phase) for phase in cycle(8)],
    #          stance    hips            lean twist  hand            blade               trail
    "slash.windup": [
        _swing(_GUARD,   (0, 1, 15.2),     0, -20, (-11, 0, 7),    (-0.8, -0.3, 0.6),  (1, 0, 0)),
        _swing(_GUARD,   (-1, 2, 14.4),   -6, -48, (-11, 5, 11),   (-0.5, 0.4, 0.8),   (3, 0, 1)),
        _swing(_GUARD,   (-1, 3, 13.6),   -9, -62, (-10, 7, 12),   (-0.3, 0.8, 0.6),   (4, -1, 2)),
    ],
    "slash.strike": [
        _swing(_LUNGE,   (0, -3.5, 13),   20,  35, (-1, -16, 6),    (0.1, -1, -0.1),      (-4, 6, 4)),
        _swing(_LUNGE,   (0.5, -4, 12.4), 24,  70, (10, -9, 5.5),  (1, -0.1, -0.05),   (-6, 4, 5)),
        _swing(_LUNGE,   (0.5, -4, 12.8), 20,  76, (11, -6, 5.5),  (0.9, 0.45, 0),     (-3, 2, 3)),
        _swing(_SETTLE,  (0, -2.5, 14),   11,  45, (4, -9, 3.5),   (0.7, -0.6, -0.2),  (2, 0, 1)),
        _swing(_RECOVER, (0, -1, 15.4),    3,  15, (-5, -6.5, 3),  (-0.2, -1, -0.3),   (2, 0, 0)),
    ],
    "backslash.windup": [
        _swing(_GUARD,   (0, 0.5, 15),     5,  25, (1, -7, 5),     (0.7, -0.7, 0.1),   (-1, 0, 0)),
        _swing(_GUARD,   (1, 1.5, 14),     8,  55, (7, -5, 6),     (0.9, 0.3, 0.35),   (-3, 0, 1)),
        _swing(_GUARD,   (1, 2, 13.2),    10,  70, (8.5, -3, 7),   (0.6, 0.75, 0.4),   (-4, -1, 2)),
    ],
    "backslash.strike": [
        _swing(_LUNGE,   (0, -3.5, 13.2), 17,  15, (-3, -16, 6),   (-0.2, -1, -0.1),   (4, 6, 4)),
        _swing(_LUNGE,   (-1, -4, 13.4),  12, -40, (-14, -3, 9),   (-1, -0.05, 0.2),   (6, 4, 5)),
        _swing(_LUNGE,   (-1, -4, 13.8),   8, -52, (-13, 2, 10),   (-0.8, 0.5, 0.35),  (3, 2, 3)),
        _swing(_SETTLE,  (0, -2.5, 14.4),  6, -28, (-12, -1, 6),   (-1, -0.2, 0.1),    (-2, 0, 1)),
        _swing(_RECOVER, (0, -1, 15.4),    2,  -5, (-9.5, -2, 3),  (-0.75, -0.6, -0.2), (-2, 0, 0)),
    ],
    "shoot.windup": [
        replace(_AIM, twist=-25, ring_hand=(7, -6, 7), gun=(0, -0.7, 0.7), trail=(1, 0, 0)),
        replace(_AIM, lean=4, trail=(2, 1, 1), ripple=1),
    ],
    "shoot.strike": [
        replace(_AIM, ring_hand=(2, -12.5, 7.2), gun=(0, -1, 0.08), trail=(1, 3, 2), expression="fierce"),
        replace(_AIM, hips=(0, 2, 15), lean=-13, nod=-6, ring_hand=(4, -8, 13), gun=(0.1, -0.5, 0.85),
                trail=(0, 5, 4), ripple=2, expression="fierce"),
        replace(_AIM, hips=(0, 1.5, 15), lean=-7, ring_hand=(3.5, -9.5, 10.5), gun=(0, -0.85, 0.5),
                trail=(-1, 2, 2), ripple=4),
        replace(_AIM, twist=-30, ring_hand=(4.5, -8, 6), gun=(0, -1, -0.2), ripple=5, expression="calm"),
    ],
    #           stance      hips             lean ahead tilt  trail
    "thrust.windup": [
        _thrust(_GUARD,     (0, 1, 15),        0,  -1, 0.2,   (1, 0, 0)),
        _thrust(_COILED,    (0, 3, 13.4),     -5,  -6, 0.14,  (1, -1, 1)),
        _thrust(_COILED,    (0, 5, 12.2),     -9,  -9, 0.04,  (0, -2, 2)),
    ],
    "thrust.strike": [
        _thrust(_STRETCHED, (0, -6, 11.6),    30,  12, 0,     (0, 9, 6)),
        _thrust(_STRETCHED, (0, -7.5, 10.6),  36,  14, 0,     (1, 10, 8)),
        _thrust(_STRETCHED, (0, -6.5, 11),    28,  10, 0,     (-1, 4, 4)),
        _thrust(_SETTLE,    (0, -3, 13.4),    14,   3, 0.12,  (0, -1, 2)),
        _thrust(_RECOVER,   (0, -1, 15.2),     4,   0, 0.2,   (0, -1, 0)),
    ],
    "lob.windup": [
        replace(_BRACED, hips=(0, 0, 15), lean=6, twist=-20, nod=4, ring_hand=(4, -9, 3), gun=(0, -1, 0)),
        replace(_BRACED, hips=(0, 0.5, 13.6), lean=2, nod=-2, gun=(0, -1, 0.45), trail=(1, 0, 1), ripple=1),
        replace(_BRACED, trail=(2, 1, 2), ripple=2),
    ],
    "lob.strike": [
        replace(_BRACED, ring_hand=(3, -13.5, 4.5), trail=(1, 4, 3), ripple=3, expression="fierce"),
        replace(_BRACED, hips=(0, 5, 10.6), lean=-22, nod=-12, ring_hand=(3, -9, 6), gun=(0, -0.45, 1),
                sword_hand=(-11, 7, 9), ring_foot=(4.5, -7, 4), trail=(0, 6, 7), ripple=4, expression="hurt"),
        replace(_BRACED, hips=(0, 4.5, 11.4), lean=-15, ring_hand=(3, -10.5, 6), gun=(0, -0.6, 1),
                sword_hand=(-10, 6, 8), ring_foot=(4.5, -6, 2), trail=(-1, 2, 4), ripple=5,
                expression="fierce"),
        replace(_BRACED, hips=(0, 2, 13), lean=-4, nod=-4, ring_hand=(3.5, -11, 4), gun=(0, -1, 0.55),
                trail=(-1, -1, 1), ripple=6),
        replace(_AIM, twist=-25, ring_hand=(4.5, -8, 3), gun=(0, -1, -0.15), ripple=7, expression="calm"),
    ],
    "cast": [
        replace(_CAST, hips=(0, 2, 14.2), lean=-6, twist=30, ring_hand=(7, 0, 8), sword_hand=(-8, -3, 4),
                blade=(-0.8, -0.4, -0.2), ring_glow=1.4, expression="asleep"),
        replace(_CAST, hips=(0, -2, 13.8), lean=14, ring_hand=(3, -14, 10), ring_glow=3, trail=(0, 5, 4)),
        replace(_CAST, hips=(0, -2, 14), lean=11, ring_hand=(3, -13, 11), ring_glow=4.2, trail=(1, 7, 6),
                ripple=2),
        replace(_CAST, hips=(0, -1, 14.6), lean=7, ring_hand=(3, -12, 10), ring_glow=2, trail=(-1, 4, 3),
                ripple=4),
        replace(_CAST, twist=-20, ring_hand=(5.5, -7, 6), trail=(0, 1, 1), ripple=6, expression="calm"),
    ],
    "hurt": [
        _FLINCH,
        replace(_FLINCH, hips=(0, 3, 14), lean=-8, nod=8, sword_hand=(-10, -2, 5), ring_hand=(4, -5, 6),
                blade=(-0.8, -0.5, 0.2), sword_foot=(-3.6, -3, 0), trail=(1, 2, 2), ripple=2),
        Pose(hips=(0, 1, 15), lean=7, nod=4, ring_hand=(5, -3.5, 4), pole=(-0.35, 0.25, 1), trail=(0, 2, 0),
             expression="focused"),
    ],
    "death": [
        _FLINCH,
        replace(_FLINCH, hips=(0, 2, 16), lean=-26, nod=-22, sword_hand=(-11, 1, 13), ring_hand=(11, 1, 13),
                lost_hat=_hat_at((2, 12, 41), 40), ripple=2),
        replace(_FLINCH, hips=(0, 2, 13), fall=25, lean=-8, sword_foot=(-4, -7, 2), ring_foot=(3.6, -2, 0),
                trail=(2, -1, 5), lost_hat=_hat_at((6, 17, 41), 110)),
        replace(_LYING, hips=(0, 1.5, 8.5), fall=55, sword_hand=(-10, -5, 11), ring_hand=(9, -6, 10),
                blade=(-0.7, -0.6, 0), sword_foot=(-4, -11, 5), lost_hat=_hat_at((9, 22, 35), 190)),
        replace(_LYING, sword_foot=(-4.5, -11, 7), ring_foot=(3.5, -10, 4), ring_hand=(10, -4, 8),
                lost_hat=_hat_at((12, 27, 23), 270)),
        replace(_LYING, hips=(0, 1, 5), fall=78, sword_foot=(-4.5, -12, 3), ripple=1,
                lost_hat=_hat_at((14, 31, 7), 340)),
        replace(_LYING, ring_hand=(11, -1, 6), lost_hat=_hat_at((15, 33, 2), 372)),
        replace(_LYING, lost_hat=_hat_at((15.5, 34, 0), 360)),
    ],
}
# fmt: on
