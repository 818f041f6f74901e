"""The atlas is one texture that holds every sprite in use, so that a frame needs no change of texture."""

import numpy as np
from arcade.gl import Context
from PIL import Image

from doppleganger.client.drawing.shapes import Shape, textured
from doppleganger.client.drawing.sprites import Sprite
from doppleganger.client.drawing.textures import large_texture

SIZE = 2048
"""The atlas is this high, and no sprite may measure more."""
WIDTH = 2560
BLANK = Sprite(np.full((1, 1, 4), 255, np.uint8))
"""This sprite is always added first, since flat shapes look for it in the corner."""
_SHELF_STEP, _COLUMN = 8, 512
_CLEAR_OR_OPAQUE = bytes([0, 255])


class Atlas:
    """Sprites get a place when first drawn, on shelves of like height."""

    def __init__(self, context: Context) -> None:
        self._texture = large_texture(context, (WIDTH, SIZE))
        self.places: dict[Sprite, tuple[int, int]] = {}
        self.shapes: dict[Sprite, Shape] = {}
        """Each sprite's quad is measured from its anchor."""
        self._shelves: dict[int, tuple[int, int, int]] = {}
        self._tops = [0] * (WIDTH // _COLUMN)
        self._unsent: dict[Sprite, None] = {}
        self.add(BLANK)

    @property
    def share_used(self) -> float:
        return sum(self._tops) / len(self._tops) / SIZE

    def add(self, sprite: Sprite) -> tuple[int, int] | None:
        """Return the sprite's place, or None if the atlas is full."""
        height = -(-sprite.height // _SHELF_STEP) * _SHELF_STEP
        x, y, end = self._shelves.get(height, (0, 0, 0))
        if x + sprite.width > end:
            if (shelf := self._new_shelf(sprite.width, height)) is None:
                return None
            x, y, end = shelf
        self._shelves[height] = (x + sprite.width, y, end)
        self.places[sprite] = (x, y)
        self.shapes[sprite] = textured(sprite.box_at(0, 0), x, y, sprite.width, sprite.height)
        self.note_change(sprite)
        return x, y

    def _new_shelf(self, width: int, height: int) -> tuple[int, int, int] | None:
        """Open a shelf on the lowest columns, only as wide as needed, since many heights have few sprites."""
        span = -(-width // _COLUMN)
        places = (
            (max(self._tops[first : first + span]), first) for first in range(len(self._tops) - span + 1)
        )
        top, first = min(places, default=(SIZE, 0))
        if top + height > SIZE:
            return None
        self._tops[first : first + span] = [top + height] * span
        return first * _COLUMN, top, (first + span) * _COLUMN

    def note_change(self, sprite: Sprite) -> None:
        self._unsent[sprite] = None

    def use(self) -> None:
        """Bind the texture. New sprites are uploaded together, since each write waits for all drawing."""
        for sprite in self._unsent:
            self._texture.write(
                _premultiplied(sprite),
                viewport=(*self.places[sprite], sprite.width, sprite.height),
            )
        self._unsent.clear()
        self._texture.use()

    def clear(self) -> None:
        self.places.clear()
        self.shapes.clear()
        self._unsent.clear()
        self._shelves.clear()
        self._tops = [0] * (WIDTH // _COLUMN)
        self.add(BLANK)


def _premultiplied(sprite: Sprite) -> bytes:
    """Multiply the colours by alpha. A light keeps its colour with no alpha, so one blend mode serves all."""
    alpha = sprite.pixels[..., 3]
    if alpha.tobytes().translate(None, _CLEAR_OR_OPAQUE):
        pixels = Image.fromarray(sprite.pixels).convert("RGBa").tobytes()
    else:
        # Most art is so, and this takes a quarter of Pillow's time.
        pixels = (np.ascontiguousarray(sprite.pixels).view(np.uint32)[..., 0] * (alpha > 0)).tobytes()
    if not sprite.is_light:
        return pixels
    light = bytearray(pixels)
    light[3::4] = bytes(len(light) // 4)
    return bytes(light)
