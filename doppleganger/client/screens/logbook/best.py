"""The logbook's page of her best voyages."""

from functools import partial

from doppleganger.campaign.voyage import LogEntry
from doppleganger.campaign.voyages.codes import code_of
from doppleganger.campaign.voyages.passage import BEST_KEPT, is_sea_open
from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.lettering import BODY
from doppleganger.client.drawing.palette import BETTER, CREAM, FAINT, GHOST, GOLD, WORSE
from doppleganger.client.play.session import Session
from doppleganger.client.screens.logbook.page import halves
from doppleganger.client.ui.flow import Flow
from doppleganger.client.ui.pager import Pager
from doppleganger.client.ui.widgets import Ui
from doppleganger.client.ui.wording import Line
from doppleganger.core.words import Outcome


class BestVoyages:
    def __init__(self, session: Session) -> None:
        self._campaign, self.pager = session.game.campaign, Pager("best", BEST_KEPT)
        self._logbook, self._chosen = self._campaign.progress.logbook, 0

    def summary(self, ui: Ui) -> str:
        book = self._logbook
        return ui.say("logbook/voyages/totals", voyages=book.voyages, wins=book.wins, danger=book.best_danger)

    def draw(self, ui: Ui, box: Box) -> None:
        if not (best := self.pager.shown(self._logbook.best)):
            ui.frame("inset", box)
            hint = "logbook/voyages/none" if is_sea_open(self._campaign.progress) else "logbook/voyages/shut"
            ui.paragraph(ui.say(hint), box.inset(80)._replace(y=box.centre_y - 14), FAINT, "centre")
            return
        (rows, details), pitch = halves(box), box.height // BEST_KEPT
        for number, entry in enumerate(best):
            self._draw_row(ui, number, entry, rows._replace(y=rows.y + number * pitch, height=pitch - 2))
        ui.frame("inset", details)
        inside = details.inset(8)
        self._details(ui, best[self._chosen], inside.width).draw(ui, inside.x, inside.y - 3)

    def _choose(self, number: int) -> None:
        self._chosen = number

    def _draw_row(self, ui: Ui, number: int, entry: LogEntry, box: Box) -> None:
        ui.frame("inset", box)
        is_hovered = ui.hotspots.add(f"best/{number}", box, partial(self._choose, number))
        ui.canvas.fill(box.inset(2), GOLD.faded(0.25 * (number == self._chosen) + 0.1 * is_hovered))
        top, is_won = box.centre_y - 7, entry.outcome is Outcome.WON
        ui.text(f"{number + 1}.", box.x + 22, top, FAINT, align="right")
        ui.text(ui.say("logbook/danger", danger=entry.charter.danger), box.x + 28, top)
        ui.text(
            ui.say("logbook/won" if is_won else "logbook/turned_back"),
            box.x + 104,
            top,
            BETTER if is_won else FAINT,
        )
        ui.text(ui.say.play_time(entry.ticks), box.right - 70, top, FAINT, align="right")
        ui.text(str(entry.score), box.right - 8, top, GOLD, align="right")

    def _details(self, ui: Ui, entry: LogEntry, width: int) -> Flow:
        say, flow = ui.say, Flow(width, BODY)
        flow.add(
            Line(
                say("logbook/voyages/number", number=entry.number),
                GOLD,
                code_of(self._campaign.rules, entry.charter),
            )
        )
        flow.add(Line(say("logbook/voyages/plunder"), CREAM, str(entry.plunder)))
        flow.add_rule(GOLD.faded(0.3))
        stops = (say.name(course.guardian) if course.guardian else say(course.name) for course in entry.route)
        flow.add_all(Line(f"{number}. {stop}", FAINT) for number, stop in enumerate(stops, start=1))
        for names, colour in ((entry.whispers, GHOST), (entry.charter.omens, WORSE)):
            if names:
                flow.add_rule(GOLD.faded(0.3))
                flow.add(Line(", ".join(map(say.name, names)), colour))
        return flow
