"""This panel lists the three slots, each with any newer checkpoint beside it, and all checkpoints."""

import errno
from collections.abc import Callable
from functools import cache, partial

from doppleganger.client.app.screen import Screen
from doppleganger.client.app.shell import Shell
from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.palette import FAINT, GOLD, WORSE
from doppleganger.client.panels.dialogs import LastWarning
from doppleganger.client.screens.save_cards import CARD_HEIGHT, Card, SlotSummary
from doppleganger.client.screens.slot_choice import SlotChoice
from doppleganger.client.ui.pager import Pager
from doppleganger.client.ui.widgets import BUTTON_HEIGHT, Ui
from doppleganger.saves.checkpoints import Found, delete_checkpoint

Resume = Callable[[Found], object]
_PER_PAGE = 4
_DELETE_WIDTH = 62


def card_of(shell: Shell, found: Found) -> Card:
    return Card.of(shell, found.checkpoint, from_backup=found.from_backup)


class LoadScreen(SlotChoice):
    def __init__(
        self, shell: Shell, checkpoints: list[Found], load: Callable[[SlotSummary], object], resume: Resume
    ) -> None:
        """The list of checkpoints is the title screen's own, so what is deleted here is gone there too."""
        super().__init__(shell, "title/load", load)
        self._checkpoints, self._resume = checkpoints, resume
        self.refresh()

    def refresh(self) -> None:
        """Each slot gets the checkpoint that is furthest on, so a look at an older save hides nothing."""
        self._newer = {
            summary.slot: (found, card_of(self.shell, found))
            for summary in self.summaries
            if (found := max(filter(summary.is_behind, self._checkpoints), key=_time_played, default=None))
        }
        self.slot_width, self.room_beside = (310, 286) if self._newer else (SlotChoice.slot_width, 0)

    def draw_beside(self, ui: Ui, summary: SlotSummary, box: Box) -> None:
        plank = Box(box.x + 18, box.y, box.width - 18, box.height)
        if self._newer and summary.slot not in self._newer:
            ui.frame("inset", plank)
            ui.text(
                ui.say("checkpoint/none_newer"), plank.centre_x, plank.centre_y - 7, FAINT, align="centre"
            )
        elif self._newer:
            found, card = self._newer[summary.slot]
            ui.text("→", box.x + 9, box.centre_y - 7, GOLD, align="centre")
            face = ui.plank(f"checkpoint/{summary.slot}", plank, partial(self._resume, found))
            title = ui.say("checkpoint/newer" if summary.loaded else "checkpoint/title")
            card.draw(ui, _inside(face), title)

    def draw_buttons(self, ui: Ui, row: Box) -> None:
        if not self._checkpoints:
            super().draw_buttons(ui, row)
            return
        button = Box(row.centre_x - 173, row.y, 170, row.height)
        ui.button("checkpoint/all", button, self._list_all, count=len(self._checkpoints))
        ui.button("common/back", button.moved(176, 0), self.close)

    def _list_all(self) -> None:
        self.shell.push(CheckpointList(self.shell, self._checkpoints, self._resume, self.refresh))


class CheckpointList(Screen):
    def __init__(
        self, shell: Shell, checkpoints: list[Found], resume: Resume, on_delete: Callable[[], object]
    ) -> None:
        super().__init__(shell)
        self._checkpoints, self._resume, self._on_delete = checkpoints, resume, on_delete
        self._pager = Pager("checkpoints", _PER_PAGE)
        by_file = {found.file: found for found in checkpoints}
        self._card = cache(lambda file: card_of(shell, by_file[file]))

    def scroll(self, lines: int) -> None:
        self._pager.scroll(lines)

    def draw(self, ui: Ui) -> None:
        rows = min(len(self._checkpoints), _PER_PAGE)
        inside = ui.panel(440, rows * (CARD_HEIGHT + 5) + 86, ui.say("checkpoint/list"))
        ui.text(ui.say("checkpoint/about"), inside.centre_x, inside.y, FAINT, align="centre")
        row = Box(inside.x, inside.y + 19, inside.width - _DELETE_WIDTH - 4, CARD_HEIGHT)
        for number, found in enumerate(self._pager.shown(self._checkpoints)):
            face = ui.plank(f"playthrough/{number}", row, partial(self._resume, found))
            self._card(found.file).draw(ui, _inside(face))
            delete = Box(row.right + 4, row.centre_y - BUTTON_HEIGHT // 2, _DELETE_WIDTH, BUTTON_HEIGHT)
            ui.button("checkpoint/delete", delete, partial(self._ask_to_delete, found), number=number)
            row = row.moved(0, CARD_HEIGHT + 5)
        ui.footer_button("common/back", inside, self.close)
        self._pager.draw(ui, inside._replace(y=inside.bottom - BUTTON_HEIGHT, height=BUTTON_HEIGHT))

    def _ask_to_delete(self, found: Found) -> None:
        say, checkpoint = self.shell.say, found.checkpoint
        name = checkpoint.name or say("checkpoint/unnamed")
        warning = say("checkpoint/delete_warning", name=name, date=say.date(checkpoint.saved_at))
        self.shell.push(LastWarning(self.shell, warning, "checkpoint/delete", partial(self._delete, found)))

    def _delete(self, found: Found) -> None:
        try:
            delete_checkpoint(found.file)
        except OSError as error:
            key = "checkpoint/in_use" if error.errno == errno.EBUSY else "checkpoint/not_deleted"
            self.shell.notices.remark(self.shell.say(key, cause=error.strerror), WORSE)
            return
        self._checkpoints.remove(found)
        self._on_delete()
        if not self._checkpoints:
            self.close()


def _time_played(found: Found) -> int:
    return found.checkpoint.progress.ticks


def _inside(plank: Box) -> Box:
    return Box(plank.x + 12, plank.y, plank.width - 24, plank.height)
