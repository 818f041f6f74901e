"""The logbook's panel, with a tab for each page."""

from collections.abc import Callable
from functools import partial

from doppleganger.client.app.screen import Screen
from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.palette import GOLD
from doppleganger.client.play.session import Session
from doppleganger.client.screens.logbook.best import BestVoyages
from doppleganger.client.screens.logbook.deeds import Deeds
from doppleganger.client.screens.logbook.finds import Uniques, Whispers
from doppleganger.client.screens.logbook.fittings import Fittings
from doppleganger.client.screens.logbook.foes import Foes
from doppleganger.client.screens.logbook.page import Page
from doppleganger.client.ui.name_tags import draw_rim
from doppleganger.client.ui.pager import WIDTH
from doppleganger.client.ui.widgets import BUTTON_HEIGHT, Ui

VOYAGES, SHIP = "logbook/voyages", "logbook/ship"
_PAGES: dict[str, Callable[[Session], Page]] = {
    VOYAGES: BestVoyages,
    SHIP: Fittings,
    "logbook/deeds": Deeds,
    "logbook/whispers": Whispers,
    "logbook/uniques": Uniques,
    "logbook/foes": Foes,
}
_GAP, _BACK_WIDTH = 4, 90


class LogbookPanel(Screen):
    def __init__(self, session: Session, tab: str = VOYAGES) -> None:
        super().__init__(session.shell)
        self._pages = {name: page(session) for name, page in _PAGES.items()}
        self._tab = self.first_widget = tab

    def scroll(self, lines: int) -> None:
        self._pages[self._tab].pager.scroll(lines)

    def draw(self, ui: Ui) -> None:
        inside, page = ui.panel(612, 340, ui.say("logbook/title")), self._pages[self._tab]
        tab = Box(inside.x, inside.y, (inside.width + _GAP) // len(_PAGES) - _GAP, BUTTON_HEIGHT)
        for number, name in enumerate(_PAGES):
            box = tab.moved(number * (tab.width + _GAP), 0)
            ui.button(name, box, partial(self._turn_to, name))
            if name == self._tab:
                ui.canvas.fill(box.inset(2), GOLD.faded(0.25))
                draw_rim(ui, box, GOLD)
        foot = inside._replace(y=inside.bottom - BUTTON_HEIGHT, height=BUTTON_HEIGHT)
        page.draw(ui, inside._replace(y=tab.bottom + _GAP, height=foot.y - tab.bottom - 2 * _GAP))
        ui.text(page.summary(ui), foot.x + 2, foot.y + 4, GOLD)
        back = foot._replace(x=foot.right - _BACK_WIDTH, width=_BACK_WIDTH)
        ui.button("common/back", back, self.close)
        page.pager.draw(ui, foot._replace(x=back.x - WIDTH - 2 * _GAP, width=WIDTH))

    def _turn_to(self, tab: str) -> None:
        self._tab = tab
