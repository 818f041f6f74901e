"""The dressing is how a floor looks beyond its rules: its stones, torches, litter and light."""

import math
import zlib
from functools import cache
from itertools import product
from typing import NamedTuple

import numpy as np
import scipy
from numpy.typing import NDArray

from doppleganger.client.drawing.sprites import frames
from doppleganger.core.elements import Element
from doppleganger.maze.floors import distances_from
from doppleganger.maze.state import EXIT, OPEN, WALL, Facing, Floor, Square

TEXELS = 128
LIGHT_SAMPLES = 24
"""Light is sampled this many times along a square's side."""
EXIT_TEXTURE, FLOOR_TEXTURE, CEILING_TEXTURE = 4, 5, 7
"""These textures come after the four walls' own."""
_WALL_MIX = (0, 1, 0, 1, 0, 1, 0, 2, 1, 0, 3)
_TORCH_SPACING, _OFF_THE_WALL = 2.4, 0.44
_USUAL_BRIGHTNESS = 84


class Ornament(NamedTuple):
    x: float
    y: float
    variant: int


def _chance(*where: object) -> int:
    return zlib.crc32(repr(where).encode())


@cache
def textures_of(element: Element) -> NDArray[np.float32]:
    """Return the textures sharp, then blurred for the distance. The fourth channel is 1 where they glow."""
    pictures = [
        each.pixels
        for surface in ("wall", "exit", "floor", "ceiling")
        for each in frames(f"maze/{element}/{surface}")
    ]
    sharp = np.array(pictures, np.float32)
    sharp[..., 3] = sharp[..., 3] == 254
    # Pale stone would otherwise look like daylight.
    exposure = (_USUAL_BRIGHTNESS / sharp[:2, ..., :3].mean()) ** 0.8
    sharp[..., :3] *= np.where(sharp[..., 3:], 1, exposure)
    return np.stack([sharp, scipy.ndimage.uniform_filter(sharp, (1, 3, 3, 1), mode="wrap")]).reshape(-1, 4)


class Dressing:
    def __init__(self, floor: Floor) -> None:
        self.floor = floor
        self.solid = np.array([[ground != OPEN for ground in row] for row in floor.rows])
        height, width = self.solid.shape
        self.walls = np.zeros((height, width, len(Facing)), np.intp)
        """This holds the texture that each square shows when seen from each direction."""
        self.grounds = np.full((height, width), FLOOR_TEXTURE, np.intp)
        self.torches: list[Ornament] = []
        self.litter: list[Ornament] = []
        for y, x in product(range(height), range(width)):
            if floor.ground((x, y)) == OPEN:
                self._dress((x, y))
        self.light = self._light()

    def light_at(self, x: NDArray[np.float32], y: NDArray[np.float32]) -> NDArray[np.float32]:
        rows, columns = self.light.shape
        lit: NDArray[np.float32] = self.light[
            (y * LIGHT_SAMPLES).astype(np.intp).clip(0, rows - 1),
            (x * LIGHT_SAMPLES).astype(np.intp).clip(0, columns - 1),
        ]
        return lit

    def _dress(self, square: Square) -> None:
        floor, (x, y) = self.floor, square
        roll = _chance(floor.start, floor.number, square)
        self.grounds[y, x] += roll % 5 == 0
        for facing in Facing:
            wall_x, wall_y = facing.beyond(square)
            if (ground := floor.ground((wall_x, wall_y))) == OPEN:
                continue
            luck, across, down = _chance(roll, facing.value), wall_x - x, wall_y - y
            texture = self.walls[wall_y, wall_x, facing] = (
                EXIT_TEXTURE if ground == EXIT else _WALL_MIX[luck % len(_WALL_MIX)]
            )
            torch = Ornament(x + 0.5 + across * _OFF_THE_WALL, y + 0.5 + down * _OFF_THE_WALL, luck % 7)
            if (
                texture < 2
                and luck % 3
                and all(math.dist(torch[:2], other[:2]) >= _TORCH_SPACING for other in self.torches)
            ):
                self.torches.append(torch)
            elif ground == WALL and luck % 7 == 0 and floor.fixture_at(square) is None:
                self.litter.append(Ornament(x + 0.5 + across * 0.33, y + 0.5 + down * 0.33, luck % 3))

    def _light(self) -> NDArray[np.float32]:
        """Return the light from the torches and the stairway, which does not pass through walls."""
        height, width = self.solid.shape
        ys, xs = (np.mgrid[: height * LIGHT_SAMPLES, : width * LIGHT_SAMPLES] + 0.5) / LIGHT_SAMPLES
        floor, light = self.floor, np.zeros(xs.shape)
        exits = [
            (x + 0.5, y + 0.5)
            for y, x in product(range(height), range(width))
            if floor.ground((x, y)) == EXIT
        ]
        for x, y in (*(torch[:2] for torch in self.torches), *exits):
            reached = np.zeros_like(self.solid)
            for (column, row), steps in distances_from(
                (int(x), int(y)), lambda each: floor.ground(each) == OPEN
            ).items():
                reached[row, column] = steps <= 3
            falling = np.exp(-((xs - x) ** 2 + (ys - y) ** 2) / 0.6)
            light += falling * reached[ys.astype(int), xs.astype(int)]
        return light.astype(np.float32)
