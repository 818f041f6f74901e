"""Dark stone surrounds the view. It is drawn afterwards, and hides what spills from the view."""

from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.palette import (
    NIGHT,
    Colour,
)
from doppleganger.client.drawing.sprites import sprite
from doppleganger.client.ui.widgets import Ui
from doppleganger.core.elements import Element

_DIM = Colour(0.24, 0.21, 0.3)


def draw_surround(ui: Ui, element: Element, view: Box) -> None:
    window, stone = ui.canvas.box, sprite(f"maze/{element}/floor")
    sides = (
        Box(0, 0, window.width, view.y),
        Box(0, view.bottom, window.width, window.bottom - view.bottom),
        Box(0, view.y, view.x, view.height),
        Box(view.right, view.y, window.right - view.right, view.height),
    )
    for top in range(0, window.height, stone.height):
        for left in range(0, window.width, stone.width):
            for part in (side.overlap(stone.box_at(left, top)) for side in sides):
                if part.width and part.height:
                    ui.canvas.draw_part(stone, part.moved(-left, -top), part, _DIM)
    for margin, colour in ((1, NIGHT), (2, Colour.of("a9803f")), (3, NIGHT)):
        rim = view.inset(-margin)
        for edge in (
            rim._replace(height=1),
            rim._replace(width=1),
            Box(rim.x, rim.bottom - 1, rim.width, 1),
            Box(rim.right - 1, rim.y, 1, rim.height),
        ):
            ui.canvas.fill(edge, colour)
