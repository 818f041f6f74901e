"""A new scene comes in through a circle that opens from the middle."""

import math

from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.canvas import Canvas
from doppleganger.client.drawing.palette import NIGHT

_SECONDS = 0.55
_ROW = 2


class Iris:
    def __init__(self) -> None:
        self._opened = 1.0

    def shut(self) -> None:
        self._opened = 0.0

    def update(self, seconds: float) -> None:
        self._opened = min(1.0, self._opened + seconds / _SECONDS)

    def draw(self, canvas: Canvas) -> None:
        if self._opened == 1:
            return
        window = canvas.box
        radius = math.hypot(window.width, window.height) / 2 * self._opened**1.5
        canvas.fill(window, NIGHT.faded(1 - self._opened * 2))
        for top in range(0, window.height, _ROW):
            half = round(math.sqrt(max(radius**2 - (top - window.centre_y) ** 2, 0)))
            if (dark := window.centre_x - half) > 0:
                canvas.fill(Box(0, top, dark, _ROW), NIGHT)
                canvas.fill(Box(window.centre_x + half, top, dark + 1, _ROW), NIGHT)
