"""What an islet's task shows in the zone: rings, a quarry's trail, bars, and the arrow that leads the way."""

import math
from functools import lru_cache

import numpy as np
from pymunk import Vec2d

from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.palette import GHOST, GOLD, NIGHT, WHITE, WORSE, Colour
from doppleganger.client.drawing.shapes import Shape, fan, flat
from doppleganger.client.drawing.sprites import sprite
from doppleganger.client.hud.lesson_marks import draw_chevrons, draw_ring
from doppleganger.client.hud.markers import draw_bearing
from doppleganger.client.scene.headings import pointing
from doppleganger.client.scene.scene import Scene
from doppleganger.client.ui.widgets import Ui
from doppleganger.core.isometric import to_pixels
from doppleganger.saves.controls import Control
from doppleganger.world.tasking import Asks, TaskMark, along_the_trail
from doppleganger.world.voyages.tasks import task_marks

_BEARINGS: dict[Asks, str] = {
    "quarry": "quarry",
    "dig": "cross",
    "hold": "standard",
    "reach": "standard",
    "face": "quarry",
    "chief": "quarry",
}
_LEADS_IN_A_FIGHT = {"quarry", "hold", "reach"}
_RING_STEPS = 96
_OFF_SCREEN = 200
_STEPS, _STRIDE, _FIRST_STEP, _GAIT = 16, 0.42, 0.7, 0.11
_AMBUSH_SPOT = 1.7
"""The ring for the ghost lies this far along a quarry's trail."""
_CLEAR_OF_THE_HUD = 260, 180
_OVER_A_STANDARD, _OVER_A_CROSS, _UNDER_A_RING = 78, 62, 17


def draw_task_ground(ui: Ui, scene: Scene) -> None:
    """All this lies under everybody."""
    task = scene.world.task
    for mark in (each for each in task_marks(scene.world) if scene.camera.shows(each.at, _OFF_SCREEN)):
        if task and mark.asks in {"hold", "reach", "enter"}:
            _draw_wide_ring(ui, scene, mark, WORSE if task.report(scene.world).is_urgent else GOLD)
        elif mark.asks == "cut_off":
            _draw_trail(ui, scene, mark.trail)
        elif mark.asks == "ghost":
            _draw_ghosts_place(ui, scene, mark.at)
        elif mark.asks == "captain":
            x, y = draw_ring(ui, scene, mark.at, WHITE)
            draw_chevrons(ui, x, y + round(2 * math.sin(ui.seconds * 6)))


def draw_task_marks(ui: Ui, scene: Scene) -> None:
    marks, camera = task_marks(scene.world), scene.camera
    for mark in (each for each in marks if camera.shows(each.at)):
        x, y = camera.on_canvas(mark.at)
        if mark.share is not None:
            above = _OVER_A_CROSS if mark.asks == "dig" else _OVER_A_STANDARD
            ui.bar(Box.around(x, y - above, 44, 6), mark.share, GOLD)
        elif mark.asks == "dig":
            ui.canvas.draw(sprite("ui/pointer"), x, y - 24 + round(3 * math.sin(ui.seconds * 5)))
        elif mark.asks == "cut_off" and not scene.highlights.in_a_fight:
            spot = camera.on_canvas(along_the_trail(mark.trail, _AMBUSH_SPOT))
            window = ui.canvas.box
            clear = Box.around(window.centre_x, window.centre_y, *_CLEAR_OF_THE_HUD)
            x, y = clear.nearest(Vec2d(*spot))
            text = ui.say("task/hunt/hint", key=ui.key_label(Control.GHOST))
            ui.text(text, x, y + _UNDER_A_RING, GHOST, ui.reading_outlined, "centre")
    if marks:
        _point_to(ui, scene, marks[0])


def _point_to(ui: Ui, scene: Scene, mark: TaskMark) -> None:
    """No arrow leads further than a circle that she has to search."""
    world = scene.world
    if scene.highlights.in_a_fight and mark.asks not in _LEADS_IN_A_FIGHT:
        return
    if mark.asks == "search" and world.captain.at.get_distance(mark.at) <= mark.radius * 0.8:
        return
    if mark.asks == "search" or not scene.camera.shows(mark.at):
        is_running = mark.asks == "quarry" and any(
            each.at == mark.at and each.awake for each in world.enemies
        )
        toward = mark.at if is_running else scene.wayfinder.toward(mark.at)
        draw_bearing(ui, scene, toward, "cross" if mark.scrap else _BEARINGS.get(mark.asks, "vault"))


def _draw_ghosts_place(ui: Ui, scene: Scene, at: Vec2d) -> None:
    x, y = draw_ring(ui, scene, at, GHOST)
    if not scene.world.ghost:
        ui.canvas.draw(sprite("ghost/idle/s"), x, y, WHITE.faded(0.4))


def _draw_trail(ui: Ui, scene: Scene, trail: tuple[Vec2d, ...]) -> None:
    """Ghostly footprints show where the quarry will run, and light up in turn."""
    for step in range(_STEPS):
        along = _FIRST_STEP + step * _STRIDE
        at = along_the_trail(trail, along)
        if not (heading := (along_the_trail(trail, along + _STRIDE) - at).normalized()).length:
            break
        x, y = scene.camera.on_canvas(at + heading.perpendicular() * _GAIT * (-1) ** step)
        glow = min(1, (_STEPS - step) / 4) * (0.7 + 0.3 * math.sin(step * 0.7 - ui.seconds * 7))
        ui.canvas.draw(sprite(pointing("footprint", *to_pixels(heading))), x, y, WHITE.faded(glow))
    if not scene.highlights.in_a_fight:
        _draw_ghosts_place(ui, scene, along_the_trail(trail, _AMBUSH_SPOT))


def _draw_wide_ring(ui: Ui, scene: Scene, mark: TaskMark, colour: Colour) -> None:
    """Its dashes join up, clockwise from the top, as far as the work has come."""
    x, y = scene.camera.on_canvas(mark.at)
    disc, edges, dashes = _ring(mark.radius, round((mark.share or 0) * _RING_STEPS))
    ui.canvas.fill_shape(disc, colour.faded(0.13 + 0.04 * math.sin(ui.seconds * 3)), x, y)
    ui.canvas.fill_shape(edges, NIGHT.faded(0.75), x, y)
    ui.canvas.fill_shape(dashes, colour, x, y)


@lru_cache(maxsize=4)
def _ring(radius: float, joined: int) -> tuple[Shape, Shape, Shape]:
    """Return the disc, and the ring with and without its dark edge."""
    bearings = np.linspace(0, math.tau, _RING_STEPS + 1)
    outward = np.stack([np.sin(bearings), -np.cos(bearings)], axis=1)
    rim = outward * to_pixels(Vec2d(radius, -radius)).x / math.sqrt(2) * (1, 0.5)
    steps = np.array([step for step in range(_RING_STEPS) if step < joined or step % 3])
    widths = np.where(steps < joined, 2.0, 1.0)[:, None]

    def band(margin: int) -> Shape:
        sides = ((steps, -1), (steps + 1, -1), (steps + 1, 1), (steps, 1))
        return flat(
            np.stack([rim[at] + outward[at] * side * (widths + margin) for at, side in sides], axis=1)
        )

    return fan(rim[:-1]), band(1), band(0)
