"""This panel pictures the controls, with the keys as they are bound."""

from doppleganger.client.app.screen import Screen
from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.lettering import BODY
from doppleganger.client.drawing.sprites import sprite
from doppleganger.client.input.actions import (
    DIRECTIONS,
    POTION_ACTIONS,
    SKILL_ACTIONS,
    FixedAction,
    InputAction,
)
from doppleganger.client.ui.widgets import Ui
from doppleganger.core.words import CLONE_KEY
from doppleganger.saves.controls import WALKING, Control

_ROW_HEIGHT = 19
_INPUTS_WIDTH = 96
_ICONS: dict[InputAction, str] = {
    FixedAction.PRIMARY: "icon/mouse_left",
    FixedAction.SECONDARY: "icon/mouse_right",
}
_ROWS: dict[str, tuple[InputAction, ...]] = {
    "controls/walk": (FixedAction.PRIMARY,),
    "controls/strike_still": (FixedAction.STAND_STILL, FixedAction.PRIMARY),
    "controls/shoot": (FixedAction.SECONDARY,),
    "controls/sidestep": (Control.SIDESTEP,),
    "controls/skills": SKILL_ACTIONS[:CLONE_KEY],
    "controls/ghost": (SKILL_ACTIONS[CLONE_KEY],),
    "controls/potions": POTION_ACTIONS,
    "controls/panels": (Control.INVENTORY, Control.SKILL_TREE, Control.SHEET, Control.JOURNAL),
    "map/title": (Control.ZONE_MAP,),
    "controls/shout": (Control.SHOUT,),
    "options/title": (Control.OPTIONS,),
    "controls/back": (FixedAction.BACK,),
    "controls/menus": tuple(DIRECTIONS),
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


def _draw_inputs(ui: Ui, inputs: tuple[InputAction, ...], box: Box) -> None:
    room = box.width // len(inputs)
    widths = [
        16 if action in _ICONS else min(max(BODY.width(ui.key_label(action)) + 8, 14), room)
        for action in inputs
    ]
    x = box.centre_x - sum(widths) // 2
    for action, width in zip(inputs, widths, strict=True):
        if action in _ICONS:
            ui.canvas.draw(sprite(_ICONS[action]), x + width // 2, box.centre_y)
        else:
            ui.keycap(action, x + width // 2, box.y + 3, room - 2)
        x += width
