"""A landscape names the regions of an island, in which a theme lays its ground and stands its props."""

from dataclasses import dataclass
from enum import StrEnum, auto
from random import Random

import numpy as np

from doppleganger.core.isometric import TILE_HEIGHT
from doppleganger.islets.fields import Field, Mask, distance_to, grown, noise, seen_from, shrunk

SEA_MARGIN = 10
"""At least this many tiles of sea lie round all that she can walk on."""
_TALLEST_PROP = 7
"""No prop hides more than this many rows of corners."""


class Region(StrEnum):
    ALL = auto()
    # These four are each a depth of water and all that lies within it.
    OPEN_SEA = auto()
    LAGOON = auto()
    SHALLOWS = auto()
    LAND = auto()
    DRY = auto()
    OFFSHORE = auto()
    INSHORE = auto()
    SURF = auto()
    """The surf is the water at the foot of woods and rocks."""
    TIDELINE = auto()
    WILD_SHORE = auto()
    BEACH = auto()
    DUNES = auto()
    STRAND = auto()
    """The strand is where the beach meets the grass."""
    GRASS = auto()
    LUSH = auto()
    GLADE = auto()
    MEADOW = auto()
    PASTURE = auto()
    """A pasture is a dune that lies well inside the grass."""
    FIELD = auto()
    COURT = auto()
    """A field or a court lies only where a scene or a border puts it."""
    WAY = auto()
    PATH = auto()
    """The path is the way where it runs inland, and the track is the way where it crosses sand."""
    TRACK = auto()
    VERGE = auto()
    FRINGE = auto()
    """The fringe is the open ground along a wood."""
    WOOD = auto()
    WOOD_EDGE = auto()
    DEEP_WOOD = auto()
    ROCKS = auto()
    STONE = auto()
    """Stone is the bare ground under rocks and round pools."""
    BEDROCK = auto()
    """Bedrock is the stone, and the ground under the woods."""
    POOL_RIM = auto()
    POOL = auto()
    POOL_MIDDLE = auto()


@dataclass(frozen=True, slots=True)
class Relief:
    """A relief is the lie of the land, as a sketch or a plan gives it."""

    land: Mask
    grass: Mask
    wood: Mask
    rocks: Mask
    stone: Mask
    pool: Mask
    way: Mask
    leeway: Field
    """This holds how far each corner is from where the captain must be able to walk."""
    in_view: Mask
    """No tall prop may hide this ground."""
    taken: Mask
    """Set pieces and boats have this ground to themselves."""


class Landscape:
    def __init__(self, relief: Relief, dice: Random) -> None:
        self._relief, self._dice = relief, dice
        self.trodden, self.pieces = relief.way, relief.taken
        self.leeway, self.taken, self.shape = relief.leeway, relief.taken, relief.land.shape
        self.headroom = _headroom(relief.in_view)
        """This holds how many pixels tall a prop can be at each corner, before it hides what is in view."""
        self.regions = self._sea() | self._shore() | self._inland()
        self.regions[Region.PASTURE] = self.regions[Region.DUNES] & shrunk(relief.grass)
        self.plain = shrunk(relief.land) & ~grown(relief.pool) & ~relief.wood
        """Paint on this ground changes nothing of where she can walk."""

    def claim(self, ground: Mask) -> None:
        """Keep other props off some ground, and low in front of it."""
        self.taken = self.taken | ground
        self.headroom = np.minimum(self.headroom, _headroom(ground))

    def _sea(self) -> dict[Region, Mask]:
        land, wild = self._relief.land, self._relief.wood | self._relief.stone
        everywhere = np.ones(self.shape, dtype=bool)
        out, shelf = distance_to(land), np.clip(self._noise(9), -1, 1.5)
        inside = np.pad(everywhere[1:-1, 1:-1], 1)
        shallows = grown(land) | (out < 2 + 0.7 * shelf + 0.4 * self._noise(3)) & shrunk(inside, 4)
        lagoon = grown(shallows) | (out < 4.4 + 1.4 * shelf + 0.5 * self._noise(4)) & shrunk(inside, 3)
        open_sea = grown(lagoon) | (out < 7.2 + shelf + 0.7 * self._noise(4)) & shrunk(inside, 1)
        return {
            Region.ALL: everywhere,
            Region.OPEN_SEA: open_sea,
            Region.LAGOON: lagoon,
            Region.SHALLOWS: shallows,
            Region.SURF: (out > 1) & (out < 2.5) & grown(wild, 3),
            Region.INSHORE: (out > 1.5) & lagoon,
            Region.OFFSHORE: ~lagoon & open_sea & shrunk(inside, 3),
        }

    def _shore(self) -> dict[Region, Mask]:
        relief = self._relief
        dry, wild = shrunk(relief.land), grown(relief.wood | relief.pool)
        sand = relief.land & ~relief.grass & ~relief.stone & ~relief.wood
        return {
            Region.LAND: relief.land,
            Region.DRY: dry,
            Region.TIDELINE: relief.land & ~dry & ~wild,
            Region.WILD_SHORE: relief.land & ~dry & wild,
            Region.BEACH: sand & dry & ~relief.way,
            Region.DUNES: shrunk(dry) & ~relief.stone & ~relief.taken & (self._noise(4) > 0.1),
            Region.STRAND: grown(sand & shrunk(dry)) & grown(relief.grass) & dry & ~relief.wood & ~relief.way,
            Region.ROCKS: relief.rocks,
            Region.STONE: relief.stone,
            Region.BEDROCK: relief.stone | grown(relief.wood) & relief.land,
            Region.POOL_RIM: grown(relief.pool),
            Region.POOL: relief.pool,
            Region.POOL_MIDDLE: shrunk(relief.pool),
        }

    def _inland(self) -> dict[Region, Mask]:
        relief = self._relief
        wood, way, grass = relief.wood, relief.way, relief.grass
        open_ground = shrunk(relief.land) & ~wood & ~way & ~relief.pool
        meadow = shrunk(grass) & ~relief.stone & ~grown(wood) & ~grown(way) & ~relief.taken
        lush = grown(wood) | (self._noise(4) > 0.6) & ~grown(way) & ~relief.taken
        return {
            Region.GRASS: grass,
            Region.LUSH: lush & shrunk(relief.land),
            Region.GLADE: grass & open_ground,
            Region.MEADOW: meadow & (self._noise(3) > 0.35),
            Region.FIELD: np.zeros(self.shape, dtype=bool),
            Region.COURT: np.zeros(self.shape, dtype=bool),
            Region.WAY: way,
            Region.PATH: way & grown(grass),
            Region.TRACK: way & ~grown(grass),
            Region.VERGE: grown(way, 2) & open_ground,
            Region.FRINGE: grown(wood) & open_ground,
            Region.WOOD: wood,
            Region.WOOD_EDGE: wood & ~shrunk(wood),
            Region.DEEP_WOOD: shrunk(wood),
        }

    def _noise(self, grain: int) -> Field:
        return noise(self.shape, grain, self._dice)


def _headroom(in_view: Mask) -> Field:
    room = np.where(in_view, 0.0, _TALLEST_PROP * TILE_HEIGHT)
    room = np.minimum(room, np.minimum(seen_from(room, -1, 0), seen_from(room, 0, -1)) + TILE_HEIGHT / 2)
    for _ in range(_TALLEST_PROP):
        room = np.minimum(room, seen_from(room, -1, -1) + TILE_HEIGHT)
    return room
