"""The player of the end-to-end tests, whose every frame is painted and whose input is the system's own."""

import subprocess
import sys
import time

from tests.client.player import LEFT, RIGHT, Player

_X_BUTTONS = {LEFT: 1, RIGHT: 3}


class PaintingPlayer(Player):
    def look(self):
        self.show_a_frame()

    def let_go_of_everything(self):
        """Dispatched events leave nothing held."""


class XPlayer(PaintingPlayer):
    """Input comes from the X server, by xdotool."""

    def send(self, event, *arguments):
        """Returns once the window has had the event."""
        match event, arguments:
            case "on_mouse_press", (_, _, button, _):
                action = (*self._move(), "mousedown", _X_BUTTONS[button])
            case "on_mouse_release", (_, _, button, _):
                action = ("mouseup", _X_BUTTONS[button])
            case "on_mouse_motion" | "on_mouse_drag", _:
                action = self._move()
            case "on_key_press" | "on_key_release", (symbol, _):
                # pyglet's symbols are X's own, and xdotool takes them in hexadecimal.
                action = ("keydown" if event == "on_key_press" else "keyup", hex(symbol))
            case _:
                super().send(event, *arguments)
                return
        self._cause(event, action)

    def let_go_of_everything(self):
        """A test that failed with a button down would otherwise spoil all those after it."""
        _xdotool("mouseup", _X_BUTTONS[LEFT], "mouseup", _X_BUTTONS[RIGHT], "keyup", "Shift_L")

    def _tap(self, symbol, text):
        self._cause("on_key_release", ("key", hex(symbol)))

    def _move(self):
        return "mousemove", "--window", self.window._window, *self._pointer

    def _cause(self, event, action):
        arrived = []
        self.window.push_handlers(**{event: lambda *_: arrived.append(event)})
        _xdotool(*action)
        deadline = time.monotonic() + 20
        while not arrived and time.monotonic() < deadline:
            self.window.dispatch_events()
        self.window.pop_handlers()
        assert arrived, f"the window of {self.window.size} never got {event} from {action}, on {self.screen}"


def _xdotool(*arguments):
    subprocess.run(["xdotool", *map(str, arguments)], check=True)


DesktopPlayer = XPlayer if sys.platform == "linux" else PaintingPlayer
