"""Noticing that the bot gets nowhere, and saying where it is and why."""

from collections.abc import Iterator
from typing import TypedDict

from pymunk import Vec2d

from doppleganger.core.clock import ticks
from doppleganger.maps.placements import Gate
from doppleganger.maps.switches import Switch, set_of
from doppleganger.playtest.perception import Perception
from doppleganger.world.actors import Boss
from doppleganger.world.state import World
from doppleganger.world.tasking import Report

PATIENCE, _WAVERING = ticks(120), ticks(40)
_BETWEEN_LOOKS = ticks(2)
_STEPS_OF_HEALTH = 20
_NEW_GROUND = 400
"""Fewer cells than this are only slivers at the edge of the view, which any pacing uncovers."""
_BESIDE_A_GATE, _MOST_GATES_TOLD = 1.0, 3


class Stuck(TypedDict):
    zone: str
    tile: list[int]
    why: str


class Headway:
    """The bot makes headway whenever the game stands as it never has before, so going in circles is none."""

    def __init__(self, now: int) -> None:
        self._met: set[object] = set()
        self._last_made_at = now

    def has_stalled(self, world: World, perception: Perception) -> bool:
        now = world.campaign.progress.ticks
        if now % _BETWEEN_LOOKS == 0 and (standing := _standing(world, perception)) not in self._met:
            self._met.add(standing)
            self._last_made_at = now
        return now - self._last_made_at >= PATIENCE

    def is_wavering(self, now: int) -> bool:
        return now - self._last_made_at >= _WAVERING


def _standing(world: World, perception: Perception) -> object:
    progress = world.campaign.progress
    return (
        (world.zone.id, perception.ground.cells_seen() // _NEW_GROUND, progress.deaths, progress.experience),
        (len(progress.cleared), len(progress.caches), len(progress.flags), len(progress.tokens_found)),
        repr(progress.quests),
        (progress.logbook.voyages, progress.voyage and (progress.voyage.steps_done, progress.voyage.won)),
        world.task and _coarsely(world.task.report(world)),
        tuple(
            sorted(
                each.id
                for each in world.map.switches
                if each.id in world.switches_on and not each.must_be_held
            )
        ),
        len(world.enemies),
        tuple(int(foe.health.share * _STEPS_OF_HEALTH) for foe in world.active_enemies if foe.strong),
    )


def _coarsely(report: Report) -> object:
    return report.text, int((report.share or 0) * _STEPS_OF_HEALTH)


def stuck_at(world: World, perception: Perception, aim: str) -> Stuck:
    causes = list(_causes(world, perception)) or ["it has searched all the ground that it can reach"]
    return Stuck(
        zone=world.zone.id, tile=_tile(world, world.captain.at), why=f"it cannot {aim}: {'; '.join(causes)}"
    )


def _tile(world: World, at: Vec2d) -> list[int]:
    """Number a tile as Tiled's status bar and `island check` do."""
    return [int(each // 1) for each in at + world.map.tiled.origin]


def _place(world: World, at: Vec2d) -> str:
    return "tile {},{}".format(*_tile(world, at))


def _causes(world: World, perception: Perception) -> Iterator[str]:
    if task := world.task:
        places = "".join(f", marked at {_place(world, mark.at)}" for mark in task.marks(world)[:1])
        yield f"the tracker stays at {task.report(world).text!r}{places}"
    if foe := next((each for each in perception.enemies if each.awake), None):
        yield f"it cannot kill the {foe.kind_id} at {_place(world, foe.at)}"
        return
    ground, here = perception.ground, world.captain.at
    shut = sorted(
        (gate for gate in world.map.gates if gate.name in world.map.shut),
        key=lambda gate: here.get_distance(gate.middle),
    )
    sides = [Vec2d(_BESIDE_A_GATE, 0).rotated_degrees(90 * turn) for turn in range(4)]
    met = [gate for gate in shut if any(ground.connects(here, gate.middle + side) for side in sides)]
    for gate in met[:_MOST_GATES_TOLD]:
        why = _why_shut(world, perception, gate)
        yield f"the gate {gate.name!r} at {_place(world, gate.middle)} is shut, and {why}"
    nearest = min(world.enemies, key=world.captain.gap_to, default=None)
    if isinstance(nearest, Boss) and not nearest.awake and ground.connects(here, nearest.at):
        yield f"nothing wakes the {nearest.kind_id} at {_place(world, nearest.at)}"
    elif nearest:
        count = len(world.enemies)
        yield f"enemies left: {count}, the nearest being the {nearest.kind_id} at {_place(world, nearest.at)}"
    elif not (world.cleared or world.zone.island.home or world.voyage):
        waiting = [
            pack.name for n, pack in enumerate(world.map.packs) if pack.hidden and n not in world.sprung
        ]
        yield f"nothing has sprung the hidden pack {waiting[0]!r}" if waiting else "the zone has no enemies"


def _why_shut(world: World, perception: Perception, gate: Gate) -> str:
    if not (switches := [switch for switch in world.map.switches if gate.name in switch.gates]):
        return "no scenario has opened it"
    return " and ".join(_why_unworked(world, perception, switch) for switch in switches)


def _why_unworked(world: World, perception: Perception, switch: Switch) -> str:
    for each in set_of(switch, world.map.switches):
        if not (each in perception.switches() and perception.ground.connects(world.captain.at, each.at)):
            return f"the bot has found no way to its {each.what} at {_place(world, each.at)}"
    named = f"its {switch.what} at {_place(world, switch.at)}"
    if switch.key and switch.id not in world.switches_on:
        return f"{named} needs a {switch.key!r}, which the bot has not found"
    return f"working {named} has not helped"
