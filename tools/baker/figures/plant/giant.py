"""The carnivorous giant: a maw on a stalk, and two vines, above a bed of leaves."""

import functools
import math
from dataclasses import replace

import numpy as np
from scipy.interpolate import BPoly

from baker.figures.plant.anatomy import BARK, VINE, Leaf, curve, stem, thorns, withered
from baker.figures.plant.maw import maw
from baker.figures.plant.poses import Pose, Vine
from baker.figures.rig import aimed
from baker.sheet import Frame
from baker.solid import Camera, Floats, Material, Model, Part, Transform, ellipsoid, render, vector

_STALK = replace(VINE, shift=lambda points: -1 * (points[:, 2] % 7 < 1.3))
_TRAP = Leaf(20, 6, 40).part("d42c94", "ffd0b0", "ff4858")
_DAZE = Material("f0fcff", glow=True)


def draw(pose: Pose, camera: Camera) -> dict[str, Frame]:
    # The camera stays put and the body turns, so that the bed keeps still as the giant follows its prey.
    model = Model.of(_bed(pose.wilt), _bulbs(pose.glow), _body(pose).turned(z=camera.yaw))
    return {"plant": withered(render(model, Camera(0, camera.elevation)), pose.wilt)}


@functools.cache
def _bed(wilt: float) -> Model:
    broad = Model.of(Leaf(46, 12, 85 - 40 * wilt).part("1c7870", "78d890", "b02c78"))
    young = Model.of(Leaf(33, 8.5, 80).part("7c2c84", "ff88a0", "e04890"))
    root = stem(curve((0, -8, 8), (2, -24, 5), (-3, -36, 1), (2, -47, 0), joints=6), 5.5, 1.2, BARK)
    return Model.of(
        Part(ellipsoid((0, 0, 8), (17, 17, 14)), VINE, "stalk"),
        (root.welded(f"root {index}").turned(z=51.4 * index + 5) for index in range(7)),
        (broad.turned(x=30 * wilt - 42).moved((0, -8, 7)).turned(z=51.4 * index + 31) for index in range(7)),
        (
            young.turned(x=50 * wilt - 72).moved((0, -11, 12)).turned(z=60 * index + 90)
            for index in (0, 1, 2, 3)
        ),
    )


@functools.cache
def _bulbs(glow: float) -> Model:
    clusters = ((-19, -21, 16, 6.5), (-9, -25, 12, 4), (17, -22, 16, 5.5), (26, -15, 19, 4), (-29, -8, 22, 4))
    return Model.of(_bulb(radius * (0.85 + 0.3 * glow)).moved((x, y, z)) for x, y, z, radius in clusters)


def _bulb(radius: float) -> Model:
    def toward_core(points: Floats) -> Floats:
        offset: Floats = np.hypot(points[:, 0] + radius * 0.15, points[:, 2] - radius * 0.6)
        return 1 - np.floor(offset / radius * 2.6)

    tones = ("386838", "78b830", "b8e830", "ecff60", "ffffe0")
    light = Material("ecff60", glow=True, shift=toward_core, tones=tones)
    return Model.of(Part(ellipsoid((0, 0, 0), (radius, radius, radius * 1.12)), light))


def _body(pose: Pose) -> Model:
    head = Transform.move(pose.head) @ Transform.turn(*pose.tilt) @ Transform(scale=pose.swell)
    pulls = [(0, 0, 12), vector((0, 0, 46)) + pose.bow, head.apply((0, 40, -6)), head.apply((0, 7, 0))]
    spine = BPoly(np.array(pulls)[:, None], [0, 1])(np.linspace(0, 1, 13))
    return Model.of(
        stem(spine, 11 * pose.swell, 6.5, _STALK).welded("stalk"),
        thorns(spine[:10], 11 * pose.swell, 7.5, 8),
        maw(pose.gape, pose.ruff, pose.tongue, loaded=pose.loaded).placed(head),
        (_vine(vine, side) for vine, side in zip(pose.vines, (-1, 1), strict=True)),
        () if pose.daze is None else _daze(pose.daze).moved(head.apply((0, -8, 0)) + vector((0, 0, 46))),
    )


def _vine(knots: Vine, side: int) -> Model:
    path = curve((10, 0, 16), *knots, joints=12) * (side, 1, 1)
    trap = Model.of(_TRAP).placed(aimed(path[-1], path[-1] - path[-2], (0, -1, 1)))
    return Model.of(stem(path, 5.5, 2.4, VINE).welded(f"vine {side}"), thorns(path, 5, 2.4, 6), trap)


def _daze(phase: float) -> Model:
    """Three sparks of pollen that circle the head; a third of a turn completes their loop."""
    bearings = ((phase + math.tau * index) / 3 for index in range(3))
    return Model.of(
        Part(ellipsoid((21 * math.cos(bearing), 21 * math.sin(bearing), 0), radii), _DAZE, "daze")
        for bearing in bearings
        for radii in ((5.5, 1.4, 1.4), (1.4, 5.5, 1.4), (1.4, 1.4, 6))
    )
