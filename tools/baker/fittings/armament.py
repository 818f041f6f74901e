"""The fittings that help her in a fight."""

import math

from baker.ship.furniture import BORE, BRASS, DARK_OAK, IRON, OAK, PAINTED
from baker.solid import Material, Model, Part, box, capsule, cylinder, ellipsoid, torus


def telescope(turn: float) -> Model:
    tube = Model.of(
        Part(cylinder((-16, 0, 0), (-6, 0, 0), 2), BRASS),
        Part(cylinder((-6, 0, 0), (8, 0, 0), 3.2), Material("28788a")),
        Part(cylinder((8, 0, 0), (17, 0, 0), 4.2), BRASS),
        Part(ellipsoid((17, 0, 0), (1.2, 3.2, 3.2)), Material("b8f0ff", glow=True)),
    )
    leg = Model.of(Part(capsule((0, 0, 24), (10, 0, 0), 1.4), DARK_OAK))
    return Model.of(
        (leg.turned(z=angle) for angle in (75, 195, 315)),
        Part(ellipsoid((0, 0, 25), 3), BRASS),
        tube.turned(y=-18).turned(z=25 + 10 * math.sin(turn * math.tau)).moved((0, 0, 29)),
    )


def grindstone(turn: float) -> Model:
    stone = Model.of(
        Part(cylinder((0, -3, 0), (0, 3, 0), 11), Material("a8acc0")),
        Part(torus((0, -3, 0), 7, 0.7, axis=(0, 1, 0)), Material("787c98")),
        Part(capsule((0, -8, 0), (0, 8, 0), 1.4), IRON),
        Part(capsule((0, -8, 0), (6, -8, 0), 1.1), IRON),
        Part(capsule((6, -8, 0), (6, -13, 0), 1.5), PAINTED),
    )
    return Model.of(
        stone.turned(y=360 * turn).moved((0, 0, 19)),
        Part(box((0, 0, 9), (12, 5, 3)), OAK),
        (
            Part(capsule((10 * x, 6 * y, 0), (0, 5.5 * y, 19), 1.5), DARK_OAK)
            for x in (-1, 1)
            for y in (-1, 1)
        ),
    ).turned(z=20)


def swivel_gun(turn: float) -> Model:
    barrel = Model.of(
        Part(capsule((-7, 0, 0), (13, 0, 0), 4.2, 2.8), BRASS),
        Part(cylinder((12, 0, 0), (19, 0, 0), 3, 5), BRASS),
        Part(ellipsoid((19, 0, 0), (0.8, 3.4, 3.4)), BORE),
        Part(torus((3, 0, 0), 3.8, 1, axis=(1, 0, 0)), PAINTED),
        Part(capsule((-10, 0, 0), (-17, 0, -3), 1.4), DARK_OAK),
    )
    return Model.of(
        Part(cylinder((0, 0, 0), (0, 0, 10), 3.4, 2), IRON),
        barrel.turned(y=-12).turned(z=15 + 8 * math.sin(turn * math.tau)).moved((0, 0, 13)),
    )


def ghost_lantern(turn: float) -> Model:
    return Model.of(
        Part(ellipsoid((0, 0, 14), (5.4, 5.4, 6)), Material("58e8d8", glow=True)),
        Part(ellipsoid((3, -3, 15), (2.2, 2.2, 3.2)), Material("e8fff8", glow=True, outline=False)),
        Part(cylinder((0, 0, 19), (0, 0, 23), 4.6, 1), BRASS),
        Part(cylinder((0, 0, 7.4), (0, 0, 9), 3.6), BRASS),
    ).moved((0, 0, 1.5 * math.sin(turn * math.tau)))
