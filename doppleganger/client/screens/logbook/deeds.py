"""The logbook's page of deeds, each with how far she has come."""

from doppleganger.campaign.logbook import deed_counts
from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.lettering import BODY
from doppleganger.client.drawing.palette import BETTER, CREAM, FAINT, GOLD
from doppleganger.client.play.session import Session
from doppleganger.client.ui.pager import Pager
from doppleganger.client.ui.widgets import Ui

_COLUMNS, _ROWS, _GAP = 2, 6, 2


class Deeds:
    def __init__(self, session: Session) -> None:
        self._campaign, self.pager = session.game.campaign, Pager("deeds", _COLUMNS * _ROWS)
        self._counts = deed_counts(self._campaign)

    def summary(self, ui: Ui) -> str:
        return ui.say(
            "logbook/deeds/done", done=sum(map(self._is_written, self._counts)), all=len(self._counts)
        )

    def draw(self, ui: Ui, box: Box) -> None:
        self._counts = deed_counts(self._campaign)
        width, height = (box.width + _GAP) // _COLUMNS, (box.height + _GAP) // _ROWS
        for number, deed in enumerate(self.pager.shown(list(self._counts))):
            down, across = divmod(number, _COLUMNS)
            self._draw_deed(
                ui, deed, Box(box.x + across * width, box.y + down * height, width - _GAP, height - _GAP)
            )

    def _is_written(self, deed: str) -> bool:
        return deed in self._campaign.progress.logbook.deeds

    def _draw_deed(self, ui: Ui, deed: str, box: Box) -> None:
        rules, say, inside = self._campaign.rules, ui.say, box.inset(6)
        kind, count, top = rules.deeds[deed], self._counts[deed], box.y + 3
        ui.frame("inset", box)
        if is_written := self._is_written(deed):
            ui.canvas.fill(box.inset(2), BETTER.faded(0.14))
        pay = "✓" if is_written else say("logbook/deeds/pays", plunder=kind.plunder)
        taken = ui.text(pay, inside.right, top, BETTER if is_written else FAINT, align="right")
        ui.text(BODY.shortened(say.name(deed), inside.width - taken - 4), inside.x, top, GOLD)
        about = say(rules.pack.entities[deed].description, goal=kind.goal)
        ui.text(BODY.shortened(about, inside.width), inside.x, top + BODY.line_height, CREAM)
        if kind.goal > 1 and not is_written:
            ui.bar(Box(inside.x, box.bottom - 8, inside.width, 4), count / kind.goal, GOLD)
