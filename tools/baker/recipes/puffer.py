"""The puffer."""

from pathlib import Path

from baker.figures.reef import puffer
from baker.figures.reef.drawing import frames_of
from baker.sheet import write_sheet


def bake() -> list[Path]:
    sprites = frames_of("puffer", puffer.puffer, puffer.ANIMATIONS)
    return write_sheet("puffer", sprites)
