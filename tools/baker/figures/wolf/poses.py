"""How a wolf stands, gallops, bites and dies."""

import math
from dataclasses import dataclass, replace

import numpy as np

from baker.figures.rig import cycle
from baker.solid import Point

_GROUNDED_SHARE = 0.36


@dataclass(frozen=True)
class Pose:
    """Paws are (y, z), the -x side first. The head is measured from the chest."""

    chest: Point = (0, -4.5, 14)
    hips: Point = (0, 7.5, 13.5)
    arch: float = 0
    head: Point = (0, -6.5, 6)
    nod: float = 0
    gape: float = 0
    fore: tuple[Point, Point] = ((-6.5, 0), (-4.5, 0))
    hind: tuple[Point, Point] = ((8, 0), (11, 0))
    tail: float = -15
    """Degrees above the horizontal."""
    wag: float = 0
    hackles: float = 0
    ears_back: float = 0
    roll: float = 0
    """Degrees that it has keeled over, about its spine."""
    mood: str = "wary"


def _pant(phase: float) -> Pose:
    breath = math.cos(phase)
    return Pose(
        chest=(0, -4.5, 13.7 + 0.5 * breath),
        head=(0, -6.5, 5.8 + 0.5 * math.cos(phase - 1)),
        gape=13 - 6 * breath,
        tail=-12 + 7 * math.sin(phase),
        wag=phase,
    )


def _stride(phase: float, landing: float, front: float, back: float) -> Point:
    """A paw lands in `front`, pushes to the `back`, trails behind, and folds up to reach out again."""
    times = (0, _GROUNDED_SHARE, 0.52, 0.7, 0.87, 1)
    time = (phase / math.tau - landing) % 1
    along = np.interp(time, times, (front, back, back + 2.5, (front + back) / 2, front - 3, front))
    return float(along), float(np.interp(time, times, (0, 0, 5, 6, 6, 0)))


def _gallop(phase: float) -> Pose:
    """At phase 0 it flies at full stretch; half a turn later its legs are gathered under it."""
    stretch, dive = math.cos(phase), math.sin(phase)
    bound = 1.1 * math.cos(2 * phase) + 0.5 * stretch
    return Pose(
        chest=(0, -4.8 - 1.2 * stretch, 13.6 + bound - 1.7 * dive),
        hips=(0, 6.8 + 1.6 * stretch, 13.4 + bound + 1.9 * dive),
        arch=0.8 - 1.4 * stretch,
        head=(0, -8, 3.6 + 0.9 * dive),
        nod=-2 + 4 * dive,
        gape=14 + 8 * stretch,
        fore=(_stride(phase, 0.08, -14, 1), _stride(phase, 0.19, -14, 1)),
        hind=(_stride(phase, 0.55, 1, 17), _stride(phase, 0.65, 1, 17)),
        tail=8 + 18 * math.sin(phase - 1),
        wag=phase,
        ears_back=22,
    )


_COILED = Pose(
    chest=(0, -0.5, 8.5),
    hips=(0, 10, 13),
    arch=1.8,
    head=(0, -7.5, 4),
    nod=-20,
    gape=42,
    fore=((-8, 0), (-6, 0)),
    hind=((9, 0), (11, 0)),
    tail=45,
    hackles=1,
    ears_back=15,
    mood="savage",
)
_LEAPING = Pose(
    chest=(0, -12, 17),
    hips=(0, 1.5, 13),
    arch=-0.6,
    head=(0, -8.5, 3),
    nod=-26,
    gape=60,
    fore=((-22, 10), (-19, 8)),
    hind=((12, 2), (13, 0)),
    tail=5,
    hackles=0.8,
    ears_back=25,
    mood="savage",
)
_STUNG = Pose(
    chest=(0, -1, 16),
    hips=(0, 9, 12),
    arch=1.5,
    head=(0, -4, 7.5),
    nod=-28,
    gape=32,
    fore=((-7, 6), (-4, 3)),
    tail=-50,
    ears_back=40,
    mood="shut",
)
_FALLEN = Pose(
    chest=(0, -4, 4.4),
    hips=(0, 8, 4),
    arch=1,
    head=(0, -9, -1),
    nod=6,
    gape=12,
    fore=((-11, -4), (-9, -5)),
    hind=((14, -4), (16, -3)),
    tail=-20,
    ears_back=20,
    roll=90,
    mood="shut",
)

ANIMATIONS = {
    "idle": [_pant(phase) for phase in cycle(6)],
    "walk": [_gallop(phase) for phase in cycle(8)],
    "attack.windup": [
        Pose(chest=(0, -3.5, 12.5), head=(0, -7, 4.5), gape=14, tail=5, hackles=0.3, mood="savage"),
        replace(_COILED, chest=(0, -2, 10.5), hips=(0, 9, 13.5), nod=-12, gape=30, tail=28, hackles=0.7),
        _COILED,
        replace(_COILED, chest=(0, 1, 8), hips=(0, 11, 11.5), nod=-28, gape=58, tail=58, hackles=1.3),
    ],
    "attack.strike": [
        _LEAPING,
        replace(
            _LEAPING,
            chest=(0, -14, 13),
            hips=(0, -2, 15),
            nod=10,
            gape=0,
            fore=((-19, 0), (-21, 2)),
            hind=((7, 6), (9, 5)),
            tail=30,
        ),
        Pose(
            chest=(0, -10, 11.5),
            hips=(0, 1, 13),
            arch=1.5,
            head=(0, -7, 3),
            nod=12,
            fore=((-15, 0), (-13, 0)),
            hind=((3, 0), (6, 0)),
            tail=20,
            hackles=0.5,
            ears_back=20,
            mood="savage",
        ),
        Pose(chest=(0, -6, 13.5), hips=(0, 6, 13.5), gape=10, fore=((-9, 2), (-6, 0)), tail=0, hackles=0.2),
    ],
    "hurt": [
        _STUNG,
        replace(_STUNG, chest=(0, -2, 12), head=(0, -6, 4), nod=12, gape=8, fore=Pose.fore, tail=-35),
    ],
    "death": [
        _STUNG,
        replace(
            _STUNG, chest=(0, 0, 20), hips=(0, 9, 13), nod=-45, gape=40, fore=((-9, 14), (-7, 11)), roll=12
        ),
        replace(_STUNG, chest=(0, -2, 13), hips=(0, 9, 9), fore=((-10, 5), (-6, 3)), tail=0, roll=45),
        replace(_FALLEN, head=(0, -7, 4), nod=-15, gape=34, tail=15, roll=108),
        replace(_FALLEN, chest=(0, -4, 6), hips=(0, 8, 5), tail=0, roll=96),
        _FALLEN,
    ],
}
