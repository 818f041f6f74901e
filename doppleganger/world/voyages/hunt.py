"""The goal `hunt`: an elite bolts from refuge to refuge, and turns to fight at the last.

It leaves a pack behind at each refuge, and rouses those on its way. The ghost, ahead of it on its trail,
catches it once in each flight. For each flight in which it was not caught, it calls a pack when cornered.
"""

from collections import deque
from itertools import pairwise

from doppleganger.campaign.voyage import Voyage
from doppleganger.content.voyages import TaskKind
from doppleganger.core.clock import ticks
from doppleganger.islets.brief import REFUGE
from doppleganger.world.abilities.interrupts import stagger
from doppleganger.world.monsters import attach_boosts, is_within_earshot, spawn, wake_pack
from doppleganger.world.state import World
from doppleganger.world.tasking import Report, TaskMark
from doppleganger.world.voyages.common import has_paid_for, named_elite, pay_for, send_raiders, sites_of
from doppleganger.world.zone.curios.common import play_cue
from doppleganger.world.zone.spawning import free_pack_number

_CAUGHT_WITHIN, _ROUSES_WITHIN = 0.9, 4.0
_GOT_AWAY, _REARGUARD_BETWEEN = 3.5, (0.0, 3.0)
_BETWEEN_CRIES = ticks(0.25)
_SLOWEST_FLIGHT = 1.0
"""A quarry that makes fewer tiles a second than this is hemmed in, and takes refuge where it is."""


class Hunt:
    def __init__(self, world: World, voyage: Voyage, kind: TaskKind) -> None:
        """`steps_done` counts the flights that are over."""
        self._voyage, self._kind, self._refuges = voyage, kind, sites_of(world, REFUGE)
        self._flights = len(self._refuges) - 1
        elite = named_elite(world, voyage, self._refuges[min(voyage.steps_done, self._flights)], "quarry")
        self._quarry = quarry = spawn(world, elite.enemy, elite.at, free_pack_number(world), elite)
        attach_boosts(world, quarry.sheet, filter(None, [kind.quarry]))
        quarry.sheet.restore()
        self._breath = self._held_until = self._calls = self._next_call_at = 0
        self._plan_a_flight(world)

    def tend(self, world: World) -> bool:
        quarry = self._quarry
        if quarry.alive and quarry.awake and self._is_cornered:
            self._call_for_help(world)
        elif quarry.alive and quarry.awake:
            self._follow_the_flight(world)
        return not quarry.alive

    def marks(self, world: World) -> list[TaskMark]:
        quarry, marks = self._quarry, [TaskMark("quarry", self._quarry.at)]
        if quarry.flight and not has_paid_for(world, self._catch):
            marks.append(TaskMark("cut_off", quarry.at, trail=(quarry.at, *quarry.flight)))
        return marks

    def report(self, world: World) -> Report:
        left = self._quarry.health.share
        if world.tick < self._held_until:
            return Report("task/hunt/caught", share=left, is_urgent=True)
        if self._is_cornered:
            return Report("task/hunt/cornered", share=left)
        return Report("task/hunt/chase", self._voyage.steps_done + 1, len(self._refuges), left)

    def state(self) -> tuple[object, ...]:
        return list(self._quarry.flight), self._breath, self._held_until, self._calls, self._next_call_at

    @property
    def _is_cornered(self) -> bool:
        return self._voyage.steps_done >= self._flights

    @property
    def _catch(self) -> str:
        return _catch_in(self._voyage.steps_done)

    def _plan_a_flight(self, world: World) -> None:
        quarry, grid = self._quarry, world.map.walk_grid(self._quarry.radius)
        way = [] if self._is_cornered else grid.route(quarry.at, self._refuges[self._voyage.steps_done + 1])
        length = sum(start.get_distance(end) for start, end in pairwise([quarry.at, *way]))
        quarry.flight, self._breath = deque(way), ticks(length / _SLOWEST_FLIGHT)
        self._refuge, self._has_a_rearguard = quarry.at, True

    def _follow_the_flight(self, world: World) -> None:
        quarry = self._quarry
        if world.tick < quarry.staggered_until:
            return
        self._breath -= 1
        if self._has_a_rearguard and quarry.at.get_distance(self._refuge) >= _GOT_AWAY:
            self._has_a_rearguard = False
            play_cue(world, self._refuge, sound="ambush", says="task/dig/ambush", shake=3)
            subject = f"rearguard/{self._voyage.steps_done}"
            send_raiders(world, self._voyage, self._refuge, subject, _REARGUARD_BETWEEN)
        if not quarry.flight or self._breath < 0:
            self._voyage.steps_done += 1
            quarry.awake = False
            self._plan_a_flight(world)
        elif self._runs_into_the_ghost(world) and not has_paid_for(world, self._catch):
            stagger(world, quarry, ticks(self._kind.seconds))
            self._held_until = quarry.staggered_until
            play_cue(
                world, quarry.at, sound="anchor_chain", look="shockwave", says="task/hunt/gotcha", shake=4
            )
            pay_for(world, self._catch, self._kind.drops, quarry.at)
        elif world.tick % _BETWEEN_CRIES == 0:
            for sleeper in [each for each in world.enemies if each.gap_to(quarry) <= _ROUSES_WITHIN]:
                if not sleeper.awake and is_within_earshot(world, quarry.at, sleeper.at, _ROUSES_WITHIN):
                    wake_pack(world, sleeper, cries=False)

    def _runs_into_the_ghost(self, world: World) -> bool:
        quarry, ghost = self._quarry, world.ghost
        if ghost is None or ghost.gap_to(quarry) > _CAUGHT_WITHIN:
            return False
        return (ghost.at - quarry.at).dot(quarry.flight[0] - quarry.at) > 0

    def _call_for_help(self, world: World) -> None:
        escapes = sum(not has_paid_for(world, _catch_in(flight)) for flight in range(self._flights))
        if self._calls < escapes and world.tick >= self._next_call_at:
            self._calls, self._next_call_at = self._calls + 1, world.tick + ticks(self._kind.wave_seconds)
            play_cue(world, self._quarry.at, sound="bugle", says="task/hunt/calls")
            # These pay nothing, or letting the quarry escape would.
            send_raiders(world, self._voyage, self._quarry.at, f"call/{self._calls}", has_bounty=False)


def _catch_in(flight: int) -> str:
    return f"catch{flight}"
