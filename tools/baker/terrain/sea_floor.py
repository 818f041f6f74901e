"""Paints the floor that the sea left: still water, rippled sand, salt, combed weed and the reef's rock."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np

from baker.terrain.cell import COLUMNS, DIAMOND, ROWS, TILE_X, TILE_Y, Canvas, Cell, Field, Mask, scatter
from baker.terrain.ladder import Rung, ladder
from baker.terrain.plates import plates
from baker.tiled.terrains import Terrain, TerrainSet


@dataclass(frozen=True)
class Hour:
    """The floor's colours at one time of day. Each ramp runs from dark to light."""

    water: Sequence[str]
    sky: Sequence[str]
    film: Sequence[str]
    """Water that is thin enough to wade through."""
    sand: Sequence[str]
    trail: Sequence[str]
    weed: Sequence[str]
    rock: Sequence[str]
    polyps: Sequence[tuple[str, str]]
    crust: Sequence[str]
    slabs: Sequence[Sequence[str]]
    """The last two are glazed."""
    sparks: Sequence[tuple[str, str]] = ()
    """What glows in the weed and the cracks: a halo and its heart."""


DAWN = Hour(
    water=("#185c9c", "#1c7cbc", "#209ccc", "#28b8d4", "#48d0d8", "#88e8dc", "#f0fff8"),
    sky=("#84d8ec", "#c4f0f4", "#fffcec"),
    film=("#50b0b8", "#74dcd4", "#9ce8d8", "#c8ecd0", "#f8fff0"),
    sand=("#945c7c", "#bc7c78", "#dc9c7c", "#e8b488", "#f4cc94", "#fcdca8", "#fff2d4"),
    trail=("#d09c80", "#e8c098", "#f8dcac", "#fce8bc", "#fffcf0"),
    weed=("#1c5868", "#207470", "#289478", "#38ac80", "#60c888", "#a8e49c"),
    rock=("#281c50", "#3c2c70", "#50388c", "#68489c", "#845cac", "#b07cbc", "#f0b4c8"),
    polyps=(("#a84884", "#e880a8"), ("#5c48b0", "#9c84e8")),
    crust=("#dcb8c0", "#f4e0dc", "#f8eae0", "#fcf0e4", "#ffffff"),
    slabs=(
        ("#9c7094", "#d0a4a0", "#e2bca8", "#f0d0b4"),
        ("#9c7094", "#dcb088", "#f4d8a4", "#fae4b8"),
        ("#9c7094", "#348c80", "#44a088", "#a4dcac"),
        ("#9c7094", "#2490bc", "#30b0c4", "#94e8d8"),
    ),
)
DUSK = Hour(
    water=("#082c68", "#0c4c90", "#1078b4", "#18acd0", "#40e0e4", "#98fff0", "#e8fff8"),
    sky=("#48c8ec", "#98ecfc", "#e8ffff"),
    film=("#3458a4", "#4874bc", "#5084c4", "#6098d0", "#98d4ec"),
    sand=("#202460", "#2c3078", "#384090", "#4450a0", "#5060ac", "#5c70b8", "#80a0d4"),
    trail=("#7868a0", "#b49cb8", "#dcc0bc", "#f0d4bc", "#fff4dc"),
    weed=("#0c3c54", "#105864", "#147474", "#188c80", "#30ac88", "#70e0a0"),
    rock=("#0c0828", "#161038", "#201848", "#2c2058", "#3c2c6c", "#584890", "#8878c0"),
    polyps=(("#542c88", "#9858c0"), ("#283078", "#4060b8")),
    crust=("#38486c", "#587494", "#60809c", "#6888a2", "#88a8b8"),
    slabs=(
        ("#706498", "#ac98ac", "#c4b0b8", "#dcc8c4"),
        ("#706498", "#b4a0ac", "#ccb8b8", "#e4d0c4"),
        ("#706498", "#a494b0", "#b8a8bc", "#d0c0c8"),
        ("#706498", "#bca4a8", "#d4bcb4", "#ecd8c4"),
        ("#706498", "#389cb0", "#48b4bc", "#90e8d8"),
        ("#706498", "#d0a478", "#e8c080", "#fce8a8"),
    ),
    sparks=(("#28b8a8", "#c8fff0"), ("#78a860", "#fff8a8")),
)

_DAMP, _DRY = 2, 4
_LEDGE = 9
_SLAB_GRID = 4
_Slab = tuple[int, int, int, int]
_SHADOW = "#281e5a68"
_INKS = {"d": -1, "l": 1, "h": 2}
_BLADES = (
    "hll...../.ddlll../....ddll",
    "hlll../.dddll",
    "..hll.../ll.ddll./dd...ddl",
    "ll.../ddll./..ddl",
    "hllll/.dddd",
)
_HEADS = (".ll./lldd/.dd.", "..ll../.lllld/llldd./.ddd..", "l.l/dld/.d.", "ll/dd", "l.l.l/d.d.d/.ddd.")
_PORES = ("dd/ll", "d", ".dd./dddd/.ll.", "d.d/l.l")
_SHELLS = ("ll/dd", "h", "hh", ".h./lll/ddd", "d")


