"""A player at the real window. The test keeps the clock, so nothing depends on the machine's speed.

On Linux the input comes from the X server, by xdotool. Elsewhere it enters at the window's event queue.
"""

import subprocess
import sys
import time

import pyglet
from pymunk import Vec2d

from doppleganger.core.clock import TICK, ticks
from doppleganger.core.words import ThingKind

LEFT, RIGHT = 1, 3
_PYGLET_BUTTONS = {LEFT: pyglet.window.mouse.LEFT, RIGHT: pyglet.window.mouse.RIGHT}
_THROUGH_X = sys.platform == "linux"


_HELD = set()


def let_go_of_everything():
    """Or a test that failed with a button down would spoil all those after it."""
    for button in _HELD if _THROUGH_X else ():
        subprocess.run(["xdotool", "mouseup", str(button)], check=True)
    _HELD.clear()


class Player:
    def __init__(self, window):
        self.window, self.shell = window, window.shell
        self._pointer, self._modifiers = (0, 0), 0
        self.look()

    session = property(lambda self: self.shell.screens[0].session)
    game = property(lambda self: self.session.game)
    screen = property(lambda self: type(self.shell.top).__name__)

    def look(self):
        self.window.on_draw()
        self.window.flip()

    def wait(self, seconds):
        for _ in range(ticks(seconds)):
            self.window.on_update(TICK)
        self.look()

    def until(self, happened, seconds=10):
        for _ in range(ticks(seconds)):
            if happened():
                return self.look()
            self.window.on_update(TICK)
        raise AssertionError(f"it did not happen within {seconds} s")

    def click(self, where, button=LEFT):
        """On the widget of that name, or at a point of the canvas."""
        self.hold(where, button)
        self.let_go(button)
        if isinstance(where, str):
            self.look()

    def shift(self, down):
        key = pyglet.window.key
        self._modifiers = key.MOD_SHIFT * down
        event, action = ("on_key_press", "keydown") if down else ("on_key_release", "keyup")
        self._send(event, (key.LSHIFT, 0), action, "Shift_L")

    def hold(self, where, button=LEFT):
        self._pointer = self._in_window(where)
        _HELD.add(button)
        self._send(
            "on_mouse_press",
            (*self._flipped(), _PYGLET_BUTTONS[button], self._modifiers),
            *self._move(),
            "mousedown",
            button,
        )

    def let_go(self, button=LEFT):
        _HELD.discard(button)
        self._send("on_mouse_release", (*self._flipped(), _PYGLET_BUTTONS[button], 0), "mouseup", button)

    def point(self, where):
        if self._in_window(where) != self._pointer:
            self._pointer = self._in_window(where)
            self._send("on_mouse_motion", (*self._flipped(), 0, 0), *self._move())
        self.look()
        self.look()

    def drag(self, source, target):
        self.hold(source)
        self._pointer = self._in_window(target)
        self._send("on_mouse_drag", (*self._flipped(), 0, 0, _PYGLET_BUTTONS[LEFT], 0), *self._move())
        self.look()
        self.let_go()
        self.look()

    def key_held(self, key, seconds):
        symbol = getattr(pyglet.window.key, key.upper())
        self._send("on_key_press", (symbol, 0), "keydown", key)
        self.wait(seconds)
        self._send("on_key_release", (symbol, 0), "keyup", key)

    def press(self, key):
        """By its X name, such as `r`, `1` or `Escape`."""
        symbol = getattr(pyglet.window.key, f"_{key}" if key.isdigit() else key.upper())
        if not _THROUGH_X:
            self._send("on_key_press", (symbol, 0))
        self._send("on_key_release", (symbol, 0), "key", key)
        self.look()

    def type(self, text):
        for letter in text:
            self._send("on_text", (letter,), "type", letter)
        self.look()

    def on_ground(self, at):
        return Vec2d(*self.session.scene.camera.on_canvas(at))

    def on_target(self, target):
        frame, x, y = self.session.scene.picture_of(target)
        box = frame.box_at(x, y)
        return Vec2d(box.centre_x, box.centre_y)

    def use(self, kind):
        world = self.game.world
        self.click(
            self.on_target(min(world.usable(kind), key=lambda thing: thing.at.get_distance(world.captain.at)))
        )
        self.until(lambda: self.game.world.captain.order is None)

    def start_new_game(self):
        self.click("title/new_game")
        self.click("slot/1")
        self.press("Escape")
        self.click("choice/0")
        self.click("conversation/skip")

    def land(self):
        self.use(ThingKind.HELM)
        self.wait(0.5)
        self.click("island/caribbean")
        self.until(lambda: self.screen == "ConversationScreen")
        self.press("Escape")

    def _in_window(self, where):
        if isinstance(where, str):
            box = self.shell.ui.hotspots.shown[where].box
            where = Vec2d(box.centre_x, box.centre_y)
        canvas = self.window.picture
        return (where * canvas.scale * self.window.width / canvas.window_size[0]).int_tuple

    def _flipped(self):
        return self._pointer[0], self.window.height - self._pointer[1]

    def _move(self):
        return "mousemove", "--window", getattr(self.window, "_window", None), *self._pointer

    def _send(self, event, arguments, *xdotool):
        """Returns once the window has had the event."""
        arrived = []
        self.window.push_handlers(**{event: lambda *_: arrived.append(event)})
        if _THROUGH_X:
            subprocess.run(["xdotool", *map(str, xdotool)], check=True)
        else:
            self.window.dispatch_event(event, *arguments)
        deadline = time.monotonic() + 20
        while not arrived and time.monotonic() < deadline:
            self.window.dispatch_events()
        self.window.pop_handlers()
        assert arrived, (
            f"the window of {self.window.size} never got {event} at {self._pointer}, on {self.screen}"
        )
