"""Paints the Wrecks' ground: the Caribbean's shore by night, with kelp, brambles and a rotten deck."""

from collections.abc import Mapping
from dataclasses import replace

import numpy as np
from PIL import Image, ImageColor

from baker.terrain import growth, sand, shelf, water
from baker.terrain.cell import COLUMNS, ROWS, Canvas, Cell, scatter
from baker.terrain.ladder import Rung, ladder
from baker.tiled.terrains import Terrain, TerrainSet

SEA = (
    *("#1c274e", "#22305a", "#263963", "#2b436b", "#304f73", "#365a79", "#3c6880"),
    *("#447888", "#569094", "#80bcb2", "#c8eede"),
)
SAND = ("#494668", "#565274", "#635d80", "#70688b", "#7d7496", "#8980a0", "#9d95b1")
EARTH = ("#4a3c58", "#5c4e6a", "#6c5f7a", "#786b86", "#9489a2")
SLATE = ("#2a1f45", "#383254", "#494566", "#545273", "#5f5e7e", "#686888", "#8585a2")
MARRAM = (
    *("#22243f", "#293049", "#313e53", "#3a4c5b", "#415662"),
    *("#486166", "#516c6c", "#5f7b75", "#748d81", "#91a592"),
)
KELP = ("#2e3c50", "#38545a", "#4a7064", "#6a9070")
BRAMBLE = ("#241d3e", "#2e294b", "#3b3658", "#4d4468", "#695680", "#a85f94")
DECK = ("#30243f", "#4a394e", "#5a4556", "#67505c", "#765d66", "#8c7272")

# The colours that the daylight painters do not take from a ramp.
_BY_NIGHT = {
    "#b2e3c0": "#547a86",
    "#9c7550": EARTH[0],
    shelf.WEED[0]: KELP[1],
    shelf.WEED[1]: KELP[2],
}
_STRANDS = (
    "ll..hl./.dlld.l/..dd..d",
    ".hl..../ld.lll./d..ddd.",
    "lh/dd",
    "..lll/llddd/dd...",
    "l.../dlh./.ddl",
)
_THORNS = (
    "..hh../.l..l./l....l/d.....",
    "h..../.l.h./..ll./..l../..d..",
    "...hl/..l../hl.../.l.../.d...",
    ".hhl./lllll/.ddd.",
    ".hl./llld/.dd.",
)
_PLANK_ROWS = 8


def terrain_sets() -> list[TerrainSet]:
    borrowed = [
        ladder("night sea and sand", [*water.depths(SEA), *sand.shore(SAND, SEA)]),
        sand.dunes(SAND),
        shelf.shelf(SLATE, SEA),
        growth.turf(MARRAM),
        sand.path(EARTH),
    ]
    own = [
        ladder("wrack", [Rung(Terrain("wrack", KELP[2]), _paint_wrack, insides=6, borders=2)]),
        ladder("deck", [Rung(Terrain("deck", DECK[3], "nothing"), _paint_deck, insides=16, borders=2)]),
        ladder("brambles", [Rung(Terrain("brambles", BRAMBLE[2], "shots"), _paint_brambles, borders=3)]),
    ]
    return [*map(_by_night, borrowed), *own]


def swapped(image: Image.Image, colours: Mapping[str, str]) -> Image.Image:
    pixels = np.array(image)
    for old, new in colours.items():
        pixels[(pixels[..., :3] == ImageColor.getrgb(old)).all(axis=-1), :3] = ImageColor.getrgb(new)
    return Image.fromarray(pixels)


def _by_night(terrain_set: TerrainSet) -> TerrainSet:
    tiles = [
        replace(tile, frames=[swapped(frame, _BY_NIGHT) for frame in tile.frames])
        for tile in terrain_set.tiles
    ]
    return replace(terrain_set, tiles=tiles)


def _paint_wrack(cell: Cell) -> Canvas:
    cover = cell.cover(ragged=0.12) + 0.16 * cell.grain("heaps", 3)
    strands = scatter(cell.rng("strands"), 46, _STRANDS, {"d": 1, "l": 2, "h": 3})
    canvas = Canvas()
    canvas.fill((cover > 0.62) & (cell.cover() > 0.2), "#2a1f4528")
    canvas.shade((strands > 0) & (cover > 0.5), strands, KELP)
    return canvas


def _paint_deck(cell: Cell) -> Canvas:
    """Planks that run across the screen. Their width divides the tile, so they join."""
    plank, within = np.divmod(ROWS.astype(int), _PLANK_ROWS)
    rng = cell.rng("planks")
    from_butt = COLUMNS - rng.integers(-40, 104, 4)[plank]
    grain = scatter(rng, 16, ("ddddddd", "llllll", "dddd", "lllllllll", ".dd./d..d"), {"d": -1, "l": 1})
    nails = (np.abs(from_butt) == 3) & (within % 3 == 2)
    seams = (within == _PLANK_ROWS - 1) | (from_butt == 0)
    tones = np.select([seams, nails, within == 0], [1, 1, 4], 3 - plank % 2 * (within > 4) + grain)
    cover = cell.cover(ragged=0.09)
    canvas = Canvas()
    canvas.fill(cover > 0.42, SAND[2])
    canvas.shade(cover > 0.5, tones - (cell.cover(ragged=0.09, lift=2) <= 0.5), DECK)
    return canvas


def _paint_brambles(cell: Cell) -> Canvas:
    cover = cell.cover(ragged=0.09)
    cover = cover + 0.12 * cell.grain("clumps", 7) * np.sqrt(4 * cover * (1 - cover))
    thorns = scatter(cell.rng("thorns"), 70, _THORNS, {"d": -1, "l": 1, "h": 2})
    berries = scatter(cell.rng("berries"), 2, ("b", "b.b", "b./.b"), {"b": 1})
    canvas = Canvas()
    canvas.fill(cell.cover(ragged=0.09, lift=3) > 0.42, growth.SHADOW)
    canvas.fill(cover > 0.5, BRAMBLE[1])
    canvas.shade((thorns != 0) & (cover > 0.34), 1 + thorns + (cover < 0.75), BRAMBLE)
    canvas.fill((berries > 0) & (cover > 0.5), BRAMBLE[-1])
    return canvas
