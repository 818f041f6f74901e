"""The flood, as water with a foaming edge over the ground, and as a wash over the maps.

The ground is cut into blocks. One that is dry costs nothing and one that is deep is a flat quad, so only the
few along the edge are painted, ten times a second.
"""

import math
from dataclasses import dataclass
from itertools import product

import numpy as np
from numpy.typing import NDArray

from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.canvas import Canvas
from doppleganger.client.drawing.palette import WHITE, Colour
from doppleganger.client.drawing.sprites import Sprite, looped
from doppleganger.client.scene.explored import Plan
from doppleganger.core.clock import TICK, ticks
from doppleganger.core.isometric import TILE_HEIGHT, TILE_WIDTH
from doppleganger.world.tasking import Flood
from doppleganger.world.voyages.flood import EBBS_FOR

_WIDTH, _HEIGHT = 128, 64
_MOST_BLOCKS = 400
_BETWEEN_PAINTINGS, _BETWEEN_WASHES = ticks(0.1), ticks(0.25)
_BANDS = (
    (-0.45, "14345040"),
    (0.0, "ffffffff"),
    (0.16, "d8fff8dc"),
    (0.34, "78e0e096"),
    (0.7, "e8fffcc8"),
    (0.8, "4cc8d89b"),
    (1.5, "b0f0f4aa"),
    (1.58, "34a8d0a0"),
    (2.4, "2888c4a5"),
)
"""Each colour begins so many tiles behind the edge. The first is the wet ground ahead of it."""
_STEPS_PER_TILE = 32
_WET, _DEEP = _BANDS[0][0], _BANDS[-1][0]
_DEEP_WATER = Colour.of(_BANDS[-1][1])
_SURGE, _SURGE_SECONDS = 0.3, 2.6
_RIPPLES, _RIPPLE_SECONDS = 4, 1.9
_WASH, _WASHS_EDGE, _WASHS_EDGE_WIDTH = (40, 120, 220, 190), (255, 255, 255, 255), 1.3


@dataclass(slots=True, eq=False)
class _Block:
    distances: NDArray[np.float32]
    """The water covers each pixel once it has come this far."""
    first: float
    last: float
    ripples: list[tuple[int, int, float, float]]
    """Each has its x, y, phase and distance."""


class FloodPicture:
    def __init__(self, flood: Flood) -> None:
        self._flood = flood
        self._blocks: dict[tuple[int, int], _Block] = {}
        self._painted: dict[_Block, Sprite] = {}
        self._sprites: list[Sprite] = []
        """Sprites are used again and again, since each new one would take more of the atlas."""
        self._painting, self._edge = -1, flood.reach
        self._washes: dict[Plan, tuple[Sprite, NDArray[np.float64], int]] = {}
        starts = [round((start - _WET) * _STEPS_PER_TILE) + 1 for start, _ in _BANDS]
        colours = np.frombuffer(bytes.fromhex("00000000" + "".join(code for _, code in _BANDS)), np.uint32)
        self._colours = colours[np.searchsorted(starts, np.arange(starts[-1] + 1), side="right")]

    def draw(self, canvas: Canvas, view: Box, tick: int) -> None:
        flood, seconds = self._flood, tick * TICK
        opacity = 1 if flood.ebbs_since is None else 1 - (tick - flood.ebbs_since) / EBBS_FOR
        if flood.reach <= 0 or opacity <= 0:
            return
        if (painting := tick // _BETWEEN_PAINTINGS) != self._painting:
            self._painting, self._painted = painting, {}
            self._edge = flood.reach + _SURGE * math.sin(seconds / _SURGE_SECONDS * math.tau)
        columns, rows = (
            range(view.x // _WIDTH, view.right // _WIDTH + 1),
            range(view.y // _HEIGHT, view.bottom // _HEIGHT + 1),
        )
        tint, ripples = WHITE.faded(opacity), []
        for column, row in product(columns, rows):
            block, x, y = self._block_at(column, row), column * _WIDTH - view.x, row * _HEIGHT - view.y
            if block.last + _DEEP < self._edge:
                canvas.fill(Box(x, y, _WIDTH, _HEIGHT), _DEEP_WATER.faded(opacity))
            elif block.first + _WET < self._edge:
                canvas.draw(self._painted.get(block) or self._paint(canvas, block), x, y, tint)
            ripples += [
                (looped("fx/flood_ripple", seconds / _RIPPLE_SECONDS + phase), x + across, y + down, tint)
                for across, down, phase, distance in block.ripples
                if distance + _DEEP < self._edge
            ]
        canvas.draw_each(ripples)

    def wash_over(self, canvas: Canvas, plan: Plan, tick: int) -> Sprite:
        """Return the water on as much of a plan as she has seen."""
        if plan not in self._washes:
            distances = self._flood.plain.distances_at(*plan.spots())
            self._washes[plan] = Sprite(np.zeros_like(plan.picture.pixels)), distances, -1
        wash, distances, washed = self._washes[plan]
        if (washing := tick // _BETWEEN_WASHES) != washed:
            self._washes[plan] = wash, distances, washing
            covered = (distances < self._flood.reach) & (plan.picture.pixels[..., 3] > 0)
            wash.pixels.fill(0)
            wash.pixels[covered] = _WASH
            wash.pixels[covered & (distances > self._flood.reach - _WASHS_EDGE_WIDTH)] = _WASHS_EDGE
            canvas.refresh(wash)
        return wash

    def _paint(self, canvas: Canvas, block: _Block) -> Sprite:
        if len(self._painted) == len(self._sprites):
            self._sprites.append(Sprite(np.zeros((_HEIGHT, _WIDTH, 4), np.uint8)))
        picture = self._painted[block] = self._sprites[len(self._painted)]
        steps = ((self._edge - _WET - block.distances) * _STEPS_PER_TILE).astype(np.intp)
        self._colours.take(steps, out=picture.pixels.view(np.uint32)[..., 0], mode="clip")
        canvas.refresh(picture)
        return picture

    def _block_at(self, column: int, row: int) -> _Block:
        if (column, row) not in self._blocks:
            if len(self._blocks) >= _MOST_BLOCKS:
                del self._blocks[next(iter(self._blocks))]
            self._blocks[column, row] = self._survey(column, row)
        return self._blocks[column, row]

    def _survey(self, column: int, row: int) -> _Block:
        """The edge is scalloped, and is worked out for every other pixel across."""
        down, across = np.mgrid[:_HEIGHT, :_WIDTH:2]
        right, below = (across + column * _WIDTH) / TILE_WIDTH, (down + row * _HEIGHT) / TILE_HEIGHT
        x, y = below + right, below - right
        scallops = (
            0.22 * np.sin(x * 1.7 + y * 0.6)
            + 0.16 * np.sin(y * 2.3 - x)
            + 0.07 * np.sin(x * 7) * np.sin(y * 8)
        )
        distances = (self._flood.plain.distances_at(x, y) + scallops).astype(np.float32).repeat(2, axis=1)
        chances = np.random.default_rng([abs(column), abs(row), column < 0]).random((_RIPPLES, 3)).tolist()
        places = [(int(across * _WIDTH), int(down * _HEIGHT), phase) for across, down, phase in chances]
        ripples = [(left, top, phase, distances.item(top, left)) for left, top, phase in places]
        return _Block(distances, float(distances.min()), float(distances.max()), ripples)
