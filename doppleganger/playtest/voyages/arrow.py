"""Following the HUD's arrow, which points along the way to what is out of sight."""

from collections.abc import Callable, Sequence

from pymunk import Vec2d

from doppleganger.core.commands import Command, WalkTo
from doppleganger.playtest.navigation import Navigator
from doppleganger.playtest.perception import is_walk_in_view
from doppleganger.world.actors import Enemy
from doppleganger.world.state import World

_ONE_CLICK = 3.5
_SAME_GOAL = 1.0


class Arrow:
    def __init__(self, world: World, navigator: Navigator) -> None:
        self._world, self._navigator = world, navigator
        self._signposts: tuple[object, Vec2d, Callable[[Vec2d], Vec2d]] | None = None
        self._foe: Enemy | None = None

    def follow(self, goal: Vec2d) -> list[Command]:
        """Where a shut gate leaves no way, the bot searches as it does in any zone."""
        world, grid = self._world, self._world.captain_grid
        if not grid.connects(world.captain.at, goal):
            return self._navigator.head_for(goal)
        self._navigator.stop()
        if is_walk_in_view(world, goal):
            return [WalkTo(goal)]
        known = self._signposts
        if known is None or known[0] is not grid or known[1].get_distance(goal) > _SAME_GOAL:
            known = self._signposts = grid, goal, grid.signposts_to(goal, _ONE_CLICK)
        return [WalkTo(known[2](world.captain.at))]

    def follow_the_nearest(self, foes: Sequence[Enemy]) -> list[Command]:
        """The bot keeps to one foe, since the way to it may lead nearer to another."""
        if self._foe not in foes:
            self._foe = min(foes, key=self._world.captain.gap_to, default=None)
        return self.follow(self._foe.at) if self._foe else []

    def wait(self) -> list[Command]:
        captain = self._world.captain
        return [WalkTo(captain.at)] if captain.order else []
