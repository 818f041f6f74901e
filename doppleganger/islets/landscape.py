"""A landscape rounds a layout's square cells into natural regions, on the corners of the map's grid."""

from enum import Enum, auto
from random import Random

import numpy as np
import scipy
from numpy.typing import NDArray
from pymunk import Vec2d

from doppleganger.islets.layout import GOALS, Layout
from doppleganger.islets.sketch import Cell, Sign

TILES_PER_CELL = 2
_MARGIN = 12
"""This many tiles of sea lie round the sketch. The coast may bulge into the first two."""
_BLOCK = np.ones((3, 3), dtype=bool)

Mask = NDArray[np.bool_]
"""A mask holds a truth value for each corner of the grid, by row and column."""
Field = NDArray[np.float64]


class Region(Enum):
    ALL = auto()
    # These four are each a depth of water and all that lies within it.
    OPEN_SEA = auto()
    LAGOON = auto()
    SHALLOWS = auto()
    LAND = auto()
    DRY = auto()
    OFFSHORE = auto()
    INSHORE = auto()
    TIDELINE = auto()
    BEACH = auto()
    DUNES = auto()
    GRASS = auto()
    LUSH = auto()
    GLADE = auto()
    MEADOW = auto()
    PATH = auto()
    WOOD = auto()
    WOOD_EDGE = auto()
    ROCKS = auto()
    STONE = auto()
    """Stone is the bare ground under rocks and round pools."""
    BEDROCK = auto()
    """Bedrock is the stone, and the ground under the woods."""
    POOL_RIM = auto()
    POOL = auto()


def centre_of(cell: Cell) -> Vec2d:
    return (Vec2d(*cell) + Vec2d(0.5, 0.5)) * TILES_PER_CELL + Vec2d(_MARGIN, _MARGIN)


def grown(mask: Mask) -> Mask:
    return np.asarray(scipy.ndimage.binary_dilation(mask, _BLOCK))


def shrunk(mask: Mask) -> Mask:
    return ~grown(~mask)


def _distance_to(mask: Mask) -> Field:
    return (
        np.asarray(scipy.ndimage.distance_transform_edt(~mask)) if mask.any() else np.full(mask.shape, np.inf)
    )


