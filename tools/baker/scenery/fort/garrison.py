"""The garrison's gear: its butts, tents and banners, and the works of the siege that failed."""

from dataclasses import replace
from itertools import pairwise

import numpy as np

from baker.scenery.fort.farm import wheel
from baker.scenery.fort.palette import BLUE, BRASS, DARK, HAY, LINEN, LOG, block, rod, tapered, volley
from baker.scenery.surfaces import IRON, OLD_WOOD, ROPE, TILE, WOOD, mottle, planked
from baker.solid import Floats, Material, Model, Part, Shape, capsule, cylinder, ellipsoid, hull, torus


def butt(seed: int, arrows: int) -> Model:
    """A straw target on an easel, facing -y."""
    face = replace(
        LINEN,
        pick=lambda at: np.digitize(np.hypot(at[:, 0], at[:, 2]), (3.5, 7.5, 11.5, 14.5)).choose(
            (2, 0, 1, 0, 2)
        ),
        others=(BLUE.colour, BRASS.colour),
    )
    boss = Model.of(
        Part(cylinder((0, -2, 0), (0, 4, 0), 17), HAY),
        Part(cylinder((0, -3, 0), (0, 0, 0), 15.5), face),
        volley(seed, arrows, (0, -3, 0), (10, 0, 10), (0, -1, 0.25)),
    )
    legs = [rod((x, y, 0), (x / 4, 7, 44), 1.6) for x, y in ((-15, -2), (15, -2), (0, 22))]
    return Model.of(boss.turned(x=-12).moved((0, 0, 27)), legs)


def spent_arrows(seed: int) -> Model:
    return volley(seed, 3 + 2 * seed, (0, 0, 0), (10 + 5 * seed, 10 + 5 * seed, 0), (0.45, 0.1, 1))


def mantlet(seed: int) -> Model:
    """A wall of planks on a prop, a tile and a half long, behind which to wait out a volley."""
    boards = [
        block(
            (x, 0, (top := 36 + 3 * np.sin(x + seed)) / 2),
            (4.6, 1.6, top / 2),
            BLUE if index == 3 else planked(WOOD, 0, 99, 2),
            1,
        )
        for index, x in enumerate(np.linspace(-28.5, 28.5, 7))
    ]
    wall = Model.of(
        boards,
        [block((0, -2.4, z), (33, 1, 1.8), OLD_WOOD) for z in (8, 28)],
        volley(seed, 7, (0, -2, 21), (26, 0, 10), (0, -1, 0.5)),
    )
    return Model.of(wall.turned(x=-10), [rod((x, 5, 28), (x, 19, 0), 1.6) for x in (-22, 22)])


