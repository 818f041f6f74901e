"""The cursed wolf."""

from pathlib import Path

from baker.figures.cursed.wolf import draw
from baker.figures.rig import animate
from baker.figures.wolf.poses import ANIMATIONS
from baker.sheet import write_sheet


def bake() -> list[Path]:
    return write_sheet("cursed_wolf", animate(ANIMATIONS, draw))
