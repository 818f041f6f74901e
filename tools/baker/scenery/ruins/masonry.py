"""The town's stone, and the plain things built of it: walls, columns, arches and bridges."""

from dataclasses import replace
from itertools import pairwise

import numpy as np

from baker.scenery.surfaces import TILE, mottle
from baker.solid import Floats, Material, Model, Part, Shape, blend, box, cylinder, rock, torus

BRIDGE_LENGTH, BRIDGE_WIDTH = 4.7, 3.4
"""In tiles."""

STONE = Material(
    "9490b0",
    tones=("342a52", "4e4672", "6e6892", "9490b0", "b8b4cc"),
    shift=lambda at: -1 * (mottle(at, 2.4) > 1.5),
    pick=lambda at: mottle(at, 12, 3) + 0.5 * mottle(at, 2) - at[:, 2] / 22 > 0.6,
    others=("5c8880",),
)
MARBLE = replace(STONE, tones=("3c3460", "5c5484", "847ea6", "a6a2c0", "c8c4d8"))
HOLLOW = Material("241c3c", glow=True)
TIMBER = Material("70566a", tones=("2a1f45", "42304e", "584058", "70566a", "94788a"))
COURSE = 10


def _joints(along: Floats, up: Floats, length: float) -> Floats:
    course, within = np.divmod(up, COURSE)
    block, across = np.divmod(along / length + course / 2, 1)
    chance = np.sin(block * 7.3 + course * 13.1)
    return np.where((within < 1.3) | (across < 1.4 / length), -1.0, 1.0 * (chance > 0.85) - (chance < -0.8))


def coursed(at: Floats) -> Floats:
    """The tones of dressed blocks, on any upright face of a box."""
    return _joints(at[:, 0] + at[:, 1], at[:, 2] + 3, 18)


ASHLAR = replace(STONE, shift=coursed)
ROUND_ASHLAR = replace(STONE, shift=lambda at: _joints(np.arctan2(at[:, 1], at[:, 0]) * 40, at[:, 2] + 3, 18))


def opening(x: float, sill: float, half_width: float, height: float, depth: float = 200) -> Shape:
    """A round-headed door or window, to cut through a wall along the y axis."""
    spring = sill + height - half_width
    jambs = box((x, 0, (sill + spring) / 2), (half_width, depth, (spring - sill) / 2))
    return blend([jambs, cylinder((x, -depth, spring), (x, depth, spring), half_width)], 0.1)


def wall(seed: int, heights: tuple[int, int, int]) -> Model:
    """A tile's length along the x axis, block by block. `heights` counts the courses of each third."""
    rng, third = np.random.default_rng(seed), TILE / 3
    blocks = []
    for course in range(max(heights)):
        ends = np.array((-1.5, -1, 0, 1, 1.5) if course % 2 else (-1.5, -0.5, 0.5, 1.5))
        for left, right in pairwise(ends):
            if course < heights[int((left + right) / 2 + 1.5)]:
                centre = ((left + right) / 2 * third, rng.uniform(-0.9, 0.9), COURSE * (course + 0.5))
                blocks.append(Part(box(centre, ((right - left) / 2 * third, 8, COURSE / 2), 1.5), STONE))
    return Model.of(blocks)


def window_wall() -> Model:
    """A tile's length of wall that has kept its window."""
    slab = box((0, 0, 36), (TILE / 2, 8, 36)).cut(opening(0, 22, 9, 34)).cut(box((22, 0, 74), (12, 12, 10)))
    return Model.of(Part(slab, ASHLAR), Part(box((0, 0, 21), (12, 10.5, 2)), MARBLE))


def balustrade(*, broken: bool) -> Model:
    """A tile's length along the x axis."""
    posts = [
        Part(cylinder((x, 0, 2), (x, 0, 7 if broken and x > 0 else 14), 3.2, 1.8), MARBLE)
        for x in (np.arange(4) - 1.5) * TILE / 4
    ]
    rail = box((-TILE / 4 * broken, 0, 15), (TILE / (4 if broken else 2), 3.6, 1.8), 1)
    return Model.of(Part(box((0, 0, 1.5), (TILE / 2, 4.4, 1.5)), STONE), posts, Part(rail, MARBLE))


