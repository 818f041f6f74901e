"""The smith, her portrait and her anvil."""

from pathlib import Path

from baker.figures.crew import anvil, person, smith
from baker.sheet import write_sheet


def bake() -> list[Path]:
    return write_sheet("smith", {**person.sprites("smith", smith.figure), "anvil/idle": anvil.frames()})
