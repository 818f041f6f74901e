"""The campaign's pause menu resumes, saves or leaves the game."""

from doppleganger.client.app.screen import Screen
from doppleganger.client.drawing.box import Box
from doppleganger.client.panels.controls import ControlsScreen
from doppleganger.client.panels.pause import draw_pause_menu
from doppleganger.client.play.session import Session
from doppleganger.client.screens.voyage.codes import draw_code
from doppleganger.client.ui.hotspots import Action
from doppleganger.client.ui.widgets import BUTTON_HEIGHT, Ui
from doppleganger.core.commands import Use
from doppleganger.core.words import ThingKind

_NOTE, _BELOW_THE_MENU, _CODE_WIDTH = (340, 60), 136, 196


class PauseScreen(Screen):
    def __init__(self, session: Session, to_title: Action, voyage_note: str) -> None:
        """The note is the translation key of what becomes of a voyage if the player leaves."""
        super().__init__(session.shell)
        self._session = session
        self._leave, self._voyage_note = to_title, voyage_note

    def draw(self, ui: Ui) -> None:
        shell = self.shell
        actions: dict[str, Action] = {
            "common/resume": self.close,
            **({"pause/save": self._walk_to_the_cabin} if self._session.game.aboard else {}),
            "options/title": shell.open_options,
            "title/controls": lambda: shell.push(ControlsScreen(shell)),
            "pause/main_menu": self._leave,
        }
        draw_pause_menu(ui, shell, actions)
        if voyage := self._session.game.world.voyage:
            box = Box.around(ui.canvas.box.centre_x, ui.canvas.box.centre_y + _BELOW_THE_MENU, *_NOTE)
            ui.frame("tooltip", box)
            ui.paragraph(ui.say(self._voyage_note), box.inset(5), align="centre")
            code = Box.around(box.centre_x, box.bottom - 16, _CODE_WIDTH, BUTTON_HEIGHT)
            draw_code(ui, shell, voyage.charter, code)

    def _walk_to_the_cabin(self) -> None:
        self.close()
        self._session.submit(
            *(Use(door.id) for door in self._session.game.world.usable(ThingKind.CABIN_DOOR)[:1])
        )
