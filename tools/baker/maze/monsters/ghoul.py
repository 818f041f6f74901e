"""The ghoul: hunched and starved, all jaw and claws."""

from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from baker.figures.bosses.likeness import oval, painted
from baker.figures.rig import middle_joint
from baker.maze.monsters.acting import Beat
from baker.maze.monsters.sculpting import (
    INK,
    SIDES,
    decals,
    fangs,
    mirrored,
    mottle,
    shard,
    talons,
    tendril,
    toned,
)
from baker.maze.monsters.staging import Monster, layered, lunge, shot
from baker.maze.monsters.vapours import crumbled, slashes
from baker.sheet import Frame
from baker.solid import (
    Floats,
    Material,
    Model,
    Part,
    Transform,
    blend,
    capsule,
    ellipsoid,
    hull,
    torus,
    vector,
)

_SKIN = toned("2c2c44 485458 6c8070 94a884 c0cc9c", shift=lambda points: -1 * (mottle(points, 5) > 0.66))
_CLAW = toned("40202c 78484c b09078 dcccA0 f8f0d0")
_TOOTH = Material("f0e8c0", glow=True)
_GULLET = Material("400c24", glow=True)
_TONGUE = toned("481030 782040 a83450 c85064 e88088", gloss=0.3)
_RAG = toned("281c2c 44303c 644444 845c48 a47c58")
_HAIR = toned("1c1828 2c283c 444058 605c74 848098")
_IRON = toned("282038 484058 6c6c84 9094a8 c0c8d4", gloss=0.4)


def _ribs(points: Floats) -> NDArray[np.int_]:
    across = np.abs(points[:, 0])
    return -2 * (((points[:, 2] + 0.4 * across) % 5.5 < 1.6) & (across > 1.5) & (points[:, 2] < 32))


def _head(gape: float, squint: bool) -> Model:
    skull = blend(
        [
            ellipsoid((0, 0, 3), (12.5, 12, 12)),
            capsule((-9, -5, -4), (9, -5, -4), 3.6),
            ellipsoid((0, -7, -5), (8.5, 6, 4)),
        ],
        2,
    )
    jaw = Model.of(
        (
            tendril([(s * 10, -2, gape - 6), (s * 8, -7, -10), (0, -11, -13)], [2, 2.2, 3], _SKIN, 3)
            for s in SIDES
        ),
        fangs([(2, -12.5, -11), (6, -10.5, -9.5)], [2.5, 5], _TOOTH, 1.1),
        tendril(
            [(0, -6, -8), (1, -13, -10), (2.5, -16, -15), (1.5, -16, -21)], [2.5, 2.5, 2, 0.8], _TONGUE, 4
        ),
    )
    ears = [
        hull(
            [
                mirrored(corner, side)
                for corner in ((10, -2, 6), (10, -2, -4), (11, 4, 1), (26, 2, 14), (19, -1, 0))
            ]
        )
        for side in SIDES
    ]
    return Model.of(
        Part(skull, _SKIN, "face"),
        (Part(ear, _SKIN) for ear in ears),
        (
            painted(ear, shard((s * 13, -2, -1), (s * 23, 1, 10), 2.4), "80505c")
            for s, ear in zip(SIDES, ears, strict=True)
        ),
        decals(skull, ((1.5, 1), (10, 5.5), (10.5, 0), (7, -2.5), (3, -2)), INK),
        (painted(skull, oval(s * 6, 0.8, 2.6, 0.8 if squint else 1.9), "f8f070", 2) for s in SIDES),
        (Part(capsule((s * 1.5, -11.5, 3), (s * 9.5, -7.5, 6.8), 1.6), _SKIN, "face") for s in SIDES),
        decals(skull, ((0.5, -2.5), (2.4, -5), (0.6, -5.2)), INK),
        Part(ellipsoid((0, -4, -8 - gape / 2), (8.6, 6, 4 + gape / 2)), _GULLET),
        fangs([(1.5, -12.4, -7), (4.4, -11.6, -7), (7, -9.6, -6.5)], [-3, -5.5, -3], _TOOTH, 1.2),
        jaw.moved((0, 0, -gape)),
        (
            tendril(
                [(x * 0.3, 0, 14), (x, -1, 13 - abs(x) * 0.3), (x * 1.35, 2, -2), (x * 1.3, 2, -drop)],
                [1, 1.5, 1.3, 0.4],
                _HAIR,
                5,
            )
            for x, drop in ((-11, 20), (10.5, 16))
        ),
    )


