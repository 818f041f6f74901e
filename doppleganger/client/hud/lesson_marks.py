"""A lesson shows in the zone where to raise the ghost, where to stand, and which key to press."""

import math

from pymunk import Vec2d

from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.palette import CREAM, GHOST, GOLD, NIGHT, WHITE, Colour
from doppleganger.client.drawing.sprites import sprite
from doppleganger.client.hud.lessons import Prompt
from doppleganger.client.scene.poses import height_of
from doppleganger.client.scene.scene import Scene
from doppleganger.client.ui.widgets import Ui
from doppleganger.core.isometric import to_pixels

_RADIUS, _DOTS = 0.6, 40
_BELOW_A_RING, _OVER_A_HEAD = 12, 24


def draw_lesson_marks(ui: Ui, scene: Scene, prompt: Prompt, caption: str) -> None:
    bob = round(2 * math.sin(ui.seconds * 6))
    if spot := prompt.captain_spot:
        x, y = _draw_ring(ui, scene, spot, GOLD)
        ui.canvas.draw(sprite("ui/pointer"), x, y - 12 + bob)
        _draw_caption(ui, prompt, caption, x, y + _BELOW_A_RING)
    elif spot := prompt.ghost_spot:
        x, y = _draw_ring(ui, scene, spot, GHOST)
        ui.canvas.draw(sprite("ghost/idle/s"), x, y, WHITE.faded(0.55))
        _draw_caption(ui, prompt, caption, x, y + _BELOW_A_RING)
    elif prompt.over is scene.world.captain:
        # The damage that she takes rises over her head.
        x, y = scene.camera.on_canvas(scene.figures.position(prompt.over))
        _draw_caption(ui, prompt, caption, x, y + _BELOW_A_RING)
    elif prompt.over:
        x, y = scene.camera.on_canvas(scene.figures.position(prompt.over))
        _draw_caption(ui, prompt, caption, x, y - height_of(prompt.over) - _OVER_A_HEAD + bob)


def _draw_caption(ui: Ui, prompt: Prompt, caption: str, centre_x: int, top: int) -> None:
    """Nobody reads the top of the screen in a fight, so the key and a word stand where she is looking."""
    if not caption:
        return
    key = f"{ui.key_label(prompt.control)}: " if prompt.control else ""
    width = ui.reading.width(key + caption) + 12
    box = Box(centre_x - width // 2, top, width, ui.reading.line_height + 5)
    ui.frame("tooltip", box)
    left = box.x + 6 + ui.text(key, box.x + 6, top + 2, GOLD, ui.reading)
    ui.text(caption, left, top + 2, CREAM, ui.reading)


def _draw_ring(ui: Ui, scene: Scene, at: Vec2d, colour: Colour) -> tuple[int, int]:
    """The ring is of turning dashes, so that it looks like no mark of an attack. Return its centre."""
    x, y = scene.camera.on_canvas(at)
    rim = [to_pixels(Vec2d(_RADIUS, 0).rotated(ui.seconds + math.tau * n / _DOTS)) for n in range(_DOTS)]
    ui.canvas.fill_fan([point + Vec2d(x, y) for point in rim], colour.faded(0.35))
    dots = [Box(x + round(dx) - 1, y + round(dy) - 1, 3, 2) for n, (dx, dy) in enumerate(rim) if n % 5 < 4]
    for dot in dots:
        ui.canvas.fill(dot.inset(-1), NIGHT)
    for dot in dots:
        ui.canvas.fill(dot, colour)
    return x, y
