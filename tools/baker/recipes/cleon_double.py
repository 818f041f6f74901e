"""Cleón's ghost."""

from pathlib import Path

from baker.figures.bosses.cleon import double
from baker.figures.rig import animate
from baker.sheet import write_sheet


def bake() -> list[Path]:
    return write_sheet("cleon_double", animate(double.ANIMATIONS, double.draw))
