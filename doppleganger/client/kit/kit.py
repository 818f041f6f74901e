"""The overlays over one game: their keys, and where each goes in the window."""

from collections.abc import Callable
from functools import partial

from doppleganger.client import keys
from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.palette import BETTER, CREAM, FAINT, NIGHT, Colour
from doppleganger.client.kit import paths, shapes
from doppleganger.client.kit.bench import Overlay
from doppleganger.client.kit.combat_log import CombatLog
from doppleganger.client.kit.console import ConsoleScreen
from doppleganger.client.kit.desk import Desk, Row, below
from doppleganger.client.kit.frame_graph import FrameGraph
from doppleganger.client.kit.live_stats import LiveStats
from doppleganger.client.kit.meter import Part
from doppleganger.client.kit.time_bar import draw_pace
from doppleganger.client.screen import Button
from doppleganger.client.session import Session
from doppleganger.client.ui.hotspots import Action
from doppleganger.client.ui.widgets import Ui
from doppleganger.world.actors import Foe

# What the HUD takes, in pixels of the canvas.
_UNDER_THE_PURSE, _OVER_THE_MENU, _OVER_THE_TRAY = 42, 42, 62
_STATS_WIDTH, _LOG_WIDTH, _HELP_WIDTH = 20, 22, 25
"""In lines of text."""


class Kit:
    def __init__(self, session: Session, draw_time_bar: Callable[[Desk], None] | None = None) -> None:
        """A spectator brings a time bar of its own, and has control of time without `--debug`."""
        self._session, self._shell, self._bench = session, session.shell, session.shell.bench
        self._draw_time_bar = draw_time_bar
        self.stats, self.log, self.frames = LiveStats(), CombatLog(), FrameGraph()
        self.desk: Desk | None = None
        session.listeners.append(lambda event: self.log.notice(event, session.game))

    def key(self, name: str) -> bool:
        """Returns whether it was one of the kit's."""
        if action := self._actions().get(name):
            action()
        elif name in {keys.CONSOLE, keys.PAUSE, keys.STEP}:
            self._shell.notices.remark(self._shell.say("kit/needs_debug"), CREAM)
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
        if Overlay.STATS in self._bench.shown and (foe := self._hovered()):
            self.stats.clicked(foe)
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
            self.desk = desk = Desk(ui, self._session.scene)
            if in_console or len(self._shell.screens) == 1:
                self._draw_on_the_ground(desk)
                if self._draw_time_bar:
                    self._draw_time_bar(desk)
                elif off_pace:
                    draw_pace(desk, pace, self._session.game.progress.ticks)
            floor = top.draw_on_glass(desk) if isinstance(top, ConsoleScreen) else desk.glass.box.bottom
            self._draw_panels(desk, floor)

    def _actions(self) -> dict[str, Action]:
        bench, pace = self._bench, self._bench.pace
        actions: dict[str, Action] = {overlay: partial(bench.toggle, overlay) for overlay in Overlay}
        if bench.debug or self._draw_time_bar:
            actions |= {keys.PAUSE: pace.toggle, keys.STEP: pace.step}
            actions |= {keys.SLOWER: partial(pace.shift, -1), keys.FASTER: partial(pace.shift, 1)}
        if bench.debug and not self._draw_time_bar:
            actions[keys.CONSOLE] = self._toggle_console
        return actions

    def _toggle_console(self) -> None:
        if isinstance(self._shell.top, ConsoleScreen):
            self._shell.top.close()
        elif not self._session.game.speech:
            self._shell.close_panels()
            self._shell.push(ConsoleScreen(self._session))

    def _hovered(self) -> Foe | None:
        in_view = len(self._shell.screens) == 1 or isinstance(self._shell.top, ConsoleScreen)
        target = self._session.scene.target_at(self._shell.ui.hotspots.pointer) if in_view else None
        return target if isinstance(target, Foe) else None

    def _draw_on_the_ground(self, desk: Desk) -> None:
        shown, world = self._bench.shown, self._session.game.world
        legend: dict[str, Colour] = {}
        if Overlay.PATHS in shown:
            paths.draw_paths(desk, self.stats.subject(world, self._hovered()) or world.captain)
            legend |= paths.LEGEND
        if Overlay.SHAPES in shown:
            shapes.draw_shapes(desk)
            legend |= shapes.LEGEND
        if Overlay.STATS in shown:
            self.stats.mark(desk, self._hovered())
        if legend:
            # The canvas is under the glass, so this makes the lines stand out.
            desk.ui.canvas.fill(desk.ui.canvas.box, NIGHT.faded(0.35))
            x, y = desk.scene.camera.on_ground(desk.ui.hotspots.pointer)
            desk.legend(legend, f"{world.zone.id}  {x:.1f} {y:.1f}")

    def _draw_panels(self, desk: Desk, floor: int) -> None:
        shown, window, margin = self._bench.shown, desk.glass.box, desk.padding
        top, half = _UNDER_THE_PURSE * desk.scale, window.width // 2 - 2 * margin
        height = min(window.bottom - _OVER_THE_MENU * desk.scale, floor - margin) - top
        if Overlay.STATS in shown:
            self.stats.draw(
                desk, Box(margin, top, min(_STATS_WIDTH * desk.line, half), height), self._hovered()
            )
        width = min(_LOG_WIDTH * desk.line, half)
        room = Box(
            window.right - margin - width,
            top,
            width,
            min(window.bottom - _OVER_THE_TRAY * desk.scale - top, height),
        )
        if meter := self._bench.meter:
            room = below(room, self.frames.draw(desk, room, meter.frames) + margin)
        if Overlay.LOG in shown:
            self.log.draw(desk, room, self._session.game.progress.ticks)
        if Overlay.HELP in shown:
            self._draw_help(desk)

    def _draw_help(self, desk: Desk) -> None:
        say, usable = desk.say, {*self._actions(), keys.BUG}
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
        desk.rows(rows, desk.panel(box._replace(y=_UNDER_THE_PURSE * desk.scale), say("kit/title")))
