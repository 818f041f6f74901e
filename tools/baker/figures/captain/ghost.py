"""Draws the captain's ghost, who has her poses but floats."""

import math
from dataclasses import replace
from typing import NamedTuple

from baker.figures.captain import body, poses, weapons
from baker.figures.captain.dyes import HAUNTED
from baker.figures.captain.head import head
from baker.figures.captain.skeleton import Pose, Skeleton
from baker.figures.dissolving import dissolved
from baker.figures.rig import cycle
from baker.sheet import Frame
from baker.solid import Camera, Model, render, vector

_HOVER = (0, 0, 3)
_BLADE, _PIKE = weapons.sabre(HAUNTED), weapons.pike(HAUNTED, shaft=HAUNTED.trim)


class Apparition(NamedTuple):
    pose: Pose
    faded: float = 0


def draw(apparition: Apparition, camera: Camera) -> dict[str, Frame]:
    skeleton = Skeleton(replace(apparition.pose, hips=vector(apparition.pose.hips) + _HOVER))
    # She has a pike only while she thrusts, which is when it runs through her hand.
    figure = Model.of(
        head(skeleton, HAUNTED, camera),
        body.upper_body(skeleton, HAUNTED),
        body.wisp(skeleton, HAUNTED),
        _PIKE.placed(weapons.pike_grip(skeleton, camera))
        if apparition.pose.pole_slide
        else _BLADE.placed(weapons.blade_grip(skeleton, camera)),
    )
    return {"ghost": dissolved(render(figure, camera), apparition.faded)}


def _float(phase: float) -> Pose:
    return Pose(
        hips=(0, 0, 16.5 + 1.4 * math.cos(phase)),
        sword_hand=(-9.5, -2, 3 + math.sin(phase)),
        blade=(-0.9, 0.15, -0.45),
        ring_hand=(9, -1, 3 + math.sin(phase)),
        trail=(1.8 * math.sin(phase), 2, 3 - math.cos(phase)),
        ripple=phase,
        expression="calm",
    )


def _drift(phase: float) -> Pose:
    return replace(
        _float(phase),
        lean=22,
        sword_hand=(-8.5, 4, 4 + math.sin(phase)),
        ring_hand=(8.5, 4, 4 + math.sin(phase)),
        blade=(-0.55, 0.8, -0.1),
        trail=(1.5 * math.sin(phase), 7, 4 + math.cos(phase)),
    )


def _ascend(progress: float) -> Apparition:
    pose = replace(
        poses.ANIMATIONS["death"][1], hips=(0, 1, 16 + 6 * progress), ripple=8 * progress, lost_hat=None
    )
    return Apparition(pose, progress)


ANIMATIONS = {
    "idle": [Apparition(_float(phase)) for phase in cycle(6)],
    "walk": [Apparition(_drift(phase)) for phase in cycle(8)],
    **{
        name: [Apparition(pose) for pose in poses.ANIMATIONS[name]]
        for name in ("slash.windup", "slash.strike", "thrust.windup", "thrust.strike", "hurt")
    },
    "death": [_ascend(frame / 7.5) for frame in range(8)],
}
