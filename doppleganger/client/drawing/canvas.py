"""The canvas is the low-resolution picture that the game is drawn on. It is enlarged onto the window."""

import math
from array import array

from arcade.gl import LINEAR, NEAREST, BufferDescription, Context
from PIL import Image
from pyglet import gl

from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.glass import Glass
from doppleganger.client.drawing.painter import Painter
from doppleganger.client.drawing.palette import NIGHT, Colour
from doppleganger.client.drawing.textures import blank_texture
from doppleganger.core.isometric import VIEW_HEIGHT, VIEW_WIDTH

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
void main() { colour = texture(picture, at); }"""


_UNEVEN_FRAGMENT_SHADER = """#version 330
uniform sampler2D picture; uniform float scale;
in vec2 at; out vec4 colour;
void main() {
    vec2 size = textureSize(picture, 0), texel = at * size, edge = floor(texel + 0.5);
    colour = vec4(texture(picture, (edge + clamp((texel - edge) * scale, -0.5, 0.5)) / size).rgb, 1.0);
}"""
"""This shader blends only the pixels that an edge runs through, so the art stays sharp and even."""
_LEAST_UNEVEN_SCALE = 1.25


class Canvas(Painter):
    def __init__(self, context: Context, window_size: tuple[int, int]) -> None:
        super().__init__(context)
        self._glass: Glass | None = None
        self._flushed = 0
        self._whole_enlarger, self._uneven_enlarger = (
            context.program(vertex_shader=_ENLARGING_VERTEX_SHADER, fragment_shader=shader)
            for shader in (_ENLARGING_FRAGMENT_SHADER, _UNEVEN_FRAGMENT_SHADER)
        )
        corners = context.buffer(data=array("f", [0, 0, 1, 0, 1, 1, 0, 0, 1, 1, 0, 1]))
        layout = BufferDescription(corners, "2f", ["corner"])
        self._whole_window = context.geometry([layout])
        self.fit(window_size)

    @property
    def glass(self) -> Glass:
        """The glass is made when first asked for, since most games never draw on it."""
        if self._glass is None:
            self._glass = Glass(self._context, self.window_size)
        return self._glass

    @property
    def has_glass(self) -> bool:
        """Return whether this frame has drawn on the glass."""
        return bool(self._glass and self._glass.quads)

    @property
    def renderer(self) -> str:
        return f"OpenGL {gl.gl_info.get_version_string()} on {gl.gl_info.get_renderer()}"

    @property
    def quads_drawn(self) -> int:
        """Return how many quads this frame has drawn so far."""
        return self._flushed + self.quads

    def fit(self, window_size: tuple[int, int]) -> None:
        """Choose the largest whole scale that shows the smallest view. A window of another shape shows more.

        Below 2 the scale need not be whole, since a laptop's maximised window falls just short of that.
        """
        self.window_size = width, height = max(window_size[0], 1), max(window_size[1], 1)
        fits = min(width / VIEW_WIDTH, height / VIEW_HEIGHT)
        self.scale: float = fits if _LEAST_UNEVEN_SCALE <= fits < 2 else max(1, int(fits))
        self.box = Box(0, 0, *(math.ceil(round(side / self.scale, 6)) for side in self.window_size))
        sampling = LINEAR if self.scale % 1 else NEAREST
        self._picture = blank_texture(self._context, self.box[2:], sampling)
        self._framebuffer = self._context.framebuffer(color_attachments=[self._picture])

    def clear(self, colour: Colour = NIGHT) -> None:
        self._discard()
        self._flushed = 0
        self._framebuffer.clear(color_normalized=colour)
        if self._glass:
            self._glass.clear(self.window_size)

    def show(self) -> None:
        """Enlarge the picture onto the window. The glass, if any, is shown after it."""
        self._flush()
        width, height = self.window_size
        self._context.screen.use()
        # arcade's own viewport is in window units, which under display scaling are not whole pixels.
        gl.glViewport(0, 0, width, height)
        gl.glScissor(0, 0, width, height)
        self._picture.use()
        enlarger = self._uneven_enlarger if self.scale % 1 else self._whole_enlarger
        enlarger.set_uniform_safe("scale", self.scale)
        enlarger["shown"] = (width / self.scale / self.box.width, height / self.scale / self.box.height)
        with self._context.enabled_only():
            self._whole_window.render(enlarger)

    def photograph(self) -> Image.Image:
        """Return a picture of the latest frame."""
        self._flush()
        picture = Image.frombytes("RGBA", self.box[2:], self._framebuffer.read(components=4)).convert("RGB")
        size = round(self.box.width * self.scale), round(self.box.height * self.scale)
        picture = picture.resize(size, Image.Resampling.NEAREST).crop((0, 0, *self.window_size))
        return self.glass.laid_over(picture) if self.has_glass else picture

    def _flush(self) -> None:
        if self.quads:
            with self._framebuffer.activate():
                self._render((self.box.width, self.box.height))
            self._flushed += self.quads
            self._discard()
