"""The fire elemental: a bonfire that wears a horned mask, ribs and claws of cinder."""

import numpy as np

from baker.figures.bosses.fire import Fire
from baker.figures.rig import middle_joint
from baker.maze.monsters.acting import Beat
from baker.maze.monsters.sculpting import SIDES, decal, decals, fangs, mottle, talons, tendril, toned
from baker.maze.monsters.staging import Monster, layered, lunge, shot
from baker.maze.monsters.vapours import blaze, crumbled, haloed, motes, shockwave
from baker.sheet import Frame
from baker.solid import Material, Model, Part, blend, capsule, ellipsoid, rock, vector

_FLAME = Fire("701820", "d03818", "f87820", "ffc040", "fff4b8")
_CINDER = toned("201020 341828 502830 703c38 985c44")
_CRACKED = Material(
    _CINDER.colour,
    steps=_CINDER.steps,
    tones=_CINDER.tones,
    pick=lambda points: np.abs(mottle(points, 7)) < 0.07,
    others=("ff8424",),
)


def _mask(gape: float) -> Model:
    face = blend([ellipsoid((0, 0, 2), (11, 9, 10)), capsule((0, -2, -2), (0, -4, -9 - gape), 8.5, 4)], 2)
    return Model.of(
        Part(face, _CINDER, "face"),
        decals(face, ((1.5, 0), (9.5, 5.5), (8.5, 0), (4.5, -1.5)), "ff8424"),
        decals(face, ((3, 0.3), (8.2, 3.6), (7, 0.3)), "fff8c8", 2),
        decal(face, ((-6.5, -4), (6.5, -4), (2.5, -9 - gape), (-2.5, -9 - gape)), "ffc040"),
        fangs([(1.5, -11, -3.6), (4.6, -9.5, -3.6)], [-2.2, -3], _CINDER, 1.2),
        (
            tendril(
                [(s * 8, 0, 7), (s * 18, 0, 11), (s * 21, 0, 21), (s * 16, -2, 31)],
                [4, 3.6, 2.4, 0.3],
                _CINDER,
            )
            for s in SIDES
        ),
    )


def _draw(beat: Beat) -> Frame:
    life = 1 - beat.collapse
    chest = beat.point((0, 0, 72), (0, 6, 78), (0, -10, 62), (5, 6, 72)) + beat.bob(2)
    chest[2] *= 0.25 + 0.75 * life
    head = chest + beat.point((0, -12, 27), (0, -8, 28), (0, -20, 22), (6, -6, 27)) + beat.bob(1, 1)
    fuel = [
        ellipsoid(chest, (21 * life + 1, 10, 17 * life + 1)),
        capsule(head, head + vector((2 * beat.wave(), 0, 16 * life)), 14 * life + 1, 6),
        capsule(chest, (5 * beat.wave(1), 0, 36 * life), 15 * life + 1, 8),
        capsule((5 * beat.wave(1), 0, 36 * life), (0, 0, 14), 8, 14 * life + 1),
        ellipsoid((0, 0, 8), (30 * life + 8, 10, 7)),
    ]
    armour = [_mask(beat.level(1, 2, 6, 4)).turned(x=-18 * beat.flinch, y=14 * beat.flinch).moved(head)]
    for side in SIDES:
        shoulder = chest + vector((side * 22, -2, 11))
        reach = beat.point((43, -14, -8), (36, 0, 44), (20, -40, -4), (46, 0, 14)) + beat.bob(2.5, 1.4)
        wrist = chest + reach * (side, 1, 1)
        elbow = middle_joint(shoulder, wrist, 21, (side * 0.5, 0.3, -1))
        fuel += [capsule(shoulder, elbow, 8 * life + 1, 4), capsule(elbow, wrist, 4, 6)]
        fuel.append(ellipsoid(wrist + vector((side * 2, 0, 11)), beat.level(8, 13, 16, 6) * life + 1))
        hand = talons(_CINDER, _CINDER, side, girth=2).scaled(0.85 + 0.4 * beat.strike)
        armour.append(
            Model.of(
                Part(rock(shoulder, (10, 8, 7), seed=4 + side), _CRACKED),
                Part(capsule(elbow + (wrist - elbow) * 0.3, wrist, 4.6, 3.2), _CRACKED),
                hand.turned(y=side * 14).moved(wrist),
                (
                    tendril(
                        [(side * width, -4, z + 3), (side * width * 0.7, -11, z - 1), (side * 4, -13, z - 2)],
                        [2.2, 2.4, 0.6],
                        _CINDER,
                        3,
                    ).moved(chest)
                    for z, width in ((4, 18), (-4, 16), (-12, 12))
                ),
            )
        )
    coals = Model.of(
        Part(rock((x, abs(x) * 0.5 - 16, 3), (8, 6, 7 - abs(x) * 0.08), seed=x + 40), _CRACKED)
        for x in (-27, -14, -1, 13, 26)
    )
    flames = blaze(
        shot(Model.of(Part(shape, _CINDER) for shape in fuel).placed(lunge(beat)), None), _FLAME, beat.phase
    )
    figure = layered(haloed(flames, "ff7020"), shot(Model.of(armour).placed(lunge(beat)), None))
    return layered(
        crumbled(figure, beat.collapse * 1.3 - 0.3, "ffc040"),
        shot(coals.placed(lunge(beat)), None),
        motes(beat, "ffc040", (0, 80), (48, 36), 12),
        shockwave(beat, "ffc040", (0, 66)),
    )


def _face() -> Frame:
    fuel = shot(Model.of(Part(ellipsoid((0, 0, -1), (9, 5, 9)), _CINDER)), None)
    return layered(blaze(fuel, _FLAME, 1, 6, 4), shot(_mask(1).scaled(0.62).moved((0, 0, -2)), None))


FIRE = Monster("fire_elemental", _draw, _face)
