"""Draws things too thin and too many to ray-march, such as leaves: flat shapes in space, back to front."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from PIL import Image, ImageDraw
from scipy import ndimage

from baker.sheet import Frame
from baker.solid import Camera, Floats, Point, rgb, shadows, vector

SIZE = (420, 320)
ANCHOR = (190, 230)
CAMERA = Camera()
SCREEN_RIGHT, SCREEN_DOWN, _ = CAMERA.axes


@dataclass(frozen=True)
class _Mark:
    points: Floats
    colour: str
    depth: float
    filled: bool


class Sketch:
    """Marks at equal depth are drawn in the order given. Points are the model's, seen at yaw 0."""

    def __init__(self) -> None:
        self._marks: list[_Mark] = []
        self._shadows: list[Floats] = []

    def polygon(self, points: Sequence[Point] | Floats, colour: str, depth: float = 0) -> None:
        self._marks.append(_Mark(np.array(points, dtype=np.float64), colour, depth, filled=True))

    def line(self, points: Sequence[Point] | Floats, colour: str, depth: float = 0) -> None:
        self._marks.append(_Mark(np.array(points, dtype=np.float64), colour, depth, filled=False))

    def dot(self, point: Point, colour: str, depth: float = 0) -> None:
        self.line([point, point], colour, depth)

    def disc(self, centre: Point, radii: tuple[float, float], colour: str, depth: float = 0) -> None:
        """An ellipse that faces the viewer."""
        angles = np.linspace(0, 2 * np.pi, 20)
        rim = np.outer(radii[0] * np.cos(angles), SCREEN_RIGHT) + np.outer(
            radii[1] * np.sin(angles), SCREEN_DOWN
        )
        self.polygon(vector(centre) + rim, colour, depth)

    def shadow(self, centre: Point, radius: float) -> None:
        """A ragged pool of shade on the ground, for a mass whose flat marks would cast too thin a one."""
        angles = np.linspace(0, 2 * np.pi, 48)
        reach = radius * (1 + 0.07 * np.sin(11 * angles))[:, None]
        self._shadows.append(
            vector(centre) + reach * np.column_stack([np.cos(angles), np.sin(angles), 0 * angles])
        )

    def frame(self, outline: str | None = None, *, shadow: bool = True) -> Frame:
        body, shade = Image.new("RGBA", SIZE), Image.new("RGBA", SIZE)
        for pool in self._shadows:
            _draw(shade, pool, shadows.GROUND_SHADOW, filled=True)
        for mark in sorted(self._marks, key=lambda mark: -mark.depth):
            _draw(body, mark.points, rgb(mark.colour), mark.filled)
            if shadow:
                fallen = shadows.onto_ground(mark.points, shadows.GROUND_LIGHT)
                _draw(shade, fallen, shadows.GROUND_SHADOW, mark.filled)
        pixels, shade_pixels = np.array(body), np.array(shade)
        drawn = pixels[..., 3] > 0
        shade_pixels[ndimage.binary_closing(shade_pixels[..., 3] > 0, np.ones((1, 2)))] = (
            shadows.GROUND_SHADOW
        )
        pixels[~drawn] = shade_pixels[~drawn]
        if outline:
            pixels[ndimage.binary_dilation(drawn) & ~drawn] = (*rgb(outline), 255)
        return Frame(Image.fromarray(pixels), ANCHOR).trimmed()


def depth_of(point: Point) -> float:
    return float(CAMERA.project(point)[2])


def stack(*frames: Frame) -> Frame:
    """Lay pictures over each other by their anchors, first at the back. Shadows stay under every body."""
    pixels = np.zeros((SIZE[1], SIZE[0], 4), np.uint8)
    for frame in frames:
        placed = Image.new("RGBA", SIZE)
        placed.paste(frame.image, (ANCHOR[0] - frame.anchor[0], ANCHOR[1] - frame.anchor[1]))
        layer = np.array(placed)
        shown = layer[..., 3] >= np.maximum(pixels[..., 3], 1)
        pixels[shown] = layer[shown]
    return Frame(Image.fromarray(pixels), ANCHOR).trimmed()


def _draw(image: Image.Image, points: Floats, colour: tuple[int, ...], filled: bool) -> None:
    on_screen = [(round(x) + ANCHOR[0], round(y) + ANCHOR[1]) for x, y, _ in CAMERA.project(points)]
    if filled:
        ImageDraw.Draw(image).polygon(on_screen, fill=colour)
    else:
        ImageDraw.Draw(image).line(on_screen, fill=colour)
