"""The crab and its elite."""

from pathlib import Path

from baker.figures import crab
from baker.figures.rig import animate
from baker.sheet import write_sheet


def bake() -> list[Path]:
    return write_sheet("crab", animate(crab.ANIMATIONS, crab.draw))
