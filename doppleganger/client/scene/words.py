"""Words and numbers float over the fight, clear of the captain, of the ghost and of each other."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

import numpy as np
from pymunk import Vec2d

from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.canvas import Canvas
from doppleganger.client.drawing.lettering import BODY_OUTLINED, Face
from doppleganger.client.drawing.palette import NIGHT, WHITE, Colour
from doppleganger.client.drawing.shapes import Shape, fan
from doppleganger.client.scene.camera import Camera

Plate = Literal["burst", "shield"]
"""A plate lies behind a number, where it cannot be taken for one of its digits."""

_MOST_SHOWN = 20
_RISES, _FADES = 10, 0.12
_ADDEND_STAYS, _ADDEND_DROPS = 0.35, 4
_STEP = 3
_SPIKES = 10
_PLATE_MARGIN = 4


@dataclass(slots=True, kw_only=True, eq=False)
class Word:
    at: Vec2d
    text: str
    face: Face
    colour: Colour
    height: int
    seconds: float
    age: float = 0.0
    follows: Callable[[], Vec2d] | None = None
    plate: Plate | None = None
    plate_colour: Colour = WHITE
    way: tuple[float, float] | None = None
    shoved: int = 0
    """It has made room by this many pixels along its way. It never goes back, so it does not jitter."""
    addend: str = ""
    """The latest hit drops in beside a total for a moment, which shows that it is a sum."""
    added_at: float = 0.0

    @property
    def addend_width(self) -> int:
        return BODY_OUTLINED.width(self.addend) + 1 if self.addend else 0


class Words:
    def __init__(self, camera: Camera) -> None:
        self._camera = camera
        self.showing: list[Word] = []

    def add(self, word: Word) -> None:
        """In a great crowd, the word that is nearest to its end gives way."""
        if len(self.showing) >= _MOST_SHOWN:
            self.showing.remove(min(self.showing, key=lambda each: each.seconds - each.age))
        self.showing.append(word)

    def update(self, seconds: float) -> None:
        for word in self.showing:
            word.age += seconds
            word.addend = word.addend if word.age - word.added_at < _ADDEND_STAYS else ""
            word.at = word.follows() if word.follows else word.at
        self.showing = [word for word in self.showing if word.age < word.seconds]

    def laid_out(self, kept_clear: Sequence[Box]) -> Iterator[tuple[Word, Box]]:
        """Yield each word with its box. One that lacks room moves away from the first box to keep clear."""
        taken = [(box.x, box.y, box.right, box.bottom) for box in kept_clear]
        for word in self.showing:
            x, y = self._camera.on_canvas(word.at)
            width = word.face.width(word.text) + 2 * (_PLATE_MARGIN if word.plate else 1)
            height = word.face.line_height + (_PLATE_MARGIN if word.plate else 0)
            y -= word.height + height + round(_RISES * (1 - math.exp(-6 * word.age)))
            across, down = word.way = word.way or _way_from(kept_clear, x)
            while True:
                left, top = x - width // 2 + round(across * word.shoved), y + round(down * word.shoved)
                right, bottom = left + width + word.addend_width, top + height
                if not any(left < r and right > x0 and top < b and bottom > y0 for x0, y0, r, b in taken):
                    break
                word.shoved += _STEP
            taken.append((left, top, right, bottom))
            yield word, Box(left, top, right - left, height)

    def draw(self, canvas: Canvas, kept_clear: Sequence[Box]) -> None:
        for word, whole in self.laid_out(kept_clear):
            box = whole._replace(width=whole.width - word.addend_width)
            opacity, x, y = (word.seconds - word.age) / _FADES, box.centre_x, box.centre_y
            if word.plate:
                for grown, colour in ((0, NIGHT), (-3, word.plate_colour)):
                    shape = _plate(word.plate, box.width + grown, box.height + grown)
                    canvas.fill_shape(shape, colour.faded(opacity), x, y)
            left, top = x - word.face.width(word.text) // 2, y - word.face.line_height // 2
            word.face.draw(canvas, word.text, left, top, word.colour.faded(opacity))
            if word.addend:
                raised = round(_ADDEND_DROPS * (1 - (word.age - word.added_at) / _ADDEND_STAYS))
                top = y - BODY_OUTLINED.line_height // 2 - raised
                BODY_OUTLINED.draw(canvas, word.addend, box.right, top, word.colour)


def _way_from(kept_clear: Sequence[Box], x: int) -> tuple[float, float]:
    """A word goes up, and outward if it is to one side of her."""
    aside = x - kept_clear[0].centre_x if kept_clear else 0
    across, down = Vec2d(aside, -12).normalized()
    return across, down


@lru_cache(maxsize=128)
def _plate(plate: Plate, width: int, height: int) -> Shape:
    if plate == "burst":
        turns = np.arange(2 * _SPIKES + 1)
        angles, reach = turns * math.pi / _SPIKES, np.where(turns % 2, 0.8, 1.2)
        rim = np.column_stack([np.cos(angles), np.sin(angles)]) * reach[:, None]
    else:
        rim = np.array([(-1, -0.9), (1, -0.9), (1, 0.5), (0, 1.25), (-1, 0.5), (-1, -0.9)])
    return fan(np.vstack([(0, 0), rim * (width / 2, height / 2)]))
