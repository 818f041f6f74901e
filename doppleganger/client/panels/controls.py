"""This panel pictures the controls, with the keys as they are bound."""

from doppleganger.client.app.screen import Screen
from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.lettering import BODY
from doppleganger.client.drawing.sprites import sprite
from doppleganger.client.input import keys
from doppleganger.client.ui.widgets import Ui
from doppleganger.core.words import CLONE_KEY
from doppleganger.saves.controls import WALKING

_ROW_HEIGHT = 19
_INPUTS_WIDTH = 96
_ROWS: dict[str, tuple[str, ...]] = {
    "controls/walk": ("mouse_left",),
    "controls/strike_still": ("SHIFT", "mouse_left"),
    "controls/shoot": ("mouse_right",),
    "controls/skills": keys.SKILLS[:CLONE_KEY],
    "controls/ghost": (keys.SKILLS[CLONE_KEY],),
    "controls/potions": keys.POTIONS,
    "controls/panels": (keys.INVENTORY, keys.SKILL_TREE, keys.SHEET, keys.JOURNAL),
    "map/title": (keys.ZONE_MAP,),
    "controls/shout": (keys.SHOUT,),
    "options/title": (keys.OPTIONS,),
    "controls/back": (keys.BACK,),
    "controls/menus": tuple(keys.ARROWS),
}


class ControlsScreen(Screen):
    def draw(self, ui: Ui) -> None:
        rows = _ROWS | ({"controls/walk_by_keys": WALKING} if ui.settings.walk_by_keys else {})
        inside = ui.panel(480, len(rows) * _ROW_HEIGHT + 72, ui.say("title/controls"))
        for number, (meaning, inputs) in enumerate(rows.items()):
            cell = Box(inside.x, inside.y + 2 + number * _ROW_HEIGHT, _INPUTS_WIDTH, _ROW_HEIGHT - 1)
            ui.frame("button.disabled", cell)
            _draw_inputs(ui, inputs, cell)
            ui.text(ui.say(meaning), cell.right + 8, cell.y + 2)
        ui.footer_button("common/back", inside, self.close)


def _draw_inputs(ui: Ui, inputs: tuple[str, ...], box: Box) -> None:
    room = box.width // len(inputs)
    widths = [
        16 if name.startswith("mouse") else min(max(BODY.width(ui.key_label(name)) + 8, 14), room)
        for name in inputs
    ]
    x = box.centre_x - sum(widths) // 2
    for name, width in zip(inputs, widths, strict=True):
        if name.startswith("mouse"):
            ui.canvas.draw(sprite(f"icon/{name}"), x + width // 2, box.centre_y)
        else:
            ui.keycap(name, x + width // 2, box.y + 3, room - 2)
        x += width
