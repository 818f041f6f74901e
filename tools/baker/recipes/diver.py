"""The diver and his portrait."""

from pathlib import Path

from baker.figures.crew import diver, person
from baker.sheet import write_sheet


def bake() -> list[Path]:
    return write_sheet("diver", person.sprites("diver", diver.figure))