def terrain_sets(base: str, hour: Hour) -> list[TerrainSet]:
    def rung(
        name: str, colour: str, paint: Callable[[Hour, Cell], Canvas], insides: int = 8, borders: int = 3
    ) -> TerrainSet:
        return ladder(name, [Rung(Terrain(name, colour), partial(paint, hour), insides, borders)])

    floor = [
        Rung(Terrain("deep water", hour.water[1], "feet"), partial(_paint_deep, hour), 8, 0, True),
        Rung(Terrain("still water", hour.water[3], "feet"), partial(_paint_still, hour), 8, 3, True),
        Rung(Terrain("damp sand", hour.sand[_DAMP], "nothing"), partial(_paint_bank, hour)),
        Rung(Terrain("sand", hour.sand[_DRY], "nothing"), partial(_paint_sand, hour), 20),
    ]
    reef = [
        Rung(Terrain("reef rock", hour.rock[4], "shots"), partial(_paint_ledge, hour), 10, 4),
        Rung(Terrain("coral bed", hour.rock[2], "shots"), partial(_paint_bed, hour), 14, 3),
    ]
    return [
        ladder(base, floor),
        rung("ripples", hour.sand[5], _paint_ripples, 14),
        rung("salt", hour.crust[2], _paint_salt, 14),
        rung("sea grass", hour.weed[3], _paint_grass, 12),
        rung("shell grit", hour.trail[2], _paint_trail),
        rung("paving", hour.trail[3], _paint_paving, 12, 2),
        rung("puddle", hour.sky[0], _paint_puddle, 5),
        ladder("reef rock", reef),
    ]


def _frayed(cell: Cell, frequency: float, amount: float = 0.12) -> Field:
    cover = cell.cover(ragged=0.08)
    return np.asarray(cover + amount * cell.grain("fray", frequency) * np.sqrt(4 * cover * (1 - cover)))


def _mirror(hour: Hour, canvas: Canvas, cell: Cell, wet: Field) -> None:
    """Level streaks of sky, which lengthen and shrink where `wet` is above 0."""
    rng = cell.rng("mirror")
    for _ in range(rng.integers(1, 4)):
        x, y = rng.uniform(0.25, 0.75, 2)
        half = rng.uniform(3, 9) + 2 * np.sin(2 * np.pi * (cell.phase + rng.random()))
        across, down = COLUMNS - round(32 * (1 + x - y)), ROWS - round(16 * (x + y))
        canvas.fill((wet > 0) & (down == 2) & (np.abs(across - 3) < half / 2), hour.sky[0])
        canvas.fill((wet > 0) & (down == 0) & (np.abs(across) < half), hour.sky[0])
        canvas.fill((wet > 0) & (down == 0) & (np.abs(across) < half - 3), hour.sky[1])
        canvas.fill((wet > 0) & (down == 0) & (np.abs(across) < half - 7), hour.sky[2])


def _paint_deep(hour: Hour, cell: Cell) -> Canvas:
    canvas = Canvas()
    canvas.fill(DIAMOND, hour.water[1])
    _mirror(hour, canvas, cell, np.full(ROWS.shape, cell.rng("calm").random() - 0.45))
    return canvas


def _paint_still(hour: Hour, cell: Cell) -> Canvas:
    cover, canvas = cell.cover(ragged=0.04), Canvas()
    cover = cover + 0.1 * np.sin(ROWS * np.pi / 2) * np.sqrt(4 * cover * (1 - cover))
    canvas.shade(DIAMOND, np.round(1 + 2 * cover) + _net(cell) * (cover > 0.55), hour.water)
    _mirror(hour, canvas, cell, cover - 0.99 - (cell.rng("calm").random() < 0.6))
    return canvas


def _paint_bank(hour: Hour, cell: Cell) -> Canvas:
    """The water lies without a wave, inside a rim of salt."""
    cover, canvas = cell.cover(ragged=0.035), Canvas()
    canvas.shade(DIAMOND, _DAMP + _grains(cell, 7) - (cover < 0.8), hour.sand)
    canvas.shade(cover < 0.6, 3.0 + (cover > 0.1) + np.maximum(cover > 0.4, _net(cell)), hour.water)
    canvas.fill((cover >= 0.6) & (cover < 0.72), hour.sand[1])
    canvas.fill((cover > 0.53 + 0.025 * cell.joined("rime", 8)) & (cover < 0.64), hour.water[6])
    return canvas


