"""How the bombardier moves."""

import math
from dataclasses import dataclass, replace
from typing import Literal

from baker.figures.rig import cycle
from baker.solid import Point


@dataclass(frozen=True)
class Pose:
    """He throws with his -x hand. Hands are measured from the hips, feet from the ground."""

    hips: Point = (0, 0.5, 13.5)
    lean: float = 8
    twist: float = 0
    fall: float = 0
    hands: tuple[Point, Point] = ((-10, -4, 4), (9, -2, 2))
    feet: tuple[Point, Point] = ((-4.2, 0, 0), (4.2, 0, 0))
    sway: float = 0
    """The phase of whatever flutters: his beard, his bandana and the spark."""
    bomb: Literal["cold", "lit", "gone"] = "cold"
    mood: Literal["leer", "cackle", "pain"] = "leer"


def _idle(phase: float) -> Pose:
    return Pose(
        hips=(0, 0.5, 13.2 + 0.6 * math.cos(phase)),
        hands=((-10.5, -4, 4 + 1.4 * math.sin(phase)), (9, -2, 2)),
        sway=phase,
    )


def _lope(phase: float) -> Pose:
    swing, lift = math.cos(phase), math.sin(phase + 0.5)
    return Pose(
        hips=(0, 0, 13.4 + math.cos(2 * phase + 2)),
        lean=16,
        twist=-12 * swing,
        hands=((-10, -3 + 3 * swing, 4), (8.5, -2 - 6 * swing, 3 + 1.5 * swing)),
        feet=((-3.2, 1 - 7 * swing, 4.5 * max(0.0, -lift)), (3.2, 1 + 7 * swing, 4.5 * max(0.0, lift))),
        sway=phase,
    )


_LIGHTING = Pose(hips=(0, 1, 12), lean=16, hands=((-9, -7, 3), (0, -11, 7)))
_COCKED = Pose(
    hips=(0, 2.5, 13.5),
    lean=-12,
    twist=-35,
    hands=((-11, 10, 19), (6, -10, 12)),
    feet=((-4, 4, 0), (3.6, -5, 2)),
    sway=2,
    bomb="lit",
    mood="cackle",
)
_LOBBED = Pose(
    hips=(0, -2, 13.5),
    lean=12,
    twist=14,
    hands=((-11, -12, 27), (9, 4, 5)),
    feet=((-4, 6, 2), (3.6, -6, 0)),
    sway=4,
    bomb="gone",
    mood="cackle",
)
_STUNG = Pose(
    hips=(0, 3, 13.5),
    lean=-18,
    hands=((-12, -3, 13), (12, -3, 14)),
    feet=((-4.4, -3, 3), (4, 2, 0)),
    bomb="gone",
    mood="pain",
)
_SPRAWLED = replace(
    _STUNG,
    hips=(0, -3, 4),
    lean=2,
    fall=82,
    hands=((-14, 1, 14), (14, 1, 9)),
    feet=((-6, -15, 0), (6, -14, 0)),
)

ANIMATIONS = {
    "idle": [_idle(phase) for phase in cycle(4)],
    "walk": [_lope(phase) for phase in cycle(6)],
    "attack.windup": [
        _LIGHTING,
        replace(_LIGHTING, lean=6, hands=((-13, -3, 9), (3, -10, 7)), sway=1, bomb="lit", mood="cackle"),
        _COCKED,
        replace(
            _COCKED,
            hips=(0, 3.5, 13.5),
            lean=-24,
            twist=-48,
            hands=((-9, 16, 20), (5, -9, 16)),
            feet=((-4, 4, 0), (3.6, -7, 6)),
            sway=3,
        ),
    ],
    "attack.strike": [
        _LOBBED,
        replace(_LOBBED, hips=(0, -3, 12), lean=34, twist=48, hands=((-2, -17, 7), (9, 6, 9)), sway=5),
        replace(_LOBBED, hips=(0, -2, 12), lean=24, twist=24, hands=((-2, -11, 1), (9, 2, 3)), sway=6),
        Pose(hands=((-7, -5, 1), (8, -3, 3)), bomb="gone"),
    ],
    "hurt": [_STUNG, Pose(hips=(0, 2, 12), lean=20, hands=((-7, -7, 7), (7, -7, 7)), sway=2, mood="pain")],
    "death": [
        _STUNG,
        replace(_STUNG, hips=(0, 1, 17), fall=18, feet=((-5, -6, 8), (5, -4, 5)), sway=1),
        replace(_STUNG, hips=(0, -1, 14), lean=-5, fall=56, feet=((-5, -11, 14), (5, -11, 9)), sway=2),
        replace(_SPRAWLED, feet=((-5, -10, 12), (5, -12, 9)), sway=3),
        replace(_SPRAWLED, hips=(0, -3, 5.5), fall=75, feet=((-6, -14, 5), (6, -13, 6)), sway=4),
        _SPRAWLED,
    ],
}
