"""The sandworm, and its mound."""

from pathlib import Path

from baker.figures.reef import sandworm
from baker.figures.reef.drawing import frames_of
from baker.sheet import write_sheet


def bake() -> list[Path]:
    sprites = frames_of("sandworm", sandworm.sandworm, sandworm.ANIMATIONS) | frames_of(
        "mound", sandworm.mound, sandworm.MOUND_ANIMATIONS
    )
    return write_sheet("sandworm", sprites)
