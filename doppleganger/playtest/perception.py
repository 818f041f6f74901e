"""What the bot knows of a zone: what the smallest window shows, or has shown, and no sooner than a person."""

import math
from collections.abc import Collection
from functools import lru_cache
from itertools import filterfalse
from random import Random

from pymunk import Vec2d

from doppleganger.core.clock import ticks
from doppleganger.core.isometric import in_view, to_pixels
from doppleganger.core.marks import Mark
from doppleganger.core.words import LAST_ENEMIES, ThingKind
from doppleganger.maps.switches import Switch, set_of
from doppleganger.playtest.builds import Build
from doppleganger.playtest.seen_ground import HALF_HEIGHT, HALF_WIDTH, SeenGround
from doppleganger.world.actors import Enemy
from doppleganger.world.ongoing import Hazard, Shot
from doppleganger.world.physics.space import Layer
from doppleganger.world.state import Thing, World

_LATE_REACTION, _LAPSES = ticks(1), 1 / 4
_IN_PLAIN_VIEW = 4
_LONG_WAY_ROUND = 30
_NEW_VIEW = 0.5


def on_screen(offset: Vec2d) -> bool:
    """Tell whether something that far from the captain can be noticed and clicked."""
    across, down = to_pixels(offset)
    return abs(across) <= HALF_WIDTH and abs(down) <= HALF_HEIGHT


def is_walk_in_view(world: World, spot: Vec2d) -> bool:
    """Tell whether the screen shows a straight and open walk from the captain to a spot."""
    here, grid = world.captain.at, world.captain_grid
    return on_screen(spot - here) and grid.fits(spot) and grid.is_clear(here, spot)


@lru_cache(maxsize=256)
def by_chance(share: float, *occasion: int) -> bool:
    """Hold for that share of all occasions, always alike for the same one, and without the game's dice."""
    return share >= 1 or Random(hash(occasion)).random() < share


class Perception:
    def __init__(self, world: World, build: Build, remembered: SeenGround | None = None) -> None:
        """`remembered` is the ground seen on earlier visits."""
        self._world, self._build, self._reaction = world, build, ticks(build.reaction)
        self.ground = remembered or SeenGround(world.map)
        self.ground.search_again()
        self._first_seen: dict[int, int] = {}
        self._things_seen: set[int] = set()
        self._looked_from = world.captain.at
        self._see_the_ground()
        self.enemies: list[Enemy] = []
        """These have been noticed, and the bot has seen a way to each. The nearest is first."""

    def search_again(self) -> None:
        self.ground.search_again()
        self._see_the_ground()

    def forget_gates(self, moved: Collection[int] = ()) -> None:
        """A gate whose switch the bot has seen is not worth a second look until that switch has moved."""
        seen, zone = self.switches(), self._world.map
        waiting = {name for switch in seen for name in switch.gates}
        worked = (each for switch in seen if switch.id in moved for each in set_of(switch, zone.switches))
        waiting -= {name for switch in worked for name in switch.gates}
        self.ground.forget_gates(gate for gate in zone.gates if gate.name in waiting)
        self._see_the_ground()

    def on_screen(self, at: Vec2d) -> bool:
        return on_screen(at - self._world.captain.at)

    def look(self) -> None:
        world = self._world
        self._first_seen = {
            enemy.id: self._first_seen.get(enemy.id, world.tick)
            for enemy in world.active_enemies
            if self.on_screen(enemy.at)
        }
        if self._looked_from.get_distance(world.captain.at) > _NEW_VIEW:
            self._looked_from = world.captain.at
            self._see_the_ground()
        elif world.map is not self._map_seen:
            self._see_the_ground()
        unseen = (thing for thing in world.things.values() if thing.id not in self._things_seen)
        self._things_seen.update([thing.id for thing in unseen if in_view(thing.at - world.captain.at)])
        noticed = (
            e
            for e in world.active_enemies
            if world.tick - self._first_seen.get(e.id, world.tick) >= self._reaction
        )
        reachable = (enemy for enemy in noticed if self.ground.connects(world.captain.at, enemy.at))
        self.enemies = sorted(filterfalse(self._is_walled_off, reachable), key=world.captain.gap_to)

    def on_the_map(self) -> list[Enemy]:
        """Return the enemies that the minimap pins, nearest first: those awake, or all of the last few."""
        enemies = self._world.enemies
        pinned = enemies if len(enemies) <= LAST_ENEMIES else [enemy for enemy in enemies if enemy.awake]
        return sorted(pinned, key=self._world.captain.gap_to)

    def hazards(self) -> list[Hazard]:
        here = self._world.captain.at
        harmful = (h for h in self._world.hazards if h.endangers_captain)
        noticed = (h for h in harmful if self._has_noticed(h.began))
        return [h for h in noticed if in_view(h.mark.at - here) or h.mark.touches(here, _IN_PLAIN_VIEW)]

    def shots(self) -> list[Shot]:
        hostile = (shot for shot in self._world.shots if Layer.CAPTAIN in shot.context.caster.foes)
        return [shot for shot in hostile if self.on_screen(shot.at) and self._has_noticed(shot.fired)]

    def charges(self) -> list[Mark]:
        """Return the lanes that enemies are dashing down."""
        motions = self._world.motions
        dashes = ((enemy, motions[enemy].lane) for enemy in self.enemies if enemy in motions)
        seen = (each for each in dashes if by_chance(self._build.dodges, each[0].id))
        return [lane._replace(at=enemy.at) for enemy, lane in seen if lane]

    def things(self, kind: ThingKind) -> list[Thing]:
        """Return the things seen, nearest first. Chests count from afar, because the HUD points to them."""
        known = [t for t in self._world.usable(kind) if kind is ThingKind.CHEST or t.id in self._things_seen]
        return sorted(known, key=lambda thing: thing.at.get_distance(self._world.captain.at))

    def switches(self) -> list[Switch]:
        """Return the levers, locks and plates on the ground that the bot has seen, nearest first."""
        seen = (switch for switch in self._world.map.switches if self.ground.has_seen(switch.at))
        return sorted(seen, key=lambda switch: switch.at.get_distance(self._world.captain.at))

    def _is_walled_off(self, enemy: Enemy) -> bool:
        """The way round a long wall leads out of sight of the enemy, so a chase would only waver."""
        world, here = self._world, self._world.captain.at
        if world.physics.in_plain_sight(here, enemy.at):
            return False
        return _LONG_WAY_ROUND < world.captain_grid.walking_distance(here, enemy.at) < math.inf

    def _has_noticed(self, began: int) -> bool:
        """Like a person, the bot is sometimes looking elsewhere when an attack begins, and sees it late."""
        seed = self._world.campaign.progress.seed
        delay = _LATE_REACTION if by_chance(_LAPSES, seed, began) else self._reaction
        return self._world.tick >= began + delay and by_chance(self._build.dodges, began, seed)

    def _see_the_ground(self) -> None:
        self._map_seen = self._world.map
        self.ground.see(self._map_seen, self._looked_from)
