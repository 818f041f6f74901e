"""What the bot knows of a zone: what the smallest window shows, or has shown, and no sooner than a person."""

import math
import zlib

import numpy as np
from numpy.typing import NDArray
from pymunk import Vec2d

from doppleganger.core.clock import ticks
from doppleganger.core.isometric import TILE_HEIGHT, TILE_WIDTH, VIEW_HEIGHT, VIEW_WIDTH, in_view, to_pixels
from doppleganger.core.words import ThingKind
from doppleganger.maps.obstacles import SAMPLES_PER_TILE
from doppleganger.world.actors import Enemy
from doppleganger.world.ongoing import Hazard, Shot
from doppleganger.world.physics.space import Layer
from doppleganger.world.state import Thing, World

REACTION = ticks(0.25)
_LATE_REACTION, _LAPSES_ONE_IN = ticks(1), 4
# The HUD covers the bottom of the window, and a sprite at the very edge is not noticed.
_HALF_WIDTH = VIEW_WIDTH / 2 - 20
_HALF_HEIGHT = VIEW_HEIGHT / 2 - 64
_IN_PLAIN_VIEW = 4
_NEW_VIEW = 0.5
_REACH = int((_HALF_WIDTH / TILE_WIDTH + _HALF_HEIGHT / TILE_HEIGHT) * SAMPLES_PER_TILE)
# The window is a diamond on the ground: a band of columns less rows, across a band of their sums.
_ROWS, _COLUMNS = np.indices((2 * _REACH, 2 * _REACH), np.int16)
_ACROSS_SCREEN, _DOWN_SCREEN = _COLUMNS - _ROWS, _COLUMNS + _ROWS
_SAMPLES_ACROSS = _HALF_WIDTH * 2 / TILE_WIDTH * SAMPLES_PER_TILE
_SAMPLES_DOWN = _HALF_HEIGHT * 2 / TILE_HEIGHT * SAMPLES_PER_TILE


def on_screen(offset: Vec2d) -> bool:
    """Tell whether something that far from the captain can be noticed and clicked."""
    across, down = to_pixels(offset)
    return abs(across) <= _HALF_WIDTH and abs(down) <= _HALF_HEIGHT


class Perception:
    def __init__(self, world: World, remembered: NDArray[np.bool_] | None = None) -> None:
        """`remembered` is the ground seen on earlier visits."""
        self._world = world
        self._remembered = remembered
        self.explored: NDArray[np.bool_] = np.zeros(world.map.obstacles.grid.shape, bool)
        self._first_seen: dict[int, int] = {}
        self._things_seen: set[int] = set()
        self._looked_from: Vec2d | None = None
        self.enemies: list[Enemy] = []
        """These have been in sight long enough to be noticed, with no gate between. The nearest is first."""

    @property
    def known(self) -> NDArray[np.bool_]:
        return self.explored if self._remembered is None else self.explored | self._remembered

    def search_again(self) -> None:
        self._remembered = self.known.copy()
        self.explored[:], self._looked_from = False, None

    def on_screen(self, at: Vec2d) -> bool:
        return on_screen(at - self._world.captain.at)

    def look(self) -> None:
        world = self._world
        self._first_seen = {
            enemy.id: self._first_seen.get(enemy.id, world.tick)
            for enemy in world.active_enemies
            if self.on_screen(enemy.at)
        }
        if self._looked_from is None or self._looked_from.get_distance(world.captain.at) > _NEW_VIEW:
            self._looked_from = world.captain.at
            self._explore(world.captain.at * SAMPLES_PER_TILE)
        unseen = (thing for thing in world.things.values() if thing.id not in self._things_seen)
        self._things_seen.update([thing.id for thing in unseen if in_view(thing.at - world.captain.at)])
        noticed = (
            e for e in world.active_enemies if world.tick - self._first_seen.get(e.id, world.tick) >= REACTION
        )
        reachable = (enemy for enemy in noticed if world.captain_grid.connects(world.captain.at, enemy.at))
        self.enemies = sorted(reachable, key=world.captain.gap_to)

    def hazards(self) -> list[Hazard]:
        here = self._world.captain.at
        harmful = (h for h in self._world.hazards if h.endangers_captain)
        noticed = (h for h in harmful if self._has_noticed(h.began))
        return [h for h in noticed if in_view(h.mark.at - here) or h.mark.touches(here, _IN_PLAIN_VIEW)]

    def shots(self) -> list[Shot]:
        hostile = (shot for shot in self._world.shots if Layer.CAPTAIN in shot.context.caster.foes)
        return [shot for shot in hostile if self.on_screen(shot.at) and self._has_noticed(shot.fired)]

    def things(self, kind: ThingKind) -> list[Thing]:
        """Return the things seen, nearest first. Chests count from afar, because the HUD points to them."""
        known = [t for t in self._world.usable(kind) if kind is ThingKind.CHEST or t.id in self._things_seen]
        return sorted(known, key=lambda thing: thing.at.get_distance(self._world.captain.at))

    def _has_noticed(self, began: int) -> bool:
        """Like a person, the bot is sometimes looking elsewhere when an attack begins, and sees it late."""
        distracted = zlib.crc32(str(began).encode()) % _LAPSES_ONE_IN == 0
        return self._world.tick >= began + (_LATE_REACTION if distracted else REACTION)

    def _explore(self, centre: Vec2d) -> None:
        (height, width), (x, y) = self.explored.shape, centre
        left, top = max(int(x) - _REACH, 0), max(int(y) - _REACH, 0)
        ground = self.explored[top : min(int(y) + _REACH, height), left : min(int(x) + _REACH, width)]
        difference, total = (x - left) - (y - top), (x - left) + (y - top)
        window = _between(_ACROSS_SCREEN, difference, _SAMPLES_ACROSS) & _between(
            _DOWN_SCREEN, total, _SAMPLES_DOWN
        )
        ground |= window[: ground.shape[0], : ground.shape[1]]


def _between(whole_numbers: NDArray[np.int16], middle: float, reach: float) -> NDArray[np.bool_]:
    return (whole_numbers >= math.ceil(middle - reach)) & (whole_numbers <= math.floor(middle + reach))
