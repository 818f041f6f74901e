"""All that never changes during a game: the rules and the islands."""

import logging
from dataclasses import dataclass
from pathlib import Path

from doppleganger.content.rules import Rules, load_rules
from doppleganger.core.errors import InputError, unknown
from doppleganger.maps.islands import Archipelago


@dataclass(frozen=True)
class Setting:
    rules: Rules
    islands: Archipelago


def load_setting(*mods: Path) -> Setting:
    """A mod's broken formula or unknown name is a warning, and counts as 0."""
    rules = load_rules(*mods)
    for problem in rules.pack.check() if mods else ():
        logging.getLogger(__name__).warning("%s", problem)
    islands = Archipelago(rules)
    for quest, kind in rules.quests.items():
        if kind.zone and kind.zone not in islands.zones:
            entity = rules.pack.entities[quest]
            raise InputError(entity.file, f"{entity.where}, Zone", unknown("zone", kind.zone, islands.zones))
    return Setting(rules, islands)
