"""Quads from one atlas, drawn in order, with y down.

It batches them on `arcade.gl`. A SpriteList would have to be re-sorted every frame, and cannot flash a
sprite white or fill a polygon in the same pass.
"""

import struct
from collections.abc import Sequence

import numpy as np
from arcade.gl import Context
from numpy.typing import NDArray
from pymunk import Vec2d

from doppleganger.client.drawing.atlas import Atlas
from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.palette import CLEAR, WHITE, Colour
from doppleganger.client.drawing.quads import QUAD_FLOATS, QuadRenderer
from doppleganger.client.drawing.sprites import Sprite

_QUAD = struct.Struct(f"{QUAD_FLOATS}f")
_BLANK = Sprite(np.full((1, 1, 4), 255, np.uint8))


class Painter:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._atlas = Atlas(context)
        self._quads = bytearray()
        self.shade = CLEAR
        """Painted over each sprite that has no flash. It saves a pass over the whole picture."""
        self._renderer = QuadRenderer(context)

    @property
    def quads(self) -> int:
        """Those waiting to be drawn."""
        return len(self._quads) // _QUAD.size

    def draw(self, sprite: Sprite, x: int, y: int, tint: Colour = WHITE, flash: Colour = CLEAR) -> None:
        """`tint` multiplies its pixels; `flash` is painted over them."""
        u, v = self._atlas.places.get(sprite) or self._place(sprite)
        x, y, width, height = x - sprite.anchor_x, y - sprite.anchor_y, sprite.width, sprite.height
        right, bottom, (red, green, blue, alpha) = x + width, y + height, tint
        over_red, over_green, over_blue, over = self.shade if flash is CLEAR else flash
        # Spelt out, since unpacking in the call takes twice as long.
        self._quads += _QUAD.pack(
            x, y, right, y, right, bottom, x, bottom, u, v, u + width, v + height,
            red, green, blue, alpha, over_red, over_green, over_blue, over,
        )  # fmt: skip

    def stamp(self, sprite: Sprite, places: NDArray[np.int64]) -> None:
        """As `draw` at each of those rows of x and y."""
        u, v = self._place(sprite)
        (left, top, width, height), shade = sprite.box_at(0, 0), self.shade
        right, bottom = left + width, top + height
        corners = (left, top, right, top, right, bottom, left, bottom)
        block = np.empty((len(places), QUAD_FLOATS), np.float32)
        block[:] = (*corners, u, v, u + width, v + height, *WHITE, *shade)
        block[:, :8] += np.tile(places, 4)
        self._quads += block.tobytes()

    def draw_part(self, sprite: Sprite, part: Box, into: Box, tint: Colour = WHITE) -> None:
        u, v = self._place(sprite)
        corners = (into.x, into.y, into.right, into.y, into.right, into.bottom, into.x, into.bottom)
        self._quads += _QUAD.pack(
            *corners, u + part.x, v + part.y, u + part.right, v + part.bottom, *tint, *CLEAR
        )

    def refresh(self, sprite: Sprite) -> None:
        """Its pixels have changed since it was last drawn."""
        if sprite in self._atlas.places:
            self._atlas.note_change(sprite)

    def outline(self, sprite: Sprite, x: int, y: int, colour: Colour) -> None:
        """Draw the sprite over this, and it has a rim of that colour."""
        for across, down in ((-1, 0), (1, 0), (0, -1), (0, 1)):
            self.draw(sprite, x + across, y + down, WHITE.faded(colour.alpha), colour._replace(alpha=1))

    def fill(self, box: Box, colour: Colour) -> None:
        self.draw_part(_BLANK, Box(0, 0, 1, 1), box, colour)

    def fill_fan(self, points: Sequence[Vec2d], colour: Colour) -> None:
        """A polygon whose first point can see all the others."""
        u, v = self._place(_BLANK)
        for index in range(1, len(points) - 1, 2):
            corners = (
                *points[0],
                *points[index],
                *points[index + 1],
                *points[min(index + 2, len(points) - 1)],
            )
            self._quads += _QUAD.pack(*corners, u + 0.5, v + 0.5, u + 0.5, v + 0.5, *colour, *CLEAR)

    def line(self, start: Vec2d, end: Vec2d, colour: Colour) -> None:
        half = Vec2d(0, 0.5) if abs(end.x - start.x) > abs(end.y - start.y) else Vec2d(0.5, 0)
        self.fill_fan([start - half, end - half, end + half, start + half], colour)

    def fill_many(self, corners: NDArray[np.float64], colour: Colour) -> None:
        """From a row of four corners to each."""
        u, v = self._place(_BLANK)
        block = np.empty((len(corners), QUAD_FLOATS), np.float32)
        block[:, :8], block[:, 8:] = corners, (u + 0.5, v + 0.5, u + 0.5, v + 0.5, *colour, *CLEAR)
        self._quads += block.tobytes()

    def forget_sprites(self) -> None:
        """Between frames, when few of them will be drawn again."""
        self._discard()
        self._atlas.clear()

    def _discard(self) -> None:
        self._quads = bytearray()

    def _place(self, sprite: Sprite) -> tuple[int, int]:
        place = self._atlas.places.get(sprite) or self._atlas.add(sprite)
        if place is None:
            self._flush()
            self._atlas.clear()
            if (place := self._atlas.add(sprite)) is None:
                raise ValueError(f"a sprite of {sprite.width}x{sprite.height} is larger than the atlas")
        return place

    def _flush(self) -> None:
        """Be rid of the waiting quads, since the atlas is about to change under them."""
        raise NotImplementedError

    def _render(self, size: tuple[int, int], *, upside_down: bool = False) -> None:
        """Onto whatever framebuffer is in use. The window's own is upside down."""
        self._atlas.use()
        quads = np.frombuffer(bytes(self._quads), np.float32).reshape(-1, QUAD_FLOATS)
        self._renderer.render(quads, size, upside_down=upside_down)
