"""What rots and grows in a cistern."""

from dataclasses import replace

from baker.figures.rig import strand
from baker.maze.places.props.litter.common import urn
from baker.maze.places.props.studio import BONE, barrel, made_of, toned
from baker.maze.places.walls import water
from baker.scenery.surfaces import mottle
from baker.solid import Model, Part, ellipsoid

FUNGUS = toned("105478 1880a8 28b0d0 60dce8 b8f8f8")
_CLAY = toned("402018 784028 a86438 c88850 e8b878")


def _sodden_barrel() -> Model:
    weed = made_of(water.MOSS)
    return Model.of(
        barrel(16, 40).turned(y=12),
        (
            Part(
                strand([(x, -12, 40 - x / 5), (x - 1, -16, 32), (x - 2, -16, 32 - drop)], [3, 1.8, 0.6]), weed
            )
            for x, drop in ((2, 12), (7, 4), (12, 8))
        ),
        (
            Part(strand([(x, -8, 0), (x * 1.05, -8, tall * 0.6), (x * 1.3, -8, tall)], [1.6, 1.2, 0.4]), weed)
            for x, tall in ((-20, 24), (-16, 16), (19, 14))
        ),
    )


def _mushrooms() -> Model:
    spotted = replace(FUNGUS, shift=lambda points: 2 * (mottle(points, 2.4) > 1.2))
    return Model.of(
        Part(ellipsoid((0, 0, 0), (21, 12, 5)).sliced((0, 0, 0), (0, 0, -1)), made_of(water.MOSS)),
        (
            Model.of(
                Part(
                    strand(
                        [(x * 0.6, y, 0), (x * 0.7, y, z * 0.6), (x, y, z)], [size / 3, size / 5, size / 5]
                    ),
                    BONE,
                ),
                Part(
                    ellipsoid((x, y, z), (size, size, size * 0.7)).sliced((x, y, z), (-x / 60, 0, -1)),
                    spotted,
                ),
            )
            for x, y, z, size in ((-3, 3, 30, 13), (15, -2, 17, 9), (-16, -5, 12, 7), (3, -9, 8, 4.5))
        ),
    )


def models() -> list[Model]:
    return [_sodden_barrel(), _mushrooms(), urn(made_of(water.BRICK), _CLAY)]
