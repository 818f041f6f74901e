"""Paints the deep jungle's ground: leaf litter, moss, trails, temple paving and the river."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from baker.terrain import growth
from baker.terrain.cell import DIAMOND, TILE_X, TILE_Y, Canvas, Cell, Field, scatter
from baker.terrain.ladder import Painter, Rung, ladder
from baker.tiled.terrains import Terrain, TerrainSet

_SHADE = ("#0c1c30", "#10283a", "#153846", "#1c4c50", "#246058")
_GREEN = ("#1c484c", "#225650", "#296654", "#337858", "#428c5a", "#5ca45e", "#88c068")
_EARTH = ("#463c48", "#604c4c", "#7a5e50", "#8c6e56", "#a48460")
_SLABS = ("#38545a", "#5c7074", "#728480", "#80928a", "#9aa898")
_WATER = ("#154864", "#195c74", "#1f7884", "#2a9490", "#52b8a4", "#a4e4c8")
_MARKS = (".ll/lld/d..", "ll./dll/..d", "l.l/l.l/.d.", "dd", "d.d/.d.", "l.l.l/.lll./..d..", "l/l/d")
_INKS = {"l": 1, "d": -1}


def terrain_sets() -> list[TerrainSet]:
    def rung(name: str, colour: str, paint: Painter) -> Rung:
        return Rung(Terrain(name, colour), paint, insides=6, borders=2)

    floor = Rung(Terrain("forest floor", _GREEN[2], "nothing"), _paint_floor, borders=0)
    moss = Rung(Terrain("moss", _GREEN[4], "nothing"), _paint_moss, insides=8, borders=2)
    river = Rung(Terrain("river", _WATER[3], "feet"), _paint_river, insides=2, borders=2, moving_inside=True)
    channel = replace(river, terrain=Terrain("channel", _WATER[2], "feet"), paint=_paint_channel, insides=4)
    return [
        ladder("forest floor", [floor, moss]),
        ladder("trail", [rung("trail", _EARTH[3], _paint_trail)]),
        ladder("paving", [rung("paving", _SLABS[3], _paint_paving)]),
        growth.thicket(_SHADE),
        ladder("river", [river, channel]),
    ]


def _marks(cell: Cell, count: int) -> Field:
    return scatter(cell.rng("marks"), count, _MARKS, _INKS)


def _patchy(cell: Cell) -> Field:
    cover = cell.cover(ragged=0.09)
    return np.asarray(cover + 0.15 * cell.grain("patches", 6) * np.sqrt(4 * cover * (1 - cover)))


def _strew(canvas: Canvas, cell: Cell, count: int, colours: Sequence[str]) -> None:
    fallen = scatter(cell.rng("fallen"), count, (".ll/ld.", "ll./.dl", "ld"), {"d": 1, "l": 2})
    canvas.shade(fallen > 0, fallen - 1, colours)


def _paint_floor(cell: Cell) -> Canvas:
    canvas = Canvas()
    canvas.shade(DIAMOND, 2 + _marks(cell, 34), _GREEN)
    _strew(canvas, cell, 3, ("#605048", "#8c7048"))
    return canvas


def _paint_moss(cell: Cell) -> Canvas:
    canvas = Canvas()
    canvas.shade(DIAMOND, np.round(2 + 2 * np.clip(_patchy(cell), 0, 1)) + _marks(cell, 28), _GREEN)
    _strew(canvas, cell, 1, ("#6c7c44", "#a8a850"))
    return canvas


def _paint_trail(cell: Cell) -> Canvas:
    cover, canvas = _patchy(cell), Canvas()
    pebbles = scatter(cell.rng("pebbles"), 24, ("ll/dd", "l", "dd", "ddd", ".ll./lddd"), _INKS)
    canvas.shade(cover > 0.42, 1 + 1.0 * (cover > 0.5) + (cover > 0.8) + pebbles, _EARTH)
    return canvas


def _paint_paving(cell: Cell) -> Canvas:
    """Four slabs to a tile, each of its own tone, with moss creeping over them."""
    (column, across), (row, down) = np.divmod(TILE_X * 2, 1), np.divmod(TILE_Y * 2, 1)
    slab = (column + 2 * row).astype(int) % 4
    tones = cell.rng("slabs").choice([2, 3, 3], 4)[slab] + 1.0 * (np.minimum(across, down) < 0.17)
    tones -= np.maximum(across, down) > 0.9
    tones -= np.abs(cell.grain("cracks", 2.5)) < 0.05
    laid = (_patchy(cell) > 0.5) & (cell.joined("moss", 2) + 0.4 * cell.grain("fray", 9) < 1.35)
    canvas = Canvas()
    canvas.shade(laid, np.where(np.minimum(across, down) < 0.08, 0, tones), _SLABS)
    return canvas


def _ripples(cell: Cell) -> Field:
    crests = np.abs(cell.joined("ripples", 2, moving=True)) < 0.11
    return np.asarray(1.0 * (crests & (cell.joined("gaps", 3) > 0.1)))


def _paint_river(cell: Cell) -> Canvas:
    """The far bank shows its earthen face, and shades the water under it."""
    cover, canvas = cell.cover(), Canvas()
    canvas.fill(cover > 0.3, _EARTH[1])
    canvas.fill(cover > 0.4, _EARTH[0])
    canvas.shade(cover > 0.5, 3 + _ripples(cell) - 2 * (cell.cover(lift=4) < 0.5), _WATER)
    canvas.fill((cover > 0.5) & (cover < 0.56) & (cell.grain("foam", 4) > -0.3), _WATER[4])
    return canvas


def _paint_channel(cell: Cell) -> Canvas:
    canvas = Canvas()
    canvas.shade(DIAMOND, 3 - 1.0 * (_patchy(cell) > 0.5) + _ripples(cell), _WATER)
    return canvas
