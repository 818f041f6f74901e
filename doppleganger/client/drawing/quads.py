"""Hands quads to OpenGL, in a way that also suits Mesa's software renderer.

That copies a rectangle at three times the speed if its shader only reads a texture, if the draw call
is short enough for it to notice that two triangles make one, and if nothing in the call needs clipping.
"""

from collections.abc import Iterator

import numpy as np
from arcade.gl import BufferDescription, Context
from numpy.typing import NDArray
from pyglet import gl

from doppleganger.client.drawing.atlas import SIZE, WIDTH

QUAD_FLOATS = 20
"""Four corners (0-7), its texels' left, top, right and bottom (8-11), a tint and a flash (12-19)."""
_CORNERS = ((0, 1, 8, 9), (2, 3, 10, 9), (4, 5, 10, 11), (6, 7, 8, 11))
_AS_VERTICES = np.array([[*corner, *range(12, QUAD_FLOATS)] for corner in _CORNERS]).ravel()
_TRIANGLES = np.array([0, 1, 2, 0, 2, 3], np.uint32)
_MOST_AT_ONCE, _MOST_A_CALL = 16_384, 160
_UNTINTED, _FLASH_STRENGTH = slice(12, 16), 19
_WORTH_A_CALL = 8000
"""In pixels. A smaller run of plain quads is drawn along with the tinted ones round it."""
_SAME_IN_A_RECTANGLE = (1, 2, 5, 0), (3, 4, 7, 6)
_WORTH_A_PASS = 30_000
"""In pixels. One slanted quad slows all that a pass draws near it, so this many rectangles get their own."""
_OVERHANG = 1024
"""The viewport reaches this far beyond the picture, so that a quad across its edge is not clipped."""

_VERTEX_SHADER = f"""#version 330
uniform vec2 scale; uniform vec2 centre;
in vec2 position; in vec2 texel; in vec4 tint; in vec4 flash;
out vec2 at; out vec4 multiply; out vec3 add;
void main() {{
    gl_Position = vec4((position - centre) * scale, 0.0, 1.0);
    at = texel / vec2({WIDTH}, {SIZE});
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
        self._vertices = context.buffer(reserve=_AS_VERTICES.size * 4, usage="stream")
        layout = BufferDescription(self._vertices, "2f 2f 4f 4f", ["position", "texel", "tint", "flash"])
        order = np.arange(_MOST_AT_ONCE, dtype=np.uint32)[:, None] * len(_CORNERS) + _TRIANGLES
        self._geometry = context.geometry([layout], index_buffer=context.buffer(data=order.tobytes()))

    def render(self, quads: NDArray[np.float32], size: tuple[int, int], *, upside_down: bool) -> None:
        """From the atlas in use, whose colours are already multiplied by their alpha."""
        context = self._context
        width, height = (side + 2 * _OVERHANG for side in size)
        gl.glViewport(-_OVERHANG, -_OVERHANG, width, height)
        for program in (self._tinting, self._plain):
            program["scale"] = 2 / width, (-2 if upside_down else 2) / height
            program["centre"] = size[0] / 2, size[1] / 2
        context.blend_func = context.ONE, context.ONE_MINUS_SRC_ALPHA
        with context.enabled_only(context.BLEND):
            for batch in (
                quads[first : first + _MOST_AT_ONCE] for first in range(0, len(quads), _MOST_AT_ONCE)
            ):
                vertices = batch.take(_AS_VERTICES, axis=1).tobytes()
                self._vertices.orphan(len(vertices))
                self._vertices.write(vertices)
                self._draw(batch)

    def _draw(self, quads: NDArray[np.float32]) -> None:
        areas = np.abs((quads[:, 4] - quads[:, 0]) * (quads[:, 5] - quads[:, 1]))
        plain = (quads[:, _UNTINTED] == 1).all(axis=1) & (quads[:, _FLASH_STRENGTH] == 0)
        upright = (quads[:, _SAME_IN_A_RECTANGLE[0]] == quads[:, _SAME_IN_A_RECTANGLE[1]]).all(axis=1)
        for start, end, _ in _runs(upright, areas, _WORTH_A_PASS):
            for first, last, is_plain in _runs(plain[start:end], areas[start:end], _WORTH_A_CALL):
                for at in range(start + first, start + last, _MOST_A_CALL):
                    self._geometry.render(
                        self._plain if is_plain else self._tinting,
                        first=at * len(_TRIANGLES),
                        vertices=min(start + last - at, _MOST_A_CALL) * len(_TRIANGLES),
                    )
            gl.glFlush()


def _runs(
    quick: NDArray[np.bool_], areas: NDArray[np.float32], least: int
) -> Iterator[tuple[int, int, bool]]:
    """Where each starts and ends, and whether it is all quick. One under the least area joins the slow."""
    starts = np.concatenate([[0], np.flatnonzero(quick[1:] != quick[:-1]) + 1])
    worthy = quick[starts] & (np.add.reduceat(areas, starts) >= least)
    kept = np.concatenate([[True], worthy[1:] != worthy[:-1]])
    edges = [*starts[kept].tolist(), len(quick)]
    return zip(edges, edges[1:], worthy[kept].tolist(), strict=False)
