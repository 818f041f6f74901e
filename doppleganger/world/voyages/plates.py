"""The goal `plates`: she and the ghost open the vault's gate together, and its keepers wake.

Each chief that she has left alive comes to join them, with a pack. She wins by standing inside once the
keepers are beaten and no foe is near.
"""

import math

from pymunk import Vec2d

from doppleganger.campaign.voyage import Voyage
from doppleganger.content.voyages import TaskKind
from doppleganger.islets.brief import VAULT
from doppleganger.maps.switches import Switch, set_of
from doppleganger.world.abilities.motion import teleport
from doppleganger.world.monsters import rouse
from doppleganger.world.quests.defence import approaches_to
from doppleganger.world.state import World
from doppleganger.world.tasking import Report, TaskMark
from doppleganger.world.voyages.common import (
    FROM_THE_EDGE,
    Raid,
    chiefs_of,
    foes_within,
    send_raiders,
    sites_of,
)
from doppleganger.world.zone.curios.common import play_cue
from doppleganger.world.zone.switches import holds

_INSIDE, _CONTESTED_WITHIN = 1.5, 4.0
_FOUND_WITHIN, _WAKE_WITHIN = 6.5, 12.0
_OFF_CENTRE = 0.5
_KEEPERS_BETWEEN = 0.0, 2.5


class Plates:
    def __init__(self, world: World, voyage: Voyage, kind: TaskKind) -> None:
        """`steps_done` is 1 once she has found the vault, and grows with each pack of keepers beaten."""
        self._voyage, self._kind, self._at = voyage, kind, sites_of(world, VAULT)[0]
        self._plates = _pair_by(world, self._at)
        self._front = self._plates[0].at if self._plates else self._at
        aside = Vec2d(kind.radius * _OFF_CENTRE, 0).rotated(world.dice_for(VAULT).uniform(0, math.tau))
        self._circle = world.captain_grid.nearest(self._front, self._front + aside, aside.length)
        self._keepers = Raid()

    def tend(self, world: World) -> bool:
        voyage, here = self._voyage, world.captain.at
        if not voyage.steps_done:
            if any(here.get_distance(at) <= _FOUND_WITHIN for at in (self._at, self._front)):
                voyage.steps_done = 1
                play_cue(world, here, sound="quest", says="task/plates/found")
            return False
        if not self._is_open(world):
            return False
        voyage.steps_done += self._keepers.is_just_beaten()
        if voyage.steps_done <= self._kind.waves:
            if not self._keepers.raiders and here.get_distance(self._at) <= _WAKE_WITHIN:
                self._wake_keepers(world)
            return False
        return here.get_distance(self._at) <= _INSIDE and not foes_within(world, self._at, _CONTESTED_WITHIN)

    def marks(self, world: World) -> list[TaskMark]:
        if self._voyage.steps_done and (self._is_open(world) or not self._plates):
            return [TaskMark("enter", self._at, _INSIDE)]
        chiefs = [TaskMark("chief", chief.at) for chief in chiefs_of(world)]
        if not self._voyage.steps_done:
            return [TaskMark("search", self._circle, self._kind.radius), *chiefs]
        ghosts, *hers = sorted(self._plates, key=lambda plate: _weighed_by(world, plate))
        return [TaskMark("ghost", ghosts.at), *(TaskMark("captain", plate.at) for plate in hers), *chiefs]

    def report(self, world: World) -> Report:
        done, waves = self._voyage.steps_done, self._kind.waves
        if not (done and self._is_open(world)):
            text, chiefs = "task/plates/stand" if done else "task/plates/find", len(chiefs_of(world))
            return Report(f"{text}/chiefs" if chiefs else text, chiefs)
        if self._keepers.raiders:
            return Report("task/plates/keepers", done, waves, (done - 1) / waves)
        if foes_within(world, self._at, _CONTESTED_WITHIN):
            return Report("task/plates/contested", is_urgent=True)
        return Report("task/plates/enter")

    def state(self) -> tuple[object, ...]:
        return self._keepers.state()

    def _wake_keepers(self, world: World) -> None:
        voyage, here, wave = self._voyage, world.captain.at, self._voyage.steps_done
        play_cue(world, self._at, sound="cursed_chest", look="curse", says="task/plates/wake", shake=6)
        # They come from the vault and from outside by turns.
        toward, between = (self._at, _KEEPERS_BETWEEN) if wave % 2 else (here, FROM_THE_EDGE)
        led = Raid.is_led(wave, self._kind.waves)
        self._keepers.raiders = send_raiders(world, voyage, toward, f"keepers/{wave}", between, led=led)
        for number, chief in enumerate(chiefs_of(world) if wave == 1 else []):
            at = world.dice_for(f"chief/{number}").choice(approaches_to(world, here, *FROM_THE_EDGE))
            teleport(world, chief, at)
            world.activate(chief)
            rouse(world, chief)
            send_raiders(world, voyage, at, f"chief/{number}/pack", _KEEPERS_BETWEEN)

    def _is_open(self, world: World) -> bool:
        return world.captain_grid.connects(world.captain.at, self._at)


def _pair_by(world: World, vault: Vec2d) -> list[Switch]:
    paired = (switch for switch in world.map.switches if switch.pair)
    nearest = min(paired, key=lambda plate: plate.at.get_distance(vault), default=None)
    return list(set_of(nearest, world.map.switches)) if nearest else []


def _weighed_by(world: World, plate: Switch) -> int:
    """Sort the plate that the ghost is on first, and the one that she is on last."""
    return -1 if world.ghost and holds(world.ghost, plate) else holds(world.captain, plate)
