"""This module grows land round a plan: beaches toward the viewer, woods behind, and a ragged coast."""

from collections.abc import Sequence
from random import Random

import numpy as np
import scipy
from pymunk import Vec2d

from doppleganger.islets.curves import meandering
from doppleganger.islets.fields import (
    FRONT,
    RIGHT,
    Disc,
    Field,
    Mask,
    beyond,
    distance_to,
    grown,
    index_of,
    noise,
    patches,
    rounded,
    seen_from,
    shrunk,
    spots_in,
    unit,
    without_specks,
)
from doppleganger.islets.landscape import SEA_MARGIN, Relief
from doppleganger.islets.planning.plan import Plan
from doppleganger.islets.theme import Theme

_KEPT_CLEAR, _FIGHTING_ROOM = 1.2, 2.8
"""Nothing solid stands within so many tiles of a way, or of a clearing's middle."""
_MOST_SKERRIES = 4
_WORN = 0.35
_LONGEST_RIVER = 30
_SMALLEST_WOOD, _SMALLEST_POND = 14, 14


def relief_of(plan: Plan, theme: Theme, kept_clear: Sequence[Disc], dice: Random) -> Relief:
    return _Shaping(plan, theme, kept_clear, dice).relief()


class _Shaping:
    def __init__(self, plan: Plan, theme: Theme, kept_clear: Sequence[Disc], dice: Random) -> None:
        self._plan, self._theme, self._dice, self._shape = plan, theme, dice, plan.shape
        self._pieces, self._covered = np.zeros((2, *plan.shape), dtype=bool)
        for setting in plan.settings.values():
            self._pieces |= setting.spread(setting.piece.used, plan.shape)
            self._covered |= setting.spread(setting.piece.covered, plan.shape)
        self._from_pieces = distance_to(self._pieces)
        treads = (Disc(at, -0.15 * way.is_side_path) for way in plan.ways for at in way.points)
        self._from_ways = beyond(plan.shape, treads)
        spots = [*kept_clear, *(Disc(at, _FIGHTING_ROOM) for at, _ in plan.clearings)]
        self._from_spots = beyond(plan.shape, spots)
        self._leeway = np.minimum.reduce(
            [self._from_ways - _KEPT_CLEAR, self._from_spots, self._from_pieces - 1.2]
        )
        glades = beyond(plan.shape, plan.glades) + 0.45 * self._noise(3)
        self._outside = np.minimum(glades, self._leeway - 0.5)
        """This holds how far each corner is outside the open ground."""
        self._from_sand = beyond(plan.shape, plan.sand)

    def relief(self) -> Relief:
        main = self._mainland()
        lakes = scipy.ndimage.binary_fill_holes(main) & ~main & bool(self._theme.streams)
        skerries = self._skerries(main | lakes)
        land = main | lakes | skerries
        dry, inland = shrunk(land), distance_to(~land)
        green = self._green(land, inland) & ~skerries
        wild = green & (self._outside > 0)
        shelves = self._shelves(land, inland)
        pool = self._pools(wild, shelves, inland) | grown(lakes) & (self._leeway > 0.6)
        stone = (
            shelves
            | grown(pool, 2 if self._theme.streams else 1)
            | skerries & self._patches(9, min(3 * self._theme.shelves, 1))
        ) & land
        wood = (
            without_specks(rounded(wild & ~pool & ~shelves), _SMALLEST_WOOD)
            & dry
            & ~pool
            & (self._leeway > 0.5)
        )
        way = self._trodden() & dry & ~wood & ~pool
        return Relief(
            land=land,
            grass=(green | grown(wood) & dry) & ~(stone & ~wood),
            wood=wood,
            rocks=stone & ~pool & ~shrunk(stone) & self._patches(3, 0.5) | skerries,
            stone=stone,
            pool=pool,
            way=way,
            leeway=self._leeway,
            in_view=(self._from_ways < 1.3) | (self._from_spots < 0.3) | shrunk(self._pieces),
            taken=shrunk(self._pieces) | self._covered,
        )

    def _trodden(self) -> Mask:
        """A way swells and narrows, and some clearings are worn bare."""
        plan, dice = self._plan, self._dice
        worn = [Disc(at, dice.uniform(2.2, 3.2)) for at, _ in plan.clearings if dice.random() < _WORN]
        width = 1.05 + 0.25 * np.clip(self._noise(5), -0.5, 2)
        return (self._from_ways < width) | rounded(beyond(self._shape, worn) + 0.6 * self._noise(3) < 0)

    def _mainland(self) -> Mask:
        plan, ragged = self._plan, 1.1 * self._noise(6) + 0.55 * self._noise(3)
        body = np.minimum(beyond(self._shape, plan.land), self._outside - 1.5)
        body = np.minimum(body + ragged, self._from_sand + 0.4 * ragged)
        land = (
            (body < 0) & (beyond(self._shape, plan.water) + 0.5 * ragged > 0) & self._inside(SEA_MARGIN - 3)
        )
        needed = (self._leeway < 1.2) | (self._outside < -0.5)
        land = rounded(rounded(land | grown(needed))) & ~self._harbour() | needed
        labels, _ = scipy.ndimage.label(land)
        return ~without_specks(labels != labels[index_of(plan.landing)], _SMALLEST_POND)

    def _harbour(self) -> Mask:
        plan = self._plan
        return beyond(self._shape, [Disc(plan.landing + plan.seaward * 7.5, 3.5)]) < 0

    def _skerries(self, land: Mask) -> Mask:
        out, from_the_landing = distance_to(land), beyond(self._shape, [Disc(self._plan.landing, 8)])
        spots = spots_in((out > 6) & (out < 8) & self._inside(SEA_MARGIN - 2) & (from_the_landing > 5))
        discs = [
            Disc(at, self._dice.uniform(1.6, 3))
            for at in self._dice.sample(spots, min(len(spots), self._dice.randint(2, _MOST_SKERRIES)))
        ]
        return rounded(beyond(self._shape, discs) + 0.5 * self._noise(3) < 0) & (out > 3.5)

    def _green(self, land: Mask, inland: Field) -> Mask:
        """Return where things grow. Round a piece, the ground carries on as the piece's own edge has it."""
        width = self._theme.beaches * np.clip(1 + 0.6 * self._noise(9), 0, 2) + 0.6 * self._noise(3)
        in_front = np.minimum.reduce([seen_from(inland, step, step) + 0.5 * step for step in range(1, 5)])
        sandy = ((in_front < width) & (inland < width + 1)) | (self._from_sand + 0.7 * self._noise(3) < 1.5)
        to_bare, to_covered = distance_to(self._pieces & ~grown(self._covered)), distance_to(self._covered)
        sandy |= (to_bare < to_covered) & (to_bare < 1.5) & (inland < 4 * self._theme.beaches)
        return rounded(~sandy & land) & shrunk(land)

    def _shelves(self, land: Mask, inland: Field) -> Mask:
        coast = (
            land & (inland + 0.8 * self._noise(3) < 4.2) & (self._from_pieces > 2) & (self._from_ways > 1.5)
        )
        return without_specks(rounded(coast & self._patches(8, self._theme.shelves)), 12) & land

    def _pools(self, wild: Mask, shelves: Mask, inland: Field) -> Mask:
        room = (inland > 2.5) & (self._leeway > 0.8)
        streams = wild & (self._outside < 3.4) & self._patches(10, self._theme.streams)
        tide_pools = shrunk(shelves) & self._patches(3, 0.5) & (self._leeway > 0.8)
        backed = seen_from(distance_to(~wild), -3, -3) > 1.5
        spots, springs = (
            spots_in(wild & (inland > 5) & (abs(self._leeway - 3.2) < 0.6) & backed),
            list[Disc](),
        )
        rivers = np.zeros(self._shape, dtype=bool)
        for number, at in enumerate(self._dice.sample(spots, min(len(spots), self._theme.springs))):
            springs += [Disc(at, 2.4), Disc(at + RIGHT * 1.7, 2)]
            if number < self._theme.rivers:
                rivers |= beyond(self._shape, self._river(at, inland)) < 0
        ponds = beyond(self._shape, springs) + 0.3 * self._noise(3) < 0
        inland_pools: Mask = without_specks(rounded((streams | ponds) & room), 6) & room
        inland_pools |= without_specks(rivers & (inland > 1.5) & (self._leeway > 0.4), 5)
        return inland_pools | without_specks(tide_pools, 3)

    def _river(self, spring: Vec2d, inland: Field) -> list[Disc]:
        """Return the shortest course to a coast in view, if there is one that misses every set piece."""
        courses = []
        for slant in (-1.2, -0.6, 0, 0.6, 1.2):
            course, heading = [spring], unit(FRONT + RIGHT * slant)
            while inland[index_of(course[-1])] and self._from_pieces[index_of(course[-1])] > 3:
                course.append(course[-1] + heading)
            if not inland[index_of(course[-1])] and len(course) <= _LONGEST_RIVER:
                courses.append(course)
        points = meandering(min(courses, key=len), self._dice) if courses else []
        return [Disc(at, self._dice.uniform(1.1, 1.6)) for at in points]

    def _inside(self, margin: int) -> Mask:
        return np.pad(np.ones([side - 2 * margin for side in self._shape], dtype=bool), margin)

    def _noise(self, grain: int) -> Field:
        return noise(self._shape, grain, self._dice)

    def _patches(self, grain: int, cover: float) -> Mask:
        return patches(self._shape, grain, cover, self._dice)
