"""The low-resolution picture that everything is drawn on, in order, with y down.

It batches quads on `arcade.gl`. A SpriteList would have to be re-sorted every frame, and cannot flash a
sprite white or fill a polygon in the same pass.
"""

from array import array
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import numpy as np
from arcade.gl import NEAREST, BufferDescription, Context
from PIL import Image
from pyglet import gl
from pymunk import Vec2d

from doppleganger.client.drawing.atlas import Atlas
from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.palette import CLEAR, NIGHT, WHITE, Colour
from doppleganger.client.drawing.sprites import Sprite
from doppleganger.core.isometric import VIEW_HEIGHT, VIEW_WIDTH

_VERTEX_SHADER = """#version 330
uniform vec2 size;
in vec2 position; in vec2 texel; in vec4 tint; in vec4 flash;
out vec2 at; flat out vec4 multiply; flat out vec4 overlay;
void main() {
    gl_Position = vec4(position / size * 2.0 - 1.0, 0.0, 1.0);
    at = texel; multiply = tint; overlay = flash;
}"""
_FRAGMENT_SHADER = """#version 330
uniform sampler2D atlas;
in vec2 at; flat in vec4 multiply; flat in vec4 overlay;
out vec4 colour;
void main() {
    colour = texelFetch(atlas, ivec2(at), 0) * multiply;
    colour.rgb = mix(colour.rgb, overlay.rgb, overlay.a);
}"""
_ENLARGING_VERTEX_SHADER = """#version 330
uniform vec2 shown;
in vec2 corner; out vec2 at;
void main() {
    gl_Position = vec4(corner * 2.0 - 1.0, 0.0, 1.0);
    at = vec2(corner.x, 1.0 - corner.y) * shown;
}"""
_ENLARGING_FRAGMENT_SHADER = """#version 330
uniform sampler2D picture;
in vec2 at; out vec4 colour;
void main() { colour = vec4(texture(picture, at).rgb, 1.0); }"""

# A quad is four corners (0-7), its texels' left, top, right and bottom (8-11), a tint and a flash (12-19).
_QUAD_FLOATS = 20
_CORNERS = ((0, 1, 8, 9), (2, 3, 10, 9), (4, 5, 10, 11), (6, 7, 8, 11))
_AS_TRIANGLES = np.array([[*_CORNERS[corner], *range(12, _QUAD_FLOATS)] for corner in (0, 1, 2, 0, 2, 3)])
_BLANK = Sprite(np.full((1, 1, 4), 255, np.uint8))


