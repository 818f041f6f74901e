"""Advice points out what a map can be played with, but its designer almost surely did not mean."""

from collections.abc import Iterator

from doppleganger.core.words import ThingKind
from doppleganger.maps.findings import Finding
from doppleganger.maps.placements import Marker
from doppleganger.maps.properties import CLASSES, PROP_PROPERTIES, class_of
from doppleganger.maps.zone_map import CAPTAIN_RADIUS, LONGEST_STRETCH, ZoneMap
from stats import nearest

_NEED_NO_VISIT = {
    "start",
    "wall",
    "floor",
    "light",
    "vent",
    "route",
    "gate",
    "keg",
    "barrage",
    "trigger",
    "chest_area",
}
_OF_A_PROP = frozenset(PROP_PROPERTIES)
_ALL_PROPERTIES = sorted({*PROP_PROPERTIES, *(name for names in CLASSES.values() for name in names)})


def advice_on(zone: ZoneMap, *, home: bool) -> Iterator[Finding]:
    """This is quick enough to run whenever a zone is first entered. `island check` looks further."""
    file = zone.tiled.file
    for kind in (ThingKind.HELM, ThingKind.CABIN_DOOR) if home else (ThingKind.BOAT,):
        if not any(fixture.kind is kind for fixture in zone.fixtures):
            yield Finding("error", file, f"it has no {kind}, which the captain cannot do without", "map")
    bosses = [post for post in zone.posts if post.what == "boss"]
    if not (home or bosses or zone.elites or any(pack.enemies for pack in zone.packs)):
        yield Finding("warning", file, "it has no enemies, so it can never be cleared", "map")
    yield from advice_on_objects(zone)


def advice_on_objects(zone: ZoneMap) -> Iterator[Finding]:
    yield from _unused_properties(zone)
    if any(marker.what == "start" for marker in zone.markers) and len(zone.walk_grid(CAPTAIN_RADIUS).places):
        yield from _out_of_reach(zone)


def _unused_properties(zone: ZoneMap) -> Iterator[Finding]:
    """A prop may carry properties for other programs, so only a near miss is told there."""
    for placed in zone.tiled.objects:
        node, what = placed.node, class_of(placed)
        if placed.tile and not what and node.properties.keys() <= _OF_A_PROP:
            continue
        if not (what or placed.tile) and node.name.strip().casefold() in CLASSES:
            message = f"it is named {node.name!r} but has no class; write that under Type or Class"
            yield Finding.at("warning", zone.tiled, Marker.at_origin(placed), message)
        allowed = (*CLASSES.get(what, _ALL_PROPERTIES), *PROP_PROPERTIES)
        for name in (name for name in node.properties if name not in allowed):
            meant = nearest(name, allowed)
            if meant or (what in CLASSES and not (placed.tile and name in placed.tile.properties)):
                advice = (
                    f"did you mean {meant!r}?"
                    if meant
                    else f"a {what} has {', '.join(CLASSES[what]) or 'none'}"
                )
                yield Finding.at(
                    "warning",
                    zone.tiled,
                    Marker.at_origin(placed),
                    f"the property {name!r} does nothing; {advice}",
                )


def _out_of_reach(zone: ZoneMap) -> Iterator[Finding]:
    grid = zone.walk_grid(CAPTAIN_RADIUS)
    for marker in (marker for marker in zone.markers if marker.what not in _NEED_NO_VISIT):
        at = marker.area.centre
        if grid.nearest(zone.start, at).get_distance(at) > LONGEST_STRETCH:
            fights = marker.what in {"pack", "elite", "boss"}
            outcome = "its enemies are moved to where she can" if fights else "she cannot use it"
            yield Finding.at(
                "error", zone.tiled, marker, f"the captain cannot walk to the {marker.what}, so {outcome}"
            )
