"""A picture painted through masks, so that every edge stays one hard pixel."""

from collections.abc import Mapping, Sequence

import numpy as np
from numpy.typing import ArrayLike, NDArray
from PIL import Image, ImageColor, ImageDraw
from scipy import ndimage
from scipy.interpolate import CubicSpline

Mask = NDArray[np.bool_]
Field = NDArray[np.float64]
Point = tuple[float, float]

BAYER = (np.array([[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]]) + 0.5) / 16 - 0.5


class Canvas:
    def __init__(self, width: int, height: int) -> None:
        self.size = (width, height)
        self.pixels = np.zeros((height, width, 4), np.uint8)
        self.y: Field = np.indices((height, width), float)[0]
        self.x: Field = np.indices((height, width), float)[1]
        self.dither: Field = BAYER[self.y.astype(int) % 4, self.x.astype(int) % 4]

    @property
    def painted(self) -> Mask:
        return self.pixels[..., 3] > 0

    def image(self) -> Image.Image:
        return Image.fromarray(self.pixels)

    def fill(self, mask: Mask, colour: str) -> None:
        self.pixels[mask] = ImageColor.getcolor(colour, "RGBA")

    def wash(self, mask: Mask, colour: str, strength: float) -> None:
        """Tint what is already there, as watercolour does."""
        under = self.pixels[mask, :3]
        self.pixels[mask, :3] = under * (1 - strength) + np.array(ImageColor.getrgb(colour)) * strength

    def bands(self, mask: Mask, level: Field, colours: Sequence[str], dither: float = 0.0) -> None:
        """Paint in flat steps: the first colour where `level` is below 1, the second below 2, and so on."""
        steps = np.clip(level + self.dither * dither, 0, len(colours) - 1).astype(int)
        self.pixels[mask] = np.array([ImageColor.getcolor(each, "RGBA") for each in colours])[steps[mask]]

    def stamp(self, rows: Sequence[str], corner: tuple[int, int], colours: Mapping[str, str]) -> None:
        """Paint a small drawing spelled in letters. A letter with no colour leaves its pixel alone."""
        for y, row in enumerate(rows, corner[1]):
            for x, letter in enumerate(row, corner[0]):
                if letter in colours:
                    self.pixels[y, x] = ImageColor.getcolor(colours[letter], "RGBA")

    def noise(self, seed: int, width: float, height: float | None = None) -> Field:
        """Smooth blotches of about the given size, with a standard deviation of one."""
        grain = np.random.default_rng(seed).standard_normal(self.x.shape)
        smooth: Field = ndimage.gaussian_filter(grain, (height or width, width), mode="wrap")
        return np.asarray((smooth - smooth.mean()) / smooth.std())

    def distance_to(self, point: Point, squash: float = 1.0) -> Field:
        return np.asarray(np.hypot(self.x - point[0], (self.y - point[1]) / squash))

    def ellipse(self, centre: Point, width: float, height: float) -> Mask:
        return self.distance_to(centre, height / width) <= width

    def polygon(self, points: ArrayLike) -> Mask:
        stencil = Image.new("1", self.size)
        ImageDraw.Draw(stencil).polygon(np.round(np.asarray(points)).ravel().tolist(), fill=1)
        return np.array(stencil)

    def line(self, points: ArrayLike, width: int = 1) -> Mask:
        stencil = Image.new("1", self.size)
        ImageDraw.Draw(stencil).line(np.round(np.asarray(points)).ravel().tolist(), fill=1, width=width)
        return np.array(stencil)

    def stroke(self, points: Sequence[Point], radii: Sequence[float]) -> Mask:
        """A smooth curve through the points that swells and tapers through the radii."""
        path = curve(points, 80)
        widths = np.interp(np.linspace(0, 1, len(path)), np.linspace(0, 1, len(radii)), radii)
        mask = self.line(path[::4])
        for (x, y), radius in zip(path, widths, strict=True):
            near = np.s_[max(int(y - radius), 0) : max(int(y + radius) + 2, 0)]
            mask[near] |= np.hypot(self.x[near] - x, self.y[near] - y) <= radius
        return mask


def curve(points: Sequence[Point], samples: int) -> Field:
    return np.asarray(CubicSpline(np.linspace(0, 1, len(points)), points)(np.linspace(0, 1, samples)))


def depth_inside(mask: Mask) -> Field:
    return np.asarray(ndimage.distance_transform_edt(mask))


def grown(mask: Mask, pixels: int = 1) -> Mask:
    return np.asarray(ndimage.binary_dilation(mask, iterations=pixels))


def outline(mask: Mask) -> Mask:
    return grown(mask) & ~mask


def shifted(mask: Mask, right: int, down: int) -> Mask:
    return np.asarray(ndimage.shift(mask, (down, right), order=0))
