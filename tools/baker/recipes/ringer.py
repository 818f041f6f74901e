"""The bell-ringer and his portrait."""

from pathlib import Path

from baker.figures.guardians.acting import portraits, sprites_of
from baker.figures.guardians.ringer import poses, skeleton
from baker.sheet import write_sheet


def bake() -> list[Path]:
    return write_sheet(
        "ringer",
        {
            **sprites_of("ringer", skeleton.model, poses.ANIMATIONS),
            **portraits("ringer", skeleton.model, poses.REST, skeleton.FACE, (1.45, 1)),
        },
    )
