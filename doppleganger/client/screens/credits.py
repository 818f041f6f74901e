"""The credits say who and what made the game."""

from doppleganger.client.app.screen import Screen
from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.palette import GOLD
from doppleganger.client.drawing.sprites import sprite
from doppleganger.client.ui.widgets import Ui

SECTIONS = ("design", "made", "libraries")
_PORTRAIT_ROOM = 76


class CreditsScreen(Screen):
    def draw(self, ui: Ui) -> None:
        inside = ui.panel(440, 228, ui.say("title/credits"))
        ui.canvas.draw(sprite("portrait/captain"), inside.x + 36, inside.y + 122)
        ui.canvas.draw(sprite("portrait/ghost"), inside.right - 36, inside.y + 122)
        top = inside.y + 6
        for section in SECTIONS:
            ui.text(ui.say(f"credits/{section}"), inside.centre_x, top, GOLD, align="centre")
            column = Box(inside.x + _PORTRAIT_ROOM, top + 13, inside.width - 2 * _PORTRAIT_ROOM, 0)
            top = ui.paragraph(ui.say(f"credits/{section}/names"), column, align="centre") + 9
        ui.footer_button("common/back", inside, self.close)
