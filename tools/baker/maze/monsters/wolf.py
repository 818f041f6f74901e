"""The wolf: a dire one, with its head low and its hackles up."""

import itertools
import math

import numpy as np

from baker.figures.rig import middle_joint
from baker.maze.monsters.acting import Beat
from baker.maze.monsters.sculpting import INK, SIDES, decals, fangs, mirrored, shard, spline, tendril, toned
from baker.maze.monsters.staging import Monster, layered, lunge, shot
from baker.maze.monsters.vapours import crumbled, slashes
from baker.sheet import Frame
from baker.solid import Floats, Material, Model, Part, Transform, blend, capsule, ellipsoid, vector

_FUR = toned("242038 404060 646c8c 8c98b0 c0c8d4")
_MANE = toned("181428 2c2848 444468 60688c 909cb8")
_RUFF = toned("403c58 787894 a8acc0 d4d8dc f8f8f0")
_NOSE = toned("0c0818 141020 1c1828 2c283c 585870", gloss=0.4)
_GUM = toned("401028 701c38 a02c44 c84858 e87878")
_FANG = Material("fff8e0", glow=True)
_GULLET = Material("380c20", glow=True)


def _head(gape: float, shut: bool) -> Model:
    """`gape` is the angle of the jaw."""
    skull = blend([ellipsoid((0, 0, 1), (15, 13, 12)), capsule((0, -8, -2), (0, -25, -5), 7.5, 5)], 4)
    jaw = Model.of(
        Part(capsule((0, -4, -10), (0, -23, -12), 6.5, 3.8), _RUFF),
        Part(ellipsoid((0, -15, -7.6), (4, 9, 2.4)), _GUM),
        fangs([(3.4, -23, -9.5), (4.6, -17, -8)], [5.5, 3], _FANG, 1.2),
    )
    ears = [(vector((side * 8, 2, 6)), vector((side * 18, 3, 28))) for side in SIDES]
    return Model.of(
        Part(skull, _FUR, "face"),
        (Part(capsule((side * 5, -10, -6), (side * 3, -25, -6.5), 4.6, 3.6), _RUFF, "lip") for side in SIDES),
        Part(ellipsoid((0, -29.5, -3.4), (3.8, 2.6, 2.6)), _NOSE),
        (Part(ellipsoid((0, y, z), (5, 1.2, 1.6)), _MANE) for y, z in ((-16, 3), (-21, 1))),
        decals(skull, ((3.5, 2.5), (13, 9), (12.5, 3), (8, 1)), INK),
        () if shut else decals(skull, ((5.6, 3.2), (11.6, 6.8), (11, 3.4), (8, 2.4)), "ffc428", 2),
        (Part(capsule((side * 3, -12.5, 5.5), (side * 12, -6, 10.5), 1.7), _MANE) for side in SIDES),
        (Part(shard(root, tip, 6.5), _FUR) for root, tip in ears),
        (Part(shard(root + vector((0, -4, 3)), tip - vector((0, 3, 4)), 2.8), _GULLET) for root, tip in ears),
        (
            Part(shard((side * 7, -4, z * 0.3), (side * x, 0, z), 5.5), _RUFF)
            for side in SIDES
            for x, z in ((27, 0), (26, -11), (18, -21))
        ),
        Part(ellipsoid((0, -8, -10 - gape / 12), (7, 7, 3 + gape / 9)), _GULLET),
        fangs([(4.6, -26, -9), (1.5, -28, -9), (6.4, -20, -9)], [-7.5, -3, -4], _FANG, 1.4),
        jaw.turned(x=gape, about=(0, -2, -8)),
    )


def _mane(beat: Beat) -> Model:
    """Rings of locks around the chest, which is at the origin. They stand longest over the shoulders."""
    random, locks = np.random.default_rng(2), []
    for depth, reach, coat, count in ((8, 44, _MANE, 17), (-6, 39, _FUR, 15), (-16, 31, _MANE, 13)):
        for bearing in np.linspace(-2.5, 2.5, count):
            ray = vector((math.sin(bearing) * 0.9, 0, math.cos(bearing)))
            bristle = max(0, ray[2]) * (beat.level(7, 14, 9, 0) + 1.5 * beat.wave(abs(bearing) * 2))
            tip = ray * (reach + bristle + random.uniform(-4, 3)) + vector((0, depth + 4, 2))
            locks.append(Part(shard(ray * 12 + vector((0, depth - 4, 0)), tip, 6.5, 0.45), coat))
    bib = [Part(shard((x * 0.8, -22, -6), (x, -18, abs(x) - 42), 6.5), _RUFF) for x in (-12, -6, 0, 6, 12)]
    return Model.of(Part(ellipsoid((0, 0, 0), (25, 22, 27)), _FUR), locks, bib)


