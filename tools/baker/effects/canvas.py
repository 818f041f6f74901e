"""A pixel canvas painted through masks, with the anchor at coordinate (0, 0)."""

import math
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray
from PIL import Image
from scipy import ndimage

from baker.sheet import Frame
from baker.solid import Floats, rgb

Mask: TypeAlias = NDArray[np.bool_]
Spot: TypeAlias = tuple[float, float]

WHITE = "ffffff"


class Ball(NamedTuple):
    x: float
    y: float
    radius: float


class Canvas:
    """`x` and `y` hold the centre of each pixel, with y down."""

    def __init__(self, reach: int) -> None:
        centres = np.arange(-reach, reach, dtype=np.float64) + 0.5
        self.x: Floats = np.tile(centres, (len(centres), 1))
        self.y: Floats = self.x.T
        self._reach = reach
        self._pixels = np.zeros((*self.x.shape, 4), dtype=np.uint8)

    def paint(self, mask: Mask, colour: str, alpha: int = 255) -> None:
        self._pixels[mask] = (*rgb(colour), alpha)

    def outline(self, colour: str, alpha: int = 255) -> None:
        painted = self._pixels[..., 3] > 0
        self.paint(ndimage.binary_dilation(painted) & ~painted, colour, alpha)

    def frame(self) -> Frame:
        return Frame(Image.fromarray(self._pixels), (self._reach, self._reach)).trimmed()

    def disc(self, x: float, y: float, radius: float) -> Mask:
        return (self.x - x) ** 2 + (self.y - y) ** 2 < max(radius, 0) ** 2

    def on_ground(self, height: float = 0) -> tuple[Floats, Floats]:
        """Distance and bearing (anticlockwise from screen right) on a level plane `height` pixels up."""
        away = -2 * (self.y + height)
        return np.hypot(self.x, away), np.arctan2(away, self.x)

    def streak(self, start: Spot, end: Spot, radius: float, end_radius: float = 0.5) -> Mask:
        run, rise = end[0] - start[0], end[1] - start[1]
        x, y = self.x - start[0], self.y - start[1]
        along = np.clip((x * run + y * rise) / (run**2 + rise**2 + 1e-9), 0, 1)
        inside: Mask = np.hypot(x - along * run, y - along * rise) < radius + (end_radius - radius) * along
        return inside

    def twinkle(self, x: float, y: float, size: float) -> Mask:
        """A four-pointed star, centred on a pixel so that its arms are one pixel wide."""
        across, down = np.abs(self.x - math.floor(x) - 0.5), np.abs(self.y - math.floor(y) - 0.5)
        inside: Mask = across**0.6 + down**0.6 < max(size + 0.01, 0) ** 0.6
        return inside

    def cloud(self, balls: Iterable[Ball], tones: Sequence[str], thinning: float = 0) -> None:
        """Billows lit from the upper left in three tones, dark first. `thinning` hollows them from below."""
        shade, body, light = tones
        for x, y, radius in sorted(balls, key=lambda ball: ball.y):
            ball = self.disc(x, y, radius) & ~self.disc(x + radius * 0.3, y + radius * 0.5, radius * thinning)
            self.paint(ball, shade)
            self.paint(ball & self.disc(x - radius * 0.15, y - radius * 0.28, radius * 0.92), body)
            self.paint(ball & self.disc(x - radius * 0.3, y - radius * 0.42, radius * 0.55), light)


def polar(distance: float, bearing: float, squash: float = 1, lift: float = 0) -> Spot:
    """A spot on the screen. A `squash` of 0.5 lays the circle on the ground."""
    return distance * math.cos(bearing), -distance * math.sin(bearing) * squash - lift


def scatter(count: int, seed: int) -> Iterator[tuple[float, float]]:
    """Bearings spread unevenly round a circle, each with a random number from 0 to 1."""
    random = np.random.default_rng(seed)
    for index in range(count):
        yield math.tau * (index + random.uniform(0, 0.6)) / count, random.random()


def timeline(frames: int) -> list[float]:
    """Progress from 0 to 1."""
    return [frame / (frames - 1) for frame in range(frames)]


def ease_out(progress: float) -> float:
    return 1 - (1 - progress) ** 2
