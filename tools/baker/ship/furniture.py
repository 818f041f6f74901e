"""What stands on the deck, as ray-marched solids. A model's front, -y, faces the bow."""

import math

import numpy as np

from baker.solid import Floats, Material, Model, Part, box, capsule, cylinder, ellipsoid, torus

OAK = Material("a8683a")
DARK_OAK = Material("7a4534")
PAINTED = Material("c23a3c")
BRASS = Material("f4bc40", gloss=0.5)
IRON = Material("4a4e70", gloss=0.45)
BORE = Material("181428", glow=True)
HEMP = Material("d8b878")


def wheel() -> Model:
    radius = 17
    rim = Model.of(
        Part(torus((0, 0, 0), radius, 2.6, axis=(0, 1, 0)), Material("8c4430")),
        Part(torus((0, -2, 0), radius, 1.1, axis=(0, 1, 0)), BRASS),
        Part(ellipsoid((0, -1, 0), (4.8, 3.6, 4.8)), BRASS),
    ).welded("rim")
    spoke = Model.of(
        Part(capsule((0, 0, 3), (0, 0, radius), 1.3), Material("8c4430")),
        Part(capsule((0, 0, radius + 2), (0, 0, radius + 7.5), 1.2, 2), Material("8c4430")),
        Part(ellipsoid((0, 0, radius + 8), 2.2), BRASS),
    ).welded("rim")
    turning = Model.of(rim, (spoke.turned(y=angle) for angle in range(0, 360, 45)))
    return (
        Model.of(
            turning.moved((0, -8, 33)),
            Part(box((0, 0, 1.5), (15, 11, 1.5)), DARK_OAK),
            Part(box((0, 2, 5), (8, 7, 2)), BRASS),
            Part(cylinder((0, 2, 5), (0, 2, 30), 6.5, 4), Material("28788a")),
            Part(capsule((0, -6, 33), (0, 4, 33), 4), DARK_OAK),
        )
        .turned(z=22)
        .scaled(1.12)
    )


def cannon() -> Model:
    muzzle = cylinder((0, -23, 21), (0, -27, 21.7), 5).cut(cylinder((0, -24, 21.2), (0, -29, 22), 2.8))
    barrel = Model.of(
        Part(capsule((0, 10, 15), (0, -21, 20.6), 6.2, 3.8), IRON),
        Part(muzzle, IRON),
        Part(ellipsoid((0, -24, 21.2), (3, 1.4, 3)), BORE),
        Part(ellipsoid((0, 18, 13.6), 2.4), IRON),
        Part(torus((0, 7, 15.5), 5.6, 1.1, axis=(0, -1, 0.18)), BRASS),
        Part(torus((0, -9, 18.4), 4.4, 1.0, axis=(0, -1, 0.18)), BRASS),
    )
    carriage = [Part(box((0, 2, 6), (7, 14, 2)), PAINTED)]
    for side in (-1, 1):
        carriage += [
            Part(box((6.5 * side, -3, 11), (1.6, 8, 5)), PAINTED),
            Part(box((6.5 * side, 9, 9), (1.6, 6, 2.6)), PAINTED),
        ]
        for along in (-7, 11):
            carriage += [
                Part(cylinder((8 * side, along, 5), (11 * side, along, 5), 5), DARK_OAK),
                Part(ellipsoid((11 * side, along, 5), 1.5), BRASS),
            ]
    return Model.of(barrel, carriage)


def capstan() -> Model:
    ribbed = Material("a8683a", shift=lambda points: -2 * (_turn(points) * 8 % 1 < 0.25))
    bar = Model.of(Part(capsule((-23, 0, 21), (23, 0, 21), 1.6), Material("c88c4c")))
    return Model.of(
        Part(cylinder((0, 0, 0), (0, 0, 3), 15), DARK_OAK),
        Part(cylinder((0, 0, 3), (0, 0, 19), 11, 7), ribbed),
        (Part(torus((0, 0, height), 10 - height / 6, 1.6), HEMP) for height in (8, 11)),
        Part(cylinder((0, 0, 18), (0, 0, 24), 11), PAINTED),
        Part(ellipsoid((0, 0, 24), (5.5, 5.5, 3)), BRASS),
        (bar.turned(z=angle) for angle in (15, 75, 135)),
    )


