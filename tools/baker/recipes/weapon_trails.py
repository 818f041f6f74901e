"""The pike's streak and the mortar's puff, each named for the animation that it goes with."""

import math
from pathlib import Path

import numpy as np

from baker.effects import weapon_trails
from baker.figures.captain import poses, weapons
from baker.figures.captain.skeleton import Skeleton
from baker.figures.rig import ELEVATION
from baker.sheet import Frame, write_sheet
from baker.solid import FACINGS, Camera

_SHAFT, _BORE = np.array([(0, 11, 0), (0, -34, 0)]), np.array([(0, 0, 2), (0, -11, 2)])


def bake() -> list[Path]:
    return write_sheet(
        "weapon_trails", {name: each for way in FACINGS for name, each in _trails(way).items()}
    )


def _trails(facing: str) -> dict[str, list[Frame]]:
    camera = Camera(FACINGS[facing], ELEVATION)
    thrusting, lobbing = (Skeleton(poses.ANIMATIONS[f"{name}.strike"][0]) for name in ("thrust", "lob"))
    hand, point = camera.project(weapons.pike_grip(thrusting, camera).apply(_SHAFT))
    breech, muzzle = camera.project(weapons.gun_grip(lobbing).apply(_BORE))
    heading = math.atan2(breech[1] - muzzle[1], muzzle[0] - breech[0])
    return {
        f"fx/thrust/{facing}": weapon_trails.streak((hand[0], hand[1]), (point[0], point[1])),
        f"fx/lob/{facing}": weapon_trails.puff((muzzle[0], muzzle[1]), heading),
    }
