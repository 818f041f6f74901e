"""What lies about in a crypt."""

from dataclasses import replace

from baker.maze.places.props.litter.common import candle, crystals, rubble
from baker.maze.places.props.studio import made_of, shining, skull
from baker.maze.places.walls import dark
from baker.scenery.surfaces import mottle
from baker.solid import Model, Part, blend, box, capsule, cylinder, rock, torus

AMETHYST = made_of(dark.HEX)


def _skull_heap() -> Model:
    places = ((-15, -3, 0, -22), (0, -7, 0, 0), (15, -3, 0, 25), (-7, 0, 12, -8), (8, 0, 12, 14))
    return Model.of(
        (skull().turned(z=turn).moved((x, y, z)) for x, y, z, turn in places),
        candle((-7, 0, 27), 8, "d880fc"),
        candle((27, -8, 0), 11, "d880fc"),
    )


def _headstone() -> Model:
    stone = replace(made_of(dark.VIOLET), shift=lambda points: 1 - 1 * (mottle(points, 4) > 0.9))
    slab = blend([box((0, 0, 19), (15, 4, 19), 1.5), cylinder((0, -4, 37), (0, 4, 37), 14)], 0.5)
    eye = [
        torus((0, -4, 33), 7, 0.9, (0, 1, 0)),
        capsule((0, -4, 12), (0, -4, 36), 0.9),
        capsule((-5, -4, 19), (5, -4, 19), 0.9),
    ]
    return Model.of(
        Model.of(
            Part(slab.cut(rock((13, -2, 48), 7, 2)), stone), (Part(line, shining("d070fc")) for line in eye)
        ).turned(y=-6, z=-12),
        rubble(made_of(dark.VIOLET)).scaled(0.5).moved((-8, -8, 0)),
        skull().scaled(0.85).turned(y=15).moved((14, -10, 0)),
    )


def models() -> list[Model]:
    return [_skull_heap(), _headstone(), crystals(AMETHYST, made_of(dark.VIOLET))]
