"""The angler."""

from pathlib import Path

from baker.figures.reef import angler
from baker.figures.reef.drawing import frames_of
from baker.sheet import write_sheet


def bake() -> list[Path]:
    sprites = frames_of("angler", angler.angler, angler.ANIMATIONS)
    return write_sheet("angler", sprites)
