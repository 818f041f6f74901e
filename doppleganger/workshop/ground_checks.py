"""These checks look for room for each body and chest, and for ways off the map."""

import math
from collections.abc import Iterator

import numpy as np
import scipy
from numpy.typing import NDArray
from pymunk import Vec2d

from doppleganger.content.rules import Rules
from doppleganger.maps.findings import Finding
from doppleganger.maps.placements import Marker
from doppleganger.maps.properties import names_in, optional_text
from doppleganger.maps.shapes import Area
from doppleganger.maps.zone_map import CAPTAIN_RADIUS, LONGEST_STRETCH, ZoneMap

_ROOM_FOR_A_CHEST = 0.55
_MOST_LEAKS_TOLD = 5
_BESIDE_A_POINT = 0.4


def check_ground(zone: ZoneMap, rules: Rules, *, home: bool) -> Iterator[Finding]:
    grid = zone.walk_grid(CAPTAIN_RADIUS)
    if not (any(marker.what == "start" for marker in zone.markers) and grid.fits(zone.start)):
        return
    reachable = grid.reachable_from(zone.start)
    yield from _leaks(zone, reachable)
    roomy = (
        zone.walk_grid(_ROOM_FOR_A_CHEST).places
        if zone.obstacles.clearance.max() > _ROOM_FOR_A_CHEST
        else None
    )
    if roomy is None and not home:
        yield Finding("error", zone.tiled.file, "there is no room for a chest anywhere", "map")
    packs = iter(zone.packs)
    for marker in zone.markers:
        within = (
            _within(marker.area, reachable)
            if marker.what in {"pack", "elite", "boss", "trigger", "chest_area"}
            else []
        )
        fault = None
        if marker.what == "pack":
            fault = _spawn_fault(
                zone, marker, within, {kind: rules.enemies[kind].radius for kind in next(packs).enemies}
            )
        elif marker.what in {"elite", "boss"}:
            kind = next(
                name
                for name in rules.enemies
                if name.casefold() == optional_text(marker.placed, "enemy").casefold()
            )
            size = rules.tuning.elite_size if marker.what == "elite" else 1
            fault = _spawn_fault(zone, marker, within, {kind: rules.enemies[kind].radius * size})
        elif marker.what == "trigger" and (not within or len(marker.area.points) < 3):
            fault = "the captain can never step into this trigger; it must be an area that she can reach"
        elif marker.what == "chest_area" and all(
            zone.obstacles.clearance_at(*at) < _ROOM_FOR_A_CHEST for at in within
        ):
            fault = "there is no room for a chest in it, on ground that the captain can reach"
        elif marker.what == "site" and not grid.fits(marker.area.centre):
            fault = "the site is in a wall or water, or too near one for the captain to stand on it"
        elif marker.what == "landing":
            fault = _landing_fault(zone, marker)
        if fault:
            yield Finding.at("error", zone.tiled, marker, fault)


def _within(area: Area, places: NDArray[np.float64]) -> list[Vec2d]:
    corners = np.array(area.points)
    boxed = places[
        (
            (places >= corners.min(axis=0) - _BESIDE_A_POINT)
            & (places <= corners.max(axis=0) + _BESIDE_A_POINT)
        ).all(axis=1)
    ]
    spots = [Vec2d(*place) for place in boxed[:: max(1, len(boxed) // 2000)].tolist()]
    return spots if len(area.points) < 3 else [spot for spot in spots if area.holds(spot)]


def _spawn_fault(zone: ZoneMap, marker: Marker, within: list[Vec2d], radii: dict[str, float]) -> str | None:
    """Return what is wrong with a spawn. One wholly out of the captain's reach has been reported already."""
    at = marker.area.centre
    if not within:
        near = zone.walk_grid(CAPTAIN_RADIUS).nearest(zone.start, at).get_distance(at) <= LONGEST_STRETCH
        return f"the {marker.what} is in a wall or water" if near else None
    for kind, radius in radii.items():
        grid = zone.walk_grid(radius) if zone.obstacles.clearance.max() > radius + 0.2 else None
        fitting = [spot for spot in within if grid and grid.fits(spot)]
        width = f"{2 * math.ceil(radius * 10) / 10:.1f} tiles wide"
        if not (grid and fitting):
            return f"there is no room here for the {kind}, which is {width}"
        if marker.what != "boss" and not any(grid.connects(spot, zone.start) for spot in fitting):
            return f"the {kind} is {width}, and no way that wide leads from here to the start"
    return None


def _landing_fault(zone: ZoneMap, marker: Marker) -> str | None:
    shut = frozenset(gate.name for gate in zone.gates if not gate.starts_open) - set(
        names_in(marker.placed, "opens")
    )
    at = marker.area.centre
    cut_off = not zone.with_shut(shut).walk_grid(CAPTAIN_RADIUS).connects(at, zone.start)
    if cut_off and zone.walk_grid(CAPTAIN_RADIUS).connects(at, zone.start):
        return "a gate that starts shut cuts it off from the start; name that gate in its property 'opens'"
    return None


def _leaks(zone: ZoneMap, reachable: NDArray[np.float64]) -> Iterator[Finding]:
    """Report once each stretch where the captain can walk up to the map's edge, or to a cell with no tile."""
    tiled = zone.tiled
    if not tiled.layers:
        yield Finding("error", tiled.file, "it has no tile layer, so there is no ground to see", "map")
        return
    painted = np.pad(np.any([layer.gids != 0 for layer in tiled.layers], axis=0), 1)
    cells = reachable.astype(int) + 1
    walked = np.zeros_like(painted)
    walked[cells[:, 1], cells[:, 0]] = True
    stretches, count = scipy.ndimage.label(
        walked & painted & scipy.ndimage.binary_dilation(~painted), np.ones((3, 3))
    )
    for stretch in range(1, min(count, _MOST_LEAKS_TOLD) + 1):
        places = np.argwhere(stretches == stretch)
        row, column = (places[len(places) // 2] - 0.5).tolist()
        message = "the captain can walk to where the map ends; paint sea there, or draw a wall"
        yield Finding.at("error", tiled, Vec2d(column, row), message)
