"""The bombardier, his bombs, the powder keg and their explosions."""

from pathlib import Path

from baker.effects.explosions import explosion
from baker.figures.bombardier import castaway, poses, powder
from baker.figures.rig import animate
from baker.sheet import write_sheet


def bake() -> list[Path]:
    return write_sheet(
        "bombardier",
        {
            **animate(poses.ANIMATIONS, castaway.draw),
            **powder.keg_sprites(),
            "fx/bomb": powder.flying_bomb(),
            "fx/explosion": explosion(radius=60),
            "fx/keg_explosion": explosion(radius=100),
        },
    )
