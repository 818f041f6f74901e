"""A lesson shows in the zone where to raise the ghost, where to stand, and which key to press."""

import math

from pymunk import Vec2d

from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.palette import GHOST, GOLD, NIGHT, WHITE, Colour
from doppleganger.client.drawing.sprites import sprite
from doppleganger.client.hud.lessons import Prompt
from doppleganger.client.scene.poses import height_of
from doppleganger.client.scene.scene import Scene
from doppleganger.client.ui.widgets import Ui
from doppleganger.core.isometric import to_pixels

_RADIUS, _DOTS = 0.55, 18
_KEYCAP_ROOM = 70


def draw_lesson_marks(ui: Ui, scene: Scene, prompt: Prompt) -> None:
    bob = round(2 * math.sin(ui.seconds * 6))
    if spot := prompt.captain_spot:
        x, y = _draw_ring(ui, scene, spot, GOLD)
        ui.canvas.draw(sprite("ui/pointer"), x, y - 12 + bob)
    if spot := prompt.ghost_spot:
        x, y = _draw_ring(ui, scene, spot, GHOST)
        ui.canvas.draw(sprite("ghost/idle/s"), x, y, WHITE.faded(0.35))
        if prompt.control:
            ui.keycap(prompt.control, x, y - 6, _KEYCAP_ROOM)
    if prompt.over and prompt.control:
        x, y = scene.camera.on_canvas(scene.figures.position(prompt.over))
        ui.keycap(prompt.control, x, y - height_of(prompt.over) - 18 + bob, _KEYCAP_ROOM)


def _draw_ring(ui: Ui, scene: Scene, at: Vec2d, colour: Colour) -> tuple[int, int]:
    """The ring is of turning dots, so that it looks like no mark of an attack. Return its centre."""
    x, y = scene.camera.on_canvas(at)
    rim = [to_pixels(Vec2d(_RADIUS, 0).rotated(ui.seconds + math.tau * n / _DOTS)) for n in range(_DOTS)]
    ui.canvas.fill_fan([point + Vec2d(x, y) for point in rim], NIGHT.faded(0.3))
    for point in rim:
        dot = Box(x + round(point.x) - 1, y + round(point.y) - 1, 2, 2)
        ui.canvas.fill(dot.inset(-1), NIGHT)
        ui.canvas.fill(dot, colour)
    return x, y
