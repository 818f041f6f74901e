"""A cage, with its prisoner and without."""

from dataclasses import replace

import numpy as np

from baker.figures.rig import strand
from baker.maze.places.props.studio import GOLD, IRON, SIDES, VOID, WOOD, around, picture, toned
from baker.scenery.surfaces import mottle
from baker.sheet import Frame
from baker.solid import Model, Part, Stamp, blend, box, capsule, cylinder, ellipsoid, torus

_RADIUS, _EAVES = 33, 96
_RUSTY = replace(IRON, pick=lambda points: mottle(points, 5) > 0.9, others=("8c583c",))
_SKIN = toned("4c2830 905848 c08464 e0a880 f4c8a0")
_SACKING = toned("2c1820 583030 84483c a86c48 cc9860")


def cage() -> list[Frame]:
    hinge = _on_rim(36, 0)
    lock = Model.of(
        Part(box((0, 0, 0), (5, 2, 4.5), 1.5), GOLD), Part(torus((0, 0, 5), 3, 1, (0, 1, 0)), IRON)
    )
    lock = Model.of(lock, Part(capsule((0, -1.6, 1), (0, -1.6, -1.5), 0.9), VOID))
    return [
        picture(Model.of(_frame(), _door(), _prisoner(), lock.moved((-19, -31, 42)))),
        picture(
            Model.of(_frame(), _door().turned(z=140, about=hinge), lock.turned(y=25).moved((-16, -38, 4)))
        ),
    ]


def _on_rim(degrees: float, z: float, share: float = 1) -> tuple[float, float, float]:
    return _RADIUS * share * np.sin(np.radians(degrees)), -_RADIUS * share * np.cos(np.radians(degrees)), z


def _frame() -> Model:
    doorway = box((0, -_RADIUS, 50), (19, 12, 20))
    dome = ((_EAVES, 1), (106, 0.88), (114, 0.6), (119, 0.1))
    straw = replace(
        toned("483018 785424 a07c34 c4a048 e0c870"),
        shift=lambda at: np.round(mottle(at * (0.3, 1, 1), 1.5) * 0.6),
    )
    return Model.of(
        Part(cylinder((0, 0, 0), (0, 0, 6), _RADIUS + 3), WOOD),
        Part(ellipsoid((0, 2, 6), (28, 26, 4)), straw),
        (Part(torus((0, 0, z), _RADIUS + 0.5, 2.4), _RUSTY) for z in (7, _EAVES)),
        Part(torus((0, 0, 40), _RADIUS, 1.6).cut(doorway), _RUSTY),
        (
            Part(capsule(_on_rim(side * turn, 6), _on_rim(side * turn, _EAVES), 1.6), _RUSTY)
            for side in SIDES
            for turn in (38, 60, 90, 132, 165)
        ),
        (Part(strand([_on_rim(turn, *at) for at in dome], [1.5] * 4), _RUSTY) for turn in range(18, 360, 36)),
        Part(ellipsoid((0, 0, 119), (7, 7, 3)), IRON),
        Part(torus((0, 0, 127), 5, 1.6, (0, 1, 0)), IRON),
    )


def _door() -> Model:
    turns = (-34, -15, 15, 34)
    return Model.of(
        (Part(capsule(_on_rim(turn, 11), _on_rim(turn, _EAVES - 4), 1.4), _RUSTY) for turn in turns),
        (Part(strand([_on_rim(turn, z) for turn in turns], [1.5] * 4), _RUSTY) for z in (12, 40, _EAVES - 4)),
    )


def _prisoner() -> Model:
    folds = replace(
        _SACKING, shift=lambda at: -1 * ((around(at + np.array([0, 12, 0])) % 0.6 < 0.15) & (at[:, 2] < 56))
    )
    hood = blend([ellipsoid((0, -15, 74), (12, 12, 13)), capsule((0, -12, 80), (2, -7, 88), 6, 2)], 3)
    return Model.of(
        Part(
            blend([cylinder((0, -12, 8), (0, -12, 56), 16, 11), ellipsoid((0, -12, 56), (16, 10, 8))], 3),
            folds,
        ),
        Part(hood.cut(ellipsoid((0, -25, 72), (8, 9, 9))), _SACKING),
        Part(ellipsoid((0, -16, 73), (8.5, 5, 9)), VOID),
        Part(ellipsoid((0, -20, 68), (5.5, 5, 5)).sliced((0, 0, 71), (0, 0, 1)), _SKIN),
        Stamp((0, -21, 74), ("ww...ww", "wb...bw"), {"w": "f4f0e0", "b": "5090c0"}, 6),
        Stamp((0, -25, 67.5), ("mmm",), {"m": "6c3034"}, 4),
        Part(torus((0, -12, 36), 13, 1.3), toned("483018 785424 a07c34 c4a048 e0c870")),
        (
            Part(
                strand([(side * 14, -13, 57), (side * 19, -19, 46), (side * 11, -28, 52)], [5, 5, 4.5]),
                _SACKING,
            )
            for side in SIDES
        ),
        (Part(ellipsoid((side * 8.6, -32, 55), (3.6, 3.4, 4)), _SKIN) for side in SIDES),
    )
