"""This panel asks where on an island to land."""

from collections.abc import Callable
from functools import partial

from doppleganger.client.app.screen import Screen
from doppleganger.client.app.shell import Shell
from doppleganger.client.drawing.box import Box
from doppleganger.client.ui.pager import Pager
from doppleganger.client.ui.widgets import BUTTON_HEIGHT, Ui

_PITCH = BUTTON_HEIGHT + 4
_PER_PAGE = 10


class LandingChoice(Screen):
    hides_panels = False

    def __init__(self, shell: Shell, landings: dict[str, str], on_pick: Callable[[str], object]) -> None:
        """`landings` gives the translation key of each one's name."""
        super().__init__(shell)
        self._landings, self._on_pick = landings, on_pick
        self._pager = Pager("landings", _PER_PAGE)

    def scroll(self, lines: int) -> None:
        self._pager.scroll(lines)

    def draw(self, ui: Ui) -> None:
        shown = self._pager.shown(list(self._landings.items()))
        width = 260 if self._pager.pages == 1 else 330
        inside = ui.panel(width, min(len(self._landings), _PER_PAGE) * _PITCH + 70, ui.say("chart/where"))
        row = Box(inside.x, inside.y + 2, inside.width, BUTTON_HEIGHT)
        for number, (landing, name) in enumerate(shown):
            ui.button(name, row.moved(0, number * _PITCH), partial(self._pick, landing))
        ui.footer_button("common/back", inside, self.close)
        self._pager.draw(ui, row._replace(y=inside.bottom - BUTTON_HEIGHT))

    def _pick(self, landing: str) -> None:
        self.close()
        self._on_pick(landing)
