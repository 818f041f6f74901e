"""The islands: folders with a manifest, `island.json`, that lists their zones in order."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from pydantic import Field, PositiveInt

from doppleganger.content.record import Record
from doppleganger.content.rules import Rules
from doppleganger.core.errors import InputError
from doppleganger.core.folders import ISLANDS
from doppleganger.maps.tiled.schema import FilePath
from doppleganger.maps.zone_map import ZoneMap, load_zone_map
from stats import read_json

MANIFEST = "island.json"


class ZoneEntry(Record):
    map: FilePath
    name: str
    level: PositiveInt = 1
    """The level of its enemies."""
    music: str = ""
    life: tuple[str, ...] = ()
    """The small creatures in its background, as named under `life/`."""


class Island(Record):
    id: Annotated[str, Field(pattern=r"^[\w-]+$")]
    name: str
    description: str = ""
    home: bool = False
    """True for the ship: she starts there, wakes there and is healed there."""
    tier: PositiveInt = 1
    """The tier of the gear that it drops."""
    chart: tuple[int, int] = (0, 0)
    """Its centre on the Mapatata, in pixels from the top left."""
    zones: Annotated[tuple[ZoneEntry, ...], Field(min_length=1)]

    def zone_id(self, number: int) -> str:
        return f"{self.id}/{number}"


@dataclass(frozen=True, slots=True)
class Zone:
    id: str
    island: Island
    entry: ZoneEntry
    file: Path


class Archipelago:
    """All the zones by id, such as `caribbean/1`. A map is read when it is first entered."""

    def __init__(self, rules: Rules, folder: Path = ISLANDS) -> None:
        self._rules = rules
        self._maps: dict[str, ZoneMap] = {}
        self.zones: dict[str, Zone] = {}
        for manifest in sorted(folder.glob(f"*/{MANIFEST}")):
            self._add(manifest)
        homes = [zone for zone in self.zones.values() if zone.island.home]
        if len(homes) != 1:
            raise InputError(folder, "", f"exactly one island of one zone must be Home; found {len(homes)}")
        self.ship = homes[0]
        firsts = [zone for zone in self.zones.values() if zone.id == zone.island.zone_id(1)]
        self.landings = sorted((z for z in firsts if z is not self.ship), key=lambda zone: zone.island.tier)

    def map_of(self, zone: Zone) -> ZoneMap:
        if zone.id not in self._maps:
            self._maps[zone.id] = load_zone_map(zone.file, self._rules)
        return self._maps[zone.id]

    def _add(self, manifest: Path) -> None:
        island = Island.read(read_json(manifest), manifest)
        if island.zone_id(1) in self.zones:
            raise InputError(manifest, "Id", f"another island is already called {island.id!r}")
        for number, entry in enumerate(island.zones, start=1):
            file = manifest.parent / entry.map
            if not file.is_file():
                raise InputError(manifest, f"zone {number}", f"the map {entry.map!r} is missing")
            self.zones[island.zone_id(number)] = Zone(island.zone_id(number), island, entry, file)
