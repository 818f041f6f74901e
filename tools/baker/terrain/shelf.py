"""Paints a low shelf of rock, and the tide pools sunk in it."""

from collections.abc import Sequence
from functools import partial

import numpy as np

from baker.terrain.cell import DIAMOND, Canvas, Cell, Field, scatter
from baker.terrain.growth import SHADOW
from baker.terrain.ladder import Rung, ladder
from baker.terrain.water import paint_water
from baker.tiled.terrains import Terrain, TerrainSet

LIMESTONE = ("#463c68", "#655c88", "#8d82a0", "#a99cae", "#bcb0b6", "#cbc0bc", "#e2d8c8")
TOP = 4
WEED = ("#5f9f6a", "#8cbf72")


def shelf(rock: Sequence[str], water: Sequence[str]) -> TerrainSet:
    rungs = [
        Rung(Terrain("rock shelf", rock[TOP], "nothing"), partial(_paint_shelf, rock), insides=14, borders=3),
        Rung(Terrain("tide pool", water[6], "feet"), partial(_paint_pool, rock, water), insides=3, borders=3),
    ]
    return ladder("rock shelf", rungs)


def _paint_shelf(rock: Sequence[str], cell: Cell) -> Canvas:
    def slab(lift: float) -> Field:
        return cell.cover(ragged=0.04, lift=lift - 3)

    canvas = Canvas()
    canvas.fill(slab(8) > 0.5, SHADOW)
    canvas.fill((slab(6) > 0.5) | (slab(3) > 0.5) | (slab(-1) > 0.5), rock[1])
    canvas.shade((slab(5) > 0.5) | (slab(2) > 0.5), 1.5 + 0.4 * cell.grain("face", 9), rock)
    canvas.shade(slab(0) > 0.5, np.where(slab(-1) > 0.5, _weathered(cell), TOP + 2), rock)
    weed = cell.grain("weed", 3) + 0.5 * cell.grain("fronds", 12) + 3 * (0.6 - slab(0))
    canvas.shade((weed > 0.8) & (slab(0) > 0.5), weed - 0.7, WEED)
    return canvas


def _paint_pool(rock: Sequence[str], water: Sequence[str], cell: Cell) -> Canvas:
    def hollow(lift: float) -> Field:
        return cell.cover(ragged=0.05, lift=lift)

    cover = hollow(0)
    weed = cell.grain("weed", 7) + 5 * (cover - 0.42)
    canvas = Canvas()
    canvas.shade(DIAMOND, _weathered(cell) - (cover > 0.25), rock)
    canvas.shade((weed > 0.4) & (cover > 0.1), 2 - weed, WEED)
    canvas.fill(hollow(1) > 0.45, rock[-1])
    canvas.fill(cover > 0.45, rock[1])
    flooded = (cover > 0.45) & (hollow(3) > 0.45)
    paint_water(canvas, cell, flooded, np.where(hollow(6) > 0.45, 7.0 - (cover > 0.66), 5), water)
    return canvas


def _weathered(cell: Cell) -> Field:
    """The shelf's top: slabs of uneven tone, each lit along its upper edge and cracked along its lower."""
    slabs = (cell.joined("slabs", 1.1) > 0.5) + 2 * (cell.joined("joints", 1.2) > -0.9)
    above = np.vstack([slabs[:1], slabs[:-1]])
    beside = np.hstack([slabs[:, :1], slabs[:, :-1]])
    cracks = (slabs != above) | (slabs != beside)
    edges = np.vstack([cracks[:1], cracks[:-1]])
    pits = scatter(cell.rng("pits"), 6, ("dd/ll", "d", "l.l/d.d", ".dd./dddd/.ll."), {"d": -1, "l": 1})
    depth = np.where(slabs < above, -2, -1)
    return np.asarray(TOP + np.select([cracks, edges], [depth, 1], pits + (slabs == 3)))
