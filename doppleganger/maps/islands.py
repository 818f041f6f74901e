"""An island is a folder with a manifest, `island.json`, that lists its zones in order.

The map reader is imported late, since the title screen does without it.
"""

from __future__ import annotations

import logging
from collections.abc import Callable, Collection, Iterator, Sequence
from copy import copy
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from pydantic import Field, PositiveInt

from doppleganger.content.mods import MANIFEST, island_folders, manifest_in
from doppleganger.content.record import Record
from doppleganger.content.rules import Rules
from doppleganger.content.sounds import Tune
from doppleganger.content.surroundings import Life, Weather
from doppleganger.core.errors import InputError, unknown
from doppleganger.core.folders import ISLANDS
from doppleganger.core.garbage import collector_paused
from doppleganger.maps.tiled.schema import FilePath
from stats import PackError, read_json

if TYPE_CHECKING:
    from doppleganger.maps.placements import Landing
    from doppleganger.maps.zone_map import ZoneMap


class ZoneEntry(Record):
    map: FilePath
    name: str
    level: PositiveInt = 1
    """The zone's enemies are of this level."""
    music: Tune = ""
    life: tuple[Life, ...] = ()
    """These small creatures live in the zone's background, as named under `life/`."""
    weather: Weather | None = None
    arrival: str | None = None
    """This scenario runs when the captain first sets foot in the zone."""


class Island(Record):
    id: Annotated[str, Field(pattern=r"^[\w-]+$")]
    name: str
    description: str = ""
    home: bool = False
    """This is True for the ship, where the captain starts, wakes and is healed."""
    tier: PositiveInt = 1
    """The island drops gear of this tier."""
    chart: tuple[Annotated[int, Field(ge=0, le=480)], Annotated[int, Field(ge=0, le=280)]] = (135, 42)
    """This is the island's centre on the chart, in pixels from the top left."""
    after: str | None = None
    """This boss's chest holds the island's piece of the chart. Without it the captain cannot sail there."""
    boss: str | None = None
    """This boss is at home on the island. Unless that is optional, it must fall before the tide can rise."""
    optional: bool = False
    """This is True for an island that the story does not need."""
    levels_per_detour: Annotated[int, Field(ge=0, le=10)] = 0
    """Its enemies gain this many levels for each slain boss that is not on the way to it."""
    goal: str = ""
    """The journal says this until the captain has that boss's treasure."""
    zones: Annotated[tuple[ZoneEntry, ...], Field(min_length=1)]

    def zone_id(self, number: int) -> str:
        return f"{self.id}/{number}"

    @property
    def zone_ids(self) -> list[str]:
        return [self.zone_id(number) for number in range(1, len(self.zones) + 1)]

    @property
    def story_boss(self) -> str | None:
        return None if self.optional else self.boss


@dataclass(frozen=True, slots=True)
class Zone:
    id: str
    island: Island
    entry: ZoneEntry
    file: Path

    @property
    def depth(self) -> int:
        """This counts the zones of its island that come before it."""
        return max(int(self.id.rpartition("/")[2]) - 1, 0)


def landing_id(zone: str, landing: str) -> str:
    return f"{zone}#{landing}"


def zone_of_landing(landing: str) -> str:
    return landing.partition("#")[0]


