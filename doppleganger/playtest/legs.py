"""How the bot gets about: over ground that it has seen, by clicks that fall on the screen."""

import math

import numpy as np
from pymunk import Vec2d

from doppleganger.core.commands import Command, Use, WalkTo
from doppleganger.core.words import ThingKind
from doppleganger.maps.navigation import SEARCH_LIMITS, WalkGrid
from doppleganger.maps.obstacles import SAMPLES_PER_TILE
from doppleganger.maps.zone_map import CAPTAIN_RADIUS, LONGEST_STRETCH
from doppleganger.playtest.eyes import Eyes
from doppleganger.world.state import Thing, World

_LONGEST_CLICK = 4.0
_ARRIVED = 0.6


class Legs:
    def __init__(self, world: World, eyes: Eyes) -> None:
        self._world, self._eyes = world, eyes
        self._goal: Vec2d | None = None
        self._corners: list[Vec2d] = []
        self._exploring = False

    def stop(self) -> None:
        self._goal, self._corners = None, []

    def use(self, thing: Thing) -> list[Command]:
        if not self._eyes.on_screen(thing.at):
            return self.head_for(thing.at)
        self.stop()
        return [] if self._world.captain.order == Use(thing.id) else [Use(thing.id)]

    def explore(self) -> list[Command]:
        """Toward the nearest unseen ground. The way there is all seen, or something else would be nearer."""
        grid, explored = self._world.captain_grid, self._eyes.explored
        if self._goal is None or explored[tuple(int(axis * SAMPLES_PER_TILE) for axis in self._goal[::-1])]:
            if (unseen := self._nearest_unseen()) is None:
                # Whatever is left has moved since the bot passed by, so it searches again.
                self._eyes.search_again()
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
            if len(unseen := near[~self._eyes.explored[rows, columns]]):
                return Vec2d(*grid.places[unseen[distances[unseen].argmin()]].tolist())
        return None

    def head_for(self, goal: Vec2d) -> list[Command]:
        """Over ground that she knows. If that leads no nearer, she explores until she has seen more."""
        if self._goal is None:
            here = self._world.captain.at
            corners = WalkGrid(self._world.map.obstacles, CAPTAIN_RADIUS, self._eyes.known).route(here, goal)
            if corners[-1].get_distance(goal) <= LONGEST_STRETCH:
                self._goal, self._corners, self._exploring = goal, corners, False
        return self.explore() if self._goal is None or self._exploring else self._walk_on()

    def can_reach(self, thing: Thing) -> bool:
        """Not while a shut gate is in the way."""
        return self._world.captain_grid.connects(self._world.captain.at, thing.at)

    def use_nearest(self, kind: ThingKind) -> list[Command]:
        things = self._eyes.things(kind)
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
