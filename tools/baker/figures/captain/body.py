"""Everything below her neck."""

import math
from dataclasses import replace

import numpy as np

from baker.figures.captain.skeleton import RING_SIDE, SIDES, Skeleton
from baker.figures.captain.wardrobe import RING, RING_CORE, Wardrobe, patterned
from baker.figures.rig import aimed, strand
from baker.solid import (
    Floats,
    Model,
    Part,
    Shape,
    blend,
    box,
    capsule,
    cylinder,
    ellipsoid,
    torus,
    unit,
    vector,
)

_WAIST, _COAT_LENGTH = 2.0, 10.5


def upper_body(skeleton: Skeleton, wardrobe: Wardrobe) -> Model:
    return Model.of(
        _torso(wardrobe).placed(skeleton.chest),
        _coat_tails(skeleton, wardrobe),
        (_arm(skeleton, wardrobe, side) for side in SIDES),
        _ring(skeleton),
    )


def legs(skeleton: Skeleton, wardrobe: Wardrobe) -> Model:
    return Model.of(_leg(skeleton, wardrobe, side) for side in SIDES)


def wisp(skeleton: Skeleton, wardrobe: Wardrobe) -> Model:
    """What the ghost has for legs."""
    pose = skeleton.pose
    spine = []
    for along in np.linspace(0, 1, 7):
        curl = math.sin(along * 6 - pose.ripple) * 2.8 * along
        drop = vector((curl, 3 * along**2 + curl * 0.5, -18.5 * along))
        spine.append(skeleton.root.apply(drop + vector(pose.trail) * (1.4, 1.9, 1) * along**2))
    return Model.of(Part(strand(spine, [3, 3.4, 3.6, 3.4, 2.6, 1.6, 0.5]), wardrobe.hair))


def _torso(wardrobe: Wardrobe) -> Model:
    trunk = blend([capsule((0, 0, 3.4), (0, 0, 6), 2.9), ellipsoid((0, -0.3, 7.6), (4.5, 3.5, 3.4))], 1.5)

    def front_panel(half_width: float, raised: float) -> Shape:
        wedge = trunk.grown(raised).sliced((0, -1, 0), (0, 1, 0))
        for side in SIDES:
            wedge = wedge.sliced((side * half_width, 0, 0), (side, 0, -0.15))
        return wedge

    return Model.of(
        Part(trunk, wardrobe.coat, "coat"),
        Part(front_panel(1.4, raised=0.1), wardrobe.trim, "coat"),
        Part(front_panel(0.5, raised=0.25), wardrobe.linen, "coat"),
        Part(capsule((0, -0.3, 10), (0, -0.5, 13), 1.6), wardrobe.skin),
        Part(cylinder((0, 0, 1.2), (0, 0, 3.2), 3.8, 3.5), wardrobe.felt, "coat"),
        Part(box((0, -3.5, 2.2), (1.2, 0.6, 1.1)), wardrobe.trim, "coat"),
        (Part(ellipsoid((side * 5, 0, 10.4), (2.2, 1.9, 1.1)), wardrobe.trim, "coat") for side in SIDES),
    )


def _coat_tails(skeleton: Skeleton, wardrobe: Wardrobe) -> Model:
    """A bell that is open in front, and that her motion shears and lifts."""
    pose = skeleton.pose
    blown = vector(pose.trail)
    length = min(_COAT_LENGTH - blown[2] * 0.8, pose.hips[2] + _WAIST + pose.fall / 10)

    def at_rest(points: Floats) -> tuple[Floats, Floats, Floats]:
        down = (_WAIST - points[:, 2]) / length
        drift = np.clip(down, 0, 1) ** 1.5
        return points[:, 0] - blown[0] * drift, points[:, 1] - (0.8 + blown[1] * 0.8) * drift, down

    def from_opening(x: Floats, y: Floats, down: Floats) -> Floats:
        return np.maximum(np.abs(x) - 1.6 - 3 * down, y - 1)

    def distance(points: Floats) -> Floats:
        x, y, down = at_rest(points)
        folds = 0.45 * down * np.sin(np.arctan2(x, y) * 7 + pose.ripple)
        cloth = np.abs(np.hypot(x, y * 1.12) - 3.2 - 3.6 * np.clip(down, 0, 1) ** 0.7 - folds) - 0.7
        limits = [cloth * 0.6, (np.abs(down - 0.5) - 0.5) * length, -from_opening(x, y, down) * 0.6]
        distances: Floats = np.max(limits, axis=0)
        return distances

    hemmed = patterned(wardrobe.coat, lambda points: at_rest(points)[2] > 1 - 1.1 / length, wardrobe.trim)
    low = np.minimum(blown, 0) * (1, 1, 0) + (-8.5, -7, _WAIST - length)
    high = np.maximum(blown, 0) * (1, 1, 0) + (8.5, 9, _WAIST)
    return Model.of(Part(Shape(distance, low, high), hemmed, "coat")).placed(skeleton.pelvis)


def _arm(skeleton: Skeleton, wardrobe: Wardrobe, side: int) -> Model:
    shoulder, elbow, hand = skeleton.arm(side)
    forearm = unit(hand - elbow)
    return Model.of(
        Part(strand([shoulder, elbow, hand - forearm * 2.5], [1.9, 1.6, 1.6]), wardrobe.coat),
        Part(cylinder(hand - forearm * 3, hand - forearm * 1.3, 1.9, 2.2), wardrobe.linen),
        Part(ellipsoid(hand, 1.75), wardrobe.skin),
    ).welded(f"arm {side}")


def _leg(skeleton: Skeleton, wardrobe: Wardrobe, side: int) -> Model:
    hip, knee, ankle = skeleton.leg(side)
    shin = unit(ankle - knee)
    # A lifted foot hangs square to its shin; a planted one lies flat, toes a little out.
    lifted = ankle[2] > 3 or skeleton.pose.fall > 45
    toes = vector(np.cross(shin, vector((1, 0, 0))) + shin * 0.3 if lifted else (side * 0.35, -1, 0))
    foot = Model.of(Part(capsule((0, 0.3, 0), (0, -2.8, -0.4), 1.8, 1.4), wardrobe.leather))
    turned_down = replace(wardrobe.leather, shift=lambda points: np.ones(len(points)))
    return Model.of(
        Part(capsule(hip, knee, 2.4, 1.8), wardrobe.linen),
        Part(capsule(knee + shin, ankle, 1.9, 1.6), wardrobe.leather),
        Part(cylinder(knee - shin * 0.4, knee + shin * 2, 2.6, 2.1), turned_down),
        foot.placed(aimed(ankle, toes, -shin)),
    ).welded(f"leg {side}")


def _ring(skeleton: Skeleton) -> Model:
    _, elbow, hand = skeleton.arm(RING_SIDE)
    glow, forearm = skeleton.pose.ring_glow, unit(hand - elbow)
    stone = Part(ellipsoid(hand + vector((0.7, -1.1, 0.6)), 1), RING, f"arm {RING_SIDE}")
    if not glow:
        return Model.of(stone)
    centre = hand + forearm * (1 + glow * 0.7)
    return Model.of(
        stone,
        Part(ellipsoid(centre, glow * 0.75), RING_CORE),
        Part(torus(centre, glow * 1.5, 0.7, axis=forearm), RING),
    )
