"""The maze's six elementals."""

from pathlib import Path

from baker.maze.monsters import air, dark, earth, fire, light, water
from baker.sheet import write_sheet


def bake() -> list[Path]:
    elementals = (fire.FIRE, water.WATER, air.AIR, earth.EARTH, light.LIGHT, dark.DARK)
    sprites = {name: frames for elemental in elementals for name, frames in elemental.sprites().items()}
    return write_sheet("maze_elementals", sprites)
