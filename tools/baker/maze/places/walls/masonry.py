"""Lays stones. Those at a texture's edge do not depend on the seed, so any variant meets any other."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from scipy import ndimage

from baker.illustrations.canvas import Field, Mask, depth_inside
from baker.maze.places.relief import MIDDLE, SIZE, Ramp, Relief, bevel

Stones = NDArray[np.int64]
"""The number of the stone that each pixel belongs to."""


def courses(beds: Sequence[int], length: int, seed: int, jitter: int = 4) -> Stones:
    """Rows of blocks in a running bond, each starting at one of `beds`."""
    random = np.random.default_rng(seed)
    stones = np.zeros((SIZE, SIZE), np.int64)
    for row, top in enumerate(beds):
        joints = np.arange(length // 4 + row % 2 * length // 2, SIZE, length)
        joints += np.random.default_rng(row).integers(-jitter, jitter + 1, len(joints))
        joints[1:-1] += random.integers(-jitter, jitter + 1, len(joints[1:-1]))
        place = np.searchsorted(joints, np.arange(SIZE), side="right") % len(joints)
        stones[top:] = row * 16 + place + (place > 0) * (0 < row < len(beds) - 1) * seed * 256
    return stones


def slabs(across: int, down: int, seed: int, jitter: float = 0.36) -> Stones:
    """Irregular polygons, about so many each way."""
    grid = np.indices((down, across)).reshape(2, -1).T
    cell = np.array([SIZE / down, SIZE / across])
    inner = np.asarray(((grid > 0) & (grid < (down - 1, across - 1))).all(axis=1))
    fixed, varied = (np.random.default_rng(each).uniform(-jitter, jitter, grid.shape) for each in (99, seed))
    centres = (grid + 0.5 + np.where(inner[:, None], varied, fixed)) * cell
    centres[:, 1] += (grid[:, 0] % 2 - 0.5) * cell[1] * 0.4
    offsets = (np.indices((SIZE, SIZE))[..., None] - centres.T[:, None, None] + SIZE / 2) % SIZE - SIZE / 2
    nearest = np.hypot(offsets[0] / cell[0], offsets[1] / cell[1]).argmin(axis=-1)
    return np.asarray(nearest + inner[nearest] * seed * 256)


def tiles(side: int) -> Stones:
    row, column = np.indices((SIZE, SIZE)) // side
    return np.asarray(row * 16 + column)


def luck(stones: Stones, salt: int = 0) -> Field:
    """A number from 0 to 1 for each stone."""
    return np.asarray(np.sin(stones * 12.9898 + salt * 78.233) * 43758.5453 % 1)


def grain(art: Relief, stones: Stones, width: float, height: float) -> Field:
    """Blotches that break at every joint."""
    rows = (art.y + luck(stones, 5) * SIZE).astype(int) % art.size[1]
    columns = (art.x + luck(stones, 6) * SIZE).astype(int) % art.size[0]
    return np.asarray(art.noise(7, width, height)[rows, columns])


def lay(art: Relief, stones: Stones, ramp: Ramp, wear: float = 1, edge: float = 1.6) -> Mask:
    """Cover the picture with bevelled stones, and return the joints between them."""
    joints = (stones != np.roll(stones, 1, 0)) | (stones != np.roll(stones, 1, 1))
    nearness = ndimage.gaussian_filter(joints * 1.0, 1.5, mode="wrap")
    joints |= nearness + art.noise(3, 2.2) * 0.04 * wear > 0.37 - 0.07 * wear
    blotches = grain(art, stones, 4, 2.2) + grain(art, stones, 1.2, 0.9) * 0.3
    face = 3 + np.round((luck(stones) - 0.5) * 1.7)
    art.paint(art.everywhere, ramp, face + bevel(~joints, edge))
    flat = depth_inside(np.pad(~joints, 4, mode="wrap"))[4:-4, 4:-4] > edge + 0.5
    spalled, proud = flat & (blotches < wear * 0.5 - 1.7), flat & (blotches > 1.75 - wear * 0.5)
    art.engrave(spalled, 1)
    art.shade(proud, 1)
    art.engrave(flat & ~spalled & (grain(art, stones, 0.9, 0.6) > 2.9 - wear * 0.35), 1)
    art.paint(joints, ramp, 0)
    return np.asarray(joints)


def cracks(art: Relief, seed: int, count: int, top: int = 12, bottom: int = 90) -> Mask:
    random = np.random.default_rng(seed)
    mask = ~art.everywhere
    for _ in range(count):
        start = random.uniform((24, top), (104, bottom))
        path = start + np.cumsum(random.uniform((-5, 2), (5, 6), (6, 2)), axis=0)
        mask |= art.line(path) | art.line([path[2], path[2] + (5, 2), path[2] + (7, 7)])
    return mask


def varied_noise(art: Relief, seed: int, width: float, height: float | None = None) -> Field:
    """Blotches that are the same for every seed at the left and right edges."""
    own = np.clip((MIDDLE - np.abs(art.x - MIDDLE) - 4) / 20, 0, 1)
    return np.asarray(
        art.noise(seed + 50, width, height) * np.sqrt(own) + art.noise(49, width, height) * np.sqrt(1 - own)
    )


def voussoirs(art: Relief, opening: Mask, ramp: Ramp, width: int, count: int, tone: float = 4) -> None:
    """Frame an opening with wedges over its head and blocks down its sides."""
    rows, columns = np.nonzero(opening)
    spring = rows[columns == columns.min()].min() + 4
    frame = ~opening & (depth_inside(~opening) <= width) & (art.y <= rows.max())
    wedge = np.floor(((art.turns((columns.mean(), spring)) + 0.25) % 1) * 2 * count)
    stones = np.where(art.y < spring, wedge, 40 + (art.y - spring) // (width + 5)).astype(np.int64)
    joints = (stones != np.roll(stones, 1, 0)) | (stones != np.roll(stones, 1, 1))
    art.emboss(frame, ramp, 1)
    art.paint(frame & ~joints, ramp, tone - (luck(stones) < 0.35) + bevel(frame & ~joints, 1))
