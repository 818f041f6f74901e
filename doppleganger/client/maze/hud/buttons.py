"""The big buttons stand under the view, in one row or two."""

from itertools import pairwise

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

_GAP, _HEIGHT = 2, 41


def rows_in(box: Box) -> int:
    return (box.height + _GAP) // (_HEIGHT + _GAP)


def cells_of(box: Box, count: int) -> list[Box]:
    """Return the buttons' boxes in reading order, in as many rows as the box holds."""
    columns = -(-count // rows_in(box))
    edges = [box.x + (box.width + _GAP) * column // columns for column in range(columns + 1)]
    return [
        Box(left, box.y + row * (_HEIGHT + _GAP), right - left - _GAP, _HEIGHT)
        for row in range(rows_in(box))
        for left, right in pairwise(edges)
    ]


def big_button(ui: Ui, key: str, icon: str, box: Box, action: Action | None, *, lit: bool = False) -> bool:
    """Draw a big button, and return whether the pointer is on it."""
    face = ui.plank(key, box, action)
    if lit:
        ui.canvas.fill(face.inset(3), GOLD.faded(0.3))
    ui.canvas.draw(sprite(icon), face.centre_x, face.y + 14, WHITE if action else WHITE.faded(0.4))
    ui.text(ui.say(key), face.centre_x, face.bottom - 18, CREAM if action else FAINT, align="centre")
    return ui.hotspots.add(key, box, action)