def barrel() -> Model:
    staves = Material(
        "b4743e",
        shift=lambda points: -1 * (_turn(points) * 12 % 1 < 0.2),
        pick=lambda points: np.abs(np.abs(points[:, 2] - 13) - 7) < 1.3,
        others=("565a7c",),
    )
    lid = Material("cc9454", shift=lambda points: -1 * (points[:, 0] % 5 < 1.2))
    body = ellipsoid((0, 0, 13), (11, 11, 23)).intersect(box((0, 0, 13), (12, 12, 13)))
    return Model.of(
        Part(body.cut(cylinder((0, 0, 24), (0, 0, 28), 7.6)), staves),
        Part(cylinder((0, 0, 23), (0, 0, 24.6), 7.6), lid),
    )


def barrels() -> Model:
    apples = ((0, 0, 28), (4, 2, 26), (-4, 2, 26), (1, -4, 26), (-3, -3, 26), (0, 5, 26))
    full = Model.of(barrel(), (Part(ellipsoid(at, 2.9), Material("e0503c", gloss=0.5)) for at in apples))
    return Model.of(
        barrel().moved((-5, 12, 0)), full.moved((-5, -11, 0)), barrel().scaled(0.75).moved((12, 1, 0))
    )


def crate(half: float = 11) -> Model:
    def on_frame(points: Floats) -> Floats:
        offsets = np.sort(np.abs(points - (0, 0, half)), axis=1)
        return np.asarray(offsets[:, 1] - (half - 3.2))

    def seams(points: Floats) -> Floats:
        across = np.where(points[:, 2] > 2 * half - 0.5, points[:, 0], points[:, 2])
        joints = (across % 5.3 < 1.2) | (on_frame(points) > -1)
        return np.where((on_frame(points) < 0) & joints, -1.0, 0.0)

    boards = Material("d09a58", shift=seams, pick=lambda points: on_frame(points) > 0, others=("96583a",))
    return Model.of(Part(box((0, 0, half), half), boards))


def crates() -> Model:
    sack = Model.of(
        Part(ellipsoid((0, 0, 7), (8, 8, 9)), Material("e0cca0")),
        Part(cylinder((0, 0, 15), (1, 0, 20), 2, 4), Material("e0cca0")),
        Part(torus((0, 0, 15.5), 2.6, 1), PAINTED),
    )
    top = crate(8.5).turned(z=24).moved((0, 9, 24))
    return Model.of(
        crate(12).moved((0, 12, 0)), crate(10).turned(z=-8).moved((-1, -12, 0)), top, sack.moved((17, -4, 0))
    )


def rope_coil() -> Model:
    turns = ((10, 1.6), (6.4, 1.6), (9.4, 4.2), (5.8, 4.2), (7.6, 6.6))
    tail = ((9, -4, 1.3), (12, -12, 1.3), (7, -19, 1.3), (10, -26, 1.3))
    return Model.of(
        (Part(torus((0, 0, height), radius, 1.6), HEMP) for radius, height in turns),
        Model.of(Part(capsule(tail[index], tail[index + 1], 1.3), HEMP) for index in range(3)).welded("tail"),
    )


def cannonballs() -> Model:
    layer = [(x, y, 5) for x in (-3.8, 3.8) for y in (-3.8, 3.8)]
    shot = (Part(ellipsoid(centre, 3.9), IRON) for centre in [*layer, (0, 0, 10.5)])
    return Model.of(Part(box((0, 0, 1.2), (9.5, 9.5, 1.2)), DARK_OAK), shot)


def _turn(points: Floats) -> Floats:
    return np.asarray(np.arctan2(points[:, 1], points[:, 0]) / math.tau)
