"""The figurehead and her portrait."""

from pathlib import Path

from baker.figures.guardians.acting import portraits, sprites_of
from baker.figures.guardians.figurehead import lady, poses
from baker.sheet import write_sheet


def bake() -> list[Path]:
    return write_sheet(
        "figurehead",
        {
            **sprites_of("figurehead", lady.model, poses.ANIMATIONS),
            **portraits("figurehead", lady.model, poses.REST, lady.FACE, (1.7, 1.05)),
        },
    )