class Canvas:
    def __init__(self, context: Context, window_size: tuple[int, int]) -> None:
        self._context = context
        self._atlas = Atlas(context)
        self._quads: list[float] = []
        self._program = context.program(vertex_shader=_VERTEX_SHADER, fragment_shader=_FRAGMENT_SHADER)
        self._vertices = context.buffer(reserve=_AS_TRIANGLES.size * 4, usage="stream")
        layout = BufferDescription(self._vertices, "2f 2f 4f 4f", ["position", "texel", "tint", "flash"])
        self._geometry = context.geometry([layout])
        self._enlarger = context.program(
            vertex_shader=_ENLARGING_VERTEX_SHADER, fragment_shader=_ENLARGING_FRAGMENT_SHADER
        )
        corners = context.buffer(data=array("f", [0, 0, 1, 0, 0, 1, 1, 1]))
        layout = BufferDescription(corners, "2f", ["corner"])
        self._whole_window = context.geometry([layout], mode=context.TRIANGLE_STRIP)
        self.fit(window_size)

    def fit(self, window_size: tuple[int, int]) -> None:
        """The largest whole scale that shows the least view; a window of another shape shows more."""
        self.window_size = width, height = max(window_size[0], 1), max(window_size[1], 1)
        self.scale = max(1, min(width // VIEW_WIDTH, height // VIEW_HEIGHT))
        self.box = Box(0, 0, -(-width // self.scale), -(-height // self.scale))
        self._picture = self._context.texture(self.box[2:], filter=(NEAREST, NEAREST))
        self._framebuffer = self._context.framebuffer(color_attachments=[self._picture])

    def clear(self, colour: Colour = NIGHT) -> None:
        self._quads.clear()
        self._framebuffer.clear(color_normalized=colour)

    def draw(self, sprite: Sprite, x: int, y: int, tint: Colour = WHITE, flash: Colour = CLEAR) -> None:
        """`tint` multiplies its pixels; `flash` is painted over them."""
        u, v = self._place(sprite)
        height, width, _ = sprite.pixels.shape
        x, y = x - sprite.anchor_x, y - sprite.anchor_y
        right, bottom = x + width, y + height
        self._quads += (x, y, right, y, right, bottom, x, bottom, u, v, u + width, v + height, *tint, *flash)

    def draw_part(self, sprite: Sprite, part: Box, into: Box, tint: Colour = WHITE) -> None:
        u, v = self._place(sprite)
        corners = (into.x, into.y, into.right, into.y, into.right, into.bottom, into.x, into.bottom)
        self._quads += (*corners, u + part.x, v + part.y, u + part.right, v + part.bottom, *tint, *CLEAR)

    def refresh(self, sprite: Sprite) -> None:
        """Its pixels have changed since it was last drawn."""
        if sprite in self._atlas.places:
            self._atlas.upload(sprite)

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
            self._quads += (*corners, u + 0.5, v + 0.5, u + 0.5, v + 0.5, *colour, *CLEAR)

    def line(self, start: Vec2d, end: Vec2d, colour: Colour) -> None:
        half = Vec2d(0, 0.5) if abs(end.x - start.x) > abs(end.y - start.y) else Vec2d(0.5, 0)
        self.fill_fan([start - half, end - half, end + half, start + half], colour)

    @contextmanager
    def adding_light(self) -> Iterator[None]:
        """What is drawn meanwhile brightens the picture, instead of covering it."""
        self._flush()
        self._context.blend_func = self._context.SRC_ALPHA, self._context.ONE
        yield
        self._flush()
        self._context.blend_func = self._context.BLEND_DEFAULT

    def show(self) -> None:
        """Enlarge the picture onto the window."""
        self._flush()
        width, height = self.window_size
        self._context.screen.use()
        # arcade's own viewport is in window units, which under display scaling are not whole pixels.
        gl.glViewport(0, 0, width, height)
        gl.glScissor(0, 0, width, height)
        self._picture.use()
        self._enlarger["shown"] = (width / self.scale / self.box.width, height / self.scale / self.box.height)
        with self._context.enabled_only():
            self._whole_window.render(self._enlarger)

    def photograph(self) -> Image.Image:
        """What `show` puts on the window."""
        self._flush()
        picture = Image.frombytes("RGBA", self.box[2:], self._framebuffer.read(components=4)).convert("RGB")
        size = (self.box.width * self.scale, self.box.height * self.scale)
        return picture.resize(size, Image.Resampling.NEAREST).crop((0, 0, *self.window_size))

    def _place(self, sprite: Sprite) -> tuple[int, int]:
        place = self._atlas.places.get(sprite) or self._atlas.add(sprite)
        if place is None:
            self._flush()
            self._atlas.clear()
            if (place := self._atlas.add(sprite)) is None:
                raise ValueError(f"a sprite of {sprite.width}x{sprite.height} is larger than the atlas")
        return place

    def _flush(self) -> None:
        if not self._quads:
            return
        quads = np.array(self._quads, np.float32).reshape(-1, _QUAD_FLOATS)
        vertices = quads[:, _AS_TRIANGLES].tobytes()
        self._quads.clear()
        self._vertices.orphan(max(len(vertices), self._vertices.size))
        self._vertices.write(vertices)
        self._atlas.texture.use()
        self._program["size"] = self.box[2:]
        with self._framebuffer.activate(), self._context.enabled_only(self._context.BLEND):
            self._geometry.render(self._program, vertices=len(quads) * len(_AS_TRIANGLES))
