"""The canvas that a spell is painted on, with the middle of its target at (0, 0)."""

from collections.abc import Callable, Iterable

import numpy as np
from scipy import ndimage

from baker.effects.canvas import Ball, polar, scatter, timeline
from baker.interface.canvas import Canvas, Mask, rgba, spread
from baker.interface.palette import Ramp
from baker.interface.shapes import Field, Point, Shape, disc, star
from baker.sheet import Frame

FRAMES = 8
FLOOR = 48
HAZE = ((5, 34), (2, 80))
_GRAIN = np.random.default_rng(11).uniform(-1, 1, (32, 32))


class Stage(Canvas):
    def __init__(self, reach: int) -> None:
        super().__init__(2 * reach, 2 * reach)
        self.x, self.y = self.x - reach, self.y - reach

    def noise(self, size: float, rise: float = 0, stretch: float = 1) -> Field:
        """Smooth blotches from about -1 to 1, `size` pixels wide and moved up by `rise`."""
        places = ((self.y + rise) / (size * stretch), self.x / size)
        blotches: Field = ndimage.map_coordinates(_GRAIN, places, order=3, mode="grid-wrap")
        return blotches

    def glow(self, shape: Shape, ramp: Ramp, band: float = 1.5, rim: float = 1) -> None:
        """A shining thing: the tone `rim` at its edge, and one tone brighter each `band` pixels inward."""
        depth = -shape.distance(self.x, self.y)
        self.shade(depth > 0, ramp, rim - 0.5 + depth / band)

    def solid(self, shape: Shape, ramp: Ramp, bevel: float = 3, level: float = 2.4) -> None:
        self.fill(spread(self.mask(shape)), ramp[0])
        self.shade(shape, ramp, level + 1.7 * self.lighting(shape, bevel))

    def veil(self, area: Shape | Mask, colour: str, alpha: int) -> None:
        """A see-through wash, behind all that is painted so far."""
        self.pixels[self.mask(area) & ~self.painted] = (*rgba(colour)[:3], alpha)

    def haze(self, colour: str) -> None:
        """The light that the picture throws on the air around it."""
        if self.painted.any():
            gap = ndimage.distance_transform_edt(~self.painted)
            for reach, alpha in reversed(HAZE):
                self.veil(gap <= reach, colour, alpha)

    def dissolve(self, share: float, size: float = 6) -> None:
        if share > 0:
            self.erase(self.noise(size) < 1.8 * share - 0.9)

    def billows(self, balls: Iterable[Ball], ramp: Ramp, level: float = 2, thinning: float = 0) -> None:
        """Clouds lit from the upper left. `thinning` shrinks them and lets the target show through."""
        ragged = (1.3 + 2.5 * thinning) * self.noise(4.5)
        for x, y, full_radius in balls:
            radius = full_radius * (1 - 0.6 * thinning)
            across, down = self.x - x, self.y - y
            ball = np.hypot(across, down) + ragged < radius
            from_light = (np.hypot(across + 0.3 * radius, down + 0.4 * radius) + ragged) / radius
            self.shade(ball, ramp, level + 1.5 - 2.1 * from_light)
            self.pixels[ball, 3] = round(255 * (1 - 0.8 * thinning**2))

    def twinkle(self, at: Point, size: float, ramp: Ramp) -> None:
        if size >= 2:
            self.glow(star((round(at[0]), round(at[1])), 4, 0.3 * size + 0.4, size), ramp, 0.9, rim=3)

    def sparks(self, count: int, reach: float, size: float, ramp: Ramp, drop: float = 0) -> None:
        """Streaks that fly outward from the middle, and have fallen by `drop`."""
        if size < 0.8:
            return
        for bearing, chance in scatter(count, seed=count):
            x, y = polar(reach * (0.65 + 0.35 * chance), bearing)
            self.glow(streak((x, y + drop), (0.8 * x, 0.8 * y + 0.6 * drop), size), ramp, 0.9, rim=2)


def streak(head: Point, tail: Point, radius: float, tail_radius: float = 0.3) -> Shape:
    run, drop = tail[0] - head[0], tail[1] - head[1]

    def distance(x: Field, y: Field) -> Field:
        across, down = x - head[0], y - head[1]
        along = np.clip((across * run + down * drop) / (run**2 + drop**2 + 1e-9), 0, 1)
        gap: Field = np.hypot(across - along * run, down - along * drop)
        return gap - radius - along * (tail_radius - radius)

    return Shape(distance)


def hoop(centre: Point, radius: float, thickness: float, squash: float = 1) -> Shape:
    """A ring seen at a slant, which thins where it is foreshortened."""
    outer = disc(0, 0, radius)
    return Shape(lambda x, y: np.abs(outer.distance(x - centre[0], (y - centre[1]) / squash)) - thickness / 2)


def roughened(shape: Shape, roughness: Field) -> Shape:
    return Shape(lambda x, y: shape.distance(x, y) + roughness)


def keyed(age: float, *values: float) -> float:
    """Straight lines through values spread evenly over the effect: eight give one to each frame."""
    return float(np.interp(age, timeline(len(values)), values))


def played(paint: Callable[[Stage, float], None], reach: int = 66) -> list[Frame]:
    """Frames painted for an age from 0 to 1."""
    frames = []
    for age in timeline(FRAMES):
        stage = Stage(reach)
        paint(stage, age)
        frames.append(stage.centred().trimmed())
    return frames
