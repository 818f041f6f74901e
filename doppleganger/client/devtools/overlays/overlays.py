"""This module handles the overlays' actions, and lays the overlays out in the window."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import partial
from typing import Generic, TypeVar

from doppleganger.client.app.debug_state import Overlay
from doppleganger.client.app.frame_meter import Part
from doppleganger.client.app.layer import Actions
from doppleganger.client.app.shell import Shell
from doppleganger.client.devtools.overlays.console import ConsoleScreen
from doppleganger.client.devtools.overlays.frame_graph import FrameGraph
from doppleganger.client.devtools.overlays.time_bar import draw_pace
from doppleganger.client.devtools.overlays.widgets import OverlayGui, Row, below
from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.palette import BETTER, CREAM, FAINT
from doppleganger.client.input.actions import FixedAction
from doppleganger.client.ui.widgets import Ui

# The HUD takes this much room, in pixels of the canvas.
_UNDER_THE_PURSE, _OVER_THE_MENU, _OVER_THE_TRAY = 42, 42, 62
_STATS_WIDTH, _LOG_WIDTH, _HELP_WIDTH = 20, 22, 25
"""These widths are measured in line heights."""


_GuiT = TypeVar("_GuiT", bound=OverlayGui)


class Overlays(ABC, Generic[_GuiT]):
    offers: tuple[Overlay, ...] = tuple(Overlay)

    def __init__(self, shell: Shell, draw_time_bar: Callable[[OverlayGui], None] | None) -> None:
        """A spectator brings a time bar of its own, and has control of time without `--debug`."""
        self._shell, self._debug_state, self._draw_time_bar = shell, shell.debug_state, draw_time_bar
        self.frames = FrameGraph()
        self.gui: _GuiT | None = None

    @property
    @abstractmethod
    def tick(self) -> int: ...

    @abstractmethod
    def gui_for(self, ui: Ui) -> _GuiT: ...

    @abstractmethod
    def pin_what_is_hovered(self) -> None: ...

    @abstractmethod
    def draw_stats(self, gui: _GuiT, room: Box) -> None: ...

    @abstractmethod
    def draw_log(self, gui: _GuiT, room: Box) -> None: ...

    @abstractmethod
    def counts(self) -> dict[str, int]:
        """Count what is in play, by the translation keys under `kit/count/`."""

    def draw_on_the_ground(self, gui: _GuiT) -> None:
        """Draw what lies on the zone itself, under the overlays' panels."""

    def actions(self) -> Actions:
        """An action that cannot be used here says why."""
        why = "kit/not_here" if self._debug_state.enabled else "kit/needs_debug"
        refused: Actions = {overlay.value: partial(self._refuse, "kit/not_here") for overlay in Overlay}
        refused |= dict.fromkeys(
            (FixedAction.CONSOLE, FixedAction.PAUSE_TIME, FixedAction.STEP), partial(self._refuse, why)
        )
        return refused | self.usable_actions()

    def press(self) -> bool:
        """Return whether an overlay's button took the press. A click that pins an enemy still attacks it."""
        if self.gui is None:
            return False
        for box, action in self.gui.buttons.values():
            if box.holds(self.gui.pointer):
                action()
                return True
        if Overlay.STATS in self._debug_state.shown:
            self.pin_what_is_hovered()
        return False

    def scroll(self, lines: int) -> None:
        for box, scroll in self.gui.wheels if self.gui else ():
            if self.gui and box.holds(self.gui.pointer):
                scroll(lines)

    def draw(self, ui: Ui) -> None:
        pace, top = self._debug_state.pace, self._shell.top
        in_console, off_pace = isinstance(top, ConsoleScreen), pace.paused or pace.speed != 1
        self.gui = None
        if not (self._debug_state.shown or in_console or off_pace or self._draw_time_bar):
            return
        with self._debug_state.timing(Part.OVERLAYS):
            self.gui = gui = self.gui_for(ui)
            if in_console or len(self._shell.screens) == 1:
                self.draw_on_the_ground(gui)
                if self._draw_time_bar:
                    self._draw_time_bar(gui)
                elif off_pace:
                    draw_pace(gui, pace, self.tick)
            floor = top.draw_on_glass(gui) if isinstance(top, ConsoleScreen) else gui.glass.box.bottom
            self._draw_panels(gui, floor)

    def usable_actions(self) -> Actions:
        debug_state, pace = self._debug_state, self._debug_state.pace
        actions: Actions = {overlay.value: partial(debug_state.toggle, overlay) for overlay in self.offers}
        if debug_state.enabled or self._draw_time_bar:
            actions |= {FixedAction.PAUSE_TIME: pace.toggle, FixedAction.STEP: pace.step}
            actions |= {
                FixedAction.SLOWER: partial(pace.shift, -1),
                FixedAction.FASTER: partial(pace.shift, 1),
            }
        return actions

    def _refuse(self, why: str) -> None:
        self._shell.notices.remark(self._shell.say(why), CREAM)

    def _draw_panels(self, gui: _GuiT, floor: int) -> None:
        shown, window, margin = self._debug_state.shown, gui.glass.box, gui.padding
        top, half = gui.on_window(_UNDER_THE_PURSE), window.width // 2 - 2 * margin
        height = min(window.bottom - gui.on_window(_OVER_THE_MENU), floor - margin) - top
        if Overlay.STATS in shown:
            self.draw_stats(gui, Box(margin, top, min(_STATS_WIDTH * gui.line, half), height))
        width = min(_LOG_WIDTH * gui.line, half)
        room = Box(
            window.right - margin - width,
            top,
            width,
            min(window.bottom - gui.on_window(_OVER_THE_TRAY) - top, height),
        )
        if Overlay.FRAMES in shown and (meter := self._debug_state.meter):
            room = below(room, self.frames.draw(gui, room, meter.frames, self.counts) + margin)
        if Overlay.LOG in shown:
            self.draw_log(gui, room)
        if Overlay.HELP in shown:
            self._draw_help(gui)

    def _draw_help(self, gui: OverlayGui) -> None:
        say, usable = gui.say, {*self.usable_actions(), FixedAction.REPORT_BUG}
        shown = {overlay.value for overlay in self._debug_state.shown}
        lines = {overlay.value: f"kit/about/{overlay.name.lower()}" for overlay in Overlay} | {
            FixedAction.CONSOLE: "kit/about/console",
            FixedAction.PAUSE_TIME: "kit/about/pause",
            FixedAction.STEP: "kit/about/step",
            FixedAction.FASTER: "kit/about/faster",
            FixedAction.SLOWER: "kit/about/slower",
            FixedAction.REPORT_BUG: "kit/about/bug",
        }
        rows = [
            Row(
                say(line),
                BETTER if action in shown else CREAM if action in usable else FAINT,
                [gui.ui.key_label(action)],
            )
            for action, line in lines.items()
        ]
        if self._draw_time_bar or not self._debug_state.enabled:
            rows.append(Row(say("kit/about/spectating" if self._draw_time_bar else "kit/about/debug"), FAINT))
        box = gui.glass.box.centred(_HELP_WIDTH * gui.line, gui.height_for(len(rows)))
        gui.rows(rows, gui.panel(box._replace(y=gui.on_window(_UNDER_THE_PURSE)), say("kit/title")))
