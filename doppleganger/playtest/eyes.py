"""What the bot knows of a zone: what the smallest window shows, or has shown, and no sooner than a person."""

import numpy as np
from pymunk import Vec2d

from doppleganger.core.clock import ticks
from doppleganger.core.isometric import TILE_HEIGHT, TILE_WIDTH, VIEW_HEIGHT, VIEW_WIDTH, to_pixels
from doppleganger.core.words import ThingKind
from doppleganger.maps.obstacles import SAMPLES_PER_TILE
from doppleganger.world.actors import Enemy
from doppleganger.world.marks import Hazard
from doppleganger.world.state import Thing, World

REACTION = ticks(0.25)
# The HUD covers the bottom of the window, and a sprite at the very edge is not noticed.
_HALF_WIDTH = VIEW_WIDTH / 2 - 20
_HALF_HEIGHT = VIEW_HEIGHT / 2 - 64
_REACH = int((_HALF_WIDTH / TILE_WIDTH + _HALF_HEIGHT / TILE_HEIGHT) * SAMPLES_PER_TILE)


class Eyes:
    def __init__(self, world: World) -> None:
        self._world = world
        self.explored = np.zeros(world.map.obstacles.grid.shape, bool)
        self._first_seen: dict[int, int] = {}
        self._things_seen: set[int] = set()

    def on_screen(self, at: Vec2d) -> bool:
        offset = to_pixels(at - self._world.captain.at)
        return abs(offset.x) <= _HALF_WIDTH and abs(offset.y) <= _HALF_HEIGHT

    def look(self) -> None:
        world = self._world
        self._first_seen = {
            enemy.id: self._first_seen.get(enemy.id, world.tick)
            for enemy in world.enemies
            if self.on_screen(enemy.at)
        }
        self._things_seen.update(thing.id for thing in world.things.values() if self.on_screen(thing.at))
        self._explore(world.captain.at * SAMPLES_PER_TILE)

    def enemies(self) -> list[Enemy]:
        """Those in sight for long enough to be noticed and not behind a gate, nearest first."""
        world = self._world
        noticed = [
            e for e in world.enemies if world.tick - self._first_seen.get(e.id, world.tick) >= REACTION
        ]
        noticed = [enemy for enemy in noticed if world.captain_grid.connects(world.captain.at, enemy.at)]
        return sorted(noticed, key=world.captain.gap_to)

    def winding_up(self) -> list[Enemy]:
        tick = self._world.tick
        return [e for e in self.enemies() if e.swing and e.swing.began + REACTION <= tick < e.swing.lands]

    def hazards(self) -> list[Hazard]:
        return [hazard for hazard in self._world.hazards if self._world.tick >= hazard.began + REACTION]

    def nearest(self, kind: ThingKind) -> Thing | None:
        """Among those seen. Chests count as seen from afar, because the HUD points to them."""
        known = [t for t in self._world.usable(kind) if kind is ThingKind.CHEST or t.id in self._things_seen]
        return min(known, key=lambda thing: thing.at.get_distance(self._world.captain.at), default=None)

    def _explore(self, centre: Vec2d) -> None:
        height, width = self._world.map.obstacles.grid.shape
        rows = slice(max(int(centre.y) - _REACH, 0), min(int(centre.y) + _REACH, height))
        columns = slice(max(int(centre.x) - _REACH, 0), min(int(centre.x) + _REACH, width))
        down, across = np.arange(height)[rows, None], np.arange(width)[None, columns]
        x, y = (across - centre.x) / SAMPLES_PER_TILE, (down - centre.y) / SAMPLES_PER_TILE
        within_width = abs(x - y) * TILE_WIDTH / 2 <= _HALF_WIDTH
        self.explored[rows, columns] |= within_width & (abs(x + y) * TILE_HEIGHT / 2 <= _HALF_HEIGHT)
