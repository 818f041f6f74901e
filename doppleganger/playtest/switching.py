"""How the bot works the levers, locks and plates that it has seen.

Like a player, it knows a switch's gates by their sign and by the studs that lead to them.
"""

import math
from collections import Counter
from collections.abc import Iterator

from pymunk import Vec2d

from doppleganger.core.clock import ticks
from doppleganger.core.commands import Cast, Command, WalkTo
from doppleganger.core.words import ThingKind
from doppleganger.maps.placements import Gate
from doppleganger.maps.switches import PLATE_RADIUS, Switch, set_of
from doppleganger.playtest.aboard import Errand
from doppleganger.playtest.navigation import Navigator
from doppleganger.playtest.perception import Perception, is_walk_in_view
from doppleganger.world.abilities.skills import ability_of
from doppleganger.world.abilities.use import why_unusable
from doppleganger.world.state import Thing, World
from doppleganger.world.zone.switches import holds

_Way = tuple[Switch, Gate | None]
"""A way on is a plate with one of its gates, or a lever that can be thrown back."""

_LONGEST_ERRAND = ticks(45)
_MOST_TRIES = 2
_GUARDS_WITHIN = 9.0
_AT_THE_GATE, _PAST_THE_GATE, _ARRIVED = 2.5, 1.6, 0.3
_BEARINGS = 16


