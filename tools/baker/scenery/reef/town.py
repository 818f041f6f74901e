"""The town at the bottom of the trench: houses under domes, and the works of its fishy people."""

from dataclasses import replace

import numpy as np

from baker.scenery.reef import beds, corals
from baker.scenery.reef.palette import (
    AQUA_LIGHT,
    BRASS,
    GOLD_LIGHT,
    HOLLOW,
    LILAC_LIGHT,
    TEAL,
    VIOLET,
    Tones,
    around,
    encrusted,
    glowing,
    plain,
)
from baker.scenery.surfaces import mottle
from baker.solid import (
    Floats,
    Material,
    Model,
    Part,
    Shape,
    blend,
    box,
    capsule,
    cylinder,
    ellipsoid,
    hull,
    torus,
)

CHALK = plain(("4c4078", "8478a8", "b4a8c8", "dcd4e0", "fcf4ec"))
_TARNISH = plain(("28284c", "4c485c", "70665c", "948460", "b8a470"))
_VERDIGRIS = replace(plain(TEAL), gloss=0.3)


def _courses(along: Floats, up: Floats) -> Floats:
    course, within = np.divmod(up, 9)
    return np.where((within < 1.2) | ((along + 9 * course) % 18 < 1.2), -1.0, 0.0)


PLASTER = encrusted(
    replace(CHALK, shift=lambda at: _courses(at[:, 0] + at[:, 1], at[:, 2]) * (mottle(at, 15, 2) > 0.2)), 11
)
MASONRY = encrusted(
    replace(CHALK, shift=lambda at: _courses(np.arctan2(at[:, 1], at[:, 0]) * 34, at[:, 2])), 10
)


def _dome(radius: float, tones: Tones) -> Model:
    """Its tiles are scales, and it rises to a point."""

    def scales(at: Floats) -> Floats:
        row, within = np.divmod(at[:, 2], 6)
        across = (np.arctan2(at[:, 1], at[:, 0]) * radius / 9 + row / 2) % 1 - 0.5
        return np.where(within < 1.2 + 14 * across**2, -1.0, 0.0)

    bulb = blend(
        [
            ellipsoid((0, 0, radius * 0.2), (radius, radius, radius * 0.8)),
            cylinder((0, 0, radius * 0.7), (0, 0, radius * 1.4), radius * 0.4, 0.5),
        ],
        6,
    )
    return Model.of(
        Part(bulb.sliced((0, 0, 0), (0, 0, -1)), replace(plain(tones), shift=scales)),
        Part(torus((0, 0, 0), radius, 2.6), CHALK),
        Part(ellipsoid((0, 0, radius * 1.42), 3), BRASS),
    )


def _porthole(reach: float, height: float, turn: float, pane: Material) -> Model:
    return Model.of(
        Part(torus((0, -reach, height), 6.5, 1.7, (0, 1, 0)), BRASS),
        Part(ellipsoid((0, -reach, height), (6, 1.4, 6)), pane),
    ).turned(z=turn)


def _door(reach: float) -> Model:
    return Model.of(
        Part(box((0, 3 - reach, 12), (12.5, 6, 25), 6).sliced((0, 0, 0), (0, 0, -1)), CHALK),
        Part(box((0, 2 - reach, 11), (9, 6, 22), 6).sliced((0, 0, 0), (0, 0, -1)), HOLLOW),
        Part(box((0, -reach - 7, 1.5), (14, 5, 1.5)), CHALK),
    )


def house(seed: int, eaves: float, roof: Tones) -> Model:
    """A square house under a dome. Its door is toward -y."""
    lit, side = glowing(GOLD_LIGHT if seed % 2 else AQUA_LIGHT), (-1) ** seed
    return Model.of(
        Part(box((0, 0, eaves / 2), (36, 36, eaves / 2), 3), PLASTER),
        Part(box((0, 0, eaves), (39, 39, 2.6), 1), CHALK),
        _dome(30, roof).moved((0, 0, eaves + 4)),
        _door(36).moved((-12 * side, 0, 0)),
        _porthole(36, 30, 0, lit).moved((18 * side, 0, 0)),
        [_porthole(36, eaves - 18, turn, lit if turn * side > 0 else HOLLOW) for turn in (-90, 90)],
        [_porthole(36, eaves - 16, 0, HOLLOW)] if eaves > 66 else [],
        corals.tubes(seed, 22, VIOLET).moved((29 * side, -29, eaves)),
        corals.brain(seed, 10, TEAL).moved((38, -36, 0)),
        corals.staghorn(seed, 34, roof).moved((-40, -36, 0)),
    )


