"""The captain, and a layer for each weapon that she can carry."""

from pathlib import Path

from baker.figures.captain import living, poses
from baker.figures.rig import animate
from baker.sheet import write_sheet


def bake() -> list[Path]:
    return write_sheet("captain", animate(poses.ANIMATIONS, living.draw))
