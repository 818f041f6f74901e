"""The captain's ghost."""

from pathlib import Path

from baker.figures.captain import ghost
from baker.figures.rig import animate
from baker.sheet import write_sheet


def bake() -> list[Path]:
    return write_sheet("ghost", animate(ghost.ANIMATIONS, ghost.draw))
