"""Turning a brief into a playable map, with no file in between."""

from collections.abc import Sequence
from pathlib import Path

from doppleganger.content.rules import Rules
from doppleganger.core.folders import ISLANDS
from doppleganger.islets.brief import Brief
from doppleganger.maps.zone_map import ZoneMap, load_zone_map


class Generator:
    def __init__(self, rules: Rules, mods: Sequence[Path] = ()) -> None:
        self._rules, self._mods = rules, mods

    def map_for(self, brief: Brief) -> ZoneMap:
        """Raise InputError for a faulty set piece or an unknown theme."""
        # TEMPORARY until the generator lands.
        return load_zone_map(ISLANDS / "caribbean" / "beach.tmx", self._rules)