class Switching:
    def __init__(self, world: World, perception: Perception, navigator: Navigator) -> None:
        self._world, self._perception, self._navigator = world, perception, navigator
        self._errand: Errand | None = None
        self._gives_up_at = 0
        self._tries: Counter[_Way] = Counter()
        self._tried_unasked: set[Switch] = set()
        self._tries_at_pairs: Counter[str] = Counter()
        self._switches_on, self._shut = set(world.switches_on), world.map.shut
        navigator.at_a_dead_end = self._try_another_way

    def decide(self) -> list[Command] | None:
        """Return the next commands, or None if there is nothing to work just now."""
        world = self._world
        if not (world.map.switches or world.map.tokens):
            return None
        # A plate that she only walks over, while its gate stands open, is no reason to look again.
        if world.switches_on != self._switches_on and world.map.shut != self._shut:
            self._navigator.try_the_gates_again(world.switches_on ^ self._switches_on)
            self._switches_on, self._shut = set(world.switches_on), world.map.shut
        if self._errand and world.tick < self._gives_up_at and (step := next(self._errand, None)) is not None:
            return step
        self._errand = None
        if thing := next(self._worth_using(), None):
            return self._navigator.use(thing)
        return [] if self._begin(next(self._worth_holding(), None)) else None

    def _begin(self, errand: Errand | None) -> bool:
        self._errand, self._gives_up_at = errand, self._world.tick + _LONGEST_ERRAND
        return errand is not None

    def _can_walk_to(self, at: Vec2d) -> bool:
        return self._perception.ground.connects(self._world.captain.at, at)

    def _worth_using(self) -> Iterator[Thing]:
        """Yield what can only help: a token, a lever that stays thrown, and a lock whose key she has."""
        things, carried = self._perception.things, self._world.campaign.carried
        for thing in (*things(ThingKind.LOOT), *things(ThingKind.LEVER), *things(ThingKind.LOCK)):
            switch = thing.switch
            is_wanted = (
                not switch.shuts and (not switch.key or carried(switch.key)) if switch else thing.token
            )
            if is_wanted and self._can_walk_to(thing.at):
                yield thing

    def _worth_holding(self) -> Iterator[Errand]:
        """Yield a try at each pair of plates, and at each switch whose gate guards a prize in sight."""
        world, seen, things = self._world, self._perception.switches(), self._perception.things
        prizes = [*things(ThingKind.CACHE), *(loot for loot in things(ThingKind.LOOT) if loot.token)]
        for switch in (each for each in seen if each not in self._tried_unasked):
            both = set_of(switch, world.map.switches)
            if switch.pair and all(each in seen and self._can_walk_to(each.at) for each in both):
                # A long walk or a fight can use up the errand's time, so a pair gets several tries.
                self._tries_at_pairs[switch.pair] += 1
                if self._tries_at_pairs[switch.pair] > _MOST_TRIES:
                    self._tried_unasked.update(both)
                yield self._hold_both(switch)
            elif (switch.must_be_held or switch.shuts) and prizes:
                if any(self._can_walk_to(prize.at) for prize in prizes) or not self._can_walk_to(switch.at):
                    continue
                for gate in self._shut_gates_of(switch):
                    if any(prize.at.get_distance(gate.middle) < _GUARDS_WITHIN for prize in prizes):
                        self._tried_unasked.add(switch)
                        is_on = switch.id in world.switches_on
                        yield self._throw(switch, is_on) if switch.shuts else self._pass(switch, gate)

    def _shut_gates_of(self, switch: Switch) -> list[Gate]:
        shut = {*self._world.map.shut, *self._world.held_open}
        return [gate for gate in self._world.map.gates if gate.name in switch.opens and gate.name in shut]

    def _try_another_way(self) -> bool:
        """Begin on the way that was least tried. Once all are well tried, the ground is searched again."""
        if self._errand:
            return False
        world, ways = self._world, list[_Way]()
        for switch in (each for each in self._perception.switches() if self._can_walk_to(each.at)):
            ways += [(switch, None)] if switch.shuts else []
            ways += [(switch, gate) for gate in self._shut_gates_of(switch)] if switch.must_be_held else []
        if not ways or self._tries[way := min(ways, key=self._tries.__getitem__)] >= _MOST_TRIES:
            self._tries.clear()
            self._tried_unasked = {each for each in self._tried_unasked if not each.pair}
            return False
        self._tries[way] += 1
        switch, gate = way
        return self._begin(
            self._pass(switch, gate) if gate else self._throw(switch, switch.id in world.switches_on)
        )

    def _throw(self, lever: Switch, was_on: bool) -> Errand:
        thing = next(thing for thing in self._world.things.values() if thing.switch is lever)
        while (lever.id in self._world.switches_on) == was_on:
            yield self._navigator.use(thing)

    def _hold_both(self, plate: Switch) -> Errand:
        world = self._world
        both = set_of(plate, world.map.switches)
        while not all(each.id in world.switches_on for each in both):
            held = next((each for each in both if world.ghost and holds(world.ghost, each)), None)
            yield self._walk_to(both[held is both[0]].at) if held else self._leave_the_ghost_on(plate)

    def _pass(self, plate: Switch, gate: Gate) -> Errand:
        world, beyond = self._world, None
        while beyond is None:
            if not (world.ghost and holds(world.ghost, plate)):
                yield self._leave_the_ghost_on(plate)
            elif (beyond := self._beyond(gate)) is None:
                yield self._navigator.head_for(gate.middle)
        while world.captain.at.get_distance(beyond) > _ARRIVED and gate.name not in world.map.shut:
            yield self._walk_to(beyond)

    def _beyond(self, gate: Gate) -> Vec2d | None:
        """Return a spot through the open gate, once she is near enough to see one."""
        world, here = self._world, self._world.captain.at
        if here.get_distance(gate.middle) > _AT_THE_GATE:
            return None
        when_shut = world.map.with_shut(world.map.shut | {gate.name}).walk_grid(world.captain.radius)
        ring = (
            gate.middle + Vec2d(_PAST_THE_GATE, 0).rotated(math.tau * n / _BEARINGS) for n in range(_BEARINGS)
        )
        through = (
            spot
            for spot in ring
            if is_walk_in_view(world, spot) and when_shut.fits(spot) and not when_shut.is_clear(here, spot)
        )
        return max(through, key=here.get_distance, default=None)

    def _leave_the_ghost_on(self, plate: Switch) -> list[Command]:
        """She stands on the plate first, so that the ghost ends up there even if its key swaps."""
        world, keys = self._world, self._world.campaign.progress.skill_keys
        if world.captain.at.get_distance(plate.at) > PLATE_RADIUS / 2:
            return self._walk_to(plate.at)
        ability = ability_of(world, skill := world.rules.tuning.start_skill)
        if skill in keys and ability and not why_unusable(world, world.captain, ability, plate.at):
            return [Cast(keys.index(skill), plate.at)]
        return []

    def _walk_to(self, at: Vec2d) -> list[Command]:
        if not is_walk_in_view(self._world, at):
            return self._navigator.head_for(at)
        self._navigator.stop()
        return [WalkTo(at)]
