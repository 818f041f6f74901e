"""An autumn afternoon has shafts of low sun, and leaves on the wind."""

import math
from functools import cache

import numpy as np

from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.canvas import Canvas
from doppleganger.client.drawing.palette import Colour
from doppleganger.client.drawing.sprites import Sprite, looped

_SUNLIGHT = Colour.of("ffb850")
_SHAFT_SIZE, _SHAFT_STEPS, _SHAFT_STRENGTH = (300, 240), 4, 0.13
_SHAFTS_APART = 380
_LEAVES_PER_PIXEL, _LEAF_TONES = 1 / 12000, 3


def draw_autumn(canvas: Canvas, view: Box, seconds: float) -> None:
    # The shafts pass at half the ground's pace, so that they seem to hang in the air.
    first, offset = divmod(view.x // 2, _SHAFTS_APART)
    for number in range(view.width // _SHAFTS_APART + 2):
        strength = _SHAFT_STRENGTH * (0.7 + 0.3 * math.sin(seconds * 0.4 + (first + number) * 2.4))
        canvas.draw(_shafts(), number * _SHAFTS_APART - offset, 0, _SUNLIGHT.faded(strength))
    for leaf in range(round(view.width * view.height * _LEAVES_PER_PIXEL)):
        pace = 1 + leaf * 7 % 10 / 10
        x = leaf * 397 + seconds * 20 * pace + 12 * math.sin(seconds * pace + leaf) - view.x
        y = leaf * leaf * 131 + seconds * 13 * pace - view.y
        frame = looped(f"life/autumn_leaf.{leaf % _LEAF_TONES}", seconds * pace / 2 + leaf / 3)
        canvas.draw(frame, round(x) % view.width, round(y) % view.height)


@cache
def _shafts() -> Sprite:
    """Make a broad shaft and a thin one, which slant down from the top left and fade in flat steps."""
    width, height = _SHAFT_SIZE
    down, across = np.ogrid[:height, :width]
    slant = across - 0.7 * down
    beams = np.maximum(1.3 - np.abs(slant - 40) / 30, 1 - np.abs(slant - 104) / 12)
    opacity = np.clip(beams, 0, 1) * (1 - down / height) + (across + down) % 2 * 0.1
    pixels = np.full((height, width, 4), 255, np.uint8)
    pixels[..., 3] = np.clip(np.floor(opacity * _SHAFT_STEPS) / _SHAFT_STEPS, 0, 1) * 255
    return Sprite(pixels, is_light=True)
