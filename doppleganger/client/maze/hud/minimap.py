"""The top right corner shows what has been explored of this floor, or the floors that await."""

from pymunk import Vec2d

from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.lettering import HEADING
from doppleganger.client.drawing.palette import (
    DANGER,
    ELEMENT,
    FAINT,
    GOLD,
    NIGHT,
    Colour,
)
from doppleganger.client.drawing.sprites import sprite
from doppleganger.client.maze.session import MazeSession
from doppleganger.client.maze.tableau import Place
from doppleganger.client.ui.widgets import Ui
from doppleganger.client.ui.wording import Line
from doppleganger.maze.state import EXIT, OPEN, FixtureKind

_SIDE = 104
_WALL, _SEEN, _TRODDEN = Colour.of("4a3a55"), Colour.of("8a7a78"), Colour.of("e3cf9f")
_PINS = {
    FixtureKind.CHEST: "pin/chest",
    FixtureKind.HOARD: "pin/chest",
    FixtureKind.CAGE: "pin/person",
    FixtureKind.MASON: "pin/person",
    FixtureKind.FOUNTAIN: "element/water",
}


def draw_corner(ui: Ui, session: MazeSession, box: Box) -> None:
    ui.frame("inset", box)
    state, place, x = session.game.state, session.shown.place, box.x + 6
    chart = Box(box.right - _SIDE - 3, box.y + 3, _SIDE, _SIDE)
    if place:
        ui.text(ui.say("maze/floor_number", number=place.floor.number), x, box.y + 5, GOLD, HEADING)
        ui.canvas.draw(sprite(f"element/{place.floor.element}"), x + 5, box.y + 33)
        ui.text(ui.say(f"element/{place.floor.element}"), x + 14, box.y + 27, ELEMENT[place.floor.element])
        _draw_map(ui, session, place, chart)
    else:
        ui.text(ui.say("maze/tavern"), x, box.y + 5, GOLD, HEADING)
        ui.text(ui.say("maze/expedition", number=state.expeditions + 1), x, box.y + 27, FAINT)
        _draw_forecast(ui, session, chart)
    ui.marked("gold", str(session.shown.gold), x, box.bottom - 34, GOLD)
    ui.marked("points", str(state.score), x, box.bottom - 19)
    if ui.hotspots.add("maze/purse", Box(x, box.bottom - 34, chart.x - x, 28)):
        ui.tooltip = [Line(ui.say("maze/purse"))]


def _draw_forecast(ui: Ui, session: MazeSession, box: Box) -> None:
    ui.heading(ui.say("maze/forecast"), box.moved(0, 3))
    for number, (element, plan) in enumerate(
        zip(session.game.state.elements, session.rules.tuning.floors, strict=False)
    ):
        top = box.y + 19 + number * 14
        ui.canvas.draw(sprite(f"element/{element}"), box.x + 7, top + 6)
        ui.text(ui.say(f"element/{element}"), box.x + 16, top, ELEMENT[element])
        ui.text(ui.say("maze/level", level=plan.level), box.right - 3, top, FAINT, align="right")
    if ui.hotspots.add("maze/forecast", box):
        ui.tooltip = [Line(ui.say("maze/forecast/about"))]


def _draw_map(ui: Ui, session: MazeSession, place: Place, box: Box) -> None:
    floor, eye = place.floor, session.animations.eye
    cell, seen, trodden = box.width // len(floor.rows), set(floor.seen), set(floor.trodden)
    ui.canvas.fill(box, NIGHT)
    box = box.centred(cell * len(floor.rows), cell * len(floor.rows))
    pins = {each.at: _PINS[each.kind] for each in floor.fixtures if each.answers}
    for square, monsters in place.groups.items():
        pins[square] = (
            "pin/boss" if any(session.rules.monsters[kind].boss for kind in monsters) else "mark/skull"
        )
    for x, y in floor.seen:
        ground = floor.ground((x, y))
        ui.canvas.fill(
            Box(box.x + x * cell, box.y + y * cell, cell, cell),
            _TRODDEN if (x, y) in trodden else _SEEN if ground == OPEN else _WALL,
        )
        pins |= {(x, y): "pin/exit"} if ground == EXIT else {}
    for (x, y), pin in pins.items():
        if (x, y) in seen and (x, y) != place.at:
            ui.canvas.draw(sprite(pin), box.x + x * cell + cell // 2, box.y + y * cell + cell // 2)
    middle, forward = Vec2d(box.x + eye.x * cell, box.y + eye.y * cell), Vec2d(*eye.forward)
    for size, colour in ((6.5, NIGHT), (4.2, DANGER)):
        ahead, aside = forward * size, forward.perpendicular() * size * 0.8
        ui.canvas.fill_fan(
            [middle + ahead, middle - ahead * 0.7 + aside, middle - ahead * 0.7 - aside], colour
        )
    if ui.hotspots.add("maze/minimap", box):
        ui.tooltip = [Line(ui.say("maze/minimap"))]
