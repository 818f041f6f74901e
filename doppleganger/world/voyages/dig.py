"""The goal `dig`: each scrap of map shows a spot in a circle, whose cross appears as she or the ghost nears.

A click on the cross sets her digging, which may spring an ambush. She cannot dig with a foe at her elbow.
"""

import math
from dataclasses import dataclass

from pymunk import Vec2d

from doppleganger.campaign.voyage import Voyage
from doppleganger.content.voyages import TaskKind
from doppleganger.core.clock import ticks
from doppleganger.core.words import ThingKind
from doppleganger.islets.brief import DIG
from doppleganger.maps.zone_map import LONGEST_STRETCH
from doppleganger.world.state import Thing, World
from doppleganger.world.tasking import Report, TaskMark
from doppleganger.world.voyages.common import foes_within, has_paid_for, pay_for, send_raiders, sites_of
from doppleganger.world.zone.curios.common import play_cue

FOUND_WITHIN = 2.2
_FOUND_BY_THE_GHOST = 3.5
_OFF_CENTRE = 0.35, 0.7
"""The spot lies between these shares of the radius from its circle's centre."""
_GIVEN_AWAY_AFTER = ticks(12)
_ELBOW_ROOM = 2.0
_AMBUSH_AT, _AMBUSH_BETWEEN = 0.25, (3.0, 4.5)
_STROKE = ticks(0.5)


@dataclass(slots=True, eq=False)
class _Spot:
    name: str
    at: Vec2d
    circle: Vec2d
    has_an_ambush: bool
    cross: Thing | None = None
    searched: int = 0
    dug: int = 0


class Dig:
    def __init__(self, world: World, voyage: Voyage, kind: TaskKind) -> None:
        self._voyage, self._kind, self._takes = voyage, kind, max(ticks(kind.seconds), 1)
        spots = [self._spot(world, f"dig{number}", at) for number, at in enumerate(sites_of(world, DIG))]
        self._count, self._left = len(spots), [each for each in spots if not has_paid_for(world, each.name)]

    def tend(self, world: World) -> bool:
        for spot in list(self._left):
            if spot.cross is None:
                self._search(world, spot)
            elif _is_at_work(world, spot) and not foes_within(world, spot.at, _ELBOW_ROOM):
                self._dig(world, spot, spot.cross)
        return not self._left

    def marks(self, world: World) -> list[TaskMark]:
        return [self._mark_of(spot) for spot in self._nearest_first(world)]

    def report(self, world: World) -> Report:
        done = self._count - len(self._left)
        for spot in self._nearest_first(world)[:1]:
            if spot.cross and spot.dug and foes_within(world, spot.at, _ELBOW_ROOM):
                return Report("task/dig/crowded", done, self._count, is_urgent=True)
            if spot.cross:
                return Report("task/dig/dig", done, self._count)
            if spot.circle.get_distance(world.captain.at) <= self._kind.radius:
                return Report("task/dig/search", done, self._count)
        return Report("task/dig/go", done, self._count)

    def state(self) -> tuple[object, ...]:
        return tuple((spot.name, spot.searched, spot.dug, spot.has_an_ambush) for spot in self._left)

    def _spot(self, world: World, name: str, at: Vec2d) -> _Spot:
        rng = world.dice_for(name)
        aside = Vec2d(self._kind.radius * rng.uniform(*_OFF_CENTRE), 0).rotated(rng.uniform(0, math.tau))
        # The circle's centre is where the HUD leads her, so it is a short walk from the spot.
        circle = world.captain_grid.nearest(at, at + aside, aside.length)
        return _Spot(name, at, circle, rng.random() * 100 < self._kind.ambush_chance)

    def _nearest_first(self, world: World) -> list[_Spot]:
        """They are taken in walking order, unless she has strayed into a later one's circle."""
        here, radius = world.captain.at, self._kind.radius
        return sorted(self._left, key=lambda spot: not spot.cross and spot.circle.get_distance(here) > radius)

    def _mark_of(self, spot: _Spot) -> TaskMark:
        if spot.cross:
            return TaskMark("dig", spot.at, share=spot.dug / self._takes if spot.dug else None)
        is_given_away = spot.searched >= _GIVEN_AWAY_AFTER
        return TaskMark("search", spot.circle, self._kind.radius, scrap=spot.at, is_given_away=is_given_away)

    def _search(self, world: World, spot: _Spot) -> None:
        captain, ghost = world.captain, world.ghost
        if spot.circle.get_distance(captain.at) <= self._kind.radius:
            spot.searched += not any(each.awake for each in world.active_enemies)
        if captain.at.get_distance(spot.at) <= FOUND_WITHIN or (
            ghost and ghost.at.get_distance(spot.at) <= _FOUND_BY_THE_GHOST
        ):
            spot.cross = world.add_thing(ThingKind.CROSS, spot.at)
            play_cue(world, spot.at, sound="quest", look="poof", says="curio/clue/found")

    def _dig(self, world: World, spot: _Spot, cross: Thing) -> None:
        if spot.dug % _STROKE == 0:
            play_cue(world, spot.at, sound="spade", look="dust", shake=1)
        spot.dug += 1
        if spot.has_an_ambush and spot.dug >= self._takes * _AMBUSH_AT:
            spot.has_an_ambush = False
            play_cue(world, spot.at, sound="ambush", says="task/dig/ambush", shake=4)
            send_raiders(world, self._voyage, spot.at, f"{spot.name}/ambush", _AMBUSH_BETWEEN, led=True)
        if spot.dug >= self._takes:
            cross.opened_at, world.using = world.tick, None
            self._left.remove(spot)
            self._voyage.steps_done = self._count - len(self._left)
            play_cue(world, spot.at, sound="dig", shake=2)
            pay_for(world, spot.name, self._kind.drops, spot.at)


def _is_at_work(world: World, spot: _Spot) -> bool:
    """Any other order ends her use of the cross."""
    return world.using is ThingKind.CROSS and world.captain.at.get_distance(spot.at) <= LONGEST_STRETCH
