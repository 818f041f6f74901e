"""A pager splits a list that may be longer than its panel into pages."""

from collections.abc import Sequence
from functools import partial
from typing import TypeVar

from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.palette import CREAM, FAINT, Colour
from doppleganger.client.ui.widgets import Ui

_T = TypeVar("_T")
WIDTH = 84
_ARROW_WIDTH = 22


class Pager:
    def __init__(self, name: str, per_page: int, arrows: str = "↑↓") -> None:
        self._name, self.per_page, self._arrows = name, per_page, arrows
        self.page, self.pages = 0, 1

    @property
    def first(self) -> int:
        """Return the index of the first entry on this page."""
        return self.page * self.per_page

    def shown(self, entries: Sequence[_T]) -> Sequence[_T]:
        self.pages = max(1, -(-len(entries) // self.per_page))
        self.turn(0)
        return entries[self.first : self.first + self.per_page]

    def turn(self, pages: int) -> None:
        self.page = max(0, min(self.page + pages, self.pages - 1))

    def scroll(self, lines: int) -> None:
        self.turn(1 if lines > 0 else -1)

    def draw(self, ui: Ui, row: Box, colour: Colour = CREAM) -> None:
        """Draw the pager at the right end of the row, unless everything fits on one page."""
        if self.pages == 1:
            return
        box = row._replace(x=row.right - WIDTH, width=WIDTH)
        top = box.centre_y - 7
        ui.text(f"{self.page + 1}/{self.pages}", box.centre_x, top, colour, align="centre")
        for arrow, step, x in zip(self._arrows, (-1, 1), (box.x, box.right - _ARROW_WIDTH), strict=True):
            turn = partial(self.turn, step) if 0 <= self.page + step < self.pages else None
            face = ui.plank(f"{self._name}{arrow}", box._replace(x=x, width=_ARROW_WIDTH), turn)
            ui.text(arrow, face.centre_x, top, CREAM if turn else FAINT, align="centre")
