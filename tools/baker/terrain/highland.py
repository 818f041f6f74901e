"""Paints the fort's ground in autumn: pasture, straw, fields, fallen leaves, paving and the moat."""

import numpy as np

from baker.terrain import growth, sand, water
from baker.terrain.cell import (
    COLUMNS,
    DIAMOND,
    ROWS,
    TILE_X,
    TILE_Y,
    Canvas,
    Cell,
    Field,
    scatter,
    tile_position,
)
from baker.terrain.ladder import Painter, Rung, ladder
from baker.tiled.terrains import Terrain, TerrainSet

EVENING_SEA = (
    *("#234c94", "#2758a0", "#2a68ac", "#2c7ab8", "#3090c0", "#38a6c6", "#4cbcc8"),
    *("#6cd0c8", "#94e0cc", "#ccf0d4", "#fffae0"),
)
SHINGLE = ("#a87c68", "#c29470", "#d8ac7c", "#e6c08c", "#f2d4a0", "#f8e0b0", "#fff0d0")
PASTURE = (
    *("#22343c", "#284844", "#305c48", "#3e7048", "#508448"),
    *("#669a48", "#7cac4c", "#98c058", "#bcd46c", "#e0e890"),
)
STRAW = (
    *("#4a3440", "#5e4440", "#76583e", "#8c6e3e", "#a48842"),
    *("#baa048", "#c4b04c", "#dcc458", "#f0dc78", "#fcf0ac"),
)
EARTH = ("#946848", "#b88858", "#dcb478", "#e8c488", "#f8e2b0")
MOAT = ("#1c4880", "#226098", "#2880b0", "#40a0c4", "#80d0dc", "#e8fcf0")
LIMESTONE = ("#585078", "#80789c", "#aca0b8", "#c4b8c4", "#cec4ca", "#d8ced0", "#ece4dc")

_SANDSTONE = ("#585078", "#80789c", "#aca0b8", "#d4c0b8", "#dcccbc", "#e4d6c4", "#f4e8d0")
_CLOVER = ("#34684c", "#44804c", "#58984c", "#6ca850", "#94c060")
_LEAVES = ("#94402c", "#cc6030", "#ec9038", "#fcc850")
_SOIL = ("#54343c", "#6c443c", "#885840", "#a4704c", "#e0c060")
_BRACKEN = ("#1c2c3c", "#243c44", "#305448", "#4c7048", "#b08c40")
_BRICK = ("#8c5854", "#b87458", "#d08c64", "#dc9c70", "#e8b484")
_GRAVEL = ("#b89870", "#ccac80", "#e4c898", "#ecd4a4", "#f8e8c4")
_TUFTS = ("l.l/l.l/.d.", "l/l/d", "..l/l.l/dld/.d.", "d.d/.d.", ".l./lll/.d.", "dd")
_FERNS = ("..h../h.l.l/lllll/dllld/.ddd.", "hhl../lhll./dllll/.ddll", "..hhl/.hlll/hllld/lldd.")
_FALLEN = (".ll./llll/.dd.", "lll./.lll/..dd", "..ll/llll/dd..", "l.l/lll/.d.", "ll/.d")
_CHIPS = ("ll/dd", "d", "dd", "l", "l/d")
_INKS = {"h": 2, "l": 1, "d": -1}
_BANK_HEIGHT = 8


def terrain_sets() -> list[TerrainSet]:
    def overlay(terrain: Terrain, paint: Painter, insides: int = 8) -> TerrainSet:
        return ladder(terrain.name, [Rung(terrain, paint, insides, borders=3)])

    sea = [*water.depths(EVENING_SEA), *sand.shore(SHINGLE, EVENING_SEA)]
    moat = Rung(Terrain("moat water", MOAT[2], "feet"), _paint_moat, 6, borders=2, moving_inside=True)
    return [
        ladder("evening sea and sand", sea),
        growth.turf(PASTURE),
        growth.meadow(STRAW),
        overlay(Terrain("clover", _CLOVER[2]), _paint_clover),
        overlay(Terrain("furrows", _SOIL[2]), _paint_furrows),
        sand.path(EARTH),
        overlay(Terrain("gravel", _GRAVEL[2]), _paint_gravel),
        overlay(Terrain("paving", LIMESTONE[4]), _paint_paving, 16),
        overlay(Terrain("brick", _BRICK[2]), _paint_brick),
        overlay(Terrain("leaves", _LEAVES[2]), _paint_leaves, 10),
        overlay(Terrain("bracken", _BRACKEN[2], "shots"), _paint_bracken),
        ladder("moat", [moat]),
    ]


