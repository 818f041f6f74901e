"""One texture that holds every sprite in use, so that a whole frame is one draw call."""

from arcade.gl import NEAREST, Context

from doppleganger.client.drawing.sprites import Sprite

SIZE = 2048
"""Its height, and the most that a sprite may measure."""
_WIDTH = 2 * SIZE
_SHELF_STEP = 8


class Atlas:
    """Sprites get a place when first drawn, on shelves of like height."""

    def __init__(self, context: Context) -> None:
        self._texture = context.texture((_WIDTH, SIZE), filter=(NEAREST, NEAREST))
        self.places: dict[Sprite, tuple[int, int]] = {}
        self._shelves: dict[int, tuple[int, int]] = {}
        self._top = 0
        self._unsent: dict[Sprite, None] = {}

    @property
    def share_used(self) -> float:
        return self._top / SIZE

    def add(self, sprite: Sprite) -> tuple[int, int] | None:
        """None when it is full."""
        shelf = -(-sprite.height // _SHELF_STEP) * _SHELF_STEP
        x, y = self._shelves.get(shelf, (_WIDTH, 0))
        if x + sprite.width > _WIDTH:
            if self._top + shelf > SIZE or sprite.width > SIZE:
                return None
            x, y, self._top = 0, self._top, self._top + shelf
        self._shelves[shelf] = (x + sprite.width, y)
        self.places[sprite] = (x, y)
        self.note_change(sprite)
        return x, y

    def note_change(self, sprite: Sprite) -> None:
        self._unsent[sprite] = None

    def use(self) -> None:
        """Sprites go up together, since each write waits for all drawing that reads the texture."""
        for sprite in self._unsent:
            self._texture.write(
                sprite.pixels.tobytes(), viewport=(*self.places[sprite], sprite.width, sprite.height)
            )
        self._unsent.clear()
        self._texture.use()

    def clear(self) -> None:
        self.places.clear()
        self._unsent.clear()
        self._shelves.clear()
        self._top = 0
