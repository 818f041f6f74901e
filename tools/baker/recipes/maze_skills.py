"""The icons of the maze's skills, each named by the function that paints it."""

from pathlib import Path

from baker.maze.spells.icons import feats, graces, spells, tricks
from baker.sheet import write_sheet

ICONS = (*graces.ICONS, *spells.ICONS, *feats.ICONS, *tricks.ICONS)


def bake() -> list[Path]:
    return write_sheet("maze_skills", {f"skill/maze.{icon.__name__}": [icon().centred()] for icon in ICONS})
