"""The maze's overlays show any fighter's stats, the log, and frame times."""

from collections.abc import Callable
from functools import partial
from itertools import islice

from doppleganger.client.app.debug_state import Overlay
from doppleganger.client.app.layer import Actions
from doppleganger.client.devtools.overlays.overlays import Overlays
from doppleganger.client.devtools.overlays.stat_panel import StatPanel
from doppleganger.client.devtools.overlays.widgets import OverlayGui, Row
from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.palette import (
    FAINT,
)
from doppleganger.client.input.actions import FixedAction
from doppleganger.client.maze.session import MazeSession
from doppleganger.client.maze.tableau import Figure
from doppleganger.client.ui.widgets import Ui


class MazeOverlays(Overlays[OverlayGui]):
    offers = (Overlay.HELP, Overlay.STATS, Overlay.LOG, Overlay.FRAMES)

    def __init__(
        self, session: MazeSession, draw_time_bar: Callable[[OverlayGui], None] | None = None
    ) -> None:
        super().__init__(session.shell, draw_time_bar)
        self._session = session
        self.stats = StatPanel()
        self.pinned: int | None = None
        self.log_rows: list[Row] = []
        self._skipping = 0

    @property
    def tick(self) -> int:
        return self._session.game.state.moves

    def usable_actions(self) -> Actions:
        """Nothing here moves by itself, so only a spectator controls time."""
        actions = super().usable_actions()
        return actions if self._draw_time_bar else {each.value: actions[each.value] for each in self.offers}

    def gui_for(self, ui: Ui) -> OverlayGui:
        return OverlayGui(ui)

    def pin_what_is_hovered(self) -> None:
        self.pinned = self._session.pointed_at or self.pinned

    def draw_stats(self, gui: OverlayGui, room: Box) -> None:
        table, say = self._session.table, gui.say
        wanted = (table.find(who or 0) for who in (self.pinned, self._session.pointed_at))
        fighter = next(filter(None, (*wanted, table.acting, *table.party)), None)

        def draw_tabs(box: Box) -> None:
            unpin = partial(setattr, self, "pinned", None)
            gui.button(
                "tab/pointer",
                say("kit/tab/pointer"),
                box.x,
                box.y,
                unpin,
                lit=not table.find(self.pinned or 0),
            )

        if fighter is None:
            self.stats.draw_sheet(gui, room, say("maze/tavern"), say("refused/no_party"), draw_tabs)
        else:
            title = f"{Figure.of(fighter).called(say)} · {say('hud/level', level=fighter.sheet.level)}"
            self.stats.draw_sheet(gui, room, title, fighter.sheet, draw_tabs)

    def draw_log(self, gui: OverlayGui, room: Box) -> None:
        width, fitting = (
            room.width - 2 * gui.padding,
            max((room.height - gui.height_for(0)) // gui.line, 1),
        )
        rows = (
            Row(text, line.colour)
            for line in self._session.event_log.newest_first(self._skipping)
            for text in gui.glass.wrapped(line.text.split(), width, " ")
        )
        self.log_rows = list(islice(rows, fitting)) or [Row(gui.say("kit/no_hits"), FAINT)]
        box = room._replace(height=gui.height_for(len(self.log_rows)))
        gui.rows(self.log_rows, gui.panel(box, gui.say("kit/log"), gui.ui.key_label(FixedAction.SHOW_LOG)))
        gui.wheels.append((box, self._scroll))

    def counts(self) -> dict[str, int]:
        return {"enemies": len(self._session.table.monsters)}

    def _scroll(self, lines: int) -> None:
        self._skipping = max(0, min(self._skipping + lines, len(self._session.event_log) - 1))
