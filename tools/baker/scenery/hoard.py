"""Captain Cleón's own: heaps of treasure, his throne, his banner and his guns."""

from dataclasses import replace

import numpy as np

from baker.scenery import camp, remains
from baker.scenery.cinders import BLACK_ROCK, columns
from baker.scenery.sketch import CAMERA, Sketch, stack
from baker.scenery.surfaces import BONE, GOLD, IRON, picture
from baker.sheet import Frame
from baker.solid import (
    Floats,
    Material,
    Model,
    Part,
    Shape,
    Stamp,
    blend,
    box,
    capsule,
    cylinder,
    ellipsoid,
    hull,
    rock,
    torus,
)

GILT = Material("f0b636", gloss=0.4, tones=("6a3434", "a4602c", "d8922e", "f6be3c", "ffe680"))
CRIMSON = "b42a44"
JOLLY_ROGER = (
    *("#..#.#..#", "#########", ".#######.", ".#..#..#.", ".#..#..#.", ".###.###."),
    *("..#####..", "..#.#.#..", "##.....##", "..##.##..", "....#....", "##.#.#.##"),
)

_GEMS = ("ff4868", "4ce0a0", "6cb0ff", "c880ff")
_COIN = np.array([[0, 2, 1, 0], [1, 1, 1, 1], [-1, 0, 0, -1], [0, -2, -2, 0]])
_GLINT_FRAMES = 6


def _coin_faces(at: Floats) -> Floats:
    """Laid out on the screen, so that each coin is a whole ellipse however steep the heap."""
    x, y, _ = np.floor(CAMERA.project(at)).T
    column, across = np.divmod(x, 4)
    row, down = np.divmod(y + np.floor(9 * np.sin(column * 7.3)), 4)
    luck = np.sin(column * 12.9 + row * 78.2) * 437.5 % 1
    coin = _COIN[down.astype(int), across.astype(int)]
    return np.asarray(np.select([luck > 0.5, luck > 0.25], [coin, np.minimum(coin, 0)], 0))


COINS = replace(GILT, gloss=0, shift=_coin_faces, steps=(0.35, 0.72, 1))


