"""A whale's skeleton, in pieces that she can walk between. Its head is toward +x."""

from dataclasses import replace
from itertools import pairwise

import numpy as np

from baker.scenery.reef.palette import HOLLOW, encrusted, plain
from baker.scenery.surfaces import mottle
from baker.solid import Floats, Model, Part, blend, box, capsule, cylinder, ellipsoid

IVORY = encrusted(
    replace(
        plain(("5c4c84", "9c88ac", "ccb8c0", "f0e2d4", "fffaec")),
        shift=lambda at: -1.0 * (mottle(at * (1, 1, 0.3), 2.6) > 1.45),
    ),
    6,
)


def _bone(joints: Floats, girth: float, end_girth: float) -> list[Part]:
    girths = np.linspace(girth, end_girth, len(joints))
    return [
        Part(capsule(*ends, *radii), IVORY, weld="bone")
        for ends, radii in zip(pairwise(joints), pairwise(girths), strict=True)
    ]


def rib(height: float) -> Model:
    """It rises from the sand and curves over toward +x."""
    rise = np.linspace(0, 1, 14)
    arc = np.column_stack(
        [height * (0.62 * rise**3 - 0.2 * np.sin(2.8 * rise)), 0 * rise, 3 + height * np.sin(1.45 * rise)]
    )
    return Model.of(_bone(arc, 8.6, 3.4), Part(ellipsoid((0, 0, 3), (12, 11, 7)), IVORY, weld="bone"))


def vertebra(size: float) -> Model:
    wings = [
        capsule((0, 0, size * 0.7), (-size * 0.4, side * size * 2, size * 0.5), size * 0.4, size * 0.2)
        for side in (-1, 1)
    ]
    spine = capsule((0, 0, size), (-size * 0.8, 0, size * 2.9), size * 0.45, size * 0.22)
    drum = cylinder((-size * 0.65, 0, size * 0.7), (size * 0.65, 0, size * 0.7), size * 0.85).grown(1)
    return Model.of(Part(blend([drum, spine, *wings], 3).sliced((0, 0, 0), (0, 0, -1)), IVORY))


def skull() -> Model:
    cranium = blend([ellipsoid((-48, 0, 38), (44, 44, 42)), capsule((-24, 0, 48), (92, 0, 58), 29, 11)], 16)
    for side in (-1, 1):
        cranium = cranium.cut(ellipsoid((-38, side * 41, 46), (15, 16, 13)))
    teeth = [
        Part(
            cylinder(
                (x, side * (25 - x / 5.5), 38 + x / 8), (x - 2, side * (28 - x / 5.5), 16 + x / 4.5), 4.6, 0.8
            ),
            IVORY,
        )
        for x in range(2, 96, 13)
        for side in (-1, 1)
    ]
    along = np.linspace(0, 1, 7)
    jaws = [
        _bone(np.column_stack([-50 + 152 * along, side * (46 - 40 * along**2), 8 - 3 * along]), 9, 5)
        for side in (-1, 1)
    ]
    return Model.of(
        Part(cranium.cut(ellipsoid((-20, 0, 82), (12, 7, 9))).sliced((0, 0, 0), (0, 0, -1)), IVORY),
        Part(ellipsoid((-38, 0, 46), (17, 33, 15)), HOLLOW),
        Part(ellipsoid((-20, 0, 70), (12, 8, 6)), HOLLOW),
        teeth,
        *jaws,
    )


def flipper() -> Model:
    fingers = [
        Part(
            capsule((x, spread * (4 + x * 0.3), 2), (x + 8, spread * (6.4 + x * 0.3), 2), 2.6 - x / 40), IVORY
        )
        for spread in (-1, -0.33, 0.33, 1)
        for x in range(4, 44 - int(abs(spread) * 14), 13)
    ]
    return Model.of(Part(capsule((-30, 0, 3), (-6, 0, 3), 5, 6.5), IVORY), fingers)


def baleen(span: float) -> Model:
    """A gate of long teeth, across the x axis."""
    places = np.linspace(-span / 2 + 5, span / 2 - 5, 12)
    rise = np.linspace(0, 1, 5)
    teeth = [
        Model.of(
            _bone(
                np.column_stack(
                    [x * (1 - 0.1 * rise**2), -5 * np.sin(3 * rise), (56 - abs(x) / 5 - index % 2 * 9) * rise]
                ),
                5.2,
                1.2,
            )
        ).welded(str(index))
        for index, x in enumerate(places)
    ]
    return Model.of(teeth, Part(box((0, 0, 3), (span / 2, 7, 5), 4), IVORY))
