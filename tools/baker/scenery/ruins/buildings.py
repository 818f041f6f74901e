"""What is left of the town's houses, towers and gates."""

from dataclasses import replace

import numpy as np

from baker.scenery.ruins.masonry import (
    ASHLAR,
    HOLLOW,
    MARBLE,
    ROUND_ASHLAR,
    STONE,
    TIMBER,
    coursed,
    opening,
    rubble,
)
from baker.scenery.surfaces import TILE, mottle
from baker.solid import Floats, Material, Model, Part, Shape, box, capsule, cylinder, ellipsoid, hull, torus

GATE_TILES = 3.4
HOUSE_TILES = (2.5, 1.9)
WITCHLIGHT = Material("7dffb0", glow=True, shift=lambda at: -1 * (at[:, 2] % 9 < 1.5))
RUSTY_IRON = Material("6c5878", pick=lambda at: mottle(at, 4) > -0.1, others=("a8604c",))


def _tiled(colour: str) -> Material:
    def tiles(at: Floats) -> Floats:
        row, within = np.divmod(at[:, 2], 6)
        return np.asarray(-1.0 * ((within < 1.4) | ((at[:, 0] + 4 * row) % 8 < 1.2)) - (mottle(at, 7) > 1.2))

    return Material(colour, shift=tiles, pick=lambda at: mottle(at, 15, 5) > 1.3, others=("5c8880",))


def _plastered(colour: str) -> Material:
    def peeled(at: Floats) -> Floats:
        return mottle(at, 17, 2) + 0.3 * mottle(at, 3) - at[:, 2] / 30 + 0.9

    def joints(at: Floats) -> Floats:
        return np.asarray(coursed(at) * (peeled(at) > 0))

    return replace(STONE, shift=joints, pick=lambda at: peeled(at) < 0, others=(colour,))


def _gabled(length: float, width: float, eaves: float, foot: float) -> Shape:
    section = ((-width, foot), (width, foot), (-width, eaves), (width, eaves), (0, eaves + width * 0.85))
    return hull([(x, y, z) for x in (-length, length) for y, z in section])


def house(seed: int, eaves: float, plaster: str, roof: str) -> Model:
    """Its ridge is along the x axis. Part of the roof has fallen in, and something still lights a window."""
    rng = np.random.default_rng(seed)
    length, width = (side * TILE / 2 for side in HOUSE_TILES)
    walls = _gabled(length, width, eaves, 0).cut(box((0, 0, 110), (length - 7, width - 7, 106)))
    panes = []
    for sill in np.arange(eaves - 30, 8, -38):
        for x in (-34, 0, 34):
            is_door = sill < 46 and x == 0
            walls = walls.cut(opening(x, 0, 10, 40) if is_door else opening(x, sill, 6.5, 20))
            if not is_door:
                panes.append(Part(box((x, -width - 1, sill - 1), (9, 3, 1.5)), MARBLE))
            if not is_door and rng.random() < 0.35:
                panes.append(Part(box((x, 3 - width, sill + 10), (7, 0.6, 10)), WITCHLIGHT))
    walls = walls.cut(box((0, 0, eaves - 2), (99, 7, 13), 6))
    slates = _gabled(length + 4, width + 6, eaves, eaves - 1).cut(_gabled(99, width + 6, eaves - 5, 0))
    fall = rng.choice([-1, 1]) * 26
    for x, y, half in ((fall, -14, 17), (fall * 1.4, 0, 20), (fall * 0.5, 6, 13), (fall * 1.3, -28, 11)):
        slates = slates.cut(box((x, y, eaves + 30), (half, half, 50)))
    ridge = eaves + width * 0.85
    return Model.of(
        Part(walls, _plastered(plaster)),
        Part(box((0, 0, eaves / 2 + 2), (length - 6, width - 6, eaves / 2 - 2)), HOLLOW),
        Part(slates, _tiled(roof)),
        panes,
        [
            Part(capsule((x, side * width, eaves), (x, 0, ridge - 2), 2), TIMBER)
            for x in range(-42, 43, 14)
            for side in (-1, 1)
        ],
        Part(capsule((-length, 0, ridge), (length, 0, ridge), 2.4), TIMBER),
        Part(box((-fall * 1.4, 10, ridge), (7, 7, 16)), ASHLAR),
    )


