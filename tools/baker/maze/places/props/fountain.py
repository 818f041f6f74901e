"""A healing fountain of two bowls."""

from dataclasses import replace

import numpy as np

from baker.figures.rig import cycle, strand
from baker.maze.places.props.studio import GOLD, STONE, around, picture, shining
from baker.scenery.surfaces import mottle
from baker.sheet import Frame
from baker.solid import Camera, Floats, Model, Part, blend, cylinder, ellipsoid, torus

_VIEW = Camera(elevation=18)
_FOAM = shining("e0fcff")


def fountain() -> list[Frame]:
    """Four frames of running water, then a dry one."""
    stonework = _stonework()
    wet = [picture(Model.of(stonework, _water(phase)), _VIEW) for phase in cycle(4)]
    return [*wet, picture(stonework, _VIEW)]


def _stonework() -> Model:
    worn = replace(STONE, shift=lambda points: -1 * (mottle(points * (1, 1, 2), 4) > 1.2))
    blocks = replace(
        STONE,
        shift=lambda at: -1 * (((around(at) + at[:, 2] // 10 * 0.25) % 0.5 < 0.04) | (at[:, 2] % 10 < 1)),
        pick=lambda at: mottle(at, 7) * 3 + mottle(at, 2) > at[:, 2] - 5,
        others=("58784c",),
    )
    fluted = replace(STONE, shift=lambda at: -1 * (around(at) % 0.4 < 0.13))
    bowl = ellipsoid((0, 0, 61), (23, 23, 13)).sliced((0, 0, 61), (0, 0, 1))
    return Model.of(
        Part(cylinder((0, 0, 0), (0, 0, 4), 42), worn),
        Part(cylinder((0, 0, 4), (0, 0, 20), 37, 39).cut(cylinder((0, 0, 9), (0, 0, 30), 34)), blocks),
        Part(torus((0, 0, 20), 38, 3.2), worn),
        Part(blend([cylinder((0, 0, 8), (0, 0, 52), 9, 5), ellipsoid((0, 0, 31), (10, 10, 8))], 3), fluted),
        Part(bowl.cut(ellipsoid((0, 0, 62), (20, 20, 7))), fluted),
        Part(torus((0, 0, 61), 22, 2), worn),
        Part(blend([cylinder((0, 0, 55), (0, 0, 80), 4, 2.5), ellipsoid((0, 0, 71), (6, 6, 6))], 2), worn),
        (Part(torus((0, 0, z), radius, 1.5), GOLD) for z, radius in ((42, 6.5), (80, 3.6))),
    )


def _water(phase: float) -> Model:
    def ripples(points: Floats) -> Floats:
        return np.round(np.sin(np.hypot(points[:, 0], points[:, 1]) * 0.6 - phase) * 0.8)

    def falling(points: Floats) -> Floats:
        return np.asarray(np.sin(points[:, 2] * 0.45 + phase + points[:, 0] * 0.2) > 0.4)

    pool = replace(shining("38b8e0"), shift=ripples)
    stream = replace(shining("60dcec"), pick=falling, others=(_FOAM.colour,))
    spill = Model.of(
        Part(
            strand([(21, 0, 63), (25, 0, 62), (28, 0, 52), (30, 0, 36), (30, 0, 18)], [2, 2, 1.6, 1.3, 1.3]),
            stream,
        ),
        (
            Part(ellipsoid((30 + 3 * np.cos(a), 3 * np.sin(a), 20 + 1.5 * np.sin(phase + a)), 1.8), _FOAM)
            for a in (0, 2, 4)
        ),
    )
    arc = [(0, 0, 88), (4, 0, 97), (9, 0, 96), (14, 0, 84), (17, 0, 62)]
    jet = Model.of(Part(strand(arc, [1.5, 1.6, 1.3, 1, 0.8]), stream))
    return Model.of(
        Part(cylinder((0, 0, 10), (0, 0, 19), 35), pool),
        Part(cylinder((0, 0, 60), (0, 0, 62), 20), pool),
        Part(strand([(0, 0, 80), (0, 0, 97 + np.sin(phase) * 2)], [1.6, 2.4]), stream),
        (spill.turned(z=turn) for turn in (5, -58, -122, 175)),
        (jet.turned(z=turn) for turn in (0, 180)),
    ).welded("water")
