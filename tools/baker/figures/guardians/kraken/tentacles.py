"""Tentacles, and the pool that they rise from."""

import math
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from baker.figures.crew.palette import toned
from baker.figures.guardians.features import ROUND
from baker.solid import Floats, Material, Model, Part, Point, capsule, cylinder, ellipsoid, vector

SKIN = toned("4c1858 882070 c43484 ec5498 ff90b4", ROUND)
_FOAM = Material("f0fcff", steps=(-0.9, -0.2, 0.9), tones=("3870b8", "68b0e8", "b8e8fc", "f0fcff", "ffffff"))
_SUCKER = toned("a85070 e08890 ffc0a8 ffe4c4 fff8e4", ROUND)
_LINKS = 11
_RIPPLES_APART = 9


class Reach(NamedTuple):
    """A tentacle bends in one upright plane. All four are in degrees."""

    bearing: float
    """It leans this way: 0 is to the front, and 90 to +x."""
    pitch: float
    """It sets out this far from upright."""
    bend: float
    curl: float
    """It turns on by `bend` along its whole length, and by `curl` near its tip."""


def spine(root: Point, reach: Reach, length: float) -> list[tuple[Floats, Floats]]:
    """Return each joint, and the direction of the side that has suckers."""
    bearing = math.radians(reach.bearing)
    out, up = vector((math.sin(bearing), -math.cos(bearing), 0)), vector((0, 0, 1))
    joints, at = [], vector(root)
    for share in np.linspace(0, 1, _LINKS + 1).tolist():
        angle = math.radians(reach.pitch + reach.bend * share + reach.curl * share**3)
        joints.append((at, out * math.cos(angle) - up * math.sin(angle)))
        at = at + (out * math.sin(angle) + up * math.cos(angle)) * length / _LINKS * (1.3 - 0.6 * share)
    return joints


def tentacle(joints: list[tuple[Floats, Floats]], thickness: float, weld: str) -> Model:
    radii = np.linspace(thickness, 1.7, len(joints)).tolist()
    links = zip(pairwise(joints), pairwise(radii), strict=True)
    return Model.of(
        (Part(capsule(start, end, *ends), SKIN, weld) for ((start, _), (end, _)), ends in links),
        (
            Part(ellipsoid(at + under * radius * 0.72, radius * 0.5), _SUCKER, weld)
            for (at, under), radius in zip(joints[1:-2], radii[1:], strict=False)
        ),
    )


def pool(radius: float, ripple: float) -> Model:
    def crests(points: Floats) -> Floats:
        waves = np.hypot(points[:, 0], points[:, 1]) / _RIPPLES_APART - ripple / math.tau
        return np.where(waves % 1 < 0.25, 1.0, 0.0)

    def foam(turn: float) -> Part:
        size, at = 2.4 + 0.9 * math.sin(turn * 5 + ripple), vector((math.cos(turn), math.sin(turn), 0))
        return Part(ellipsoid(at * radius, (size * 1.9, size * 1.9, size)), _FOAM, "foam")

    return Model.of(
        Part(cylinder((0, 0, -1), (0, 0, 0.5), radius), Material("2c8ce0", glow=True, shift=crests)),
        map(foam, np.linspace(0, math.tau, round(radius * 0.7), endpoint=False).tolist()),
    )


def above_water(model: Model, sunk: float) -> Model:
    """Lower a model, and leave out what is then under the pool."""
    parts = []
    for part in model.moved((0, 0, -sunk)).parts:
        heights = part.transform.apply(part.shape.corners())[:, 2]
        if heights.min() >= 0:
            parts.append(part)
        elif heights.max() > 0:
            down = vector((0, 0, -1)) @ part.transform.rotation
            shape = part.shape.sliced(part.transform.undo(vector((0, 0, 0))), down)
            parts.append(Part(shape, part.material, part.weld, part.transform))
    return Model.of(parts)
