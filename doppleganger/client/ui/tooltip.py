"""A tooltip is a box of lines that follows the pointer."""

from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.lettering import BODY, Face
from doppleganger.client.ui.widgets import Ui
from doppleganger.client.ui.wording import Line

_WIDTH_IN_LINES = 16
_PADDING = 7
_FIGURE_GAP = 12


def draw_tooltip(ui: Ui) -> None:
    """Draw the tooltip beside the pointer and inside the window.

    One too tall for large text uses the usual size.
    """
    if not ui.tooltip:
        return
    (x, y), window = ui.hotspots.pointer.int_tuple, ui.canvas.box
    face = ui.reading if _height(_rows(ui, ui.reading), ui.reading) <= window.height else BODY
    rows = _rows(ui, face)
    widths = (
        face.width(row.text) + (face.width(row.figure) + _FIGURE_GAP) * bool(row.figure) for row in rows
    )
    width, height = max(widths) + 2 * _PADDING, _height(rows, face)
    x = x + 14 if x + 14 + width < window.right else max(x - 6 - width, 0)
    y = y + 14 if y + 14 + height < window.bottom else max(y - 8 - height, 0)
    if ui.hotspots.by_keys:
        # The tooltip goes in the far corner, where it hides none of the widgets that the arrows go to next.
        x, y = (
            2 if at > middle else end - size - 2
            for at, middle, end, size in (
                (ui.hotspots.pointer.x, window.centre_x, window.right, width),
                (ui.hotspots.pointer.y, window.centre_y, window.bottom, height),
            )
        )
    if (read := ui.being_read) and all(read.overlap(Box(x, y, width, height))[2:]):
        x = (
            max(read.x - 2 - width, 0)
            if read.centre_x > window.centre_x
            else min(read.right + 2, window.right - width)
        )
    ui.frame("tooltip", Box(x, y, width, height))
    for number, row in enumerate(rows):
        top = y + _PADDING - 2 + number * face.line_height
        ui.text(row.text, x + _PADDING, top, row.colour, face)
        ui.text(row.figure, x + width - _PADDING, top, row.colour, face, "right")


def _rows(ui: Ui, face: Face) -> list[Line]:
    return [
        line._replace(text=text)
        for line in ui.tooltip
        for text in (
            [line.text] if line.figure else face.wrapped(line.text, _WIDTH_IN_LINES * face.line_height)
        )
    ]


def _height(rows: list[Line], face: Face) -> int:
    return len(rows) * face.line_height + 2 * _PADDING - 2
