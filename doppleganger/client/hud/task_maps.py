"""What an islet's task adds to the maps: pins, circles to search, the flood, and the scrap of map."""

import math
from collections.abc import Iterator

from pymunk import Vec2d

from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.palette import GOLD, NIGHT, WHITE
from doppleganger.client.drawing.sprites import sprite
from doppleganger.client.scene.camera import whole
from doppleganger.client.scene.explored import Plan
from doppleganger.client.scene.scene import Scene
from doppleganger.client.scene.scraps import place_on_a_scrap
from doppleganger.client.ui.widgets import Ui
from doppleganger.world.state import World
from doppleganger.world.tasking import Asks
from doppleganger.world.voyages.tasks import task_marks

_PINS: dict[Asks, str] = {
    "quarry": "quarry",
    "search": "quest",
    "dig": "cross",
    "hold": "standard",
    "reach": "standard",
    "grab": "chest",
    "ghost": "vault",
    "enter": "vault",
    "face": "boss",
    "chief": "quarry",
}
_DOTS = 28


def task_pins(world: World) -> Iterator[tuple[str, Vec2d]]:
    """The circle that she is in has no pin, which would pass for the spot itself."""
    for mark in task_marks(world):
        is_inside = mark.asks == "search" and world.captain.at.get_distance(mark.at) <= mark.radius
        if mark.asks in _PINS and not is_inside:
            yield _PINS[mark.asks], mark.at


def draw_task_areas(ui: Ui, scene: Scene, plan: Plan, part: Box, into: Box) -> None:
    """That part of the plan has just been drawn into that box."""
    if scene.flood and scene.world.flood:
        ui.canvas.draw_part(scene.flood.wash_over(ui.canvas, plan, scene.world.tick), part, into)
    for mark in (each for each in task_marks(scene.world) if each.asks == "search"):
        rim = (mark.at + Vec2d(mark.radius, 0).rotated(math.tau * dot / _DOTS) for dot in range(_DOTS))
        places = (plan.place_of(at) for at in rim)
        dots = [Box(x + into.x - part.x, y + into.y - part.y, 2, 1) for x, y in places]
        dots = [dot for dot in dots if into.inset(2).holds(Vec2d(dot.x, dot.y))]
        for dot in dots:
            ui.canvas.fill(dot.inset(-1), NIGHT)
        for dot in dots:
            ui.canvas.fill(dot, GOLD)


def draw_scrap(ui: Ui, scene: Scene, box: Box, opacity: float) -> None:
    """After a long search it shows where she stands, too."""
    world, tint = scene.world, WHITE.faded(opacity)
    for mark in task_marks(world)[:1]:
        if mark.scrap and (scrap := scene.scraps.of(mark.scrap)):
            middle = Vec2d(box.centre_x, box.centre_y)
            ui.canvas.draw(scrap, *whole(middle), tint)
            ui.canvas.draw(sprite("mark/cross"), *whole(middle), tint)
            if mark.is_given_away:
                here = box.inset(5).nearest(middle + place_on_a_scrap(world.captain.at - mark.scrap))
                ui.canvas.outline(sprite("pin/captain"), *here, NIGHT.faded(opacity))
                ui.canvas.draw(sprite("pin/captain"), *here, tint)
