"""The skeleton of a sea dragon, in pieces to lay along a curve. Its head points along -x."""

from dataclasses import replace
from itertools import pairwise

import numpy as np

from baker.scenery.surfaces import mottle
from baker.solid import Floats, Material, Model, Part, blend, capsule, cylinder, ellipsoid, hull

OLD_BONE = Material(
    "dccbb0",
    tones=("54405a", "86707c", "b4a094", "dccbb0", "f6ecd2"),
    shift=lambda at: -1 * (mottle(at * (0.4, 1, 1), 3) > 1.35),
)
_TOOTH = replace(OLD_BONE, shift=None, steps=(-0.6, -0.2, 0.3))
_HOLLOW = Material("2c1c34", glow=True)
_HORN = Material("8c6a70", shift=lambda at: -1 * (at[:, 0] % 6 < 1.4))


def skull() -> Model:
    """Hinged at the origin and gaping, with room for a chest under its snout."""
    bone = blend(
        [
            ellipsoid((0, 0, 12), (25, 22, 19)),
            *(capsule((-12, y * 11, 7), (-72, y * 5, 4), 10, 6) for y in (-1, 1)),
            capsule((-14, 0, 20), (-66, 0, 8), 8, 4),
            *(capsule((-24, y * 15, 23), (2, y * 19, 30), 3.5, 5) for y in (-1, 1)),
        ],
        5,
    )
    sides = []
    for y in (-1, 1):
        bone = bone.cut(ellipsoid((-11, y * 21, 17), (10, 9, 7))).cut(ellipsoid((-68, y * 8, 9), (5, 4, 3)))
        horn = np.array([(6, y * 14, 26), (28, y * 20, 40), (42, y * 23, 58), (44, y * 22, 78)])
        teeth = [
            Part(cylinder((x, y * (19 + x / 7), 1), (x + 2, y * (19 + x / 7), -length), 3.2, 0.4), _TOOTH)
            for x, length in ((-72, 13), (-62, 21), (-52, 11), (-43, 13), (-34, 10), (-25, 9))
        ]
        frill = [Part(capsule((12, y * 17, 8), (40, y * 32, z), 3.6, 0.8), OLD_BONE) for z in (8, 22, 36)]
        socket = Part(ellipsoid((-11, y * 12, 16), (10, 4, 7)), _HOLLOW)
        sides.append(Model.of(_tapering(horn, 6.5, 0.8, _HORN), teeth, frill, socket))
    nose_horn = Part(cylinder((-60, 0, 10), (-56, 0, 27), 4, 0.5), _HORN)
    cheeks = [Part(capsule((4, y, 3), (6, y, 28), 6, 8), OLD_BONE) for y in (-15, 15)]
    return Model.of(Model.of(Part(bone, OLD_BONE), sides, nose_horn).turned(y=27).moved((0, 0, 24)), cheeks)


def jaw() -> Model:
    """The lower jaw, half sunk in the ground. It shares the skull's origin."""
    pieces = []
    for y in (-1, 1):
        line = np.array([(4, y * 17, 3), (-30, y * 24, 2), (-62, y * 20, 2), (-84, 0, 2)])
        teeth = [
            Part(cylinder((x, y * across, 3), (x + 1, y * across, 3 + length), 2.8, 0.4), _TOOTH)
            for x, across, length in ((-20, 22, 9), (-32, 24, 10), (-44, 23, 9), (-56, 21, 11), (-76, 8, 15))
        ]
        pieces.append(Model.of(_tapering(line, 5.5, 3.6, OLD_BONE), teeth))
    return Model.of(pieces)


def ribs(height: float) -> Model:
    """Two vertebrae with their spines, on the arches of their ribs."""
    turns = np.linspace(0, 1.9, 7)
    pieces = []
    for x in (-9, 9):
        arches = [
            np.column_stack(
                [
                    x + 3 * turns**2,
                    side * height * 0.55 * np.sin(turns),
                    height * (np.cos(turns) + 0.32) / 1.32,
                ]
            )
            for side in (-1, 1)
        ]
        girth = 1.4 + height / 34
        pieces.append(
            Model.of(
                [_tapering(arch, girth, girth / 2, OLD_BONE) for arch in arches],
                Part(ellipsoid((x, 0, height), (9, 6, 5.5)), OLD_BONE),
                Part(cylinder((x, 0, height), (x + 8, 0, height * 1.3 + 10), 4, 0.5), _HORN),
            )
        )
    return Model.of(pieces)


def tail() -> Model:
    places = [(x, 12 * np.sin(x / 20), 5 - x / 30) for x in range(-30, 40, 10)]
    tip = np.array(places[-1])
    fluke = [
        Part(hull(tip + np.array([(0, 2, 0), (0, -2, 0), (5, 0, -2), (x, 0, z)])).grown(0.8), OLD_BONE)
        for x, z in ((4, 34), (20, 30), (30, 18), (32, 4))
    ]
    return Model.of(
        [Part(ellipsoid(place, (5.5, place[2] + 1, place[2])), OLD_BONE) for place in places],
        [Part(cylinder((x, y, z), (x + 5, y, z * 3.6), 2.6, 0.4), _HORN) for x, y, z in places[:-1]],
        fluke,
    )


def _tapering(line: Floats, first: float, last: float, material: Material) -> Model:
    radii = pairwise(np.linspace(first, last, len(line)))
    return Model.of(
        Part(capsule(start, end, thick, thin), material, weld="bone")
        for (start, end), (thick, thin) in zip(pairwise(line), radii, strict=True)
    )
