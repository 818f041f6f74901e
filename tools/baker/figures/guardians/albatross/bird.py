"""The bird: a great hooked bill, goggles, a red scarf, and a thundercloud that follows him about."""

import math
from dataclasses import dataclass, replace

import numpy as np

from baker.figures.crew.palette import toned
from baker.figures.guardians.acting import Triple
from baker.figures.guardians.features import GOLD, LINEN, RED, ROUND, WOOD, Eyes, Mood, eyes
from baker.figures.reef.features import GULLET, SIDES
from baker.figures.rig import aimed, middle_joint, strand
from baker.solid import (
    Camera,
    Floats,
    Material,
    Model,
    Part,
    Transform,
    blend,
    capsule,
    ellipsoid,
    hull,
    torus,
    vector,
)

FACE = (0, -28, 72)
_SLATE = toned("181c40 283468 3c5494 5878bc 84a8e0", ROUND)
_QUILL = toned("100c28 1c1c44 283064 384888 5068ac", ROUND)
_BILL = toned("9c4030 dc7430 f8a83c ffd050 fff098", ROUND)
_WEB = toned("7c2c38 c4483c ec7040 ff9850 ffc484", ROUND)
_CLOUD = toned("28204c 443c74 645c98 8880b8 b4b0dc", ROUND)
_LENS = Material("68e0f8", gloss=0.6, steps=ROUND.steps)
_BOLT = Material("fff060", glow=True)
_PLUMAGE = replace(
    LINEN,
    shift=lambda points: (
        -1 * (((points[:, 2] + 3 * np.abs(np.sin(points[:, 0] * 0.45))) % 8 < 1) & (points[:, 2] < 42))
    ),
)
_EYES = Eyes((6.6, -9, 3), 5.6, _SLATE, Material("ffffff", glow=True))
_FEATHERS = 9
_PUFFS = ((-15, 2, 0, 7), (-5, -3, 3, 9), (7, 3, 4, 8.5), (16, -1, 0, 6.5), (0, 10, 0, 7), (2, -9, -1, 6))


@dataclass(frozen=True)
class Pose:
    rise: float = 0
    pitch: float = 0
    roll: float = 0
    neck: tuple[float, float] = (-19, 72)
    """How far forward and how high the head is, before the body pitches."""
    nod: float = 0
    spread: float = 0.22
    flap: float = -22
    """The degrees by which the wings are raised."""
    sweep: float = 0
    """The degrees by which they are brought forward."""
    gape: float = 0
    step: float = 0
    stride: float = 0
    tucked: float = 0
    mood: Mood = "cross"
    wind: float = 0
    cloud: float = 1
    bolt: float = 0.6


def model(pose: Pose, camera: Camera) -> Model:
    trunk = Transform.move((0, 0, pose.rise)) @ Transform.turn(pose.pitch, pose.roll, about=(0, 0, 34))
    crown, throat = trunk.apply((0, *pose.neck)), trunk.apply((0, -11, 49))
    head = Transform.move(crown) @ Transform.turn(pose.nod, pose.roll) @ Transform(scale=1.15)
    return Model.of(
        Model.of(_body(), (_wing(side, pose) for side in SIDES)).placed(trunk),
        Part(capsule(throat, crown, 11, 8.5), LINEN, "down"),
        _scarf(throat + (crown - throat) * 0.2, crown - throat, pose.wind),
        _head(pose.gape).placed(head),
        eyes(_EYES, pose.mood, head, camera),
        (_leg(side, pose, trunk) for side in SIDES),
        _storm(pose).scaled(pose.cloud).moved((0, 0, 104 + pose.rise * 0.6)) if pose.cloud > 0.2 else (),
    )


def _body() -> Model:
    body = blend([ellipsoid((0, -3, 36), (20, 21, 20)), capsule((0, 6, 34), (0, 28, 30), 15, 6)], 5)
    tail = (
        _feather(vector((x * 2, 26, 31)), vector((x * 0.3, 1, 0.35)), 21, (0, 0, 1), _QUILL)
        for x in (-2, -1, 0, 1, 2)
    )
    return Model.of(Part(body, _PLUMAGE, "down"), tail)


def _feather(root: Floats, along: Floats, length: float, flat: Triple, material: Material) -> Part:
    return Part(
        ellipsoid((0, -length / 2, 0), (4.4, length / 2, 1.7)), material, transform=aimed(root, along, flat)
    )


