"""A player at the real window. The test keeps the clock, so nothing depends on the machine's speed."""

import pyglet
from pyglet.window import key as symbols
from pymunk import Vec2d

from doppleganger.client.screens.title import start_playing
from doppleganger.core.clock import TICK, ticks
from doppleganger.core.commands import Answer
from doppleganger.core.words import ThingKind
from doppleganger.game.game import Game

LEFT, RIGHT = pyglet.window.mouse.LEFT, pyglet.window.mouse.RIGHT


class Player:
    """Input is dispatched as the window's events, and a frame is painted only if a test looks at it."""

    def __init__(self, window):
        self.window, self.shell = window, window.shell
        self._pointer, self._modifiers = (0, 0), 0

    session = property(lambda self: self.shell.screens[0].session)
    game = property(lambda self: self.session.game)
    screen = property(lambda self: type(self.shell.top).__name__)

    @property
    def widgets(self):
        """These are by name, as the last frame showed them. The title is laid out only if it is needed."""
        if not self.shell.ui.hotspots.shown:
            self.look()
        return self.shell.ui.hotspots.shown

    def look(self):
        """Lays a frame out, which tells where the widgets are. `picture.photograph` would paint it."""
        picture, size = self.window.picture, self.window.get_framebuffer_size()
        if picture.window_size != size:
            picture.fit(size)
        self.shell.draw()

    def show_a_frame(self):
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
        """Clicks the widget of that name, or a point of the canvas."""
        self.hold(where, button)
        self.let_go(button)
        if isinstance(where, str):
            self.look()

    def shift(self, down):
        self._modifiers = symbols.MOD_SHIFT * down
        self.send("on_key_press" if down else "on_key_release", symbols.LSHIFT, 0)

    def hold(self, where, button=LEFT):
        self._pointer = self._in_window(where)
        self.send("on_mouse_press", *self._flipped(), button, self._modifiers)

    def let_go(self, button=LEFT):
        self.send("on_mouse_release", *self._flipped(), button, 0)

    def point(self, where):
        if self._in_window(where) != self._pointer:
            self._pointer = self._in_window(where)
            self.send("on_mouse_motion", *self._flipped(), 0, 0)
        self.look()
        self.look()

    def drag(self, source, target):
        self.hold(source)
        self._pointer = self._in_window(target)
        self.send("on_mouse_drag", *self._flipped(), 0, 0, LEFT, 0)
        self.look()
        self.let_go()
        self.look()

    def key_held(self, key, seconds):
        self.send("on_key_press", _symbol_of(key), 0)
        self.wait(seconds)
        self.send("on_key_release", _symbol_of(key), 0)

    def press(self, key):
        """Taps a key by its name, such as `r`, `1` or `Escape`."""
        self._tap(_symbol_of(key), text={"space": " ", "Return": "\r"}.get(key, key * (len(key) == 1)))
        self.look()

    def type(self, text):
        for letter in text:
            self._tap(ord(letter), letter)
        self.look()

    def send(self, event, *arguments):
        """The window's own `dispatch_event` would only queue it."""
        pyglet.event.EventDispatcher.dispatch_event(self.window, event, *arguments)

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
        """Puts a duellist aboard in slot 1, as the title's menu and the prologue would."""
        game = self.shell.black_box.record(Game.new(self.shell.content, self.shell.seed))
        _hear_out(game)
        start_playing(self.shell, game, slot=1)
        self.look()

    def land(self):
        self.use(ThingKind.HELM)
        self.wait(0.5)
        self.click("island/caribbean")
        self.until(lambda: self.screen == "ConversationScreen")
        self.press("Escape")

    def _tap(self, symbol, text):
        """A real keyboard sends a key's text between its press and its release."""
        self.send("on_key_press", symbol, 0)
        if text:
            self.send("on_text", text)
        self.send("on_key_release", symbol, 0)

    def _in_window(self, where):
        if isinstance(where, str):
            box = self.widgets[where].box
            where = Vec2d(box.centre_x, box.centre_y)
        canvas = self.window.picture
        return (where * canvas.scale * self.window.width / canvas.window_size[0]).int_tuple

    def _flipped(self):
        return self._pointer[0], self.window.height - self._pointer[1]


def _symbol_of(key):
    return getattr(symbols, f"_{key}" if key.isdigit() else key.upper())


def _hear_out(game):
    game.submit([])
    while game.speech:
        game.submit([Answer(0 if game.speech.choices else None)])
