"""This module opens the window, or says in one sentence why it cannot.

arcade is imported late, because importing it is one of the things that can fail.
"""

import importlib
import math
import os
import sys
from typing import TYPE_CHECKING

from doppleganger.client.app.memory import share_one_heap
from doppleganger.core.errors import NoWindowError
from doppleganger.core.isometric import VIEW_HEIGHT, VIEW_WIDTH

if TYPE_CHECKING:
    from doppleganger.client.app.window import GameWindow

_NO_DISPLAY = "There is no display to open the game on"
_OLD_OPENGL = "The game needs OpenGL 3.3, which this machine's graphics driver does not offer"
# A window as large as the desktop overflows it once it has a title bar.
_SHARE_OF_DESKTOP = 0.9
# pyglet is handed only WAV and bare pixels, and its search for these takes a fifteenth of the launch.
_UNUSED_CODECS = ("pyglet.media.codecs.ffmpeg_lib", "pyglet.image.codecs.gdkpixbuf2")


def open_window(*, visible: bool = True, size: tuple[int, int] | None = None) -> "GameWindow":
    if sys.platform.startswith("linux") and not os.environ.get("DISPLAY"):
        raise NoWindowError(_NO_DISPLAY)
    share_one_heap()
    import_arcade(silent=not visible)

    import arcade
    import pyglet

    from doppleganger.client.app.window import GameWindow

    try:
        desktop = pyglet.display.get_display().get_default_screen()
    except Exception:  # Each platform raises a class of its own.
        raise NoWindowError(_NO_DISPLAY) from None
    # A window's size is multiplied by the display's scaling. Only macOS measures the desktop alike.
    scaling = 1 if sys.platform == "darwin" else desktop.get_scale()
    try:
        return GameWindow(size or _first_size(desktop.width, desktop.height, scaling), visible=visible)
    except (arcade.application.NoOpenGLException, pyglet.window.WindowException, pyglet.gl.ContextException):
        raise NoWindowError(_OLD_OPENGL) from None


def import_arcade(*, silent: bool) -> None:
    if silent:
        # Importing it opens the sound device, with a screenful of complaints where there is none.
        os.environ["ARCADE_SOUND_BACKENDS"] = "silent"
    for codec in _UNUSED_CODECS:
        sys.modules.setdefault(codec, None)  # type: ignore[arg-type]
    try:
        # pyglet would otherwise ask for errors after every call to OpenGL.
        importlib.import_module("pyglet").options.debug_gl = False
        importlib.import_module("arcade")
    except ImportError as error:
        raise NoWindowError(f"The game cannot load a library that it draws with ({error})") from None


def _first_size(desktop_width: int, desktop_height: int, scaling: float) -> tuple[int, int]:
    """Return a size in window units whose pixels are a whole multiple of the smallest view."""
    fits = min(desktop_width / VIEW_WIDTH, desktop_height / VIEW_HEIGHT)
    scale = max(int(fits * _SHARE_OF_DESKTOP), 2 if fits >= 2 else 1)
    return math.ceil(VIEW_WIDTH * scale / scaling), math.ceil(VIEW_HEIGHT * scale / scaling)
