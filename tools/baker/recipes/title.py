"""The title screen's backdrop, and the loop that is drawn over it to make it move."""

from pathlib import Path

import numpy as np
from PIL import Image

from baker.illustrations.seascape import HEIGHT, WIDTH, draw_seascapes
from baker.sheet import Frame, write_sheet


def bake() -> list[Path]:
    centre = (WIDTH // 2, HEIGHT // 2)
    pictures = draw_seascapes()
    loop = np.array(pictures)
    moving = (loop != loop[0]).any(axis=(0, 3))[..., None]
    life = [Frame(Image.fromarray(pixels * moving), centre).trimmed() for pixels in loop]
    return write_sheet("title", {"title/backdrop": [Frame(pictures[0], centre)], "title/life": life})
