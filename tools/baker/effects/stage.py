"""A canvas for wide effects, on which each small thing is painted through a window of its own."""

import math
from collections.abc import Callable, Mapping
from copy import copy
from typing import Self, TypeAlias

from baker.effects.canvas import Canvas, Spot, timeline
from baker.sheet import Frame

TILE = 32 * math.sqrt(2)
"""A circle with a radius of one tile reaches this many pixels to each side."""
HEADINGS = 32


class Stage(Canvas):
    def near(self, spot: Spot, reach: float) -> Self:
        """A window onto the same pixels, with the spot as its origin."""
        across, down = (
            round(at - corner) for at, corner in zip(spot, (self.x[0, 0], self.y[0, 0]), strict=True)
        )
        margin = math.ceil(reach) + 3
        rows, columns = (
            slice(min(max(at - margin, 0), size - 1), max(at + margin, 1))
            for at, size in zip((down, across), self.x.shape, strict=True)
        )
        window = copy(self)
        window.x, window.y = self.x[rows, columns] - spot[0], self.y[rows, columns] - spot[1]
        window._pixels = self._pixels[rows, columns]
        return window

    def turned(self, bearing: float, squash: float = 1) -> Self:
        """The same pixels, with x running along a bearing. A `squash` of 0.5 lays them on the ground."""
        cosine, sine, y = math.cos(bearing), math.sin(bearing), self.y / squash
        window = copy(self)
        window.x, window.y = self.x * cosine - y * sine, self.x * sine + y * cosine
        return window


Painting: TypeAlias = Callable[[Stage, float], None]


def once(frames: int, reach: float, paint: Painting) -> list[Frame]:
    """Frames painted for an age from 0 to 1."""
    return [_painted(reach, paint, age) for age in timeline(frames)]


def cycle(frames: int, reach: float, paint: Painting) -> list[Frame]:
    """Frames painted for a share of the way round a loop."""
    return [_painted(reach, paint, frame / frames) for frame in range(frames)]


def headed(
    name: str, frames: int, reach: float, paint: Callable[[Stage, float, float], None]
) -> dict[str, list[Frame]]:
    """A loop for each heading on the screen, anticlockwise from the right. The bare name is the first."""

    def toward(bearing: float) -> list[Frame]:
        return cycle(frames, reach, lambda stage, time: paint(stage, time, bearing))

    loops = {f"{name}/{step}": toward(math.tau * step / HEADINGS) for step in range(HEADINGS)}
    return {name: loops[f"{name}/0"], **loops}


def as_effects(sprites: Mapping[str, list[Frame]]) -> dict[str, list[Frame]]:
    return {f"fx/{name}": frames for name, frames in sprites.items()}


def _painted(reach: float, paint: Painting, time: float) -> Frame:
    stage = Stage(math.ceil(reach))
    paint(stage, time)
    return stage.frame()
