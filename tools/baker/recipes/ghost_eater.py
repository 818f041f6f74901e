"""The ghost gulper, hungry and gorged."""

from pathlib import Path

from baker.figures.reef import gulper
from baker.figures.reef.drawing import frames_of
from baker.sheet import write_sheet


def bake() -> list[Path]:
    sprites = frames_of("ghost_eater", gulper.gulper, gulper.ANIMATIONS) | frames_of(
        "ghost_eater.gorged", gulper.gorged, gulper.GORGED_ANIMATIONS
    )
    return write_sheet("ghost_eater", sprites)
