"""The bot cannot read a scrap of map, so it paces a circle until the scrap shows where she stands."""

import math

from pymunk import Vec2d

from doppleganger.core.commands import Command
from doppleganger.playtest.voyages.arrow import Arrow
from doppleganger.world.state import World
from doppleganger.world.tasking import TaskMark

_BEARINGS, _PACES_AT = 8, 0.55
_PASSED = 1.2


class Searching:
    def __init__(self, world: World, arrow: Arrow) -> None:
        self._world, self._arrow = world, arrow
        self._unsearched: dict[Vec2d, list[Vec2d]] = {}

    def search(self, circle: TaskMark) -> list[Command]:
        if circle.is_given_away and circle.scrap:
            return self._arrow.follow(circle.scrap)
        spots = self._unsearched.get(circle.at) or self._round(circle)
        if self._world.captain.at.get_distance(spots[0]) <= _PASSED:
            del spots[0]
        self._unsearched[circle.at] = spots
        return self._arrow.follow(spots[0]) if spots else []

    def _round(self, circle: TaskMark) -> list[Vec2d]:
        """Return the centre, and then the ground all round it, as near as a click would take her."""
        grid, out = self._world.captain_grid, Vec2d(circle.radius * _PACES_AT, 0)
        ring = (circle.at + out.rotated(math.tau * turn / _BEARINGS) for turn in range(_BEARINGS))
        return [circle.at, *(grid.nearest(circle.at, at, out.length) for at in ring)]
