"""The houses of the farm and the fort. Each has its ridge along the x axis, and its door toward -y."""

from dataclasses import replace

import numpy as np

from baker.scenery.fort.palette import (
    BLUE,
    BRASS,
    CLAY,
    DARK,
    LAMPLIGHT,
    LIME,
    LINEN,
    OCHRE,
    block,
    rod,
    tapered,
    volley,
)
from baker.scenery.fort.walls import ASHLAR, ROUND_ASHLAR, creeper, hanging_banner, limewashed, ribbed
from baker.scenery.ruins.masonry import opening
from baker.scenery.surfaces import IRON, OLD_WOOD, ROPE, TILE, WOOD, mottle, planked
from baker.solid import Floats, Material, Model, Part, Shape, box, cylinder, ellipsoid, hull, torus
from baker.terrain.highland import MOAT

HOUSE_TILES = (3, 2)
KEEP_TILES = (4, 3)

_WATER = Material(MOAT[3], glow=True, shift=lambda at: 1 * (np.abs(mottle(at, 7)) < 0.15))
_DOOR = planked(BLUE, 0, 5, 2)


def _pantiles(at: Floats) -> Floats:
    channel = (at[:, 0] % 7 < 1.8) | (at[:, 2] % 7 < 0.9)
    tile = np.sin(at[:, 0] // 7 * 12.9 + at[:, 2] // 7 * 78.2)
    return np.where(channel, -1.0, -1.0 * (tile > 0.8) + (tile < -0.9))


_ROOF = replace(CLAY, shift=_pantiles)


def _gabled(length: float, width: float, foot: float, eaves: float, rise: float) -> Shape:
    section = ((-width, foot), (width, foot), (-width, eaves), (width, eaves), (0, eaves + rise))
    return hull([(x, y, z) for x in (-length, length) for y, z in section])


def _roof(length: float, width: float, eaves: float, rise: float) -> Model:
    shell = _gabled(length + 4, width + 6, eaves - 3, eaves, rise + 4)
    hollow = _gabled(999, width + 6, 0, eaves - 4, rise + 4)
    ridge = eaves + rise + 3
    return Model.of(
        Part(shell.cut(hollow), _ROOF), rod((-length - 3, 0, ridge), (length + 3, 0, ridge), 2.4, CLAY)
    )


def _window(x: float, y: float, z: float, *, lit: bool = False) -> Model:
    return Model.of(
        block((0, 0, 0), (4.5, 1, 7), LAMPLIGHT if lit else DARK),
        block((0, -1, 0), (0.6, 0.6, 7), OLD_WOOD),
        [block((side * 7.5, -0.6, 0), (3, 1, 7.5), BLUE) for side in (-1, 1)],
        block((0, -1.5, -8.5), (8, 2.5, 1.3), OCHRE),
    ).moved((x, y, z))


def _doorway(x: float, y: float, half_width: float = 10, height: float = 40) -> Model:
    return Model.of(
        Part(opening(0, 0, half_width + 3.5, height + 3.5, 1.5), OCHRE),
        Part(opening(0, 0, half_width, height, 2.2), _DOOR),
    ).moved((x, y, 0))


def _shell(seed: int, length: float, width: float, eaves: float) -> Model:
    gables = [Model.of(_window(0, -length, eaves - 20)).turned(z=turn) for turn in (-90, 90)]
    return Model.of(
        Part(_gabled(length, width, 0, eaves, width * 0.6), limewashed(seed, 1.3)),
        block((0, 0, 5), (length + 1, width + 1, 5), ASHLAR),
        _roof(length, width, eaves, width * 0.6),
        gables,
    )


def cottage(seed: int) -> Model:
    length, width = (side * TILE / 2 - 3 for side in HOUSE_TILES)
    peppers = [rod((x, -width - 2, 44), (x, -width - 2, 30 + x % 5), 1.8, CLAY) for x in (-21, 20, 25)]
    return Model.of(
        _shell(seed, length, width, 54),
        _doorway(0, -width),
        [_window(x, -width, 32, lit=x > 0) for x in (-42, 44)],
        peppers,
        block((-34, 8, 82), (7, 7, 14), LIME),
        Model.of(tapered((9, 9), (2, 2), 96, 103, CLAY)).moved((-34, 8, 0)),
        creeper(seed, 12, 48).moved((-length + 6, -width - 2, 2)),
    )


def barracks(seed: int) -> Model:
    """Two floors over an arcade. Several in a row make one long range."""
    length, width = HOUSE_TILES[0] * TILE / 2, HOUSE_TILES[1] * TILE / 2 - 3
    bays = (-TILE, 0, TILE)
    shade = Material("5c4460", glow=True, shift=lambda at: -1 * (at[:, 2] > 26))
    return Model.of(
        _shell(seed, length, width, 82),
        [Part(opening(x, 0, 18, 43, width + 1.6), OCHRE) for x in bays],
        [Part(opening(x, 0, 14.5, 39.5, width + 2.2), shade) for x in bays],
        block((0, 0, 49), (length + 1, width + 1.5, 1.5), OCHRE),
        [_window(x, -width, 65, lit=(seed + index) % 3 == 0) for index, x in enumerate(bays)],
    )


def chapel() -> Model:
    """Its front is a bell gable."""
    length, width = (side * TILE / 2 - 3 for side in HOUSE_TILES)
    outline = ((-length, 0), (length, 0), (-length, 62), (length, 62), (-24, 92), (24, 92))
    front = hull([(x, y, z) for x, z in outline for y in (-width, 10 - width)])
    belfry = box((0, 5 - width, 108), (24, 5, 20)).cut(opening(0, 96, 11, 26))
    return Model.of(
        Model.of(_shell(5, width - 4, length - 6, 52)).turned(z=90).moved((0, 4, 0)),
        Part(front, limewashed(8)),
        Part(belfry, LIME),
        Model.of(tapered((28, 8), (1, 7), 128, 142, CLAY)).moved((0, 5 - width, 0)),
        [rod((side * length, 5 - width, 63), (side * 24, 5 - width, 93), 5, CLAY) for side in (-1, 1)],
        Part(cylinder((0, 5 - width, 102), (0, 5 - width, 116), 8, 3.5), BRASS),
        [block((side * (length - 5), 4 - width, 30), (6, 6, 30), ASHLAR) for side in (-1, 1)],
        _doorway(0, -width, 14, 46),
        Part(torus((0, -width, 70), 9, 2.2, (0, 1, 0)), OCHRE),
        Part(cylinder((0, -width - 1, 70), (0, -width, 70), 8), LAMPLIGHT),
    )


def keep() -> Model:
    """The commandant's house, with a balcony from which to be admired."""
    length, width = (side * TILE / 2 - 4 for side in KEEP_TILES)
    lantern = Model.of(
        block((0, 0, 140), (24, 24, 22), limewashed(2)),
        [Model.of(Part(opening(0, 134, 7, 22, 24.6), DARK)).turned(z=turn) for turn in (0, 90)],
        tapered((30, 30), (1, 1), 162, 188, ribbed(20)),
        Part(ellipsoid((0, 0, 191), 4), BRASS),
    )
    return Model.of(
        tapered((length + 5, width + 5), (length, width), 0, 30, ASHLAR),
        block((0, 0, 68), (length, width, 38), limewashed(11, 1.4)),
        block((0, 0, 104), (length + 2, width + 2, 2.5), OCHRE),
        tapered((length + 7, width + 7), (30, 20), 106, 132, ribbed(56)),
        lantern,
        _doorway(0, -width - 4, 15, 46),
        block((0, -width - 7, 58), (24, 8, 2), OCHRE),
        [rod((x, -width - 14, 60), (x, -width - 14, 72), 0.9, IRON) for x in range(-22, 23, 5)],
        rod((-23, -width - 14, 72), (23, -width - 14, 72), 1.2, BRASS),
        Part(opening(0, 60, 9, 32, width + 1), LAMPLIGHT),
        [hanging_banner().scaled(1.3).moved((x, -width - 2, 96)) for x in (-42, 42)],
        [_window(x, -width, 78) for x in (-71, 71)],
        [_window(x, -length, 78).turned(z=turn) for x in (-30, 30) for turn in (-90, 90)],
    )


def windmill(phase: float) -> Model:
    """Its sails make a quarter turn as `phase` goes from 0 to 1."""
    cloth = replace(LINEN, shift=lambda at: -1 * ((at[:, 2] % 11 < 1.3) | (np.abs(at[:, 0] - 11) < 0.7)))
    sail = Model.of(rod((0, 0, 0), (0, 0, 84), 1.8), block((11, 0, 52), (9.5, 0.7, 30), cloth))
    return Model.of(
        Part(cylinder((0, 0, 0), (0, 0, 14), 43, 42), ROUND_ASHLAR),
        Part(cylinder((0, 0, 0), (0, 0, 112), 41, 33), limewashed(6, 1.2)),
        Part(cylinder((0, 0, 110), (0, 0, 146), 39, 1), replace(ribbed(22), tones=BLUE.tones)),
        _doorway(0, -41, 9, 36).turned(z=-8),
        _window(0, -37, 70).turned(z=42),
        rod((0, -20, 112), (0, -49, 112), 4.5),
        [sail.turned(y=90 * (quarter + phase)).moved((0, -47, 112)) for quarter in range(4)],
    )


def well() -> Model:
    return Model.of(
        Part(cylinder((0, 0, 0), (0, 0, 17), 19).cut(cylinder((0, 0, 4), (0, 0, 30), 14)), ROUND_ASHLAR),
        Part(torus((0, 0, 17), 16.5, 3), LIME),
        Part(cylinder((0, 0, 0), (0, 0, 9), 14), DARK),
        [block((x, 0, 34), (2, 2, 20), OLD_WOOD) for x in (-18, 18)],
        rod((-22, 0, 40), (22, 0, 40), 2.2, WOOD),
        rod((0, 0, 40), (0, 0, 28), 0.7, ROPE),
        Part(cylinder((0, 0, 22), (0, 0, 29), 3.5, 4.5), WOOD),
        _roof(19, 9, 54, 7),
    )


def fountain() -> Model:
    """The commandant in bronze, taking aim over a basin."""
    tiled = replace(
        LIME,
        pick=lambda at: (np.arctan2(at[:, 1], at[:, 0]) * 7 % 2 < 1) & (abs(at[:, 2] - 7) < 3),
        others=(BLUE.colour,),
    )
    bronze = Material("68a090", gloss=0.3)
    archer = Model.of(
        [rod((x * 2, 0, 0), (x, 0, 16), 2.8, bronze) for x in (-3, 3)],
        Part(ellipsoid((0, 0, 24), (8, 6.5, 11)), bronze),
        Part(ellipsoid((0, 0, 39), 5.5), bronze),
        Part(ellipsoid((0, 0, 44), (11, 4, 4)), bronze),
        rod((0, -2, 30), (-19, -2, 34), 2.2, bronze),
        rod((4, -4, 30), (11, -4, 32), 2.4, bronze),
        Part(torus((-5, -2, 33), 17, 1.2, (0, 1, 0)).sliced((-9, 0, 0), (1, 0, 0)), BRASS),
    )
    return Model.of(
        Part(cylinder((0, 0, 0), (0, 0, 13), 46).cut(cylinder((0, 0, 4), (0, 0, 30), 40)), tiled),
        Part(torus((0, 0, 13), 43, 3.4), OCHRE),
        Part(cylinder((0, 0, 0), (0, 0, 9), 41), _WATER),
        tapered((13, 13), (10, 10), 0, 32, ASHLAR),
        block((0, 0, 33), (13, 13, 2), LIME),
        archer.moved((0, 0, 35)),
        volley(1, 1, (2, -2, 80), (0, 0, 0), (1, 0, 0.5)),
    )
