"""Paints a low shelf of rock, and the tide pools sunk in it."""

from collections.abc import Sequence
from functools import partial

import numpy as np

from baker.terrain.cell import DIAMOND, Canvas, Cell, Field, scatter
from baker.terrain.growth import SHADOW
from baker.terrain.ladder import Rung, ladder
from baker.terrain.water import paint_water
from baker.tiled.terrains import Terrain, TerrainSet

LIMESTONE = ("#54466e", "#78648a", "#9a869a", "#b5a2a6", "#c7b6ae", "#d9cbba", "#efe4cc")
TOP = 4
WEED = ("#5f9f6a", "#8cbf72")


def shelf(rock: Sequence[str], water: Sequence[str]) -> TerrainSet:
    rungs = [
        Rung(Terrain("rock shelf", rock[TOP], "nothing"), partial(_paint_shelf, rock), borders=3),
        Rung(Terrain("tide pool", water[6], "feet"), partial(_paint_pool, rock, water), insides=3, borders=2),
    ]
    return ladder("shelf", rungs)


def _paint_shelf(rock: Sequence[str], cell: Cell) -> Canvas:
    def slab(lift: float) -> Field:
        return cell.cover(ragged=0.055, lift=lift - 2)

    canvas = Canvas()
    canvas.fill(slab(6) > 0.5, SHADOW)
    canvas.fill((slab(4) > 0.5) | (slab(-1) > 0.5), rock[1])
    canvas.shade(slab(3) > 0.5, 1.5 + 0.4 * cell.grain("face", 9), rock)
    canvas.shade(slab(0) > 0.5, np.where(slab(-1) > 0.5, _weathered(cell), TOP + 2), rock)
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
    """The shelf's top: thin raised plates, each with a lit face and a dark lower edge, and pits."""
    plates = cell.joined("plates", 2.4) > 0.9
    under_edge = np.roll(plates, 1, axis=0) & ~plates
    pits = scatter(cell.rng("pits"), 8, ("dd/ll", "d", "ddd../...dd", ".dd./dddd/.ll."), {"d": -1, "l": 1})
    return np.asarray(TOP + np.where(under_edge, -1, plates + pits))
