"""What the harvest left in the fields."""

from dataclasses import replace

import numpy as np

from baker.scenery.fort.palette import BLUE, CLAY, HAY, LINEN, LOG, OCHRE, block, rod, volley
from baker.scenery.surfaces import IRON, OLD_WOOD, ROPE, TILE, WOOD, planked
from baker.solid import Material, Model, Part, Point, blend, box, cylinder, ellipsoid, rock, torus, vector

_FIELDSTONE = replace(OCHRE, tones=("54405c", "7c6468", "a08878", "c4a888", "dcc4a0"))


def haystack(seed: int) -> Model:
    mound = blend([cylinder((0, 0, 0), (0, 0, 18), 23, 26), cylinder((0, 0, 18), (0, 0, 52), 26, 3)], 8)
    return Model.of(
        Part(mound, HAY),
        Part(torus((0, 0, 33), 17.5, 1), OLD_WOOD),
        rod((0, 0, 48), (1, 0, 64), 1.5),
        volley(seed, 4 * seed, (-8, -20, 22), (10, 0, 8), (-0.6, -1, 0.5)),
    )


def bales(count: int) -> Model:
    tied = replace(HAY, pick=lambda at: np.abs(np.abs(at[:, 0]) - 8) < 0.8, others=("8c6040",))
    bale = Model.of(block((0, 0, 7.5), (16, 9.5, 7.5), tied, 3))
    places = (((0, -10, 0), 4), ((2, 10, 0), -5), ((0, 0, 15), 16))
    return Model.of(bale.turned(z=turn).moved(place) for place, turn in places[:count])


def stook() -> Model:
    """Sheaves stood on end to dry."""
    return Model.of(
        Part(cylinder((0, 0, 0), (0, 0, 17), 10, 4), HAY),
        Part(blend([cylinder((0, 0, 16), (0, 0, 24), 4, 8), ellipsoid((0, 0, 25), (8, 8, 4))]), HAY),
        Part(torus((0, 0, 16), 4.2, 1.2), OLD_WOOD),
    )


def wheel(centre: Point, radius: float) -> Model:
    """It turns about the y axis."""
    hub = vector(centre)
    spokes = [radius * vector((np.cos(turn), 0, np.sin(turn))) for turn in np.arange(4) * np.pi / 4]
    return Model.of(
        Part(torus(hub, radius, 1.9, (0, 1, 0)), OLD_WOOD),
        [rod(hub - spoke, hub + spoke, 0.9, WOOD) for spoke in spokes],
        Part(ellipsoid(hub, 3), IRON),
    )


def hay_cart() -> Model:
    load = blend([box((0, 0, 32), (27, 15, 10), 8), ellipsoid((-2, 0, 41), (22, 14, 11))], 5)
    body = Model.of(
        block((0, 0, 18), (30, 17, 2), planked(WOOD, 1, 6)),
        [block((0, y, z), (30, 1, 2), BLUE) for y in (-17, 17) for z in (23, 31)],
        [rod((x, y, 18), (x, y, 37), 1.3) for x in (-28, -10, 10, 28) for y in (-18, 18)],
        [rod((28, y, 18), (60, y * 0.7, 17), 1.6) for y in (-12, 12)],
        Part(load, HAY),
        volley(3, 3, (0, -10, 44), (16, 0, 3), (-0.3, -1, 0.8)),
    )
    return Model.of(body.turned(y=13, about=(0, 0, 15)), [wheel((-3, y, 15), 14) for y in (-21, 21)])


def scarecrow() -> Model:
    """It is dressed as a pirate, and the garrison has practised on it."""
    coat, felt = Material("8c5c78"), Material("4c4060")
    return Model.of(
        rod((0, 0, 0), (0, 0, 44), 1.6),
        rod((-19, 0, 36), (19, 0, 38), 2, HAY),
        rod((-13, 0, 36), (13, 0, 37.5), 3.3, coat),
        Part(cylinder((0, 0, 17), (0, 0, 39), 8, 5), coat),
        Part(ellipsoid((0, 0, 46), (7, 6.5, 6)), Material("e08c38")),
        [Part(ellipsoid((x, -6, 46), 1.4), felt) for x in (-2.6, 2.6)],
        Part(ellipsoid((0, 0, 53), (11, 5, 3.6)), felt),
        volley(5, 5, (0, -5, 30), (5, 0, 9), (-0.8, -1, 0.3)),
    ).turned(y=5)


def pumpkins(seed: int) -> Model:
    rng, gourds = np.random.default_rng(seed), []
    for (x, y), size in zip(((0, 0), (11, -7), (-9, -8)), rng.uniform(4, 8, 3), strict=True):
        skin = Material("dc8434", shift=lambda at: -1 * (np.arctan2(at[:, 1], at[:, 0]) % 0.8 < 0.2))
        stalk = rod((0, 0, size), (1, 0, size * 1.7), 1, Material("64743c"))
        gourd = Part(ellipsoid((0, 0, size * 0.7), (size, size, size * 0.75)), skin)
        gourds.append(Model.of(gourd, stalk).moved((x, y, 0)))
    return Model.of(gourds)


