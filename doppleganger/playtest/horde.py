"""A staged fight for the benchmark: a number of enemies kept awake round a captain who cannot die."""

import math
from itertools import cycle

from pymunk import Vec2d

from doppleganger.core.commands import Attack, Cast, Command
from doppleganger.core.words import CLONE_KEY
from doppleganger.game.game import Game
from doppleganger.world.monsters import rouse, spawn
from doppleganger.world.zone.spawning import free_pack_number
from stats import Trait

HORDE_ZONE = "caribbean/1"
_KINDS = ("crab", "skeleton", "wolf", "crab", "monkey", "skeleton", "wolf", "crab", "skeleton", "bombardier")
_ROOM_FOR_EACH = 0.42
"""Each enemy gets this many square tiles."""
_GOLDEN_ANGLE = math.pi * (3 - math.sqrt(5))
_BEYOND_DOUBT = 10**4


class Horde:
    def __init__(self, game: Game, size: int) -> None:
        """The horde gathers on the zone's widest open ground, in place of its own enemies."""
        self._world, self._size, self._kinds, self._raised = game.world, size, cycle(_KINDS), 0
        world = self._world
        for enemy in world.enemies:
            world.physics.remove(enemy.circle)
            del world.actors[enemy.id]
        world.enemies, world.active_enemies, world.trigger_areas, world.pending_scenarios = [], [], [], []
        places = map(Vec2d._make, world.captain_grid.reachable_from(world.captain.at).tolist())
        world.captain.at = max(places, key=lambda place: world.map.obstacles.clearance_at(*place))
        world.physics.teleport(world.captain.circle, world.captain.at)
        world.captain.sheet.attach(
            "horde",
            [Trait(stat, add=_BEYOND_DOUBT) for stat in ("defence", "magic_resistance", "health_regen")],
        )
        self._pack = free_pack_number(world)

    def decide(self) -> list[Command]:
        """Replace each enemy that has fallen. The captain strikes the nearest, and keeps her ghost up."""
        world, captain = self._world, self._world.captain
        while len(world.enemies) < self._size:
            self._raise_one()
        if world.tick % 30:
            return []
        ghost = [] if world.ghost or world.tick % 240 else [Cast(CLONE_KEY, captain.at + Vec2d(1, -1))]
        return [*ghost, Attack(min(world.enemies, key=captain.gap_to).id)]

    def _raise_one(self) -> None:
        """The first fill a disc like the seeds of a sunflower, and later ones come in at its rim."""
        world, self._raised = self._world, self._raised + 1
        radius = math.sqrt((min(self._raised, self._size) + 8) * _ROOM_FOR_EACH / math.pi)
        spot = world.captain.at + Vec2d(radius, 0).rotated(self._raised * _GOLDEN_ANGLE)
        enemy = spawn(world, next(self._kinds), spot, self._pack)
        enemy.sheet.attach("horde", [Trait("pursuit", add=_BEYOND_DOUBT)])
        rouse(world, enemy)