def tower(height: float, roof: Tones) -> Model:
    belfry = cylinder((0, 0, height), (0, 0, height + 34), 25)
    for half in ((9, 40, 24), (40, 9, 24)):
        belfry = belfry.cut(box((0, 0, height + 4), half, 8))
    return Model.of(
        Part(cylinder((0, 0, 0), (0, 0, height), 33, 26), MASONRY),
        Part(cylinder((0, 0, height - 3), (0, 0, height + 2), 30), CHALK),
        Part(belfry, CHALK),
        Part(cylinder((0, 0, height + 7), (0, 0, height + 26), 14, 7), glowing(GOLD_LIGHT)),
        _dome(28, roof).moved((0, 0, height + 34)),
        _door(32),
        _porthole(28.5, height * 0.68, -20, glowing(AQUA_LIGHT)),
        corals.table(3, 26, VIOLET).moved((30, -20, 0)),
    )


def wall(seed: int, length: float) -> Model:
    """Along the x axis, with a coping like a row of waves."""
    waves = [
        Part(cylinder((x, -6, 20), (x, 6, 20), 7.5), CHALK)
        for x in np.linspace(-length / 3, length / 3, 3)[seed:]
    ]
    return Model.of(Part(box((0, 0, 10), (length / 2, 7, 10), 1), PLASTER), waves)


def column(height: float, *, whole: bool) -> Model:
    """Twisted like a narwhal's tusk."""
    twisted = replace(
        MASONRY, shift=lambda at: -1.0 * ((np.arctan2(at[:, 1], at[:, 0]) * 4.775 + at[:, 2]) % 10 < 3)
    )
    shaft = cylinder((0, 0, 0), (0, 0, height), 9, 7.5)
    crown = [
        Part(box((0, 0, height + 2), (11, 11, 2.5), 1), CHALK),
        Part(ellipsoid((0, 0, height + 11), 7), glowing(AQUA_LIGHT)),
    ]
    return Model.of(
        Part(box((0, 0, 3), (12, 12, 3), 1), PLASTER),
        Part(shaft if whole else shaft.sliced((0, 0, height - 6), (0.6, -0.3, 1)), twisted),
        crown if whole else [],
    )


def fish_statue() -> Model:
    """The town's founder, who stands on his tail in a dry basin and wears a crown."""
    scaly = replace(
        _VERDIGRIS,
        shift=lambda at: (
            -1.0 * ((at[:, 2] + 2.5 * np.abs(np.sin(at[:, 0] / 2.4))) % 6 < 1.3) * (at[:, 2] < 76)
        ),
    )
    body = blend([capsule((4, 0, 32), (-7, 0, 54), 4.5, 12), ellipsoid((-3, 0, 72), (18, 13, 24))], 8)

    def fin(*corners: tuple[float, float]) -> Part:
        return Part(hull([(x, y, z) for x, z in corners for y in (-2, 2)]), _VERDIGRIS)

    return Model.of(
        Part(cylinder((0, 0, 0), (0, 0, 14), 54).cut(cylinder((0, 0, 5), (0, 0, 20), 46)), MASONRY),
        Part(torus((0, 0, 14), 50, 4.4), CHALK),
        Part(cylinder((0, 0, 0), (0, 0, 7), 46), Material(AQUA_LIGHT[0], glow=True)),
        Part(cylinder((0, 0, 0), (0, 0, 20), 18, 15), MASONRY),
        Part(body, scaly),
        fin((4, 36), (-14, 20), (3, 25)),
        fin((4, 36), (22, 20), (3, 25)),
        fin((-18, 78), (-32, 62), (-16, 50)),
        fin((10, 68), (30, 72), (24, 56)),
        Part(torus((13, -2, 86), 4.6, 2.6, (1, -0.3, 0.5)), _VERDIGRIS),
        Part(ellipsoid((1, -11, 82), 4.6), glowing(GOLD_LIGHT)),
        Part(ellipsoid((2, -14.5, 83), 2), HOLLOW),
        [
            Part(
                cylinder(
                    np.add(around(turn, 6, 93), (-5, 0, 0)),
                    np.add(around(turn, 9, 108), (-7, 0, 0)),
                    3.4,
                    0.6,
                ),
                BRASS,
            )
            for turn in np.arange(5) * 1.257
        ],
    )


