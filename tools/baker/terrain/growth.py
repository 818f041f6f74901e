"""Paints what grows: turf with a lip over the sand, jungle floor, sunny meadow and thicket."""

from collections.abc import Sequence
from functools import partial

import numpy as np

from baker.terrain.cell import COLUMNS, DIAMOND, ROWS, Canvas, Cell, Field, scatter
from baker.terrain.ladder import Rung, ladder
from baker.tiled.terrains import Terrain, TerrainSet

# A growth's ramp runs from the dark under a thicket to sunlit tips.
VERDANT = (
    *("#173f4c", "#1b5453", "#226a57", "#2e8158", "#3f9858"),
    *("#55ad58", "#6dbf5a", "#8bd05e", "#b2e26c", "#dcf28a"),
)
JUNGLE, LUSH, GRASS, MEADOW = 3, 5, 6, 7
SHADOW = "#3c286e40"

_TUFTS = (
    "l.l/l.l/.d.",
    "l/l/d",
    "..l/l.l/dld/.d.",
    "l..l/.ll./.dd.",
    "..h../l.l.h/l.l.l/.ldl./.ddd.",
    "..d../d.d.d/.ddd.",
    "d.d/.d.",
    "d/d",
    "d..d/d.d.",
    ".l./l.l",
)
_LITTER = (".ll/lld/d..", "ll./dll/..d", "lll/.dd", "dd", "d.d/.d.", "l.l.l/.lll./..d..")
_LEAVES = (
    "..hhl/.hlll/hllld/lldd./dd...",
    "hhl../lhll./dllll/.ddll/...dd",
    ".hhhl./hlllll/.dddd.",
    "..h../h.l.l/lllll/dllld/.ddd.",
)
_INKS = {"h": 2, "l": 1, "d": -1}


def turf(ramp: Sequence[str]) -> TerrainSet:
    rungs = [
        Rung(Terrain("grass", ramp[GRASS], "nothing"), partial(_paint_grass, ramp), insides=14),
        Rung(Terrain("lush grass", ramp[LUSH], "nothing"), partial(_paint_lush, ramp), borders=3),
        Rung(Terrain("jungle floor", ramp[JUNGLE], "nothing"), partial(_paint_jungle, ramp), borders=3),
    ]
    return ladder("grass", rungs)


def meadow(ramp: Sequence[str]) -> TerrainSet:
    return ladder("meadow", [Rung(Terrain("meadow", ramp[MEADOW]), partial(_paint_meadow, ramp), borders=3)])


def thicket(ramp: Sequence[str]) -> TerrainSet:
    terrain = Terrain("thicket", ramp[1], "shots")
    return ladder("thicket", [Rung(terrain, partial(_paint_thicket, ramp), borders=2)])


def _blades(cell: Cell) -> Field:
    """How far each column of pixels is pushed up, which frays an edge into blades."""
    heights = cell.rng("blades").choice([0, 0, 1, 1, 2, 3], ROWS.shape[1])
    return np.asarray(-heights + np.zeros(ROWS.shape))


def _paint_grass(ramp: Sequence[str], cell: Cell) -> Canvas:
    def grown(lift: Field | float) -> Field:
        return cell.cover(ragged=0.075, lift=lift)

    blades = _blades(cell)
    cover = grown(blades)
    canvas = Canvas()
    canvas.fill(grown(4) > 0.5, SHADOW)
    canvas.fill(grown(2) > 0.5, "#9c7550")
    canvas.fill(grown(blades + 2) > 0.5, ramp[JUNGLE])
    canvas.fill(grown(blades + 1) > 0.5, ramp[JUNGLE + 1])
    sunny_rim = cover + 0.08 * cell.grain("rim", 12) < 0.64
    canvas.shade(cover > 0.5, GRASS + np.maximum(sunny_rim, 0) + _tufts(cell, 20), ramp)
    strays = scatter(cell.rng("strays"), 34, ("l.l/l.l/.d.", ".l/ll/d.", "l/d"), _INKS)
    canvas.shade((strays != 0) & (cover > 0.16) & (cover < 0.44), LUSH + strays, ramp)
    return canvas


def _paint_lush(ramp: Sequence[str], cell: Cell) -> Canvas:
    canvas = Canvas()
    canvas.shade(DIAMOND, GRASS - (_clumped(cell) > 0.5) + _tufts(cell, 24), ramp)
    return canvas


def _paint_jungle(ramp: Sequence[str], cell: Cell) -> Canvas:
    cover = _clumped(cell)
    litter = scatter(cell.rng("litter"), 26, _LITTER + _TUFTS, _INKS)
    canvas = Canvas()
    canvas.shade(DIAMOND, np.round(LUSH + (JUNGLE - LUSH) * np.clip(cover, 0, 1)) + litter, ramp)
    return canvas


def _paint_meadow(ramp: Sequence[str], cell: Cell) -> Canvas:
    cover = _clumped(cell)
    canvas = Canvas()
    canvas.shade(cover > 0.5, MEADOW + _tufts(cell, 20), ramp)
    daisies = scatter(cell.rng("daisies"), 3, (".p./pep/.p.", "e", "p"), {"p": 1, "e": 2})
    canvas.shade((daisies > 0) & (cover > 0.6), daisies - 1, ("#fff8e6", "#ffd94e"))
    return canvas


def _paint_thicket(ramp: Sequence[str], cell: Cell) -> Canvas:
    cover = _clumped(cell)
    leaves = scatter(cell.rng("leaves"), 60, _LEAVES, _INKS)
    canvas = Canvas()
    canvas.fill(cover > 0.5, ramp[1])
    canvas.shade((leaves != 0) & (cover > 0.3), 1 + leaves + (cover < 0.75), ramp)
    return canvas


def _clumped(cell: Cell) -> Field:
    """A cover whose edge breaks up into clumps of blades."""
    cover = cell.cover(ragged=0.09, lift=_blades(cell))
    clumps = cell.grain("clumps", 7) + 0.4 * np.cos(np.pi * COLUMNS)
    return np.asarray(cover + 0.13 * clumps * np.sqrt(4 * cover * (1 - cover)))


def _tufts(cell: Cell, count: int) -> Field:
    return scatter(cell.rng("tufts"), count, _TUFTS, _INKS)
