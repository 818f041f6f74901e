"""Paints the beach: surf that washes over wet sand, dry sand, rippled dunes and trodden paths."""

from collections.abc import Sequence
from functools import partial

import numpy as np

from baker.terrain.cell import DIAMOND, ROWS, Canvas, Cell, Field, scatter
from baker.terrain.ladder import Rung, ladder
from baker.terrain.water import DEPTHS, depth_tone, paint_water
from baker.tiled.terrains import Terrain, TerrainSet

# A sand's ramp runs from soaked to sun-bleached.
GOLDEN = ("#b48c6c", "#cba274", "#dcb67e", "#e8c688", "#f3d897", "#f9e3a8", "#fff2c8")
WET, DRY, BLEACHED = 2, 4, 5
EARTH = ("#a57c58", "#c39a62", "#d6b070", "#e2c080", "#f3d897")

_SHALLOWS = depth_tone(len(DEPTHS) - 1)


def shore(sand: Sequence[str], water: Sequence[str]) -> list[Rung]:
    """The rungs that carry on from the sea's shallows up to dry land."""
    wet_sand = Terrain("wet sand", sand[WET], "nothing")
    return [
        Rung(wet_sand, partial(_paint_surf, sand, water), moving_border=True),
        Rung(Terrain("sand", sand[DRY], "nothing"), partial(_paint_sand, sand), insides=20),
    ]


def dunes(sand: Sequence[str]) -> TerrainSet:
    return ladder("dunes", [Rung(Terrain("dune", sand[BLEACHED]), partial(_paint_dune, sand), borders=3)])


def path(earth: Sequence[str]) -> TerrainSet:
    return ladder("path", [Rung(Terrain("path", earth[2]), partial(_paint_path, earth))])


def _paint_surf(sand: Sequence[str], water: Sequence[str], cell: Cell) -> Canvas:
    cover = cell.cover(ragged=0.03)
    # A wave runs up quickly and thick with foam, then drains slowly and thin.
    rush = np.interp(cell.phase, (0, 0.125, 0.25, 0.375, 0.5, 0.875, 1), (0, 0.4, 0.8, 1, 0.95, 0.15, 0))
    thickness = np.interp(cell.phase, (0, 0.25, 0.5, 0.875, 1), (0.17, 0.2, 0.12, 0.07, 0.17))
    edge = 0.46 + 0.32 * rush + 0.014 * cell.joined("scallop", 4, moving=True)
    froth = cell.joined("froth", 9, moving=True)

    canvas = Canvas()
    canvas.shade(DIAMOND, WET + _grains(cell, 7) - (cover < 0.88), sand)
    canvas.fill((cover < edge + 0.05) & (cover < 0.9), sand[0])
    paint_water(canvas, cell, cover < edge, _SHALLOWS + 1.0 * (cover > 0.16), water)
    canvas.fill((cover > 0.42) & (cover < edge), "#b2e3c0")
    lace = (np.abs(cell.joined("lace", 5)) < 0.3) & (cover > edge - 0.42) & (cover > 0.1)
    canvas.fill(lace & (cover < edge), water[-2])
    canvas.fill((cover < edge) & (cover > edge - thickness * (1.3 + 0.3 * froth)), water[-2])
    canvas.fill((cover < edge) & (cover > edge - thickness * (1 + 0.35 * froth)), water[-1])
    next_wave = 0.05 + 0.27 * cell.phase
    crest = np.abs(cover - next_wave) < 0.045 * cell.phase * (0.8 + 0.6 * cell.joined("crest", 3))
    canvas.fill(crest & (cover > 0), water[-1])
    return canvas


def _paint_sand(sand: Sequence[str], cell: Cell) -> Canvas:
    cover = cell.cover(ragged=0.04)
    cover = cover + 0.07 * cell.grain("crumb", 22) * np.sqrt(4 * cover * (1 - cover))
    tones = np.round(WET + (DRY - WET) * cover)
    ripples = _ripples(cell) * (cell.grain("wind", 1.6) > 0.55) * (tones == DRY)
    canvas = Canvas()
    canvas.shade(DIAMOND, tones + np.clip(_grains(cell, 12) + ripples, -2, 1), sand)
    return canvas


def _paint_dune(sand: Sequence[str], cell: Cell) -> Canvas:
    cover = cell.cover(ragged=0.07) + 0.2 * np.sin(ROWS * np.pi / 4)
    wind = cell.grain("wind", 1.6)
    ripples = _ripples(cell) * (wind > -0.7) * np.where(wind > 0.4, 2, 1)
    canvas = Canvas()
    canvas.shade(cover > 0.5, BLEACHED + ripples + np.minimum(_grains(cell, 4), 0), sand)
    return canvas


def _paint_path(earth: Sequence[str], cell: Cell) -> Canvas:
    blades = cell.rng("blades").integers(0, 3, ROWS.shape[1]) + 0 * ROWS
    cover = cell.cover(ragged=0.08, lift=-blades)
    under_bank = cell.cover(ragged=0.08, lift=2 - blades) <= 0.42
    worn = (cover > 0.7) & (cell.joined("worn", 2.5) > -1.3 - 4 * (cover - 0.9))
    pebbles = scatter(
        cell.rng("pebbles"), 7, ("ll/dd", "d", "dd", ".ll./lllb/.bb."), {"l": 1, "d": -1, "b": -2}
    )
    canvas = Canvas()
    canvas.shade(cover > 0.42, np.where(under_bank, 1, 2 + worn + pebbles), earth)
    return canvas


def _grains(cell: Cell, count: int) -> Field:
    return scatter(cell.rng("grains"), count, ("d", "d", "dd", "l", "ll", "l/d"), {"d": -1, "l": 1})


def _ripples(cell: Cell) -> Field:
    """Wind ripples: a lit crest (1) over a shaded lee (-1). Their spacing divides the tile, so they join."""
    height = (ROWS + 1.4 * cell.joined("ripple", 1.5)) % 8
    return np.select([height < 1, height < 2], [1.0, -1.0])
