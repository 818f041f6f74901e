"""The ghost island's wolf, with the shaggy coat and the snarl that it needs to be seen close."""

import math
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from baker.figures.wolf import body
from baker.figures.wolf.breeds import WOLF as ISLAND_WOLF
from baker.figures.wolf.head import head
from baker.figures.wolf.poses import Pose
from baker.maze.monsters.acting import Beat
from baker.maze.monsters.sculpting import INK, SIDES, decals, fangs, toned
from baker.maze.monsters.staging import VIEW, Monster, layered, lunge, shot
from baker.maze.monsters.vapours import crumbled, slashes
from baker.sheet import Frame
from baker.solid import Camera, Floats, Material, Model, Part, Transform, capsule, vector

_SCALE = 3.2
_BODY_VIEW = Camera(yaw=28, elevation=VIEW.elevation)
_FANG = Material("fffcf0", glow=True)


def _shag(points: Floats) -> NDArray[np.int_]:
    """Rows of pointed locks."""
    zigzag = np.abs((points[:, 0] + points[:, 1] * 0.6) * 0.7 % 1 - 0.5) * 3
    return np.where((points[:, 2] - zigzag + np.sin(points[:, 0] * 1.3 + points[:, 1])) % 3.6 < 0.5, -1, 0)


_BREED = replace(
    ISLAND_WOLF,
    fur=toned("2c2844 484868 6c7090 9098b0 b8c0d0", shift=_shag),
    saddle=toned("201c38 343050 4c4c70 646888 8890ac"),
    bib=toned("484068 7c7898 a8a8c0 d0d0dc f0eeec"),
    mane=toned("28243c 404060 5c6084 8088a8 acb4cc", shift=_shag),
    size=1,
)


def _pose(beat: Beat) -> Pose:
    fall = min(1, beat.collapse * 2.2)
    sink = vector((0, 0, -10 * fall))
    return Pose(
        chest=beat.point((0, -4.5, 14), (0, -1, 9.5), (0, -9, 17), (0, -1, 16)) + beat.bob(0.4) + sink,
        hips=beat.point((0, 7.5, 13.5), (0, 10, 14), (0, 3, 13), (0, 9, 12)) + sink * 0.8,
        head=beat.point((0, -7, 5), (0, -7.5, 3), (0, -8, 3), (0, -4, 7)) + beat.bob(0.4, 1) + sink * 0.6,
        nod=beat.level(4, 6, -16, -24) + 36 * fall,
        gape=beat.level(27 + 6 * beat.wave(), 20, 62, 34) - 20 * fall,
        fore=(
            (beat.level(-8, -9, -19, -7) - 6 * fall, beat.level(0, 0, 11, 5) * (1 - fall)),
            (beat.level(-5, -6, -15, -4) - 6 * fall, beat.level(0, 0, 7, 2) * (1 - fall)),
        ),
        tail=beat.level(24 + 6 * beat.wave(), 50, 15, -40),
        wag=beat.phase,
        hackles=beat.level(0.9, 1.4, 1, 0.3),
        ears_back=beat.level(0, 20, 25, 40),
    )


def _head(pose: Pose, shut: bool) -> Model:
    parts = head(_BREED, pose).parts
    skull = parts[0].shape
    eyes = decals(skull, ((1.2, 0.7), (4.1, 2.5), (3.8, 0.8), (2.5, 0.3)), INK)
    if not shut:
        eyes += decals(skull, ((1.9, 0.85), (3.6, 1.8), (3.3, 0.9), (2.6, 0.7)), "ffc428", 2)
    return Model.of(
        Part(skull, replace(_BREED.bib, pick=parts[0].material.pick, others=("747c9c",)), "head"),
        parts[1:],
        eyes,
        (Part(capsule((side * 1, -4.2, 1.3), (side * 4, -2.2, 2.9), 0.55), _BREED.saddle) for side in SIDES),
        fangs([(0.5, -8.9, -2.5), (1.8, -6.3, -2.5), (2.1, -5, -2.5)], [-0.9, -1.1, -1.1], _FANG, 0.4),
    )


def _draw(beat: Beat) -> Frame:
    pose = _pose(beat)
    whole = body.wolf(_BREED, pose, _BODY_VIEW)
    trunk = Model(whole.parts[: -len(head(_BREED, pose).parts)])
    neck = vector(pose.chest) + vector(pose.head)
    bib = [
        Part(
            capsule(neck + vector((x * 0.6, 3, -3)), neck + vector((x, 2.5, -11 + abs(x))), 2, 0.2),
            _BREED.mane,
        )
        for x in (-4, -2, 0, 2, 4)
    ]
    turned = Transform.turn(x=pose.nod, y=10 * beat.flinch, z=-_BODY_VIEW.yaw + 12 + 2 * math.sin(beat.phase))
    figure = Model.of(trunk, bib, _head(pose, beat.flinch > 0.7).scaled(1.1).placed(turned).moved(neck))
    frame = shot(figure.turned(z=_BODY_VIEW.yaw).placed(lunge(beat, 0.24) @ Transform(scale=_SCALE)))
    return layered(crumbled(frame, beat.collapse * 2 - 1, "c8e0ff"), slashes(beat, "b8c8e8", (-16, 28), -1))


def _face() -> Frame:
    return shot(_head(Pose(gape=24), False).turned(x=4, z=10).scaled(1.6).moved((-1, 0, 0)), None)


WOLF = Monster("wolf", _draw, _face)
