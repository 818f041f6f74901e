"""Cleón's coat, ribs and limbs. His trunk and coat tails are modelled around his hips."""

import functools
import math
from dataclasses import replace

import numpy as np

from baker.figures.bosses.cleon.palette import BONE, CHAR, FELT, GOLD, LEATHER, SCARLET, SOFT
from baker.figures.bosses.fire import EMBER
from baker.figures.crew.person import SIDES
from baker.figures.rig import middle_joint, strand
from baker.solid import (
    Floats,
    Material,
    Model,
    Part,
    Point,
    Shape,
    Transform,
    blend,
    box,
    capsule,
    cylinder,
    ellipsoid,
    torus,
    unit,
    vector,
)

SHOULDER = vector((20, 0, 28))

_ARM_BONE, _LEG_BONE = 13.5, 15.5
_TORSO = blend([ellipsoid((0, 1, 22), (19, 15, 13)), ellipsoid((0, 0, 8), (14, 12, 12))], 4)
_BREECHES = Material("e0d0b8", steps=SOFT, pick=lambda points: points[:, 0] % 4 < 1.6, others=("605070",))


def _from_lapels(points: Floats) -> Floats:
    """Distance outside the opening of his coat."""
    return np.maximum(np.abs(points[:, 0]) - 7.5 - 0.16 * points[:, 2], points[:, 1] + 1)


def _from_rent(points: Floats) -> Floats:
    """Distance outside the hole that has burned through the back of his coat."""
    ragged = 0.9 * np.sin(5 * np.arctan2(points[:, 0], points[:, 2] - 18))
    outside: Floats = np.maximum(np.hypot(points[:, 0], points[:, 2] - 18) - 7 + ragged, 3 - points[:, 1])
    return outside


def _frogging(points: Floats) -> Floats:
    braid = _from_lapels(points) < np.where(points[:, 2] % 5 < 1.6, 5, 2)
    return np.where(_from_rent(points) < 1.3, 2, braid & (points[:, 1] < -2))


@functools.cache
def trunk(heat: float) -> Model:
    def furnace(points: Floats) -> Floats:
        warmth: Floats = 0.55 + 0.2 * heat - np.hypot(points[:, 0], (points[:, 2] - 13) * 0.7) / 7
        return warmth

    def cage(points: Floats) -> Floats:
        ribs = np.abs((points[:, 2] + 0.035 * points[:, 0] ** 2) % 5.6 - 2.8) - 0.85
        breastbone = np.maximum(np.abs(points[:, 0]) - 1.1, 19 - points[:, 2])
        return np.maximum(np.minimum(ribs, breastbone), 8 - points[:, 2])

    holes = Shape(lambda points: np.minimum(_from_lapels(points), _from_rent(points)) * 0.8, (), ())
    coat = replace(SCARLET, pick=_frogging, others=(GOLD.colour, FELT.colour))
    embers = replace(
        EMBER.glow(furnace),
        shift=lambda points: np.digitize(furnace(points), (-0.1, 0.15, 0.45, 0.8)) - 3,
        tones=(CHAR, EMBER.ink, EMBER.rim, EMBER.body, EMBER.bright),
    )
    collar = cylinder((0, 2, 30), (0, 4, 42), 10, 15).cut(cylinder((0, 0, 30), (0, 1, 44), 9, 14.5))
    return Model.of(
        Part(_TORSO.cut(holes), coat, "coat"),
        Part(_TORSO.grown(-1.4), embers, "coat"),
        Part(_TORSO.grown(-0.8).intersect(Shape(cage, (-13, -17, 6), (13, 17, 33))), BONE, "coat"),
        Part(
            collar.sliced((0, -1, 0), (0, -1, 0)),
            replace(SCARLET, pick=lambda points: points[:, 2] > 40, others=(GOLD.colour,)),
        ),
        Part(ellipsoid((0, 0.5, 2), (15, 13, 12)).intersect(box((0, 0, 2.5), (16, 15, 2.8))), FELT),
        Part(box((0, -12.4, 2.5), (4.6, 1.2, 3.6), 1).cut(box((0, -13.4, 2.5), (2.4, 3, 1.5))), GOLD),
        (_epaulette(side) for side in SIDES),
    )


def _epaulette(side: int) -> Model:
    fringe = replace(GOLD, shift=lambda points: -2 * (np.arctan2(points[:, 0], points[:, 1]) % 0.5 < 0.17))
    pad = Model.of(
        Part(ellipsoid((0, 0, 0), (8.6, 8, 3.4)), GOLD, "epaulette"),
        Part(cylinder((0, 0, -1), (0, 0, -5.5), 7.8, 8.4), fringe, "epaulette"),
    )
    return pad.turned(y=side * 16).moved((side * 21, 0, 33.5))


