"""What a map can be played with, but its designer almost surely did not mean."""

from collections.abc import Iterator

from doppleganger.core.words import ThingKind
from doppleganger.maps.survey import CLASSES
from doppleganger.maps.zone_map import CAPTAIN_RADIUS, LONGEST_STRETCH, ZoneMap
from stats import nearest

_PROPERTIES = (
    "blocks",
    "enemies",
    "enemy",
    "trait",
    "name",
    "who",
    "foot",
    "flat",
    "hidden",
    "scenario",
    "route",
    "open",
    "opens",
    "item",
    "once_cleared",
    "delay",
    "colour",
    "radius",
)


def advice_on(zone: ZoneMap, *, home: bool) -> Iterator[tuple[str, str]]:
    """Each is a place in the map, and what is odd there."""
    needed = (ThingKind.HELM, ThingKind.CABIN_DOOR) if home else (ThingKind.BOAT,)
    for kind in needed:
        if not any(fixture.kind is kind for fixture in zone.fixtures):
            yield "map", f"it has no {kind}, which she cannot do without"
    bosses = [post for post in zone.posts if post.what == "boss"]
    if not (home or bosses or zone.elites or any(pack.enemies for pack in zone.packs)):
        yield "map", "it has no enemies, so it can never be cleared"
    if bosses and not (zone.triggers or any(pack.scenario for pack in zone.packs)):
        yield "map", "nothing runs a scenario with `boss.wake`, and a sleeping boss cannot be hurt"
    yield from _out_of_reach(zone)
    for placed in zone.tiled.objects:
        node = placed.node
        if not (node.type or placed.tile) and node.name.strip().casefold() in CLASSES:
            yield placed.where, f"it is named {node.name!r} but has no class; write that under Type or Class"
        for name in node.properties:
            if name not in _PROPERTIES and (meant := nearest(name, _PROPERTIES)):
                yield placed.where, f"the property {name!r} does nothing; did you mean {meant!r}?"


def _out_of_reach(zone: ZoneMap) -> Iterator[tuple[str, str]]:
    moved = "its enemies are moved to where she can"
    spots = [(fixture.prop.at, f"the {fixture.kind}", "she cannot use it") for fixture in zone.fixtures]
    spots += [(post.at, f"the {post.what}", "she cannot use it") for post in zone.posts]
    spots += [(cache.at, "the cache", "she cannot use it") for cache in zone.caches]
    spots += [(pack.area.centre, f"the pack {pack.name!r}", moved) for pack in zone.packs]
    spots += [(elite.at, f"the elite {elite.name!r}", moved) for elite in zone.elites]
    grid = zone.walk_grid(CAPTAIN_RADIUS)
    for at, what, outcome in spots:
        if grid.nearest(zone.start, at).get_distance(at) > LONGEST_STRETCH:
            yield f"tile {at.x:.0f},{at.y:.0f}", f"she cannot walk to {what}, so {outcome}"
