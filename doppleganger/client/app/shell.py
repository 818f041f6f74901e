"""The shell holds the stack of screens and what they all share. The window feeds it input and time."""

import errno
import logging
import sys
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from pymunk import Vec2d

from doppleganger.client.app.black_box import BlackBox
from doppleganger.client.app.debug_state import DebugState
from doppleganger.client.app.layer import Actions, Layer, OverlayLayer
from doppleganger.client.audio.mixer import Audio
from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.canvas import Canvas
from doppleganger.client.drawing.palette import BETTER, WORSE
from doppleganger.client.drawing.sprites import sprite
from doppleganger.client.input.actions import CLICKS, DIRECTIONS, FixedAction, InputAction
from doppleganger.client.input.clipboard import Clipboard, OwnClipboard
from doppleganger.client.input.devices import Devices
from doppleganger.client.input.intent import InputContext
from doppleganger.client.input.mouse import Button
from doppleganger.client.ui.hotspots import Action
from doppleganger.client.ui.notices import Notices
from doppleganger.client.ui.tooltip import draw_tooltip
from doppleganger.client.ui.transitions import Iris
from doppleganger.client.ui.widgets import Ui
from doppleganger.client.ui.wording import Wording
from doppleganger.content.translations import Language, system_language
from doppleganger.core.errors import briefly
from doppleganger.game.content import Content
from doppleganger.saves.controls import Control
from doppleganger.saves.settings_file import LoadedSettings, load_settings, save_changes

_DOUBLE_CLICK, _SLIP = 0.5, 3
_MOST_FAULTS_NAMED = 5


