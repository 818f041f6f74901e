"""What a forge leaves behind."""

from dataclasses import replace

import numpy as np

from baker.figures.rig import strand
from baker.maze.places.props.litter.common import rubble
from baker.maze.places.props.studio import IRON, SIDES, STEEL, WOOD, around, made_of, shining
from baker.maze.places.walls import fire
from baker.scenery.surfaces import mottle
from baker.solid import Model, Part, blend, box, capsule, cylinder, ellipsoid, hull, torus

_LAVA = replace(shining("ff9424"), shift=lambda points: np.round(mottle(points, 3) * 0.7))


def _anvil() -> Model:
    waist = hull([(x * side, y, z) for side in SIDES for y in (-6, 6) for x, z in ((13, 16), (5, 27))])
    return Model.of(
        Part(
            cylinder((0, 0, 0), (0, 0, 16), 18, 16),
            replace(WOOD, shift=lambda at: -1 * (around(at) % 0.4 < 0.1)),
        ),
        Part(
            blend([waist, box((3, 0, 32), (17, 7, 5), 1), capsule((-13, 0, 32), (-31, 0, 35), 4.6, 1)], 2),
            IRON,
        ),
        Part(box((2, -2, 38.5), (11, 2.5, 1.4)), _LAVA),
        Part(capsule((25, -10, 5), (17, -8, 27), 1.5), WOOD),
        Part(box((25, -10, 4), (7, 4, 4), 1), STEEL),
    )


def _crucible() -> Model:
    return Model.of(
        Part(ellipsoid((0, 0, 21), (19, 19, 17)).sliced((0, 0, 30), (0, 0, 1)), IRON),
        Part(torus((0, 0, 30), 17, 2.2), IRON),
        Part(ellipsoid((0, 0, 30), (15.5, 15.5, 3)), _LAVA),
        Part(strand([(5, -16, 32), (6, -19, 28), (6, -18.5, 17)], [2.4, 1.6, 1.2]), _LAVA),
        (Part(capsule((side * 11, -7, 12), (side * 16, -9, 1), 3, 2), IRON) for side in SIDES),
        (Part(torus((side * 21, 0, 24), 4, 1.2, (0, 1, 0)), IRON) for side in SIDES),
    )


def models() -> list[Model]:
    return [_anvil(), _crucible(), rubble(made_of(fire.BASALT), _LAVA)]
