"""The three slots, to start in, load or save to."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.lettering import HEADING, HEADING_OUTLINED
from doppleganger.client.drawing.palette import CREAM, GOLD, WORSE
from doppleganger.client.drawing.sprites import sprite
from doppleganger.client.screen import Screen
from doppleganger.client.shell import Shell
from doppleganger.client.ui.widgets import BUTTON_HEIGHT, Ui
from doppleganger.core.errors import InputError
from doppleganger.core.words import SAVE_SLOTS
from doppleganger.saves import slots
from doppleganger.saves.format import NewerSaveError, SavedGame

_ROW_HEIGHT = 48


@dataclass(frozen=True)
class SlotSummary:
    slot: int
    loaded: slots.Loaded[SavedGame] | None = None
    level: int = 1
    fault: InputError | None = None

    @property
    def fault_label(self) -> str:
        return "slots/newer" if isinstance(self.fault, NewerSaveError) else "slots/damaged"

    @property
    def used(self) -> bool:
        return bool(self.loaded or self.fault)


class SlotChoice(Screen):
    empty_label = "title/new_game"

    def __init__(self, shell: Shell, title: str, on_pick: Callable[[SlotSummary], object]) -> None:
        super().__init__(shell)
        self._title, self._on_pick = title, on_pick
        self._summaries = [_summary(shell, slot) for slot in SAVE_SLOTS]
        self.suggested: int | None = None

    def draw(self, ui: Ui) -> None:
        inside = ui.panel(380, 228, ui.say(self._title))
        for number, summary in enumerate(self._summaries):
            row = Box(inside.x, inside.y + 2 + number * (_ROW_HEIGHT + 5), inside.width, _ROW_HEIGHT)
            self._draw_slot(
                ui, summary, ui.plank(f"slot/{summary.slot}", row, partial(self._on_pick, summary))
            )
        self.draw_buttons(ui, Box(inside.x, inside.bottom - BUTTON_HEIGHT, inside.width, BUTTON_HEIGHT))

    def draw_buttons(self, ui: Ui, row: Box) -> None:
        ui.button("common/back", row.centred(120, row.height), self.close)

    def _draw_slot(self, ui: Ui, summary: SlotSummary, box: Box) -> None:
        colour = GOLD if summary.slot == self.suggested else CREAM
        ui.frame("inset", Box(box.x + 9, box.y + 9, 28, 28))
        ui.text(str(summary.slot), box.x + 23, box.y + 13, colour, HEADING, "centre")
        if summary.slot == self.suggested:
            ui.canvas.draw(sprite("ui/bearing"), box.x + 2, box.centre_y - 1)
        left = box.x + 46
        if summary.loaded:
            self._draw_save(ui, summary, summary.loaded, Box(left, box.y, box.right - 12 - left, box.height))
        elif summary.fault:
            ui.text(ui.say(summary.fault_label), left, box.y + 16, CREAM)
        else:
            ui.text(ui.say(self.empty_label), left, box.y + 13, colour, HEADING)

    def _draw_save(self, ui: Ui, summary: SlotSummary, loaded: slots.Loaded[SavedGame], box: Box) -> None:
        saved, progress = loaded.game, loaded.game.progress
        date = ui.say.date(saved.saved_at)
        date_width = ui.text(date, box.right, box.y + 9, align="right")
        ui.text(
            HEADING.shortened(saved.name, box.width - date_width - 8),
            box.x,
            box.y + 5,
            GOLD,
            HEADING_OUTLINED,
        )
        islands = {zone.island.id: zone.island.name for zone in self.shell.setting.islands.first_zones}
        facts = (
            ui.say(islands.get(progress.island, progress.island)),
            ui.say("hud/level", level=summary.level),
            *([ui.say("tide/name", tide=progress.tide)] if progress.tide else []),
            ui.say.play_time(progress.ticks),
        )
        ui.text(" · ".join(facts), box.x, box.y + 26)
        if loaded.from_backup:
            ui.text(ui.say("slots/backup"), box.right, box.y + 26, WORSE, align="right")
        elif progress.console:
            ui.text(ui.say("slots/console"), box.right, box.y + 26, GOLD, align="right")


def _summary(shell: Shell, slot: int) -> SlotSummary:
    """One bad slot never hides the others."""
    from doppleganger.campaign.campaign import captain_sheet

    file = slots.slot_file(shell.home, slot)
    if not slots.is_used(file):
        return SlotSummary(slot)
    try:
        loaded = slots.load(file)
    except InputError as fault:
        return SlotSummary(slot, fault=fault)
    return SlotSummary(slot, loaded, captain_sheet(shell.setting.rules, loaded.game.progress).level)
