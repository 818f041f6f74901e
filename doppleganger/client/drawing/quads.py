"""This module hands quads to OpenGL, in a way that also suits Mesa's software renderer.

Mesa copies a rectangle at three times the speed if its shader only reads a texture, if the draw call is short
enough for it to notice that two triangles make one, and if nothing in the call needs clipping.
"""

from collections.abc import Iterator
from enum import IntEnum

import numpy as np
from arcade.gl import BufferDescription, Context
from numpy.typing import NDArray
from pyglet import gl

from doppleganger.client.drawing.atlas import SIZE, WIDTH


class Blend(IntEnum):
    """The picture's alpha is never shown, so it can record how much has been drawn over a figure."""

    OVER = 0
    EXPOSE = 1
    """This clears the alpha under a sprite. Whatever is drawn there later raises it again."""
    THROUGH = 2
    """This shows a sprite as strongly as the alpha has been raised."""
    THIN = 3
    """This lowers the alpha under the faint parts of a sprite, so that they show through faintly."""
    LIGHT = 4
    """This multiplies the picture by one plus the colour, so that what is lit keeps its detail."""


_FACTORS = {
    Blend.OVER: (gl.GL_ONE, gl.GL_ONE_MINUS_SRC_ALPHA, gl.GL_ONE, gl.GL_ONE_MINUS_SRC_ALPHA),
    Blend.EXPOSE: (gl.GL_ZERO, gl.GL_ONE, gl.GL_ZERO, gl.GL_ZERO),
    Blend.THIN: (gl.GL_ZERO, gl.GL_ONE, gl.GL_ZERO, gl.GL_SRC_ALPHA),
    Blend.THROUGH: (gl.GL_DST_ALPHA, gl.GL_ONE_MINUS_DST_ALPHA, gl.GL_ZERO, gl.GL_ONE),
    Blend.LIGHT: (gl.GL_DST_COLOR, gl.GL_ONE, gl.GL_ZERO, gl.GL_ONE),
}
STROKE_FLOATS = 13
"""A stroke places a shape: x, y, a scale, the number of quads, a tint, a flash and a blend."""
_SCALE, _QUADS, _TINT, _FLASH_STRENGTH, _BLEND = 2, 3, slice(4, 8), 11, 12
_CORNERS = 4
_TRIANGLES = np.array([0, 1, 2, 0, 2, 3], np.uint32)
_MOST_AT_ONCE, _MOST_A_CALL = 16_384, 160
_WORTH_A_CALL = 8000
"""A run of plain quads with fewer pixels than this is drawn along with the tinted ones round it."""
_OVERHANG = 1024
"""The viewport reaches this far beyond the picture, so that a quad across its edge is not clipped."""

_VERTEX_SHADER = f"""#version 330
uniform vec2 scale; uniform vec2 centre;
in vec4 corner; in vec4 placing; in vec4 tint; in vec4 flash;
out vec2 at; out vec4 multiply; out vec3 add;
void main() {{
    gl_Position = vec4((corner.xy * placing.z + placing.xy - centre) * scale, 0.0, 1.0);
    at = corner.zw / vec2({WIDTH}, {SIZE});
    multiply = vec4(tint.rgb * (1.0 - flash.a), 1.0) * tint.a;
    add = flash.rgb * flash.a * tint.a;
}}"""
_PLAIN_SHADER = """#version 330
uniform sampler2D atlas;
in vec2 at; out vec4 colour;
void main() { colour = texture(atlas, at); }"""
_TINTING_SHADER = """#version 330
uniform sampler2D atlas;
in vec2 at; in vec4 multiply; in vec3 add; out vec4 colour;
void main() {
    vec4 texel = texture(atlas, at);
    colour = texel * multiply + vec4(add * texel.a, 0.0);
}"""
_CUT_OUT_SHADER = """#version 330
uniform sampler2D atlas;
in vec2 at; out vec4 colour;
void main() {
    colour = texture(atlas, at);
    if (colour.a < 0.1) discard;
    colour.rgb /= colour.a;
}"""


