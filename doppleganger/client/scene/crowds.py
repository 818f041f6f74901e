"""These functions handle many places at once, as rows of x and y."""

from collections.abc import Iterable
from itertools import chain

import numpy as np
from numpy.typing import NDArray
from pymunk import Vec2d

from doppleganger.core.isometric import TILE_HEIGHT, TILE_WIDTH

_TO_PIXELS = np.array([(TILE_WIDTH, TILE_HEIGHT), (-TILE_WIDTH, TILE_HEIGHT)]) / 2


def as_rows(spots: Iterable[Vec2d]) -> NDArray[np.float64]:
    return np.fromiter(chain.from_iterable(spots), float).reshape(-1, 2)


def in_whole_pixels(tiles: NDArray[np.float64], scale: float = 1) -> NDArray[np.int64]:
    pixels: NDArray[np.int64] = np.floor(tiles @ _TO_PIXELS * scale + 0.5).astype(np.int64)
    return pixels