def _torso() -> Model:
    """Measured from the hips."""
    return Model.of(
        Part(ellipsoid((0, 0, 29), (17, 12, 16)), replace(_SKIN, shift=_ribs), "trunk"),
        Part(
            blend([ellipsoid((0, 5, 43), (18, 12, 15)), capsule((-19, 0, 41), (19, 0, 41), 6)], 4),
            _SKIN,
            "trunk",
        ),
        Part(capsule((0, 0, 0), (0, 2, 18), 9, 7), _SKIN),
        (
            Part(capsule((x, 6, 52 - abs(x) * 0.5), (x * 1.5, 9, 68 - abs(x)), 3, 0.3), _CLAW)
            for x in (-15, -8, 0, 8, 15)
        ),
        Part(torus((0, 0, 1), 10, 2.2, (0.15, 0, 1)), _RAG),
        (
            Part(shard((x * 0.8, -10 + abs(x) * 0.4, 4), (x * 1.2, -12 + abs(x) * 0.4, -drop), 4.5), _RAG)
            for x, drop in ((-9, 15), (-4, 26), (1, 21), (5, 28), (10, 13))
        ),
    )


def _limb(root: Floats, joint: Floats, tip: Floats, girth: float) -> Part:
    muscle = capsule(root, root + (joint - root) * 0.45, girth, girth * 1.05)
    bones = [
        capsule(root, joint, girth, girth * 0.55),
        ellipsoid(joint, girth * 0.8),
        capsule(joint, tip, girth * 0.75, girth * 0.5),
    ]
    return Part(blend([muscle, *bones], 1.5), _SKIN)


def _arm(beat: Beat, side: int, shoulder: Floats) -> Model:
    if side > 0:
        wrist = beat.point((37, -18, 44), (40, 0, 104), (-6, -44, 40), (42, -4, 76))
        pointing = beat.level(185, 10, 235, 40)
    else:
        wrist = beat.point((-38, -20, 52), (-34, -24, 52), (-44, -10, 72), (-42, -4, 66))
        pointing = beat.level(-170, -180, -40, -60)
    wrist = wrist + beat.bob(2, 1 + side * 0.6) - vector((0, 0, 52 * min(1, beat.collapse * 2)))
    elbow = middle_joint(shoulder, wrist, 28, (side, 0.6, 0))
    hand = talons(_SKIN, _CLAW, -side).scaled(1.1 + 0.5 * beat.strike * (side > 0))
    cuff = Part(torus(wrist + (elbow - wrist) * 0.16, 4.2, 2, elbow - wrist), _IRON)
    return Model.of(_limb(shoulder, elbow, wrist, 5.4), hand.turned(y=pointing).moved(wrist), cuff)


def _leg(side: int, hips: Floats) -> Model:
    hip, ankle = hips + vector((side * 7, 0, -2)), vector((side * 17, 8, 6))
    toes = [ankle + vector((side * 3 + x, -11, -3.5)) for x in (-5, 0, 5)]
    return Model.of(
        _limb(hip, middle_joint(hip, ankle, 24, (side, -1, 0.3)), ankle, 6),
        (Part(capsule(ankle, toe, 3, 2.2), _SKIN) for toe in toes),
        (Part(capsule(toe, toe + (toe - ankle) * (0.4, 0.5, 0.6), 1.7, 0.3), _CLAW) for toe in toes),
    )


def _draw(beat: Beat) -> Frame:
    fall = min(1, beat.collapse * 2)
    hips = (
        beat.point((0, 8, 45), (3, 12, 48), (-2, 0, 38), (-2, 12, 46))
        + beat.bob(1.4)
        - vector((0, 0, 32 * fall))
    )
    trunk = Transform.move(hips) @ Transform.turn(
        x=beat.level(16, 0, 30, -8) + 55 * fall, y=beat.level(2, -10, 10, -10), z=beat.level(0, 18, -22, 0)
    )
    head = _head(beat.level(4 + 1.5 * beat.wave(1), 5, 11, 9), beat.flinch > 0.7).scaled(1.12)
    head = head.turned(
        x=beat.level(0, -6, -4, -24) + 40 * fall, y=beat.level(-7 + 3 * beat.wave(2), -12, 6, -22)
    )
    figure = Model.of(
        _torso().placed(trunk),
        head.moved(trunk.apply((0, -17, 49)) + beat.bob(0.8, 1)),
        (_arm(beat, side, trunk.apply((side * 21, 0, 41))) for side in SIDES),
        (_leg(side, hips) for side in SIDES),
    )
    frame = shot(figure.placed(lunge(beat)))
    return layered(crumbled(frame, beat.collapse * 1.6 - 0.6, "b8e070"), slashes(beat, "e85060", (18, 52), 1))


GHOUL = Monster("ghoul", _draw, lambda: shot(_head(2, False).scaled(0.72).moved((0, 0, 1)), None))
