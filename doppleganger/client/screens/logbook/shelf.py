"""A shelf is a page with a grid of pictures, beside the details of the one that is pointed at."""

from abc import ABC, abstractmethod
from functools import partial

from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.lettering import HEADING
from doppleganger.client.drawing.palette import FAINT, GOLD, WHITE, Colour
from doppleganger.client.drawing.sprites import Sprite, looped, sprite
from doppleganger.client.play.session import Session
from doppleganger.client.screens.logbook.page import halves
from doppleganger.client.ui.name_tags import draw_rim
from doppleganger.client.ui.pager import Pager
from doppleganger.client.ui.widgets import Ui

UNFOUND = Colour(0, 0, 0, 0.7)
"""This tint leaves a silhouette."""
_GAP, _LOOP_SECONDS = 2, 1.4


class Shelf(ABC):
    columns: int
    rows: int

    def __init__(self, session: Session) -> None:
        self.session, self.campaign = session, session.game.campaign
        self.pager = Pager("shelf", self.columns * self.rows)
        self._chosen = ""

    @abstractmethod
    def entries(self) -> dict[str, bool]:
        """Return each id, and whether she has found it."""

    @abstractmethod
    def draw_cell(self, ui: Ui, entry: str, cell: Box, *, found: bool) -> None: ...

    @abstractmethod
    def draw_details(self, ui: Ui, entry: str, box: Box, *, found: bool) -> None: ...

    def summary(self, ui: Ui) -> str:
        entries = self.entries()
        return ui.say("logbook/found", found=sum(entries.values()), all=len(entries))

    def draw(self, ui: Ui, box: Box) -> None:
        (grid, details), entries = halves(box), self.entries()
        width, height = (grid.width + _GAP) // self.columns, (grid.height + _GAP) // self.rows
        shown = self.pager.shown(list(entries))
        if shown and self._chosen not in shown:
            self._chosen = next((entry for entry in shown if entries[entry]), shown[0])
        pointed = self._chosen
        for number, entry in enumerate(shown):
            down, across = divmod(number, self.columns)
            cell = Box(grid.x + across * width, grid.y + down * height, width - _GAP, height - _GAP)
            ui.frame("inset", cell)
            ui.canvas.fill(cell.inset(2), FAINT.faded(0.14))
            self.draw_cell(ui, entry, cell, found=entries[entry])
            if ui.hotspots.add(f"shelf/{entry}", cell, partial(self._choose, entry)):
                pointed = entry
                draw_rim(ui, cell, WHITE)
            if entry == self._chosen:
                draw_rim(ui, cell, GOLD)
        if shown:
            self.draw_details(ui, pointed, details, found=entries[pointed])

    def _choose(self, entry: str) -> None:
        self._chosen = entry


def draw_unfound(ui: Ui, box: Box, hint: str) -> None:
    ui.frame("inset", box)
    ui.text("?", box.centre_x, box.centre_y - 40, GOLD, HEADING, "centre")
    ui.paragraph(hint, box.inset(14)._replace(y=box.centre_y - 12), FAINT, "centre")


def draw_within(ui: Ui, picture: Sprite, room: Box, tint: Colour = WHITE) -> None:
    """Centre a picture. Of one that is too large, the middle of its top is shown."""
    width, height = min(picture.width, room.width), min(picture.height, room.height)
    part = Box((picture.width - width) // 2, 0, width, height)
    ui.canvas.draw_part(picture, part, room.centred(width, height), tint)


def draw_looping(ui: Ui, animation: str, room: Box) -> None:
    """Play an animation, twice as large if it then fits. One that is too tall stands still."""
    still, picture = sprite(animation), looped(animation, ui.seconds / _LOOP_SECONDS)
    zoom = 2 if 2 * still.width <= room.width and 2 * still.height <= room.height else 1
    if still.height > room.height:
        draw_within(ui, still, room)
        return
    place = room.centred(still.width * zoom, still.height * zoom)
    x, y = (
        place.x + zoom * (still.anchor_x - picture.anchor_x),
        place.y + zoom * (still.anchor_y - picture.anchor_y),
    )
    ui.canvas.draw_part(
        picture,
        Box(0, 0, picture.width, picture.height),
        Box(x, y, picture.width * zoom, picture.height * zoom),
    )
