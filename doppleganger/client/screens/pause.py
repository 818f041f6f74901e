"""The campaign's pause menu resumes, saves or leaves the game."""

from doppleganger.client.app.screen import Screen
from doppleganger.client.panels.controls import ControlsScreen
from doppleganger.client.panels.pause import draw_pause_menu
from doppleganger.client.play.session import Session
from doppleganger.client.ui.hotspots import Action
from doppleganger.client.ui.widgets import Ui
from doppleganger.core.commands import Use
from doppleganger.core.words import ThingKind


class PauseScreen(Screen):
    def __init__(self, session: Session, to_title: Action) -> None:
        super().__init__(session.shell)
        self._session = session
        self._leave = to_title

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

    def _walk_to_the_cabin(self) -> None:
        self.close()
        self._session.submit(
            *(Use(door.id) for door in self._session.game.world.usable(ThingKind.CABIN_DOOR)[:1])
        )
