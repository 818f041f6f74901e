"""The tavern, the loop that is drawn over it to make it flicker, and the tower on the Mapatata."""

from pathlib import Path

import numpy as np
from PIL import Image

from baker.maze.places.tavern.scene import draw_taverns
from baker.maze.places.tower import draw_chart_tower
from baker.sheet import Frame, write_sheet


def bake() -> list[Path]:
    pictures = draw_taverns()
    loop = np.array(pictures)
    moving = (loop != loop[0]).any(axis=(0, 3))[..., None]
    sprites = {
        "maze/tavern": [_centred(pictures[0])],
        "maze/tavern.life": [_centred(Image.fromarray(pixels * moving)) for pixels in loop],
        "chart/tower": [_centred(draw_chart_tower())],
    }
    return write_sheet("maze_tavern", sprites)


def _centred(image: Image.Image) -> Frame:
    return Frame(image, (image.width // 2, image.height // 2))