def _paint_sand(hour: Hour, cell: Cell) -> Canvas:
    tones = np.round(_DAMP + (_DRY - _DAMP) * np.clip(_frayed(cell, 20, 0.07), 0, 1))
    faint = np.minimum(_waves(cell), 0) * (cell.grain("current", 1.5) > 0.7)
    canvas = Canvas()
    canvas.shade(DIAMOND, tones + np.clip(_grains(cell, 10) + faint, -1, 1), hour.sand)
    return canvas


def _grains(cell: Cell, count: int) -> Field:
    return scatter(cell.rng("grains"), count, ("d", "d", "dd", "l", "ll", "l/d"), _INKS)


def _waves(cell: Cell) -> Field:
    """Ripple marks: a lit crest (1) over a shaded trough (-1). Their spacing divides the tile."""
    height = (ROWS + COLUMNS / 4 + 1.1 * np.sin(COLUMNS * np.pi / 16) + 0.9 * cell.joined("wave", 1.3)) % 8
    return np.select([height < 2, height < 3.6], [1.0, -1.0])


def _net(cell: Cell) -> Field:
    """Scraps of the bright net that light makes on the bed of clear water."""
    return 1.0 * (plates(cell, "net", 3, 0.08).gap < 0.035) * (cell.grain("lit", 2) > -0.2)


def _paint_ripples(hour: Hour, cell: Cell) -> Canvas:
    """They are faint and broken, so that a fight on them is easy to read."""
    cover, waves, canvas = _frayed(cell, 3, 0.2), _waves(cell), Canvas()
    marked = (cover > 0.4) & (cell.joined("current", 1.4) > -0.1)
    canvas.shade(marked & (waves != 0), _DRY + waves, hour.sand)
    canvas.fill(marked & (cover > 0.8) & (waves > 0) & (cell.grain("pearl", 2) > 1.2), hour.sand[6])
    return canvas


def _paint_salt(hour: Hour, cell: Cell) -> Canvas:
    """Plates of salt, whose rims have pushed each other up into ridges."""
    cover, crust, canvas = _frayed(cell, 5), plates(cell, "salt", 2, 0.05), Canvas()
    canvas.fill(cell.cover(ragged=0.08, lift=1.5) > 0.55, hour.sand[3])
    canvas.shade(cover > 0.5, 2 + crust.tone + np.minimum(_grains(cell, 8), 0), hour.crust)
    canvas.fill((cover > 0.5) & (np.roll(crust.gap, 1, axis=0) < 0.035), hour.crust[0])
    canvas.fill((cover > 0.3) & (crust.gap < 0.035), hour.crust[4])
    return canvas


def _paint_grass(hour: Hour, cell: Cell) -> Canvas:
    """The last of the ebb combed it all one way."""
    blades = scatter(cell.rng("blades"), 20, _BLADES, _INKS)
    cover, canvas = _frayed(cell, 6) + 0.07 * np.sin((ROWS - COLUMNS / 4) * np.pi / 2), Canvas()
    canvas.fill(cell.cover(ragged=0.08, lift=4) > 0.56, _SHADOW)
    canvas.fill(cell.cover(ragged=0.08, lift=2) > 0.56, hour.weed[1])
    canvas.shade((cover > 0.5) | ((blades != 0) & (cover > 0.3)), 3 + (cover < 0.66) + blades, hour.weed)
    _sparkle(hour, canvas, cell, cover > 0.4)
    return canvas


def _paint_trail(hour: Hour, cell: Cell) -> Canvas:
    cover, canvas = _frayed(cell, 14), Canvas()
    shells = scatter(cell.rng("shells"), 16, _SHELLS, _INKS)
    worn = (cover > 0.72) & (cell.joined("worn", 2.5) > -0.8)
    canvas.shade((cover > 0.45) | ((shells != 0) & (cover > 0.15)), 2 + worn + shells, hour.trail)
    return canvas


def _sparkle(hour: Hour, canvas: Canvas, cell: Cell, room: Mask) -> None:
    for colours, most in zip(hour.sparks, (4, 2), strict=False):
        rng = cell.rng(colours[0])
        sparks = scatter(
            rng, int(rng.integers(most + 1)), (".d./dld/.d.", "l/d", "l..l/d..d"), {"d": 1, "l": 2}
        )
        canvas.shade((sparks > 0) & room, sparks - 1, colours)


def _slabs(rng: np.random.Generator, slab: _Slab) -> Iterator[_Slab]:
    """Split a slab at random, until none is longer than most of a tile."""
    x, y, width, depth = slab
    if width * depth <= rng.choice((2, 4, 6, 6)) and max(width, depth) < _SLAB_GRID:
        yield slab
    elif width + rng.random() > depth + 0.5:
        cut = int(rng.integers(1, width))
        yield from (*_slabs(rng, (x, y, cut, depth)), *_slabs(rng, (x + cut, y, width - cut, depth)))
    else:
        cut = int(rng.integers(1, depth))
        yield from (*_slabs(rng, (x, y, width, cut)), *_slabs(rng, (x, y + cut, width, depth - cut)))


