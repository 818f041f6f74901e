"""The maze's ghoul, skeleton and wolf."""

from pathlib import Path

from baker.maze.monsters.ghoul import GHOUL
from baker.maze.monsters.skeleton import SKELETON
from baker.maze.monsters.wolf import WOLF
from baker.sheet import write_sheet


def bake() -> list[Path]:
    return write_sheet("maze_monsters", GHOUL.sprites() | SKELETON.sprites() | WOLF.sprites())