class QuadRenderer:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._tinting, self._plain, self._cut_out = (
            context.program(vertex_shader=_VERTEX_SHADER, fragment_shader=shader)
            for shader in (_TINTING_SHADER, _PLAIN_SHADER, _CUT_OUT_SHADER)
        )
        self._corners, self._strokes = (
            context.buffer(reserve=_CORNERS * STROKE_FLOATS * 4, usage="stream") for _ in range(2)
        )
        layout = [
            BufferDescription(self._corners, "4f", ["corner"]),
            BufferDescription(self._strokes, "4f 4f 4f 4x", ["placing", "tint", "flash"]),
        ]
        order = np.arange(_MOST_AT_ONCE, dtype=np.uint32)[:, None] * _CORNERS + _TRIANGLES
        self._geometry = context.geometry(layout, index_buffer=context.buffer(data=order.tobytes()))

    def render(self, shapes: bytes, strokes: bytes, size: tuple[int, int], *, upside_down: bool) -> None:
        """Draw quads from the atlas in use, whose colours are already multiplied by their alpha."""
        context = self._context
        width, height = (side + 2 * _OVERHANG for side in size)
        gl.glViewport(-_OVERHANG, -_OVERHANG, width, height)
        for program in (self._tinting, self._plain, self._cut_out):
            program["scale"] = 2 / width, (-2 if upside_down else 2) / height
            program["centre"] = size[0] / 2, size[1] / 2
        quads = np.frombuffer(shapes, np.float32).reshape(-1, _CORNERS, 4)
        each_shape = np.frombuffer(strokes, np.float32).reshape(-1, STROKE_FLOATS)
        each_corner = each_shape.repeat(_CORNERS * each_shape[:, _QUADS].astype(np.intp), axis=0)
        each_quad = each_corner.reshape(-1, _CORNERS, STROKE_FLOATS)
        with context.enabled_only(context.BLEND):
            for first in range(0, len(quads), _MOST_AT_ONCE):
                self._draw(quads[first : first + _MOST_AT_ONCE], each_quad[first : first + _MOST_AT_ONCE])

    def _draw(self, quads: NDArray[np.float32], strokes: NDArray[np.float32]) -> None:
        for buffer, content in ((self._corners, quads), (self._strokes, strokes)):
            buffer.orphan(content.nbytes)
            buffer.write(content.tobytes())
        (x, y, _, _), stroke = quads.T, strokes[:, 0].T
        areas = np.abs((x[2] - x[0]) * (y[2] - y[0])) * stroke[_SCALE] ** 2
        red, green, blue, alpha = stroke[_TINT]
        plain = (red == 1) & (green == 1) & (blue == 1) & (alpha == 1) & (stroke[_FLASH_STRENGTH] == 0)
        last_blend = None
        for first, last, is_plain, blend in _runs(plain, stroke[_BLEND], areas, _WORTH_A_CALL):
            if blend != last_blend:
                self._context.blend_func, last_blend = _FACTORS[Blend(blend)], blend
            is_cut_out = blend not in (Blend.OVER, Blend.LIGHT)
            program = self._cut_out if is_cut_out else self._plain if is_plain else self._tinting
            for at in range(first, last, _MOST_A_CALL):
                self._geometry.render(
                    program,
                    first=at * len(_TRIANGLES),
                    vertices=min(last - at, _MOST_A_CALL) * len(_TRIANGLES),
                )


def _runs(
    quick: NDArray[np.bool_], blends: NDArray[np.float32], areas: NDArray[np.float32], least: int
) -> Iterator[tuple[int, int, bool, int]]:
    """Yield each run's start and end, whether it is all quick, and its blend.

    A run under the least area counts as slow.
    """
    changes = (quick[1:] != quick[:-1]) | (blends[1:] != blends[:-1])
    starts = np.concatenate([[0], np.flatnonzero(changes) + 1])
    worthy, blend = quick[starts] & (np.add.reduceat(areas, starts) >= least), blends[starts].astype(int)
    kept = np.concatenate([[True], (worthy[1:] != worthy[:-1]) | (blend[1:] != blend[:-1])])
    edges = [*starts[kept].tolist(), len(quick)]
    return zip(edges, edges[1:], worthy[kept].tolist(), blend[kept].tolist(), strict=False)
