"""Notices come and go over any screen: banners for great moments, and remarks such as a refusal."""

from dataclasses import dataclass

from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.lettering import HEADING_OUTLINED
from doppleganger.client.drawing.palette import CREAM, GOLD, NIGHT, WHITE, WORSE, Colour
from doppleganger.client.ui.widgets import Ui

_FADE = 0.3
_REMARK_WIDTH = 420


@dataclass
class _Notice:
    text: str
    detail: str
    colour: Colour
    seconds: float
    age: float = 0.0

    @property
    def opacity(self) -> float:
        return min(1.0, self.age * 3 / _FADE, (self.seconds - self.age) / _FADE)


class Notices:
    def __init__(self) -> None:
        self._banners: list[_Notice] = []
        self._remarks: list[_Notice] = []
        self.pinned = ""

    def announce(self, title: str, detail: str = "", colour: Colour = GOLD) -> None:
        """Queue a banner behind those that are still to be shown."""
        self._banners.append(_Notice(title, detail, colour, max(3, _time_to_read(detail)) if detail else 2))

    def remark(self, text: str, colour: Colour) -> None:
        """Show a remark in place of the last, for long enough to be read."""
        self._remarks = [_Notice(text, "", colour, _time_to_read(text), age=_FADE)]

    def queue_remark(self, text: str, colour: Colour) -> None:
        """Queue a remark behind those that are still to be read."""
        self._remarks.append(_Notice(text, "", colour, _time_to_read(text), age=_FADE))

    @property
    def last_remark(self) -> str:
        return self._remarks[0].text if self._remarks else ""

    def pin(self, error: str) -> None:
        """Show an error that stays until the notices are cleared."""
        self.pinned = error

    def hush(self) -> None:
        """Drop the remarks, so that they do not lie over a panel that opens."""
        self._remarks = []

    def clear(self) -> None:
        self._banners, self._remarks, self.pinned = [], [], ""

    def update(self, seconds: float, *, banners_shown: bool = True) -> None:
        """A banner that a panel hides waits for it to close."""
        for waiting in (self._banners if banners_shown else [], self._remarks):
            if waiting:
                waiting[0].age += seconds
                if waiting[0].age >= waiting[0].seconds:
                    waiting.pop(0)

    def draw_banner(self, ui: Ui, centre_x: int | None = None) -> None:
        for banner in self._banners[:1]:
            x, top, opacity = centre_x or ui.canvas.box.centre_x, ui.canvas.box.height // 7, banner.opacity
            width = max(HEADING_OUTLINED.width(banner.text), ui.reading.width(banner.detail))
            for margin in (16, 40, 64, 88):
                band = Box(
                    x - (width + margin) // 2,
                    top - 4,
                    width + margin,
                    27 + ui.reading.line_height if banner.detail else 26,
                )
                ui.canvas.fill(band, NIGHT.faded(0.2 * opacity))
            ui.text(banner.text, x, top, banner.colour.faded(opacity), HEADING_OUTLINED, "centre")
            ui.text(banner.detail, x, top + 19, CREAM.faded(opacity), ui.reading_outlined, "centre")

    def draw_remark(self, ui: Ui) -> None:
        """Draw the remark, and any pinned error at the top, clear of the menus' buttons."""
        if self.pinned:
            _draw_note(ui, self.pinned, WORSE, 1, None)
        for remark in self._remarks[:1]:
            _draw_note(ui, remark.text, remark.colour, remark.opacity, ui.canvas.box.bottom - 78)

    def draw_remark_on_glass(self, ui: Ui) -> None:
        """Draw the remark over the debugging overlays, which would hide one on the canvas."""
        glass, top = ui.canvas.glass, ui.canvas.glass.line_height
        for text, colour in [(self.pinned, WORSE), *((each.text, each.colour) for each in self._remarks[:1])]:
            lines = glass.wrapped(text.split(), glass.box.width * 3 // 4)
            for line in lines:
                box = Box.around(
                    glass.box.centre_x, top, max(map(glass.width, lines)) + 20, glass.line_height
                )
                glass.fill(box, NIGHT)
                top += glass.line_height
                glass.text(line, box.x + 10, box.y, colour)

    def drop_banners(self) -> None:
        self._banners = []


def _time_to_read(text: str) -> float:
    return 1.4 + len(text) / 25


def _draw_note(ui: Ui, text: str, colour: Colour, opacity: float, bottom: int | None) -> None:
    lines = ui.reading.wrapped(text, _REMARK_WIDTH)
    width, height = max(map(ui.reading.width, lines)) + 20, len(lines) * ui.reading.line_height + 10
    box = Box(ui.canvas.box.centre_x - width // 2, 2 if bottom is None else bottom - height, width, height)
    ui.frame("tooltip", box, WHITE.faded(opacity))
    ui.paragraph("\n".join(lines), box.inset(4), colour.faded(opacity), "centre", ui.reading)
