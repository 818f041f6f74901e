"""A painter draws quads from one atlas, in order, with y down.

It batches them on `arcade.gl`. A SpriteList would have to be re-sorted every frame, and cannot flash a
sprite white or fill a polygon in the same pass.
"""

import struct
from collections.abc import Iterable, Sequence

import numpy as np
from arcade.gl import Context
from numpy.typing import NDArray
from pymunk import Vec2d

from doppleganger.client.drawing.atlas import BLANK, Atlas
from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.palette import CLEAR, WHITE, Colour
from doppleganger.client.drawing.quads import STROKE_FLOATS, Blend, QuadRenderer
from doppleganger.client.drawing.shapes import QUAD_BYTES, Shape, fan, textured
from doppleganger.client.drawing.sprites import Sprite

Piece = tuple[Sprite, int, int, Colour]
"""A piece is a sprite with its x, y and tint."""

_OVER = float(Blend.OVER)
_STROKE = struct.Struct(f"{STROKE_FLOATS}f")
_PLACE, _ALL_BUT_PLACE = struct.Struct("2f"), struct.Struct(f"{STROKE_FLOATS - 2}f")


class Painter:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._atlas = Atlas(context)
        self._shapes, self._strokes = bytearray(), bytearray()
        self.shade = CLEAR
        self._renderer = QuadRenderer(context)

    @property
    def quads(self) -> int:
        """Return how many quads are waiting to be drawn."""
        return len(self._shapes) // QUAD_BYTES

    @property
    def shade(self) -> Colour:
        """The shade is painted over each sprite that has no flash, which saves a pass over the picture."""
        return self._shade

    @shade.setter
    def shade(self, shade: Colour) -> None:
        self._shade, self._usual_stroke = shade, _ALL_BUT_PLACE.pack(1, 1, *WHITE, *shade, _OVER)

    def draw(self, sprite: Sprite, x: int, y: int, tint: Colour = WHITE, flash: Colour = CLEAR) -> None:
        """Draw the sprite with its pixels multiplied by `tint`, and with `flash` painted over them."""
        if sprite not in self._atlas.shapes:
            self._place(sprite)
        self._shapes += self._atlas.shapes[sprite]
        if tint is WHITE and flash is CLEAR:
            self._strokes += _PLACE.pack(x, y) + self._usual_stroke
        else:
            self._strokes += _STROKE.pack(
                x, y, 1.0, 1.0, *tint, *(self._shade if flash is CLEAR else flash), _OVER
            )

    def draw_each(self, pieces: Iterable[Piece]) -> None:
        """Draw each piece as `draw` would, without the cost of a call for each."""
        known, shapes, strokes, pack = self._atlas.shapes, self._shapes, self._strokes, _PLACE.pack
        last_tint, rest = WHITE, self._usual_stroke
        for sprite, x, y, tint in pieces:
            if sprite not in known:
                self._place(sprite)
            if tint is not last_tint:
                last_tint, rest = tint, _ALL_BUT_PLACE.pack(1, 1, *tint, *self._shade, _OVER)
            shapes += known[sprite]
            strokes += pack(x, y) + rest

    def expose(self, piece: Piece) -> None:
        """Begin to record what is drawn over the piece's pixels."""
        self._blend([piece], Blend.EXPOSE)

    def show_through(self, pieces: Iterable[Piece]) -> None:
        """Draw the pieces, untinted, only where something has covered them since they were exposed."""
        for piece in pieces:
            self._blend([piece], Blend.THIN)
            self._blend([piece], Blend.THROUGH)

    def _blend(self, pieces: Iterable[Piece], blend: Blend) -> None:
        for sprite, x, y, _ in pieces:
            self._place(sprite)
            self._shapes += self._atlas.shapes[sprite]
            self._strokes += _STROKE.pack(x, y, 1, 1, *WHITE, *CLEAR, blend)

    def stamp(self, sprite: Sprite, places: NDArray[np.int64]) -> None:
        """Draw the sprite at each row of x and y."""
        self._place(sprite)
        strokes = np.empty((len(places), STROKE_FLOATS), np.float32)
        strokes[:, :2], strokes[:, 2:] = places, np.frombuffer(self._usual_stroke, np.float32)
        self._shapes += self._atlas.shapes[sprite] * len(places)
        self._strokes += strokes.tobytes()

    def draw_part(self, sprite: Sprite, part: Box, into: Box, tint: Colour = WHITE) -> None:
        u, v = self._place(sprite)
        self.fill_shape(textured(into, u + part.x, v + part.y, part.width, part.height), tint)

    def draw_within(self, sprite: Sprite, x: int, y: int, room: Box, zoom: int = 1) -> None:
        """Draw as much of the sprite as lies in the room."""
        whole = Box(*(zoom * side for side in sprite.box_at(0, 0))).moved(x, y)
        seen = whole.overlap(room).moved(-whole.x, -whole.y)
        part = Box(-(-seen.x // zoom), -(-seen.y // zoom), seen.width // zoom, seen.height // zoom)
        self.draw_part(sprite, part, Box(*(zoom * side for side in part)).moved(whole.x, whole.y))

    def refresh(self, sprite: Sprite) -> None:
        """Note that the sprite's pixels have changed since it was last drawn."""
        if sprite in self._atlas.places:
            self._atlas.note_change(sprite)

    def outline(self, sprite: Sprite, x: int, y: int, colour: Colour) -> None:
        """Draw a rim of that colour, over which the caller then draws the sprite."""
        for across, down in ((-1, 0), (1, 0), (0, -1), (0, 1)):
            self.draw(sprite, x + across, y + down, WHITE.faded(colour.alpha), colour._replace(alpha=1))

    def fill(self, box: Box, colour: Colour) -> None:
        self.draw_part(BLANK, Box(0, 0, 1, 1), box, colour)

    def fill_shape(self, shape: Shape, colour: Colour, x: float = 0, y: float = 0, scale: float = 1) -> None:
        self._shapes += shape
        self._strokes += _STROKE.pack(x, y, scale, len(shape) // QUAD_BYTES, *colour, *CLEAR, _OVER)

    def light_shape(self, shape: Shape, colour: Colour, x: float = 0, y: float = 0) -> None:
        """Brighten what is already drawn there. White light doubles it."""
        self._shapes += shape
        self._strokes += _STROKE.pack(x, y, 1, len(shape) // QUAD_BYTES, *colour, *CLEAR, Blend.LIGHT)

    def fill_fan(self, points: Sequence[Vec2d], colour: Colour) -> None:
        """Fill a polygon whose first point can see all the others."""
        self.fill_shape(fan(np.array(points)), colour)

    def line(self, start: Vec2d, end: Vec2d, colour: Colour) -> None:
        half = Vec2d(0, 0.5) if abs(end.x - start.x) > abs(end.y - start.y) else Vec2d(0.5, 0)
        self.fill_fan([start - half, end - half, end + half, start + half], colour)

    def forget_sprites(self) -> None:
        """Empty the atlas. Call this between frames, when few of its sprites will be drawn again."""
        self._discard()
        self._atlas.clear()

    def _discard(self) -> None:
        """Empty the buffers in place, since `draw_each` may be holding them."""
        self._shapes.clear()
        self._strokes.clear()

    def _place(self, sprite: Sprite) -> tuple[int, int]:
        place = self._atlas.places.get(sprite) or self._atlas.add(sprite)
        if place is None:
            self._flush()
            self._atlas.clear()
            if (place := self._atlas.add(sprite)) is None:
                raise ValueError(f"a sprite of {sprite.width}x{sprite.height} is larger than the atlas")
        return place

    def _flush(self) -> None:
        """Draw or drop the waiting quads, since the atlas is about to change under them."""
        raise NotImplementedError

    def _render(self, size: tuple[int, int], *, upside_down: bool = False) -> None:
        """Draw the waiting quads onto the framebuffer in use. The window's own is upside down."""
        self._atlas.use()
        self._renderer.render(bytes(self._shapes), bytes(self._strokes), size, upside_down=upside_down)