class Landscape:
    def __init__(self, layout: Layout, dice: Random) -> None:
        self._layout, self._dice = layout, dice
        self.width, self.height = (
            (max(along) + 1) * TILES_PER_CELL + 2 * _MARGIN for along in zip(*layout.ground, strict=True)
        )
        self._shape = (self.height + 1, self.width + 1)
        steps = [centre_of(a).interpolate_to(centre_of(b), part) for a, b in layout.ways for part in (0, 0.5)]
        goals = [centre_of(cell) for cell, sign in layout.marks.items() if sign in GOALS]
        self.leeway: Field = np.minimum(_distance_to(self._at(steps)), _distance_to(self._at(goals)) - 0.5)
        """This holds how far each corner is from where the captain must be able to walk."""
        self.regions = self._coast()
        self.regions |= self._inland(self.regions[Region.LAND], self.regions[Region.DRY])

    def _coast(self) -> dict[Region, Mask]:
        berths = _distance_to(self._at([centre_of(water) for _, water in self._layout.moorings])) < 1.5
        land = self._shore() & ~berths | (self.leeway <= 1)
        out = _distance_to(land)
        shallows = grown(land) | (out < 1.9 + 0.7 * self._noise(2.5))
        lagoon = grown(shallows) | (out < 4.2 + self._noise(3))
        return {
            Region.ALL: np.ones(self._shape, dtype=bool),
            Region.OPEN_SEA: grown(lagoon) | (out < np.minimum(7.2 + self._noise(3), 9)),
            Region.LAGOON: lagoon,
            Region.SHALLOWS: shallows,
            Region.LAND: land,
            Region.DRY: shrunk(land),
            Region.TIDELINE: land & ~shrunk(land),
            Region.INSHORE: (out > 1.5) & (out < 4) & ~grown(grown(berths)),
            Region.OFFSHORE: (out >= 4) & (out < 7),
        }

    def _inland(self, land: Mask, dry: Mask) -> dict[Region, Mask]:
        aside = self.leeway > 1.5
        pool = self._drawn(Sign.POOL) & dry & aside
        rocks = self._drawn(Sign.ROCKS) & land & ~pool
        stone = (grown(rocks) | grown(grown(pool))) & land
        wood = self._drawn(Sign.TREES) & dry & aside & ~stone
        path = self._trail() & dry & ~grown(pool)
        grass = (self._drawn(Sign.GRASS, Sign.TREES, wobble=0.14) | grown(wood) | self._verges()) & dry
        grass &= ~shrunk(stone) & ~grown(pool)
        glade = grass & ~wood & ~path
        beach = land & ~grass & ~stone & ~path
        return {
            Region.BEACH: beach,
            Region.DUNES: shrunk(dry) & ~stone & (self._noise(1.8) > 0.2),
            Region.GRASS: grass,
            Region.LUSH: grown(wood) | (self._noise(2) > 0.5),
            Region.GLADE: glade,
            Region.MEADOW: shrunk(grown(grass) & dry)
            & ~stone
            & ~grown(wood)
            & ~grown(path)
            & (self._noise(1.2) > 0.3),
            Region.PATH: path,
            Region.WOOD: wood,
            Region.WOOD_EDGE: grown(wood) & ~shrunk(wood) & land & ~path,
            Region.ROCKS: rocks,
            Region.STONE: stone,
            Region.BEDROCK: stone | grown(wood),
            Region.POOL_RIM: grown(pool),
            Region.POOL: pool,
        }

    def _shore(self) -> Mask:
        """Return the land, with capes and coves. Narrow straits stay open, and no islet is made by chance."""
        share = self._share(*Sign)
        rounded, drawn = scipy.ndimage.gaussian_filter(share, 1.6), share == 1
        straits = shrunk(grown(share >= 0.5)) & (share == 0)
        rough = (rounded + 0.24 * self._noise(1.2) > 0.38) & (rounded > 0.15) & ~straits
        return np.asarray(scipy.ndimage.binary_propagation(drawn, mask=grown(shrunk(rough)) | drawn))

    def _trail(self) -> Mask:
        """A trail is two corners wide: narrow enough to read as a path, and wide enough not to break."""
        share = self._share(Sign.PATH)
        return np.asarray(scipy.ndimage.uniform_filter(share, 2) > 0.55)

    def _verges(self) -> Mask:
        """A path has grass under it where it runs through grass, and sand where it crosses a beach."""
        nearer_grass = _distance_to(self._share(Sign.GRASS) > 0.5) < _distance_to(
            self._share(Sign.SAND) > 0.5
        )
        return grown(self._share(Sign.PATH) > 0.5) & nearer_grass

    def _drawn(self, *signs: Sign, wobble: float = 0.12) -> Mask:
        """Return where those signs were drawn, rounded and roughened. Even a lone cell leaves its middle."""
        share = self._share(*signs)
        rough = scipy.ndimage.gaussian_filter(share, 1) + wobble * self._noise(1.3)
        return np.asarray((rough > 0.5) & (share > 0) | (share == 1))

    def _share(self, *signs: Sign) -> Field:
        """Return how much of the ground round each corner is of those signs."""
        cells = [cell for cell, sign in self._layout.ground.items() if sign in signs]
        centres = self._at([centre_of(cell) for cell in cells]).astype(float)
        return np.asarray(scipy.ndimage.convolve(centres, np.outer([0.5, 1, 0.5], [0.5, 1, 0.5])))

    def _at(self, points: list[Vec2d]) -> Mask:
        mask = np.zeros(self._shape, dtype=bool)
        for point in points:
            mask[round(point.y), round(point.x)] = True
        return mask

    def _noise(self, grain: float) -> Field:
        """Return smooth noise, with a mean of 0 and a deviation of 1."""
        white = np.array([self._dice.random() for _ in range(self._shape[0] * self._shape[1])])
        smooth = scipy.ndimage.gaussian_filter(white.reshape(self._shape), grain, mode="wrap")
        return np.asarray((smooth - smooth.mean()) / smooth.std())
