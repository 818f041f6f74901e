"""The person who does the work, beside what the captain has to pay with."""

from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.lettering import BODY
from doppleganger.client.play.session import Session
from doppleganger.client.ui.purse import Purse
from doppleganger.client.ui.widgets import Ui

HEIGHT = 100
_PORTRAIT_WIDTH = 82


class Host:
    def __init__(self, session: Session, person: str | None) -> None:
        """A counter that a scenario opened with nobody talked to has no portrait."""
        self._session, self._person, self._purse = session, person, Purse()

    def draw(self, ui: Ui, corner: Box) -> None:
        box, progress = corner._replace(height=HEIGHT), self._session.game.progress
        ui.frame("inset", box)
        row = Box(box.x + _PORTRAIT_WIDTH, box.y + 10, box.width - _PORTRAIT_WIDTH - 8, BODY.line_height)
        if self._person:
            ui.heading(BODY.shortened(ui.say.name(self._person), row.width - 8), row.moved(-2, 0))
            if found := self._session.portrait_of(self._person):
                picture = found[0]
                x = box.x + (_PORTRAIT_WIDTH - picture.width) // 2 + picture.anchor_x
                ui.canvas.draw(picture, x, box.bottom - 2 - picture.height + picture.anchor_y)
        self._purse.draw(ui, "gold", progress.gold, row.moved(0, 22))
        self._purse.draw(ui, "scrap", progress.scrap, row.moved(0, 52))
