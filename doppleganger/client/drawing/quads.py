"""This module hands quads to OpenGL, in a way that also suits Mesa's software renderer.

Mesa copies a rectangle at three times the speed if its shader only reads a texture, if the draw call is short
enough for it to notice that two triangles make one, and if nothing in the call needs clipping.
"""

from collections.abc import Iterator

import numpy as np
from arcade.gl import BufferDescription, Context
from numpy.typing import NDArray
from pyglet import gl

from doppleganger.client.drawing.atlas import SIZE, WIDTH

STROKE_FLOATS = 12
"""A stroke places a shape. It holds x, y, a scale and the number of quads, then a tint and a flash."""
_SCALE, _QUADS, _TINT, _FLASH_STRENGTH = 2, 3, slice(4, 8), 11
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


class QuadRenderer:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._tinting, self._plain = (
            context.program(vertex_shader=_VERTEX_SHADER, fragment_shader=shader)
            for shader in (_TINTING_SHADER, _PLAIN_SHADER)
        )
        self._corners, self._strokes = (
            context.buffer(reserve=_CORNERS * STROKE_FLOATS * 4, usage="stream") for _ in range(2)
        )
        layout = [
            BufferDescription(self._corners, "4f", ["corner"]),
            BufferDescription(self._strokes, "4f 4f 4f", ["placing", "tint", "flash"]),
        ]
        order = np.arange(_MOST_AT_ONCE, dtype=np.uint32)[:, None] * _CORNERS + _TRIANGLES
        self._geometry = context.geometry(layout, index_buffer=context.buffer(data=order.tobytes()))

    def render(self, shapes: bytes, strokes: bytes, size: tuple[int, int], *, upside_down: bool) -> None:
        """Draw quads from the atlas in use, whose colours are already multiplied by their alpha."""
        context = self._context
        width, height = (side + 2 * _OVERHANG for side in size)
        gl.glViewport(-_OVERHANG, -_OVERHANG, width, height)
        for program in (self._tinting, self._plain):
            program["scale"] = 2 / width, (-2 if upside_down else 2) / height
            program["centre"] = size[0] / 2, size[1] / 2
        context.blend_func = context.ONE, context.ONE_MINUS_SRC_ALPHA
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
        for first, last, is_plain in _runs(plain, areas, _WORTH_A_CALL):
            for at in range(first, last, _MOST_A_CALL):
                self._geometry.render(
                    self._plain if is_plain else self._tinting,
                    first=at * len(_TRIANGLES),
                    vertices=min(last - at, _MOST_A_CALL) * len(_TRIANGLES),
                )


def _runs(
    quick: NDArray[np.bool_], areas: NDArray[np.float32], least: int
) -> Iterator[tuple[int, int, bool]]:
    """Yield each run's start and end, and whether it is all quick.

    A run under the least area counts as slow.
    """
    starts = np.concatenate([[0], np.flatnonzero(quick[1:] != quick[:-1]) + 1])
    worthy = quick[starts] & (np.add.reduceat(areas, starts) >= least)
    kept = np.concatenate([[True], worthy[1:] != worthy[:-1]])
    edges = [*starts[kept].tolist(), len(quick)]
    return zip(edges, edges[1:], worthy[kept].tolist(), strict=False)
