"""Stores a large picture with a palette where that loses nothing: it takes a quarter of the memory."""

from pathlib import Path

import numpy as np
from PIL import Image

_WORTH_IT = 256 * 256
"""In pixels."""


def index_colours(file: Path) -> None:
    with Image.open(file) as image:
        if image.mode != "RGBA" or image.width * image.height < _WORTH_IT or not image.getcolors(256):
            return
        pixels = np.asarray(image).view(np.uint32)[..., 0]
    colours, numbers = np.unique(pixels, return_inverse=True)
    indexed = Image.fromarray(numbers.reshape(pixels.shape).astype(np.uint8))
    indexed.putpalette(colours.tobytes(), "RGBA")
    indexed.save(file, optimize=True)
