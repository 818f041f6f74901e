"""The big buttons at the bottom left, in two rows of three."""

from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.palette import (
    CREAM,
    FAINT,
    GOLD,
    WHITE,
)
from doppleganger.client.drawing.sprites import sprite
from doppleganger.client.ui.hotspots import Action
from doppleganger.client.ui.widgets import Ui

_GAP = 2


def cell_of(box: Box, column: int, row: int, columns: int = 3) -> Box:
    width, height = (box.width - _GAP * (columns - 1)) // columns, (box.height - _GAP) // 2
    return Box(box.x + column * (width + _GAP), box.y + row * (height + _GAP), width, height)


def big_button(ui: Ui, key: str, icon: str, box: Box, action: Action | None, *, lit: bool = False) -> bool:
    """Returns whether the pointer is on it."""
    face = ui.plank(key, box, action)
    if lit:
        ui.canvas.fill(face.inset(3), GOLD.faded(0.3))
    ui.canvas.draw(sprite(icon), face.centre_x, face.y + 14, WHITE if action else WHITE.faded(0.4))
    ui.text(ui.say(key), face.centre_x, face.bottom - 18, CREAM if action else FAINT, align="centre")
    return ui.hotspots.add(key, box, action)
