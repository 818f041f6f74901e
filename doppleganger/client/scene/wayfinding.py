"""Wayfinding tells which way to walk to what is out of sight, so that no arrow points into a cliff."""

from collections.abc import Callable

from pymunk import Vec2d

from doppleganger.maps.navigation import WalkGrid
from doppleganger.world.state import World

_TILES_AHEAD = 6
_MOST_KEPT = 8


class Wayfinder:
    def __init__(self, world: World) -> None:
        self._world = world
        self._signposts: dict[tuple[WalkGrid, Vec2d], Callable[[Vec2d], Vec2d]] = {}
        self._searched_at = -1

    def toward(self, goal: Vec2d) -> Vec2d:
        """Return a spot on the captain's way to a fixed goal. A search is slow, so a tick has one at most."""
        world = self._world
        key = world.captain_grid, goal
        if key not in self._signposts:
            if self._searched_at == world.tick:
                return goal
            if len(self._signposts) >= _MOST_KEPT:
                del self._signposts[next(iter(self._signposts))]
            self._searched_at = world.tick
            self._signposts[key] = world.captain_grid.signposts_to(goal, _TILES_AHEAD)
        return self._signposts[key](world.captain.at)
