"""How the bot gets about: over ground that it has seen, by clicks that fall on the screen."""

import math

import numpy as np
from pymunk import Vec2d

from doppleganger.core.clock import ticks
from doppleganger.core.commands import Command, Use, WalkTo
from doppleganger.core.words import ThingKind
from doppleganger.maps.navigation import SEARCH_LIMITS, WalkGrid
from doppleganger.maps.obstacles import SAMPLES_PER_TILE
from doppleganger.maps.zone_map import CAPTAIN_RADIUS, LONGEST_STRETCH
from doppleganger.playtest.perception import Perception
from doppleganger.world.state import Thing, World

_LONGEST_CLICK = 4.0
_BETWEEN_THOUGHTS = ticks(2)
_ARRIVED = 0.6


class Navigator:
    def __init__(self, world: World, perception: Perception) -> None:
        self._world, self._perception = world, perception
        self._goal: Vec2d | None = None
        self._corners: list[Vec2d] = []
        self._exploring = self._seen_all = False
        self._thinks_again_at = 0

    def stop(self) -> None:
        self._goal, self._corners = None, []

    def use(self, thing: Thing) -> list[Command]:
        if not self._perception.on_screen(thing.at):
            return self.head_for(thing.at)
        self.stop()
        return [] if self._world.captain.order == Use(thing.id) else [Use(thing.id)]

    def explore(self) -> list[Command]:
        """Head for the nearest unseen ground. The way is all seen, or something else would be nearer."""
        grid = self._world.captain_grid
        if self._goal is None or self._is_seen(self._goal):
            if (unseen := self._nearest_unseen()) is None:
                # Whatever is left has moved since the bot passed by, so it searches again.
                self._perception.search_again()
                return []
            self._goal = unseen
            self._corners, self._exploring = grid.route(self._world.captain.at, self._goal), True
        return self._walk_on()

    def _nearest_unseen(self) -> Vec2d | None:
        grid = self._world.captain_grid
        for limit in SEARCH_LIMITS:
            distances = grid.distances_from(self._world.captain.at, limit)
            near = np.flatnonzero(distances < math.inf)
            columns, rows = (grid.places[near] * SAMPLES_PER_TILE).astype(int).T
            if len(unseen := near[~self._perception.explored[rows, columns]]):
                return Vec2d(*grid.places[unseen[distances[unseen].argmin()]].tolist())
        return None

    def head_for(self, goal: Vec2d) -> list[Command]:
        """Walk to a goal over known ground. If that leads no nearer, explore until more has been seen."""
        on_its_way = (
            self._goal is not None and not self._exploring and self._goal.get_distance(goal) < _LONGEST_CLICK
        )
        if not on_its_way and self._world.tick >= self._thinks_again_at:
            here = self._world.captain.at
            known = WalkGrid(self._world.map.obstacles, CAPTAIN_RADIUS, self._perception.known)
            corners = known.route(here, goal)
            last_turn, end = [here, *corners][-2:]
            # A route to a goal on unknown ground ends in a straight line, whatever stands in the way.
            reached = end if known.is_clear(last_turn, end) else last_turn
            if reached.get_distance(goal) <= LONGEST_STRETCH:
                self._goal, self._corners, self._exploring = goal, corners, False
            else:
                self._thinks_again_at = self._world.tick + _BETWEEN_THOUGHTS
        return self.explore() if self._goal is None or self._exploring else self._walk_on()

    def has_more_to_see(self) -> bool:
        """Tell whether the bot has yet to see all of the ground once."""
        if not self._seen_all and (self._goal is None or self._is_seen(self._goal)):
            self._seen_all = self._nearest_unseen() is None
        return not self._seen_all

    def _is_seen(self, at: Vec2d) -> bool:
        return bool(self._perception.explored[int(at.y * SAMPLES_PER_TILE), int(at.x * SAMPLES_PER_TILE)])

    def can_reach(self, thing: Thing) -> bool:
        """Tell whether there is a way to a thing, which a shut gate would bar."""
        return self._world.captain_grid.connects(self._world.captain.at, thing.at)

    def use_nearest(self, kind: ThingKind) -> list[Command]:
        things = self._perception.things(kind)
        return self.use(things[0]) if things else self.explore()

    def _walk_on(self) -> list[Command]:
        here = self._world.captain.at
        while self._corners and here.get_distance(self._corners[0]) < _ARRIVED:
            self._corners.pop(0)
        if not self._corners:
            self.stop()
            return []
        heading, distance = (self._corners[0] - here).normalized_and_length()
        return [WalkTo(here + heading * min(distance, _LONGEST_CLICK))]
