"""An item's name on a small plate, whose trim grows with its rarity."""

from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.palette import NIGHT, RARITY, Colour
from doppleganger.client.ui.widgets import Ui
from doppleganger.core.items import Item

_LONGEST = 240
_PADDING, _STUD = 4, 5


def name_tag_size(ui: Ui, item: Item) -> tuple[int, int]:
    return ui.reading.width(_name(ui, item)) + 2 * (
        _PADDING + _STUD * _studs(item)
    ), ui.reading.line_height + 3


def draw_name_tag(ui: Ui, item: Item, box: Box, opacity: float) -> None:
    """A fine item has a rim, a rare one has a stud at each end as well, and a unique has two."""
    colour = RARITY[item.rarity].faded(opacity)
    ui.canvas.fill(box, NIGHT.faded(0.85 * opacity))
    if item.rarity.rank:
        draw_rim(ui, box, colour)
    for stud in range(_studs(item)):
        for x in (box.x + _STUD * (stud + 1) - 1, box.right - _STUD * (stud + 1)):
            ui.canvas.fill(Box.around(x, box.centre_y, 3, 1), colour)
            ui.canvas.fill(Box.around(x, box.centre_y, 1, 5), colour)
    ui.text(_name(ui, item), box.centre_x, box.y + 1, colour, ui.reading, "centre")


def draw_rim(ui: Ui, box: Box, colour: Colour) -> None:
    for y in (box.y, box.bottom - 1):
        ui.canvas.fill(Box(box.x + 1, y, box.width - 2, 1), colour)
    for x in (box.x, box.right - 1):
        ui.canvas.fill(Box(x, box.y + 1, 1, box.height - 2), colour)


def _studs(item: Item) -> int:
    return max(item.rarity.rank - 1, 0)


def _name(ui: Ui, item: Item) -> str:
    return ui.reading.shortened(ui.say.item_name(item), _LONGEST)
