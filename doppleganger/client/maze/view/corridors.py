"""The walls, floor and ceiling are ray-cast from one spot, a column at a time in numpy."""

import numpy as np
from numpy.typing import NDArray

from doppleganger.client.drawing.palette import (
    ELEMENT,
)
from doppleganger.client.drawing.sprites import Sprite
from doppleganger.client.maze.eye import Eye
from doppleganger.client.maze.view.dressing import CEILING_TEXTURE, TEXELS, Dressing, textures_of

WIDTH, HEIGHT, HORIZON = 432, 264, 122
FOCAL = 226
"""A wall that is one square away is this many pixels high."""
FURTHEST = 9
_BLURS_FROM = 2.3
_TEXTURES = CEILING_TEXTURE + 1
_LANTERN, _GLOOM = np.array([1.12, 0.98, 0.8], np.float32), np.array([7, 4, 12], np.float32)
_SHADES = 14
_BAYER = np.array([[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]], np.float32) / 16
_ACROSS = ((np.arange(WIDTH) + 0.5 - WIDTH / 2) / FOCAL).astype(np.float32)
_Floats = NDArray[np.float32]


def lantern(distance: _Floats) -> _Floats:
    """Return the brightness of the party's lantern at each distance."""
    return np.asarray(0.86 / (1 + 0.26 * distance**2.3), np.float32)


class Corridors:
    def __init__(self, height: int = HEIGHT) -> None:
        """A greater height shows more of the floor."""
        self.picture = Sprite(np.full((height, WIDTH, 4), 255, np.uint8))
        self._down = ((np.arange(height) + 0.5 - HORIZON) / FOCAL).astype(np.float32)[:, None]
        self.depths: _Floats = np.zeros(WIDTH, np.float32)
        """This holds the distance to the wall in each column."""
        self._painted: tuple[Dressing, Eye] | None = None

    def paint(self, dressing: Dressing, eye: Eye) -> bool:
        """Paint the corridors, and return whether the picture changed."""
        if self._painted == (dressing, eye):
            return False
        self._painted, (x, y), (ahead_x, ahead_y) = (dressing, eye), eye.position, eye.forward
        ray_x, ray_y = ahead_x - ahead_y * _ACROSS, ahead_y + ahead_x * _ACROSS
        self.depths, wall, along = _cast(dressing, x, y, ray_x, ray_y)
        on_wall = np.abs(self._down) * self.depths < 0.5
        depth = np.minimum(self.depths - 0.01, 0.5 / np.abs(self._down))
        at_x, at_y = x + ray_x * depth, y + ray_y * depth
        ground = dressing.grounds[at_y.astype(np.intp), at_x.astype(np.intp)]
        texture = np.where(on_wall, wall, np.where(self._down > 0, ground, CEILING_TEXTURE))
        texture += _TEXTURES * (depth > np.where(on_wall, _BLURS_FROM, _BLURS_FROM * 0.7))
        height = 0.5 + self._down * depth
        column, row = (
            (each * TEXELS).astype(np.intp) % TEXELS
            for each in (np.where(on_wall, along, at_x), np.where(on_wall, height, at_y))
        )
        element = dressing.floor.element
        texels = textures_of(element).take((texture * TEXELS + row) * TEXELS + column, axis=0)
        # Corners are darker, which is what tells a wall from the floor.
        crease = np.where(
            on_wall, 1 - 1.7 * (height - 0.45) ** 2, np.minimum(0.55 + (self.depths - depth), 0.9)
        )
        reach = depth * np.sqrt(1 + _ACROSS**2)
        carried, fixed = (
            _stepped(lantern(reach) * crease),
            _stepped(dressing.light_at(at_x, at_y) * crease / (1 + 0.04 * reach**2)),
        )
        flame = 0.4 + 0.95 * np.array(ELEMENT[element][:3], np.float32)
        light = carried[..., None] * _LANTERN + fixed[..., None] * flame
        light = np.maximum(light, texels[..., 3:] / (1 + 0.05 * reach**2)[..., None])
        self.picture.pixels[..., :3] = np.minimum(texels[..., :3] * light + _GLOOM, 255)
        return True


def _stepped(light: _Floats) -> _Floats:
    dither = np.tile(_BAYER, (len(light) // 4, WIDTH // 4))
    return (np.floor(light * _SHADES + dither) / _SHADES).astype(np.float32)


def _cast(
    dressing: Dressing, x: float, y: float, ray_x: _Floats, ray_y: _Floats
) -> tuple[_Floats, NDArray[np.intp], _Floats]:
    """Return how far ahead each ray meets a wall, that wall's texture, and where along it, left to right."""
    rows, columns = dressing.solid.shape
    lines, crossings = np.arange(max(rows, columns))[:, None], []
    for start, ray in ((x, ray_x), (y, ray_y)):
        first = np.where(ray > 0, 1 - start % 1, start % 1)
        crossings.append((first + lines) / np.maximum(np.abs(ray), 1e-6))
    depths, hair = np.concatenate(crossings), 1e-4
    east_west = (np.arange(len(depths)) < len(lines))[:, None]
    column = (
        np.floor(x + ray_x * depths + hair * np.sign(ray_x) * east_west).clip(0, columns - 1).astype(np.intp)
    )
    row = np.floor(y + ray_y * depths + hair * np.sign(ray_y) * ~east_west).clip(0, rows - 1).astype(np.intp)
    nearest = np.where(dressing.solid[row, column], depths, np.inf).argmin(axis=0), np.arange(WIDTH)
    depth, sideways = depths[nearest], nearest[0] < len(lines)
    facing = np.where(sideways, np.where(ray_x > 0, 1, 3), np.where(ray_y > 0, 2, 0))
    along = np.where(sideways, y + ray_y * depth, x + ray_x * depth) % 1
    along = np.where(facing >= 2, 1 - along, along).clip(0, 0.999)
    return (
        depth.astype(np.float32),
        dressing.walls[row[nearest], column[nearest], facing],
        along.astype(np.float32),
    )
