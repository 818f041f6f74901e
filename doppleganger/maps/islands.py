"""The islands: folders with a manifest, `island.json`, that lists their zones in order."""

import logging
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field, PositiveInt

from doppleganger.content.record import Record
from doppleganger.content.rules import Rules
from doppleganger.content.sounds import Tune
from doppleganger.core.errors import InputError, unknown
from doppleganger.core.folders import ISLANDS
from doppleganger.maps.advice import advice_on
from doppleganger.maps.placements import Landing
from doppleganger.maps.tiled.schema import FilePath
from doppleganger.maps.zone_map import ZoneMap, load_zone_map
from stats import read_json

MANIFEST = "island.json"


class ZoneEntry(Record):
    map: FilePath
    name: str
    level: PositiveInt = 1
    """The level of its enemies."""
    music: Tune = ""
    life: tuple[
        Literal["gull", "parrot", "bat", "leaf", "butterfly", "moth", "wisp", "fish", "bubble"], ...
    ] = ()
    """The small creatures in its background, as named under `life/`."""
    weather: Literal["sun", "fog", "ash"] | None = None
    arrival: str | None = None
    """The scenario that runs when she first sets foot there."""


class Island(Record):
    id: Annotated[str, Field(pattern=r"^[\w-]+$")]
    name: str
    description: str = ""
    home: bool = False
    """True for the ship: she starts there, wakes there and is healed there."""
    tier: PositiveInt = 1
    """The tier of the gear that it drops."""
    chart: tuple[Annotated[int, Field(ge=0, le=480)], Annotated[int, Field(ge=0, le=280)]] = (370, 60)
    """Its centre on the Mapatata, in pixels from the top left."""
    after: str | None = None
    """The boss whose chest holds its piece of the Mapatata. Until then she cannot sail there."""
    boss: str | None = None
    """The one that she must beat there before the tide can rise."""
    goal: str = ""
    """What the journal says until she has that boss's treasure."""
    zones: Annotated[tuple[ZoneEntry, ...], Field(min_length=1)]

    def zone_id(self, number: int) -> str:
        return f"{self.id}/{number}"


@dataclass(frozen=True, slots=True)
class Zone:
    id: str
    island: Island
    entry: ZoneEntry
    file: Path


def landing_id(zone: str, landing: str) -> str:
    return f"{zone}#{landing}"


class Archipelago:
    """All the zones by id, such as `caribbean/1`. A map is read when it is first entered."""

    def __init__(self, rules: Rules, folder: Path = ISLANDS) -> None:
        self._rules = rules
        self._maps: dict[str, ZoneMap] = {}
        self.zones: dict[str, Zone] = {}
        for file in sorted(folder.glob("*/*")):
            if file.name.casefold() == MANIFEST:
                self._add(file)
        homes = [zone for zone in self.zones.values() if zone.island.home]
        if len(homes) != 1:
            found = ", ".join(zone.id for zone in homes) or "none"
            raise InputError(folder, "", f"exactly one island, of one zone, must be Home; found {found}")
        self.ship = homes[0]
        firsts = [zone for zone in self.zones.values() if zone.id == zone.island.zone_id(1)]
        self.first_zones = sorted(
            (z for z in firsts if z is not self.ship), key=lambda zone: zone.island.tier
        )

    @property
    def last_zone(self) -> Zone:
        """Of the last island that has a boss, which is where the story ends."""
        island = max(reversed(self.first_zones), key=lambda zone: bool(zone.island.boss)).island
        return self.zones[island.zone_id(len(island.zones))]

    @property
    def bosses(self) -> list[str]:
        return [zone.island.boss for zone in self.first_zones if zone.island.boss]

    def route_to(self, goal: str) -> list[str]:
        """The ids of the zones that lie on the way to that one, in order, and then its own."""
        island = self.zones[goal].island
        ids = [island.zone_id(number) for number in range(1, int(goal.rpartition("/")[2]) + 1)]
        lower = (zone.island for zone in self.first_zones if zone.island.tier < island.tier)
        before = next((each for each in lower if island.after and each.boss == island.after), None)
        return [*(self.route_to(before.zone_id(len(before.zones))) if before else ()), *ids]

    def after(self, zone: Zone) -> Zone | None:
        return self.zones.get(zone.island.zone_id(int(zone.id.rpartition("/")[2]) + 1))

    def locate(self, landing: str) -> tuple[Zone, Landing] | None:
        """None if the islands no longer have it. A zone's own id stands for its start."""
        zone_id, _, name = landing.partition("#")
        if (zone := self.zones.get(zone_id)) is None:
            return None
        zone_map = self.map_of(zone)
        start = Landing("", zone.entry.name, zone_map.start)
        return next(((zone, each) for each in (start, *zone_map.landings) if each.id == name), None)

    def name_of(self, landing: str) -> str | None:
        """Its translation key. A zone's start is named without reading its map."""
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
            self._maps[zone.id] = load_zone_map(zone.file, self._rules)
            for where, oddity in advice_on(self._maps[zone.id], home=zone.island.home):
                logging.getLogger(__name__).warning("%s: %s: %s", zone.file, where, oddity)
        return self._maps[zone.id]

    def _add(self, manifest: Path) -> None:
        island = Island.read(read_json(manifest), manifest)
        if island.zone_id(1) in self.zones:
            raise InputError(manifest, "Id", f"another island is already called {island.id!r}")
        bosses = [enemy for enemy, kind in self._rules.enemies.items() if kind.boss]
        for key, boss in (("After", island.after), ("Boss", island.boss)):
            if boss and boss not in bosses:
                raise InputError(manifest, key, unknown("boss", boss, bosses))
        if island.after and island.after == island.boss:
            raise InputError(manifest, "After", "it is the island's own Boss, so she could never sail there")
        for number, entry in enumerate(island.zones, start=1):
            if entry.arrival and entry.arrival not in (scenarios := self._rules.pack.scenarios):
                raise InputError(
                    manifest, f"zone {number}, Arrival", unknown("scenario", entry.arrival, scenarios)
                )
            file = manifest.parent / entry.map
            if not file.is_file():
                raise InputError(manifest, f"zone {number}", f"the map {entry.map!r} is missing")
            self.zones[island.zone_id(number)] = Zone(island.zone_id(number), island, entry, file)
