"""Broken rock, lit from one point."""

from collections.abc import Sequence

import numpy as np
from scipy.spatial import KDTree

from baker.illustrations.canvas import Canvas, Field, Mask, Point


def draw_rock(
    canvas: Canvas, where: Mask, level: Field, lamp: Point, tones: Sequence[str], block: tuple[int, int]
) -> None:
    """Each block, of about that width and height, has a flat face and a bevel that catches the light."""
    random, size = np.random.default_rng(block[0]), np.array(canvas.size)
    seeds = random.random((int(size.prod() / block[0] / block[1]), 2)) * size
    ragged = np.stack([canvas.x + canvas.noise(3, 5) * 1.2, canvas.y + canvas.noise(4, 5) * 1.2], axis=-1)
    blocks = np.where(where, KDTree(seeds / block).query(ragged / block)[1], -1)
    bearing = np.arctan2(lamp[1] - canvas.y, lamp[0] - canvas.x)

    def differs(reach: float) -> Mask:
        rows = np.clip(np.round(canvas.y + np.sin(bearing) * reach), 0, size[1] - 1).astype(int)
        columns = np.clip(np.round(canvas.x + np.cos(bearing) * reach), 0, size[0] - 1).astype(int)
        return np.asarray(blocks[rows, columns] != blocks)

    flat = level[seeds[:, 1].astype(int), seeds[:, 0].astype(int)] + random.uniform(-0.5, 0.5, len(seeds))
    lit = np.clip(level / 4, 0.3, 1)
    bevel = differs(1.6) * 1.1 + differs(6) * 0.8 - differs(-2) * 1.3 - differs(-8) * 0.7
    grain = (canvas.noise(5, 2.6, 1.2) > 1.5) * -0.7
    canvas.bands(where, flat[blocks] * 0.55 + level * 0.45 + (bevel + grain) * lit, tones, dither=0.15)


def teeth(canvas: Canvas, seed: int, count: int, longest: float) -> Field:
    """Return how far stalactites hang, in each column."""
    random, across = np.random.default_rng(seed), canvas.x[0]
    hang = np.zeros(canvas.size[0])
    for x, length in zip(
        random.uniform(0, canvas.size[0], count), random.uniform(0.25, 1, count), strict=True
    ):
        hang = np.maximum(
            hang, longest * length * np.clip(1 - np.abs(across - x) / (7 + 17 * length), 0, 1) ** 1.6
        )
    return np.asarray(np.broadcast_to(hang, canvas.x.shape))
