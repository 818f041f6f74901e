"""The moods of the captain, her ghost and the crew, as patches over their portraits."""

from pathlib import Path

from baker.figures import mood_patches
from baker.sheet import write_sheet


def bake() -> list[Path]:
    return write_sheet("moods", mood_patches.sprites())
