"""The cursed bombardier, his bomb and its explosion."""

from pathlib import Path

from baker.figures.bombardier.poses import ANIMATIONS
from baker.figures.cursed import bombardier
from baker.figures.rig import animate
from baker.sheet import write_sheet


def bake() -> list[Path]:
    return write_sheet(
        "cursed_bombardier",
        {
            **animate(ANIMATIONS, bombardier.draw),
            "fx/cursed_bomb": bombardier.flying_bomb(),
            "fx/cursed_explosion": bombardier.explosion(radius=60),
        },
    )
