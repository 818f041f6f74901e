"""The monkey and its elite."""

from pathlib import Path

from baker.figures import monkey
from baker.figures.rig import animate
from baker.sheet import write_sheet


def bake() -> list[Path]:
    return write_sheet("monkey", animate(monkey.ANIMATIONS, monkey.draw))
