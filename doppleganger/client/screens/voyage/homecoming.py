"""The homecoming tells how a voyage went, and what came home from it."""

from collections.abc import Mapping, Sequence

from doppleganger.campaign.voyage import LogEntry
from doppleganger.campaign.voyages.plunder import multiple
from doppleganger.client.app.screen import Screen
from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.lettering import BODY, HEADING, HEADING_OUTLINED
from doppleganger.client.drawing.palette import (
    BETTER,
    CREAM,
    FAINT,
    GOLD,
    GREEN_INK,
    INK,
    PALE_INK,
    RED_INK,
    WORSE,
)
from doppleganger.client.drawing.sprites import sprite
from doppleganger.client.play.session import Session
from doppleganger.client.screens.voyage.cargo import Hold, draw_granters
from doppleganger.client.screens.voyage.choices import PANEL
from doppleganger.client.screens.voyage.codes import draw_code
from doppleganger.client.screens.voyage.route import ROUTE_HEIGHT, draw_route
from doppleganger.client.screens.voyage.whisper_card import draw_emblem, draw_fitted
from doppleganger.client.ui.hotspots import Action
from doppleganger.client.ui.widgets import BUTTON_HEIGHT, SLOT, Ui
from doppleganger.core.words import Outcome

_COLUMN, _GAP, _BUTTON_HEIGHT = 194, 9, 28
_COUNTED_IN = 1.2
_SOUNDS = {Outcome.WON: "voyage_won", Outcome.TURNED_BACK: "voyage_home"}


class HomecomingScreen(Screen):
    ignores_double_click = True

    def __init__(
        self, session: Session, entry: LogEntry, news: Sequence[str], buttons: Mapping[str, Action]
    ) -> None:
        """The news is of her new bests. Going back does what the first button does."""
        super().__init__(session.shell)
        self._campaign, self._entry, self._news, self._buttons = session.game.campaign, entry, news, buttons
        self._hold, self._age = Hold(self._campaign), 0.0
        self.first_widget = list(buttons)[-1]
        self.shell.audio.play(_SOUNDS.get(entry.outcome, "voyage_lost"))

    def update(self, seconds: float) -> None:
        self._age += seconds

    def close(self) -> None:
        next(iter(self._buttons.values()))()

    def draw(self, ui: Ui) -> None:
        entry = self._entry
        inside = ui.panel(*PANEL, ui.say(f"homecoming/{entry.outcome}"))
        draw_route(ui, self._campaign.rules, entry.route, entry.islets_won, inside.y - 4)
        top = inside.y + ROUTE_HEIGHT
        column = Box(inside.x, top, _COLUMN, inside.bottom - _BUTTON_HEIGHT - 6 - top)
        self._draw_reckoning(ui, column.moved(_COLUMN + _GAP, 0))
        self._draw_granters(ui, column)
        self._draw_hold(ui, column.moved(2 * (_COLUMN + _GAP), 0))
        left = inside.centre_x - (len(self._buttons) * (_COLUMN + _GAP) - _GAP) // 2
        for number, (label, action) in enumerate(self._buttons.items()):
            box = Box(
                left + number * (_COLUMN + _GAP), inside.bottom - _BUTTON_HEIGHT, _COLUMN, _BUTTON_HEIGHT
            )
            ui.button(label, box, action, HEADING)
        self._hold.draw_card(ui, inside)

    def _draw_reckoning(self, ui: Ui, box: Box) -> None:
        entry, kept, inside = self._entry, self._entry.outcome.keeps_plunder, box.inset(12)
        ui.frame("parchment", box)
        counted = min(self._age / _COUNTED_IN, 1)
        draw_emblem(ui, sprite("voyage/plunder"), inside.x + 30, box.y + 40, GOLD.faded(kept))
        x = inside.x + 116
        ui.text(
            ui.say("homecoming/plunder" if kept else "homecoming/plunder_lost"),
            x,
            box.y + 16,
            INK,
            align="centre",
        )
        ui.text(
            str(round(entry.plunder * counted)),
            x,
            box.y + 29,
            GOLD if kept else WORSE,
            HEADING_OUTLINED,
            "centre",
        )
        times = multiple(self._campaign.rules, entry.islets_won)
        ui.text(
            f"{round(entry.plunder / (times or 1))} × {ui.say.figure(times)}",
            x,
            box.y + 49,
            PALE_INK,
            align="centre",
        )
        figures = {
            "harbour/danger": entry.charter.danger,
            "homecoming/islets": entry.islets_won,
            "homecoming/time": ui.say.play_time(entry.ticks),
            "homecoming/score": round(entry.score * counted),
        }
        top = box.y + 76
        for label, figure in figures.items():
            ui.canvas.fill(Box(inside.x, top - 1, inside.width, 1), PALE_INK.faded(0.3))
            ui.text(ui.say(label), inside.x, top, INK)
            ui.text(str(figure), inside.right, top, INK, align="right")
            top += BODY.line_height + 2
        words = "\n".join(self._news) or ui.say(f"homecoming/{entry.outcome}/about")
        room = Box(inside.x, top + 6, inside.width, inside.bottom - top - 6)
        draw_fitted(ui, words, room, GREEN_INK if self._news else PALE_INK if kept else RED_INK)

    def _draw_granters(self, ui: Ui, room: Box) -> None:
        entry, rows = self._entry, 2 * (SLOT + 1)
        for title, granters, top in (
            ("whispers/held", entry.whispers, room.y),
            ("harbour/omens", entry.charter.omens, room.y + rows + 22),
        ):
            ui.heading(ui.say(title), room._replace(y=top))
            draw_granters(ui, self._campaign, granters, Box(room.x + 2, top + 16, room.width, rows))
            ui.text("" if granters else ui.say("homecoming/none"), room.x + 2, top + 16, FAINT)
        ui.heading(ui.say("code/title"), room._replace(y=room.bottom - BUTTON_HEIGHT - 16))
        draw_code(
            ui, self.shell, entry.charter, room._replace(y=room.bottom - BUTTON_HEIGHT, height=BUTTON_HEIGHT)
        )

    def _draw_hold(self, ui: Ui, room: Box) -> None:
        entry, kept = self._entry, self._entry.outcome.keeps_plunder
        ui.heading(ui.say("homecoming/hold" if kept else "homecoming/sunk"), room)
        items = Box(room.x + 2, room.y + 16, room.width, 3 * (SLOT + 1))
        self._hold.draw(ui, entry.hold, items, sunk=not kept)
        ui.text("" if entry.hold else ui.say("homecoming/none"), items.x, items.y, FAINT)
        top = items.bottom + 4
        if entry.scrap:
            ui.marked(
                "scrap",
                ui.say("homecoming/scrap", scrap=entry.scrap),
                items.x,
                top,
                BETTER if kept else FAINT,
            )
        if kept and entry.hold:
            ui.paragraph(ui.say("homecoming/stowed"), items._replace(y=top + 16), FAINT)
        total = ui.say("homecoming/purse", plunder=self._campaign.progress.plunder)
        ui.marked("plunder", total, items.x, room.bottom - BUTTON_HEIGHT + 4, CREAM)
