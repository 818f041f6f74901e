"""Textures in the form that software OpenGL copies several times as fast. A graphics card does not mind."""

from arcade.gl import CLAMP_TO_EDGE, NEAREST, Context, Texture2D
from pyglet import gl


def blank_texture(context: Context, size: tuple[int, int], sampling: int = NEAREST) -> Texture2D:
    texture = context.texture(size, filter=(sampling, sampling), wrap_x=CLAMP_TO_EDGE, wrap_y=CLAMP_TO_EDGE)
    texture.use()
    # It is stored in the order in which it is first described, and arcade knows only RGBA.
    gl.glTexImage2D(gl.GL_TEXTURE_2D, 0, gl.GL_RGBA, *size, 0, gl.GL_BGRA, gl.GL_UNSIGNED_BYTE, None)
    return texture
