"""The overlays over one game: their keys, and where each goes in the window."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import partial
from typing import Generic, TypeVar

from doppleganger.client.app.debug_state import Overlay
from doppleganger.client.app.frame_meter import Part
from doppleganger.client.app.screen import Button
from doppleganger.client.app.shell import Shell
from doppleganger.client.devtools.overlays.console import ConsoleScreen
from doppleganger.client.devtools.overlays.frame_graph import FrameGraph
from doppleganger.client.devtools.overlays.time_bar import draw_pace
from doppleganger.client.devtools.overlays.widgets import Desk, Row, below
from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.palette import BETTER, CREAM, FAINT
from doppleganger.client.input import keys
from doppleganger.client.ui.hotspots import Action
from doppleganger.client.ui.widgets import Ui

# What the HUD takes, in pixels of the canvas.
_UNDER_THE_PURSE, _OVER_THE_MENU, _OVER_THE_TRAY = 42, 42, 62
_STATS_WIDTH, _LOG_WIDTH, _HELP_WIDTH = 20, 22, 25
"""In lines of text."""


_DeskT = TypeVar("_DeskT", bound=Desk)


class Kit(ABC, Generic[_DeskT]):
    offers: tuple[Overlay, ...] = tuple(Overlay)

    def __init__(self, shell: Shell, draw_time_bar: Callable[[Desk], None] | None) -> None:
        """A spectator brings a time bar of its own, and has control of time without `--debug`."""
        self._shell, self._bench, self._draw_time_bar = shell, shell.bench, draw_time_bar
        self.frames = FrameGraph()
        self.desk: _DeskT | None = None

    @property
    @abstractmethod
    def tick(self) -> int: ...

    @abstractmethod
    def desk_for(self, ui: Ui) -> _DeskT: ...

    @abstractmethod
    def pin_what_is_hovered(self) -> None: ...

    @abstractmethod
    def draw_stats(self, desk: _DeskT, room: Box) -> None: ...

    @abstractmethod
    def draw_log(self, desk: _DeskT, room: Box) -> None: ...

    @abstractmethod
    def counts(self) -> dict[str, int]:
        """Of what is in play, by the keys under `kit/count/`."""

    def draw_on_the_ground(self, desk: _DeskT) -> None:
        """Under the panels."""

    def key(self, name: str) -> bool:
        """Returns whether it was one of the kit's."""
        if action := self.actions().get(name):
            action()
        elif name in {keys.CONSOLE, keys.PAUSE, keys.STEP, *Overlay}:
            why = "kit/not_here" if self._bench.debug or name in set(Overlay) else "kit/needs_debug"
            self._shell.notices.remark(self._shell.say(why), CREAM)
        else:
            return False
        return True

    def press(self, button: Button) -> bool:
        """Returns whether one of its buttons took it. A click that pins an enemy still attacks it."""
        if self.desk is None:
            return False
        for box, action in self.desk.buttons.values():
            if box.holds(self.desk.pointer):
                action()
                return True
        if Overlay.STATS in self._bench.shown:
            self.pin_what_is_hovered()
        return False

    def scroll(self, lines: int) -> None:
        for box, scroll in self.desk.wheels if self.desk else ():
            if self.desk and box.holds(self.desk.pointer):
                scroll(lines)

    def draw(self, ui: Ui) -> None:
        pace, top = self._bench.pace, self._shell.top
        in_console, off_pace = isinstance(top, ConsoleScreen), pace.paused or pace.speed != 1
        self.desk = None
        if not (self._bench.shown or in_console or off_pace or self._draw_time_bar):
            return
        with self._bench.timing(Part.OVERLAYS):
            self.desk = desk = self.desk_for(ui)
            if in_console or len(self._shell.screens) == 1:
                self.draw_on_the_ground(desk)
                if self._draw_time_bar:
                    self._draw_time_bar(desk)
                elif off_pace:
                    draw_pace(desk, pace, self.tick)
            floor = top.draw_on_glass(desk) if isinstance(top, ConsoleScreen) else desk.glass.box.bottom
            self._draw_panels(desk, floor)

    def actions(self) -> dict[str, Action]:
        bench, pace = self._bench, self._bench.pace
        actions: dict[str, Action] = {overlay: partial(bench.toggle, overlay) for overlay in self.offers}
        if bench.debug or self._draw_time_bar:
            actions |= {keys.PAUSE: pace.toggle, keys.STEP: pace.step}
            actions |= {keys.SLOWER: partial(pace.shift, -1), keys.FASTER: partial(pace.shift, 1)}
        return actions

    def _draw_panels(self, desk: _DeskT, floor: int) -> None:
        shown, window, margin = self._bench.shown, desk.glass.box, desk.padding
        top, half = desk.on_window(_UNDER_THE_PURSE), window.width // 2 - 2 * margin
        height = min(window.bottom - desk.on_window(_OVER_THE_MENU), floor - margin) - top
        if Overlay.STATS in shown:
            self.draw_stats(desk, Box(margin, top, min(_STATS_WIDTH * desk.line, half), height))
        width = min(_LOG_WIDTH * desk.line, half)
        room = Box(
            window.right - margin - width,
            top,
            width,
            min(window.bottom - desk.on_window(_OVER_THE_TRAY) - top, height),
        )
        if Overlay.FRAMES in shown and (meter := self._bench.meter):
            room = below(room, self.frames.draw(desk, room, meter.frames, self.counts) + margin)
        if Overlay.LOG in shown:
            self.draw_log(desk, room)
        if Overlay.HELP in shown:
            self._draw_help(desk)

    def _draw_help(self, desk: Desk) -> None:
        say, usable = desk.say, {*self.actions(), keys.BUG}
        lines = {overlay.value: f"kit/about/{overlay.name.lower()}" for overlay in Overlay} | {
            keys.CONSOLE: "kit/about/console",
            keys.PAUSE: "kit/about/pause",
            keys.STEP: "kit/about/step",
            keys.FASTER: "kit/about/faster",
            keys.SLOWER: "kit/about/slower",
            keys.BUG: "kit/about/bug",
        }
        rows = [
            Row(
                say(line),
                BETTER if key in self._bench.shown else CREAM if key in usable else FAINT,
                [desk.ui.key_label(key)],
            )
            for key, line in lines.items()
        ]
        if self._draw_time_bar or not self._bench.debug:
            rows.append(Row(say("kit/about/spectating" if self._draw_time_bar else "kit/about/debug"), FAINT))
        box = desk.glass.box.centred(_HELP_WIDTH * desk.line, desk.height_for(len(rows)))
        desk.rows(rows, desk.panel(box._replace(y=desk.on_window(_UNDER_THE_PURSE)), say("kit/title")))
