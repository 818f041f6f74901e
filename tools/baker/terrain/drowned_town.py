"""Paints a half-drowned town's ground: dark water, quays of flagstones, and what has spread over them."""

import numpy as np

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
    seeded,
    tile_position,
)
from baker.terrain.ladder import Rung, ladder
from baker.tiled.terrains import Terrain, TerrainSet

WATER = ("#1c284e", "#22305a", "#283c66", "#2f4a70", "#3d5f7a", "#568494", "#8cc0bc")
FLAGS = ("#342a52", "#463e66", "#5a547c", "#67628a", "#6e6a90", "#777398", "#8a86a3", "#a8a4bc")
QUAY_HEIGHT = 11

_COBBLES = ("#5c5278", "#756a8c", "#827694", "#8c809c", "#9c90a8")
_WEEDS = ("#34485a", "#435a66", "#4f6a6e", "#62827c", "#7c9c90")
_BLIGHT = ("#342450", "#402c5c", "#4a3466", "#584074", "#8a3c94", "#d04cc0")
_TUFTS = ("l.l/l.l/.d.", "l/l/d", "..l/l.l/dld/.d.", "d.d/.d.", "..h../l.l.h/.ldl./.ddd.", "dd")
_CHIPS = ("ll/dd", "d", "dd", ".ll./lddd", "l")
_STONES = (".hhhh./hlllll/.llldd/..ddd.", ".hh./hlll/.ddd", "..hhh.../hhllllh./llllllld/.dlllddd/..ddd...")
_INKS = {"h": 2, "l": 1, "d": -1}
_COURSES = 3
_COBBLES_PER_TILE = 5


def terrain_sets() -> list[TerrainSet]:
    waters = [
        Rung(Terrain("deep water", WATER[1], "feet"), _paint_deep, 6, borders=0, moving_inside=True),
        Rung(Terrain("canal", WATER[2], "feet"), _paint_canal, 6, borders=2, moving_inside=True),
        Rung(Terrain("drowned street", WATER[4], "feet"), _paint_drowned_street, 6, borders=2),
    ]
    overlays = [
        Rung(Terrain("flagstones", FLAGS[4], "nothing"), _paint_quay, insides=20, borders=3),
        Rung(Terrain("cobbles", _COBBLES[2]), _paint_cobbles, insides=8, borders=2),
        Rung(Terrain("weeds", _WEEDS[2]), _paint_weeds, insides=6, borders=3),
        Rung(Terrain("puddle", WATER[4]), _paint_puddle, insides=3, borders=2),
        Rung(Terrain("blight", _BLIGHT[4]), _paint_blight, insides=10, borders=3),
        Rung(Terrain("debris", FLAGS[1], "feet"), _paint_debris, insides=5, borders=2),
    ]
    return [ladder("dark water", waters), *(ladder(rung.terrain.name, [rung]) for rung in overlays)]


def _patchy(cell: Cell, frequency: float = 6) -> Field:
    cover = cell.cover(ragged=0.09)
    return np.asarray(cover + 0.15 * cell.grain("patches", frequency) * np.sqrt(4 * cover * (1 - cover)))


def _ripples(cell: Cell) -> Field:
    """Level glints that lengthen and fade, each over a dark trough."""
    rng, light = cell.rng("ripples"), np.zeros(ROWS.shape)
    for _ in range(rng.integers(3, 6)):
        x, y = rng.uniform(0.12, 0.88, 2)
        age = (cell.phase + rng.random()) % 1
        half = rng.uniform(3, 9) * np.sin(np.pi * age)
        across, down = np.abs(COLUMNS - 32 * (1 + x - y) - 3 * age), ROWS - round(16 * (x + y))
        light[(down == 1) & (across < half - 1)] = -1
        light[(down == 0) & (across < half)] = 1
        light[(down == 0) & (across < half - 4)] = 2
    return light


def _paint_deep(cell: Cell) -> Canvas:
    canvas = Canvas()
    canvas.shade(DIAMOND, 1 + _ripples(cell), WATER)
    return canvas


