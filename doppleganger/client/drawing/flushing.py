"""Sending off what has been drawn, without setting off a race in Mesa's software renderer.

Mesa 22.3 frees a pass's fence as soon as it reads as done, though the thread that marked it so may have
yet to unlock it. That thread then writes to freed memory. A fence that we hold as well is not freed
until the window closes, so the race is left to the last pass alone.
"""

from collections import deque
from weakref import WeakKeyDictionary

from arcade.gl import Context
from pyglet import gl

_FENCES_HELD = 128
"""Twice as many passes as Mesa can have under way."""
_FENCES: WeakKeyDictionary[Context, deque[object]] = WeakKeyDictionary()


def end_pass(context: Context) -> None:
    """Before all that would end one unasked: a change of framebuffer, a write to a texture, or a flip."""
    fences = _FENCES.setdefault(context, deque())
    fences.append(gl.glFenceSync(gl.GL_SYNC_GPU_COMMANDS_COMPLETE, 0))
    gl.glFlush()
    if len(fences) > _FENCES_HELD:
        gl.glDeleteSync(fences.popleft())
