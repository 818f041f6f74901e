"""His animations. He swoops with his wings out, and ends on his bill when he trips."""

import math
from dataclasses import replace

from baker.figures.guardians.acting import attack, between
from baker.figures.guardians.albatross.bird import Pose
from baker.figures.rig import cycle

REST = Pose()
_DISPLAYING = Pose(
    rise=4, pitch=-12, neck=(-19, 72), nod=-16, spread=1, flap=28, gape=34, mood="wide", wind=3, bolt=1.2
)
_GLIDING = Pose(rise=8, pitch=18, neck=(-36, 62), nod=0, spread=1, flap=6, tucked=1, gape=10, bolt=1)
_TRIPPED = Pose(
    rise=-12,
    pitch=42,
    neck=(-33, 52),
    nod=6,
    spread=0.85,
    flap=-10,
    tucked=1,
    gape=14,
    mood="dazed",
    cloud=0.7,
    bolt=0,
)
_FALLEN = replace(_TRIPPED, rise=-16, pitch=10, neck=(-39, 35), flap=-20, spread=1, mood="shut", cloud=0)
_WINGBEATS = ((0, 40), (4, -16), (8, 44), (12, -16), (14, 46))

ANIMATIONS = {
    "idle": [
        Pose(
            rise=math.sin(phase) * 0.8,
            neck=(-19 + math.cos(phase), 72),
            spread=0.36 + 0.05 * math.sin(phase),
            wind=phase,
            bolt=0.7 + 0.3 * math.sin(2 * phase),
        )
        for phase in cycle(6)
    ],
    "walk": [
        Pose(
            rise=1 + math.cos(2 * phase),
            roll=8 * math.sin(phase),
            neck=(-21 + 3 * math.cos(2 * phase), 71),
            spread=0.5,
            flap=6,
            step=phase,
            stride=1,
            wind=phase,
        )
        for phase in cycle(6)
    ],
    "hurt": [
        replace(_TRIPPED, roll=4 * math.sin(phase), flap=-10 + 6 * math.cos(phase), wind=phase)
        for phase in cycle(4)
    ],
    "death": [
        _DISPLAYING,
        replace(_DISPLAYING, flap=-10, roll=9, wind=1),
        *(between(_DISPLAYING, _FALLEN, share) for share in (0.35, 0.7, 1)),
    ],
    **attack(
        "cast",
        REST,
        Pose(rise=-4, pitch=12, neck=(-22, 65), nod=22, spread=0.6, flap=-14, cloud=1.25, wind=1.5),
        _DISPLAYING,
    ),
    **attack(
        "peck",
        REST,
        Pose(pitch=-14, neck=(-8, 73), nod=-22, spread=0.6, flap=24, gape=30, wind=2),
        Pose(rise=-3, pitch=26, neck=(-36, 62), nod=34, spread=0.7, flap=30, sweep=-25, wind=4),
    ),
    **attack(
        "volley",
        REST,
        Pose(rise=3, pitch=-12, spread=1, flap=42, sweep=-30, wind=2),
        Pose(rise=2, pitch=6, spread=1, flap=0, sweep=52, gape=26, mood="wide", wind=4),
    ),
    "charge.windup": [
        replace(_GLIDING, rise=rise, pitch=rise - 4, flap=flap, tucked=rise / 24, wind=rise)
        for rise, flap in _WINGBEATS
    ],
    "charge.strike": [replace(_GLIDING, flap=6 + 7 * math.sin(phase), wind=phase) for phase in cycle(3)],
}
