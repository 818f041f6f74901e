"""Hair and beards, modelled about the middle of the skull."""

import math

from baker.figures.crew.palette import GOLD
from baker.figures.crew.person import SIDES
from baker.figures.rig import strand
from baker.maze.heroes.palette import combed
from baker.solid import Material, Model, Part, Point, Shape, capsule, ellipsoid, torus, vector


def _locks(hair: Material, *shapes: Shape) -> Model:
    return Model.of(Part(shape, combed(hair), "hair") for shape in shapes)


def _scalp() -> Shape:
    dome = ellipsoid((0, 0.7, 1), (7.2, 6.7, 6.6)).sliced((0, -2, -1.4), (0, -1, -0.9))
    return dome.cut(ellipsoid((0, -5, -1), (6.4, 5, 5.6)))


def _parting() -> list[Shape]:
    return [
        strand(
            [(1.4, -4.6, 5.8), (-3.4, -4.6, 4.8), (-6.2, -2.8, 1.6), (-6.6, -2, -2)], [1.2, 1.6, 1.2, 0.5]
        ),
        strand([(1.8, -4.6, 5.8), (5, -3.6, 4.4), (6.8, -1.8, 0)], [1.1, 1.4, 0.7]),
    ]


def _plait(hair: Material, start: Point, end: Point, beads: int = 5) -> Model:
    step = (vector(end) - vector(start)) / beads
    return Model.of(
        (
            Part(ellipsoid(vector(start) + step * bead + (0.4 * (-1) ** bead, 0, 0), 1.7 - bead * 0.1), hair)
            for bead in range(beads)
        ),
        Part(ellipsoid(vector(end) - step * 0.3, (1.2, 1.2, 0.6)), GOLD),
        Part(capsule(end, vector(end) + step, 1.1, 0.4), hair),
    )


def bald(hair: Material) -> Model:
    return Model()


def cropped(hair: Material) -> Model:
    tufts = [capsule((x - 1, -2.6, 6.2), (x + 1.2, -5.6, 5 - abs(x) * 0.2), 1.7, 0.6) for x in (-4, -1, 2)]
    return _locks(hair, _scalp(), *tufts, capsule((-6.3, -2, 2), (-6.2, -2.6, -1.6), 0.9, 0.5))


def tousled(hair: Material) -> Model:
    spikes = [
        capsule((x * 0.7, -2, 5.4 - abs(x) * 0.4), (x * 1.4 + 1.4, -3.4, 9.8 - x * x * 0.14), 2.2, 0.4)
        for x in (-6.4, -4, -1.4, 1.4, 4.4)
    ]
    return Model.of(cropped(hair), _locks(hair, *spikes))


def flowing(hair: Material) -> Model:
    falls = [
        strand(
            [(side * 5.6, 1, 1), (side * 7, 0.4, -4), (side * 6.4, 0, -8), (side * 8, 0, -11)],
            [2, 2.2, 2, 0.6],
        )
        for side in SIDES
    ]
    return _locks(hair, _scalp(), *_parting(), *falls, ellipsoid((0, 3.4, -4), (6.6, 3.6, 7)))


def bobbed(hair: Material) -> Model:
    sides = [
        strand([(side * 5.8, 0, 2), (side * 6.8, -0.4, -3), (side * 5.4, -2, -6.2)], [1.8, 1.9, 0.7])
        for side in SIDES
    ]
    return _locks(hair, _scalp(), *_parting(), *sides, ellipsoid((0, 3, -2), (6.6, 4, 4.6)))


def braided(hair: Material) -> Model:
    plaits = (_plait(hair, (side * 6.6, -1.4, -2.6), (side * 5.4, -4.6, -11.6)) for side in SIDES)
    return Model.of(_locks(hair, _scalp(), *_parting()), plaits)


def tailed(hair: Material) -> Model:
    tail = strand(
        [(-3, 3, 6), (-6.6, 3, 8), (-9.6, 3, 4), (-9, 3, -3), (-11, 3, -7)], [1.2, 2, 2.4, 1.8, 0.4]
    )
    return Model.of(_locks(hair, _scalp(), *_parting()), Part(tail, hair))


def curly(hair: Material) -> Model:
    turns = [math.radians(degrees) for degrees in range(-120, 121, 24)]
    curls = (
        Part(ellipsoid((reach * math.sin(turn), depth, 1 + reach * 0.85 * math.cos(turn)), size), hair)
        for reach, depth, size, arc in ((7.4, 1.4, 2.5, turns), (6.2, -3, 1.7, turns[1:-1]))
        for turn in arc
    )
    return Model.of(_locks(hair, _scalp()), curls)


def crested(hair: Material) -> Model:
    spikes = (
        Part(capsule((0, y, 5.6 - y * y * 0.05), (lean, y * 1.4, 11.4 - y * y * 0.07), 2.2, 0.5), hair)
        for y, lean in ((-3.8, 1.6), (-1.6, -0.4), (1, -1.6), (3.6, -2.8))
    )
    return Model.of(spikes)


def moustache(hair: Material) -> Model:
    return Model.of(
        Part(
            strand(
                [(side * 0.6, -6.2, -2.2), (side * 2.8, -6, -2.9), (side * 4.8, -5.4, -2)], [0.6, 0.8, 0.3]
            ),
            hair,
            "beard",
        )
        for side in SIDES
    )


def goatee(hair: Material) -> Model:
    return Model.of(Part(capsule((0, -4.6, -5.8), (0.3, -5.4, -8.8), 1.7, 0.4), hair))


def short_beard(hair: Material) -> Model:
    jaw = ellipsoid((0, -1.6, -3.2), (6.3, 5, 4.6)).sliced((0, -6, -2.4), (0, -0.4, 1))
    return Model.of(Part(jaw.sliced((0, 0, 0), (0, 1, 0)), hair, "beard"))


def long_beard(hair: Material) -> Model:
    fall = capsule((0, -3.2, -6), (0, -5, -11.4), 3.8, 1.5)
    return Model.of(
        short_beard(hair),
        Part(fall, combed(hair), "beard"),
        Part(torus((0, -5, -11.6), 1.2, 0.6), GOLD),
        Part(capsule((0, -5, -12.4), (0, -5.2, -14.4), 1.2, 0.4), hair),
    )