class Archipelago:
    """The archipelago holds all zones by id, such as `caribbean/1`. A map is read when first entered."""

    def __init__(
        self,
        rules: Rules,
        folder: Path = ISLANDS,
        mods: Sequence[Path] = (),
        on_fault: Callable[[InputError | PackError], object] | None = None,
    ) -> None:
        """With `on_fault`, a faulty island is passed over and the rest are still read."""
        self._rules = rules
        self._maps: dict[str, ZoneMap] = {}
        self.zones: dict[str, Zone] = {}
        for island_folder in (found for each in (folder, *mods) for found in island_folders(each)):
            try:
                self.add_folder(island_folder)
            except (InputError, PackError) as error:
                if on_fault is None:
                    raise
                on_fault(error)
        homes = [zone for zone in self.zones.values() if zone.island.home]
        if len(homes) != 1:
            found = ", ".join(zone.id for zone in homes) or "none"
            raise InputError(folder, "", f"exactly one island, of one zone, must be Home; found {found}")
        self.ship = homes[0]

    @property
    def first_zones(self) -> list[Zone]:
        firsts = (zone for zone in self.zones.values() if zone.id == zone.island.zone_id(1))
        ashore = (zone for zone in firsts if not zone.island.home)
        return sorted(ashore, key=lambda zone: (zone.island.tier, zone.island.optional))

    @property
    def last_zone(self) -> Zone:
        """Return the last zone of the last island of the story."""
        island = max(reversed(self.first_zones), key=lambda zone: bool(zone.island.story_boss)).island
        return self.zones[island.zone_id(len(island.zones))]

    @property
    def bosses(self) -> list[str]:
        return [boss for zone in self.first_zones if (boss := zone.island.story_boss)]

    def under(self, rules: Rules) -> Archipelago:
        """Return the same islands, with their maps yet to be read under other rules."""
        other = copy(self)
        other._rules, other._maps = rules, {}
        return other

    def route_to(self, goal: str) -> list[str]:
        """Return the ids of the zones that lie on the way to that one, in order, and then its own."""
        island = self.zones[goal].island
        ids = [island.zone_id(number) for number in range(1, int(goal.rpartition("/")[2]) + 1)]
        islands = (zone.island for zone in self.first_zones)
        lower = (each for each in islands if (each.tier, each.optional) < (island.tier, island.optional))
        before = next((each for each in lower if island.after and each.boss == island.after), None)
        return [*(self.route_to(before.zone_id(len(before.zones))) if before else ()), *ids]

    def tour(self) -> list[str]:
        """Return the ids of the story's zones, with each optional island's as soon as it is open."""
        optional = [zone.island for zone in self.first_zones if zone.island.optional]

        def opened_by(boss: str | None) -> Iterator[str]:
            opened = [each for each in optional if each.after == boss]
            optional[:] = [each for each in optional if each.after != boss]
            for island in opened:
                yield from island.zone_ids
                yield from opened_by(island.boss) if island.boss else ()

        tour: list[str] = []
        for zone in (self.zones[each] for each in self.route_to(self.last_zone.id)):
            tour.append(zone.id)
            if self.after(zone) is None and zone.island.boss:
                tour += opened_by(zone.island.boss)
        return [*tour, *opened_by(None)]

    def after(self, zone: Zone) -> Zone | None:
        return self.zones.get(zone.island.zone_id(int(zone.id.rpartition("/")[2]) + 1))

    def locate(self, landing: str) -> tuple[Zone, Landing] | None:
        """Find a landing, or return None if the islands no longer have it.

        A zone's id stands for its start.
        """
        from doppleganger.maps.placements import Landing

        zone_id, _, name = landing.partition("#")
        if (zone := self.zones.get(zone_id)) is None:
            return None
        zone_map = self.map_of(zone)
        start = Landing("", zone.entry.name, zone_map.start)
        return next(((zone, each) for each in (start, *zone_map.landings) if each.id == name), None)

    def name_of(self, landing: str) -> str | None:
        """Return a landing's translation key. A zone's start is named without reading its map."""
        if landing in self.zones:
            return self.zones[landing].entry.name
        try:
            found = self.locate(landing)
        except InputError as error:
            logging.getLogger(__name__).warning("%s", error)
            return None
        return found[1].name if found else None

    def map_of(self, zone: Zone) -> ZoneMap:
        if zone.id not in self._maps:
            self.read_again(zone)
        return self._maps[zone.id]

    def free_grids(self, but: Zone) -> None:
        """Free the grids of all other zones' maps, which are most of their memory."""
        for zone, zone_map in self._maps.items():
            if zone != but.id:
                zone_map.free_grids()

    @collector_paused()
    def read_again(self, zone: Zone) -> None:
        """Read a zone's map again. If that fails, the map that was read before stays."""
        from doppleganger.maps.advice import advice_on
        from doppleganger.maps.zone_map import load_zone_map

        zone_map = self._maps[zone.id] = load_zone_map(zone.file, self._rules)
        for finding in advice_on(zone_map, home=zone.island.home):
            logging.getLogger(__name__).warning("%s", finding)
        # The rest is most of its weight, and play needs only what has been made of it.
        zone_map.tiled = zone_map.tiled.ground_alone()

    def add(self, island: Island, folder: Path) -> None:
        """Add an island, in place of any with the same Id."""
        if island.zone_id(1) in self.zones:
            self.zones = {name: zone for name, zone in self.zones.items() if zone.island.id != island.id}
        for number, entry in enumerate(island.zones, start=1):
            self.zones[island.zone_id(number)] = Zone(
                island.zone_id(number), island, entry, folder / entry.map
            )

    def add_folder(self, folder: Path) -> None:
        manifest = manifest_in(folder) or folder / MANIFEST
        island = Island.read(read_json(manifest), manifest)
        if (other := self.zones.get(island.zone_id(1))) and not other.file.resolve().is_relative_to(
            folder.resolve()
        ):
            raise InputError(
                manifest, "Id", f"the island in '{other.file.parent}' is already called {island.id!r}"
            )
        ship = next((zone for zone in self.zones.values() if zone.island.home), None) if island.home else None
        if ship and ship.island.id != island.id:
            raise InputError(manifest, "Home", f"exactly one island must be Home, and {ship.island.id!r} is")
        for fault in manifest_faults(island, manifest, self._rules):
            raise fault
        self.add(island, folder)


def manifest_faults(island: Island, manifest: Path, rules: Rules) -> Iterator[InputError]:
    for key, boss in (("After", island.after), ("Boss", island.boss)):
        if boss and not (boss in rules.enemies and rules.enemies[boss].boss):
            bosses = [enemy for enemy, kind in rules.enemies.items() if kind.boss]
            yield InputError(manifest, key, unknown("boss", boss, bosses))
    if island.after and island.after == island.boss:
        yield InputError(
            manifest, "After", "it is the island's own Boss, so the captain could never sail there"
        )
    for number, entry in enumerate(island.zones, start=1):
        if entry.arrival and entry.arrival not in (scenarios := rules.pack.scenarios):
            yield InputError(
                manifest, f"zone {number}, Arrival", unknown("scenario", entry.arrival, scenarios)
            )
        if not (manifest.parent / entry.map).is_file():
            yield InputError(manifest, f"zone {number}", f"the map {entry.map!r} is missing")


def quest_zone_faults(rules: Rules, quest: str, zones: Collection[str]) -> Iterator[InputError]:
    kind, entity = rules.quests[quest], rules.pack.entities[quest]
    for number, step in enumerate(kind.all_steps):
        if step.zone and step.zone not in zones:
            where = f"{entity.where}, {kind.key_of_step(number, 'Zone')}"
            yield InputError(entity.file, where, unknown("zone", step.zone, zones))
