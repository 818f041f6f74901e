"""The textures of the maze's corridors."""

from pathlib import Path

from baker.maze.places.relief import Relief
from baker.maze.places.walls import air, dark, earth, fire, light, water
from baker.maze.places.walls.ornaments import Theme
from baker.maze.places.walls.stairway import stairway
from baker.sheet import Frame, write_sheet

_THEMES = {
    "fire": fire.THEME,
    "water": water.THEME,
    "air": air.THEME,
    "earth": earth.THEME,
    "light": light.THEME,
    "dark": dark.THEME,
}


def bake() -> list[Path]:
    sprites = {
        f"maze/{element}/{surface}": [Frame(texture.image()) for texture in textures]
        for element, theme in _THEMES.items()
        for surface, textures in _textures(theme).items()
    }
    return write_sheet("maze_walls", sprites)


def _textures(theme: Theme) -> dict[str, list[Relief]]:
    walls = [theme.wall(seed) for seed in range(4)]
    for wall, add_feature in zip(walls[2:], theme.features, strict=True):
        add_feature(wall)
    return {
        "wall": walls,
        "exit": [stairway(theme)],
        "floor": [theme.floor(0), theme.floor(1)],
        "ceiling": [theme.ceiling()],
    }
