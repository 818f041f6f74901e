"""How the bot gets about: over ground that it has seen, by clicks that fall on the screen."""

from collections.abc import Callable
from itertools import takewhile

from pymunk import Vec2d

from doppleganger.core.clock import ticks
from doppleganger.core.commands import Command, Use, WalkTo
from doppleganger.core.words import ThingKind
from doppleganger.playtest.perception import Perception, is_walk_in_view
from doppleganger.world.state import Thing, World

_LONGEST_CLICK = 4.0
_BETWEEN_THOUGHTS = ticks(2)
_ARRIVED = 0.6
_KEEPS_COURSE_FOR = 1.5
"""A frontier recedes at every step, so the bot walks this far before it chooses another."""
_STEPS_CHECKED, _EVERY_FEW_STEPS = 24, 3


class Navigator:
    def __init__(self, world: World, perception: Perception) -> None:
        self._world, self._perception, self._ground = world, perception, perception.ground
        self._way: list[Vec2d] = []
        self._goal: Vec2d | None = None
        """This is where the way leads, or None if it leads to a frontier."""
        self._set_out_from = world.captain.at
        self._saw_all_with: int | None = None
        """This is how much ground the bot had found when it last ran out of frontiers."""
        self._thinks_again_at = 0
        self._enemies_when_gates_were_seen = len(world.enemies)
        self.at_a_dead_end: Callable[[], bool] = lambda: False
        """This is asked when there is nowhere left to walk, and tells whether it has something to try."""

    @property
    def _seen_all(self) -> bool:
        return self._saw_all_with == self._ground.cells_found

    def stop(self) -> None:
        self._goal, self._way = None, []

    def try_the_gates_again(self, moved: set[int]) -> None:
        """The switches of those ids may have opened a gate that is out of sight."""
        self._perception.forget_gates(moved)
        self._saw_all_with, self._thinks_again_at = None, 0

    def use(self, thing: Thing) -> list[Command]:
        if self._world.captain.order == Use(thing.id):
            return []
        if not (self._perception.on_screen(thing.at) and (self._seen_all or self._knows_a_way_to(thing))):
            return self.head_for(thing.at)
        self.stop()
        return [Use(thing.id)] if self._knows_a_way_to(thing) or not self.at_a_dead_end() else []

    def use_nearest(self, kind: ThingKind) -> list[Command]:
        things = self._perception.things(kind)
        return self.use(things[0]) if things else self.explore()

    def explore(self) -> list[Command]:
        """Head for the nearest frontier, where seen and open ground borders on unseen ground."""
        if not (self._find_a_frontier() or self.at_a_dead_end()):
            # Whatever is left has moved since the bot passed by, so it searches again.
            self._perception.search_again()
        return self._walk_on()

    def has_more_to_see(self) -> bool:
        """Tell whether the bot has yet to see all of the ground once."""
        return not self._seen_all and self._find_a_frontier()

    def head_for(self, goal: Vec2d) -> list[Command]:
        """Walk toward a goal, and think again when a wall shows. With no way left to try, explore."""
        if self._goal is not None and (
            self._goal.get_distance(goal) >= _LONGEST_CLICK
            or any(map(self._ground.is_blocked, self._way[:_STEPS_CHECKED]))
        ):
            self.stop()
        if self._goal is None and self._world.tick >= self._thinks_again_at:
            if way := self._plan(lambda here: self._ground.way_to(here, goal)):
                self._goal, self._way = goal, way
            else:
                self._thinks_again_at = self._world.tick + _BETWEEN_THOUGHTS
        return self.explore() if self._goal is None else self._walk_on()

    def may_reach(self, thing: Thing) -> bool:
        """Tell whether the bot has seen a way to a thing, or may yet find one."""
        return not self._seen_all or self._knows_a_way_to(thing)

    def _knows_a_way_to(self, thing: Thing) -> bool:
        return self._ground.connects(self._world.captain.at, thing.at)

    def _find_a_frontier(self) -> bool:
        here = self._world.captain.at
        if self._goal is None and self._way:
            has_just_set_out = here.get_distance(self._set_out_from) < _KEEPS_COURSE_FOR
            if has_just_set_out or not self._ground.has_searched(self._way[-1]):
                return True
        self._goal, self._way, self._set_out_from = None, self._plan(self._ground.way_to_frontier), here
        if not self._way:
            self._saw_all_with = self._ground.cells_found
        return bool(self._way)

    def _plan(self, way_from: Callable[[Vec2d], list[Vec2d]]) -> list[Vec2d]:
        """A gate opens when a fight is won. So with no other way, the bot tries the gates again after one."""
        here, enemies_left = self._world.captain.at, len(self._world.enemies)
        if (way := way_from(here)) or enemies_left == self._enemies_when_gates_were_seen:
            return way
        self._enemies_when_gates_were_seen = enemies_left
        self._perception.forget_gates()
        return way_from(here)

    def _walk_on(self) -> list[Command]:
        """Click on the furthest part of the way that she can be seen to walk straight to."""
        here, way = self._world.captain.at, self._way
        if not way or here.get_distance(way[-1]) < _ARRIVED:
            self.stop()
            return []
        near = sum(1 for _ in takewhile(lambda spot: here.get_distance(spot) <= _LONGEST_CLICK, way))
        steps = range(near - 1, 0, -_EVERY_FEW_STEPS)
        del way[: next((step for step in steps if is_walk_in_view(self._world, way[step])), 0)]
        while here.get_distance(way[0]) < _ARRIVED:
            del way[0]
        heading, distance = (way[0] - here).normalized_and_length()
        return [WalkTo(here + heading * min(distance, _LONGEST_CLICK))]
