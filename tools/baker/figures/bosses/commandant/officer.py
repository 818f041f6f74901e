"""The Commandant below the chin, measured from his hips, and his peacock's tail of arrows."""

import math
from dataclasses import replace

import numpy as np

from baker.figures.bosses.commandant.palette import (
    BLACKING,
    GOLD,
    LINEN,
    NAVY,
    PEACOCK,
    SCARLET,
    STEEL,
    YEW,
)
from baker.figures.bosses.commandant.pose import Pose
from baker.figures.crew.person import SIDES
from baker.figures.rig import middle_joint, strand
from baker.solid import (
    Floats,
    Material,
    Model,
    Part,
    Point,
    Transform,
    blend,
    box,
    capsule,
    cylinder,
    ellipsoid,
    hull,
    torus,
    unit,
    vector,
)

LEGS = 19
_ARROWS = 9
_GLASS = Material("a8e8ff", steps=(-0.9, -0.5, 0.6), gloss=0.7)
_CHEST = blend([ellipsoid((0, -2.4, 15), (13, 10.4, 9.6)), cylinder((0, 0, 0), (0, 0, 10), 6.6, 8)], 2.5)
_SASHED = replace(
    NAVY,
    pick=lambda points: np.select(
        [
            np.abs(points[:, 0] + points[:, 2] - 12) < 3.2,
            (np.abs(points[:, 0]) < 4) & (points[:, 1] < 0),
        ],
        [1, 2],
    ),
    others=(SCARLET.colour, LINEN.colour),
)


def _eye_spot(points: Floats) -> Floats:
    ring = np.hypot(points[:, 0], (points[:, 2] - 1) * 0.8)
    colours: Floats = np.select([ring < 1.7, ring < 3.2], [1, 2])
    return colours


_FLETCHING = replace(PEACOCK, pick=_eye_spot, others=(NAVY.colour, GOLD.colour))


def body(pose: Pose, chest: Transform) -> Model:
    medals = ((5.4, -11.2, 17), (9, -9.2, 16), (6.6, -10.2, 12.6))
    trunk = Model.of(
        Part(_CHEST, _SASHED, "coat"),
        Part(torus((0, 0, 2.4), 6.6, 1.5), GOLD),
        Part(torus((0, -1.4, 24), 5.6, 2), SCARLET),
        (Part(ellipsoid(medal, 1.8), GOLD) for medal in medals),
        (_epaulette(side) for side in SIDES),
        (Part(capsule((side * 4, 5, 2), (side * 7, 10, -11), 4, 2), NAVY, "coat") for side in SIDES),
    )
    return Model.of(
        trunk.placed(chest),
        (_arm(side, chest, hand) for side, hand in zip(SIDES, pose.hands, strict=True)),
        (_leg(side, pose.crouch) for side in SIDES),
        _held(pose).moved(pose.hands[1]),
    )


def tail(pose: Pose) -> Model:
    """It opens in the plane of x and z."""
    arrows = []
    for number, share in enumerate(np.linspace(-1, 1, _ARROWS)):
        length = (30 + 20 * pose.fan) * (1 - 0.1 * (number % 2))
        arrow = Model.of(
            Part(capsule((0, 0, 0), (0, 0, length), 0.9), YEW),
            Model.of(Part(ellipsoid((0, 0, 0), (5.2, 1.4, 8.4)), _FLETCHING)).moved((0, 0, length)),
        )
        turn = share * 84 * pose.fan * (1 + pose.wreck) + 2 * math.sin(pose.sway + number)
        arrows.append(arrow.turned(y=turn).moved((0, 1.5 * (number % 2), 0)))
    return Model.of(arrows, Part(ellipsoid((0, 1, 0), (6, 4, 6)), GOLD))


def _epaulette(side: int) -> Model:
    fringe = (capsule((side * 18, y, 22), (side * 19, y, 17.6), 1) for y in (-3.6, -1.2, 1.2, 3.6))
    return Model.of(Part(shape, GOLD) for shape in (ellipsoid((side * 14, 0, 22.6), (6, 5.4, 2.6)), *fringe))


def _arm(side: int, chest: Transform, hand: Point) -> Model:
    shoulder = chest.apply((side * 13, 0, 19))
    elbow = middle_joint(shoulder, hand, 11, (side, 0.5, -0.5))
    forearm = unit(vector(hand) - elbow)
    return Model.of(
        Part(strand([shoulder, elbow, vector(hand) - forearm * 3], [4, 3.2, 2.8]), NAVY, "coat"),
        Part(cylinder(vector(hand) - forearm * 6, vector(hand) - forearm * 2.4, 4.2, 3.2), SCARLET),
        Part(ellipsoid(hand, 3.2), LINEN),
    )


def _leg(side: int, crouch: float) -> Model:
    hip, ankle = vector((side * 3.6, 0, 0)), vector((side * 6, -1, crouch - LEGS + 2))
    knee = middle_joint(hip, ankle, (LEGS - 2) / 2, (side * 0.5, -1, 0))
    return Model.of(
        Part(capsule(hip, knee, 4.2, 3), LINEN),
        Part(strand([knee, ankle, ankle + vector((side, -5, 0))], [3.4, 2.4, 2.2]), BLACKING),
    )


def _held(pose: Pose) -> Model:
    wave = 3 * math.sin(pose.sway)
    flag = [
        (x, y + wave * (x > 0), z) for x, z in ((0, 26), (0, 14), (17, 22), (16, 11)) for y in (-0.7, 0.7)
    ]
    match pose.holds:
        case "mirror":
            return Model.of(
                Part(capsule((0, 0, -3), (0, 0, 6), 1.1), GOLD),
                Part(ellipsoid((0, 0, 11), (5.6, 2.4, 6.6)), GOLD),
                Part(ellipsoid((0, 0, 11), (4, 3.2, 5)), _GLASS),
            )
        case "sword":
            return Model.of(
                Part(box((0, 0, 11), (1.5, 1, 13), 1), STEEL), Part(ellipsoid((0, 0, 2.6), (4, 4, 1.2)), GOLD)
            ).turned(x=40, y=25)
        case "flag":
            return Model.of(Part(capsule((0, 0, -3), (0, 0, 26), 0.9), YEW), Part(hull(flag), LINEN))
    return Model()
