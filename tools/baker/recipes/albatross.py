"""The albatross and his portrait."""

from pathlib import Path

from baker.figures.guardians.acting import portraits, sprites_of
from baker.figures.guardians.albatross import bird, poses
from baker.sheet import write_sheet


def bake() -> list[Path]:
    return write_sheet(
        "albatross",
        {
            **sprites_of("albatross", bird.model, poses.ANIMATIONS),
            **portraits("albatross", bird.model, poses.REST, bird.FACE, (1.5, 0.85)),
        },
    )
