"""A round pavement, painted pixel by pixel: stones in rings, each of which takes a colour of a pattern."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from baker.scenery.surfaces import mottle
from baker.sheet import Frame
from baker.solid import Floats, rgb

_JOINT_TINT = (0.74, 0.72, 0.8)


class Roundel:
    """`reach` runs from 0 at the middle to 1 at the rim, and `turn` from 0 to 1 round it.

    The picture is `half_width` pixels to each side. `x` and `y` are pixels on the ground, right and down.
    """

    def __init__(self, radius: float, stone: float, half_width: int) -> None:
        self._anchor = half_width, half_width // 2
        down, self.x = np.mgrid[-half_width // 2 : half_width // 2, -half_width:half_width] + 0.5
        self.y = 2 * down
        distance = np.hypot(self.x, self.y)
        self.reach, self.turn = distance / radius, np.arctan2(self.y, self.x) / (2 * np.pi) % 1
        ring = distance // stone
        count = np.round(4.4 * (ring + 0.5))
        along = (self.turn * count + ring * 0.37) % count // 1
        self.stone_reach = (ring + 0.5) * stone / radius
        self.luck = np.sin(ring * 12.9898 + along * 78.233) * 43758.5453 % 1
        """Each stone's own number, from 0 to 1."""
        number = ring * 1000 + along
        self.joints = (number != np.roll(number, -1, axis=0)) | (number != np.roll(number, -1, axis=1))
        self.pixels = np.zeros((*distance.shape, 4), np.uint8)

    def blotches(self, size: float, seed: int = 0) -> Floats:
        points = np.column_stack([self.x.ravel(), self.y.ravel(), np.zeros(self.x.size)])
        return mottle(points, size, seed).reshape(self.x.shape)

    def lay(
        self, where: NDArray[np.bool_], pattern: NDArray[np.int64], colours: Sequence[str], relief: float
    ) -> None:
        """Lay stones whose colours `pattern` picks. At a `relief` of 0 their joints would not show."""
        shade = 1 + 0.05 * np.round(2 * self.luck - 1) + 0.07 * relief * np.roll(self.joints, 1, axis=0)
        tint = np.where(self.joints[..., None], 1 - relief * (1 - np.array(_JOINT_TINT)), shade[..., None])
        stones = np.array([rgb(colour) for colour in colours])[pattern] * tint
        self.pixels[where, :3], self.pixels[where, 3] = stones[where].clip(0, 255), 255

    def fill(self, where: NDArray[np.bool_], colour: str, alpha: int = 255) -> None:
        self.pixels[where] = (*rgb(colour), alpha)

    def stamp(self, x: float, y: float, rows: str, colours: Sequence[str]) -> None:
        """Draw a small picture on the ground. Its rows are split by `/`, and its digits pick colours."""
        left, top = round(x) + self._anchor[0], round(y / 2) + self._anchor[1]
        for down, row in enumerate(rows.split("/")):
            for across, digit in enumerate(row):
                if digit != ".":
                    self.pixels[top + down, left + across] = (*rgb(colours[int(digit)]), 255)

    def frame(self) -> Frame:
        return Frame(Image.fromarray(self.pixels), self._anchor)