def beehives() -> Model:
    coiled = replace(HAY, shift=lambda at: -1 * (at[:, 2] % 3.4 < 1.1))
    return Model.of(
        block((0, 0, 9), (22, 8, 1.4), WOOD),
        [block((x, 0, 4), (2, 6, 4), OLD_WOOD) for x in (-16, 16)],
        [Part(ellipsoid((x, 0, 11), (8, 8, 15)).sliced((0, 0, 10), (0, 0, -1)), coiled) for x in (-11, 11)],
        [Part(ellipsoid((x, -7.5, 13), 1.8), Material("40283c")) for x in (-11, 11)],
    )


def fence(seed: int) -> Model:
    """A tile's length along the x axis."""
    rng = np.random.default_rng(seed)
    return Model.of(
        [rod((x, 0, 0), (x + rng.uniform(-1, 1), 0, 21), 2, LOG) for x in (-TILE / 4, TILE / 4)],
        [rod((-TILE / 2, -2, z), (TILE / 2, -2, z + rng.uniform(-1.5, 1.5)), 1.4, WOOD) for z in (8, 16)],
    )


def dry_wall(seed: int) -> Model:
    """A tile's length of unmortared stones along the x axis."""
    rng, stones = np.random.default_rng(seed), []
    for course, count in enumerate((3, 4, 3)):
        for x in (np.arange(count) + 0.5) / count * TILE - TILE / 2:
            size = (TILE / count * 0.62, 9 - course, 5.6)
            centre = (x + rng.uniform(-1, 1), rng.uniform(-1, 1), 4.5 + 8 * course)
            stones.append(Part(rock(centre, size, int(rng.integers(999))), _FIELDSTONE))
    return Model.of(stones)


def trough() -> Model:
    return Model.of(
        Part(box((0, 0, 6), (22, 8, 6)).cut(box((0, 0, 10), (19.5, 5.5, 6))), planked(OLD_WOOD, 2, 4)),
        block((0, 0, 7), (20, 6, 2), Material("418480", glow=True)),
    )


def jars() -> Model:
    def jar(size: float) -> Model:
        belly = blend([ellipsoid((0, 0, 11), (9, 9, 11)), cylinder((0, 0, 16), (0, 0, 24), 4)])
        hollow = cylinder((0, 0, 18), (0, 0, 30), 3)
        return Model.of(Part(belly.cut(hollow), CLAY), Part(torus((0, 0, 24), 4.4, 1.3), CLAY)).scaled(size)

    return Model.of(jar(1.1), jar(0.75).moved((14, -7, 0)), jar(0.6).moved((-11, -10, 0)))


def sacks() -> Model:
    def sack(x: float, y: float, lean: float) -> Model:
        body = blend([box((0, 0, 8), (7, 6, 8), 5), cylinder((0, 0, 15), (0, 0, 21), 1.5, 3.5)])
        return (
            Model.of(Part(body, LINEN), Part(torus((0, 0, 17), 2.4, 0.9), BLUE))
            .turned(y=lean)
            .moved((x, y, 0))
        )

    return Model.of(sack(0, 5, 0), sack(12, -3, 14), sack(-10, -5, -10))


def washing() -> Model:
    """The garrison's shirts, on a line along the x axis."""
    shirts = [
        Model.of(block((0, 0, -9), (5.5, 0.8, 9), cloth), block((0, 0, -2.5), (9.5, 0.8, 2.5), cloth))
        .welded(str(x))
        .turned(x=-12)
        .moved((x, 0, 39))
        for x, cloth in ((-23, LINEN), (0, BLUE), (23, LINEN))
    ]
    return Model.of(
        [rod((x, 0, 0), (x, 0, 44), 1.6) for x in (-40, 40)],
        rod((-40, 0, 40), (40, 0, 40), 0.6, ROPE),
        shirts,
    )


def hen(colour: str, peck: float) -> Model:
    """She faces +x, and has her beak on the ground when `peck` is 1."""
    feathers, comb, horn = Material(colour), Material("d85848"), Material("f0b848")
    body = Model.of(
        Part(
            blend(
                [
                    ellipsoid((0, 0, 7), (5, 3.6, 3.6)),
                    ellipsoid((4, 0, 11), 2.4),
                    ellipsoid((-5, 0, 10), (1.6, 1.2, 3)),
                ]
            ),
            feathers,
        ),
        Part(ellipsoid((4, 0, 14), (1.6, 0.8, 1.2)), comb),
        rod((6, 0, 11), (7.5, 0, 10.6), 0.7, horn),
    )
    return Model.of(
        body.turned(y=62 * peck, about=(0, 0, 6)), [rod((0, y, 0), (0, y, 4), 0.6, horn) for y in (-1.4, 1.4)]
    )