def empty_plinth() -> Model:
    """Steps, a doorway and a ring of torn stone are all that the lighthouse left behind."""

    def torn(at: Floats) -> Floats:
        return np.asarray(
            0.4 * (at[:, 2] - 30 - 9 * np.round(np.sin(np.floor(np.arctan2(at[:, 1], at[:, 0]) * 2.6) * 2.2)))
        )

    ring = cylinder((0, 0, 0), (0, 0, 44), 46).cut(cylinder((0, 0, 13), (0, 0, 60), 37))
    return Model.of(
        [Part(cylinder((0, 0, 0), (0, 0, 5 * step), 72 - 9 * step), MASONRY) for step in (1, 2)],
        Part(ring.intersect(Shape(torn, (-50, -50, 0), (50, 50, 44))), MASONRY),
        Part(cylinder((0, 0, 0), (0, 0, 14), 37), HOLLOW),
        _door(46).moved((0, 0, 10)),
    )


def sluice(span: float) -> Model:
    """A gate of bronze tridents with a scallop for a boss, across the x axis."""
    bars = np.linspace(6 - span / 2, span / 2 - 6, 11)
    tops = 58 - 16 * (2 * bars / span) ** 2
    scallop = Model.of(Part(beds.valve(17, 7), beds.fluted(VIOLET))).turned(x=-90).moved((0, -3, 16))
    return Model.of(
        [Part(capsule((x, 0, 0), (x, 0, top + 8), 2, 1), BRASS) for x, top in zip(bars, tops, strict=True)],
        [
            Part(torus((x, 0, top + 3), 4.5, 1.1, (0, 1, 0)).sliced((0, 0, top + 4), (0, 0, 1)), BRASS)
            for x, top in zip(bars, tops, strict=True)
        ],
        [Part(box((0, 0, z), (span / 2, 2.4, 2.4)), _VERDIGRIS) for z in (10, 32)],
        scallop,
        Part(ellipsoid((0, -10, 22), 3.6), glowing(LILAC_LIGHT)),
    )


def plug() -> Model:
    """The sea's own plug, pulled out, with a length of its chain."""
    links = [
        Part(
            torus(
                (24 + 9 * index, -10 - 5 * index, max(3, 34 - 9 * index)),
                5,
                1.7,
                (0.4, 1, 0) if index % 2 else (0, 0, 1),
            ),
            BRASS,
        )
        for index in range(7)
    ]
    bung = Model.of(
        Part(cylinder((0, 0, 0), (0, 0, 20), 31, 38).grown(1.5), encrusted(plain(VIOLET), 5)),
        Part(cylinder((0, 0, 20), (0, 0, 24), 22, 19), BRASS),
        Part(torus((0, 0, 32), 9, 2.4, (0, 1, 0)), BRASS),
    )
    return Model.of(bung.turned(y=16, x=10).moved((0, 0, 8)), links)


def plughole() -> Model:
    """It lies flush with the ground, and is dull so that marks show on it."""
    bars = [Model.of(Part(box((0, 0, 0.5), (38, 2, 1)), _TARNISH)).turned(z=turn) for turn in (15, 75, 135)]
    return Model.of(
        Part(cylinder((0, 0, -1), (0, 0, 0), 38), HOLLOW),
        Part(cylinder((0, 0, 0), (0, 0, 2), 48, 46).cut(cylinder((0, 0, -2), (0, 0, 4), 37)), _TARNISH),
        Part(torus((0, 0, 0.5), 16, 1.8), _TARNISH),
        bars,
    )
