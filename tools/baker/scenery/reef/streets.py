"""What the town's people left in their streets, and the tracks of what walked through them."""

import numpy as np

from baker.scenery.reef import beds
from baker.scenery.reef.fleet import TIMBER
from baker.scenery.reef.palette import (
    AMBER,
    GOLD_LIGHT,
    HOLLOW,
    PEARL,
    PINK,
    TEAL,
    VIOLET,
    Tones,
    encrusted,
    glowing,
    plain,
)
from baker.scenery.reef.town import CHALK, PLASTER
from baker.scenery.sketch import Sketch
from baker.scenery.wrecks.rigging import rope, torn_sail
from baker.sheet import Frame
from baker.solid import Model, Part, blend, box, capsule, cylinder, ellipsoid, torus
from baker.terrain.sea_floor import DUSK


def stall(awning: Tones) -> Model:
    """A scallop is its roof."""
    roof = Model.of(Part(beds.valve(34, 12), beds.fluted(awning))).turned(y=180).turned(x=-12)
    return Model.of(
        Part(box((0, -4, 8), (26, 11, 8), 1), PLASTER),
        [Part(capsule((x, 12, 0), (x, 12, 50), 1.8), TIMBER) for x in (-18, 18)],
        roof.moved((0, 26, 48)),
        [Part(ellipsoid((x, -8, 19), 3.4), PEARL) for x in (-19, -12, -15.5)],
        [Part(ellipsoid((x, -7, 18), (2.6, 7, 2)), plain(AMBER)) for x in (2, 9, 16)],
        Part(ellipsoid((24, -12, 42), (3, 3, 4)), glowing(GOLD_LIGHT)),
    )


def washing(phase: float) -> Model:
    """It is dry for the first time."""
    sheets = [
        torn_sail(19, 30, seed, phase, plain(tones)).moved((x, 0, 44 + abs(x) / 9))
        for seed, (x, tones) in enumerate(((-25, PINK), (0, TEAL), (25, AMBER)))
    ]
    poles = [Part(capsule((x, 0, 0), (x, 0, 54), 2), TIMBER) for x in (-44, 44)]
    return Model.of(sheets, poles, rope((-44, 0, 51), (44, 0, 51), 7))


def jars() -> Model:
    def jar(tones: Tones) -> Model:
        clay = encrusted(plain(tones), 4)
        return Model.of(
            Part(
                blend([ellipsoid((0, 0, 13), (9, 9, 13)), cylinder((0, 0, 20), (0, 0, 31), 3.4, 4.6)], 3),
                clay,
            ),
            Part(cylinder((0, 0, 30), (0, 0, 31.4), 3), HOLLOW),
            [Part(torus((x, 0, 25), 3.6, 1, (0, 1, 0)), clay) for x in (-6, 6)],
        )

    fallen = jar(AMBER).scaled(0.8).turned(y=80).turned(z=-30).moved((0, -13, 7))
    return Model.of(jar(AMBER).moved((-8, 4, 0)), jar(VIOLET).scaled(0.8).moved((10, 6, 0)), fallen)


def bench() -> Model:
    legs = [Part(cylinder((x, -6, 5), (x, 6, 5), 5), PLASTER) for x in (-15, 15)]
    return Model.of(legs, Part(box((0, 0, 11), (23, 8, 2), 1.5), CHALK))


def tracks() -> Frame:
    """A furrow between two rows of pits, along the map's x axis."""
    sketch, along, aside = Sketch(), np.array((0.707, -0.707, 0)), np.array((0.707, 0.707, 0))
    for step in range(-2, 2):
        for side in (-1, 1):
            pit = along * (step * 23 + side * 5) + aside * side * (27 + 5 * (step % 2))
            sketch.disc(pit - (0, 0, 1.4), (5.5, 2.8), DUSK.sand[6])
            sketch.disc(pit, (5, 2.4), DUSK.sand[0])
    for offset, length in ((-7, 26), (0, 36), (8, 22)):
        furrow = np.array([along * -length, along * length]) + aside * offset
        sketch.line(furrow, DUSK.sand[1])
        sketch.line(furrow - (0, 0, 1.2), DUSK.sand[6])
    return sketch.frame(shadow=False)
