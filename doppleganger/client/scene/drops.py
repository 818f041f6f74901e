"""A drop leaps out, lands and waits. The rules have already put it in the bag, or left it on the ground."""

import math
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from pymunk import Vec2d

from doppleganger.client.drawing.box import Box
from doppleganger.core.errors import Reason
from doppleganger.core.events import Event, ItemWon, Refused
from doppleganger.core.isometric import to_pixels
from doppleganger.core.items import Item
from doppleganger.core.words import Rarity, ThingKind
from doppleganger.world.state import Thing, World


class Pace(NamedTuple):
    leap: float
    """It is in the air for this many seconds."""
    height: int
    wait: float


_PACES = {
    Rarity.COMMON: Pace(0.45, 30, 1.1),
    Rarity.FINE: Pace(0.5, 38, 1.6),
    Rarity.RARE: Pace(0.55, 48, 2.3),
    Rarity.UNIQUE: Pace(0.7, 70, 3.4),
}
_POTION, _TOKEN = Pace(0.4, 24, 0.45), Pace(0.55, 48, 2.3)
_ONE_AFTER_ANOTHER, _LONGEST_DELAY = 0.16, 2.0
_BOUNCE_SECONDS, _BOUNCE = 0.24, 0.22
_REACHES, _BEARINGS = (1.1, 1.7, 2.3, 2.9), 12
_APART, _CLEAR_OF_HER = 36, 44
"""These are distances on the screen, in pixels."""
_IN_THE_OPEN, _BY_THE_HUD = Box(-240, -110, 350, 190), 0.7
"""Neither the HUD nor a unique's card covers this much round her. A spot outside it has less room."""
_LONG_AGO = 60.0


@dataclass(slots=True, eq=False)
class Drop:
    item: Item
    is_gear: bool
    start: Vec2d
    lands: Vec2d
    age: float = 0.0
    thing: Thing | None = None
    """An item that is not in the bag lies there for as long as this thing does."""
    is_token: bool = False

    @property
    def pace(self) -> Pace:
        return _PACES[self.item.rarity] if self.is_gear else _TOKEN if self.is_token else _POTION

    @property
    def since_landing(self) -> float:
        return self.age - self.pace.leap

    @property
    def seconds_left(self) -> float:
        return math.inf if self.thing else self.fresh_for

    @property
    def fresh_for(self) -> float:
        """It is news for this many more seconds."""
        return self.pace.wait - self.since_landing

    @property
    def at(self) -> Vec2d:
        return self.start.interpolate_to(self.lands, min(max(self.age / self.pace.leap, 0), 1))

    @property
    def height(self) -> int:
        if self.since_landing < 0:
            return round(self.pace.height * _arc(self.age / self.pace.leap))
        return round(self.pace.height * _BOUNCE * _arc(self.since_landing / _BOUNCE_SECONDS))


class Drops:
    def __init__(self, world: World) -> None:
        self._world, self._rng = world, Random(0)
        self.all: list[Drop] = []
        self.just_landed: list[Drop] = []
        self.just_left: list[Drop] = []
        """These set off for the bag in the latest update."""
        self._bag_overflowed, self._followed_at = False, world.tick
        self._follow_the_ground()

    def notice(self, event: Event) -> None:
        if isinstance(event, Refused) and event.reason is Reason.BAG_FULL:
            # No tick runs while a panel is open, and a refusal there drops nothing.
            self._bag_overflowed = self._world.tick > self._followed_at
        elif isinstance(event, ItemWon):
            was_lying = any(
                drop.thing and (drop.lands, drop.item.id) == (event.at, event.item.id) for drop in self.all
            )
            if was_lying:
                self._add(event.item, event.at, event.at, _LONG_AGO)
            else:
                self._add(event.item, event.at, self._open_ground(event.at), -self._delay())

    def update(self, seconds: float) -> None:
        self._follow_the_ground()
        in_the_air = [drop for drop in self.all if drop.since_landing < 0]
        for drop in self.all:
            drop.age += seconds
        self.just_landed = [drop for drop in in_the_air if drop.since_landing >= 0]
        self.just_left = [drop for drop in self.all if drop.seconds_left <= 0]
        self.all = [drop for drop in self.all if drop.seconds_left > 0]

    def _follow_the_ground(self) -> None:
        """What did not fit the bag leaps like any drop. What she put down is simply there."""
        lying = {thing.id: thing for thing in self._world.usable(ThingKind.LOOT)}
        self.all = [drop for drop in self.all if drop.thing is None or drop.thing.id in lying]
        known = {drop.thing.id for drop in self.all if drop.thing}
        for thing in lying.values():
            if thing.item and thing.id not in known:
                age = -self._delay() if self._bag_overflowed else _LONG_AGO
                self._add(thing.item, thing.at, thing.at, age, thing)
        self._bag_overflowed, self._followed_at = False, self._world.tick

    def _add(self, item: Item, start: Vec2d, lands: Vec2d, age: float, thing: Thing | None = None) -> None:
        rules = self._world.rules
        self.all.append(Drop(item, item.id in rules.gear, start, lands, age, thing, item.id in rules.tokens))

    def _delay(self) -> float:
        """Several drops leap in turn, so that each is seen and heard."""
        youngest = min((drop.age for drop in self.all), default=math.inf)
        return min(max(_ONE_AFTER_ANOTHER - youngest, 0), _LONGEST_DELAY)

    def _open_ground(self, start: Vec2d) -> Vec2d:
        """Return the nearest spot with room enough that she could walk to, or else the least crowded."""
        grid, her, turn = self._world.captain_grid, self._world.captain.at, self._rng.uniform(0, math.tau)
        around = (
            start + Vec2d(reach, 0).rotated(turn + math.tau * step / _BEARINGS)
            for reach in _REACHES
            for step in range(_BEARINGS)
        )
        rooms: dict[Vec2d, float] = {}
        for spot in around:
            if grid.fits(spot) and grid.connects(her, spot):
                rooms[spot] = self._room_at(spot)
                if rooms[spot] >= 1:
                    return spot
        return max(rooms, key=rooms.__getitem__) if rooms else grid.nearest(her, start)

    def _room_at(self, spot: Vec2d) -> float:
        """Room is at most 1. It counts mostly sideways from whoever stands tall, as a beam does."""
        world = self._world
        pair = [actor.at for actor in (world.captain, world.ghost) if actor]
        people = [thing.at for thing in world.usable(ThingKind.PERSON)]
        beside = (to_pixels(spot - at) for at in pair + people)
        taken = [*(drop.lands for drop in self.all), *(thing.at for thing in world.things.values())]
        return min(
            1 if _IN_THE_OPEN.holds(to_pixels(spot - world.captain.at)) else _BY_THE_HUD,
            *(math.hypot(across, down / 2) / _CLEAR_OF_HER for across, down in beside),
            *(to_pixels(spot - other).length / _APART for other in taken),
        )


def _arc(progress: float) -> float:
    return max(4 * progress * (1 - progress), 0)
