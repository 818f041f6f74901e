"""This panel explains how to play, and how the dice work."""

from functools import partial

from doppleganger.client.app.screen import Screen
from doppleganger.client.app.shell import Shell
from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.lettering import BODY
from doppleganger.client.drawing.palette import GOLD
from doppleganger.client.drawing.sprites import sprite
from doppleganger.client.ui.widgets import BUTTON_HEIGHT, Ui

_PAGES = {
    "goal": {
        "hire": "mark/gold",
        "explore": "icon/map",
        "exit": "pin/exit",
        "death": "mark/skull",
        "relics": "icon/maze.trophy",
    },
    "dice": {
        "modifier": "mark/strength",
        "turns": "icon/maze.turns",
        "attack": "icon/maze.attack",
        "natural": "icon/maze.die",
        "save": "icon/maze.spell",
        "reading": "icon/maze.log",
    },
    "arms": {
        "adaptable": "item/maze.long_sword",
        "loading": "item/maze.light_crossbow",
        "types": "item/maze.mace",
        "wheel": "element/water",
        "elemental": "element/fire",
    },
    "keys": {
        "walk": "icon/maze.forward",
        "fight": "icon/mouse_left",
        "haste": "icon/maze.turns",
        "menus": "icon/maze.interact",
        "panels": "icon/bag",
        "speed": "icon/options",
    },
}
_INDENT = 30


class HelpScreen(Screen):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.page = next(iter(_PAGES))

    def draw(self, ui: Ui) -> None:
        inside = ui.panel(600, 326, ui.say("maze/help"))
        width = inside.width // len(_PAGES)
        for number, page in enumerate(_PAGES):
            tab, label = (
                Box(inside.x + number * width, inside.y, width - 3, BUTTON_HEIGHT),
                f"maze/help/{page}",
            )
            if page == self.page:
                ui.frame("tooltip", tab)
                ui.text(ui.say(label), tab.centre_x, tab.y + 4, GOLD, align="centre")
                ui.hotspots.add(label, tab)
            else:
                ui.button(label, tab, partial(setattr, self, "page", page))
        box = Box(inside.x, inside.y + BUTTON_HEIGHT + 4, inside.width, inside.height - 2 * BUTTON_HEIGHT - 8)
        ui.frame("inset", box)
        text = Box(box.x + 6 + _INDENT, box.y + 8, box.width - 14 - _INDENT, 0)
        for topic, icon in _PAGES[self.page].items():
            ui.canvas.draw(sprite(icon), box.x + 19, text.y + 10)
            below = ui.paragraph(ui.say(f"maze/help/{self.page}/{topic}"), text)
            text = text._replace(y=max(below, text.y + 2 * BODY.line_height) + 9)
        ui.footer_button("common/back", inside, self.close)