def _wing(side: int, pose: Pose) -> Model:
    """Spread, its feathers hang below it as well as behind, so that it is never seen edge on."""

    def opened(folded: Triple, spread: Triple) -> Floats:
        place: Floats = (vector(folded) + (vector(spread) - vector(folded)) * pose.spread) * (side, 1, 1)
        return place

    wrist, tip = opened((7, -3, 2), (28, -6, 9)), opened((7, 18, -4), (52, 2, 6))
    flat = (side * (1 - pose.spread), 0.7 * pose.spread, 0.4 * pose.spread + 0.2)
    parts = [Part(strand([(0, 0, 0), wrist, tip], [7, 5.6, 3]), _SLATE, f"wing {side}")]
    for share in np.linspace(0, 1, _FEATHERS).tolist():
        root = wrist * share * 2 if share < 0.5 else wrist + (tip - wrist) * (share * 2 - 1)
        along = opened((0.1, 0.5 + share, -1 + share * 0.6), (1.9 * share**3, 0.5, -0.9 + 0.6 * share))
        parts.append(_feather(root, along, 24 + 9 * share, flat, _QUILL if share > 0.55 else _SLATE))
        parts.append(_feather(root - vector((0, 2.2 * pose.spread, 0)), along, 16, flat, LINEN))
    return Model.of(parts).turned(y=-side * pose.flap).turned(z=-side * pose.sweep).moved((side * 15, -4, 46))


def _head(gape: float) -> Model:
    upper = strand([(0, -10, -3), (0, -22, -3), (0, -29, -3)], [5, 3.4, 3.2])
    lower = Model.of(Part(capsule((0, -9, -6), (0, -27, -6.3), 3.8, 1.8), _BILL))
    return Model.of(
        Part(ellipsoid((0, 0, 0), (12.5, 13, 12)), LINEN, "down"),
        Part(upper, _BILL),
        Part(strand([(0, -29, -2.2), (0, -33, -4), (0, -33.5, -9)], [3.6, 3, 0.7]), _WEB),
        lower.turned(x=gape, about=(0, -8, -4)),
        Part(ellipsoid((0, -12, -6), (3.6, 5, 2 + gape / 14)), GULLET),
        Part(ellipsoid((0, 1, 2), (13.2, 13.2, 11.6)).sliced((0, 0, 4), (0, -0.55, -1)), WOOD),
        (Part(torus((side * 5.4, -5, 13), 3.8, 1.3, (side * 0.2, -1, 0.8)), GOLD) for side in SIDES),
        (Part(ellipsoid((side * 5.4, -4.6, 12.7), 3.5), _LENS) for side in SIDES),
    )


def _scarf(at: Floats, axis: Floats, wind: float) -> Model:
    def end(side: int) -> Part:
        waves = [
            (
                side * (7 + step * 4),
                7 + step * 6,
                2 + step * (1.5 + side) + 2.5 * math.sin(wind - step * 1.5 + side),
            )
            for step in range(4)
        ]
        return Part(strand([at + vector(each) for each in waves], [2.4, 3, 3, 1.6]), RED)

    return Model.of(Part(torus(at, 11, 3.7, axis), RED), map(end, SIDES))


def _leg(side: int, pose: Pose, trunk: Transform) -> Model:
    phase, hip = pose.step + math.pi * (side > 0), trunk.apply((side * 9, 0, 21))
    standing = (
        vector((side * 12, -3, 2))
        + vector((0, 9 * math.cos(phase), 7 * max(math.sin(phase), 0))) * pose.stride
    )
    ankle = standing + (trunk.apply((side * 10, 16, 9)) - standing) * pose.tucked
    toes = [(-8, -15, 0), (0, -18, 0), (8, -15, 0)]
    foot = Model.of(
        Part(
            hull([(0, 1, 1.5), (0, 1, -1), *((x, y * 0.85, z) for x, y, _ in toes for z in (-1, 0.5))]), _WEB
        ),
        (Part(capsule((0, 0, 1), toe, 2, 1.5), _WEB) for toe in toes),
    )
    return Model.of(
        Part(strand([hip, middle_joint(hip, ankle, 11, (0, 1, 0)), ankle], [3, 2.6, 2.1]), _WEB),
        foot.turned(x=130 * pose.tucked).turned(z=side * 18).moved(ankle),
    )


def _storm(pose: Pose) -> Model:
    heap = blend([ellipsoid((x, y, z), size + 0.7 * math.sin(pose.wind + x)) for x, y, z, size in _PUFFS], 1)
    zigzag = [(0, 0, 0), (7, 0, -9), (1, 0, -11), (10, 0, -22)]
    bolt = Model.of(Part(strand(zigzag, [2.2, 1.9, 1.9, 0.5]), _BOLT)).scaled(max(pose.bolt, 0.1))
    return Model.of(
        Part(heap.sliced((0, 0, -5), (0, 0, -1)), _CLOUD),
        (bolt.turned(z=turn).moved((x, -2, -4)) for x, turn in ((17, 0), (-17, 180))),
    )
