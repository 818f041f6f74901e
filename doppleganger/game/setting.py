"""All that never changes during a game: the rules and the islands."""

import logging
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from doppleganger.content.mods import island_folders
from doppleganger.content.rules import Rules, load_rules
from doppleganger.core.errors import InputError, unknown
from doppleganger.maps.islands import Archipelago
from stats import PackError


@dataclass(frozen=True)
class Setting:
    rules: Rules
    islands: Archipelago


def load_setting(*mods: Path) -> Setting:
    """A mod's broken formula or unknown name is a warning, and counts as 0."""
    rules = load_rules(*mods)
    for problem in rules.pack.check() if mods else ():
        logging.getLogger(__name__).warning("%s", problem)
    islands = Archipelago(rules, mods=mods)
    for quest, kind in rules.quests.items():
        if kind.zone and kind.zone not in islands.zones:
            entity = rules.pack.entities[quest]
            raise InputError(entity.file, f"{entity.where}, Zone", unknown("zone", kind.zone, islands.zones))
    return Setting(rules, islands)


def load_with_own_islands(mods: Sequence[Path], home: Path, on_fault: Callable[[Path], object]) -> Setting:
    """With those in the player's folder `islands`. A broken one is left out, so that the game starts."""
    own = island_folders(home / "islands")
    with suppress(InputError, PackError):
        return load_setting(*own, *mods)
    sound: list[Path] = []
    setting = load_setting(*mods)
    for folder in own:
        try:
            setting = load_setting(*sound, folder, *mods)
            sound.append(folder)
        except (InputError, PackError) as error:
            logging.getLogger(__name__).warning("%s", error)
            on_fault(folder)
    return setting