def _patchy(cell: Cell) -> Field:
    cover = cell.cover(ragged=0.09)
    return np.asarray(cover + 0.15 * cell.grain("patches", 6) * np.sqrt(4 * cover * (1 - cover)))


def _paint_clover(cell: Cell) -> Canvas:
    cover, canvas = _patchy(cell), Canvas()
    tufts = scatter(cell.rng("tufts"), 26, _TUFTS, _INKS)
    canvas.shade((cover > 0.45) | ((tufts < 0) & (cover > 0.2)), 2.0 + (cover < 0.72) + tufts, _CLOVER)
    flowers = scatter(cell.rng("flowers"), 3, ("p", "e", "p.e"), {"p": 1, "e": 2})
    canvas.shade((flowers > 0) & (cover > 0.6), flowers - 1, ("#f8ecd0", "#9c8cd0"))
    return canvas


def _paint_furrows(cell: Cell) -> Canvas:
    """Ploughed along the map's x axis, with stubble on the ridges."""
    cover, canvas = _patchy(cell), Canvas()
    ridge = (TILE_Y * 3 + 0.05 * cell.joined("plough", 5)) % 1
    tones = np.select([ridge < 0.2, ridge < 0.45, ridge < 0.75], [1, 2, 3], 2).astype(np.float64)
    canvas.shade(cover > 0.5, np.minimum(3, tones + scatter(cell.rng("clods"), 20, _CHIPS, _INKS)), _SOIL)
    stubble = scatter(cell.rng("stubble"), 50, ("l/l", "l.l/l.l"), _INKS)
    canvas.fill((stubble > 0) & (cover > 0.4) & (np.abs(ridge - 0.55) < 0.22), _SOIL[4])
    return canvas


def _paint_gravel(cell: Cell) -> Canvas:
    cover, canvas = _patchy(cell), Canvas()
    chips = scatter(cell.rng("chips"), 34, _CHIPS, _INKS)
    raked = cell.joined("rake", 2.5) + 0.6 * cell.grain("grit", 12) > 0.9
    canvas.shade((cover > 0.5) | ((chips != 0) & (cover > 0.2)), 2.0 + raked + chips, _GRAVEL)
    return canvas


def _laid(cell: Cell, across: int, down: int) -> tuple[Field, Field, Field]:
    """Return the tones of stones in a running bond, how well the terrain covers each, and which are odd.

    A stone that crosses a side of the tile is plain, to match its other half.
    """
    rng = cell.rng("stones")
    course, within = np.divmod(np.clip(TILE_Y, 0, 0.999) * down, 1)
    stone, along = np.divmod(np.clip(TILE_X, 0, 0.999) * across + course % 2 / 2, 1)
    x, y = np.clip((stone + 0.5 - course % 2 / 2) / across, 0, 1), (course + 0.5) / down
    index, whole = (course.astype(int), stone.astype(int)), (x > 0) & (x < 1)
    tones = rng.choice([-1, 0, 0, 0, 1], (down, across + 1))[index] * whole
    joint = (within > 1 - 0.034 * down) | (along > 1 - 0.034 * across)
    lit = (within < 0.04 * down) & (cell.grain("wear", 4) > -0.3)
    top, right, bottom, left = cell.raised
    cover = (top * (1 - x) + right * x) * (1 - y) + (left * (1 - x) + bottom * x) * y
    loose = rng.normal(0, 0.13, (down, across + 1))[index] * whole * (cover > 0) * (cover < 1)
    odd = 1.0 * (rng.random((down, across + 1)) < 0.3)[index] * whole
    return np.where(joint, -2.0, tones + lit), cover + loose, odd


