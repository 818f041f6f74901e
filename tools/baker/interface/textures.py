"""Wood grain, rope and studs, made to repeat without a seam."""

import numpy as np
from scipy import ndimage

from baker.interface.canvas import Canvas
from baker.interface.palette import BRASS
from baker.interface.shapes import Field

ROPE_TWIST = 4


def mottle(canvas: Canvas, period: int, blur: tuple[float, float], seed: int) -> Field:
    """Noise of unit spread, smeared across and down by `blur`, that repeats every `period` pixels."""
    noise = np.random.default_rng(seed).normal(size=(period, period))
    tile = ndimage.gaussian_filter(noise, blur[::-1], mode="wrap")
    tiled: Field = ((tile - tile.mean()) / tile.std())[canvas.row % period, canvas.column % period]
    return tiled


def rope_levels(along: Field, across: Field) -> Field:
    """Tones of a laid rope, where `across` runs from -1 on its lit side to 1 on its dark side."""
    strand = np.floor(along + 2 * across).astype(int) % ROPE_TWIST
    levels: Field = np.array([0.7, 3.2, 3.0, 2.1])[strand] - 0.8 * across - 0.4 * across**2
    return levels


def stud(canvas: Canvas, column: int, row: int) -> None:
    tones = {str(step): tone for step, tone in enumerate(BRASS)}
    canvas.darken(np.isin(canvas.column - column, (1, 2)) & np.isin(canvas.row - row, (1, 2)))
    canvas.stamp("43 31", tones, (column, row))
