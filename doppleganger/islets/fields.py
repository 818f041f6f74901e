"""Masks and fields give a value to each corner of a map's grid, by row and column.

A code must give the same islet on every machine. So these use only whole numbers, and the arithmetic that
IEEE 754 makes exact: no sine, no exponential, and no long sum of floats.
"""

import math
from collections.abc import Iterable
from itertools import product
from random import Random
from typing import NamedTuple

import numpy as np
import scipy
from numpy.typing import NDArray
from pymunk import Vec2d

Mask = NDArray[np.bool_]
Field = NDArray[np.float64]
Shape = tuple[int, ...]
Corner = tuple[int, int]
"""A corner is a column and a row."""

FAR = 99.0
RIGHT, FRONT = Vec2d(1, -1) / math.sqrt(2), Vec2d(1, 1) / math.sqrt(2)
"""These are the screen's directions on the ground."""
_DISCS_REACH = 7
_BUMPS = 0.4
_DEVIATIONS_PER_MEAN_GAP = 0.8


class Disc(NamedTuple):
    at: Vec2d
    radius: float


def length(vector: Vec2d) -> float:
    return math.sqrt(vector.x * vector.x + vector.y * vector.y)


def unit(vector: Vec2d) -> Vec2d:
    return vector / size if (size := length(vector)) else FRONT


def corner_at(at: Vec2d) -> Corner:
    return round(at.x), round(at.y)


def index_of(at: Vec2d) -> tuple[int, int]:
    return round(at.y), round(at.x)


def spots_in(mask: Mask) -> list[Vec2d]:
    return [Vec2d(x, y) for y, x in np.argwhere(mask).tolist()]


def mask_of(shape: Shape, spots: Iterable[Vec2d]) -> Mask:
    mask = np.zeros(shape, dtype=bool)
    for x, y in map(corner_at, spots):
        if 0 <= y < shape[0] and 0 <= x < shape[1]:
            mask[y, x] = True
    return mask


def grown(mask: Mask, times: int = 1) -> Mask:
    for _ in range(times):
        tall = mask.copy()
        tall[1:] |= mask[:-1]
        tall[:-1] |= mask[1:]
        mask = tall.copy()
        mask[:, 1:] |= tall[:, :-1]
        mask[:, :-1] |= tall[:, 1:]
    return mask


def shrunk(mask: Mask, times: int = 1) -> Mask:
    return ~grown(~mask, times)


def rounded(mask: Mask) -> Mask:
    """Let each corner side with most of the nine round it, which rubs out specks and spikes."""
    return blurred(np.pad(mask, 1, "edge").astype(np.int64), 3) >= 5


def without_specks(mask: Mask, least: int) -> Mask:
    labels, _ = scipy.ndimage.label(mask)
    return np.asarray(mask & (np.bincount(labels.ravel()) >= least)[labels])


def distance_to(mask: Mask) -> Field:
    return np.asarray(scipy.ndimage.distance_transform_edt(~mask)) if mask.any() else np.full(mask.shape, FAR)


def seen_from(field: Field, across: int, down: int) -> Field:
    """Give each corner the value of the one that far from it."""
    rows, columns = (
        np.clip(np.arange(side) + by, 0, side - 1)
        for side, by in zip(field.shape, (down, across), strict=True)
    )
    return np.asarray(field[rows][:, columns])


def beyond(shape: Shape, discs: Iterable[Disc]) -> Field:
    """Return how far each corner is outside the nearest disc, or `FAR` beyond a few tiles."""
    field = np.full(shape, FAR)
    columns, rows = np.arange(shape[1]), np.arange(shape[0])[:, None]
    for (x, y), radius in discs:
        reach = radius + _DISCS_REACH
        down, across = (slice(max(int(along - reach), 0), max(int(along + reach) + 1, 0)) for along in (y, x))
        window, dx, dy = field[down, across], columns[across] - x, rows[down] - y
        np.minimum(window, np.sqrt(dx * dx + dy * dy) - radius, out=window)
    return field


def covered_by(shape: Shape, discs: Iterable[Disc]) -> Mask:
    """Return the corners inside any disc. For small discs, this is much quicker than `beyond`."""
    (rows, columns), mask = shape, np.zeros(shape, dtype=bool)
    for (x, y), radius in discs:
        for row in range(max(math.ceil(y - radius), 0), min(math.floor(y + radius) + 1, rows)):
            for column in range(max(math.ceil(x - radius), 0), min(math.floor(x + radius) + 1, columns)):
                if math.sqrt((column - x) * (column - x) + (row - y) * (row - y)) < radius:
                    mask[row, column] = True
    return mask


def blurred(values: NDArray[np.int64], side: int) -> NDArray[np.int64]:
    """Return the sum of each square of that side, so the result is smaller by one less than that."""
    for _ in range(2):
        sums = values.cumsum(axis=0)
        sums[side:] = sums[side:] - sums[:-side]
        values = sums[side - 1 :].T
    return values


def noise(shape: Shape, grain: int, dice: Random) -> Field:
    """Return smooth noise with humps about `grain` tiles wide, a mean of 0 and a deviation near 1."""
    rows, columns = (side + 2 * (grain - 1) for side in shape)
    white = np.frombuffer(dice.randbytes(rows * columns), np.uint8).reshape(rows, columns)
    smooth = blurred(blurred(white.astype(np.int64), grain), grain)
    smooth = smooth - smooth.sum() // smooth.size
    return np.asarray(smooth * (_DEVIATIONS_PER_MEAN_GAP * smooth.size / int(np.abs(smooth).sum())))


def patches(shape: Shape, grain: int, cover: float, dice: Random) -> Mask:
    """Return patches about `grain` tiles wide, which cover that share of the map."""
    if cover in {0, 1}:
        return np.full(shape, bool(cover))
    field = noise(shape, grain, dice)
    rank = int(field.size * cover)
    return np.asarray(field < np.partition(field.ravel(), rank)[rank])


def frayed(mask: Mask, dice: Random) -> Mask:
    """Add bumps to edges that cross the grid aslant, which are level or upright on the screen."""
    rolls = np.frombuffer(dice.randbytes(mask.size), np.uint8).reshape(mask.shape)
    padded, bumps = np.pad(mask, 1), np.zeros_like(mask)
    for rows, columns in product((np.s_[:-2], np.s_[2:]), repeat=2):
        notches = np.pad(padded[rows, 1:-1] & padded[1:-1, columns] & ~mask, 1)
        before = notches[rows, np.s_[2:] if columns.start is None else np.s_[:-2]]
        bumps |= notches[1:-1, 1:-1] & before
    return mask | bumps & (rolls < _BUMPS * 256)
