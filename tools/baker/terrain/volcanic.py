"""Paints the volcano's cold ground: a black shore, ash, sulphur, paving and spilled gold."""

from dataclasses import replace
from functools import partial

import numpy as np

from baker.terrain import sand, water
from baker.terrain.cell import DIAMOND, ROWS, Canvas, Cell, scatter
from baker.terrain.ladder import Painter, Rung, ladder
from baker.terrain.plates import plates
from baker.tiled.terrains import Terrain, TerrainSet

DARK_SEA = (
    *("#171c38", "#1b2342", "#1f2b4c", "#233456", "#283f60", "#2e4b6a", "#375974"),
    *("#43697e", "#587e8c", "#8aa2a8", "#d4d2d0"),
)
BLACK_SAND = ("#262238", "#2f2940", "#393148", "#42394f", "#4b4156", "#574c5f", "#7a6c7a")
ASH = ("#4a404e", "#5a5058", "#685d65", "#73686e", "#7e7377", "#8a7f80", "#a0948f")
SULPHUR = ("#6c6250", "#8a7c48", "#ab9a42", "#cdbb4a", "#e9dc70")
PAVING = ("#3d3344", "#504556", "#5d5262", "#655a69", "#6d616e", "#7b6e78")
COINS = ("#5c3436", "#9a5a2c", "#cf8a2c", "#f0b636", "#ffd75e", "#fff4b8")

_TROPICAL_WASH = (0xB2, 0xE3, 0xC0, 0xFF)
_COIN_MARKS = (".ll./lmmd/.ss.", ".mm./mmdd/.ss.", "lm/ss", "ml/ds", ".g./lmd/.s.")
_COIN_INKS = {"g": 6, "l": 5, "m": 4, "d": 3, "s": 1}


def shore() -> TerrainSet:
    surf, dry = sand.shore(BLACK_SAND, DARK_SEA)
    surf = replace(surf, paint=partial(_paint_dark_surf, surf.paint))
    return ladder("sea and black sand", [*water.depths(DARK_SEA), surf, dry])


def ash() -> TerrainSet:
    return ladder(
        "ash",
        [
            Rung(Terrain("ash", ASH[2]), _paint_ash, insides=16),
            Rung(Terrain("ash drift", ASH[4]), _paint_drift, borders=3),
        ],
    )


def sulphur() -> TerrainSet:
    return ladder("sulphur", [Rung(Terrain("sulphur", SULPHUR[2]), _paint_sulphur, borders=3)])


def paving() -> TerrainSet:
    return ladder("paving", [Rung(Terrain("paving", PAVING[3]), _paint_paving, insides=20, borders=3)])


def gold() -> TerrainSet:
    return ladder(
        "gold",
        [
            Rung(Terrain("stray coins", COINS[2]), _paint_coins, insides=12, borders=2),
            Rung(Terrain("hoard", COINS[4]), _paint_hoard, borders=3),
        ],
    )


def _paint_dark_surf(paint_surf: Painter, cell: Cell) -> Canvas:
    """The surf's painter tints its thinnest water for golden sand."""
    canvas = paint_surf(cell)
    canvas.fill((np.array(canvas.image()) == _TROPICAL_WASH).all(axis=-1), DARK_SEA[7])
    return canvas


def _paint_ash(cell: Cell) -> Canvas:
    cover = cell.cover(ragged=0.09)
    cover = cover + 0.13 * cell.grain("dust", 20) * np.sqrt(4 * cover * (1 - cover))
    cinders = scatter(cell.rng("cinders"), 12, ("d", "dd", "l", "ll/dd", "l/b"), {"l": 1, "d": -1, "b": -2})
    streaks = ((ROWS + 1.6 * cell.joined("streak", 1.5)) % 8 < 1) & (cell.grain("wind", 1.6) > 0.6)
    canvas = Canvas()
    canvas.shade(cover > 0.34, np.where(cover > 0.66, 2 + cinders + streaks, 1), ASH)
    return canvas


def _paint_drift(cell: Cell) -> Canvas:
    cover = cell.cover(ragged=0.07)
    cover = cover + 0.2 * np.sin(ROWS * np.pi / 4) * np.sqrt(4 * cover * (1 - cover))
    height = (ROWS + 1.6 * cell.joined("streak", 1.5)) % 8
    ripples = np.select([height < 1, height < 2], [1, -1]) * (cell.grain("wind", 1.6) > -0.4)
    canvas = _paint_ash(replace(cell, raised=(True, True, True, True)))
    canvas.shade(cover > 0.35, 3 + (cover > 0.7) + ripples, ASH)
    return canvas


def _paint_sulphur(cell: Cell) -> Canvas:
    crust = cell.cover(ragged=0.1) * (1 + 0.2 * cell.joined("bloom", 2.5) + 0.15 * cell.grain("crumb", 13))
    canvas = Canvas()
    canvas.shade(crust > 0.4, (crust - 0.45) * 3.4, SULPHUR)
    return canvas


def _paint_paving(cell: Cell) -> Canvas:
    """The worn tops of basalt columns."""
    stones = plates(cell, "paving", 3, warp=0.035)
    pits = scatter(cell.rng("pits"), 6, ("d", "dd/ll", "l"), {"d": -1, "l": 1})
    tones = np.select([stones.gap < 0.03, stones.lit], [1, 4 + (stones.tone > 0)], 3 + stones.tone + pits)
    laid = cell.cover(ragged=0.05) + 0.1 * stones.tone > 0.45
    canvas = Canvas()
    canvas.fill(cell.cover(ragged=0.05, lift=2) > 0.42, PAVING[0])
    canvas.shade(laid, tones, PAVING)
    return canvas


def _paint_coins(cell: Cell) -> Canvas:
    rng = cell.rng("coins")
    coins = scatter(rng, int(rng.integers(5, 20)), _COIN_MARKS, _COIN_INKS)
    canvas = Canvas()
    canvas.shade((coins > 0) & (cell.cover() > 0.3), coins - 1, COINS)
    return canvas


def _paint_hoard(cell: Cell) -> Canvas:
    cover = cell.cover(ragged=0.09)
    loose = scatter(cell.rng("loose"), 70, _COIN_MARKS, _COIN_INKS)
    packed = scatter(cell.rng("packed"), 130, _COIN_MARKS, {**_COIN_INKS, "s": 2})
    canvas = _paint_coins(cell)
    canvas.shade((loose > 0) & (cover > 0.14), loose - 1, COINS)
    canvas.fill(cell.cover(ragged=0.09, lift=2) > 0.58, COINS[1])
    canvas.shade(DIAMOND & (cover > 0.58), np.where(packed > 0, packed - 1, 2), COINS)
    return canvas
