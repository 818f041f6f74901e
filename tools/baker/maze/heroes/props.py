"""Things to hold. Each stands upright, with the hand at the origin and its flat toward the front."""

import math

import numpy as np
from numpy.typing import NDArray

from baker.figures.captain.wardrobe import patterned
from baker.figures.crew.palette import GOLD, IRON, STEEL, WOOD
from baker.figures.crew.person import SIDES
from baker.figures.rig import strand
from baker.maze.heroes.faces import VIEW
from baker.maze.heroes.palette import FLAX, HIDE, OCHRE, PLATE, glowing
from baker.solid import (
    Floats,
    Material,
    Model,
    Part,
    Point,
    blend,
    box,
    capsule,
    ellipsoid,
    hull,
    torus,
)


def held(prop: Model, hand: Point, lean: float = 0) -> Model:
    """Squarely toward the viewer, and leaning to the right."""
    return prop.turned(y=lean, z=-VIEW.yaw).moved(hand)


def pole(below: float, above: float, wood: Material = WOOD) -> Part:
    return Part(capsule((0, 0, -below), (0, 0, above), 0.8), wood)


def blade(length: float, width: float, guard: float) -> Model:
    edges = [(side * width, 0, z) for side in SIDES for z in (2, length - width * 2.2)]
    ridges = [(0, side * 0.9, z) for side in SIDES for z in (2, length - width * 2.2)]
    return Model.of(
        Part(hull([*edges, *ridges, (0, 0, length)]), STEEL),
        Part(capsule((-guard, -0.4, 2.2), (guard, -0.4, 2.2), 0.8), GOLD),
        Part(ellipsoid((0, 0, -2.6), 1.1), GOLD),
    )


def great_axe() -> Model:
    disc = ellipsoid((0, 0, 15), (6.6, 1.3, 6.6))
    bits = disc.cut(ellipsoid((0, 0, 21.4), (4, 4, 4.6))).cut(ellipsoid((0, 0, 8.6), (4, 4, 4.6)))
    honed = patterned(IRON, lambda points: np.hypot(points[:, 0], points[:, 2] - 15) > 5, STEEL)
    return Model.of(pole(12, 20), Part(bits, honed), Part(box((0, 0, 15), (1.2, 1.6, 2.2)), GOLD))


def hammer() -> Model:
    banded = patterned(PLATE, lambda points: np.abs(np.abs(points[:, 0]) - 2.2) < 0.5, GOLD)
    return Model.of(
        pole(7, 14, HIDE),
        Part(box((0, 0, 14), (4.2, 2.2, 2.8), 0.9), banded),
        Part(capsule((0, 0, 17), (0, 0, 19.6), 1, 0.3), GOLD),
    )


def round_shield(paint: Material) -> Model:
    quartered = patterned(paint, lambda points: points[:, 0] * points[:, 2] > 0, FLAX)
    return Model.of(
        Part(ellipsoid((0, -2, 0), (6.2, 1.4, 6.2)), quartered),
        Part(torus((0, -2.2, 0), 6, 0.7, (0, 1, 0)), IRON),
        Part(ellipsoid((0, -3.2, 0), 1.8), PLATE),
    )


def kite_shield(paint: Material) -> Model:
    outline = ((0, 7.4), (5.4, 6), (5.4, -1), (3.4, -6), (0, -9.4))
    board = hull([(side * x, -2 - y + x * 0.2, z) for x, z in outline for side in SIDES for y in (0, 1)])
    crossed = patterned(
        paint, lambda points: (np.abs(points[:, 0]) < 0.8) | (np.abs(points[:, 2] - 1.6) < 0.8), GOLD
    )
    return Model.of(
        Part(board.grown(0.5), GOLD), Model.of(Part(board, crossed)).scaled(0.88).moved((0, -1.3, 0))
    )


def bow() -> Model:
    limbs = (
        strand([(0, 0, 0), (-0.6, 0, side * 6), (-3.6, 0, side * 12), (-3, 0, side * 15)], [1, 0.9, 0.7, 0.4])
        for side in SIDES
    )
    string = capsule((-3.9, 0, -12.4), (-3.9, 0, 12.4), 0.26)
    return Model.of((Part(limb, WOOD, "bow") for limb in limbs), Part(string, glowing("d8ccb4")))


def arrow(fletching: Material) -> Model:
    return Model.of(
        Part(capsule((0, 0, -4), (0, 0, 9), 0.35), OCHRE), Part(ellipsoid((0, 0, 8), (1, 0.5, 2)), fletching)
    )


