"""Everything below her neck."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from baker.figures.captain.skeleton import RING_SIDE, SIDES, Skeleton
from baker.figures.captain.wardrobe import RING, RING_CORE, Wardrobe, patterned
from baker.figures.rig import aimed, strand
from baker.solid import (
    Floats,
    Material,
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


@dataclass(frozen=True)
class Drape:
    """How a skirt or a cape hangs."""

    length: float = 10.5
    top: float = 2
    radius: float = 3.2
    flare: float = 3.6
    opening: float = 1.6
    """Half the width of the gap in front, at the top."""
    folds: float = 0.45
    hem: float = 1.1
    tatters: float = 0
    """How deeply the hem is torn."""


_COAT_TAILS = Drape()


def upper_body(skeleton: Skeleton, wardrobe: Wardrobe) -> Model:
    return Model.of(
        torso(wardrobe).placed(skeleton.chest),
        shoulder_boards(wardrobe).placed(skeleton.chest),
        coat_tails(skeleton, wardrobe),
        sleeves(skeleton, wardrobe.coat),
        hands(skeleton, wardrobe.skin, wardrobe.linen),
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


def torso(wardrobe: Wardrobe) -> Model:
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
    )


def shoulder_boards(wardrobe: Wardrobe) -> Model:
    return Model.of(
        Part(ellipsoid((side * 5, 0, 10.4), (2.2, 1.9, 1.1)), wardrobe.trim, "coat") for side in SIDES
    )


def skirt(skeleton: Skeleton, drape: Drape, cloth: Material, hem: Material | None = None) -> Model:
    """A bell that is open in front, and that her motion shears and lifts."""
    pose = skeleton.pose
    blown = vector(pose.trail) * drape.length / _COAT_TAILS.length
    length = min(drape.length - blown[2] * 0.8, pose.hips[2] + drape.top + pose.fall / 10)

    def at_rest(points: Floats) -> tuple[Floats, Floats, Floats]:
        down = (drape.top - points[:, 2]) / length
        drift = np.clip(down, 0, 1) ** 1.5
        return points[:, 0] - blown[0] * drift, points[:, 1] - (0.8 + blown[1] * 0.8) * drift, down

    def above_hem(x: Floats, y: Floats, down: Floats) -> Floats:
        teeth = np.abs(np.arctan2(x, y) * 1.5 % 1 - 0.5) * 2 if drape.tatters else 0
        return (1 - down) * length - drape.tatters * teeth

    def distance(points: Floats) -> Floats:
        x, y, down = at_rest(points)
        folds = drape.folds * down * np.sin(np.arctan2(x, y) * 7 + pose.ripple)
        radius = drape.radius + drape.flare * np.clip(down, 0, 1) ** 0.7 + folds
        opening = np.maximum(np.abs(x) - drape.opening - 3 * down, y - 1)
        hem_gap = above_hem(x, y, down) * (0.4 if drape.tatters else 1)
        limits = [
            (np.abs(np.hypot(x, y * 1.12) - radius) - 0.7) * 0.6,
            -down * length,
            -hem_gap,
            -opening * 0.6,
        ]
        distances: Floats = np.max(limits, axis=0)
        return distances

    hemmed = patterned(cloth, lambda points: above_hem(*at_rest(points)) < drape.hem, hem) if hem else cloth
    reach = drape.radius + drape.flare + drape.folds + 1.25
    low = np.minimum(blown, 0) * (1, 1, 0) + (-reach, 1.5 - reach, drape.top - length)
    high = np.maximum(blown, 0) * (1, 1, 0) + (reach, reach + 0.5, drape.top)
    return Model.of(Part(Shape(distance, low, high), hemmed, "coat"))


def coat_tails(skeleton: Skeleton, wardrobe: Wardrobe) -> Model:
    return skirt(skeleton, _COAT_TAILS, wardrobe.coat, wardrobe.trim).placed(skeleton.pelvis)


def sleeves(skeleton: Skeleton, cloth: Material, radii: Sequence[float] = (1.9, 1.6, 1.6)) -> Model:
    def sleeve(side: int) -> Part:
        shoulder, elbow, hand = skeleton.arm(side)
        return Part(strand([shoulder, elbow, hand - unit(hand - elbow) * 2.5], radii), cloth, f"arm {side}")

    return Model.of(map(sleeve, SIDES))


def hands(skeleton: Skeleton, skin: Material, cuff: Material) -> Model:
    def in_cuff(side: int) -> Model:
        _, elbow, hand = skeleton.arm(side)
        forearm = unit(hand - elbow)
        return Model.of(
            Part(cylinder(hand - forearm * 3, hand - forearm * 1.3, 1.9, 2.2), cuff),
            Part(ellipsoid(hand, 1.75), skin),
        ).welded(f"arm {side}")

    return Model.of(map(in_cuff, SIDES), _ring(skeleton))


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
