"""The campaign and the maze draw their pause menus alike."""

from doppleganger.client.app.shell import Shell
from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.lettering import HEADING
from doppleganger.client.panels.preferences import draw_preferences
from doppleganger.client.ui.hotspots import Action
from doppleganger.client.ui.widgets import Ui


def draw_pause_menu(ui: Ui, shell: Shell, actions: dict[str, Action]) -> None:
    inside = ui.panel(196, 68 + 32 * len(actions), ui.say("pause/title"))
    for number, (label, action) in enumerate(actions.items()):
        ui.button(label, Box(inside.x, inside.y + 2 + number * 32, inside.width, 28), action, HEADING)
    draw_preferences(ui, shell, Box(inside.x, inside.bottom - 25, inside.width, 24))
