"""Three small things for each element to leave lying about."""

from dataclasses import replace

import numpy as np

from baker.figures.rig import strand
from baker.maze.places.props.studio import (
    BONE,
    GOLD,
    IRON,
    SIDES,
    STEEL,
    WOOD,
    around,
    barrel,
    made_of,
    picture,
    shining,
    skull,
    toned,
)
from baker.maze.places.walls import air, dark, earth, fire, light, water
from baker.scenery.surfaces import mottle, planked
from baker.sheet import Frame
from baker.solid import (
    Material,
    Model,
    Part,
    Point,
    blend,
    box,
    capsule,
    cylinder,
    ellipsoid,
    hull,
    rock,
    torus,
)

_LAVA = replace(shining("ff9424"), shift=lambda points: np.round(mottle(points, 3) * 0.7))
_GEM, _AMETHYST = made_of(earth.CRYSTAL), made_of(dark.HEX)
_FUNGUS = toned("105478 1880a8 28b0d0 60dce8 b8f8f8")
_PALE, _MARBLE = made_of(air.PALE), made_of(light.MARBLE)
_TEAL = toned("0c2c44 10586c 1c8890 44b8ac 98e4cc")


def litter() -> dict[str, list[Frame]]:
    models = {
        "fire": (_anvil(), _crucible(), _rubble(made_of(fire.BASALT), _LAVA)),
        "water": (
            _sodden_barrel(),
            _mushrooms(),
            _urn(made_of(water.BRICK), toned("402018 784028 a86438 c88850 e8b878")),
        ),
        "air": (_broken_column(), _wind_chimes(), _urn(_TEAL, _PALE)),
        "earth": (_ore_cart(), _crystals(_GEM, made_of(earth.ROCK)), _pick_in_rubble()),
        "light": (_candelabrum(), _lectern(), _urn(GOLD, _MARBLE)),
        "dark": (_skull_heap(), _headstone(), _crystals(_AMETHYST, made_of(dark.VIOLET))),
    }
    return {
        element: [picture(model, glows=(_GEM, _AMETHYST, _FUNGUS)) for model in three]
        for element, three in models.items()
    }


def _rubble(stone: Material, core: Material | None = None) -> Model:
    boulders = ((-3, 4, 10, 12), (13, -2, 6, 9), (-16, -3, 5, 8), (0, -11, 3, 6), (23, -7, 2, 4))
    return Model.of(
        (
            Part(rock((x, y, z), (size, size, size * 0.85), seed), stone)
            for seed, (x, y, z, size) in enumerate(boulders)
        ),
        [Part(ellipsoid((1, -4, 0), (25, 15, 1.5)), core), Part(ellipsoid((1, -2, 3), (15, 8, 8)), core)]
        if core
        else [],
    )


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
    spotted = replace(_FUNGUS, shift=lambda points: 2 * (mottle(points, 2.4) > 1.2))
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


def _urn(trim: Material, clay: Material) -> Model:
    body = blend(
        [
            ellipsoid((0, 0, 24), (14, 14, 13)),
            cylinder((0, 0, 2), (0, 0, 22), 5, 11),
            cylinder((0, 0, 30), (0, 0, 43), 5, 6),
        ],
        3,
    )
    banded = replace(
        clay, pick=lambda at: np.abs(at[:, 2] - 25 - np.sin(around(at) * 8) * 1.6) < 2, others=(trim.colour,)
    )
    return Model.of(
        Part(body, banded),
        (Part(torus((0, 0, z), 7, 2), trim) for z in (2, 43)),
        (
            Part(
                strand([(side * x, 0, z) for x, z in ((6, 40), (13, 42), (16, 37), (12, 30))], [1.4] * 4),
                trim,
            )
            for side in SIDES
        ),
    )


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
        _rubble(_PALE).scaled(0.6),
        Part(capsule((0, 0, 4), (0, 0, 64), 1.8), WOOD),
        Part(capsule((-16, -2, 56), (16, -2, 56), 1.3), WOOD),
        (
            Part(capsule((x, -2, 53), (x + 2, -2, 53 - drop), 1.4), GOLD)
            for x, drop in ((-15, 12), (-9, 19), (7, 19), (13, 12))
        ),
        Part(strand([(1, 0, 63), (9, 0, 66), (17, 0, 63), (27, 0, 66)], [2.6, 2.4, 1.8, 0.5]), _TEAL),
    )


