"""The jelly and the jellet."""

from pathlib import Path

from baker.figures.reef import jelly
from baker.figures.reef.drawing import frames_of
from baker.sheet import write_sheet


def bake() -> list[Path]:
    sprites = frames_of("jelly", jelly.jelly, jelly.ANIMATIONS) | frames_of(
        "jellet", jelly.jellet, jelly.ANIMATIONS
    )
    return write_sheet("jelly", sprites)
