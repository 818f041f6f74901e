"""What the pages of the logbook share."""

from typing import Protocol

from doppleganger.client.drawing.box import Box
from doppleganger.client.ui.pager import Pager
from doppleganger.client.ui.widgets import Ui

_LIST_WIDTH, _GAP = 332, 6


class Page(Protocol):
    pager: Pager

    def summary(self, ui: Ui) -> str:
        """Return the line at the foot, which tells how much of the page is filled."""
        ...

    def draw(self, ui: Ui, box: Box) -> None: ...


def halves(box: Box) -> tuple[Box, Box]:
    """Return the room for a list, and that for the details of one entry."""
    details = box._replace(x=box.x + _LIST_WIDTH + _GAP, width=box.width - _LIST_WIDTH - _GAP)
    return box._replace(width=_LIST_WIDTH), details
