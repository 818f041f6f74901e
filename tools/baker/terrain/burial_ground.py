"""Paints the graveyard's ground: dead grass, mud, cobbled lanes, briars and the black creek."""

from dataclasses import replace
from itertools import product

import numpy as np

from baker.terrain.cell import DIAMOND, TILE_X, TILE_Y, Canvas, Cell, Field, scatter, seeded
from baker.terrain.ladder import Painter, Rung, ladder
from baker.tiled.terrains import Terrain, TerrainSet

_GRASS = ("#343f58", "#3d4e60", "#465c66", "#4f6a6a", "#5c7a72", "#6f8c7c", "#8ca28a")
_MUD = ("#352a48", "#4a3c58", "#574862", "#62526a", "#766478")
_COBBLES = ("#494262", "#5f5a7c", "#6e698a", "#7a7596", "#8a86a3", "#9c99b2")
_BRIARS = ("#272146", "#322d54", "#3e3a62", "#4c4670", "#62507e")
_WATER = ("#161834", "#1b2246", "#22305a", "#2d456a", "#3d5f7a", "#6c9c9c")
_DUCKWEED = ("#2f5c60", "#4c8c74")
_FALLEN_LEAVES = ("#5a405e", "#8c5c70")

_BLADES = ("l.l/l.l/.d.", "l/l/d", "ll./..l/..d", ".ll/l../d..", "h..../.l.l./.ldl./.ddd.", "d.d/.d.", "dd")
_STEMS = (
    ".lll./l...l/d....",
    "h..../.l.l./..l../..d..",
    "..ll/.l../l.l./d..d",
    ".hl/lld/d..",
    "ddd",
    "l.l/.d.",
)
_INKS = {"h": 2, "l": 1, "d": -1}
_STONES_ACROSS = 4


def terrain_sets() -> list[TerrainSet]:
    def overlay(terrain: Terrain, paint: Painter, insides: int) -> TerrainSet:
        return ladder(terrain.name, [Rung(terrain, paint, insides, borders=3)])

    grass = Rung(Terrain("dead grass", _GRASS[3], "nothing"), _paint_grass, borders=0)
    rank = Rung(Terrain("rank grass", _GRASS[2], "nothing"), _paint_rank_grass, insides=8, borders=2)
    creek = Rung(Terrain("creek", _WATER[2], "feet"), _paint_creek, insides=3, borders=2, moving_inside=True)
    deep = replace(creek, terrain=Terrain("black water", _WATER[1], "feet"), paint=_paint_black_water)
    return [
        ladder("dead grass", [grass, rank]),
        overlay(Terrain("mud", _MUD[2]), _paint_mud, 8),
        overlay(Terrain("cobbles", _COBBLES[3]), _paint_cobbles, 10),
        overlay(Terrain("briars", _BRIARS[1], "shots"), _paint_briars, 8),
        ladder("creek", [creek, deep]),
    ]


def _patchy(cell: Cell) -> Field:
    cover = cell.cover(ragged=0.09)
    return np.asarray(cover + 0.15 * cell.grain("patches", 6) * np.sqrt(4 * cover * (1 - cover)))


def _turf(cell: Cell, tone: Field | float, leaves: int) -> Canvas:
    canvas = Canvas()
    canvas.shade(DIAMOND, tone + scatter(cell.rng("blades"), 30, _BLADES, _INKS), _GRASS)
    fallen = scatter(cell.rng("fallen"), leaves, (".ll/ld.", "ll./.dl", "ld"), {"d": 1, "l": 2})
    canvas.shade(fallen > 0, fallen - 1, _FALLEN_LEAVES)
    return canvas


def _paint_grass(cell: Cell) -> Canvas:
    return _turf(cell, 3, leaves=1)


def _paint_rank_grass(cell: Cell) -> Canvas:
    return _turf(cell, 3 - 1.0 * (_patchy(cell) > 0.5), leaves=3)


