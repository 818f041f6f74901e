"""The overlays draw with these panels, rows and buttons on the glass."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

from pymunk import Vec2d

from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.palette import CLEAR, CREAM, FAINT, GOLD, NIGHT, WHITE, Colour
from doppleganger.client.ui.hotspots import Action
from doppleganger.client.ui.widgets import Ui

_BACKING = NIGHT.faded(0.9)
_HUDS_CORNER = 95


class Row(NamedTuple):
    text: str
    colour: Colour = CREAM
    figures: Sequence[str] = ()
    """The figures stand in columns at the right."""
    glow: Colour = CLEAR


class OverlayGui:
    """This object lasts one frame. The next frame's clicks and scrolling go by what it has noted."""

    def __init__(self, ui: Ui) -> None:
        self.ui, self.say, self.glass = ui, ui.say, ui.canvas.glass
        self.line, self.padding = self.glass.line_height, self.glass.line_height // 3
        self.scale = ui.canvas.scale
        self._labels: list[Box] = []
        self.buttons: dict[str, tuple[Box, Action]] = {}
        self.wheels: list[tuple[Box, Callable[[int], object]]] = []

    @property
    def pointer(self) -> Vec2d:
        return self.ui.hotspots.pointer * self.scale

    def on_window(self, canvas_pixels: int) -> int:
        return round(canvas_pixels * self.scale)

    def panel(self, box: Box, title: str = "", aside: str = "") -> Box:
        """Draw a panel, and return the room inside it, under any title."""
        self.glass.fill(box, _BACKING)
        inside = box.inset(self.padding)
        if not title:
            return inside
        taken = self.glass.text(aside, inside.right, inside.y, FAINT, right=True)
        self.glass.text(
            self.glass.shortened(title, inside.width - taken - self.padding), inside.x, inside.y, GOLD
        )
        return below(inside, self.line + self.padding // 2)

    def height_for(self, rows: float) -> int:
        """Return the height of a panel with a title and that many rows."""
        return round((rows + 1) * self.line) + 2 * self.padding + self.padding // 2

    def rows(self, rows: Iterable[Row], box: Box, column: float = 3.4) -> None:
        """Draw as many rows as fit. `column` is the width of each column of figures, in line heights."""
        glass, width = self.glass, round(column * self.line)
        for top, row in zip(range(box.y, box.bottom - self.line + 1, self.line), rows, strict=False):
            if row.glow.alpha:
                glass.fill(Box(box.x - 2, top, box.width + 4, self.line), row.glow)
            left = box.right
            for place, figure in enumerate(reversed(row.figures)):
                edge = min(box.right - place * width, left)
                left = (
                    edge
                    - glass.text(figure, edge, top, FAINT if place else row.colour, right=True)
                    - self.padding
                )
            glass.text(glass.shortened(row.text, left - box.x), box.x, top, row.colour)

    def button(self, name: str, label: str, x: int, top: int, action: Action, *, lit: bool = False) -> int:
        """Draw a button, and return the x at which the next one goes."""
        box = Box(x, top, self.glass.width(label) + 2 * self.padding, self.line)
        self.buttons[name] = box, action
        self.glass.fill(box, GOLD if lit else WHITE.faded(0.3 if box.holds(self.pointer) else 0.14))
        self.glass.text(label, x + self.padding, top, NIGHT if lit else CREAM)
        return box.right + self.padding // 2

    def label(self, text: str, at: Vec2d, colour: Colour) -> None:
        """Draw a label centred under a point of the glass, and below any label that is in its way."""
        width = self.glass.width(text)
        box = Box(round(at.x) - width // 2 - 2, round(at.y), width + 4, self.line)
        while other := next((each for each in self._labels if all(each.overlap(box)[2:])), None):
            box = box._replace(y=other.bottom)
        self._labels.append(box)
        self.glass.fill(box, NIGHT.faded(0.75))
        self.glass.text(text, box.x + 2, box.y, colour)

    def legend(self, colours: Mapping[str, Colour], heading: str) -> None:
        """Draw a legend of translation keys along the top, between the HUD's corners."""
        glass, swatch = self.glass, self.line // 2
        room = glass.box.width - 2 * self.on_window(_HUDS_CORNER)
        lines: list[list[tuple[str, Colour]]] = [[(heading, CLEAR)]]

        def width_of(entries: list[tuple[str, Colour]]) -> int:
            return sum(glass.width(text) + swatch + self.line * 3 // 4 for text, _ in entries)

        for entry in ((self.say(key), colour) for key, colour in colours.items()):
            if width_of([*lines[-1], entry]) > room:
                lines.append([])
            lines[-1].append(entry)
        width = max(map(width_of, lines))
        glass.fill(
            Box(glass.box.centre_x - width // 2, 0, width, len(lines) * self.line + self.padding), _BACKING
        )
        for number, entries in enumerate(lines):
            x, top = (
                glass.box.centre_x - (width_of(entries) - swatch) // 2,
                number * self.line + self.padding // 2,
            )
            for text, colour in entries:
                glass.fill(Box(x, top + self.line // 2 - 1, swatch, max(self.line // 5, 2)), colour)
                x += glass.text(text, x + swatch + self.line // 4, top) + swatch + self.line * 3 // 4


def below(box: Box, height: int) -> Box:
    """Return what is left of the box under that height."""
    return Box(box.x, box.y + height, box.width, box.height - height)
