"""The cards of a choice stand side by side, and each is picked by a click or by its number."""

from collections.abc import Sequence

from doppleganger.client.app.layer import Actions
from doppleganger.client.app.screen import Screen
from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.palette import Colour
from doppleganger.client.input.actions import Pick
from doppleganger.client.ui.hotspots import Action
from doppleganger.client.ui.name_tags import draw_rim
from doppleganger.client.ui.widgets import Ui

PANEL = 632, 346
_GAP, _LIFT = 3, 2
_DEALT_IN, _DEALT_FROM = 0.2, 10
_READ_FOR = 0.4
"""A fight's last clicks and potion keys must not pick a card, so none can be picked for this long."""


class CardChoice(Screen):
    ignores_double_click = True
    first_widget = "card/1"
    _age = 0.0

    def picks(self) -> Sequence[Action]:
        raise NotImplementedError

    def update(self, seconds: float) -> None:
        self._age += seconds

    def actions(self) -> Actions:
        picks = enumerate(self.picks() if self._age >= _READ_FOR else (), start=1)
        return super().actions() | {Pick(number): pick for number, pick in picks}

    def deal_again(self) -> None:
        self._age = 0

    def deal(self, ui: Ui, row: Box, width: int, glow: Colour) -> list[tuple[Box, bool]]:
        """Return where each card lies now, and whether it is pointed at."""
        picks, dealt = self.picks(), []
        left = row.centre_x - (len(picks) * (width + _GAP) - _GAP) // 2
        for number, pick in enumerate(picks):
            box = Box(left + number * (width + _GAP), row.y, width, row.height)
            hovered = ui.hotspots.add(f"card/{number + 1}", box, pick if self._age >= _READ_FOR else None)
            to_come = max(0, 1 - self._age / (_DEALT_IN + number * _DEALT_IN / 2))
            box = box.moved(0, round(_DEALT_FROM * to_come**2) - _LIFT * hovered)
            if hovered:
                ui.cursor = "use"
                draw_rim(ui, box.inset(-1), glow)
                draw_rim(ui, box.inset(-2), glow.faded(0.5))
            dealt.append((box, hovered))
        return dealt

    def draw_number(self, ui: Ui, number: int, card: Box) -> None:
        ui.keycap(Pick(number), card.x + 12, card.y + 7)