def tails(trail: float, sway: float) -> Model:
    """Open in front, split behind, and burned ragged at the hem."""

    def unblown(points: Floats) -> Floats:
        straightened: Floats = points + np.outer(points[:, 2], (0, math.tan(math.radians(trail)), 0))
        return straightened

    def margins(points: Floats) -> tuple[Floats, Floats]:
        """How far inside the hem, and how far inside the edges of the opening and the vent."""
        x, y, z = unblown(points).T
        bearing = np.arctan2(x, -y)
        rags = 5 * np.abs(bearing * 1.7 % 1 - 0.5) * 2 + 1.2 * np.sin(bearing * 3 + sway)
        front, vent = np.abs(bearing) - 0.62 + z * 0.018, math.pi - np.abs(bearing) + 0.08 + z * 0.011
        return z + 25 * math.cos(math.radians(trail)) - rags, np.minimum(front, vent) * 15

    def distance(points: Floats) -> Floats:
        x, y, z = unblown(points).T
        pleats = 0.04 * z * np.sin(np.arctan2(x, y) * 9)
        shell = np.abs(np.hypot(x, y * 1.15) - 14 + 0.36 * z + pleats) - 1.2
        hem, edge = margins(points)
        distances: Floats = np.max([shell, -hem, -edge, z - 1], axis=0) * 0.55
        return distances

    def trim(points: Floats) -> Floats:
        hem, edge = margins(points)
        return np.where((hem < 2) | (edge < 1.8), 1, 0)

    cloth = replace(SCARLET, pick=trim, others=(GOLD.colour,))
    return Model.of(Part(Shape(distance, (-28, -21, -27), (28, 24 + trail / 2, 2)), cloth))


def arm(side: int, chest: Transform, hand: Point) -> Model:
    shoulder = chest.apply(SHOULDER * (side, 1, 1))
    elbow = middle_joint(shoulder, hand, _ARM_BONE, chest.rotation @ vector((side, 0.8, -0.4)))
    forearm = unit(vector(hand) - elbow)
    wrist = vector(hand) - forearm * 5
    return Model.of(
        Part(strand([shoulder, elbow, wrist - forearm * 3], [6.6, 5.6, 4.8]), SCARLET),
        Part(cylinder(wrist - forearm * 5, wrist, 5, 6), FELT),
        Part(torus(wrist, 5, 1.2, forearm), GOLD),
        Part(blend([capsule(wrist, hand, 2), box(hand, 3.7, 2.6)], 0.5), BONE),
    ).welded(f"arm {side}")


def leg(side: int, hips: Transform, foot: Point) -> Model:
    hip, ankle = hips.apply((side * 6, 0, -1)), vector(foot) + vector((0, 0, 4))
    knee = middle_joint(hip, ankle, _LEG_BONE, (side * 0.45, -1, 0))
    shin, toes = unit(ankle - knee), ankle + vector((side * 2.5, -9, -0.8))
    return Model.of(
        Part(capsule(hip, knee, 6, 4.6), _BREECHES),
        Part(cylinder(knee, knee + shin * 5, 6.4, 5.2), replace(LEATHER, colour="a86840")),
        Part(strand([knee + shin * 4, ankle, toes], [5, 4.6, 3.6]), LEATHER),
        Part(box(ankle + vector((side, -4.6, 2.4)), (2.2, 1.4, 1.6)), GOLD),
    )


@functools.cache
def remains() -> Model:
    """His coat and a few ribs, lying on the ground, which is their origin."""
    spread = [(24 * math.cos(turn), 22 * math.sin(turn) + 3, 0) for turn in np.arange(8) * math.tau / 8.3]
    folds = [capsule((0, 4, 5), end, 7, 3) for end in spread]
    cloth = replace(
        SCARLET, pick=lambda points: np.hypot(points[:, 0], points[:, 1] - 3) > 23, others=(GOLD.colour,)
    )
    ribs = [torus((x, -18, 2), 8 - abs(x - 14) / 3, 1.1, (1, 0.3, 0)) for x in (9, 14, 19)]
    return Model.of(
        (Part(shape.sliced((0, 0, 0), (0, 0, -1)), BONE) for shape in ribs),
        Part(blend(folds, 0.3).sliced((0, 0, 0), (0, 0, -1)), cloth),
        (_epaulette(side).moved((0, 8, -25)).scaled(0.8) for side in SIDES),
    )
