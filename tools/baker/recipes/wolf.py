"""The wolf and the Grey Widow."""

from pathlib import Path

from baker.figures.rig import animate
from baker.figures.wolf import body, poses
from baker.sheet import write_sheet


def bake() -> list[Path]:
    return write_sheet("wolf", animate(poses.ANIMATIONS, body.draw))
