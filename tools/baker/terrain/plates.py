"""Breaks a ground tile into plates, whose cracks run on into its neighbours."""

from dataclasses import dataclass

import numpy as np

from baker.terrain.cell import COLUMNS, ROWS, Cell, Field, Mask, noise, seeded, tile_position


@dataclass(frozen=True)
class Plates:
    gap: Field
    """How far each pixel is from a crack, in tiles."""
    tone: Field
    """-1, 0 or 1 for each plate. Those that cross the tile's sides are 0, so that no pattern repeats."""
    lit: Mask
    """The plates' upper edges."""


def plates(cell: Cell, purpose: str, across: int, warp: float) -> Plates:
    """About `across` plates along each side. Each variant moves its inner ones, and warps the rest."""
    lattice = np.mgrid[-1 : across + 1, -1 : across + 1].reshape(2, -1)
    shared = seeded(purpose).uniform(-0.36, 0.36, (2, across, across))[:, *(lattice % across)]
    inner = ((lattice > 0) & (lattice < across - 1)).all(axis=0)
    rng = cell.rng(purpose)
    centres = (lattice + 0.5 + np.where(inner, rng.uniform(-0.42, 0.42, lattice.shape), shared)) / across

    def nearest(rows: Field) -> tuple[Field, Field]:
        x, y = tile_position(COLUMNS, rows)
        sway = warp * np.sqrt(np.clip(4 * x * (1 - x), 0, 1) * np.clip(4 * y * (1 - y), 0, 1)) * 2
        x, y = (axis + sway * noise(cell.key + name, 1.3, x, y) for axis, name in ((x, "x"), (y, "y")))
        distances = np.hypot(x[..., None] - centres[0], y[..., None] - centres[1])
        ordered = np.sort(distances, axis=-1)
        return ordered[..., 1] - ordered[..., 0], distances.argmin(axis=-1)

    (gap, plate), (_, plate_above) = nearest(ROWS), nearest(ROWS - 1.6)
    tones = rng.integers(-1, 2, lattice.shape[1]) * inner
    return Plates(gap, tones[plate.astype(int)], plate != plate_above)
