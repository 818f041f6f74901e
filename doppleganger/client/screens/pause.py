"""The pause menu."""

from functools import partial

from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.lettering import HEADING
from doppleganger.client.screens.controls import ControlsScreen
from doppleganger.client.screens.leaving import leave_the_game
from doppleganger.client.screens.preferences import draw_preferences
from doppleganger.client.session import Session
from doppleganger.client.shell import Screen
from doppleganger.client.ui.hotspots import Action
from doppleganger.client.ui.widgets import BUTTON_HEIGHT, Ui


class PauseScreen(Screen):
    def __init__(self, session: Session, to_title: Action) -> None:
        super().__init__(session.shell)
        self._leave = partial(leave_the_game, session, to_title)

    def draw(self, ui: Ui) -> None:
        shell, inside = self.shell, ui.panel(196, 190, ui.say("pause/title"))
        actions: dict[str, Action] = {
            "common/resume": self.close,
            "title/controls": lambda: shell.push(ControlsScreen(shell)),
            "pause/main_menu": self._leave,
        }
        for number, (label, action) in enumerate(actions.items()):
            ui.button(label, Box(inside.x, inside.y + 2 + number * 32, inside.width, 28), action, HEADING)
        lessons = Box(inside.x, inside.bottom - 51, inside.width, BUTTON_HEIGHT)
        ui.button("guide/skip" if shell.settings.lessons else "guide/show", lessons, shell.toggle_lessons)
        draw_preferences(ui, shell, Box(inside.x, inside.bottom - 25, inside.width, 24))
