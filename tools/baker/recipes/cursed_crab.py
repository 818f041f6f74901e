"""The cursed crab."""

from pathlib import Path

from baker.figures.crab import ANIMATIONS
from baker.figures.cursed.crab import draw
from baker.figures.rig import animate
from baker.sheet import write_sheet


def bake() -> list[Path]:
    return write_sheet("cursed_crab", animate(ANIMATIONS, draw))