def _shaft(length: float) -> Model:
    fluted = replace(MARBLE, shift=lambda at: -1 * (np.arctan2(at[:, 1], at[:, 0]) % 0.63 < 0.2))
    shape = cylinder((0, 0, 0), (0, 0, length + 8), 9.5, 8.5).sliced((0, 0, length), (0.5, -0.3, 1))
    return Model.of(Part(shape, fluted))


def column(height: float, *, whole: bool) -> Model:
    capital = [Part(torus((0, 0, height), 9, 3), MARBLE), Part(box((0, 0, height + 6), (13, 13, 4)), MARBLE)]
    return Model.of(
        Part(box((0, 0, 4), (13, 13, 4), 1), STONE),
        Part(torus((0, 0, 10), 9.5, 2.6), MARBLE),
        _shaft(height),
        capital if whole else [],
    )


def fallen_column() -> Model:
    return Model.of(
        _shaft(34).turned(y=90).moved((-36, 0, 9)), _shaft(20).turned(y=90, z=24).moved((10, -3, 9))
    )


def arch(half_span: float, height: float, *, broken: bool = False) -> Model:
    """Two piers on the x axis, and a ring of wedges that springs from them at `height`."""
    radius, count = half_span + 8, 2 * round(half_span / 9) + 3
    wedge = Model.of(Part(box((radius, 0, 0), (8, 10, np.pi * (radius + 5) / count / 2), 1.2), MARBLE))
    return Model.of(
        [Part(box((x, 0, height / 2), (9, 10, height / 2)), ASHLAR) for x in (-radius, radius)],
        [Part(box((x, 0, height), (12, 13, 2.5)), MARBLE) for x in (-radius, radius)],
        [
            wedge.turned(y=-180 * (index + 0.5) / count).moved((0, 0, height))
            for index in range(count)
            if not (broken and 0 < index < count / 2)
        ],
    )


def rubble(seed: int, radius: float, count: int) -> Model:
    """Dressed blocks and chips, heaped higher toward the middle."""
    rng, pieces = np.random.default_rng(seed), []
    for index in range(count):
        reach, turn, size = (index / count) ** 0.5, index * 2.4, 2.5 + radius / 7 * rng.uniform(0.6, 1.1)
        shape = (
            box((0, 0, 0), (size * 1.3, size, size * 0.7), 1) if index % 3 else rock((0, 0, 0), size, index)
        )
        place = (
            radius * reach * np.cos(turn),
            radius * reach * np.sin(turn),
            2 + radius * 0.55 * (1 - reach),
        )
        stone = replace(STONE if index % 4 else MARBLE, pick=None)
        pitch, roll = rng.uniform(-25, 25, 2)
        pieces.append(Model.of(Part(shape, stone)).turned(pitch, roll, turn * 57).moved(place))
    return Model.of(pieces)


def bridge() -> Model:
    """A deck along the x axis, level with the quays, on two low arches."""
    length, width = BRIDGE_LENGTH * TILE / 2, BRIDGE_WIDTH * TILE / 2

    def setts(at: Floats) -> Floats:
        tones = _joints(at[:, 1] + 0.5 * mottle(at, 5), at[:, 0] + 0.5 * mottle(at, 5, 1), 17)
        cracked = (np.abs(mottle(at, 26, 2)) < 0.06) | (mottle(at, 2.2) > 1.7)
        return np.asarray(np.where(cracked, -2, 1.5 * tones - 1).round().clip(-3, 0))

    paved = Material(
        "827694",
        tones=("463e66", "5c5278", "6c6286", "807492", "8c809c"),
        shift=setts,
        pick=lambda at: np.abs(at[:, 1]) + 9 * mottle(at, 14) + 4 * mottle(at, 2) > width - 8,
        others=("587474",),
        outline=False,
    )
    body = box((0, 0, -10), (length - 16, width - 2, 8))
    for x in (-44, 44):
        body = body.cut(cylinder((x, -99, -58), (x, 99, -58), 52))
    return Model.of(
        Part(box((0, 0, -1.5), (length, width, 1.5)), paved),
        Part(body, replace(ASHLAR, pick=lambda at: at[:, 2] + 2 * mottle(at, 4) < -13)),
    )
