"""What she holds or conjures while she uses a skill. Each is modelled around the origin."""

import math

import numpy as np

from baker.figures.captain.wardrobe import LIVING, RING, RING_CORE, patterned
from baker.figures.rig import cycle, strand
from baker.solid import (
    Floats,
    Material,
    Model,
    Part,
    Point,
    Shape,
    box,
    capsule,
    cylinder,
    ellipsoid,
    hull,
    torus,
    vector,
)

HEX = Material("b060f8", glow=True)
ICE = Material("a8e4ff", glow=True)
FIRE = Material("ffb030", glow=True)
GLEAM = Material("fff4c0", glow=True)
SPIRIT = Material("58f0dc", glow=True)
_IRON = Material("68789c", gloss=0.6)
_STAVES = Material("b06c34")


def keg() -> Model:
    """It lies along x, as she holds it by its ends."""
    hooped = patterned(_STAVES, lambda points: np.abs(np.abs(points[:, 0]) - 3.8) < 1, LIVING.steel)
    return Model.of(
        Part(ellipsoid((0, 0, 0), (11, 5.8, 5.8)).intersect(box((0, 0, 0), (6.5, 7, 7))), hooped),
        Part(capsule((0, 0, 5), (1, 0, 8), 0.6), LIVING.linen),
        star(3, FIRE).moved((1, 0, 9.5)),
    )


def anchor() -> Model:
    """She holds it by the ring, and its crown points along -y."""
    arms = [(0, -13.5 - 8 * math.cos(angle), 9 * math.sin(angle)) for angle in np.linspace(-1.45, 1.45, 7)]
    flukes = (
        hull([(x, -16.5, side * 5.6) for x in (-1, 1)] + [(0, -17, side * 11.5), (0, -10, side * 9.6)])
        for side in (-1, 1)
    )
    return Model.of(
        Part(capsule((0, -1, 0), (0, -22.5, 0), 1.4, 1.7), _IRON),
        Part(strand(arms, [1.1, 1.4, 1.7, 1.9, 1.7, 1.4, 1.1]), _IRON),
        (Part(fluke.grown(0.3), _IRON) for fluke in flukes),
        Part(capsule((0, -5, -5), (0, -5, 5), 1.2), _STAVES),
        Part(torus((0, 1.4, 0), 2.2, 0.8, axis=(1, 0, 0)), LIVING.trim),
    ).welded("anchor")


def flag(ripple: float) -> Model:
    """Its staff points along -y, and the cloth flies toward +z."""

    def cloth(points: Floats) -> Floats:
        wave = np.sin(points[:, 2] * 0.55 - ripple) * points[:, 2] / 9
        along = np.abs(points[:, 1] + 17 + wave)
        limits = [np.abs(points[:, 0] - wave) - 0.7, along - 5, np.abs(points[:, 2] - 7) - 7]
        distances: Floats = np.max([*limits, (points[:, 2] - 10.5 - along) * 0.7], axis=0) * 0.7
        return distances

    quartered = patterned(
        Material("ffd450", steps=(-2, -0.5, 0.7)),
        lambda points: (points[:, 1] < -17) ^ (points[:, 2] > 6),
        Material("dc3444"),
    )
    return Model.of(
        Part(capsule((0, 3, 0), (0, -23, 0), 0.8), _STAVES),
        Part(Shape(cloth, (-3, -24, 0), (3, -10, 14)), quartered),
    )


def lantern(blaze: float) -> Model:
    """It hangs from the origin."""
    return Model.of(
        Part(cylinder((0, 0, -1), (0, 0, -4), 0.8, 3.6), LIVING.trim),
        Part(ellipsoid((0, 0, -7), (3.2, 3.2, 4)), RING),
        Part(ellipsoid((0, 0, -7), (3.4, 3.4, 1.8)), RING_CORE),
        Part(cylinder((0, 0, -10), (0, 0, -11.2), 3.2), LIVING.trim),
        shards(6 + blaze * 2, blaze, SPIRIT).moved((0, 0, -7)) if blaze else (),
    )


def rope(slack: float) -> Model:
    """It runs along -y from her hands, and its tail hangs behind them."""
    laid = patterned(SPIRIT, lambda points: (points[:, 1] + points[:, 2]) % 4 < 1.5, RING_CORE)
    line = [(0, -24 * along, -slack * math.sin(along * math.pi)) for along in np.linspace(0, 1, 6)]
    return Model.of(Part(strand([(-2, 5, -9), (-1, 4, -2), *line], [1.1] * 8), laid))


def finger(dart: float) -> Model:
    """It points along -y, and a hex flies `dart` ahead of it."""
    return Model.of(
        Part(capsule((0, 0, 0.5), (0, -4, 0.5), 0.9), LIVING.skin),
        Part(cylinder((0, -5 - dart, 0), (0, -15 - dart, 0), 4, 0.1), HEX),
        Part(capsule((0, -5, 0), (0, -5 - dart, 0), 0.4, 1.2), HEX),
    )


def soul(size: float) -> Model:
    """A flame with a bright heart."""
    return Model.of(
        Part(strand([(0, 0, 0), (0.6, 0, size), (-0.6, 0, size * 2.2)], [size, size * 0.6, 0.3]), SPIRIT),
        Part(ellipsoid((0, 0, 0), (size + 0.2, size + 0.2, size * 0.4)), RING_CORE),
    )


def star(size: float, material: Material) -> Model:
    tips = (vector(axis) * side * size for axis in np.eye(3) for side in (-1, 1))
    return Model.of(Part(capsule((0, 0, 0), tip, size / 4, 0.2), material) for tip in tips)


def shards(reach: float, length: float, material: Material) -> Model:
    """Splinters that fly apart, in two tiers so that they ring the origin from any side."""
    ways = [
        vector((math.cos(angle) * 0.8, math.sin(angle) * 0.8, 0.7 * (-1) ** number))
        for number, angle in enumerate(cycle(8))
    ]
    return Model.of(Part(capsule(way * reach, way * (reach + length), 1, 0.3), material) for way in ways)


def icicles(reach: float, height: float) -> Model:
    """A crown of ice that leans outward."""
    ways = [vector((math.cos(angle + 0.4), math.sin(angle + 0.4), 0)) for angle in cycle(8)]
    tips = (way * (reach + height / 3) + (0, 0, height * (1 - n % 2 * 0.4)) for n, way in enumerate(ways))
    return Model.of(
        Part(cylinder(way * reach, tip, 1.8, 0.1), ICE) for way, tip in zip(ways, tips, strict=True)
    )


def hoop(radius: float, axis: Point, material: Material) -> Model:
    return Model.of(Part(torus((0, 0, 0), radius, 0.6, axis), material))


def shout(reach: float) -> Model:
    """Rings that widen along -y."""
    return Model.of(hoop(1 + far * 0.42, (0, 1, 0), FIRE).moved((0, -far, 0)) for far in (reach, reach + 6))


def wake(radius: float) -> Model:
    """The streak behind a blade that points along -x and turns anticlockwise."""
    angles = np.linspace(0.15, 2.1, 8)
    arc = [(-radius * math.cos(angle), radius * math.sin(angle), 0) for angle in angles]
    return Model.of(Part(strand(arc, list(np.linspace(2.2, 0.3, len(arc)))), GLEAM))
