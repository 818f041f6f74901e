"""What several of a voyage's panels draw alike."""

from doppleganger.campaign.voyages.plunder import multiple
from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.lettering import Face
from doppleganger.client.drawing.palette import CREAM, Colour
from doppleganger.client.drawing.sprites import Sprite, looped
from doppleganger.client.ui.flow import faces_to_try
from doppleganger.client.ui.widgets import Ui
from doppleganger.content.rules import Rules


def draw_emblem(ui: Ui, icon: Sprite, x: int, y: int, glow: Colour) -> None:
    ui.canvas.draw(looped("voyage/halo", ui.seconds * 0.6), x, y, glow)
    ui.canvas.draw_within(icon, x, y, ui.canvas.box, zoom=2)


def draw_name(ui: Ui, name: str, line: Box, colour: Colour, *faces: Face) -> None:
    """Centre a name in the first of the faces that fits."""
    face = next((face for face in faces if face.width(name) <= line.width), faces[-1])
    ui.text(
        face.shortened(name, line.width), line.centre_x, line.y + 15 - face.ascent, colour, face, "centre"
    )


def draw_fitted(ui: Ui, text: str, room: Box, colour: Colour = CREAM) -> None:
    faces = faces_to_try(ui)
    fitting = (
        face for face in faces if len(face.wrapped(text, room.width)) * face.line_height <= room.height
    )
    ui.paragraph(text, room, colour, "centre", next(fitting, faces[-1]))


def as_a_product(ui: Ui, rules: Rules, haul: int, islets_won: int) -> str:
    """Write a haul as plunder times its multiple."""
    times = multiple(rules, islets_won)
    return f"{round(haul / (times or 1))} × {ui.say.figure(times)}"
