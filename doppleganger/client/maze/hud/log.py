"""The log shows its last lines under the view, and all of them over the view when asked."""

from functools import partial
from itertools import islice

from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.lettering import BODY
from doppleganger.client.drawing.palette import (
    CREAM,
    FAINT,
)
from doppleganger.client.maze.event_log import EventLog
from doppleganger.client.ui.widgets import Ui
from doppleganger.client.ui.wording import Line

_PADDING = 6


def draw_log(ui: Ui, event_log: EventLog, box: Box, skipping: int = 0, margin: int = 0) -> None:
    """Draw the log with the newest line at the bottom, and `margin` left free at the right."""
    ui.frame("inset", box)
    if not len(event_log):
        ui.paragraph(
            ui.say("maze/log/empty"), box.inset(_PADDING).moved(0, box.height // 2 - 14), FAINT, "centre"
        )
    width, fitting = box.width - 2 * _PADDING - margin, (box.height - _PADDING) // BODY.line_height
    rows = (
        (row, line.colour)
        for line in event_log.newest_first(skipping)
        for row in reversed(BODY.wrapped(line.text, width))
    )
    for number, (row, colour) in enumerate(islice(rows, fitting), start=1):
        ui.text(row, box.x + _PADDING, box.bottom - _PADDING - number * BODY.line_height, colour)


class LongLog:
    def __init__(self, event_log: EventLog) -> None:
        self._event_log = event_log
        self.open = False
        self._skipping = 0

    def toggle(self) -> None:
        self.open, self._skipping = not self.open, 0

    def scroll(self, lines: int) -> None:
        self._skipping = max(0, min(self._skipping - lines, len(self._event_log) - 1))

    def draw_last_lines(self, ui: Ui, box: Box) -> None:
        """Draw the last lines, with an arrow in their corner that opens the rest."""
        draw_log(ui, self._event_log, box, margin=14)
        corner = Box(box.right - 20, box.y + 3, 17, 19)
        face = ui.plank("maze/log", corner, self.toggle)
        ui.text("↓" if self.open else "↑", face.centre_x, face.y + 2, align="centre")
        if ui.hotspots.add("maze/log", corner, self.toggle):
            ui.tooltip = [Line(ui.say("maze/log"))]

    def draw(self, ui: Ui, box: Box) -> None:
        ui.hotspots.add("maze/long_log", box)
        draw_log(ui, self._event_log, box, self._skipping, margin=22)
        older, newer = self._skipping < len(self._event_log) - 1, self._skipping > 0
        for arrow, top, lines, more in (("↑", box.y + 4, -8, older), ("↓", box.bottom - 26, 8, newer)):
            face = ui.plank(
                f"maze/log{arrow}",
                Box(box.right - 24, top, 20, 22),
                partial(self.scroll, lines) if more else None,
            )
            ui.text(arrow, face.centre_x, face.y + 4, CREAM if more else FAINT, align="centre")
