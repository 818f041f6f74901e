"""The skeleton and the bosun."""

from pathlib import Path

from baker.figures.rig import animate
from baker.figures.skeleton import body, poses
from baker.sheet import write_sheet


def bake() -> list[Path]:
    return write_sheet("skeleton", animate(poses.ANIMATIONS, body.draw))
