"""Constance: a carriage on wheels that are painted as targets, and the great bow that turns on it."""

import math
from dataclasses import replace

import numpy as np

from baker.figures.bosses.commandant.palette import CORD, GOLD, IRON, LINEN, NAVY, OAK, SCARLET, STEEL, YEW
from baker.figures.bosses.commandant.pose import Pose
from baker.figures.crew.person import SIDES
from baker.figures.rig import strand
from baker.solid import Floats, Model, Part, box, capsule, cylinder, ellipsoid, hull, torus, vector

DECK = 23
_PIVOT = (0, -10, 38)
_STUDS = 6


def _ring(points: Floats) -> Floats:
    rings: Floats = np.floor(np.hypot(points[:, 1], points[:, 2]) / 3.4) % 2
    return rings


_TARGET = replace(SCARLET, pick=_ring, others=(LINEN.colour,))
_PANELLED = replace(NAVY, pick=lambda points: np.abs(points[:, 2] - 18) > 3.4, others=(GOLD.colour,))
_BOUND = replace(YEW, pick=lambda points: np.abs(points[:, 0]) % 13 < 3, others=(SCARLET.colour,))
_RIMMED = replace(
    STEEL,
    pick=lambda points: (points[:, 2] > 8.6) | (np.abs(points[:, 0]) > 7.4),
    others=(GOLD.colour,),
)


def bolt(length: float = 56, girth: float = 1.7) -> Model:
    """Its nock is at the origin, and it points to the front."""
    head, vane = girth * 3.4, girth * 3.6
    return Model.of(
        Part(capsule((0, 0, 0), (0, -length + 4, 0), girth), LINEN),
        Part(cylinder((0, -length + head * 2.2, 0), (0, -length, 0), head * 0.85, 0.1), GOLD),
        Part(cylinder((0, -1, 0), (0, -vane * 2, 0), vane * 0.7, girth), SCARLET),
    )


def carriage(pose: Pose) -> Model:
    body = Model.of(
        Part(box((0, 5, 18), (17, 29, 5), 2), _PANELLED),
        Part(box((0, 6, DECK), (14, 26, 0.8)), OAK),
        Part(cylinder((0, -10, DECK), (0, -10, 35), 9, 5), IRON),
        (_mantlet(side, pose.mantlets) for side in SIDES),
    )
    wheels = (
        _wheel(radius, pose.roll)
        .turned(y=side * 78 * pose.wreck, about=(0, 0, -radius))
        .moved((side * (21 + 3 * pose.wreck), y, radius + 2 * pose.wreck))
        for side in SIDES
        for y, radius in ((19, 17), (-15, 11.5))
    )
    return Model.of(body.moved((0, 0, sinking(pose))), wheels)


def sinking(pose: Pose) -> float:
    return -13 * pose.wreck


def bow(pose: Pose) -> Model:
    nock = vector((0, -12 + 26 * pose.draw, 5))
    loads = {
        "": Model(),
        "bolt": bolt(),
        "sheaf": Model.of(bolt(46, 0.9).turned(z=turn) for turn in (-22, -11, 0, 11, 22)),
    }
    whole = Model.of(
        Part(box((0, -6, 0), (4, 24, 3), 1), OAK),
        Part(box((0, -22, 0), (10, 3.4, 4.6), 1.5), NAVY),
        (Part(cylinder((side * 9, -22, -6), (side * 9, -22, 7), 3.4), GOLD) for side in SIDES),
        Part(capsule((-9, 17, 3), (9, 17, 3), 1.5), IRON),
        (_limb(side, pose, nock) for side in SIDES),
        loads[pose.load].moved(nock + vector((0, 0, 1))),
        _smear() if pose.smear else (),
    )
    return whole.turned(x=-pose.pitch, z=pose.slew).moved(
        vector(_PIVOT) + vector((0, 0, sinking(pose) * 1.4))
    )


def _limb(side: int, pose: Pose, nock: Floats) -> Model:
    bend = 8 + 15 * pose.draw
    path = [
        vector((side * (9 + (37 - 5 * pose.draw) * share), -23 + bend * share**1.8, 2 - droop * share))
        for share in np.linspace(0, 1, 5)
        for droop in (pose.wreck * (14 + 5 * side),)
    ]
    curl = path[-1] + (side * 4, -5, 1)
    return Model.of(
        Part(strand([*path, curl], [3.8, 3.6, 3.1, 2.5, 2, 1.6]), _BOUND),
        Part(ellipsoid(curl, 2.9), GOLD),
        () if pose.wreck else Part(capsule(path[-1], nock, 0.7), CORD),
    )


def _smear() -> Model:
    """The tips of the bow leave two arcs as it whirls."""
    arc = torus((0, 0, 2), 51, 1.3).intersect(box((0, 0, 2), (60, 28, 5))).sliced((0, 0, 0), (-1, 0, 0))
    return Model.of(Model.of(Part(arc, CORD)).turned(z=turn) for turn in (-52, 170))


def _wheel(radius: float, roll: float) -> Model:
    studs = (
        Part(ellipsoid((0, radius * math.cos(turn), radius * math.sin(turn)), (3.6, 1.8, 1.8)), GOLD)
        for turn in np.linspace(0, math.tau, _STUDS, endpoint=False)
    )
    return Model.of(
        Part(cylinder((-2, 0, 0), (2, 0, 0), radius - 1), _TARGET),
        Part(torus((0, 0, 0), radius - 1.8, 2.4, (1, 0, 0)), IRON),
        Part(capsule((-3.4, 0, 0), (3.4, 0, 0), 2.6), GOLD),
        studs,
    ).turned(x=roll)


def _mantlet(side: int, opening: float) -> Model:
    """The two meet in a prow, and swing outward on their hinges when they are broken."""
    outline = ((-9, 11), (9, 11), (9, -4), (4, -12), (-4, -12), (-9, -4))
    plate = Model.of(
        Part(hull([(x, y, z) for x, z in outline for y in (-1.3, 1.3)]), _RIMMED),
        Part(ellipsoid((0, -1.2, 0), (3.8, 2, 3.8)), SCARLET),
    )
    hinge = (side * 9, 0, 0)
    hanging = plate.turned(x=-12 + 30 * opening).turned(y=side * 48 * opening, about=hinge)
    return hanging.turned(z=side * (26 + 34 * opening), about=hinge).moved((side * 9, -27, 20))
