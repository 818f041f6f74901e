"""Paints a lava field, from the outside in: cold basalt, glowing seams, lava, and the crust adrift on it."""

from dataclasses import replace

import numpy as np

from baker.terrain.cell import COLUMNS, DIAMOND, ROWS, Canvas, Cell, Field, scatter
from baker.terrain.ladder import Rung, ladder
from baker.terrain.plates import plates
from baker.tiled.terrains import Terrain, TerrainSet

ROCK = ("#271f30", "#352c3a", "#403544", "#493d4c", "#524553", "#62535f")
HOT_ROCK = ("#3a2030", "#452836", "#4f2f3a", "#59363e", "#663e42", "#84483f")
LAVA = ("#5a2230", "#8e2a2a", "#c43a20", "#e8501c", "#ff6a1e", "#ff9230", "#ffb844", "#ffd75e", "#fff2b0")
MOLTEN = 4


def lava_field() -> TerrainSet:
    """The rock leaves `blocks` out, so that where a flow runs into the sea she cannot walk round its tip."""
    rungs = [
        Rung(Terrain("basalt", ROCK[3]), _paint_basalt, insides=20),
        Rung(Terrain("hot basalt", HOT_ROCK[4]), _paint_seams, insides=14),
        Rung(Terrain("lava", LAVA[MOLTEN], "feet"), _paint_lava, 14, moving_inside=True, moving_border=True),
        Rung(
            Terrain("lava crust", LAVA[1], "feet"),
            _paint_crust,
            12,
            3,
            moving_inside=True,
            moving_border=True,
        ),
    ]
    return ladder("lava field", rungs)


def _paint_basalt(cell: Cell) -> Canvas:
    def slab(lift: float) -> Field:
        return cell.cover(ragged=0.07, lift=lift)

    canvas = Canvas()
    canvas.fill((slab(3) > 0.5) | (slab(1.5) > 0.5) | (slab(-1) > 0.5), ROCK[1])
    canvas.shade(slab(0) > 0.5, np.where(slab(-1) > 0.5, _cracked(cell), 5), ROCK)
    return canvas


def _paint_seams(cell: Cell) -> Canvas:
    cover, tones = cell.cover(ragged=0.08), _cracked(cell)
    gap = _gaps(cell)
    heat = cover * (0.75 + 0.3 * cell.joined("heat", 1.4) + 0.2 * cell.grain("embers", 2))
    canvas = Canvas()
    canvas.shade(DIAMOND, tones, ROCK)
    canvas.shade(cover + 0.1 * cell.grain("scorch", 14) > 0.62, tones, HOT_ROCK)
    canvas.fill((gap < 0.075) & (heat > 0.9), HOT_ROCK[5])
    canvas.shade((gap < 0.032) & (heat > 0.45), np.minimum((heat - 0.5) * 6, 5), LAVA)
    return canvas


def _paint_lava(cell: Cell) -> Canvas:
    def pool(lift: float) -> Field:
        return cell.cover(ragged=0.055, lift=lift)

    cover = pool(0)
    canvas = _paint_seams(replace(cell, raised=(True, True, True, True)))
    canvas.shade((cover > 0.24) & (_gaps(cell) > 0.032), _cracked(cell) + 1.6, HOT_ROCK)
    canvas.fill(pool(-1) > 0.45, "#b85a38")
    # The far bank shows its face, lit from below.
    canvas.shade(cover > 0.45, 1.0 * (pool(2) > 0.45) + (cell.grain("face", 10) > 0.7), LAVA)
    flooded = (cover > 0.45) & (pool(4) > 0.45)
    shoreline = np.minimum(cover, pool(4)) + 0.03 * cell.joined("lap", 3, moving=True)
    canvas.shade(flooded, np.select([shoreline < 0.54, shoreline < 0.68], [7, 5.6], _molten(cell)), LAVA)
    return canvas


def _paint_crust(cell: Cell) -> Canvas:
    cover = cell.cover(ragged=0.09)
    rafts = plates(cell, "crust", 2, warp=0.08).gap
    pulse = cell.joined("pulse", 1.4, moving=True)
    thickness = rafts - 0.035 - 0.012 * pulse - 0.3 * (1 - cover) ** 2 - (cover < 0.25)
    canvas = Canvas()
    canvas.shade(DIAMOND, np.where(cover > 0.8, MOLTEN - 0.2 + 0.7 * pulse, _molten(cell)), LAVA)
    canvas.shade(
        thickness > 0, np.select([thickness > 0.13, thickness > 0.05, thickness > 0.02], [0, 1, 2], 3), LAVA
    )
    return canvas


def _gaps(cell: Cell) -> Field:
    return plates(cell, "basalt", 2, warp=0.075).gap


def _cracked(cell: Cell) -> Field:
    slabs = plates(cell, "basalt", 2, warp=0.075)
    # Cracks close up here and there, or their net would show the grid.
    gaping = cell.joined("gaping", 1.3) + 0.5 * cell.grain("closed", 2) > -0.35
    pits = scatter(cell.rng("pits"), 9, ("d", "dd/ll", "l", ".dd./dddd/.ll."), {"d": -1, "l": 1})
    return np.select([(slabs.gap < 0.032) & gaping, slabs.lit & gaping], [1, 4], 3 + pits)


def _molten(cell: Cell) -> Field:
    """Tones of `LAVA`: bright veins that churn between duller skins, and a bubble that swells and bursts."""
    churn = cell.joined("eddies", 1.7) + 0.5 * cell.joined("churn", 2.4, moving=True)
    tones = np.select(
        [np.abs(churn) < 0.1, np.abs(churn) < 0.4, churn > 2.1, churn > 1.2], [6, 5, 2, 3], MOLTEN
    )
    rng = cell.rng("bubble")
    present, age = rng.random() < 0.4, (cell.phase + rng.integers(8) / 8) % 1
    reach = np.hypot(COLUMNS - rng.integers(24, 40), 2 * (ROWS - rng.integers(13, 19)))
    ring = present & (np.abs(reach - 9 * age) < 1.1)
    return np.where(ring, 8 - 3 * age, tones)
