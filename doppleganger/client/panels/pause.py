"""The pause menu."""

from doppleganger.client.app.screen import Screen
from doppleganger.client.app.shell import Shell
from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.lettering import HEADING
from doppleganger.client.panels.controls import ControlsScreen
from doppleganger.client.panels.preferences import draw_preferences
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


def draw_pause_menu(ui: Ui, shell: Shell, actions: dict[str, Action]) -> None:
    inside = ui.panel(196, 68 + 32 * len(actions), ui.say("pause/title"))
    for number, (label, action) in enumerate(actions.items()):
        ui.button(label, Box(inside.x, inside.y + 2 + number * 32, inside.width, 28), action, HEADING)
    draw_preferences(ui, shell, Box(inside.x, inside.bottom - 25, inside.width, 24))
