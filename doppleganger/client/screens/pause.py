"""The pause menu."""

from functools import partial

from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.lettering import HEADING
from doppleganger.client.screens.controls import ControlsScreen
from doppleganger.client.screens.dialogs import Question
from doppleganger.client.screens.preferences import draw_preferences
from doppleganger.client.shell import Screen, Shell
from doppleganger.client.ui.hotspots import Action
from doppleganger.client.ui.widgets import Ui


def ask_before_leaving(shell: Shell, to_title: Action) -> None:
    shell.push(Question(shell, shell.say("pause/unsaved_warning"), "pause/leave", to_title))


class PauseScreen(Screen):
    def __init__(self, shell: Shell, to_title: Action) -> None:
        super().__init__(shell)
        self._to_title = to_title

    def draw(self, ui: Ui) -> None:
        shell, inside = self.shell, ui.panel(196, 164, ui.say("pause/title"))
        actions: dict[str, Action] = {
            "common/resume": self.close,
            "title/controls": lambda: shell.push(ControlsScreen(shell)),
            "pause/main_menu": partial(ask_before_leaving, shell, self._to_title),
        }
        for number, (label, action) in enumerate(actions.items()):
            ui.button(label, Box(inside.x, inside.y + 2 + number * 32, inside.width, 28), action, HEADING)
        draw_preferences(ui, shell, Box(inside.x, inside.bottom - 25, inside.width, 24))
