"""The layout places the view, the buttons and the log. Without the log, the view grows."""

from typing import NamedTuple, Self

from doppleganger.client.drawing.box import Box
from doppleganger.client.maze.view.corridors import HEIGHT, WIDTH


class Layout(NamedTuple):
    view: Box
    buttons: Box
    choices: Box
    """A hero's choices cover the log, or else the strip of floor that the view has gained."""
    log: Box | None

    @classmethod
    def at(cls, x: int, y: int, *, with_log: bool) -> Self:
        if with_log:
            log = Box(x + 179, y + 273, 259, 84)
            return cls(Box(x + 4, y + 4, WIDTH, HEIGHT), Box(x + 4, y + 273, 172, 84), log, log)
        row = Box(x + 4, y + 317, WIDTH, 41)
        return cls(Box(x + 4, y + 4, WIDTH, HEIGHT + 44), row, row.moved(0, -46), None)