def _crystal(foot: Point, lean: float, length: float, gem: Material) -> Model:
    turns = np.arange(6) * np.pi / 3 + 0.25
    corners = [
        (np.cos(a) * length * wide, np.sin(a) * length * wide, length * z)
        for a in turns
        for wide, z in ((0.12, 0), (0.17, 0.75))
    ]
    return Model.of(Part(hull([*corners, (0, 0, length)]), gem)).turned(y=lean).moved(foot)


def _crystals(gem: Material, stone: Material) -> Model:
    growth = ((0, 2, 6, 48), (-6, 0, -28, 33), (7, -1, 36, 29), (-2, -9, -12, 19))
    return Model.of(
        _rubble(stone).scaled(0.7), (_crystal((x, y, 3), lean, length, gem) for x, y, lean, length in growth)
    )


def _ore_cart() -> Model:
    tub = hull(
        [(x * side, y * end, z) for side in SIDES for end in SIDES for x, y, z in ((21, 11, 9), (27, 14, 33))]
    )
    return Model.of(
        Part(tub, planked(WOOD, 2, 7)),
        Part(box((0, 0, 33), (28, 15, 1.8), 1), IRON),
        (Part(capsule((side * 20, -11.5, 10), (side * 26, -14, 32), 1.8), IRON) for side in SIDES),
        (Part(torus((side * 13, -14, 8), 6, 2, (0, 1, 0)), IRON) for side in SIDES),
        (Part(ellipsoid((side * 13, -14, 8), 3), STEEL) for side in SIDES),
        _rubble(made_of(earth.ROCK)).scaled(0.85).moved((0, 0, 31)),
        (_crystal((x, -7, 34), x * 2, 17, _GEM) for x in (-9, 10)),
    ).turned(z=-18)


def _pick_in_rubble() -> Model:
    return Model.of(
        _rubble(made_of(earth.ROCK)),
        Part(capsule((-14, -12, 2), (8, -4, 39), 1.7), WOOD),
        Part(
            strand([(-9, -4, 42), (0, -4, 41), (7, -4, 37), (14, -4, 32), (19, -4, 24)], [0.5, 2, 3, 2, 0.5]),
            STEEL,
        ),
        (Part(rock((x, -15, 2), 3, 1), GOLD) for x in (9, 15, -21)),
    )


def _candle(foot: Point, height: float, fire: str = "ffd860") -> Model:
    return Model.of(
        Part(cylinder((0, 0, 0), (0, 0, height), 2.1), BONE),
        Part(capsule((0, 0, height + 3), (0.5, 0, height + 8), 2, 0.4), shining(fire)),
    ).moved(foot)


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
        (_candle((x, 0, z), 9) for x, z in ((-13, 46), (0, 51), (13, 46))),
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


def _skull_heap() -> Model:
    places = ((-15, -3, 0, -22), (0, -7, 0, 0), (15, -3, 0, 25), (-7, 0, 12, -8), (8, 0, 12, 14))
    return Model.of(
        (skull().turned(z=turn).moved((x, y, z)) for x, y, z, turn in places),
        _candle((-7, 0, 27), 8, "d880fc"),
        _candle((27, -8, 0), 11, "d880fc"),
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
        _rubble(made_of(dark.VIOLET)).scaled(0.5).moved((-8, -8, 0)),
        skull().scaled(0.85).turned(y=15).moved((14, -10, 0)),
    )
