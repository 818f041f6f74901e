"""The strip of chart that shows how far a voyage has come, and the multiple that each islet brings."""

from collections.abc import Sequence

from doppleganger.campaign.voyage import ISLETS, Course
from doppleganger.campaign.voyages.plunder import multiple
from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.lettering import BODY_OUTLINED
from doppleganger.client.drawing.palette import CREAM, FAINT, GOLD, WORSE, Colour
from doppleganger.client.drawing.sprites import Sprite, looped, sprite
from doppleganger.client.ui.widgets import Ui
from doppleganger.content.rules import Rules

ROUTE_HEIGHT = 58
_FIRST, _PITCH, _DASH = 80, 114, 7
_SHIP_LIES_OFF = 40


def draw_route(
    ui: Ui, rules: Rules, route: Sequence[Course], won: int, top: int, ahead: Course | None = None
) -> None:
    """The first `won` islets are won. The islet `ahead` is one that she is thinking of."""
    strip = sprite("voyage/strip")
    box = strip.box_at(ui.canvas.box.centre_x, top + strip.height // 2)
    ui.canvas.draw(strip, box.centre_x, box.centre_y)
    known = [*route, *filter(None, [ahead])]
    for number in range(ISLETS + 1):
        x, y, course = box.x + _FIRST + number * _PITCH, box.y + 22, known[number] if known[number:] else None
        is_ahead = number == len(route) and ahead is not None
        colour = GOLD if is_ahead else CREAM if number < won else WORSE if course else FAINT
        start = x - _PITCH + 24 if number else box.x + 14
        _draw_dashes(ui, start, x - 22, y + 8, colour.faded(1 if course else 0.35), moving=is_ahead)
        ui.canvas.draw(_picture(rules, course, number), x, y)
        ui.text(
            f"×{ui.say.figure(multiple(rules, number + 1))}",
            x + 17,
            y - 15,
            GOLD if number == won - 1 else colour,
            BODY_OUTLINED,
        )
        if course:
            name = BODY_OUTLINED.shortened(ui.say(course.name), min(_PITCH - 4, 2 * (box.right - x - 6)))
            ui.text(name, x, box.bottom - 20, colour, BODY_OUTLINED, "centre")
        if number == len(route) - 1:
            ui.canvas.draw(looped("chart/ship", ui.seconds), x - _SHIP_LIES_OFF, y + 1)


def _picture(rules: Rules, course: Course | None, number: int) -> Sprite:
    if course and course.waters in rules.waters:
        return sprite(f"islet/{rules.waters[course.waters].theme}")
    return sprite("voyage/lair" if number == ISLETS else "voyage/fog")


def _draw_dashes(ui: Ui, start: int, end: int, y: int, colour: Colour, *, moving: bool) -> None:
    for x in range(start + moving * (int(ui.seconds * 12) % _DASH), end - 3, _DASH):
        ui.canvas.fill(Box(x, y, 4, 1), colour)
