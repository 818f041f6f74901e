"""A search box takes typed text, and tells whether another text matches it."""

import unicodedata

from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.lettering import BODY
from doppleganger.client.drawing.palette import CREAM, FAINT, GOLD
from doppleganger.client.drawing.sprites import sprite
from doppleganger.client.ui.hotspots import Action
from doppleganger.client.ui.name_tags import draw_rim
from doppleganger.client.ui.widgets import Ui

_LONGEST = 40
_ICON_WIDTH, _CLEAR_WIDTH = 20, 13


def folded(text: str) -> str:
    """Return the text without its case and its accents."""
    return "".join(
        each for each in unicodedata.normalize("NFKD", text.casefold()) if not unicodedata.combining(each)
    )


class SearchBox:
    def __init__(self) -> None:
        self.text = ""

    @property
    def words(self) -> list[str]:
        return folded(self.text).split()

    def typed(self, text: str) -> None:
        printable = "".join(filter(str.isprintable, text))
        self.text = unicodedata.normalize("NFC", self.text + printable).lstrip()[:_LONGEST]

    def erase(self) -> None:
        self.text = self.text[:-1]

    def clear(self) -> None:
        self.text = ""

    def draw(self, ui: Ui, box: Box, begin: Action, *, typing: bool) -> None:
        ui.frame("inset", box)
        if (
            ui.hotspots.add("search", box._replace(width=box.width - _CLEAR_WIDTH * bool(self.text)), begin)
            or typing
        ):
            draw_rim(ui, box, GOLD if typing else FAINT)
        ui.canvas.draw(sprite("icon/search"), box.x + _ICON_WIDTH // 2, box.centre_y)
        x, top, shown = box.x + _ICON_WIDTH, box.centre_y - 7, self.text
        while BODY.width(shown) > box.width - _ICON_WIDTH - _CLEAR_WIDTH:
            shown = shown[1:]
        width = ui.text(shown, x, top) if shown or typing else ui.text(ui.say("stash/search"), x, top, FAINT)
        if typing and ui.seconds % 1 < 0.6:
            ui.canvas.fill(Box(x + width, top + 2, 1, 10), GOLD)
        if self.text:
            cross = box._replace(x=box.right - _CLEAR_WIDTH, width=_CLEAR_WIDTH)
            hovered = ui.hotspots.add("search/clear", cross, self.clear)
            ui.text("×", cross.centre_x, top, GOLD if hovered else CREAM, align="centre")