def _paint_mud(cell: Cell) -> Canvas:
    cover, canvas = _patchy(cell), Canvas()
    clods = scatter(cell.rng("clods"), 22, ("ll/dd", "l", "dd", "dddd", ".ll./lddd"), _INKS)
    trodden = (cover > 0.85) & (cell.joined("ruts", 3) + 0.5 * cell.grain("fray", 9) < 0.75)
    canvas.shade(cover > 0.42, 1 + 1.0 * (cover > 0.52) + trodden + clods, _MUD)
    return canvas


def _stones(cell: Cell) -> Field:
    """A row for each stone: its x, y and tone, and whether it is laid.

    Those on a side are centred on it and drawn from shared numbers, so both tiles paint the same stone.
    """
    top, right, bottom, left = cell.raised
    own, stones = cell.rng("stones"), []
    for column, row in product(range(_STONES_ACROSS + 1), repeat=2):
        place = np.array([column, row])
        free = place % _STONES_ACROSS > 0
        rng = own if free.all() else seeded("cobble", column % _STONES_ACROSS, row % _STONES_ACROSS)
        x, y = (place + free * rng.uniform(-0.36, 0.36, 2)) / _STONES_ACROSS
        cover = (top * (1 - x) + right * x) * (1 - y) + (left * (1 - x) + bottom * x) * y
        tone = rng.choice([2, 2, 3, 3, 4]) if free.all() else 3
        stones.append((x, y, tone, cover > rng.uniform(0.25, 1.04 if free.all() else 0.7)))
    return np.array(stones)


def _paint_cobbles(cell: Cell) -> Canvas:
    x, y, tones, laid = _stones(cell).T
    reach = np.hypot(TILE_X[..., None] - x, TILE_Y[..., None] - y)
    stone, ranked = reach.argmin(axis=-1), np.sort(reach, axis=-1)
    inset = np.minimum(ranked[..., 1] - ranked[..., 0], 2 * (0.175 - ranked[..., 0]))
    nearness = TILE_X - x[stone] + TILE_Y - y[stone]
    bevel = (inset < 0.085) * (1.0 * (nearness < -0.08) - (nearness > 0.07))
    paved, joint, canvas = laid[stone] > 0, inset < 0.035, Canvas()
    canvas.shade(paved, np.where(joint, 0, tones[stone] + bevel), _COBBLES)
    canvas.fill(paved & joint & (cell.grain("weeds", 2.5) > 0.7), _GRASS[3])
    return canvas


def _paint_briars(cell: Cell) -> Canvas:
    cover, canvas = _patchy(cell), Canvas()
    stems = scatter(cell.rng("stems"), 54, _STEMS, _INKS)
    canvas.fill(cover > 0.34, _GRASS[1])
    canvas.fill(cover > 0.5, _BRIARS[1])
    canvas.shade((stems != 0) & (cover > 0.34), 1 + stems + (cover < 0.8), _BRIARS)
    return canvas


def _ripples(cell: Cell) -> Field:
    crests = np.abs(cell.joined("ripples", 2, moving=True)) < 0.1
    return np.asarray(1.0 * (crests & (cell.joined("gaps", 3) > 0.35)))


def _paint_creek(cell: Cell) -> Canvas:
    """The far bank shows its muddy face, and duckweed gathers along both."""
    cover, canvas = cell.cover(), Canvas()
    canvas.fill(cover > 0.26, _MUD[1])
    canvas.fill(cover > 0.4, _MUD[0])
    canvas.shade(cover > 0.5, 2 + 2 * _ripples(cell) - 2 * (cell.cover(lift=4) < 0.5), _WATER)
    canvas.fill((cover > 0.5) & (cover < 0.56) & (cell.grain("glints", 4) > -0.2), _WATER[4])
    weed = scatter(cell.rng("weed"), 26, ("ll/dd", "l", "dd", ".ll/ldd"), {"d": 1, "l": 2})
    canvas.shade((weed > 0) & (cover > 0.56) & (cover < 0.9), weed - 1, _DUCKWEED)
    return canvas


def _paint_black_water(cell: Cell) -> Canvas:
    canvas = Canvas()
    canvas.shade(DIAMOND, 2 - 1.0 * (_patchy(cell) > 0.5) + 2 * _ripples(cell), _WATER)
    return canvas
