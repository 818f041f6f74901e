"""This module rounds a layout's square cells into natural ground, on the corners of the map's grid."""

from random import Random

import numpy as np
import scipy
from pymunk import Vec2d

from doppleganger.islets.fields import Field, Mask, blurred, distance_to, grown, mask_of, noise, shrunk
from doppleganger.islets.landscape import SEA_MARGIN, Relief
from doppleganger.islets.sketches.layout import GOALS, Layout
from doppleganger.islets.sketches.sketch import Cell, Sign

TILES_PER_CELL = 2
_MARGIN = SEA_MARGIN + 2
"""The coast may bulge two tiles out of the sketch."""
_WAYS_HALF_WIDTH = 0.9


def centre_of(cell: Cell) -> Vec2d:
    return (Vec2d(*cell) + Vec2d(0.5, 0.5)) * TILES_PER_CELL + Vec2d(_MARGIN, _MARGIN)


def relief_of(layout: Layout, dice: Random) -> Relief:
    return _Rounding(layout, dice).relief()


class _Rounding:
    def __init__(self, layout: Layout, dice: Random) -> None:
        self._layout, self._dice = layout, dice
        width, height = (
            (max(along) + 1) * TILES_PER_CELL + 2 * _MARGIN for along in zip(*layout.ground, strict=True)
        )
        self._shape = (height + 1, width + 1)

    def relief(self) -> Relief:
        layout = self._layout
        steps = [centre_of(a).interpolate_to(centre_of(b), part) for a, b in layout.ways for part in (0, 0.5)]
        goals = self._at([cell for cell, sign in layout.marks.items() if sign in GOALS])
        astray = np.minimum(distance_to(mask_of(self._shape, steps)), distance_to(goals) - 0.5)
        berths = grown(self._at([water for _, water in layout.moorings]))
        land = self._shore() & ~berths | (astray <= 1)
        dry, aside = shrunk(land), astray > 1.5
        pool = self._drawn(Sign.POOL) & dry & aside
        rocks = self._drawn(Sign.ROCKS) & land & ~pool
        stone = (grown(rocks) | grown(pool, 2)) & land
        wood = self._drawn(Sign.TREES) & dry & aside & ~stone
        grass = (self._drawn(Sign.GRASS, Sign.TREES, wobble=0.14) | grown(wood) | self._verges()) & dry
        return Relief(
            land=land,
            grass=grass & ~shrunk(stone) & ~grown(pool),
            wood=wood,
            rocks=rocks,
            stone=stone,
            pool=pool,
            way=self._trail() & dry & ~grown(pool),
            leeway=astray - _WAYS_HALF_WIDTH,
            in_view=self._at(list(layout.marks)),
            taken=grown(berths, 2) & ~land,
        )

    def _shore(self) -> Mask:
        """Return the land, with capes and coves. Narrow straits stay open, and no islet is made by chance."""
        share = self._share(*Sign)
        soft, drawn = _softened(share, 4), share == 1
        straits = shrunk(grown(share >= 0.5)) & (share == 0)
        rough = (soft + 0.24 * noise(self._shape, 3, self._dice) > 0.38) & (soft > 0.15) & ~straits
        return np.asarray(scipy.ndimage.binary_propagation(drawn, mask=grown(shrunk(rough)) | drawn))

    def _trail(self) -> Mask:
        """A trail is two corners wide: narrow enough to read as a path, and wide enough not to break."""
        return np.asarray(scipy.ndimage.uniform_filter(self._share(Sign.PATH), 2) > 0.55)

    def _verges(self) -> Mask:
        """A path has grass under it where it runs through grass, and sand where it crosses a beach."""
        nearer_grass = distance_to(self._share(Sign.GRASS) > 0.5) < distance_to(self._share(Sign.SAND) > 0.5)
        return grown(self._share(Sign.PATH) > 0.5) & nearer_grass

    def _drawn(self, *signs: Sign, wobble: float = 0.12) -> Mask:
        """Return where those signs were drawn, rounded and roughened. Even a lone cell leaves its middle."""
        share = self._share(*signs)
        rough = _softened(share, 2) + wobble * noise(self._shape, 3, self._dice)
        return np.asarray((rough > 0.5) & (share > 0) | (share == 1))

    def _share(self, *signs: Sign) -> Field:
        """Return how much of the ground round each corner is of those signs, in quarters."""
        centres = self._at([cell for cell, sign in self._layout.ground.items() if sign in signs])
        return np.asarray(
            scipy.ndimage.convolve(centres.astype(float), np.outer([0.5, 1, 0.5], [0.5, 1, 0.5]))
        )

    def _at(self, cells: list[Cell]) -> Mask:
        return mask_of(self._shape, map(centre_of, cells))


def _softened(share: Field, side: int) -> Field:
    quarters = np.pad(share * 4, side - 1).astype(np.int64)
    return np.asarray(blurred(blurred(quarters, side), side) / (4 * side**4))