def gabions(seed: int) -> Model:
    """Two baskets of earth, side by side along the x axis."""

    def weave(at: Floats) -> Floats:
        return np.asarray(-1.0 * ((at[:, 2] / 3.5 + np.arctan2(at[:, 1], at[:, 0]) * 2.2 // 1) % 2 < 0.8))

    def basket(height: float) -> Model:
        turns = np.arange(7) * 0.9
        return Model.of(
            Part(cylinder((0, 0, 0), (0, 0, height), 11.5), replace(WOOD, shift=weave)),
            Part(ellipsoid((0, 0, height), (10, 10, 3.5)), Material("84603f")),
            [
                rod((x, y, height - 2), (x, y, height + 4), 0.9)
                for x, y in zip(11 * np.cos(turns), 11 * np.sin(turns), strict=True)
            ],
        )

    return Model.of(
        basket(27 + 3 * seed).moved((-11.5, 0, 0)),
        basket(29 - 4 * seed).moved((11.5, 0, 0)),
        volley(seed, 3, (0, -10, 17), (16, 0, 6), (0, -1, 0.6)),
    )


def spiked_beam() -> Model:
    """A tile's length of crossed stakes along the x axis."""
    stakes = [
        Part(capsule((x, -12 * side, 0), (x, 13 * side, 26), 2, 0.7), WOOD)
        for x in (-15, 0, 15)
        for side in (-1, 1)
    ]
    return Model.of(rod((-TILE / 2, 0, 12), (TILE / 2, 0, 12), 3, LOG), stakes)


def bell_tent() -> Model:
    striped = replace(
        LINEN, pick=lambda at: np.arctan2(at[:, 1], at[:, 0]) * 8 / np.pi % 2 < 1, others=(BLUE.colour,)
    )
    door = hull([(x, y, z) for x, z in ((-12, 0), (12, 0), (0, 32)) for y in (-35 + z * 0.1, -10)])
    guys = [(np.cos(turn), np.sin(turn)) for turn in np.arange(6) * np.pi / 3 + 0.1]
    return Model.of(
        Part(
            cylinder((0, 0, 0), (0, 0, 30), 33, 30),
            replace(LINEN, shift=lambda at: -1 * (mottle(at * (1, 1, 0.1), 3) > 0.9)),
        ),
        Part(cylinder((0, 0, 31), (0, 0, 64), 34, 1), striped),
        Part(cylinder((0, 0, 26), (0, 0, 31), 34), BLUE),
        Part(door, DARK),
        [rod((33 * x, 33 * y, 28), (46 * x, 46 * y, 0), 0.5, ROPE) for x, y in guys],
        rod((0, 0, 60), (0, 0, 76), 1),
        Part(hull([(x, y, z) for x, z in ((0, 76), (0, 69), (15, 72)) for y in (-0.6, 0.6)]), BRASS),
    )


def standard(phase: float) -> Model:
    """A swallow-tailed flag, flying."""

    def distance(at: Floats) -> Floats:
        x, y, z = at.T
        rise = np.abs(z - 68 + x / 8 - np.sin(x / 6 - 2 * np.pi * phase) * x / 22)
        wave = np.sin(x / 5 - 2 * np.pi * phase) * x / 10
        return np.asarray(
            0.55 * np.maximum.reduce([np.abs(y - wave) - 0.9, rise - 9, -x, x - 26 - rise * 1.2])
        )

    def device(at: Floats) -> Floats:
        x, rise = at[:, 0], np.abs(at[:, 2] - 68 + at[:, 0] / 8)
        return np.asarray(((rise < 1.2) & (x > 6) & (x < 22)) | ((rise < x - 3) & (x < 9)), np.float64)

    return Model.of(
        tapered((6, 6), (4, 4), 0, 7, LINEN),
        rod((0, 0, 0), (0, 0, 80), 1.4),
        Part(ellipsoid((0, 0, 82), 2.6), BRASS),
        Part(Shape(distance, (0, -6, 50), (38, 6, 80)), replace(BLUE, pick=device, others=(BRASS.colour,))),
    )


def bow_rack() -> Model:
    bows = [
        Model.of(
            Part(torus((-19, 0, 0), 25, 1.1, (0, 1, 0)).sliced((0, 0, 0), (-1, 0, 0)), WOOD),
            rod((0, 0, -16), (0, 0, 16), 0.4, ROPE),
        )
        .turned(x=-12)
        .moved((x, -4, 18))
        for x in (-16, -6, 4)
    ]
    return Model.of(
        [block((x, 0, 16), (1.8, 1.8, 16), OLD_WOOD) for x in (-20, 14)],
        [block((-3, 0, z), (19, 1.2, 1.6), BLUE) for z in (8, 29)],
        bows,
        Part(cylinder((24, -2, 0), (24, -2, 15), 6, 7), planked(WOOD, 2, 5)),
        volley(1, 7, (24, -2, 13), (3, 3, 0), (0, 0, 1)),
    )


def field_gun() -> Model:
    """It points along +x."""
    bronze = Material("b89050", gloss=0.4)
    gun = Model.of(
        Part(capsule((-14, 0, 0), (28, 0, 0), 6, 4).sliced((28, 0, 0), (1, 0, 0)), bronze),
        [
            Part(torus((x, 0, 0), radius, 1.2, (1, 0, 0)), bronze)
            for x, radius in ((27, 4), (6, 5), (-10, 5.8))
        ],
        Part(cylinder((28, 0, 0), (28.8, 0, 0), 2.6), DARK),
    )
    trail = hull([(x, y, z) for x, z in ((8, 18), (8, 10), (-34, 0), (-34, 5)) for y in (-5, 5)])
    return Model.of(
        gun.turned(y=-8).moved((0, 0, 21)), Part(trail, BLUE), [wheel((2, y, 13), 12) for y in (-10, 10)]
    )


def siege_tower() -> Model:
    """The pirates built it of their own deck, and it lost a wheel."""
    corners = [(x, y) for x in (-1, 1) for y in (-1, 1)]
    sailcloth = Material("b85850", pick=lambda at: at[:, 0] % 16 < 8, others=("ecdcbc",))
    body = Model.of(
        [rod((27 * x, 27 * y, 10), (20 * x, 20 * y, 116), 3, LOG) for x, y in corners],
        tapered((26, 26), (24, 24), 10, 46, planked(OLD_WOOD, 2, 7)),
        [rod((24 * x, 24 * y, 46), (-21 * x, 21 * y, 86), 1.8, WOOD) for x, y in corners],
        [rod((24 * x, 24 * y, 46), (21 * x, -21 * y, 86), 1.8, WOOD) for x, y in corners],
        tapered((25, 25), (25, 25), 86, 103, planked(WOOD, 2, 6)),
        tapered((29, 29), (1, 1), 116, 134, sailcloth),
        [wheel((x, y, 12), 11) for x, y in ((-17, -30), (-17, 30), (17, 30))],
        volley(4, 14, (0, -25, 30), (22, 0, 14), (0, -1, 0.5)),
        volley(6, 8, (0, -25, 95), (22, 0, 6), (0, -1, 0.3)),
        volley(7, 9, (25, 0, 30), (0, 22, 14), (1, 0, 0.5)),
    )
    return Model.of(
        body.turned(y=7, x=3).moved((0, 0, -1)), wheel((0, 0, 0), 11).turned(x=84).moved((26, -48, 3))
    )


def mess_table() -> Model:
    pewter = replace(IRON, colour="9c9cb0")
    return Model.of(
        block((0, 0, 17), (32, 10, 1.5), planked(WOOD, 1, 7)),
        [block((x, 0, 8), (2, 8, 8), OLD_WOOD) for x in (-24, 24)],
        [block((0, y, 9), (30, 3.5, 1.2), OLD_WOOD) for y in (-18, 18)],
        [block((x, y, 4), (1.5, 3, 4), OLD_WOOD) for x in (-24, 24) for y in (-18, 18)],
        [Part(cylinder((x, y, 18), (x, y, 24), 2.2), pewter) for x, y in ((-22, 3), (8, -4), (24, 4))],
        Part(cylinder((-7, 0, 18), (-7, 0, 23), 6), BRASS),
        volley(2, 1, (-7, 0, 22), (0, 0, 0), (0.4, 0, 1)),
    )


def stall() -> Model:
    """The sutler's counter, under a striped awning."""
    striped = replace(LINEN, pick=lambda at: at[:, 0] % 14 < 7, others=(BLUE.colour,))
    awning = Model.of(block((0, 0, 0), (35, 19, 1), striped), block((0, -19, -3), (35, 1, 3), striped))
    fruit = [
        Part(ellipsoid((x + across, y, 20), 2.6), Material(colour))
        for x, colour in ((-20, "f09c38"), (0, "98b048"), (20, "8458a0"))
        for across in (-5, 0, 5)
        for y in (-16, -11)
    ]
    return Model.of(
        block((0, -12, 9), (31, 8, 9), planked(WOOD, 0, 8, 2)),
        [rod((x, y, 0), (x, y, 50 + y / 4), 1.4) for x in (-32, 32) for y in (-16, 16)],
        awning.turned(x=14).moved((0, 0, 52)),
        fruit,
    )


def bunting(phase: float) -> Model:
    """Three tiles of pennants between two poles on the x axis."""
    half = 1.5 * TILE
    places = [(x, 0, 54 + 10 * (x / half) ** 2) for x in np.linspace(-half, half, 13)]
    corners = [(x, y, z) for x, z in ((-4, 0), (4, 0), (0, -10)) for y in (-0.5, 0.5)]
    pennants = [
        Model.of(Part(hull(corners), (BLUE, LINEN, BRASS)[index % 3]))
        .turned(x=-18 + 16 * np.sin(2 * np.pi * phase - index))
        .moved(place)
        for index, place in enumerate(places[1:-1])
    ]
    return Model.of(
        [rod((x, 0, 0), (x, 0, 66), 1.5) for x in (-half, half)],
        [rod(start, end, 0.5, ROPE) for start, end in pairwise(places)],
        pennants,
    )


def casks() -> Model:
    """Three tuns on their sides, with their heads toward -y."""
    staves = replace(
        planked(WOOD, 0, 5, 1), pick=lambda at: abs(abs(at[:, 1]) - 9) < 1.2, others=(IRON.colour,)
    )
    tun = Model.of(
        Part(ellipsoid((0, 0, 0), (12, 26, 12)).intersect(cylinder((0, -14, 0), (0, 14, 0), 13)), staves),
        rod((0, -14, -4), (0, -18, -4), 1.2, BRASS),
    )
    return Model.of(tun.moved(place) for place in ((-12, 0, 12), (12, 0, 12), (0, 0, 32)))
