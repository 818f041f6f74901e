"""The earth elemental: a hulk of mossy boulders, grown through with amber."""

from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from baker.figures.rig import middle_joint
from baker.figures.skeleton.heap import Piece, lying
from baker.maze.monsters.acting import Beat
from baker.maze.monsters.sculpting import INK, SIDES, decals, mottle, shard, toned
from baker.maze.monsters.staging import Monster, layered, lunge, shot
from baker.maze.monsters.vapours import shockwave
from baker.sheet import Frame
from baker.solid import Floats, Material, Model, Part, Point, Transform, box, rock


def _weathering(points: Floats) -> NDArray[np.int_]:
    cracks = (np.abs(mottle(points, 15)) < 0.035) & (mottle(points + 9, 19) > -0.1)
    return -2 * cracks - 1 * (mottle(points, 3.5) > 0.68)


# Pale granite, because the mine's walls are brown boulders.
_STONE = toned("282840 4c546c 7c8894 acb8b4 dce4d0", shift=_weathering)
_AMBER = toned("702c20 b85420 f08c24 ffc040 fff0a0", gloss=0.3)
_CORE = Material("f07820", glow=True)


def _boulder(radii: Point, seed: int, mossy: bool = False) -> Model:
    moss_line = radii[2] * 0.4
    moss = replace(
        _STONE, pick=lambda points: points[:, 2] + 6 * mottle(points, 5) > moss_line, others=("68a838",)
    )
    return Model.of(Part(rock((0, 0, 0), radii, seed, facets=26), moss if mossy else _STONE))


def _head(gape: float, awake: bool = True) -> Model:
    face = box((0, 0, 0), (11.5, 10, 10), 4)
    return Model.of(
        Part(face, _STONE, "face"),
        decals(face, ((1.5, 0.5), (10, 6), (10, -1), (6, -3.5), (2.5, -2.5)), INK),
        decals(face, ((3.2, -0.6), (8.8, 2.8), (8.4, -0.6), (5.6, -2)), "ffb830", 2) if awake else (),
        (_boulder((9, 7, 4), 20 + side).turned(y=-side * 28).moved((side * 7, -6, 8)) for side in SIDES),
        (Part(shard((x, -11, -3), (x, -12, -10), 2.2), _STONE) for x in (-3.5, 0, 3.5)),
        Part(box((0, -3, -8 - gape / 2), (8, 7.6, 1.5 + gape / 2)), _CORE if awake else _STONE),
        _boulder((13, 10, 5), 8).moved((0, -4, -12 - gape)),
        (Part(shard((side * 7, -12, -12 - gape), (side * 8, -13, -3 - gape), 2.4), _STONE) for side in SIDES),
    )


def _crystals(side: int) -> Model:
    spikes = ((-3, -6, 26, 4.5), (4, 13, 31, 5.5), (9, 22, 17, 4))
    size = 1 if side < 0 else 0.75
    return Model.of(
        Part(shard((side * root, 2, 2), (side * x * size, 0, z * size + 2), width, 0.68), _AMBER)
        for root, x, z, width in spikes
    )


def _fist(side: int) -> Model:
    knuckles = (_boulder((4.6, 6, 7), 30 + x).moved((x, -8, -11)) for x in (-8, 0, 8))
    return Model.of(
        _boulder((14, 13, 17), 12 + side), knuckles, _boulder((4, 5, 7), 3).moved((-side * 12, -7, -3))
    )


def _stones(beat: Beat) -> list[tuple[Model, Transform]]:
    hips = beat.point((0, 4, 40), (0, 8, 43), (0, -2, 32), (3, 8, 40)) + beat.bob(1)
    trunk = Transform.move(hips) @ Transform.turn(x=beat.level(8, -10, 28, -12), y=beat.level(0, 0, 0, 9))
    head = _head(beat.level(0.6 + 0.6 * beat.wave(), 3, 5, 4), beat.collapse < 0.6).scaled(1.25)
    stones = [
        (
            head,
            Transform.move(trunk.apply((0, -21, 58)))
            @ Transform.turn(x=-14 * beat.flinch, y=12 * beat.flinch),
        ),
        (_boulder((17, 13, 11), 1), Transform.move(hips)),
        (_boulder((26, 15, 24), 5, True), trunk @ Transform.move((0, 8, 46))),
        (_boulder((15, 11, 10), 6), trunk @ Transform.move((0, -2, 14))),
        (
            Model.of(Part(shard((0, 0, -11), (0, 0, 11), 7, 0.5), _AMBER)),
            trunk @ Transform.move((0, -17, 25)),
        ),
    ]
    for side in SIDES:
        shoulder = trunk.apply((side * 34, 0, 50))
        fist = beat.point((44, -12, 36), (27, 0, 128), (19, -46, 22), (50, -4, 56)) * (side, 1, 1) + beat.bob(
            1.6, 1
        )
        elbow = middle_joint(shoulder, fist, 27, (side, 0.5, 0))
        raised = Transform.turn(y=-side * beat.level(0, 190, -30, 25))
        stones += [
            (_boulder((15, 12, 14), 9 + side), trunk @ Transform.move((side * 15, -6, 33))),
            (Model.of(_boulder((17, 15, 15), 15 + side, True), _crystals(side)), Transform.move(shoulder)),
            (_boulder((10, 10, 14), 18 + side), Transform.move(elbow * 0.8 + shoulder * 0.2)),
            (_boulder((10, 10, 14), 40 + side), Transform.move(elbow * 0.55 + fist * 0.45)),
            (_fist(side).scaled(1 + 0.2 * beat.strike), Transform.move(fist) @ raised),
            (_boulder((10, 10, 13), 22 + side), Transform.move((side * 15, 2, hips[2] * 0.64))),
            (_boulder((14, 15, 10), 26 + side), Transform.move((side * 19, -2, 8))),
        ]
    return stones


def _draw(beat: Beat) -> Frame:
    random, models = np.random.default_rng(4), []
    for index, (model, standing) in enumerate(_stones(beat)):
        x = standing.offset[0] * 0.7 + random.uniform(-8, 8)
        spot = (
            x,
            -26 if index == 0 else random.uniform(-14, 14),
            8 + max(0, 16 - abs(x) * 0.6) * random.random(),
        )
        piece = Piece(model, standing, lying(spot, y=random.uniform(-40, 40)), standing.offset[2] / 300)
        models.append(model.scaled(1 - 0.35 * beat.collapse**2).placed(piece.place(beat.collapse)))
    frame = shot(Model.of(models).placed(lunge(beat, 0.14)), shadows=True)
    return layered(frame, shockwave(beat, "ffc040", (0, 0), squash=0.35))


EARTH = Monster("earth_elemental", _draw, lambda: shot(_head(1).scaled(0.76).moved((0, 0, 2)), None))
