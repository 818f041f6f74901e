"""The camera decides which part of the zone the canvas shows."""

import math
from random import Random

import numpy as np
from numpy.typing import NDArray
from pymunk import Vec2d

from doppleganger.client.drawing.box import Box
from doppleganger.client.scene.crowds import in_whole_pixels
from doppleganger.core.isometric import TILE_HEIGHT, TILE_WIDTH, to_pixels, to_tiles
from doppleganger.saves.settings import Settings

_HALF_WIDTH, _HALF_HEIGHT = TILE_WIDTH / 2, TILE_HEIGHT / 2
_CATCHES_UP_PER_SECOND = 9
_LEANS_PER_SECOND = 3
_FURTHEST_LEAN = 70
_TRAY_ROOM, _HEADROOM = 70, 88
"""The tray takes the foot of the canvas. Above her feet there must be room for her and a boss's bar."""
_SHAKE_FADES_PER_SECOND = 18
# The captain's body, rather than her feet, is in the middle of what the HUD leaves free.
_LOOKS_ABOVE_FEET = 6


def whole(pixels: Vec2d) -> tuple[int, int]:
    return math.floor(pixels.x + 0.5), math.floor(pixels.y + 0.5)


class Camera:
    """The camera moves by the same whole pixels as the captain, so she never shivers on the screen."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self.view = Box(0, 0, 1, 1)
        """The view is measured in pixels of the zone."""
        self.interest = Vec2d.zero()
        """The camera leans along this offset, in pixels, from the captain to something worth seeing."""
        self.lowest = 0.0
        """The camera leans further if it must, to keep what is this many pixels below her above the tray."""
        self._lean = Vec2d.zero()
        self._lag = Vec2d.zero()
        self._shake = 0.0
        self._jolt = Vec2d.zero()
        self._rng = Random(0)

    def update(self, seconds: float) -> None:
        self._lag *= math.exp(-_CATCHES_UP_PER_SECOND * seconds)
        direction, distance = self.interest.normalized_and_length()
        wanted = direction * min(distance / 2, _FURTHEST_LEAN)
        below_her = self.view.height / 2 - _LOOKS_ABOVE_FEET
        if self.lowest > 0:
            needed = min(self.lowest + _TRAY_ROOM - below_her, self.view.height - below_her - _HEADROOM)
            wanted = Vec2d(wanted.x, max(wanted.y, needed))
        self._lean = wanted.interpolate_to(self._lean, math.exp(-_LEANS_PER_SECOND * seconds))
        self._shake = max(0.0, self._shake - _SHAKE_FADES_PER_SECOND * seconds)
        self._jolt = Vec2d(self._shake, 0).rotated(self._rng.uniform(0, math.tau))

    def follow(self, at: Vec2d, canvas: Box) -> None:
        (x, y), (drift_x, drift_y) = whole(to_pixels(at)), whole(self._lag + self._lean + self._jolt)
        self.view = Box.around(x + drift_x, y + drift_y - _LOOKS_ABOVE_FEET, canvas.width, canvas.height)

    def glide(self, start: Vec2d, end: Vec2d) -> None:
        """Follow a jump of the captain's smoothly, instead of cutting."""
        self._lag += to_pixels(start - end)

    def shake(self, pixels: float) -> None:
        self._shake = max(self._shake, pixels * self._settings.shake)

    def on_canvas(self, at: Vec2d) -> tuple[int, int]:
        (x, y), view = at, self.view
        return math.floor((x - y) * _HALF_WIDTH + 0.5) - view.x, math.floor(
            (x + y) * _HALF_HEIGHT + 0.5
        ) - view.y

    def places_of(
        self, spots: NDArray[np.float64], margin: int
    ) -> tuple[NDArray[np.int64], NDArray[np.bool_]]:
        """Return what `on_canvas` and `shows` would, for each row of x and y."""
        places = in_whole_pixels(spots) - self.view[:2]
        seen = (places >= -margin) & (places < (self.view.width + margin, self.view.height + margin))
        return places, seen[:, 0] & seen[:, 1]

    def on_ground(self, canvas_point: Vec2d) -> Vec2d:
        return to_tiles(canvas_point + self.view[:2])

    def shows(self, at: Vec2d, margin: int = 0) -> bool:
        (x, y), (left, top, width, height) = at, self.view
        return (
            -margin <= (x - y) * _HALF_WIDTH - left < width + margin
            and -margin <= (x + y) * _HALF_HEIGHT - top < height + margin
        )
