"""The arcade window passes input and time to the shell, and shows the canvas."""

import math
from collections.abc import Callable
from typing import Any

import arcade
import pyglet
from pymunk import Vec2d

from doppleganger.client.app.debug_state import DebugState, Overlay
from doppleganger.client.app.frame_meter import Part
from doppleganger.client.app.shell import Shell
from doppleganger.client.drawing.canvas import Canvas
from doppleganger.client.drawing.sprites import sprite
from doppleganger.client.input.keys import BACKSPACE
from doppleganger.client.input.mouse import Button
from doppleganger.core.isometric import VIEW_HEIGHT, VIEW_WIDTH
from doppleganger.saves.settings import Settings

_BUTTONS = {arcade.MOUSE_BUTTON_LEFT: Button.LEFT, arcade.MOUSE_BUTTON_RIGHT: Button.RIGHT}
_SHIFTS = {arcade.key.LSHIFT, arcade.key.RSHIFT}
# The keys 1 and 2 have these names with Shift held on macOS, and on a French keyboard.
_DIGIT_KEYS = {
    arcade.key.EXCLAMATION: "1",
    arcade.key.AMPERSAND: "1",
    arcade.key.AT: "2",
    arcade.key.DOUBLEQUOTE: "2",
}
# After a longer stall, as when the window is dragged, the game goes on from where it was.
_LONGEST_FRAME = 0.25
_LINES_PER_NOTCH = 3


class _WindowWithoutDepthBuffer(pyglet.window.Window):  # type: ignore[misc]
    """arcade always asks for a depth buffer, which halves the speed of software OpenGL."""

    def __init__(self, *arguments: Any, config: pyglet.gl.Config, **options: Any) -> None:
        config.depth_size = config.stencil_size = 0
        super().__init__(*arguments, config=config, **options)


