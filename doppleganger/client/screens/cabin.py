"""The cabin door is where the captain saves."""

from functools import partial

from doppleganger.client.drawing.box import Box
from doppleganger.client.panels.dialogs import NamePrompt, Question
from doppleganger.client.play.session import Session
from doppleganger.client.screens.save_cards import SlotSummary
from doppleganger.client.screens.slot_choice import SlotChoice
from doppleganger.client.ui.hotspots import Action
from doppleganger.client.ui.widgets import Ui
from doppleganger.core.commands import Save


class CabinScreen(SlotChoice):
    empty_label = "slots/empty"

    def __init__(self, session: Session, slot: int, to_title: Action) -> None:
        super().__init__(session.shell, "save/title", self._ask)
        self._session, self._to_title = session, to_title
        self.suggested, self.first_widget = slot, f"slot/{slot}"

    def draw_buttons(self, ui: Ui, row: Box) -> None:
        half = row._replace(width=row.width // 2 - 3)
        ui.button("pause/main_menu", half, self._to_title)
        ui.button("common/resume", half.moved(half.width + 6, 0), self.close)

    def _ask(self, summary: SlotSummary) -> None:
        shell, save = self.shell, partial(self._save, summary.slot)
        if summary.loaded is None:
            shell.push(
                NamePrompt(shell, shell.say("save/name_over_fault" if summary.fault else "save/name"), save)
            )
            return
        old = summary.loaded.game
        same_game = old.progress.seed == self._session.game.progress.seed
        renamed = NamePrompt(shell, shell.say("save/name"), save)
        overwrite = partial(save, old.name) if same_game else partial(shell.push, renamed)
        shell.push(
            Question(
                shell,
                shell.say("save/overwrite_warning", name=old.name, slot=summary.slot),
                "save/overwrite",
                overwrite,
            )
        )

    def _save(self, slot: int, name: str) -> None:
        self.close()
        self._session.submit(Save(slot, name))
