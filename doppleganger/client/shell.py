"""The stack of screens, and what they all share. The window feeds it input and time."""

from enum import Enum, auto
from pathlib import Path

from pymunk import Vec2d

from doppleganger.client import keys
from doppleganger.client.audio import Audio
from doppleganger.client.drawing.canvas import Canvas
from doppleganger.client.drawing.palette import NIGHT
from doppleganger.client.drawing.sprites import sprite
from doppleganger.client.ui.notices import Notices
from doppleganger.client.ui.widgets import Ui
from doppleganger.client.ui.wording import Wording
from doppleganger.content.translations import Language, system_language
from doppleganger.game.setting import Setting
from doppleganger.saves.settings import load_settings, save_settings

_FADE_IN = 0.45


class Button(Enum):
    LEFT = auto()
    RIGHT = auto()


class Screen:
    """Only the one on top takes input and time, so a panel pauses the world under it."""

    fills_window = False
    hides_panels = True
    """False for a question that is asked over the panel below."""

    def __init__(self, shell: "Shell") -> None:
        self.shell = shell

    def draw(self, ui: Ui) -> None:
        raise NotImplementedError

    def update(self, seconds: float) -> None:
        """Time passes."""

    def key(self, name: str) -> None:
        """A key went down, named as in `keys.py`."""
        if name == keys.BACK:
            self.close()

    def typed(self, text: str) -> None:
        """Letters were typed."""

    def press(self, button: Button) -> None:
        """A mouse button went down where there is no widget."""

    def release(self, button: Button) -> None:
        """A mouse button came up."""

    def covered(self) -> None:
        """Another screen opened over this one."""

    def lost_focus(self) -> None:
        """The player went to another window."""

    def close(self) -> None:
        self.shell.pop()

    def give_way(self, name: str, own_key: str) -> None:
        """Close on its own key or Esc. Another panel's key opens that one instead."""
        if name in {keys.BACK, *keys.PANELS}:
            self.close()
            if name not in {keys.BACK, own_key}:
                self.shell.top.key(name)


class Shell:
    def __init__(
        self,
        canvas: Canvas,
        setting: Setting,
        home: Path,
        *,
        language: Language | None = None,
        seed: int | None = None,
        silent: bool = False,
    ) -> None:
        self.setting, self.home, self.seed = setting, home, seed
        self.settings = load_settings(home)
        self.say = Wording(setting.rules, language or self.settings.language or system_language())
        self.ui = Ui(canvas, self.say)
        self.audio = Audio(muted=self.settings.muted, silent=silent)
        self.notices = Notices()
        self.screens: list[Screen] = []
        self.shift_held = False
        self.quitting = False
        self._darkness = 0.0

    @property
    def top(self) -> Screen:
        return self.screens[-1]

    def show(self, screen: Screen) -> None:
        """In place of all that is open."""
        self.screens = [screen]
        self.ui.hotspots.shown = {}
        self.fade_in()

    def push(self, screen: Screen) -> None:
        self.top.covered()
        self.screens.append(screen)
        self.ui.hotspots.shown = {}
        self.audio.play("open_panel")

    def pop(self) -> None:
        self.screens.pop()
        self.ui.hotspots.shown = {}
        self.audio.play("close_panel")

    def fade_in(self) -> None:
        self._darkness = 1.0

    def quit(self) -> None:
        self.quitting = True

    def toggle_sound(self) -> None:
        self.audio.muted = self.settings.muted = not self.audio.muted
        save_settings(self.home, self.settings)

    def toggle_lessons(self) -> None:
        self.settings.lessons = not self.settings.lessons
        save_settings(self.home, self.settings)

    def switch_language(self) -> None:
        languages = list(Language)
        language = languages[languages.index(self.say.translator.language) - 1]
        self.say.translator.language = self.settings.language = language
        save_settings(self.home, self.settings)

    def update(self, seconds: float) -> None:
        self.ui.seconds += seconds
        self._darkness = max(0.0, self._darkness - seconds / _FADE_IN)
        self.notices.update(seconds, banners_shown=len(self.screens) == 1)
        self.audio.update(seconds)
        self.top.update(seconds)

    def draw(self) -> None:
        ui = self.ui
        ui.canvas.clear()
        ui.hotspots.begin_frame()
        for screen in self._showing():
            ui.hotspots.accepting, ui.cursor, ui.tooltip = screen is self.top, "point", ()
            if not screen.fills_window:
                ui.dim()
            screen.draw(ui)
        self.notices.draw_remark(ui)
        ui.draw_tooltip()
        if self._darkness:
            ui.canvas.fill(ui.canvas.box, NIGHT.faded(self._darkness))
        ui.canvas.draw(sprite(f"cursor/{ui.cursor}"), *ui.hotspots.pointer.int_tuple)

    def point_at(self, pointer: Vec2d) -> None:
        self.ui.hotspots.pointer = pointer

    def press(self, button: Button) -> None:
        if not self.ui.hotspots.press():
            self.top.press(button)

    def release(self, button: Button) -> None:
        self.top.release(button)
        if action := self.ui.hotspots.release(right=button is Button.RIGHT):
            self.audio.play("click")
            action()

    def _showing(self) -> list[Screen]:
        backdrop, *panels = self.screens
        first = max((index for index, panel in enumerate(panels) if panel.hides_panels), default=0)
        return [backdrop, *panels[first:]]