def _paint_canal(cell: Cell) -> Canvas:
    cover, canvas = cell.cover(), Canvas()
    lapping = 0.16 * np.sin(ROWS * np.pi / 2 + 1.5 * cell.joined("lap", 2.5))
    canvas.shade(DIAMOND, 1 + (cover + lapping > 0.5) + _ripples(cell), WATER)
    return canvas


def _paint_drowned_street(cell: Cell) -> Canvas:
    slabs, cover, canvas = _slabs(cell), _patchy(cell, 3), Canvas()
    shown = (cover > 0.5) & (slabs > -2) & (cell.joined("silt", 2) < 1)
    canvas.shade(DIAMOND, 2 + shown * (1 + (slabs > 0) * (cover > 0.8)), WATER)
    return canvas


def _slabs(cell: Cell) -> Field:
    """Tones of slabs in courses. One that crosses a side of the tile is plain, to match its other half."""
    rng = cell.rng("slabs")
    x = TILE_X + 0.008 * cell.grain("worn", 5)
    course, down = np.divmod((TILE_Y + 0.17 + 0.008 * cell.joined("worn", 4)) * _COURSES, 1)
    tones = np.zeros(ROWS.shape)
    for number in range(_COURSES + 1):
        # The first and last courses are shared with a neighbour, so their joints cannot vary.
        shared = number % _COURSES == 0
        joints = np.array((0.2, 0.68) if shared else (rng.uniform(0.08, 0.4), rng.uniform(0.62, 0.92)))
        past = x[..., None] - joints
        own = 0 if shared else rng.choice([-1, -1, 0, 1, 1])
        row = np.where((past[..., 0] > 0) & (past[..., 1] < 0), own, 0.0)
        row = np.where((down < 0.2) | ((past > 0) & (past < 0.07)).any(axis=-1), row + 1, row)
        row = np.where((down > 0.89) | ((past <= 0) & (past > -0.035)).any(axis=-1), -2, row)
        tones = np.where(course == number, row, tones)
    return tones


class _BuiltCell(Cell):
    def straight_cover(self, lift: float) -> Field:
        """Like `cover`, for an edge that masons laid."""
        x, y = tile_position(COLUMNS, ROWS - lift)
        return self._slope(np.clip(x, 0, 1), np.clip(y, 0, 1))


