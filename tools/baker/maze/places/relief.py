"""A picture kept as a ramp and a tone for each pixel, so that shadows stay within the palette."""

import numpy as np
from numpy.typing import NDArray
from PIL import Image
from scipy import ndimage

from baker.illustrations.canvas import Canvas, Field, Mask, Point, depth_inside, outline, shifted
from baker.solid import rgb

Ramp = NDArray[np.uint8]

SIZE = 128
MIDDLE = (SIZE - 1) / 2
GLOW_ALPHA = 254
"""Marks the pixels that the game does not darken with distance."""
_TONES = 7


def matte(colours: str, alpha: int = 255) -> Ramp:
    """Seven tones, dark to light, spread evenly through the given colours."""
    stops = np.array([(*rgb(colour), alpha) for colour in colours.split()])
    places = np.linspace(0, len(stops) - 1, _TONES)
    channels = [np.interp(places, range(len(stops)), channel) for channel in stops.T]
    return np.stack(channels, axis=1).round().astype(np.uint8)


def glowing(colours: str) -> Ramp:
    return matte(colours, GLOW_ALPHA)


def bevel(mask: Mask, width: float) -> Field:
    """The tones that a chamfer adds under a light from above and a little left. It wraps round the edges."""
    margin = int(width) + 3
    height = np.minimum(depth_inside(np.pad(mask, margin, mode="wrap")), width + 1)
    down, right = np.gradient(ndimage.gaussian_filter(height, 0.5))
    return np.asarray(np.round(down * 1.7 + right * 0.9)[margin:-margin, margin:-margin])


class Relief(Canvas):
    def __init__(self, width: int = SIZE, height: int = SIZE) -> None:
        super().__init__(width, height)
        self.ramps = np.zeros((height, width, _TONES, 4), np.uint8)
        self.tone: Field = np.zeros((height, width))
        self.everywhere: Mask = np.ones((height, width), bool)

    def image(self) -> Image.Image:
        tones = np.clip(np.round(self.tone), 0, _TONES - 1).astype(int)
        return Image.fromarray(self.ramps[self.y.astype(int), self.x.astype(int), tones])

    def paint(self, mask: Mask, ramp: Ramp, tone: Field | float = 3) -> None:
        self.ramps[mask] = ramp
        self.tone = np.where(mask, np.round(tone), self.tone)

    def tint(self, mask: Mask, ramp: Ramp) -> None:
        """Change the material and keep the relief."""
        self.ramps[mask & ~self.glows] = ramp

    def shade(self, mask: Mask, tones: Field | float) -> None:
        self.tone += np.round(tones) * (mask & ~self.glows)

    @property
    def glows(self) -> Mask:
        return np.asarray(self.ramps[..., 0, 3] == GLOW_ALPHA)

    def emboss(self, mask: Mask, ramp: Ramp, tone: Field | float = 3, edge: float = 1, drop: int = 2) -> None:
        """Lay on something that stands out, with a bevelled edge and a shadow `drop` pixels below it."""
        self.shade(shifted(mask, drop // 2, drop + 1) & ~mask, -1 if drop else 0)
        self.shade(outline(mask), -2)
        self.paint(mask, ramp, tone + bevel(mask, edge))

    def recess(self, mask: Mask, tones: float = 2, overhang: int = 4) -> None:
        """Sink an area, so that it is shadowed under its top edge."""
        self.shade(mask, -tones)
        self.shade(mask & ~shifted(mask, overhang // 2, overhang), -1)

    def engrave(self, mask: Mask, tones: float = 2) -> None:
        self.shade(shifted(mask, 0, 1) & ~mask, 1)
        self.shade(mask, -tones)

    def box(self, left: float, top: float, right: float, bottom: float) -> Mask:
        return (self.x >= left) & (self.x < right) & (self.y >= top) & (self.y < bottom)

    def rows(self, top: float, bottom: float) -> Mask:
        return (self.y >= top) & (self.y < bottom)

    def disc(self, centre: Point, radius: float) -> Mask:
        return self.distance_to(centre) <= radius

    def ring(self, centre: Point, radius: float, width: float) -> Mask:
        return np.abs(self.distance_to(centre) - radius) <= width / 2

    def arch(self, x: float, half_width: float, top: float, bottom: float, point: float = 0) -> Mask:
        """A round-headed opening, which `point` sharpens into a lancet."""
        radius = half_width * (1 + point)
        spring = top + np.sqrt(radius**2 - (half_width * point) ** 2)
        across = np.abs(self.x - x) + half_width * point
        return np.asarray((np.hypot(across, np.minimum(self.y - spring, 0)) <= radius) & (self.y < bottom))

    def turns(self, centre: Point) -> Field:
        """The share of a full turn, clockwise from straight up."""
        return np.asarray(np.arctan2(self.x - centre[0], centre[1] - self.y) / (2 * np.pi) % 1)
