"""A lesson shows in the zone where to raise the ghost, where to stand, and which key to press."""

import math
from collections.abc import Iterator

from pymunk import Vec2d

from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.palette import CREAM, GHOST, GOLD, NIGHT, WHITE, Colour
from doppleganger.client.drawing.sprites import sprite
from doppleganger.client.hud.lessons import Prompt
from doppleganger.client.scene.poses import height_of
from doppleganger.client.scene.scene import Scene
from doppleganger.client.ui.widgets import Ui
from doppleganger.core.isometric import to_pixels
from doppleganger.world.actors import Actor

_RADIUS, _DOTS = 0.6, 40
_RING_SIZE = 58, 30
_GAPS = range(2, 200, 10)
_STRAYS = 8
"""A caption keeps its place, so as not to flicker, unless that is further down the list than this."""
_CHEVRON_WIDTH = 6


def draw_lesson_ring(ui: Ui, scene: Scene, prompt: Prompt) -> None:
    """It lies on the ground, so that it covers nobody. Gold is left to the captain's ring and pointer."""
    if spot := prompt.captain_spot:
        x, y = draw_ring(ui, scene, spot, WHITE)
        draw_chevrons(ui, x, y + round(2 * math.sin(ui.seconds * 6)))
    elif spot := prompt.ghost_spot:
        ui.canvas.draw(sprite("ghost/idle/s"), *draw_ring(ui, scene, spot, GHOST), WHITE.faded(0.55))


class Caption:
    """Nobody reads the top of the screen in a fight, so the key and a word stand where she is looking."""

    def __init__(self) -> None:
        self._place = 0
        self.box: Box | None = None
        """It was drawn here in the latest frame."""

    def draw(self, ui: Ui, scene: Scene, prompt: Prompt, words: str) -> None:
        key = f"{ui.key_label(prompt.control)}: " if prompt.control else ""
        box = self._placed(scene, prompt, ui.reading.width(key + words) + 12, ui.reading.line_height + 5)
        self.box = box
        ui.frame("tooltip", box)
        left = box.x + 6 + ui.text(key, box.x + 6, box.y + 2, GOLD, ui.reading)
        ui.text(words, left, box.y + 2, CREAM, ui.reading)

    def _placed(self, scene: Scene, prompt: Prompt, width: int, height: int) -> Box:
        """Return a place beside its subject that covers neither her, the ghost nor the lesson's enemy."""
        if spot := prompt.captain_spot or prompt.ghost_spot:
            subject = Box.around(*scene.camera.on_canvas(spot), *_RING_SIZE)
        else:
            subject = _body_of(scene, prompt.foe if prompt.at_the_foe and prompt.foe else scene.world.captain)
        bodies = [*scene.highlights.kept_clear(), *([_body_of(scene, prompt.foe)] if prompt.foe else [])]
        places = list(_round_about(subject, width, height))
        free = [at for at, box in enumerate(places) if not any(all(box.overlap(each)[2:]) for each in bodies)]
        if free and (self._place not in free or self._place - free[0] >= _STRAYS):
            self._place = free[0]
        return places[self._place]


def _body_of(scene: Scene, actor: Actor) -> Box:
    x, y = scene.camera.on_canvas(scene.figures.position(actor))
    # Its frames differ in size, and a box that followed them would shake the caption.
    half, height = round(to_pixels(Vec2d(actor.radius, -actor.radius)).x * 0.7) + 6, height_of(actor) + 6
    return Box(x - half, y - height, 2 * half, height + 8)


def _round_about(subject: Box, width: int, height: int) -> Iterator[Box]:
    """Yield places, the nearest first. Above comes last, because damage rises there."""
    centred = subject.centred(width, height)
    for gap in _GAPS:
        yield centred._replace(y=subject.bottom + gap)
        yield centred._replace(x=subject.x - gap - width)
        yield centred._replace(x=subject.right + gap)
        yield centred._replace(y=subject.y - gap - height)


def draw_ring(ui: Ui, scene: Scene, at: Vec2d, colour: Colour) -> tuple[int, int]:
    """The ring is of turning dashes, so that it looks like no mark of an attack. Return its centre."""
    x, y = scene.camera.on_canvas(at)
    rim = [to_pixels(Vec2d(_RADIUS, 0).rotated(ui.seconds + math.tau * n / _DOTS)) for n in range(_DOTS)]
    ui.canvas.fill_fan([point + Vec2d(x, y) for point in rim], colour.faded(0.35))
    dots = [Box(x + round(dx) - 1, y + round(dy) - 1, 3, 2) for n, (dx, dy) in enumerate(rim) if n % 5 < 4]
    _draw_edged(ui, dots, colour)
    return x, y


def draw_chevrons(ui: Ui, x: int, y: int) -> None:
    steps = range(-_CHEVRON_WIDTH, _CHEVRON_WIDTH + 1)
    _draw_edged(ui, [Box(x + step, tip - abs(step), 1, 3) for tip in (y - 6, y) for step in steps], WHITE)


def _draw_edged(ui: Ui, boxes: list[Box], colour: Colour) -> None:
    for box in boxes:
        ui.canvas.fill(box.inset(-1), NIGHT)
    for box in boxes:
        ui.canvas.fill(box, colour)
