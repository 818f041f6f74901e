"""Builds a terrain set as a ladder: each terrain borders only the one below it and the one above."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import product

import numpy as np

from baker.terrain.cell import Canvas, Cell
from baker.tiled.terrains import Terrain, TerrainSet, TerrainTile

FRAMES = 8
FRAME_MS = 240
MAX_BULGE = 0.24

Painter = Callable[[Cell], Canvas]


@dataclass(frozen=True)
class Rung:
    """A terrain, and the painter of both its inside and its border with the rung below.

    The lowest rung's border is with nothing: it is transparent outside, or left out if `borders` is 0.
    """

    terrain: Terrain
    paint: Painter
    insides: int = 10
    borders: int = 4
    moving_inside: bool = False
    moving_border: bool = False


def ladder(name: str, rungs: Sequence[Rung]) -> TerrainSet:
    tiles = [
        _tile(rung, number, cell) for number, rung in enumerate(rungs, start=1) for cell in _variants(rung)
    ]
    return TerrainSet(name, [rung.terrain for rung in rungs], tiles)


def _variants(rung: Rung) -> Iterator[Cell]:
    name = rung.terrain.name
    for variant in range(rung.insides):
        yield Cell((True, True, True, True), f"{name} {variant}")
    for top, right, bottom, left in product((False, True), repeat=4):
        raised = (top, right, bottom, left)
        if len(set(raised)) == 1:
            continue
        is_saddle = top == bottom and right == left
        count = min(rung.borders, 1) if is_saddle else rung.borders
        for variant, bulge in enumerate(np.linspace(-MAX_BULGE, MAX_BULGE, count)):
            yield Cell(raised, f"{name} {raised} {variant}", float(bulge) if count > 1 else 0)


def _tile(rung: Rung, number: int, cell: Cell) -> TerrainTile:
    frames = FRAMES if (rung.moving_inside if all(cell.raised) else rung.moving_border) else 1
    top, right, bottom, left = (number if raised else number - 1 for raised in cell.raised)
    pictures = [rung.paint(replace(cell, phase=frame / frames)).image() for frame in range(frames)]
    return TerrainTile((top, right, bottom, left), pictures)