def heap(seed: int, radius: float, height: float) -> list[Frame]:
    """Coins studded with jewels and plate, glinting."""
    rng = np.random.default_rng(seed)

    def on_slope(share: float) -> Floats:
        turn = rng.uniform(np.pi * 0.95, np.pi * 2.05)
        return np.array(
            [radius * share * np.cos(turn), radius * share * np.sin(turn), height * (1 - share) + 2]
        )

    spills = [
        ellipsoid(on_slope(0.75) * (1, 1, 0), (radius * 0.42, radius * 0.42, height / 4)) for _ in range(4)
    ]
    mound = blend([cylinder((0, 0, 0), (0, 0, height), radius, radius / 7), *spills], 5)
    jewels = [
        Part(rock(on_slope(rng.uniform(0.25, 0.85)), 3, index, 8), Material(_GEMS[index % 4], gloss=0.8))
        for index in range(seed, seed + int(radius / 6))
    ]
    trophies = (_crown(), remains.cutlass(), _goblet(), remains.skull(), _urn())
    plate = [
        trophies[(seed + index) % 5]
        .turned(y=rng.uniform(-25, 25))
        .moved(on_slope(0.12 + 0.3 * index) - (0, 0, 3))
        for index in range(int(radius / 14))
    ]
    body = picture(Model.of(Part(mound.sliced((0, 0, 0), (0, 0, -1)), COINS), jewels, plate))
    glints = [on_slope(rng.uniform(0.2, 0.8)) for _ in range(3)]
    return [stack(body, _glint(glints[step // 2], (3, 1)[step % 2])) for step in range(_GLINT_FRAMES)]


def throne() -> Model:
    """Gold and crimson on three steps, backed with the spokes of a ship's wheel."""
    velvet = Material(CRIMSON, shift=lambda at: -1 * ((at[:, 0] % 7 < 1.3) & (at[:, 2] % 7 < 1.3)))
    steps = [(46 - 8 * step, 2.5 + 5 * step) for step in range(3)]
    carpeted = replace(
        BLACK_ROCK, pick=lambda at: np.digitize(-np.abs(at[:, 0]), (-14, -12)), others=("f0b636", CRIMSON)
    )
    spokes = [
        Part(capsule((0, 15, 62), (41 * np.cos(turn), 15, 62 + 41 * np.sin(turn)), 1.8, 2.6), GILT)
        for turn in np.linspace(-0.35, np.pi + 0.35, 9)
    ]
    back = hull([(x, y, z) for y in (8, 13) for x, z in ((-15, 15), (15, 15), (-19, 66), (19, 66), (0, 80))])
    arms = [
        Model.of(Part(box((x, -2, 26), (3.5, 13, 11), 2), GILT), remains.skull().moved((x, -12, 36)))
        for x in (-19, 19)
    ]
    return Model.of(
        [Part(box((0, 0, z), (half, half - 6, 2.5), 1), carpeted) for half, z in steps],
        Part(torus((0, 15, 62), 30, 3, (0, 1, 0)), GILT),
        spokes,
        Part(back.grown(2), GILT),
        Part(box((0, 6, 47), (12, 3, 18), 3), velvet),
        Part(box((0, -2, 19), (17, 13, 5)), GILT),
        Part(box((0, -3, 26), (15, 12, 3), 3), velvet),
        arms,
        remains.skull().moved((0, 4, 68)),
    )


def banner(phase: float) -> Model:
    def distance(at: Floats) -> Floats:
        x, y, z = at.T
        wave = np.sin(z / 6 + x / 7 + 2 * np.pi * phase) * (66 - z) / 22
        hem = 24 + 9 * (1 - np.abs(x) / 11) + 1.5 * np.sin(x * 1.4) - z
        return np.asarray(0.55 * np.maximum.reduce([np.abs(y + 4 - wave) - 0.8, np.abs(x) - 11, z - 66, hem]))

    cloth = Material(CRIMSON, pick=lambda at: np.abs(at[:, 0]) > 9, others=("f0b636",), steps=(-0.4, 0, 0.5))
    return Model.of(
        Part(cylinder((0, 0, 0), (0, 0, 72), 1.7), IRON),
        Part(cylinder((0, 0, 71), (0, 0, 81), 2.8, 0.3), GOLD),
        Part(capsule((-13, -3, 66), (13, -3, 66), 1.3), GOLD),
        Part(Shape(distance, (-12, -9, 20), (12, 1, 67)), cloth),
        Stamp((0, -5, 51), JOLLY_ROGER, {"#": BONE.colour}, 9),
    )


def gun_ledge(seed: int, height: float, heading: float) -> Model:
    """A cannon on a stack of basalt, to stand in lava."""
    turns = np.arange(7) * 2 * np.pi / 7 + seed
    slab = hull(
        [(30 * np.cos(turn), 27 * np.sin(turn), z) for turn in turns for z in (height - 3, height + 4)]
    )
    gun = camp.cannon().scaled(1.3).turned(z=heading).moved((0, 0, height + 4))
    return Model.of(columns(seed, height - 4, molten=True), Part(slab, BLACK_ROCK), gun)


def _crown() -> Model:
    turns = np.arange(6) * np.pi / 3
    rim = [(6 * np.cos(turn), 6 * np.sin(turn)) for turn in turns]
    return Model.of(
        Part(ellipsoid((0, 0, 5), 5.4), Material(CRIMSON)),
        Part(torus((0, 0, 3), 6, 1.8), GILT),
        [Part(cylinder((x, y, 3), (x * 1.2, y * 1.2, 11), 2, 0.5), GILT) for x, y in rim],
    )


def _goblet() -> Model:
    silver = Material("d4dcf0", gloss=0.6)
    cup = ellipsoid((0, 0, 14), (5, 5, 7)).sliced((0, 0, 14), (0, 0, 1)).cut(ellipsoid((0, 0, 15), 3.8))
    return Model.of(Part(cup, silver), Part(cylinder((0, 0, 1), (0, 0, 8), 3.5, 0.8), silver))


def _urn() -> Model:
    jade = Material("2f9a90", gloss=0.5, pick=lambda at: np.abs(at[:, 2] - 8) < 1.3, others=("ffd75e",))
    return Model.of(
        Part(blend([ellipsoid((0, 0, 7), 7), cylinder((0, 0, 10), (0, 0, 18), 2.5, 4)]), jade),
        Part(torus((0, 0, 18), 3.6, 1.1), GILT),
    )


def _glint(at: Floats, reach: int) -> Frame:
    sketch = Sketch()
    for arm in ((reach, 0, 0), (0, 0, reach * 1.15)):
        sketch.line([at - arm, at + arm], "fffbe8")
    return sketch.frame(shadow=False)
