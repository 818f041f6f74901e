"""The gunner with an arrow in her knee, and her portrait."""

from pathlib import Path

from baker.figures.crew import gunner, person
from baker.sheet import write_sheet


def bake() -> list[Path]:
    return write_sheet("gunner", person.sprites("gunner", gunner.figure))
