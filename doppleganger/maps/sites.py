"""A site is a named spot of a map, at which a step of a quest is done."""

from collections.abc import Iterator

from pymunk import Vec2d

from doppleganger.content.rules import Rules
from doppleganger.core.errors import InputError, unknown
from doppleganger.maps.zone_map import ZoneMap


def sites_named(zone_map: ZoneMap, name: str) -> list[Vec2d]:
    return [each.area.centre for each in zone_map.markers if each.what == "site" and each.name == name]


def site_faults(rules: Rules, quest: str, zone: str, zone_map: ZoneMap) -> Iterator[InputError]:
    """Yield a fault for each site that a quest needs in a zone, and that its map lacks."""
    kind, entity = rules.quests[quest], rules.pack.entities[quest]
    known = [each.name for each in zone_map.markers if each.what == "site"]
    for number, step in enumerate(kind.steps):
        for key, name in step.sites() if step.zone == zone else ():
            if name not in known:
                where = f"{entity.where}, {kind.key_of_step(number, key)}"
                yield InputError(
                    entity.file, where, f"in {zone_map.tiled.file.name}, {unknown('site', name, known)}"
                )
