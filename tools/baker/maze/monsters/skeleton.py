"""The islands' skeleton pirate, with a finer skull and ribs, and poses that face the party."""

from dataclasses import replace

import numpy as np

from baker.figures.skeleton import body, ranks
from baker.figures.skeleton.poses import Pose
from baker.figures.skeleton.skull import bandana
from baker.maze.monsters.acting import Beat
from baker.maze.monsters.sculpting import mottle, talons, toned
from baker.maze.monsters.skull import BONE, ribcage, skull
from baker.maze.monsters.staging import VIEW, Monster, layered, lunge, shot
from baker.maze.monsters.vapours import slashes
from baker.sheet import Frame
from baker.solid import Model, Transform

_SCALE = 3.05
_HEAD_SIZE = 0.8
_RED = toned(
    "401830 701c34 9c2838 bc3c3c d8604c", shift=lambda points: -1 * (mottle(points * (0.4, 0.4, 2), 2) > 0.5)
)
_RAGS = toned(
    "282438 38405c 4c5c78 64788c 8498a4", shift=lambda points: -1 * (np.sin(points[:, 0] * 3.4) > 0.6)
)
_RANK = replace(ranks.DECKHAND, bone=BONE, breeches=_RAGS)


def _pose(beat: Beat) -> Pose:
    return Pose(
        hips=beat.point((0, 0, 14), (-1, 2, 14.5), (1, -3, 11.5), (1, 2, 14)) + beat.bob(0.45),
        lean=beat.level(8, -8, 22, -16),
        twist=beat.level(-8, -30, 28, 12),
        nod=beat.level(14, 12, 6, -8),
        tilt=beat.level(4 * beat.wave(1), -8, 8, 18),
        gape=beat.level(0.5 + 0.5 * beat.wave(2), 1.4, 2.6, 2.4),
        hands=(
            beat.point((-10, -6, 4), (-9, 0, 19), (4, -12, 3), (-12, -1, 8)) + beat.bob(0.5, 1),
            beat.point((10, -4, 1), (9, -8, 7), (12, 3, 8), (12, -3, 11)) + beat.bob(0.5, 2),
        ),
        feet=((-5.5, 1.5, 0), (5.5, -2 - 3 * beat.strike, 2 * beat.flinch)),
        bearing=beat.level(-80, -90, -80, -90),
        pitch=beat.level(76 + 3 * beat.wave(1), 140, 200, 55),
        flutter=beat.phase,
        collapse=beat.collapse,
    )


def _faded(model: Model) -> Model:
    return Model.of(
        replace(part, material=_RED) if part.material == ranks.RED else part for part in model.parts
    )


def _draw(beat: Beat) -> Frame:
    pose = _pose(beat)
    pieces = body.pieces(_RANK, pose, VIEW)
    forearm = pieces["forearm 1"].model
    wrist = forearm.parts[-1].shape.corners().mean(axis=0)
    hand = talons(BONE, BONE, 1).scaled(0.24).turned(y=20, x=beat.level(130, 40, 40, 60)).moved(wrist)
    redrawn = {
        "skull": skull(pose.gape, "ff4830", 0 if beat.collapse > 0.5 else 1)
        .scaled(_HEAD_SIZE)
        .moved((0, 0, -1)),
        "hat": bandana(pose).scaled(_HEAD_SIZE * 0.92).moved((0, 0, -0.5)),
        "chest": ribcage(),
        "forearm 1": Model.of(forearm.parts[:-1], hand),
    }
    figure = Model.of(
        _faded(redrawn.get(name, piece.model)).placed(piece.place(beat.collapse))
        for name, piece in pieces.items()
    )
    frame = shot(figure.placed(lunge(beat) @ Transform(scale=_SCALE)))
    return layered(frame, slashes(beat, "b8c8e8", (4, 52), -1, count=1))


def _face() -> Frame:
    return shot(
        Model.of(skull(0, "ff4830"), _faded(bandana(Pose())).scaled(0.92).moved((0, 0, 0.6)))
        .scaled(1.35)
        .moved((0, 0, 1)),
        None,
    )


SKELETON = Monster("skeleton", _draw, _face)
