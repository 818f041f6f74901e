"""How the bot gets about: over ground that it has seen, by clicks that fall on the screen."""

import math

import numpy as np
from pymunk import Vec2d

from doppleganger.core.commands import Command, Use, WalkTo
from doppleganger.maps.navigation import WalkGrid
from doppleganger.maps.obstacles import SAMPLES_PER_TILE
from doppleganger.maps.zone_map import CAPTAIN_RADIUS
from doppleganger.playtest.eyes import Eyes
from doppleganger.world.state import Thing, World

_LONGEST_CLICK = 4.0
_ARRIVED = 0.6


class Legs:
    def __init__(self, world: World, eyes: Eyes) -> None:
        self._world, self._eyes = world, eyes
        self._goal: Vec2d | None = None
        self._corners: list[Vec2d] = []

    def stop(self) -> None:
        self._goal, self._corners = None, []

    def use(self, thing: Thing) -> list[Command]:
        if not self._eyes.on_screen(thing.at):
            return self._head_for(thing.at) or self.explore()
        self.stop()
        return [] if self._world.captain.order == Use(thing.id) else [Use(thing.id)]

    def explore(self) -> list[Command]:
        """Toward the nearest unseen ground. The way there is all seen, or something else would be nearer."""
        grid, explored = self._world.captain_grid, self._eyes.explored
        if self._goal is None or explored[tuple(int(axis * SAMPLES_PER_TILE) for axis in self._goal[::-1])]:
            columns, rows = (grid.places * SAMPLES_PER_TILE).astype(int).T
            unseen = np.where(explored[rows, columns], math.inf, grid.distances_from(self._world.captain.at))
            if unseen.min() == math.inf:
                # Whatever is left has moved since the bot passed by, so it searches again.
                explored[:] = False
                return []
            self._goal = Vec2d(*grid.places[unseen.argmin()].tolist())
            self._corners = grid.route(self._world.captain.at, self._goal)
        return self._walk_on()

    def _head_for(self, goal: Vec2d) -> list[Command]:
        if self._goal is None or not self._corners:
            known = WalkGrid(self._world.map.obstacles, CAPTAIN_RADIUS, self._eyes.explored)
            self._goal, self._corners = goal, known.route(self._world.captain.at, goal)
        return self._walk_on()

    def _walk_on(self) -> list[Command]:
        here = self._world.captain.at
        while self._corners and here.get_distance(self._corners[0]) < _ARRIVED:
            self._corners.pop(0)
        if not self._corners:
            self.stop()
            return []
        heading, distance = (self._corners[0] - here).normalized_and_length()
        return [WalkTo(here + heading * min(distance, _LONGEST_CLICK))]