def tower(height: float, *, broken: bool) -> Model:
    shell = cylinder((0, 0, 0), (0, 0, height), 45, 39).cut(cylinder((0, 0, height - 40), (0, 0, 400), 31))
    crown = cylinder((0, 0, height - 6), (0, 0, height + 18), 45).cut(cylinder((0, 0, 0), (0, 0, 400), 36))
    for turn in np.arange(10) * np.pi / 5:
        crown = crown.cut(box((41 * np.cos(turn), 41 * np.sin(turn), height + 18), (7, 7, 10)))
    for x, drop in ((12, 8), (28, 22), (42, 40)) if broken else ():
        breach = box((x, -14, height + 40 - drop), (14, 38, 40))
        shell, crown = shell.cut(breach), crown.cut(breach)
    slits = ((-14, height - 44), (12, height * 0.28))
    for x, sill in slits:
        shell = shell.cut(opening(x, sill, 4, 20))
    return Model.of(
        Part(shell, ROUND_ASHLAR),
        Part(crown, ROUND_ASHLAR),
        Part(cylinder((0, 0, 0), (0, 0, height - (36 if broken else 4)), 33), HOLLOW if broken else TIMBER),
        Part(box((slits[0][0], -33, slits[0][1] + 10), (5, 1, 10)), WITCHLIGHT),
        Part(torus((0, 0, 6), 45, 4), STONE),
    )


def chapel_front() -> Model:
    """A facade along the x axis, with a rose window, and a belfry that has lost its bell."""
    outline = ((-72, 0), (72, 0), (-72, 74), (72, 74), (0, 132))
    front = hull([(x, y, z) for x, z in outline for y in (-9, 9)]).cut(box((66, 0, 96), (22, 20, 34)))
    for hole in (opening(0, 0, 17, 54), opening(-46, 26, 7, 30), opening(46, 26, 7, 26)):
        front = front.cut(hole)
    glass = Material(
        "7dffb0",
        glow=True,
        pick=lambda at: np.arctan2(at[:, 2] - 86, at[:, 0]) % (np.pi / 2) < np.pi / 4,
        others=("c060d8",),
    )
    spokes = [17 * np.array((np.cos(turn), 0, np.sin(turn))) for turn in np.arange(4) * np.pi / 4]
    hub = np.array((0, -11, 86))
    return Model.of(
        Part(front, ASHLAR),
        Part(box((0, 2, 28), (56, 2, 28)), HOLLOW),
        Part(cylinder((0, -10, 86), (0, 0, 86), 17), glass),
        Part(torus(hub, 19, 3, (0, 1, 0)), MARBLE),
        [Part(capsule(hub - spoke, hub + spoke, 1), STONE) for spoke in spokes],
        Part(torus((0, -10, 37), 20, 3.4, (0, 1, 0)).sliced((0, 0, 37), (0, 0, -1)), MARBLE),
        [Part(cylinder((x, -11, 0), (x, -11, 38), 3.6), MARBLE) for x in (-20, 20)],
        [Part(box((x, -8, 26), (6, 14, 26)).sliced((0, -22, 34), (0, -1, 1)), ASHLAR) for x in (-68, 68)],
        Part(box((0, 0, 142), (22, 9.5, 26)).cut(opening(0, 128, 12, 32)), ASHLAR),
        Part(hull([(x, y, z) for x, z in ((-27, 168), (27, 168), (0, 184)) for y in (-12, 12)]), MARBLE),
        rubble(4, 14, 7).moved((60, -22, 0)),
    )


def portcullis() -> Model:
    """Across the x axis."""
    half = GATE_TILES * TILE / 2
    bars = np.linspace(6 - half, half - 6, 13)
    tops = 58 - 14 * (bars / half) ** 2
    return Model.of(
        [Part(capsule((x, 0, 0), (x, 0, top), 1.9), RUSTY_IRON) for x, top in zip(bars, tops, strict=True)],
        [
            Part(cylinder((x, 0, top), (x, 0, top + 10), 3.4, 0.3), MARBLE)
            for x, top in zip(bars, tops, strict=True)
        ],
        [Part(box((0, -1, z), (half, 2, 2.2)), RUSTY_IRON) for z in (12, 36)],
    )


def gate_pier() -> Model:
    return Model.of(
        Part(box((0, 0, 28), (12, 12, 28)), ASHLAR),
        Part(box((0, 0, 58), (15, 15, 3), 1), MARBLE),
        Part(ellipsoid((0, 0, 69), 9), MARBLE),
    )
