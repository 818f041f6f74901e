"""The giant's seedling: a snapping bud that runs on its roots."""

import math
from dataclasses import dataclass, replace

from baker.figures.plant.anatomy import BARK, IVORY, ROUNDED, VINE, Leaf, curve, stem, withered
from baker.figures.rig import cycle, middle_joint, on_pixel_grid, strand
from baker.sheet import Frame
from baker.solid import (
    Camera,
    Material,
    Model,
    Part,
    Point,
    Stamp,
    Transform,
    capsule,
    ellipsoid,
    render,
    vector,
)

_SKIN = Material("dc3498", steps=ROUNDED, pick=lambda points: abs(points[:, 2]) < 1.2, others=("ff4858",))
_GULLET = Material("440f38", glow=True)
_PETAL = Leaf(9.5, 2.6, 30).part("ffc038", "ff7030", "ffd848")
_LEAF = Leaf(9, 2.6, 70).part("238c7c", "5cc890", "1c7870")


@dataclass(frozen=True)
class Pose:
    hips: Point = (0, 0, 6)
    head: Point = (0, 2, 17)
    tilt: Point = (-6, 0, 0)
    gape: float = 44
    leaves: float = 35
    """Degrees by which its two leaves lift."""
    stride: float | None = None
    wilt: float = 0


def draw(pose: Pose, camera: Camera) -> dict[str, Frame]:
    neck = on_pixel_grid(pose.head, camera)
    spine = curve(pose.hips, (neck + pose.hips) / 2 + (0, 1.5, 0), neck, joints=4)
    leaf = Model.of(_LEAF).turned(x=-pose.leaves)
    model = Model.of(
        _head(pose.gape).placed(Transform.move(neck) @ Transform.turn(*pose.tilt)),
        stem(spine, 1.7, 1.3, VINE).welded("stalk"),
        Part(ellipsoid(pose.hips, (3, 3, 2.6)), VINE, "stalk"),
        (leaf.turned(z=side * 100).moved(pose.hips + vector((0, 0, 1))) for side in (-1, 1)),
        (_leg(pose, side, pair) for side in (-1, 1) for pair in (-1, 1)),
    )
    return {"seedling": withered(render(model, camera), pose.wilt)}


def _head(gape: float) -> Model:
    spots = ((-2.6, -6, 4), (2.6, -6, 4), (0, -3, 4.9), (-4.6, -3, 2.8), (4.6, -3, 2.8))
    upper = Model.of(
        _jaw(1, (-75, -25, 25, 75)), (Stamp(spot, ("#",), {"#": "ffe0c0"}, onto="jaw 1") for spot in spots)
    )
    petal = Model.of(_PETAL).turned(x=-105).moved((0, 1, 0))
    return Model.of(
        upper.turned(x=-gape * 0.55),
        _jaw(-1, (-52, 0, 52)).turned(x=gape * 0.45),
        (petal.turned(y=bearing) for bearing in range(-120, 121, 48)),
    )


def _jaw(up: int, teeth: tuple[int, ...]) -> Model:
    dome = ellipsoid((0, -4.5, 0), (5.8, 6.2, 4.2 + 0.8 * up)).sliced((0, 0, 0), (0, 0, -up))
    tooth = Model.of(Part(capsule((0, -5.3, 0), (0, -5.8, -2.4 * up), 0.95, 0.35), IVORY))
    return Model.of(
        Part(dome, _SKIN),
        Part(ellipsoid((0, -4.3, 0), (5.2, 5.6, 0.6)), _GULLET),
        (tooth.turned(z=bearing).moved((0, -4.5, 0)) for bearing in teeth),
    ).welded(f"jaw {up}")


def _leg(pose: Pose, side: int, pair: int) -> Part:
    hip = pose.hips + vector((side, pair, -1))
    foot = vector((side * 5, pair * 3.8, 0.4))
    if pose.stride is not None:
        phase = pose.stride + math.pi * (side == pair)
        foot += (0, -3.2 * math.cos(phase), 3 * max(0.0, -math.sin(phase)))
    knee = middle_joint(hip, foot, 3.9, (side, pair, 1))
    return Part(strand([hip, knee, foot], [1.3, 1.1, 0.55]), BARK)


def _idle(phase: float) -> Pose:
    sine, cosine = math.sin(phase), math.cos(phase)
    return Pose(head=(0, 2, 16.6 + 0.7 * cosine), gape=42 + 14 * cosine, leaves=35 + 12 * sine)


def _scamper(phase: float) -> Pose:
    bounce = math.cos(2 * phase)
    return Pose(
        hips=(0, 0, 6.2 + 0.7 * bounce),
        head=(math.sin(phase), 0, 16.5 + bounce),
        tilt=(0, 8 * math.sin(phase), 0),
        gape=40 + 20 * math.cos(phase),
        leaves=35 - 18 * bounce,
        stride=phase,
    )


_JOLTED = Pose((0, 2, 6), (0, 6, 16), (-35, 15, 0), gape=70, leaves=70)
_FALLEN = Pose((0, 0, 2), (3, -3, 4), (5, 50, 20), gape=24, leaves=20, wilt=0.6)

ANIMATIONS = {
    "idle": [_idle(phase) for phase in cycle(4)],
    "walk": [_scamper(phase) for phase in cycle(6)],
    "attack.windup": [
        Pose((0, 1, 5), (0, 4, 15), gape=52, leaves=45),
        Pose((0, 2, 4.5), (0, 6, 16), (-16, 0, 0), gape=74, leaves=60),
        Pose((0, 2.5, 4), (0, 8, 17), (-22, 0, 0), gape=92, leaves=75),
    ],
    "attack.strike": [
        Pose((0, -3, 7), (0, -7, 15), (8, 0, 0), gape=85, leaves=10),
        Pose((0, -4, 6), (0, -11, 11), (16, 0, 0), gape=6, leaves=0),
        Pose((0, -1, 5.5), (0, -3, 15), (4, 0, 0), gape=20),
    ],
    "hurt": [_JOLTED, Pose((0, 1, 5), (0, 4, 14), (-10, -12, 0), gape=20, leaves=15)],
    "death": [
        _JOLTED,
        Pose((0, 1, 4), (2, 0, 12), (10, 30, 10), gape=55, leaves=15, wilt=0.25),
        _FALLEN,
        replace(_FALLEN, head=(3, -3, 3), gape=12, leaves=10, wilt=0.85),
    ],
}
