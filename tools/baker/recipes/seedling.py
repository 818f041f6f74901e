"""The carnivorous giant's seedling."""

from pathlib import Path

from baker.figures.plant import seedling
from baker.figures.rig import animate
from baker.sheet import write_sheet


def bake() -> list[Path]:
    return write_sheet("seedling", animate(seedling.ANIMATIONS, seedling.draw))
