"""What the wind has left standing."""

from dataclasses import replace

from baker.figures.rig import strand
from baker.maze.places.props.litter.common import rubble, urn
from baker.maze.places.props.studio import GOLD, WOOD, around, made_of, toned
from baker.maze.places.walls import air
from baker.solid import Model, Part, box, capsule, cylinder, rock, torus

_PALE = made_of(air.PALE)
_TEAL = toned("0c2c44 10586c 1c8890 44b8ac 98e4cc")


def _broken_column() -> Model:
    fluted = replace(_PALE, shift=lambda at: -1 * (around(at) % 0.45 < 0.16))
    return Model.of(
        Part(box((0, 0, 4), (17, 17, 4), 1), _PALE),
        Part(torus((0, 0, 10), 12, 3), _PALE),
        Part(
            cylinder((0, 0, 8), (0, 0, 62), 12, 11)
            .sliced((0, 0, 52), (0.7, -0.4, 1))
            .cut(rock((-2, -6, 57), 8, 3)),
            fluted,
        ),
        (Part(rock((x, -14, size * 0.6), size, x + 40), _PALE) for x, size in ((24, 7), (-22, 4))),
    )


def _wind_chimes() -> Model:
    return Model.of(
        rubble(_PALE).scaled(0.6),
        Part(capsule((0, 0, 4), (0, 0, 64), 1.8), WOOD),
        Part(capsule((-16, -2, 56), (16, -2, 56), 1.3), WOOD),
        (
            Part(capsule((x, -2, 53), (x + 2, -2, 53 - drop), 1.4), GOLD)
            for x, drop in ((-15, 12), (-9, 19), (7, 19), (13, 12))
        ),
        Part(strand([(1, 0, 63), (9, 0, 66), (17, 0, 63), (27, 0, 66)], [2.6, 2.4, 1.8, 0.5]), _TEAL),
    )


def models() -> list[Model]:
    return [_broken_column(), _wind_chimes(), urn(_TEAL, _PALE)]
