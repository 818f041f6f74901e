"""The light elemental: a golden mask in a sunburst, on wings of crystal blades."""

import math

from baker.maze.monsters.acting import Beat
from baker.maze.monsters.sculpting import SIDES, decal, decals, shard, tendril, toned
from baker.maze.monsters.staging import Monster, layered, lunge, shot
from baker.maze.monsters.vapours import crumbled, haloed, motes, shockwave
from baker.sheet import Frame
from baker.solid import Floats, Material, Model, Part, blend, capsule, ellipsoid, torus, vector

_GOLD = toned("68383c a86830 dc9c38 f8cc58 fff0a0", gloss=0.4)
_PEARL = toned("80648c b8a0b4 e8d8c8 fff4d8 ffffff")
# The halls of light are ivory and gold too, so the wings take the blue of their windows.
_GLASS = toned("1c1c60 28389c 3868d8 60a8f8 c0f0ff")
_RAY = Material("ffe488", glow=True)
_NIMBUS = Material("28389c", glow=True)
_HEART = Material("ffffff", glow=True)


def _ray(degrees: float) -> Floats:
    """A direction in the picture's plane, clockwise from straight up."""
    return vector((math.sin(math.radians(degrees)), 0, math.cos(math.radians(degrees))))


def _mask(shut: bool) -> Model:
    face = blend([ellipsoid((0, 0, 2), (10, 8, 10)), capsule((0, -1, -2), (0, -3, -11), 7.5, 2.6)], 2)
    return Model.of(
        Part(face, _PEARL, "face"),
        decals(face, ((1.4, 0), (9, 4.4), (8.4, 0), (4.6, -1.8)), "58305c"),
        () if shut else decals(face, ((3.2, 0), (7.6, 2.4), (6.8, -0.2)), "90f8ff", 2),
        decals(face, ((4.4, -2), (5.8, -2), (4.6, -9)), "dc9c38"),
        decal(face, ((-2.4, -8), (0, -7), (2.4, -8), (0, -8.6)), "80648c"),
        Part(shard((0, -9, -3), (0, -8, 21), 3, 0.5), _GOLD),
        (Part(shard((side * 1, -9, 3), (side * 16, -3, 14), 2.6), _GOLD) for side in SIDES),
    )


def _sunburst(beat: Beat) -> Model:
    flare = beat.level(0, 6, 8, -4)
    return Model.of(
        Part(ellipsoid((0, 12, 0), (20, 1, 20)), _NIMBUS),
        Part(torus((0, 10, 0), 20, 1.7, (0, 1, 0)), _GOLD),
        (
            Part(
                shard(
                    _ray(turn) * 21,
                    _ray(turn) * (flare + (33, 28)[index % 2] + 2 * beat.wave(index * math.pi)),
                    2.4,
                ),
                _RAY,
            )
            for index, turn in enumerate(range(-135, 136, 15))
        ),
    )


def _wing(beat: Beat, side: int) -> list[tuple[Floats, Model]]:
    """Each blade, and the way that it flies when the wing shatters."""
    blades = []
    for index, (turn, length) in enumerate(((38, 68), (58, 56), (79, 47), (101, 42), (124, 42), (146, 44))):
        sweep = beat.level(turn, turn * 0.62 + 2, turn * 1.15, turn * 0.7 + 52) + 5 * beat.wave(index * 0.4)
        ray = _ray(side * sweep)
        root = vector((side * 7, 6 + index, 0)) + ray * (8 + 8 * beat.strike)
        tip = root + ray * (length - 4)
        inlay = shard(root - vector((0, 4, 0)), root + ray * length * 0.55 - vector((0, 5, 0)), 3.6, 0.6)
        blades.append((ray, Model.of(Part(shard(root, tip, 6.2, 0.62), _GLASS), Part(inlay, _PEARL))))
    return blades


def _body(beat: Beat) -> Model:
    return Model.of(
        Part(shard((0, 0, 16), (0, 0, -34), 13, 0.25), _GOLD),
        Part(torus((0, -9, 1), 7, 1.6, (0, 1, 0)), _GOLD),
        Part(ellipsoid((0, -10, 1), beat.level(5.5 + 0.6 * beat.wave(), 8, 15, 4)), _HEART),
        (Part(shard((side * 4, -5, 9), (side * 24, -4, 18), 5), _GOLD) for side in SIDES),
        Part(shard((0, 2, -20), (2 * beat.wave(1), 2, -68), 7, 0.3), _PEARL),
        (
            tendril(
                [
                    (side * x + 3 * beat.wave(z / 12), 4, -z)
                    for x, z in ((6, 14), (13, 32), (11, 48), (18, 62))
                ],
                [1, 2.2, 1.6, 0.4],
                _RAY,
            )
            for side in SIDES
        ),
    )


def _draw(beat: Beat) -> Frame:
    heart = beat.point((0, 0, 78), (0, 6, 84), (0, -10, 70), (4, 6, 78)) + beat.bob(2.5)
    burst = 34 * beat.collapse
    head = Model.of(_mask(beat.flinch > 0.7).scaled(1.1).moved((0, -8, 0)), _sunburst(beat))
    figure = Model.of(
        _body(beat),
        head.turned(y=12 * beat.flinch).moved((0, 0, 30 + burst * 0.3)),
        (blade.moved(ray * burst) for side in SIDES for ray, blade in _wing(beat, side)),
    )
    frame = haloed(
        shot(figure.turned(y=6 * beat.flinch).moved(heart).placed(lunge(beat, 0.14)), None), "ffe080"
    )
    return layered(
        crumbled(frame, beat.collapse, "fffce0"),
        motes(beat, "fff4c0", (0, 50), (48, 36), 11),
        shockwave(beat, "ffe488", (0, 74)),
    )


LIGHT = Monster("light_elemental", _draw, lambda: shot(_mask(False).scaled(0.76).moved((0, 0, -1)), None))
