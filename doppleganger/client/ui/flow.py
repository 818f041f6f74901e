"""A flow is a column of text that is laid out once, so that its height is known before it is drawn."""

from collections.abc import Iterable
from dataclasses import replace

from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.lettering import BODY, Face
from doppleganger.client.drawing.palette import BETTER, FAINT, GOLD, WORSE, Colour
from doppleganger.client.ui.widgets import Ui
from doppleganger.client.ui.wording import Line

_TIGHT = replace(BODY, line_height=BODY.line_height - 1)
_GAUGE_WIDTH, _FIGURE_GAP = 12, 4
_GAUGE_COLOURS = (WORSE, GOLD, BETTER)


def faces_to_try(ui: Ui) -> tuple[Face, ...]:
    """Text that has a fixed room is set in the first of these that fits."""
    return tuple(dict.fromkeys((ui.reading, BODY, _TIGHT)))


class Flow:
    def __init__(self, width: int, face: Face) -> None:
        self.width, self.face, self.height = width, face, 0
        self._texts: list[tuple[str, int, int, Colour]] = []
        self._fills: list[tuple[Box, Colour]] = []

    def add(self, line: Line, *, gauge: float | None = None, edge: Colour | None = None) -> None:
        """Add a wrapped line. Its figure goes at the right of the last row, or under it if there is no room.

        A line with a `gauge` is a roll: its figure is the range, and the gauge tells how good the roll is.
        """
        face, top = self.face, self.height
        rows = face.wrapped(line.text, self.width)
        taken = face.width(line.figure) + (0 if gauge is None else _GAUGE_WIDTH + 2)
        if line.figure and face.width(rows[-1]) + _FIGURE_GAP + taken > self.width:
            rows.append("")
        for row in rows:
            self._texts.append((row, 0, self.height, line.colour))
            self.height += face.line_height
        last = self.height - face.line_height
        self._texts.append((line.figure, self.width - taken, last, line.colour if gauge is None else FAINT))
        if gauge is not None:
            self._add_gauge(Box(self.width - _GAUGE_WIDTH, last + face.ascent - 5, _GAUGE_WIDTH, 4), gauge)
        if edge:
            self._fills.append((Box(-3, top + 2, 1, self.height - top - 2), edge))

    def add_all(self, lines: Iterable[Line]) -> None:
        for line in lines:
            self.add(line)

    def add_run(self, phrases: Iterable[Line]) -> None:
        """Add phrases of several colours as one paragraph, which breaks only between them."""
        x = 0
        for phrase in phrases:
            if x and x + self.face.width(phrase.text) > self.width:
                x, self.height = 0, self.height + self.face.line_height
            self._texts.append((phrase.text, x, self.height, phrase.colour))
            x += self.face.width(f"{phrase.text} ")
        self.height += self.face.line_height

    def add_columns(self, lines: list[Line], gutter: int) -> None:
        """Add the lines in two columns of about the same height."""
        width = (self.width - gutter) // 2
        whole, left, right = (Flow(width, self.face) for _ in range(3))
        whole.add_all(lines)
        for line in lines:
            (left if 2 * left.height < whole.height else right).add(line)
        self.place(left, 0)
        self.place(right, self.width - width)
        self.height += max(left.height, right.height)

    def add_rule(self, colour: Colour) -> None:
        self._fills.append((Box(0, self.height + 2, self.width, 1), colour))
        self.height += 3

    def place(self, other: "Flow", x: int) -> None:
        """Copy another flow in at the present height, which stays as it is."""
        self._texts += [(text, left + x, top + self.height, ink) for text, left, top, ink in other._texts]
        self._fills += [(box.moved(x, self.height), colour) for box, colour in other._fills]

    def draw(self, ui: Ui, x: int, y: int) -> None:
        for box, colour in self._fills:
            ui.canvas.fill(box.moved(x, y), colour)
        for text, left, top, colour in self._texts:
            if text:
                ui.text(text, x + left, y + top, colour, self.face)

    def _add_gauge(self, box: Box, share: float) -> None:
        colour = _GAUGE_COLOURS[min(int(share * len(_GAUGE_COLOURS)), len(_GAUGE_COLOURS) - 1)]
        filled = box._replace(width=max(round(box.width * share), 1))
        self._fills += [(box, FAINT.faded(0.3)), (filled, colour)]