class Shell:
    def __init__(
        self,
        canvas: Canvas,
        content: Content,
        home: Path,
        *,
        options_screen: Callable[["Shell"], Layer],
        overlays_for: Callable[[Layer], OverlayLayer],
        language: Language | None = None,
        seed: int | None = None,
        silent: bool = False,
        debug: bool = False,
        players_home: Path | None = None,
    ) -> None:
        """A trial has a `home` of its own for saves, and keeps settings and records in `players_home`."""
        self.content, self.home, self.seed = content, home, seed
        self._options_screen, self._overlays_for = options_screen, overlays_for
        self._options: Layer | None = None
        self._settings_home = players_home or home
        loaded = load_settings(self._settings_home)
        self.settings = loaded.settings
        self.say = Wording(content.rules, language or self.settings.language or system_language())
        self.ui = Ui(canvas, self.say, self.settings)
        self.audio = Audio(self.settings, silent=silent)
        self.notices = Notices()
        self.debug_state = DebugState(debug)
        self.black_box = BlackBox(self._settings_home, canvas, self.settings, trial=bool(players_home))
        self.screens: list[Layer] = []
        self.devices = Devices(self.settings)
        self.clipboard: Clipboard = OwnClipboard()
        self.quitting = False
        self.each_frame: Callable[[float], object] = lambda _: None
        """This is called with the time that has passed, whichever screen is on top."""
        self.owns_home: Callable[[], bool] = lambda: True
        """This returns False while another copy of the game keeps the maze's save."""
        self._aim: Vec2d | None = None
        """The aim stays where a device last put it, while the directions move the pointer."""
        self._clicking: InputAction | None = None
        """This click has begun, and a widget answers it when it is let go."""
        self._iris = Iris()
        self._opened_by: tuple[Vec2d, float] | None = None
        """The last question opened with the pointer at this place, and at this time."""
        self._report_faults_in(loaded)

    @property
    def top(self) -> Layer:
        return self.screens[-1]

    def show(self, screen: Layer, *, transition: bool = True) -> None:
        """Show the screen in place of all that is open."""
        if screen.wants_overlays and screen.overlays is None:
            screen.overlays = self._overlays_for(screen)
        self.screens = [screen]
        self.ui.hotspots.forget()
        if transition:
            self.fade_in()

    def push(self, screen: Layer) -> None:
        self.top.covered()
        self.notices.hush()
        self.screens.append(screen)
        self._opened_by = (self.ui.hotspots.pointer, self.ui.seconds) if screen.ignores_double_click else None
        self.ui.hotspots.forget()
        self.audio.play("open_panel")

    def pop(self) -> None:
        self.screens.pop()
        self.ui.hotspots.forget()
        self.audio.play("close_panel")

    def close_panels(self) -> None:
        while self.screens[1:]:
            self.pop()

    def adopt(self, content: Content) -> None:
        self.content = content
        self.say.adopt(content.rules)

    def report_bug(self) -> None:
        try:
            file = self.black_box.bundle()
        except OSError as error:
            self.notices.remark(self.say("kit/bundle_failed", cause=error.strerror), WORSE)
            return
        print(file, file=sys.stderr)
        self.notices.remark(self.say("kit/bundle_written", name=file.name, folder=file.parent), BETTER)

    def report_failed_save(self, error: OSError) -> None:
        key = "save/busy" if error.errno == errno.EBUSY else "save/failed"
        self.notices.remark(self.say(key, folder=self.home, cause=error.strerror), WORSE)

    def fade_in(self) -> None:
        self._iris.shut()

    def quit(self) -> None:
        self.quitting = True

    def choose(self, **options: object) -> None:
        """Change some settings, and remember them."""
        before = self.settings.model_copy()
        for name, value in options.items():
            setattr(self.settings, name, value)
        try:
            save_changes(self._settings_home, before, self.settings)
        except OSError as error:
            logging.getLogger(__name__).warning("%s: the settings are not saved: %s", self.home, error)
            self.notices.remark(self.say("options/not_saved", cause=error.strerror), WORSE)

    def toggle(self, option: str) -> None:
        self.choose(**{option: not getattr(self.settings, option)})

    def switch_language(self) -> None:
        languages = list(Language)
        self.say.translator.language = languages[languages.index(self.say.translator.language) - 1]
        self.choose(language=self.say.translator.language)

    def open_options(self) -> None:
        if self._options not in self.screens:
            self._options = self._options_screen(self)
            self.push(self._options)
        elif self.top is self._options:
            self.pop()

    def update(self, seconds: float) -> None:
        self.ui.seconds += seconds
        self._iris.update(seconds)
        self.notices.update(seconds, banners_shown=len(self.screens) == 1)
        self.audio.update(seconds)
        self.each_frame(seconds)
        self._pass_intent()
        self.top.update(seconds)
        self.screens[0].update_always(seconds)

    def draw(self) -> None:
        ui = self.ui
        ui.canvas.clear()
        ui.hotspots.begin_frame()
        for screen in self._showing():
            ui.hotspots.accepting, ui.cursor, ui.tooltip = screen is self.top, "point", ()
            ui.being_read = None
            if screen.dims and not screen.fills_window:
                ui.dim()
            screen.draw(ui)
        if ui.hotspots.by_keys and self.top.first_widget is not None and not ui.hotspots.under_pointer():
            ui.hotspots.focus(self.top.first_widget)
        if dragged := ui.hotspots.dragged:
            ui.canvas.draw(dragged, *ui.hotspots.pointer.int_tuple)
        else:
            draw_tooltip(ui)
        if overlays := self.screens[0].overlays:
            overlays.draw(ui)
        if ui.canvas.has_glass:
            self.notices.draw_remark_on_glass(ui)
        else:
            self.notices.draw_remark(ui)
        self._iris.draw(ui.canvas)
        self._draw_cursor()

    def point_at(self, pointer: Vec2d) -> None:
        self.devices.mouse.move_to(pointer)
        self._pass_intent()

    def press(self, button: Button) -> None:
        self.devices.mouse.press(button)
        self._pass_intent()

    def release(self, button: Button) -> None:
        self.devices.mouse.release(button)
        self._pass_intent()

    def scroll(self, lines: int) -> None:
        self.devices.mouse.scroll(lines)
        self._pass_intent()

    def key(self, name: str) -> None:
        if not self.top.capture_key(name):
            self.devices.keyboard.press(name)
            self._pass_intent()

    def key_up(self, name: str) -> None:
        self.devices.keyboard.release(name)
        self._pass_intent()

    def act(self, action: InputAction) -> None:
        """Give an action to the overlays, the widgets or the top screen, whichever offers it first."""
        if action in CLICKS and self._takes_click(action):
            return
        if do := self._actions().get(action):
            do()

    def _pass_intent(self) -> None:
        """Devices are asked each frame, and also after each event, so that events keep their order."""
        hotspots, in_the_maze = self.ui.hotspots, self.screens[0].in_the_maze and not self.top.takes_text
        intent = self.devices.take_intent(InputContext(lambda action: action in self._actions(), in_the_maze))
        if intent.aim is not None:
            self._aim, hotspots.pointer, hotspots.by_keys = intent.aim, intent.aim, False
        self.top.follow(replace(intent, aim=self._aim))
        for action in intent.pressed:
            self.act(action)
        if self._clicking and self._clicking not in intent.held:
            click, self._clicking = self._clicking, None
            self._do(hotspots.release(right=click is FixedAction.SECONDARY))
        if intent.scroll:
            if overlays := self.screens[0].overlays:
                overlays.scroll(intent.scroll)
            self.top.scroll(intent.scroll)

    def _actions(self) -> Actions:
        """Return all that is on offer. Each later source overrides the earlier ones."""
        top, overlays = self.top, self.screens[0].overlays
        return {
            **top.actions(),
            **({} if top.takes_text else {Control.OPTIONS: self.open_options}),
            **(self._menu_actions() if top.is_menu else {}),
            **(overlays.actions() if overlays else {}),
            FixedAction.FULL_SCREEN: partial(self.toggle, "full_screen"),
            FixedAction.REPORT_BUG: self.report_bug,
        }

    def _menu_actions(self) -> Actions:
        hotspots, first = self.ui.hotspots, self.top.first_widget or ""
        actions: Actions = {action: partial(hotspots.step, way, first) for action, way in DIRECTIONS.items()}
        if hotspots.by_keys and (spot := hotspots.under_pointer()):
            actions[FixedAction.ACCEPT] = partial(self._do, spot.click)
            actions[FixedAction.ALTERNATIVE] = partial(self._do, spot.right_click or spot.click)
        return actions

    def _takes_click(self, click: InputAction) -> bool:
        """Return whether the click stops short of the top screen, as when a widget takes it."""
        self.debug_state.away = False
        if self._is_second_half_of_double_click():
            return True
        if (overlays := self.screens[0].overlays) and overlays.press():
            return True
        self._clicking = click
        return self.ui.hotspots.press(right=click is FixedAction.SECONDARY)

    def _report_faults_in(self, loaded: LoadedSettings) -> None:
        if loaded.damage:
            self.notices.remark(self.say("options/damaged", error=briefly(loaded.damage)), WORSE)
        elif loaded.faults:
            names = ", ".join(fault.where for fault in loaded.faults[:_MOST_FAULTS_NAMED])
            self.notices.remark(self.say("options/bad_values", names=names), WORSE)

    def _is_second_half_of_double_click(self) -> bool:
        if self._opened_by is None or not self.top.ignores_double_click:
            return False
        where, when = self._opened_by
        return self.ui.seconds - when < _DOUBLE_CLICK and where.get_distance(self.ui.hotspots.pointer) < _SLIP

    def _draw_cursor(self) -> None:
        canvas, cursor, (x, y) = (
            self.ui.canvas,
            sprite(f"cursor/{self.ui.cursor}"),
            self.ui.hotspots.pointer.int_tuple,
        )
        if canvas.has_glass:
            into = Box(*(round(side * canvas.scale) for side in cursor.box_at(x, y)))
            canvas.glass.draw_part(cursor, Box(0, 0, cursor.width, cursor.height), into)
        else:
            canvas.draw(cursor, x, y)

    def _do(self, action: Action | None) -> None:
        if action:
            self.audio.play("click")
            action()

    def _showing(self) -> list[Layer]:
        backdrop, *panels = self.screens
        first = max((index for index, panel in enumerate(panels) if panel.hides_panels), default=0)
        return [backdrop, *panels[first:]]