def lute() -> Model:
    def markings(points: Floats) -> NDArray[np.bool_]:
        x, z = points[:, 0], points[:, 2]
        return (np.hypot(x, z - 1.2) < 1.4) | ((np.abs(z + 2.4) < 0.4) & (np.abs(x) < 2))

    belly = blend([ellipsoid((0, 0, -0.6), (4.6, 3, 4.6)), ellipsoid((0, 0, 3), (2.4, 2, 3.4))])
    return Model.of(
        Part(belly.sliced((0, -0.6, 0), (0, -1, 0)).grown(0.5), WOOD, "lute"),
        Part(belly.intersect(box((0, -1, 0), (6, 0.4, 8), 0)), patterned(OCHRE, markings, HIDE), "lute"),
        Part(box((0, -0.8, 10), (0.9, 0.6, 5)), HIDE),
        Part(capsule((0, -1.6, -2), (0, -1.6, 14), 0.22), glowing("f8f0d8")),
        Part(box((0.4, -0.8, 16), (1.4, 0.7, 1.8)), WOOD),
        (Part(ellipsoid((0.4 + side * 2, -0.8, z), 0.6), GOLD) for side in SIDES for z in (15.2, 16.9)),
    )


def quaver() -> Model:
    stem = strand([(0.9, 0, 0), (0.9, 0, 4), (2.6, 0, 2.6)], [0.3, 0.35, 0.4])
    return Model.of(Part(shape, glowing("ffd868")) for shape in (ellipsoid((0, 0, 0), (1.2, 1, 0.9)), stem))


def flame(colour: str) -> Model:
    tongue = strand([(0, 0, 2), (0.6, 0, 5), (-0.6, 0, 7.4), (0.4, 0, 9.6)], [2.7, 1.9, 0.9, 0.2])
    lick = strand([(-1, 0, 2), (-2.6, 0, 4.4), (-2.4, 0, 6.4)], [1.4, 0.8, 0.2])
    return Model.of(
        (Part(shape, glowing(colour)) for shape in (tongue, lick, ellipsoid((2.8, 0, 8), 0.5))),
        Part(capsule((0, -3, 2.2), (0.4, -3, 4.8), 1.4, 0.3), glowing("fff8f0")),
    )


def sun() -> Model:
    turns = [math.tau * ray / 8 for ray in range(8)]
    rays = (capsule((0, 0, 0), (5.4 * math.sin(turn), 0, 5.4 * math.cos(turn)), 1.5, 0.3) for turn in turns)
    return Model.of(
        (Part(ray, GOLD, "sun") for ray in rays),
        Part(torus((0, -0.8, 0), 2.4, 0.8, (0, 1, 0)), GOLD),
        Part(ellipsoid((0, -1, 0), 1.8), glowing("fffce0")),
    )


def tome(cover: Material) -> Model:
    return Model.of(
        Part(box((0.5, 0.4, -0.3), (2.8, 0.9, 3.6)), FLAX),
        Part(box((0, -0.8, 0), (2.9, 0.5, 3.7)), cover),
        Part(torus((0, -1.4, 0.4), 1.2, 0.4, (0, 1, 0)), GOLD),
    )


def antlers() -> Model:
    """About the middle of a skull."""
    beams = (
        ([(3.6, 5), (6.4, 7.6), (8.6, 9.6), (8.6, 13.4)], [1, 0.9, 0.7, 0.35]),
        ([(5.8, 7.2), (4.6, 9.8), (4.8, 11.8)], [0.8, 0.6, 0.3]),
        ([(8, 9), (10.6, 9.4), (12, 11.4)], [0.7, 0.6, 0.3]),
    )
    return Model.of(
        Part(strand([(side * x, -1.6, z) for x, z in path], radii), FLAX, "antlers")
        for side in SIDES
        for path, radii in beams
    )


def leaves(foliage: Material, radius: float, length: float, droop: float) -> Model:
    """A garland about the origin."""
    leaf = Model.of(Part(ellipsoid((0, 0, -length * 0.5), (length * 0.5, 0.6, length)), foliage))
    return Model.of(
        leaf.turned(x=-droop - 14 * (step % 2), y=20 * (-1) ** step)
        .moved((0, -radius, 0))
        .turned(z=step * 24)
        for step in range(-5, 5)
    )
