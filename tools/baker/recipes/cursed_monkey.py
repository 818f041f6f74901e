"""The cursed monkey."""

from pathlib import Path

from baker.figures.cursed.monkey import draw
from baker.figures.monkey import ANIMATIONS
from baker.figures.rig import animate
from baker.sheet import write_sheet


def bake() -> list[Path]:
    return write_sheet("cursed_monkey", animate(ANIMATIONS, draw))
