"""This panel offers the three slots, to start in, load or save to."""

from collections.abc import Callable
from functools import partial

from doppleganger.client.app.screen import Screen
from doppleganger.client.app.shell import Shell
from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.lettering import HEADING
from doppleganger.client.drawing.palette import CREAM, GOLD
from doppleganger.client.drawing.sprites import sprite
from doppleganger.client.screens.save_cards import CARD_HEIGHT, SlotSummary
from doppleganger.client.ui.widgets import BUTTON_HEIGHT, PANEL_PADDING, Ui
from doppleganger.core.words import SAVE_SLOTS


class SlotChoice(Screen):
    empty_label = "title/new_game"
    slot_width, room_beside = 348, 0

    def __init__(self, shell: Shell, title: str, on_pick: Callable[[SlotSummary], object]) -> None:
        super().__init__(shell)
        self._title, self._on_pick = title, on_pick
        self.summaries = [SlotSummary.read(shell, slot) for slot in SAVE_SLOTS]
        self.suggested: int | None = None

    def draw(self, ui: Ui) -> None:
        inside = ui.panel(self.slot_width + self.room_beside + 2 * PANEL_PADDING, 228, ui.say(self._title))
        for number, summary in enumerate(self.summaries):
            row = Box(inside.x, inside.y + 2 + number * (CARD_HEIGHT + 5), self.slot_width, CARD_HEIGHT)
            self._draw_slot(
                ui, summary, ui.plank(f"slot/{summary.slot}", row, partial(self._on_pick, summary))
            )
            self.draw_beside(ui, summary, row._replace(x=row.right, width=self.room_beside))
        self.draw_buttons(ui, Box(inside.x, inside.bottom - BUTTON_HEIGHT, inside.width, BUTTON_HEIGHT))

    def draw_beside(self, ui: Ui, summary: SlotSummary, box: Box) -> None:
        """Draw what stands to the right of a slot."""

    def draw_buttons(self, ui: Ui, row: Box) -> None:
        ui.button("common/back", row.centred(120, row.height), self.close)

    def _draw_slot(self, ui: Ui, summary: SlotSummary, box: Box) -> None:
        colour = GOLD if summary.slot == self.suggested else CREAM
        ui.frame("inset", Box(box.x + 9, box.y + 9, 28, 28))
        ui.text(str(summary.slot), box.x + 23, box.y + 13, colour, HEADING, "centre")
        if summary.slot == self.suggested:
            ui.canvas.draw(sprite("ui/bearing"), box.x + 2, box.centre_y - 1)
        left = box.x + 46
        if summary.card:
            summary.card.draw(ui, Box(left, box.y, box.right - 12 - left, box.height))
        elif summary.fault:
            ui.text(ui.say(summary.fault_label), left, box.y + 16, CREAM)
        else:
            ui.text(ui.say(self.empty_label), left, box.y + 13, colour, HEADING)
