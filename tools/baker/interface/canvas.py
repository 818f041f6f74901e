"""A picture that is painted in flat tones, lit from the upper left."""

from collections.abc import Mapping

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageColor
from scipy import ndimage

from baker.interface.palette import INK, Ramp
from baker.interface.shapes import Field, Shape
from baker.sheet import Frame

Mask = NDArray[np.bool_]

TOWARD_LIGHT = (-0.6, -0.8)
SHADOW_TINT = (0.62, 0.54, 0.68)


def rgba(colour: str) -> NDArray[np.uint8]:
    return np.array(ImageColor.getcolor(colour, "RGBA"), dtype=np.uint8)


def shifted(mask: Mask, right: int, down: int) -> Mask:
    moved: Mask = ndimage.shift(mask, (down, right), order=0)
    return moved


def spread(mask: Mask, pixels: int = 1) -> Mask:
    wider: Mask = ndimage.binary_dilation(mask, iterations=pixels)
    return wider


class Canvas:
    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self.pixels = np.zeros((height, width, 4), dtype=np.uint8)
        self.row, self.column = np.indices((height, width))
        self.x: Field = self.column.astype(np.float64) + 0.5
        self.y: Field = self.row.astype(np.float64) + 0.5

    @property
    def painted(self) -> Mask:
        return self.pixels[..., 3] > 0

    def mask(self, area: Shape | Mask) -> Mask:
        return area.distance(self.x, self.y) < 0 if isinstance(area, Shape) else area

    def fill(self, area: Shape | Mask, colour: str) -> None:
        self.pixels[self.mask(area)] = rgba(colour)

    def erase(self, area: Shape | Mask) -> None:
        self.pixels[self.mask(area)] = 0

    def dots(self, colour: str, *places: tuple[int, int]) -> None:
        for column, row in places:
            self.pixels[row, column] = rgba(colour)

    def shade(self, area: Shape | Mask, ramp: Ramp, level: Field) -> None:
        """Give each pixel the tone of the ramp that is nearest to its level."""
        mask = self.mask(area)
        steps = np.clip(np.floor(level + 0.5), 0, len(ramp) - 1).astype(int)
        self.pixels[mask] = np.array([rgba(tone) for tone in ramp])[steps[mask]]

    def darken(self, area: Shape | Mask) -> None:
        mask = self.mask(area)
        self.pixels[mask, :3] = self.pixels[mask, :3] * np.array(SHADOW_TINT)

    def lighting(self, shape: Shape, bevel: float) -> Field:
        """From -1 to 1: how squarely the shape's bevelled rim faces the light."""
        step = 0.4
        across, down = TOWARD_LIGHT[0] * step, TOWARD_LIGHT[1] * step
        facing = shape.distance(self.x + across, self.y + down) - shape.distance(
            self.x - across, self.y - down
        )
        steepness = np.clip(1 + (shape.distance(self.x, self.y) + 0.5) / bevel, 0, 1)
        return facing / (2 * step) * steepness

    def emboss(self, shape: Shape, ramp: Ramp, bevel: float = 2, level: float | Field = 2.2) -> None:
        """Paint a raised part, which throws a pixel of shadow on what is already there."""
        mask = self.mask(shape)
        self.darken(shifted(mask, 1, 0) | shifted(mask, 0, 1))
        self.shade(mask, ramp, level + 1.7 * self.lighting(shape, bevel))

    def stamp(self, art: str, colours: Mapping[str, str], at: tuple[int, int] = (0, 0)) -> None:
        """Paint text art, in which a full stop leaves the pixel as it was."""
        for row, line in enumerate(art.split()):
            for column, letter in enumerate(line):
                if letter != ".":
                    self.dots(colours[letter], (at[0] + column, at[1] + row))

    def outline(self) -> None:
        """Surround the picture with a dark tone of the colour beside each pixel."""
        rim = spread(self.painted) & ~self.painted
        rows, columns = ndimage.distance_transform_edt(~self.painted, return_indices=True)[1]
        local = self.pixels[rows[rim], columns[rim]] // 32 * 32
        self.pixels[rim] = local * 0.2 + rgba(INK) * 0.8
        self.pixels[rim, 3] = 255

    def cover(self, other: "Canvas") -> None:
        self.pixels[other.painted] = other.pixels[other.painted]

    def anchored(self, column: int = 0, row: int = 0) -> Frame:
        return Frame(Image.fromarray(self.pixels), (column, row))

    def centred(self) -> Frame:
        return self.anchored(self.width // 2, self.height // 2)
