"""The backdrop of the maze's menu, the loop that makes its lights breathe, and its name in each language."""

from pathlib import Path

import numpy as np
from PIL import Image

from baker.maze.title.logo import logo
from baker.maze.title.vista import HEIGHT, WIDTH, draw_vistas
from baker.sheet import Frame, write_sheet

_NAMES = {"en": ("Elemental", "Maze"), "es": ("Laberinto", "Elemental")}


def bake() -> list[Path]:
    middle, vistas = (WIDTH // 2, HEIGHT // 2), np.array(draw_vistas())
    lights = vistas * (vistas != vistas[0]).any(axis=(0, 3))[..., None]
    sprites = {f"maze/logo.{language}": [logo(lines)] for language, lines in _NAMES.items()}
    sprites["maze/vista"] = [Frame(Image.fromarray(vistas[0]), middle)]
    sprites["maze/vista.life"] = [Frame(Image.fromarray(each), middle).trimmed() for each in lights]
    return write_sheet("maze_title", sprites)
