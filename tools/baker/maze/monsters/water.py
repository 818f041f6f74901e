"""The water elemental: a serpent of running water, which rears from a whirlpool."""

import math
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from baker.effects.canvas import scatter
from baker.maze.monsters.acting import Beat
from baker.maze.monsters.sculpting import SIDES, banded, decals, fangs, spline, tendril, toned
from baker.maze.monsters.staging import Monster, layered, lunge, shot
from baker.maze.monsters.vapours import crumbled, shockwave
from baker.sheet import Frame
from baker.solid import Floats, Material, Model, Part, blend, capsule, ellipsoid, vector

_WATER = toned("182860 1c4890 2470b8 38a0d4 80dcec", gloss=0.35)
_FOAM = toned("306098 58a8d0 a0dcec d8f8f8 ffffff")
_DEEP = "101c4c"
_RIM = "b0f8ff"


def _running(phase: float) -> Material:
    """Nets of light that climb it."""

    def caustics(points: Floats) -> NDArray[np.int_]:
        x, z = points[:, 0], points[:, 2]
        ripple = np.sin(x * 0.42 + 1.6 * np.sin(z * 0.19 - phase)) + np.sin(
            z * 0.26 - phase + np.sin(x * 0.3)
        )
        return np.select([np.abs(ripple) < 0.2, ripple > 1.4], [1, -1])

    return replace(_WATER, shift=caustics)


def _head(gape: float, beat: Beat) -> Model:
    skull = blend([ellipsoid((0, 0, 1), (14, 12, 10.5)), capsule((0, -6, -2), (0, -19, -5), 8.5, 5.5)], 3)
    frill = []
    for side in SIDES:
        for index, (x, z) in enumerate(((27, -13), (33, 3), (27, 19), (12, 27))):
            tip = vector((side * x, 8, z)) * beat.level(1, 1.15, 1.1, 0.8) + beat.bob(1.5, index)
            bend = tip * 0.62 + vector((side * 2, 0, -3))
            frill += [
                tendril([(side * 6, 4, z * 0.2), bend, tip], [6, 4.4, 1.4], _WATER, 4),
                Model.of(
                    Part(capsule(tip * 0.84 - vector((0, 2, 1)), tip + vector((0, 0, 5)), 2.8, 0.4), _FOAM)
                ),
            ]
    jaw = Model.of(
        Part(capsule((0, -3, -8), (0, -17, -11 - gape), 7, 4), _WATER),
        fangs([(3.2, -19, -9 - gape)], [4], _FOAM, 1.3),
    )
    return Model.of(
        Part(skull, _WATER, "face"),
        decals(skull, ((3, 1.5), (12.5, 8), (12.5, 2), (8, -0.5)), _DEEP),
        decals(skull, ((5, 1.9), (11.3, 5.8), (10.8, 2), (8, 1)), "f0ffd8", 2),
        decals(skull, ((1.6, -3.5), (3.8, -2), (3.4, -4.4)), _DEEP),
        (Part(capsule((s * 3, -11, 4), (s * 15, -3, 11), 1.5, 0.8), _FOAM) for s in SIDES),
        Part(ellipsoid((0, -13, -8 - gape / 2), (7, 7, 2 + gape / 2)), Material(_DEEP, glow=True)),
        fangs([(4.2, -21, -8), (6.6, -16, -7)], [-7, -4], _FOAM, 1.5),
        frill,
        jaw,
    )


def _pool(beat: Beat) -> Model:
    def whirl(points: Floats) -> NDArray[np.int_]:
        turn = np.arctan2(points[:, 1], points[:, 0]) * 2 + np.hypot(points[:, 0], points[:, 1]) * 0.4
        return banded(np.sin(turn + beat.phase))

    calm = 1 - beat.collapse
    crests = []
    for bearing, luck in scatter(13 if calm else 0, seed=3):
        ray = vector((math.cos(bearing), math.sin(bearing), 0))
        height = (9 + 12 * luck * abs(ray[0]) + 4 * beat.wave(bearing * 3)) * calm
        top = ray * 38 + vector((0, 0, height))
        crests += [
            tendril(
                [ray * 24, ray * 30 + vector((0, 0, height * 0.7)), top], [6 * calm, 4.4 * calm, 2], _WATER, 3
            ),
            Model.of(Part(capsule(top, top + ray * 5 - vector((0, 0, 2)), 3, 1.2), _FOAM)),
        ]
    return Model.of(Part(ellipsoid((0, 0, 0), (42, 38, 2)), replace(_WATER, glow=True, shift=whirl)), crests)


def _draw(beat: Beat) -> Frame:
    height = vector((1, 1, 1 - 0.85 * beat.collapse**1.3))
    head = beat.point((-2, -14, 108), (8, 6, 116), (0, -44, 70), (14, 4, 108)) + vector(
        (3 * beat.wave(), 0, 1.5 * beat.wave(1.5))
    )
    bends = [
        vector((0, 0, 8)),
        vector((-15 + 2 * beat.wave(3), 2, 32)),
        beat.point((12, 4, 58), (16, 8, 58), (14, 4, 58), (4, 6, 56)) + vector((3 * beat.wave(2), 0, 0)),
        beat.point((14, 6, 86), (-4, 16, 88), (12, -10, 88), (-6, 10, 84)) + vector((3 * beat.wave(1), 0, 0)),
        head + vector((0, 8, 0)),
    ]
    spine, girths = [bend * height for bend in bends], [17, 15, 13, 11, 10]
    spray = [
        Part(
            ellipsoid(
                knot[:3] + vector((side * (knot[3] + 3 + 14 * age), 0, 14 * age - 26 * age**2)),
                2.4 - 1.3 * age,
            ),
            _FOAM,
        )
        for index, knot in enumerate(spline(spine, girths, 9)[2:])
        for side, age in [(SIDES[index % 2], (beat.phase / math.tau + index * 0.37) % 1)]
    ]
    skull = _head(beat.level(6 + 1.5 * beat.wave(), 4, 16, 11), beat).scaled(1 + 0.25 * beat.strike)
    serpent = Model.of(
        tendril(spine, girths, _running(beat.phase), 14),
        skull.turned(x=beat.level(6, -4, -6, -20), y=beat.level(-4, 8, 0, 24)).moved(head * height),
        spray,
    )
    figure = Model.of(_pool(beat), serpent if beat.collapse < 1 else ())
    frame = shot(figure.placed(lunge(beat)), _RIM)
    if 0 < beat.collapse < 1:
        frame = layered(
            shot(_pool(beat).placed(lunge(beat)), _RIM), crumbled(frame, beat.collapse - 0.15, _RIM)
        )
    return layered(frame, shockwave(beat, "80dcec", (0, 62)))


WATER = Monster("water_elemental", _draw, lambda: shot(_head(5, Beat()).scaled(0.62).moved((0, 0, 2)), None))
