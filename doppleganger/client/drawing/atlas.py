"""One texture that holds every sprite in use, so that a whole frame is one draw call."""

import numpy as np
from arcade.gl import NEAREST, Context

from doppleganger.client.drawing.sprites import Sprite

SIZE = 2048
_SHELF_STEP = 8


class Atlas:
    """Sprites go up when first drawn, on shelves of like height."""

    def __init__(self, context: Context) -> None:
        self.texture = context.texture((SIZE, SIZE), filter=(NEAREST, NEAREST))
        self.places: dict[Sprite, tuple[int, int]] = {}
        self._shelves: dict[int, tuple[int, int]] = {}
        self._top = 0

    @property
    def share_used(self) -> float:
        return self._top / SIZE

    def add(self, sprite: Sprite) -> tuple[int, int] | None:
        """None when it is full."""
        shelf = -(-sprite.height // _SHELF_STEP) * _SHELF_STEP
        x, y = self._shelves.get(shelf, (SIZE, 0))
        if x + sprite.width > SIZE:
            if self._top + shelf > SIZE or sprite.width > SIZE:
                return None
            x, y, self._top = 0, self._top, self._top + shelf
        self._shelves[shelf] = (x + sprite.width, y)
        self.places[sprite] = (x, y)
        self.upload(sprite)
        return x, y

    def upload(self, sprite: Sprite) -> None:
        pixels = np.ascontiguousarray(sprite.pixels).tobytes()
        self.texture.write(pixels, viewport=(*self.places[sprite], sprite.width, sprite.height))

    def clear(self) -> None:
        self.places.clear()
        self._shelves.clear()
        self._top = 0
