"""How the giant moves."""

import math
from dataclasses import dataclass, replace
from typing import TypeAlias

from baker.figures.rig import cycle
from baker.solid import Point, vector

Vine: TypeAlias = tuple[Point, ...]
"""Knots from elbow to tip, as for the +x vine; the other's are mirrored."""

_POISED: Vine = ((34, 0, 24), (52, -8, 38), (55, -14, 58), (46, -22, 60))
_SPREAD: Vine = ((34, 6, 26), (52, 12, 40), (60, 14, 60), (68, 8, 72))
_BRACED: Vine = ((30, 6, 34), (48, 12, 38), (58, 16, 22), (64, 12, 8))
_RAISED: Vine = ((34, 4, 34), (50, 6, 58), (52, 4, 84), (45, -4, 98))
_COILED: Vine = ((36, 10, 28), (58, 26, 48), (56, 42, 76), (36, 42, 88))
_WOUND: Vine = ((34, 14, 30), (52, 36, 52), (44, 52, 82), (22, 46, 92))
_FLUNG: Vine = ((38, -8, 24), (64, -22, 26), (86, -22, 28), (100, -4, 32))
_LASHING: Vine = ((28, -26, 20), (38, -56, 16), (38, -84, 14), (48, -102, 14))
_CROSSED: Vine = ((22, -28, 20), (12, -56, 14), (-16, -72, 12), (-44, -68, 18))
_PLUNGED: Vine = ((30, -8, 38), (48, -20, 40), (56, -28, 22), (56, -30, 8))
_LIMP: Vine = ((30, -4, 20), (46, -12, 8), (54, -26, 3), (64, -32, 3))


@dataclass(frozen=True)
class Pose:
    head: Point = (0, 0, 88)
    tilt: Point = (4, 0, 0)
    """Degrees by which the head bows, leans and turns."""
    bow: Point = (14, -30, 0)
    """Which way the lower half of the stalk is pulled."""
    gape: float = 42
    ruff: float = 8
    tongue: float = 0
    swell: float = 1
    vines: tuple[Vine, Vine] = (_POISED, _POISED)
    glow: float = 0.5
    loaded: bool = False
    """Whether a spore shines in its throat."""
    daze: float | None = None
    wilt: float = 0


def _swayed(vine: Vine, phase: float, reach: float = 1) -> Vine:
    return tuple(
        vector(knot) + vector((math.sin(phase - index), 0, math.cos(phase - index))) * index * reach
        for index, knot in enumerate(vine)
    )


def _idle(phase: float) -> Pose:
    sine, cosine = math.sin(phase), math.cos(phase)
    return Pose(
        head=(2 * sine, -sine, 88 + 1.5 * cosine),
        tilt=(2, 3 * sine, 0),
        gape=44 + 7 * cosine,
        ruff=8 + 3 * sine,
        vines=(_swayed(_POISED, phase), _swayed(_POISED, phase + 2)),
        glow=0.5 + 0.3 * sine,
    )


def _dazed(phase: float) -> Pose:
    sine, cosine = math.sin(phase), math.cos(phase)
    return replace(
        _SLUMPED,
        head=(6 + 3 * sine, -22, 47 + 2 * cosine),
        tilt=(10, 20 + 6 * sine, 0),
        gape=46 + 5 * cosine,
        daze=phase,
    )


_REARED = Pose((0, 22, 94), (-14, 0, 0), (8, -36, 0), gape=80, ruff=20, vines=(_SPREAD, _SPREAD))
_LUNGING = Pose((0, -42, 62), (18, 0, 0), (2, 6, 18), gape=88, ruff=-20, vines=(_BRACED, _BRACED))
_TWISTED = Pose((0, 10, 88), (2, -8, 14), gape=26, ruff=18, vines=(_COILED, _COILED))
_SWEEPING = Pose((0, -8, 82), (6, 6, -8), (4, 2, 0), gape=62, vines=(_LASHING, _LASHING))
_SWOLLEN = Pose((0, 14, 96), (-28, 0, 0), gape=26, ruff=26, swell=1.16, vines=(_RAISED, _RAISED), glow=1.6)
_SPITTING = Pose((0, -16, 84), (-8, 0, 0), (4, 6, 2), gape=84, ruff=-8, vines=(_PLUNGED, _PLUNGED), glow=1)
_SLUMPED = Pose((6, -22, 47), (10, 20, 0), (-12, 14, 16), ruff=-26, tongue=1, vines=(_LIMP, _LIMP), glow=0)
_FALLEN = replace(_SLUMPED, head=(14, -26, 17), tilt=(2, 28, 18), bow=(-12, 10, 4), gape=26, glow=-0.8)

ANIMATIONS = {
    "idle": [_idle(phase) for phase in cycle(4)],
    "bite.windup": [
        Pose((0, 9, 88), (-2, 0, 0), (10, -32, 0), gape=54, ruff=14),
        replace(_REARED, head=(0, 17, 92), tilt=(-9, 0, 0), gape=68),
        replace(_REARED, head=(0, 25, 96), gape=90, vines=(_swayed(_SPREAD, 2, 2),) * 2),
    ],
    "bite.strike": [
        _LUNGING,
        replace(_LUNGING, head=(0, -62, 30), tilt=(22, 0, 0), bow=(2, 0, 14), gape=8, ruff=10),
        Pose((0, -28, 62), (16, 0, 0), (4, 6, 10), gape=18),
    ],
    "sweep.windup": [
        Pose((0, 4, 87), (3, -4, 7), gape=34, vines=(_SPREAD, _SPREAD)),
        _TWISTED,
        replace(_TWISTED, head=(0, 14, 89), tilt=(0, -11, 18), gape=18, vines=(_WOUND, _WOUND)),
    ],
    "sweep.strike": [
        replace(_SWEEPING, head=(0, 0, 85), tilt=(4, 0, 4), vines=(_FLUNG, _FLUNG)),
        _SWEEPING,
        replace(_SWEEPING, tilt=(6, 8, -12), gape=46, vines=(_CROSSED, _swayed(_CROSSED, 2, 3))),
    ],
    "cast.windup": [
        replace(_SWOLLEN, head=(0, 8, 92), tilt=(-14, 0, 0), swell=1.07, vines=(_SPREAD, _SPREAD), glow=1),
        _SWOLLEN,
    ],
    "cast.strike": [
        replace(_SPITTING, loaded=True),
        replace(_SPITTING, head=(0, -20, 78), tilt=(2, 0, 0), gape=70, swell=0.95, tongue=0.5, glow=0),
        Pose((0, -7, 84), gape=50, vines=(_BRACED, _BRACED)),
    ],
    "hurt": [_dazed(phase) for phase in cycle(3)],
    "death": [
        replace(_REARED, tilt=(-34, -10, 0), gape=95, tongue=0.5, vines=(_RAISED, _SPREAD), glow=1.6),
        Pose((4, -4, 78), (0, 14, 0), gape=64, ruff=-12, tongue=0.8, vines=(_BRACED, _PLUNGED), wilt=0.15),
        replace(_SLUMPED, tilt=(24, 22, 8), wilt=0.35),
        replace(_FALLEN, ruff=-10, wilt=0.6),
        replace(_FALLEN, head=(14, -26, 13), bow=(-14, 8, -6), ruff=-42, swell=0.9, glow=-1.6, wilt=0.8),
    ],
}
