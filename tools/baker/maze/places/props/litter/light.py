"""A temple's furniture."""

from dataclasses import replace

import numpy as np

from baker.maze.places.props.litter.common import candle, urn
from baker.maze.places.props.studio import BONE, GOLD, SIDES, made_of
from baker.maze.places.walls import light
from baker.solid import Material, Model, Part, blend, box, capsule, cylinder, ellipsoid, torus

_MARBLE = made_of(light.MARBLE)


def _candelabrum() -> Model:
    return Model.of(
        Part(
            blend(
                [
                    cylinder((0, 0, 0), (0, 0, 5), 11, 4),
                    capsule((0, 0, 2), (0, 0, 49), 1.7),
                    ellipsoid((0, 0, 20), 3.6),
                ],
                2,
            ),
            GOLD,
        ),
        Part(torus((0, 0, 45), 13, 1.5, (0, 1, 0)).sliced((0, 0, 45), (0, 0, 1)), GOLD),
        (Part(cylinder((x, 0, z - 2), (x, 0, z), 2, 4.5), GOLD) for x, z in ((-13, 46), (0, 51), (13, 46))),
        (candle((x, 0, z), 9) for x, z in ((-13, 46), (0, 51), (13, 46))),
    )


def _lectern() -> Model:
    written = replace(
        BONE,
        shift=lambda at: (
            -2 * ((at[:, 1] % 3.4 < 1.1) & (np.abs(np.abs(at[:, 0]) - 8) < 5) & (np.abs(at[:, 1]) < 8))
        ),
    )
    book = Model.of(
        Part(box((0, 0, 0), (18, 12, 1.4)), GOLD),
        (Part(box((side * 8, 0, 2.5), (7.6, 10, 1.6), 1.4), written) for side in SIDES),
        Part(box((0, -6, 3.6), (1.2, 10, 0.6)), Material("c03048")),
    )
    return Model.of(
        Part(blend([box((0, 2, 3), (12, 10, 3), 1), cylinder((0, 2, 4), (0, 2, 38), 6, 4)], 4), _MARBLE),
        Part(torus((0, 2, 13), 5.6, 1.4), GOLD),
        book.turned(x=50).moved((0, -3, 42)),
    )


def models() -> list[Model]:
    return [_candelabrum(), _lectern(), urn(GOLD, _MARBLE)]
