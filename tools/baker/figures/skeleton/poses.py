"""How a skeleton stands, marches, swings and falls apart."""

import math
from dataclasses import dataclass, replace

from baker.figures.rig import cycle
from baker.solid import Point


@dataclass(frozen=True)
class Pose:
    """The weapon is in his -x hand. Hands are measured from the hips, feet from the ground."""

    hips: Point = (0, 0, 14.5)
    lean: float = 6
    twist: float = 0
    nod: float = 0
    tilt: float = 0
    gape: float = 0
    hands: tuple[Point, Point] = ((-9, -4, 2), (8, -1, -1))
    feet: tuple[Point, Point] = ((-3.8, 1, 0), (3.8, -1, 0))
    bearing: float = -65
    """Where the weapon points, in degrees: 0 is ahead, -90 out to its own side, 90 across his body."""
    pitch: float = 38
    """Degrees that the weapon points above the horizontal."""
    sweep: float = 0
    """Degrees of its swing that the weapon's trail covers."""
    flutter: float = 0
    collapse: float = 0
    """From 0 to 1: how far his bones have fallen toward their heap."""
    mood: str = "grim"


def _sway(phase: float) -> Pose:
    sag = math.cos(phase)
    return Pose(
        hips=(0, 0, 14.1 + 0.6 * sag),
        tilt=4 * math.sin(phase),
        gape=max(0.0, 1.4 * math.sin(2 * phase)),
        hands=((-9, -4, 2 + 0.6 * math.sin(phase)), (8, -1, -1)),
        pitch=38 + 4 * math.sin(phase),
        flutter=phase,
    )


def _march(phase: float) -> Pose:
    swing, lift = math.cos(phase), math.sin(phase)
    return Pose(
        hips=(0.7 * lift, 0, 14.4 - 0.9 * math.cos(2 * phase)),
        lean=10,
        twist=-12 * swing,
        tilt=7 * math.sin(phase - 0.8),
        gape=max(0.0, 1.8 * math.cos(2 * phase - 1)),
        hands=((-9, -5 + 1.5 * swing, 2), (7.5, -1.5 - 6 * swing, 0.5 + 2 * swing)),
        feet=((-3, -6.5 * swing, 5 * max(0.0, -lift)), (3, 6.5 * swing, 5 * max(0.0, lift))),
        pitch=36 + 6 * math.cos(2 * phase),
        flutter=2 * phase,
    )


_HAULED = Pose(
    hips=(-1, 2.5, 13),
    lean=-10,
    twist=-55,
    gape=2,
    hands=((-10, 7, 13), (4, -10, 9)),
    feet=((-4.5, 5, 0), (4, -5, 0)),
    bearing=-140,
    pitch=32,
    flutter=2,
    mood="furious",
)
_SWUNG = Pose(
    hips=(0, -3.5, 12.5),
    lean=20,
    twist=25,
    gape=3,
    hands=((1, -14, 5), (9, 4, 5)),
    feet=((-4, 5, 0), (4, -8, 0)),
    bearing=18,
    pitch=0,
    sweep=125,
    flutter=4,
    mood="furious",
)
_RATTLED = Pose(
    hips=(0, 2.5, 14.5),
    lean=-18,
    nod=-14,
    tilt=14,
    gape=3,
    hands=((-11, -1, 7), (11, -3, 9)),
    feet=((-3.8, 2, 0), (3.8, -3, 2.5)),
    bearing=-95,
    pitch=45,
    flutter=1,
    mood="blank",
)

ANIMATIONS = {
    "idle": [_sway(phase) for phase in cycle(6)],
    "walk": [_march(phase) for phase in cycle(8)],
    "attack.windup": [
        Pose(hips=(0, 0.5, 13), twist=-15, hands=((-11, -1, 6), (7, -5, 2)), bearing=-85, mood="furious"),
        replace(
            _HAULED, lean=-2, twist=-38, gape=1, hands=((-12, 4, 11), (6, -8, 6)), bearing=-115, pitch=48
        ),
        _HAULED,
        replace(
            _HAULED,
            hips=(-1.5, 3.5, 12),
            lean=-16,
            twist=-72,
            gape=3,
            hands=((-9, 10, 13), (2, -10, 11)),
            bearing=-152,
            pitch=18,
            flutter=3,
        ),
    ],
    "attack.strike": [
        _SWUNG,
        replace(_SWUNG, twist=60, hands=((9, -9, 4), (7, 7, 5)), bearing=82, pitch=-6, sweep=85, flutter=5),
        replace(
            _SWUNG, lean=26, twist=68, gape=1, hands=((9, -6, 1), (6, 7, 4)), bearing=105, pitch=-20, sweep=0
        ),
        Pose(hips=(0, -1, 13.5), lean=12, twist=18, hands=((-4, -9, 2), (8, 2, 0)), bearing=-10, pitch=28),
    ],
    "hurt": [_RATTLED, Pose(hips=(0, 1.5, 12.8), lean=14, nod=10, tilt=-10, gape=1, pitch=35, mood="blank")],
    "death": [
        replace(_RATTLED, gape=3 - 2 * collapse, collapse=collapse)
        for collapse in (0, 0.25, 0.5, 0.68, 0.84, 1)
    ],
}
