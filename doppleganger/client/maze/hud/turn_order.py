"""The faces of those who act next run down the view's right edge."""

from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.lettering import BODY_OUTLINED
from doppleganger.client.drawing.palette import (
    CREAM,
    DANGER,
    MANA,
)
from doppleganger.client.maze.session import MazeSession
from doppleganger.client.ui.widgets import Ui
from doppleganger.client.ui.wording import Line

_FACE, _PITCH, _MOST = 24, 30, 8


def draw_turn_order(ui: Ui, session: MazeSession, view: Box) -> None:
    standing = [figure for who in session.shown.order if (figure := session.event_log.cast[who]).health]
    for number, figure in enumerate(standing[:_MOST]):
        box = Box(
            view.right - _PITCH - 3 - 4 * (number == 0), view.y + 5 + number * (_PITCH + 1), _PITCH, _PITCH
        )
        ui.frame("inset" if number else "tooltip", box)
        ui.canvas.fill(box.inset(2), (MANA if figure.is_hero else DANGER).faded(0.35))
        face = figure.picture("maze/face")
        ui.canvas.draw_part(
            face, Box(0, 0, face.width, face.height).centred(_FACE, _FACE), box.centred(_FACE, _FACE)
        )
        if not figure.is_hero:
            ui.text(figure.name, box.right - 3, box.bottom - 13, CREAM, BODY_OUTLINED, "right")
        if ui.hotspots.add(f"turn/{number}", box):
            session.pointed_at, ui.tooltip = figure.id, [Line(figure.called(ui.say))]
