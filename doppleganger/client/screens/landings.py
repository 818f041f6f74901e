"""The choice of where on an island to land."""

from collections.abc import Callable
from functools import partial

from doppleganger.client.drawing.box import Box
from doppleganger.client.screen import Screen
from doppleganger.client.shell import Shell
from doppleganger.client.ui.widgets import BUTTON_HEIGHT, Ui

_PITCH = BUTTON_HEIGHT + 4


class LandingChoice(Screen):
    hides_panels = False

    def __init__(self, shell: Shell, landings: dict[str, str], on_pick: Callable[[str], object]) -> None:
        """`landings` gives the translation key of each one's name."""
        super().__init__(shell)
        self._landings, self._on_pick = landings, on_pick

    def draw(self, ui: Ui) -> None:
        inside = ui.panel(260, len(self._landings) * _PITCH + 70, ui.say("chart/where"))
        row = Box(inside.x, inside.y + 2, inside.width, BUTTON_HEIGHT)
        for number, (landing, name) in enumerate(self._landings.items()):
            ui.button(name, row.moved(0, number * _PITCH), partial(self._pick, landing))
        ui.footer_button("common/back", inside, self.close)

    def _pick(self, landing: str) -> None:
        self.close()
        self._on_pick(landing)
