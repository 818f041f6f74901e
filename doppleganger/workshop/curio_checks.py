"""These checks look for room round each curio, and for elites whose named traits are unfair together."""

from collections.abc import Iterator
from itertools import combinations

from pymunk import Vec2d

from doppleganger.content.rules import Rules
from doppleganger.maps.curios import Curio, CurioClass, bowls_of, burial_spots
from doppleganger.maps.findings import Finding
from doppleganger.maps.zone_map import CAPTAIN_RADIUS, ZoneMap

_ROOM_TO_FIGHT = 3.0
_LEAST_OPEN_SHARE = 0.4


def check_curios(zone: ZoneMap, rules: Rules) -> Iterator[Finding]:
    markers = (marker for marker in zone.markers if marker.what in set(CurioClass))
    for marker, curio in zip(markers, zone.curios, strict=True):
        if fault := _fault_of(curio, zone):
            yield Finding.at("error", zone.tiled, marker, fault)
    for marker, elite in zip(
        (each for each in zone.markers if each.what == "elite"), zone.elites, strict=True
    ):
        for one, other in combinations(elite.traits, 2):
            if rules.are_unfair(one, other):
                cause = f"{one!r} and {other!r} are unfair together, and are never rolled as a pair"
                yield Finding.at("warning", zone.tiled, marker, cause)


def _fault_of(curio: Curio, zone: ZoneMap) -> str | None:
    grid = zone.walk_grid(CAPTAIN_RADIUS)
    if curio.what is CurioClass.SHRINE:
        has_room = all(map(grid.fits, bowls_of(curio)))
        return None if has_room else "there is no room for its bowls, which stand below it on the screen"
    if zone.obstacles.is_solid_at(curio.at):
        return f"the {curio.what} is in a wall or water"
    if curio.what is CurioClass.BURIED_TREASURE and not burial_spots(curio, grid):
        return "there is nowhere to bury it; it needs a straight walk of 3 tiles or more"
    if curio.what is CurioClass.CURSED_CHEST and _open_share(curio, zone) < _LEAST_OPEN_SHARE:
        return (
            f"there is no room to fight its guards; leave open ground for {_ROOM_TO_FIGHT:g} tiles round it"
        )
    return None


def _open_share(curio: Curio, zone: ZoneMap) -> float:
    ring = [
        curio.at + Vec2d(_ROOM_TO_FIGHT * far, 0).rotated_degrees(turn)
        for far in (0.5, 1)
        for turn in range(0, 360, 30)
    ]
    return sum(map(zone.walk_grid(CAPTAIN_RADIUS).fits, ring)) / len(ring)
