"""These checks ask whether a zone's gates block anything, and whether it can be won past them."""

import math
from collections.abc import Iterator

import numpy as np
from pymunk import Vec2d

from doppleganger.campaign.vetting import new_games_stage
from doppleganger.content.binds import Bind, bound
from doppleganger.content.rules import Rules
from doppleganger.maps.findings import Finding
from doppleganger.maps.switches import PLATE, set_of
from doppleganger.maps.zone_map import CAPTAIN_RADIUS, ZoneMap
from doppleganger.workshop.solving.circumstances import Circumstances
from doppleganger.workshop.solving.rooms import Rooms
from doppleganger.workshop.solving.verdict import Verdict

_A_SHORTCUT_SAVES = 25
"""A gate that she can walk round is taken for a shortcut if the way round is longer than this many tiles."""
_BESIDE_THE_GATE = 0.6


def check_gates(zone: ZoneMap, rules: Rules, around: Circumstances) -> Iterator[Finding]:
    has_a_start = any(marker.what == "start" for marker in zone.markers)
    if not (zone.gates and has_a_start and zone.walk_grid(CAPTAIN_RADIUS).fits(zone.start)):
        return
    if (rooms := Rooms(zone)).by(zone.start):
        yield from _idle_gates(zone, rooms)
        yield from _distant_plates(zone, rules)
        yield from Verdict(zone, rules, rooms, around).findings()


def _idle_gates(zone: ZoneMap, rooms: Rooms) -> Iterator[Finding]:
    for marker in {marker.name: marker for marker in zone.markers if marker.what == "gate"}.values():
        gateways = [piece for piece, gates in enumerate(rooms.blockers) if marker.name in gates]
        if not zone.barriers(frozenset({marker.name})):
            cause = "its tile has no collision shape"
        elif not gateways:
            cause = "it stands where she never walks"
        elif (
            rooms.sides_of(gateways).bit_count() < 2 and _way_round(zone, rooms, gateways) < _A_SHORTCUT_SAVES
        ):
            cause = "she can walk round it; close the gap beside it"
        else:
            continue
        yield Finding.at(
            "warning", zone.tiled, marker, f"the gate {marker.name!r} blocks nothing, because {cause}"
        )


def _way_round(zone: ZoneMap, rooms: Rooms, gateways: list[int]) -> float:
    """Return the longest walk between two spots beside a gate, with all the gates shut."""
    grid = zone.with_shut(frozenset(gate.name for gate in zone.gates)).walk_grid(CAPTAIN_RADIUS)
    beside = np.zeros(len(grid.places), bool)
    for place in rooms.places[np.isin(rooms.piece_of, gateways)]:
        beside |= (np.abs(grid.places - place) < _BESIDE_THE_GATE).all(axis=1)
    sides = rooms.sides_of(gateways)
    spots = (Vec2d(*place) for place in grid.places[beside].tolist())
    room = rooms.places[rooms.piece_of == sides.bit_length() - 1]
    first = next(
        (spot for spot in spots if len(room) and grid.connects(spot, Vec2d(*room[0].tolist()))), None
    )
    walks = grid.distances_from(first)[beside] if first else np.zeros(1)
    return float(walks[walks < math.inf].max())


def _distant_plates(zone: ZoneMap, rules: Rules) -> Iterator[Finding]:
    plates = {switch.id: switch for switch in zone.switches if switch.what == PLATE}
    if not plates:
        return
    sheet, grid = new_games_stage(rules, seed=0).party[0], zone.walk_grid(CAPTAIN_RADIUS)
    furthest = sheet["ghost_seconds"] * bound(sheet, Bind.MOVE_SPEED)
    for marker in zone.markers:
        if plate := plates.get(marker.placed.node.id):
            gates = {
                f"the gate {gate.name!r}": gate.middle for gate in zone.gates if gate.name in plate.opens
            }
            goals = {"its twin": set_of(plate, zone.switches)[-1].at} if plate.pair else gates
            for goal, at in goals.items():
                if furthest < (walk := grid.walking_distance(plate.at, at)) < math.inf:
                    cause = f"she walks only {furthest:.0f} before the ghost fades"
                    yield Finding.at(
                        "warning", zone.tiled, marker, f"{goal} is {walk:.0f} tiles away, and {cause}"
                    )
