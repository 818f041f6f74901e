"""The bombardier's elite."""

from functools import partial
from pathlib import Path

from baker.figures.bombardier import castaway, outfits, poses
from baker.figures.rig import animate
from baker.sheet import write_sheet


def bake() -> list[Path]:
    draw = partial(castaway.draw, outfit=outfits.MASTER_GUNNER)
    return write_sheet("bombardier_elite", animate(poses.ANIMATIONS, draw))
