"""The cursed skeleton."""

from pathlib import Path

from baker.figures.cursed.skeleton import draw
from baker.figures.rig import animate
from baker.figures.skeleton.poses import ANIMATIONS
from baker.sheet import write_sheet


def bake() -> list[Path]:
    return write_sheet("cursed_skeleton", animate(ANIMATIONS, draw))
