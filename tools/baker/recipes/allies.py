"""The spirits that the captain summons."""

from pathlib import Path

from baker.figures.allies import wisp
from baker.figures.allies.twins import TWINS
from baker.figures.rig import animate
from baker.sheet import write_sheet


def bake() -> list[Path]:
    sprites = animate(wisp.ANIMATIONS, wisp.draw)
    for twin in TWINS:
        sprites |= animate(twin.animations, twin.draw)
    return write_sheet("allies", sprites)