def _paint_quay(cell: Cell) -> Canvas:
    """Flagstones with a pale kerb, over a wall that is slimy at the waterline."""

    built = _BuiltCell(cell.raised, cell.key)

    def inside(drop: float) -> Field:
        return built.straight_cover(drop - 3)

    canvas = Canvas()
    canvas.fill(inside(QUAY_HEIGHT + 3) > 0.5, "#14143860")
    canvas.fill((inside(QUAY_HEIGHT + 1) > 0.5) & (cell.grain("foam", 3) > -0.4), WATER[5])
    lit = np.gradient(inside(5), axis=1) > -0.001
    for drop in range(QUAY_HEIGHT, 0, -1):
        joint = (drop % 4 == 0) | ((COLUMNS + 8 * (drop // 4)) % 16 == 0)
        wall = inside(drop) > 0.5
        canvas.shade(wall, 1.0 + lit - joint, FLAGS)
        canvas.shade(wall & (drop + 1.3 * cell.grain("slime", 6) > 8.5), lit.astype(np.float64), _WEEDS)
    top = inside(0)
    canvas.fill(inside(-1) > 0.5, FLAGS[0])
    cracks = (np.abs(cell.grain("cracks", 2)) < 0.07) & (cell.grain("broken", 1.3) > 0.5)
    chips = scatter(cell.rng("chips"), 7, _CHIPS, _INKS)
    canvas.shade(top > 0.5, 4 + np.where(cracks, -2.6, _slabs(cell) + chips), FLAGS)
    canvas.shade((top > 0.5) & (top < 0.74), 6.0 + (top < 0.56) - 3 * (COLUMNS % 16 == 7) + chips, FLAGS)
    canvas.fill((top >= 0.74) & (top < 0.78), FLAGS[2])
    moss = cell.grain("moss", 1.6) + 0.5 * cell.grain("sprigs", 10) + 2 * _middle() - 3 * top
    canvas.shade((top > 0.5) & (top < 0.9) & (moss > 0.5), 1 + moss, _WEEDS)
    return canvas


def _middle() -> Field:
    """0 on the tile's sides, and 1 at its centre."""
    return np.asarray(np.sqrt(np.clip(16 * TILE_X * (1 - TILE_X) * TILE_Y * (1 - TILE_Y), 0, 1)))


def _paint_cobbles(cell: Cell) -> Canvas:
    """Whole stones are laid or missing, so the road's edge crumbles."""
    count = _COBBLES_PER_TILE
    lattice = np.mgrid[-1 : count + 2, -1 : count + 2].reshape(2, -1).T
    inner = np.asarray(((lattice > 0) & (lattice < count)).all(axis=1))
    shared = seeded("cobbles").uniform(-0.3, 0.3, (count, count, 2))[*(lattice % count).T]
    own = cell.rng("cobbles").uniform(-0.36, 0.36, lattice.shape)
    centres = (lattice + np.where(inner[:, None], own, shared)) / count
    across, down = TILE_X[..., None] - centres[:, 0], TILE_Y[..., None] - centres[:, 1]
    distances = np.hypot(across, down)
    stone, ranked = distances.argmin(axis=-1), np.sort(distances, axis=-1)
    x, y = np.clip(centres, 0, 1).T
    top, right, bottom, left = cell.raised
    cover = (top * (1 - x) + right * x) * (1 - y) + (left * (1 - x) + bottom * x) * y
    laid = cover + inner * cell.rng("loose").normal(0, 0.2, len(x)) > 0.5
    tones = 2.0 + (inner * cell.rng("tones").choice([-1, 0, 0, 1], len(x)))[stone]
    tones += np.take_along_axis(across + down, stone[..., None], axis=-1)[..., 0] < -0.05
    canvas = Canvas()
    canvas.shade(laid[stone], np.where(ranked[..., 1] - ranked[..., 0] < 0.03, 0, tones), _COBBLES)
    return canvas


def _paint_weeds(cell: Cell) -> Canvas:
    cover, canvas = _patchy(cell), Canvas()
    tufts = scatter(cell.rng("tufts"), 34, _TUFTS, _INKS)
    # It creeps out along the joints, and leaves the odd slab bare.
    slabs = _slabs(cell)
    grown = (cover > 0.46) & ~((slabs > 0) & (cell.joined("bare", 1.5) > 0.7))
    creeping = ((tufts != 0) | (slabs == -2)) & (cover > 0.14)
    canvas.shade(grown | creeping, 1.0 + (cover > 0.56) + tufts, _WEEDS)
    return canvas


def _paint_puddle(cell: Cell) -> Canvas:
    cover, canvas = cell.cover(ragged=0.06), Canvas()
    canvas.fill(cover > 0.3, "#2a1f4540")
    canvas.fill(cover > 0.46, "#2f5478c0")
    canvas.fill((cover > 0.46) & (cell.cover(ragged=0.06, lift=2) < 0.46), WATER[2])
    canvas.fill((cover > 0.46) & (cell.cover(ragged=0.06, lift=-1) < 0.46), WATER[5])
    canvas.fill((cover > 0.6) & (_ripples(cell) > 0), WATER[5])
    return canvas


def _paint_blight(cell: Cell) -> Canvas:
    """Scorched slabs, with the curse glowing up through their cracks."""
    cover, canvas = _patchy(cell, 4), Canvas()
    canvas.fill(cover > 0.28, "#48206048")
    canvas.shade(cover > 0.52, np.clip(2 + _slabs(cell), 0, 3), _BLIGHT)
    vein, heat = np.abs(cell.joined("veins", 1.6)), cell.grain("heat", 1.2) + _middle() - 0.8
    canvas.fill((vein < 0.15) & (heat > 0) & (cover > 0.35), _BLIGHT[4])
    canvas.fill((vein < 0.06) & (heat > 0.5) & (cover > 0.5), _BLIGHT[5])
    return canvas


def _paint_debris(cell: Cell) -> Canvas:
    cover, canvas = _patchy(cell), Canvas()
    stones = scatter(cell.rng("stones"), 46, _STONES, {"h": 6, "l": 4, "d": 1})
    canvas.fill(cover > 0.48, FLAGS[2])
    canvas.shade((stones > 0) & (cover > 0.36), stones - (stones == 1), FLAGS)
    return canvas
