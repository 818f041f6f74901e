"""The goal `outrun`: she must reach the high ground, and have it to herself, with the flood behind her.

Guarded caches lie a little off her way, and the water takes each that it reaches. Once she has arrived, the
sea drives pack after pack up to her.
"""

from collections.abc import Iterator

import numpy as np
from pymunk import Vec2d

from doppleganger.campaign.voyage import Voyage
from doppleganger.content.voyages import TaskKind
from doppleganger.core.clock import ticks
from doppleganger.core.words import ThingKind
from doppleganger.islets.brief import HIGH_GROUND
from doppleganger.world.state import Thing, World
from doppleganger.world.tasking import Report, TaskMark
from doppleganger.world.voyages.common import Raid, foes_within, send_raiders, sites_of
from doppleganger.world.zone.curios.common import play_cue

_DETOUR = 12.0
"""A cache adds about this many tiles to her walk."""
_ROOM_FOR_A_CACHE = 0.9
_CONTESTED_WITHIN = 2.0
"""A foe contests the high ground from this far outside its ring."""
_GUARDS_RISE_WITHIN, _GUARDS_BETWEEN = 4.5, (0.5, 2.5)
_BETWEEN_LOOKS = ticks(0.25)


class Outrun:
    def __init__(self, world: World, voyage: Voyage, kind: TaskKind) -> None:
        """`steps_done` counts the packs that are beaten on the high ground."""
        self._voyage, self._kind, self._at = voyage, kind, sites_of(world, HIGH_GROUND)[0]
        self._caches: list[Thing] = []
        for number, at in enumerate(_beside_the_way(world, self._at, kind.caches)):
            if (name := f"{world.zone.id}#flotsam{number}") not in world.campaign.progress.caches:
                self._caches.append(cache := world.add_thing(ThingKind.CACHE, at))
                cache.cache = name
        self._guarded, self._raid = list(self._caches), Raid()

    def tend(self, world: World) -> bool:
        self._voyage.steps_done += self._raid.is_just_beaten()
        is_done = self._has_arrived(world) and not (self._raid.raiders or self._is_contested(world))
        if is_done and self._voyage.steps_done < self._kind.waves:
            self._drive_a_pack_up(world)
            return False
        if is_done or world.tick % _BETWEEN_LOOKS == 0:
            self._caches = [cache for cache in self._caches if cache.opened_at is None]
            for cache in list(self._caches):
                if is_done or (world.flood and world.flood.lead_at(cache.at) < 0):
                    self._caches.remove(cache)
                    world.remove_thing(cache)
                    play_cue(world, cache.at, sound="", look="poof", says="task/outrun/washed_away")
                elif (
                    cache in self._guarded and world.captain.at.get_distance(cache.at) <= _GUARDS_RISE_WITHIN
                ):
                    self._guarded.remove(cache)
                    play_cue(world, cache.at, sound="ambush", says="task/dig/ambush", shake=3)
                    send_raiders(world, self._voyage, cache.at, f"{cache.cache}/guards", _GUARDS_BETWEEN)
        return is_done

    def marks(self, world: World) -> list[TaskMark]:
        caches = (TaskMark("grab", cache.at) for cache in self._caches if cache.opened_at is None)
        return [TaskMark("reach", self._at, self._kind.radius), *caches]

    def report(self, world: World) -> Report:
        if self._raid.raiders:
            done, waves = self._voyage.steps_done, self._kind.waves
            return Report("task/outrun/stand", done + 1, waves, done / waves)
        if self._has_arrived(world):
            return Report("task/outrun/contested", is_urgent=True)
        return Report("task/outrun/run")

    def state(self) -> tuple[object, ...]:
        return tuple(cache.cache for cache in self._guarded), self._raid.state()

    def _drive_a_pack_up(self, world: World) -> None:
        wave = self._voyage.steps_done + 1
        play_cue(world, self._at, sound="bugle", says="task/hold/wave")
        led = Raid.is_led(wave, self._kind.waves)
        self._raid.raiders = send_raiders(world, self._voyage, self._at, f"wave/{wave}", led=led)

    def _has_arrived(self, world: World) -> bool:
        return world.captain.at.get_distance(self._at) <= self._kind.radius

    def _is_contested(self, world: World) -> bool:
        return bool(foes_within(world, self._at, self._kind.radius + _CONTESTED_WITHIN))


def _beside_the_way(world: World, goal: Vec2d, count: int) -> Iterator[Vec2d]:
    """Yield open spots that are spread evenly along the way."""
    starts_shut = frozenset(gate.name for gate in world.map.gates if not gate.starts_open)
    grid = world.map.with_shut(starts_shut).walk_grid(world.captain.radius)
    come, to_go = grid.distances_from(world.map.start), grid.distances_from(goal)
    reached = np.isfinite(come + to_go)
    places, come, to_go = grid.places[reached], come[reached], to_go[reached]
    whole = (come + to_go).min(initial=np.inf)
    for number in range(count):
        along = (come - to_go + whole) / 2 - whole * (number + 1) / (count + 1)
        spots = (
            Vec2d(*places[each].tolist())
            for each in np.hypot(along, come + to_go - whole - _DETOUR).argsort()
        )
        if spot := next((at for at in spots if _has_room(world, at)), None):
            yield spot


def _has_room(world: World, at: Vec2d) -> bool:
    others = [each.at for each in world.map.caches] + [each.at for each in world.map.curios]
    is_open = world.map.obstacles.clearance_at(*at) >= _ROOM_FOR_A_CACHE
    return is_open and all(at.get_distance(other) > 3 * _ROOM_FOR_A_CACHE for other in others)
