"""One of its arms, which comes up far from it, and may have the ghost in its coils."""

import math
from dataclasses import dataclass

from baker.figures.crew.palette import toned
from baker.figures.guardians.features import DARK, ROUND
from baker.figures.guardians.kraken.tentacles import SKIN, Reach, above_water, pool, spine, tentacle
from baker.figures.reef.features import SIDES
from baker.solid import Camera, Model, Part, capsule, cylinder, ellipsoid, torus

_SPIRIT = toned("145474 1c90b0 4ce4d8 98f4e8 d8fff4", ROUND)
_DEEP_SPIRIT = toned("103858 145474 1c90b0 30bcc8 4ce4d8", ROUND)


@dataclass(frozen=True)
class Pose:
    reach: Reach
    sunk: float = 0
    wriggle: float = 0
    holds_ghost: bool = False


def model(pose: Pose, camera: Camera) -> Model:
    joints = spine((0, 0, 0), pose.reach, 60 if pose.holds_ghost else 76)
    held = (
        _ghost(pose.wriggle).scaled(1.15).turned(z=-camera.yaw).moved(joints[-1][0])
        if pose.holds_ghost
        else ()
    )
    return Model.of(
        pool(18, pose.wriggle), above_water(Model.of(tentacle(joints, 9, "arm"), held), pose.sunk)
    )


def _ghost(kick: float) -> Model:
    """It keeps the plumed hat and the long hair by which it is known."""
    swings = [(side, 3 * math.sin(kick * 2 + side)) for side in SIDES]
    return Model.of(
        Part(capsule((0, 0, -5), (0, 0, 5), 4.4), _SPIRIT),
        Part(ellipsoid((0, -1, 13), 5.8), _SPIRIT),
        Part(ellipsoid((0, 2.5, 10.5), (7, 4.5, 7.5)), _DEEP_SPIRIT),
        Part(cylinder((0, 2, 18), (0, 3, 21), 7, 10), _DEEP_SPIRIT),
        Part(capsule((3, 0, 22), (10, 2, 25), 2.6, 1.4), _SPIRIT),
        (Part(ellipsoid((side * 2.3, -6.2, 13.5), (0.9, 0.9, 1.5)), DARK) for side in SIDES),
        (
            Part(capsule((side * 4, 0, 6), (side * 13, -2, 10 + swing), 1.8), _SPIRIT)
            for side, swing in swings
        ),
        (
            Part(capsule((side * 2, 0, -6), (side * 5 + swing, -2, -16), 2.2), _DEEP_SPIRIT)
            for side, swing in swings
        ),
        (Part(torus((0, 0, height), 5, 2.5, (0.2, 0, 1)), SKIN) for height in (-3.5, 1.5)),
    ).turned(y=10 * math.sin(kick))
