"""Small life in the background. Each creature's place follows from the time alone."""

import math
from collections.abc import Sequence

from pymunk import Vec2d

from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.canvas import Canvas
from doppleganger.client.drawing.palette import NIGHT, WHITE
from doppleganger.client.drawing.sprites import looped
from doppleganger.core.isometric import to_tiles
from doppleganger.maps.obstacles import Obstacles

_GULLS = 3
_GULL_ALTITUDE = 70
_SKY_WIDTH, _SKY_HEIGHT = 1700, 900
_MEADOW = 260
"""Each square of this many pixels has one butterfly, if there is land there."""


def draw_wildlife(canvas: Canvas, view: Box, kinds: Sequence[str], land: Obstacles, seconds: float) -> None:
    if "butterfly" in kinds:
        _draw_butterflies(canvas, view, land, seconds)
    if "gull" in kinds:
        _draw_gulls(canvas, view, seconds)


def _draw_gulls(canvas: Canvas, view: Box, seconds: float) -> None:
    for gull in range(_GULLS):
        x = round(gull * 610 + seconds * (46 + gull * 7) - view.x) % _SKY_WIDTH - 100
        y = round(gull * 330 - seconds * 9 + 12 * math.sin(seconds + gull) - view.y) % _SKY_HEIGHT - 100
        frame = looped("life/gull", seconds * 1.4 + gull / 3)
        canvas.draw(frame, x + _GULL_ALTITUDE // 2, y + _GULL_ALTITUDE, WHITE.faded(0.16), NIGHT)
        canvas.draw(frame, x, y)


def _draw_butterflies(canvas: Canvas, view: Box, land: Obstacles, seconds: float) -> None:
    for row in range(view.y // _MEADOW - 1, view.bottom // _MEADOW + 2):
        for column in range(view.x // _MEADOW - 1, view.right // _MEADOW + 2):
            phase = row * 2.3 + column * 5.1
            home = Vec2d(column + math.sin(phase) / 3, row + math.cos(phase) / 3) * _MEADOW
            if land.clearance_at(*to_tiles(home)) > 1:
                x = home.x + 34 * math.sin(seconds * 0.6 + phase) + 7 * math.sin(seconds * 2.3)
                y = home.y + 14 * math.sin(seconds * 0.9 + phase * 2) + 3 * math.sin(seconds * 7) - 16
                canvas.draw(
                    looped("life/butterfly", seconds * 4 + phase), round(x) - view.x, round(y) - view.y
                )