def _paint_paving(cell: Cell) -> Canvas:
    (tones, cover, odd), canvas = _laid(cell, 2, 2), Canvas()
    cracks = (np.abs(cell.grain("cracks", 2)) < 0.06) & (cell.grain("broken", 1.3) > 0.8)
    chips = scatter(cell.rng("chips"), 9, _CHIPS, _INKS)
    worn = 4 + np.where(cracks, -2, np.clip(tones + chips, -2, 1))
    canvas.shade(cover > 0.45, worn, LIMESTONE)
    canvas.shade((cover > 0.45) & (odd > 0), worn, _SANDSTONE)
    canvas.fill((cover > 0.45) & (tones == -2) & (cell.grain("weeds", 2) > 1.1), _CLOVER[1])
    return canvas


def _paint_brick(cell: Cell) -> Canvas:
    """It is laid to a line, inside a kerb."""
    (tones, _, _), canvas = _laid(cell, 3, 6), Canvas()
    cover = _DugCell(cell.raised, cell.key).straight_cover(0)
    joints = (COLUMNS % 16 == 7) | (cover < 0.34)
    canvas.shade(cover > 0.3, 6.0 - 4 * joints, _SANDSTONE)
    canvas.shade(cover > 0.5, (2 + np.maximum(tones, -1) + (tones == -1)) * (cover > 0.54), _BRICK)
    return canvas


def _paint_leaves(cell: Cell) -> Canvas:
    """Loose leaves, through which any ground shows."""
    cover, canvas = _patchy(cell), Canvas()
    for tone, threshold in ((1, 0.75), (2, 0.45), (3, 0.2)):
        leaves = scatter(cell.rng(f"leaves {tone}"), 11, _FALLEN, _INKS)
        canvas.shade((leaves != 0) & (cover > threshold), tone - 1.0 * (leaves < 0), _LEAVES)
    return canvas


def _paint_bracken(cell: Cell) -> Canvas:
    cover, canvas = _patchy(cell), Canvas()
    ferns = scatter(cell.rng("ferns"), 60, _FERNS, _INKS)
    canvas.fill(cover > 0.5, _BRACKEN[1])
    canvas.shade((ferns != 0) & (cover > 0.3), 1 + ferns + (cover < 0.75), _BRACKEN)
    return canvas


class _DugCell(Cell):
    def straight_cover(self, lift: float) -> Field:
        """Like `cover`, for a bank that masons laid."""
        x, y = tile_position(COLUMNS, ROWS - lift)
        return self._slope(np.clip(x, 0, 1), np.clip(y, 0, 1))


def _paint_moat(cell: Cell) -> Canvas:
    """A kerb runs round it, and the far bank shows its coursed face."""
    dug = _DugCell(cell.raised, cell.key)
    cover, canvas = dug.straight_cover(0), Canvas()
    crests = (np.abs(cell.joined("ripples", 2, moving=True)) < 0.1) & (cell.joined("gaps", 3) > 0.45)
    canvas.shade(cover > 0.26, 5.0 - 3 * (COLUMNS % 16 == 7) - 3 * (cover < 0.3), LIMESTONE)
    sheen = (ROWS % 3 == 0) & (cell.joined("sheen", 1.6, moving=True) + 0.5 * cell.grain("lap", 9) > 1.1)
    shaded = dug.straight_cover(_BANK_HEIGHT + 4) < 0.5
    canvas.shade(cover > 0.5, 2.0 + (crests | sheen) + (crests & sheen) - shaded, MOAT)
    lapping = (cover > 0.5) & (dug.straight_cover(_BANK_HEIGHT + 1) <= 0.5)
    canvas.fill(lapping & (cell.joined("foam", 5, moving=True) > -0.6), MOAT[4])
    for drop in range(_BANK_HEIGHT, 0, -1):
        joint = (drop % 4 == 0) | ((COLUMNS + 8 * (drop // 4)) % 16 == 0)
        face = (cover > 0.5) & (dug.straight_cover(drop) <= 0.5)
        canvas.shade(face & DIAMOND, 2.0 - joint - (drop > 6), LIMESTONE)
    afloat = scatter(cell.rng("afloat"), 1, ("ll", ".l/ll"), _INKS)
    canvas.fill((afloat > 0) & (cover > 0.7) & ~shaded, _LEAVES[3])
    return canvas
