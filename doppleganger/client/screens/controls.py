"""The picture of the controls."""

from doppleganger.client import keys
from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.lettering import BODY
from doppleganger.client.drawing.sprites import sprite
from doppleganger.client.shell import Screen
from doppleganger.client.ui.widgets import Ui
from doppleganger.core.words import CLONE_KEY

_ROW_HEIGHT = 20
_INPUTS_WIDTH = 72
_ROWS = {
    "controls/walk": ("mouse_left",),
    "controls/strike_still": ("key/shift", "mouse_left"),
    "controls/shoot": ("mouse_right",),
    "controls/skills": keys.SKILLS[:CLONE_KEY],
    "controls/ghost": (keys.SKILLS[CLONE_KEY],),
    "controls/potions": keys.POTIONS,
    "controls/inventory": (keys.INVENTORY,),
    "controls/skill_tree": (keys.SKILL_TREE,),
    "sheet/title": (keys.SHEET,),
    "journal/title": (keys.JOURNAL,),
    "map/title": ("key/tab",),
    "controls/shout": (keys.SHOUT,),
    "controls/back": ("key/escape",),
}


class ControlsScreen(Screen):
    def draw(self, ui: Ui) -> None:
        inside = ui.panel(440, len(_ROWS) * _ROW_HEIGHT + 72, ui.say("title/controls"))
        for number, (meaning, inputs) in enumerate(_ROWS.items()):
            row = Box(inside.x, inside.y + 2 + number * _ROW_HEIGHT, inside.width, _ROW_HEIGHT - 1)
            ui.frame("button.disabled", row._replace(width=_INPUTS_WIDTH))
            _draw_inputs(ui, [ui.say(name) for name in inputs], row._replace(width=_INPUTS_WIDTH))
            ui.text(ui.say(meaning), row.x + _INPUTS_WIDTH + 8, row.y + 3)
        ui.footer_button("common/back", inside, self.close)


def _draw_inputs(ui: Ui, inputs: list[str], box: Box) -> None:
    widths = [16 if name.startswith("mouse") else max(BODY.width(name) + 8, 14) for name in inputs]
    x = box.centre_x - sum(widths) // 2
    for name, width in zip(inputs, widths, strict=True):
        if name.startswith("mouse"):
            ui.canvas.draw(sprite(f"icon/{name}"), x + width // 2, box.centre_y)
        else:
            ui.keycap(name, x + width // 2, box.y + 4)
        x += width
