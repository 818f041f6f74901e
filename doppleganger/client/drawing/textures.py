"""Textures are made in the form that software OpenGL copies fastest. A graphics card does not mind."""

from arcade.gl import CLAMP_TO_EDGE, NEAREST, Context, Texture2D
from pyglet import gl


def blank_texture(context: Context, size: tuple[int, int], sampling: int = NEAREST) -> Texture2D:
    return _allocated(_unfilled(context, size, sampling), size)


def large_texture(context: Context, size: tuple[int, int]) -> Texture2D:
    """Make a texture whose memory is set aside only once.

    arcade takes it for one texel, so each write must name its place.
    """
    return _allocated(_unfilled(context, (1, 1), NEAREST), size)


def _unfilled(context: Context, size: tuple[int, int], sampling: int) -> Texture2D:
    return context.texture(size, filter=(sampling, sampling), wrap_x=CLAMP_TO_EDGE, wrap_y=CLAMP_TO_EDGE)


def _allocated(texture: Texture2D, size: tuple[int, int]) -> Texture2D:
    texture.use()
    # It is stored in the order in which it is first described, and arcade knows only RGBA.
    gl.glTexImage2D(gl.GL_TEXTURE_2D, 0, gl.GL_RGBA, *size, 0, gl.GL_BGRA, gl.GL_UNSIGNED_BYTE, None)
    return texture
