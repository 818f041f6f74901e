"""The air elemental: a whirlwind with a thunderhead for shoulders."""

import itertools
import math
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from baker.effects.canvas import scatter
from baker.maze.monsters.acting import Beat
from baker.maze.monsters.sculpting import SIDES, banded, decal, decals, tendril, toned
from baker.maze.monsters.staging import Monster, layered, lunge, shot
from baker.maze.monsters.vapours import crumbled, shockwave
from baker.sheet import Frame
from baker.solid import Floats, Material, Model, Part, Point, blend, capsule, ellipsoid, rock, vector

_CLOUD = toned("1c2040 2c3c64 406488 5c94a8 a0d8d0")
_STORM = toned("14142c 202448 303c68 44588c 6c88b0")
_WISP = toned("406488 70a8b8 a8dcd8 d8f8ec ffffff")
_GUST = Material("d8fff0", glow=True)
_BOLT = Material("fff060", glow=True)
_GRIT = toned("302430 544440 7c6850 a08c64 c8b888")
_HOLLOW = "0c0c20"


def _head(gape: float, beat: Beat) -> Model:
    face = blend(
        [ellipsoid((0, 0, 0), (15, 12, 13)), ellipsoid((0, -2, -8 - gape / 2), (10, 9, 9 + gape / 2))], 3
    )
    return Model.of(
        Part(face, _CLOUD, "face"),
        decals(face, ((1.5, -1), (13, 6), (12, -1), (6, -3.5)), _HOLLOW),
        decals(face, ((3.5, -1), (11.5, 3.6), (10.4, -0.6), (6.5, -2)), "fcfca0", 2),
        decal(
            face, ((-3.5, -6.5), (3.5, -6.5), (6, -11), (3, -11 - gape), (-3, -11 - gape), (-6, -11)), _HOLLOW
        ),
        (
            tendril(
                [(s * 2, -12, 2), (s * 11, -10, 8), (s * 21, -4, 11), (s * 27, 0, 19 + beat.wave())],
                [1.8, 3.4, 3, 0.5],
                _WISP,
            )
            for s in SIDES
        ),
        (
            Part(ellipsoid((x, 2, z + beat.wave(x)), radius), _WISP)
            for x, z, radius in ((-9, 12, 8), (1, 16, 9), (10, 12, 7.5))
        ),
    )


def _funnel(beat: Beat, top: Floats) -> Model:
    def streaks(points: Floats) -> NDArray[np.int_]:
        turn = np.arctan2(points[:, 1], points[:, 0]) * 2 - beat.phase + points[:, 2] * 0.9
        return banded(np.sin(turn))

    bands = []
    for index, rise in enumerate(np.linspace(0.04, 0.92, 11)):
        centre = top * rise + vector((8 * math.sin(rise * 6 - beat.phase) * (1 - rise), 0, 0))
        radius = (4 + 25 * rise**1.4) * (1 + beat.collapse)
        band = Part(
            ellipsoid((0, 0, 0), (radius, radius * 0.8, 5.2)),
            replace(_CLOUD if index % 2 else _STORM, shift=streaks),
        )
        bands.append(Model.of(band).turned(x=8, y=7 * beat.wave(index)).moved(centre))
        if index % 2:
            bands.append(_gust(radius + 9, beat.phase + index * 2.3).turned(x=8, y=-8).moved(centre))
    return Model.of(bands)


def _gust(radius: float, lead: float) -> Model:
    arc = [
        (radius * math.cos(lead - lag), radius * math.sin(lead - lag), -lag)
        for lag in (0, 0.8, 1.6, 2.4, 3.2)
    ]
    return tendril(arc, [0.5, 1.3, 1.1, 0.7, 0.4], _GUST, 7)


def _billow(centre: Floats, radius: float, beat: Beat, material: Material) -> Model:
    puffs = []
    for bearing, luck in scatter(6, seed=round(radius)):
        offset = vector((math.cos(bearing), -0.3, math.sin(bearing) * 0.7)) * radius * (0.7 + beat.collapse)
        puffs.append(
            Part(
                ellipsoid(centre + offset, radius * (0.45 + 0.15 * luck) + 0.7 * beat.wave(bearing)), material
            )
        )
    return Model.of(Part(ellipsoid(centre, radius * 0.85), material), puffs)


def _lightning(start: Floats, run: Point, seed: int) -> Model:
    jags = np.random.default_rng(seed).uniform(2, 5, 5)
    corners = [
        start + vector(run) * index / 4 + vector((jag * (-1) ** (index + seed), 0, 0))
        for index, jag in enumerate(jags)
    ]
    return Model.of(
        Part(capsule(*ends, 1.9 - 0.3 * index), _BOLT)
        for index, ends in enumerate(itertools.pairwise(corners))
    )


def _draw(beat: Beat) -> Frame:
    chest = beat.point((0, 0, 92), (-6, 8, 98), (0, -14, 80), (10, 8, 92)) + beat.bob(2)
    head = _head(beat.level(3 + beat.wave(), 1, 9, 6), beat).turned(x=-16 * beat.flinch, y=18 * beat.flinch)
    pieces = [
        _funnel(beat, chest),
        head.moved(chest + vector((0, -24, 20 - 4 * beat.strike)) + beat.bob(1, 1)),
    ]
    for side in SIDES:
        shoulder = chest + vector((side * 25, -4, 8))
        fist = chest + (
            beat.point((46, -14, -20), (42, 0, 34), (27, -46, -14), (48, 0, 4)) + beat.bob(3, side)
        ) * (side, 1, 1)
        elbow = (shoulder + fist) / 2 + vector((side * 8, 0, 2))
        pieces += [
            _billow(shoulder, 16, beat, _STORM),
            tendril([shoulder, elbow, fist], [7, 5, 5], _STORM, 4),
            _billow(fist, 10 + 5 * beat.strike, beat, _CLOUD),
            _lightning(
                fist - vector((0, 12, 4)),
                (-side * 2, 0, -24 - 16 * beat.strike),
                round(beat.phase * 3) + side + 1,
            ),
        ]
    grit = [
        Part(
            rock((reach * math.cos(beat.phase + z), reach * math.sin(beat.phase + z), z), 2.8, seed=z), _GRIT
        )
        for z, reach in ((10, 20), (26, 26), (43, 29), (59, 33))
    ]
    frame = shot(Model.of(pieces, grit).placed(lunge(beat)), "e8fff0")
    return layered(crumbled(frame, beat.collapse, "e8fff0"), shockwave(beat, "c0f0dc", (0, 76)))


AIR = Monster("air_elemental", _draw, lambda: shot(_head(3, Beat()).scaled(0.6), None))
