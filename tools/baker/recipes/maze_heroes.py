"""Portraits and faces of the maze's heroes, the beast and the Archmage."""

from pathlib import Path

from baker.maze.heroes import portraits
from baker.sheet import write_sheet


def bake() -> list[Path]:
    return write_sheet("maze_heroes", portraits.sprites())
