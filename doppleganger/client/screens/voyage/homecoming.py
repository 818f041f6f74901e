"""The homecoming tells how a voyage went, and what came home from it."""

from collections.abc import Mapping, Sequence

from doppleganger.campaign.voyage import LogEntry
from doppleganger.client.app.layer import Actions
from doppleganger.client.app.screen import Screen
from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.lettering import BODY, HEADING
from doppleganger.client.drawing.palette import BETTER, FAINT
from doppleganger.client.input.actions import FixedAction
from doppleganger.client.play.session import Session
from doppleganger.client.screens.voyage.cargo import Hold, draw_granters, list_granters
from doppleganger.client.screens.voyage.choices import PANEL
from doppleganger.client.screens.voyage.codes import draw_code
from doppleganger.client.screens.voyage.reckoning import draw_reckoning
from doppleganger.client.screens.voyage.route import ROUTE_HEIGHT, draw_route
from doppleganger.client.ui.hotspots import Action
from doppleganger.client.ui.widgets import BUTTON_HEIGHT, SLOT, Ui
from doppleganger.core.words import Outcome

_COLUMN, _GAP, _BUTTON_HEIGHT = 194, 9, 28
_WHISPERS_HEIGHT = 120
_COUNTED_IN = 1.2
_SOUNDS = {Outcome.WON: "voyage_won", Outcome.TURNED_BACK: "voyage_home"}


class HomecomingScreen(Screen):
    ignores_double_click = True

    def __init__(
        self,
        session: Session,
        entry: LogEntry,
        news: Sequence[str],
        buttons: Mapping[str, Action],
        *,
        deeds: Sequence[str] = (),
        lent: bool = False,
    ) -> None:
        """The news is of her new bests. Going back does as the first button does, and accepting as the last.

        The `deeds` were paid as she came aboard. Nothing is kept by a captain who is `lent`.
        """
        super().__init__(session.shell)
        self._campaign, self._entry, self._news, self._buttons = session.game.campaign, entry, news, buttons
        self._hold, self._age, self._lent = Hold(self._campaign), 0.0, lent
        self._deeds = deeds
        self.first_widget = list(buttons)[-1]
        self.shell.audio.play(_SOUNDS.get(entry.outcome, "voyage_lost"))

    def update(self, seconds: float) -> None:
        self._age += seconds

    def actions(self) -> Actions:
        return super().actions() | {FixedAction.ACCEPT: list(self._buttons.values())[-1]}

    def close(self) -> None:
        next(iter(self._buttons.values()))()

    def draw(self, ui: Ui) -> None:
        entry = self._entry
        inside = ui.panel(*PANEL, ui.say(f"homecoming/{entry.outcome}"))
        draw_route(ui, self._campaign.rules, entry.route, entry.islets_won, inside.y - 4)
        top = inside.y + ROUTE_HEIGHT
        column = Box(inside.x, top, _COLUMN, inside.bottom - _BUTTON_HEIGHT - 6 - top)
        middle, counted = column.moved(_COLUMN + _GAP, 0), min(self._age / _COUNTED_IN, 1)
        draw_reckoning(ui, self._campaign.rules, entry, self._news, middle, counted, lent=self._lent)
        self._draw_granters(ui, column)
        self._draw_hold(ui, column.moved(2 * (_COLUMN + _GAP), 0))
        left = inside.centre_x - (len(self._buttons) * (_COLUMN + _GAP) - _GAP) // 2
        for number, (label, action) in enumerate(self._buttons.items()):
            box = Box(
                left + number * (_COLUMN + _GAP), inside.bottom - _BUTTON_HEIGHT, _COLUMN, _BUTTON_HEIGHT
            )
            ui.button(label, box, action, HEADING)
        self._hold.draw_card(ui, inside)

    def _draw_granters(self, ui: Ui, room: Box) -> None:
        entry, campaign = self._entry, self._campaign
        whispers = _section(ui, "whispers/held", room, entry.whispers)._replace(height=_WHISPERS_HEIGHT)
        list_granters(ui, campaign, entry.whispers, whispers)
        omens = _section(ui, "harbour/omens", room._replace(y=whispers.bottom + 2), entry.charter.omens)
        draw_granters(ui, campaign, entry.charter.omens, omens._replace(height=SLOT))
        code = room._replace(y=room.bottom - BUTTON_HEIGHT, height=BUTTON_HEIGHT)
        draw_code(ui, self.shell, entry.charter, code)

    def _draw_hold(self, ui: Ui, room: Box) -> None:
        entry, kept = self._entry, self._entry.outcome.keeps_plunder
        items = _section(
            ui, "homecoming/hold" if kept else "homecoming/sunk", room, entry.hold or entry.scrap
        )
        top = self._hold.draw(ui, entry.hold, items._replace(height=5 * (SLOT + 1)), sunk=not kept) + 2
        if entry.scrap:
            scrap = ui.say("homecoming/scrap", scrap=entry.scrap)
            ui.marked("scrap", scrap, items.x + 2, top, BETTER if kept else FAINT)
        foot = items._replace(y=room.bottom - 2 * BODY.line_height - 2)
        if self._lent:
            ui.paragraph(ui.say("homecoming/lent"), foot, FAINT)
            return
        if self._deeds:
            paid = sum(self._campaign.rules.deeds[deed].plunder for deed in self._deeds)
            ui.text(ui.say("homecoming/deeds", count=len(self._deeds), plunder=paid), foot.x, foot.y, BETTER)
        elif kept and entry.hold:
            ui.text(ui.say("homecoming/stowed"), foot.x, foot.y, FAINT)
        purse = ui.say("homecoming/purse", plunder=self._campaign.progress.plunder)
        ui.marked("plunder", purse, foot.x, foot.y + BODY.line_height + 1)


def _section(ui: Ui, title: str, room: Box, contents: object) -> Box:
    """Draw a heading, and a word under it if it has no contents. Return the room under the heading."""
    ui.heading(ui.say(title), room)
    under = Box(room.x + 2, room.y + 15, room.width - 2, room.height)
    ui.text("" if contents else ui.say("homecoming/none"), under.x, under.y, FAINT)
    return under