class GameWindow(arcade.Window, _WindowWithoutDepthBuffer):
    _on_fault: Callable[[Exception], object] | None = None

    def __init__(self, size: tuple[int, int], *, visible: bool = True) -> None:
        self.shell: Shell | None = None
        self.after_first_frame: Callable[[], object] | None = None
        self._vsync_asked = True
        # Multisampling does nothing for pixel art, and costs 20 ms a frame without a GPU.
        super().__init__(
            *size, "DoppleGanger", resizable=True, antialiasing=False, vsync=True, visible=visible
        )
        # pyglet has a `canvas` of its own, which it replaces on going to full screen.
        self.picture = Canvas(self.ctx, self.get_framebuffer_size())
        self.set_minimum_size(VIEW_WIDTH, VIEW_HEIGHT)
        self.set_mouse_visible(False)
        icon = sprite("app/icon")
        self.set_icon(pyglet.image.ImageData(icon.width, icon.height, "RGBA", icon.pixels[::-1].tobytes()))

    def run_until_fault(self, on_fault: Callable[[Exception], object]) -> None:
        """Windows and macOS call handlers from C, which would print an exception and carry on."""
        self._on_fault = on_fault
        try:
            self.run()
        finally:
            self._on_fault = None

    def dispatch_event(self, *event: Any) -> None:
        try:
            super().dispatch_event(*event)
        except Exception as error:
            if self._on_fault is None:
                raise
            self.shell = None
            self._on_fault(error)
            pyglet.app.exit()

    def on_update(self, delta_time: float) -> None:
        if self.shell and self.shell.quitting:
            self.close()
        elif self.shell:
            self._follow(self.shell.settings)
            self.shell.update(min(delta_time, _LONGEST_FRAME))

    def _follow(self, settings: Settings) -> None:
        if settings.vsync != self._vsync_asked:
            self._vsync_asked = settings.vsync
            self.set_vsync(settings.vsync)
        if settings.full_screen != self.fullscreen:
            self.set_fullscreen(settings.full_screen)
            self.set_mouse_visible(False)

    def on_draw(self) -> None:
        if self.shell:
            if self.picture.window_size != self.get_framebuffer_size():
                self.picture.fit(self.get_framebuffer_size())
            debug_state = self.shell.debug_state
            with debug_state.timing(Part.DRAWING):
                self.shell.draw()
                self.picture.show()
                self._finish_if_timed(debug_state)
            if self.picture.has_glass:
                with debug_state.timing(Part.OVERLAYS):
                    self.picture.glass.show()
                    self._finish_if_timed(debug_state)
            if debug_state.meter:
                debug_state.meter.end_frame()

    def flip(self) -> None:
        super().flip()
        if then := self.after_first_frame:
            self.after_first_frame = None
            then()

    def _finish_if_timed(self, debug_state: DebugState) -> None:
        """Wait for OpenGL, or the time spent drawing would count as waiting in the flip."""
        if Overlay.FRAMES in debug_state.shown:
            self.ctx.finish()

    def on_mouse_motion(self, x: int, y: int, dx: int, dy: int) -> None:
        if self.shell:
            # Under display scaling, the mouse is measured in larger units than the pixels.
            per_unit = self.picture.window_size[0] / max(self.width, 1) / self.picture.scale
            self.shell.point_at(Vec2d(x, self.height - y) * per_unit)

    def on_mouse_drag(self, x: int, y: int, dx: int, dy: int, buttons: int, modifiers: int) -> None:
        self.on_mouse_motion(x, y, dx, dy)

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        self.on_mouse_motion(x, y, 0, 0)
        if self.shell and button in _BUTTONS:
            self.shell.devices.keyboard.shift_held = bool(modifiers & arcade.key.MOD_SHIFT)
            self.shell.press(_BUTTONS[button])

    def on_mouse_release(self, x: int, y: int, button: int, modifiers: int) -> None:
        if self.shell and button in _BUTTONS:
            self.shell.release(_BUTTONS[button])

    def on_mouse_scroll(self, x: int, y: int, scroll_x: float, scroll_y: float) -> None:
        if self.shell and scroll_y:
            self.shell.scroll(int(math.copysign(_LINES_PER_NOTCH, -scroll_y)))

    def on_key_press(self, symbol: int | None, modifiers: int) -> None:
        """The symbol may be None, because macOS has none for keys such as ñ."""
        if self.shell and symbol in _SHIFTS:
            self.shell.devices.keyboard.shift_held = True
        elif self.shell and symbol is not None and symbol != arcade.key.BACKSPACE:
            self.shell.key(_key_name(symbol))

    def on_key_release(self, symbol: int | None, modifiers: int) -> None:
        if self.shell and symbol in _SHIFTS:
            self.shell.devices.keyboard.shift_held = False
        elif self.shell and symbol is not None:
            self.shell.key_up(_key_name(symbol))

    def on_text(self, text: str) -> None:
        if self.shell:
            self.shell.top.typed(text)

    def on_text_motion(self, motion: int) -> None:
        """Backspace is taken here because this event, unlike a key press, repeats while it is held."""
        if self.shell and motion == arcade.key.MOTION_BACKSPACE:
            self.shell.key(BACKSPACE)
        elif self.shell and motion == pyglet.window.key.MOTION_PASTE and self.shell.top.takes_text:
            self.shell.top.typed(self.get_clipboard_text())

    def on_close(self) -> None:
        if self.shell:
            self.shell.screens[0].asked_to_quit()
        else:
            super().on_close()

    def on_activate(self) -> None:
        if self.shell:
            self.shell.debug_state.away = False

    def on_deactivate(self) -> None:
        """A key that comes up in another window is never reported."""
        if self.shell:
            self.shell.devices.keyboard.let_go()
            self.shell.top.lost_focus()


def _key_name(symbol: int) -> str:
    """A key that pyglet has no name for, such as ñ, goes by its number on the keyboard."""
    if number := symbol >> 32:
        return f"#{number}"
    return _DIGIT_KEYS.get(symbol) or pyglet.window.key.symbol_string(symbol).removeprefix(
        "NUM"
    ).removeprefix("_")