def _paint_paving(hour: Hour, cell: Cell) -> Canvas:
    """Slabs of many sizes and stones. A few small ones are glazed, and a few are cracked or gone."""
    rng, canvas, cover = cell.rng("slabs"), Canvas(), cell.cover(ragged=0.08)
    joints = np.zeros_like(DIAMOND)
    for x, y, width, depth in _slabs(rng, (0, 0, _SLAB_GRID, _SLAB_GRID)):
        across, down = TILE_X * _SLAB_GRID - x, TILE_Y * _SLAB_GRID - y
        slab = (across >= 0) & (across < width) & (down >= 0) & (down < depth)
        is_small, luck = width * depth <= 2, rng.random()
        if cover[slab].mean() < rng.uniform(0.3, 0.6) or (is_small and luck > 0.95):
            continue
        near, far = np.minimum(across, down), np.minimum(width - across, depth - down)
        tones = np.select([far < 0.13, near < 0.13], [0, 3], 2 + np.minimum(_grains(cell, 22), 0))
        if not is_small and luck < 0.25:
            tones = np.where((np.abs(cell.grain("crack", 1.4)) < 0.1) & (tones > 0), 1, tones)
        stone = rng.integers(-2, 0) if is_small and luck < 0.14 else rng.integers(len(hour.slabs) - 2)
        canvas.shade(slab, tones, hour.slabs[int(stone)])
        joints |= slab & (far < 0.26)
    moss = joints & (cell.grain("moss", 1.2) > 0.9)
    canvas.shade(moss, np.where(cell.grain("tips", 14) > 0.4, 5.0, 4.0), hour.weed)
    _sparkle(hour, canvas, cell, moss)
    return canvas


def _paint_puddle(hour: Hour, cell: Cell) -> Canvas:
    """A film of water. It is paler than any that stops her, and has no rim of salt."""
    cover, canvas = cell.cover(ragged=0.045), Canvas()
    canvas.fill(cover > 0.2, hour.sand[3])
    canvas.fill(cover > 0.32, hour.sand[_DAMP])
    canvas.shade(cover > 0.42, 3.0 - (cover > 0.58) - (cover > 0.86) + _net(cell), hour.film)
    canvas.fill((cover > 0.42) & (cell.cover(ragged=0.045, lift=1.5) <= 0.42), hour.film[0])
    canvas.fill((cover > 0.42) & (cell.cover(ragged=0.045, lift=-1) <= 0.42), hour.film[4])
    glints = scatter(cell.rng("glints"), 2, ("llll", "ll", "lllll.l"), _INKS)
    canvas.fill((cover > 0.7) & (glints > 0), hour.film[4])
    return canvas


def _paint_ledge(hour: Hour, cell: Cell) -> Canvas:
    def slab(drop: float) -> Field:
        return cell.cover(ragged=0.06, lift=drop - _LEDGE / 2)

    canvas = Canvas()
    canvas.fill(slab(_LEDGE + 3) > 0.5, _SHADOW)
    pocks = scatter(cell.rng("pocks"), 40, _PORES, _INKS)
    for drop in range(_LEDGE, 0, -1):
        canvas.shade(slab(drop) > 0.5, 2.9 - drop / 4 + pocks, hour.rock)
    canvas.fill(slab(-1) > 0.5, hour.rock[0])
    top = slab(0) > 0.5
    canvas.shade(top, 4 + scatter(cell.rng("pores"), 20, _PORES, _INKS), hour.rock)
    canvas.fill(top & (slab(-2) <= 0.5), hour.rock[5])
    canvas.fill(top & (slab(-1) <= 0.5), hour.rock[6])
    _encrust(hour, canvas, cell, slab(0) - 0.55, 3)
    return canvas


def _paint_bed(hour: Hour, cell: Cell) -> Canvas:
    cover, canvas = np.clip(_frayed(cell, 7, 0.16), 0, 1), Canvas()
    knobs = scatter(cell.rng("knobs"), 20, _HEADS, _INKS)
    canvas.shade(DIAMOND, np.round(4 - 2 * cover) + knobs, hour.rock)
    _encrust(hour, canvas, cell, cover + 1, 2)
    return canvas


def _encrust(hour: Hour, canvas: Canvas, cell: Cell, room: Field, count: int) -> None:
    for colours in hour.polyps:
        heads = scatter(cell.rng(colours[0]), count, _HEADS, {"d": 1, "l": 2})
        canvas.shade((heads > 0) & (room > 0), heads - 1, colours)
