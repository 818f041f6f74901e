"""Captain Cleón's black flagship, run aground for good. Her bow points along +x."""

from dataclasses import replace

import numpy as np

from baker.scenery import remains
from baker.scenery.cinders import GLOW
from baker.scenery.hoard import COINS, CRIMSON, GILT, JOLLY_ROGER
from baker.scenery.surfaces import IRON, OLD_WOOD, planked
from baker.solid import Floats, Material, Model, Part, Shape, box, capsule, cylinder, ellipsoid, rock

_TARRED = Material(
    "443a58", tones=("17122a", "231c38", "30284a", "433a5c", "5e5274"), steps=(-0.6, -0.15, 0.4)
)
_DECKING = Material("64525e", tones=("241c34", "382c44", "4c3e50", "64525e", "786468"))
_HOLD = Material("1c1226", glow=True)
_RIGGING = Material("94808a", outline=False)
_DECK = 44
_BREACH = ellipsoid((22, -36, 8), (21, 22, 19))


def flagship() -> Model:
    return Model.of(_hull(), _stern_castle(), _guns(), _rig(), _spilled_cargo())


def _shell(inset: float) -> Shape:
    body = ellipsoid((-22, 0, 44), (152 - inset, 40 - inset, 78 - inset))
    # Deep inside a long ellipsoid its distance overshoots, and rays would step through the far side.
    tamed = replace(body, distance=lambda at: np.clip(body.distance(at), -3, 6))
    return tamed.intersect(box((10, 0, 45), (130 - inset, 50, 45), 0))


def _band(low: float, high: float) -> Shape:
    """The space between two heights, which rise with the sheer toward the bow."""

    def distance(at: Floats) -> Floats:
        height = _under_sheer(at)
        return np.asarray(0.9 * np.maximum(low - height, height - high))

    return Shape(distance, (-130, -50, 0), (140, 50, high + 20))


def _under_sheer(at: Floats) -> Floats:
    return np.asarray(at[:, 2] - np.maximum(at[:, 0], 0) ** 2 / 1100)


def _hull() -> Model:
    strakes = replace(
        planked(_TARRED, 2, 6), pick=lambda at: np.abs(_under_sheer(at) - 34) < 6, others=("7a2240",)
    )
    return Model.of(
        Part(
            _shell(0).cut(_shell(3).intersect(_band(20, 90))).intersect(_band(-20, 52)).cut(_BREACH), strakes
        ),
        Part(_shell(4).intersect(box((22, 0, 16), (26, 22, 16))), _HOLD),
        Part(_shell(2).intersect(_band(_DECK - 3, _DECK)), planked(_DECKING, 1, 7)),
        [Part(_shell(-1.4).cut(_shell(3.5).grown(0.1)).intersect(_band(z, z + 2.4)), GILT) for z in (51, 40)],
        Part(box((8, 0, _DECK + 1), (12, 11, 2)), planked(_TARRED, 0, 4)),
        Part(capsule((112, 0, 60), (172, 0, 86), 3.6, 1.8), OLD_WOOD),
        remains.skull().scaled(2).turned(z=40).moved((130, -2, 42)),
    )


def _stern_castle() -> Model:
    def storey(inset: float, low: float, high: float) -> Shape:
        return box((-92, 0, (low + high) / 2), (30 - inset, 33 - inset, (high - low) / 2), 1)

    windows = [box((x, -33, 62), (4, 1, 5.5), 1) for x in (-110, -92, -74)]
    return Model.of(
        Part(storey(0, 44, 80).cut(storey(3, 75, 90)), planked(_TARRED, 2, 6)),
        Part(storey(2, 73, 76), planked(_DECKING, 1, 7)),
        Part(storey(-1.4, 79, 82).cut(storey(3, 70, 90)), GILT),
        [Part(window.grown(1.4).sliced((0, -33.6, 0), (0, -1, 0)), GILT) for window in windows],
        [Part(window, GLOW) for window in windows],
        Part(box((-62, -6, 56), (1, 7, 12), 1), _HOLD),
        Part(capsule((-120, -28, 80), (-126, -30, 92), 1.2), GILT),
        Part(ellipsoid((-126, -30, 97), (4, 4, 6)), GLOW),
    )


def _guns() -> Model:
    guns = []
    for x in (-96, -68, -40, -12, 54, 80):
        y, z = -40 * np.sqrt(1 - ((x + 22) / 152) ** 2), 33 + max(x, 0) ** 2 / 1100
        barrel = cylinder((x, y, z), (x, y - 11, z + 1), 3.4, 2.9).cut(ellipsoid((x, y - 11, z + 1), 2))
        guns += [Part(box((x, y + 1, z), (5.5, 2, 5)), _HOLD), Part(barrel, IRON)]
    return Model.of(guns)


def _rig() -> Model:
    stays = [((48, 0, 148), (168, 0, 85)), ((48, 0, 148), (-34, 0, 104)), ((-34, 0, 100), (-100, -30, 82))]
    stays += [((-34, 0, 100), (x, -38, 52)) for x in (-48, -38, -28)]
    yard = Model.of(Part(capsule((-44, 0, 0), (44, 0, 0), 2), OLD_WOOD), _sail())
    return Model.of(
        Part(cylinder((48, 0, 40), (48, 0, 154), 4.4, 2.6), OLD_WOOD),
        Part(cylinder((-34, 0, 40), (-34, 0, 122), 5, 4).sliced((-34, 0, 114), (1, -0.3, 0.8)), OLD_WOOD),
        yard.turned(y=6, z=14).moved((48, -8, 136)),
        [Part(capsule(start, end, 0.6), _RIGGING) for start, end in stays],
    )


def _sail() -> Model:
    def distance(at: Floats) -> Floats:
        x, y, z = at.T
        sheet = np.abs(y + np.sin(x / 6) * z / 22) - 0.9
        hem = -z - 56 - 6 * np.sin(x / 8) - 6 * np.sin(x / 2.1)
        rent = 5 - np.hypot(np.abs(x + 2) - 28, (z + 30 + x / 3) / 1.8)
        return np.asarray(np.maximum.reduce([0.7 * sheet, 0.25 * hem, z, np.abs(x) - 40, rent]))

    emblem = np.pad(np.array([[mark == "#" for mark in row] for row in JOLLY_ROGER]), 1)

    def device(at: Floats) -> Floats:
        row = np.clip((-at[:, 2] - 4) / 3.2, 0, emblem.shape[0] - 1).astype(int)
        column = np.clip(at[:, 0] / 3.2 + 5.5, 0, emblem.shape[1] - 1).astype(int)
        return np.where(emblem[row, column], 1, 2 * (at[:, 2] > -4))

    cloth = replace(_TARRED, pick=device, others=("eadcc4", CRIMSON))
    return Model.of(Part(Shape(distance, (-41, -5, -70), (41, 5, 0)), cloth))


def _spilled_cargo() -> Model:
    ground = ((0, 0, 0), (0, 0, -1))
    rocks = ((96, -20, 13), (76, -30, 8), (-112, -30, 10), (-50, -34, 7))
    return Model.of(
        Part(cylinder((22, -28, 0), (22, -22, 15), 24, 5), COINS),
        [Part(rock((x, y, 2), size, abs(x)).sliced(*ground), _TARRED) for x, y, size in rocks],
    )
