"""Paints the sea: bands of depth, swell and glints on the deep, and caustics over the shallows."""

from collections.abc import Sequence
from functools import partial

import numpy as np

from baker.terrain.cell import COLUMNS, DIAMOND, ROWS, Canvas, Cell, Field, Mask
from baker.terrain.ladder import Rung
from baker.tiled.terrains import Terrain

DEPTHS = ("deep sea", "open sea", "lagoon", "shallows")
TONES_PER_DEPTH = 2

# A sea's ramp runs from dark to light: one tone below the deepest water, and three above the shallowest.
TROPICAL = (
    *("#1b5aa6", "#1e66b2", "#2078bf", "#228cc9", "#25a3d0", "#2fbad3", "#4bcfd5"),
    *("#6fe0d5", "#93ecd9", "#bdf7e4", "#f4fff6"),
)


def depths(ramp: Sequence[str]) -> list[Rung]:
    return [
        Rung(
            Terrain(name, ramp[depth_tone(depth)], "feet"),
            partial(_paint_depth, ramp, depth),
            insides=8 if depth else 12,
            borders=3 if depth else 0,
            moving_inside=True,
            moving_border=True,
        )
        for depth, name in enumerate(DEPTHS)
    ]


def depth_tone(depth: int) -> int:
    return 1 + depth * TONES_PER_DEPTH


def paint_water(canvas: Canvas, cell: Cell, where: Mask, tones: Field, ramp: Sequence[str]) -> None:
    """Water of the given tones, with the play of light that suits each one's depth."""
    tones = np.round(tones)
    shallowness = np.clip((tones - 2.5) / 4, 0, 1)
    light = np.where(_caustics(cell, shallowness), 1, 0) + np.where(shallowness < 0.5, _swell(cell), 0)
    canvas.shade(where, tones + light, ramp)
    canvas.shade(where & _glint(cell), tones + 5, ramp)


def _paint_depth(ramp: Sequence[str], depth: int, cell: Cell) -> Canvas:
    cover = cell.cover(ragged=0.035)
    # Sideways streaks that slide, so that one depth laps into the next.
    lapping = np.sin(ROWS * np.pi / 2 + 1.3 * cell.joined("lap", 2.5) + 2 * np.pi * cell.phase)
    cover = cover + 0.11 * lapping * np.sqrt(4 * cover * (1 - cover))
    canvas = Canvas()
    paint_water(canvas, cell, DIAMOND, depth_tone(depth) + (cover - 1) * TONES_PER_DEPTH, ramp)
    return canvas


def _caustics(cell: Cell, shallowness: Field) -> Mask:
    """Scraps of a bright net: the borders between cells whose centres circle."""
    rng = cell.rng("caustics")
    lattice = np.mgrid[-1:5, -1:5].reshape(2, -1) * 17.0 + rng.uniform(0, 17, (2, 1))
    angles = 2 * np.pi * (rng.random(36) + cell.phase * rng.choice([-1, 1], 36))
    x, y = lattice + rng.uniform(-6, 6, (2, 36)) + 2 * np.array([np.cos(angles), np.sin(angles)])
    distances = np.sort(np.hypot(COLUMNS[..., None] - x, 2 * ROWS[..., None] - y), axis=-1)
    on_border = distances[..., 1] - distances[..., 0] < 1.5 + 2.2 * (
        distances[..., 2] - distances[..., 0] < 4
    )
    lit = cell.grain("lit", 2) + 0.4 * cell.grain("flicker", 2, moving=True) > 1.5 - 1.6 * shallowness
    return np.asarray(on_border & lit & (shallowness > 0.2))


def _swell(cell: Cell) -> Field:
    """Small crests that rise, drift and sink, each with a darker trough under it."""
    rng = cell.rng("swell")
    light = np.zeros(ROWS.shape)
    for _ in range(rng.integers(2, 6)):
        along_x, along_y = rng.uniform(0.1, 0.9, 2)
        age = (cell.phase + rng.random()) % 1
        half_length = rng.uniform(3, 9) * np.sin(np.pi * age)
        across = COLUMNS - round(32 + 32 * (along_x - along_y) + 4 * (age - 0.5))
        down = ROWS - round(16 * (along_x + along_y)) - np.round(np.abs(across) / 5)
        light[(down == 1) & (np.abs(across - 1) < half_length)] = -1
        light[(down == 0) & (np.abs(across) < half_length)] = 1
        light[(down == 0) & (np.abs(across) < half_length - 5)] = 3
    return light


def _glint(cell: Cell) -> Mask:
    """On a few variants, a spark of sun that opens into a cross for an instant."""
    rng = cell.rng("glint")
    present, column, row = rng.random() < 0.3, rng.integers(20, 44), rng.integers(10, 22)
    age = (cell.phase + rng.integers(8) / 8) % 1
    reach = (0, 2, 1, -1)[min(int(age * 8), 3)] if present else -1
    across, down = np.abs(COLUMNS - column), np.abs(ROWS - row)
    return np.asarray((across * down == 0) & (across + 2 * down <= reach))