def _leg(root: Floats, paw: Floats, bend_toward: Floats, coat: Material) -> Model:
    joint = middle_joint(root, paw, 27, bend_toward)
    toes = [paw + vector((x, -8 + abs(x) * 0.3, -1.5)) for x in (-5.4, -1.8, 1.8, 5.4)]
    return Model.of(
        Part(blend([capsule(root, joint, 11, 6), capsule(joint, paw, 5.6, 4.4)], 3), coat),
        Part(
            shard(joint + vector((0, 0, 10)), joint + bend_toward * (12, 0, 0) - vector((0, 0, 10)), 5), coat
        ),
        (Part(capsule(paw, toe, 3.6, 2.8), coat) for toe in toes),
        (Part(capsule(toe, toe + (toe - paw) * (0.3, 0.6, 2.4), 1.7, 0.3), _RUFF) for toe in toes),
    )


def _tail(beat: Beat, hips: Floats) -> Model:
    lift, wag = beat.level(14, 34, 20, -24), 3 * beat.wave(1)
    bends = [hips, hips + vector((-21, 10, 8)), hips + vector((-19 + wag, 14, lift + 14))]
    knots = spline(bends, [5, 7, 3], 6)[:, :3]
    return Model.of(
        tendril(bends, [5, 7, 3], _MANE),
        (
            Part(shard(root, root + (ahead - root) * 2.4 + vector((-3, -3, 2)), 6), _FUR)
            for root, ahead in itertools.pairwise(knots[1:])
        ),
    )


def _draw(beat: Beat) -> Frame:
    fall = min(1, beat.collapse * 2.2)
    sink = vector((0, 0, -34 * fall))
    chest = beat.point((6, 0, 64), (4, 8, 50), (2, -12, 70), (2, 8, 70)) + beat.bob(1.4) + sink
    hips = beat.point((-28, 44, 52), (-28, 48, 56), (-24, 34, 50), (-30, 48, 48)) + sink
    neck = beat.point((2, -32, 4), (2, -32, -3), (0, -36, 6), (5, -28, 14)) + beat.bob(1, 1) + sink * 0.5
    head = _head(beat.level(26 + 6 * beat.wave(), 16, 58, 38) - 24 * fall, beat.flinch > 0.7)
    turn = Transform.turn(
        x=beat.level(8, 12, -8, -18) + 26 * fall, y=14 * beat.flinch, z=14 + 2 * beat.wave(2)
    )
    legs = []
    for side in SIDES:
        paw = beat.point((24, -12, 5), (28, -12, 5), (38, -40, 34 + side * 8), (26, -8, 8 + side * 3))
        paw = mirrored(paw, side) + vector((6 + side * 14 * fall, 0, 0))
        hind = vector((-30 + side * 14, 46, 5))
        legs += [
            _leg(chest + vector((side * 18, -6, -8)), paw, vector((side, 1, 0)), _FUR),
            _leg(hips + vector((side * 9, 0, -2)), hind, vector((side * 0.4, -1, 0)), _MANE),
        ]
    figure = Model.of(
        Part(capsule(chest, hips, 22, 15), _FUR),
        _tail(beat, hips),
        _mane(beat).moved(chest),
        legs,
        head.scaled(1.15 + 0.15 * beat.strike).placed(turn).moved(chest + neck),
    )
    frame = shot(figure.placed(lunge(beat)))
    return layered(crumbled(frame, beat.collapse * 2 - 1, "c8e0ff"), slashes(beat, "e85060", (-20, 36), -1))


WOLF = Monster("wolf", _draw, lambda: shot(_head(20, False).turned(x=8, z=8).scaled(0.56), None))
