"""The Lich and his portrait."""

from pathlib import Path

from baker.maze.monsters import lich
from baker.sheet import write_sheet


def bake() -> list[Path]:
    extras = {"maze/monster/lich/cast": lich.casting(), "portrait/lich": [lich.portrait()]}
    return write_sheet("maze_lich", lich.LICH.sprites() | extras)
