"""The rules and the islands. Nothing changes them, though a reload may swap them whole."""

import logging
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from doppleganger.content.clashes import clashes
from doppleganger.content.mods import island_folders
from doppleganger.content.rule_files import RuleFiles, read_rule_files
from doppleganger.content.rules import Rules, load_rules
from doppleganger.core.errors import InputError, unknown
from doppleganger.maps.islands import Archipelago
from stats import Pack, PackError

if TYPE_CHECKING:
    from doppleganger.content.maze_rules import MazeRules


@dataclass(frozen=True)
class Setting:
    rules: Rules
    islands: Archipelago
    mods: tuple[Path, ...] = ()
    rule_files: RuleFiles = field(default_factory=dict, repr=False)

    @cached_property
    def maze(self) -> "MazeRules":
        """Read when it is first needed."""
        from doppleganger.content.maze_rules import load_maze_rules

        return load_maze_rules(self.rules.pack, *self.mods)


def load_setting(*mods: Path, replacing: Pack | None = None) -> Setting:
    """A mod's broken formula or unknown name is a warning, and counts as 0."""
    rules = load_rules(*mods, replacing=replacing)
    if problems := list(clashes(mods)):
        raise PackError(problems)
    for problem in rules.pack.check() if mods else ():
        logging.getLogger(__name__).warning("%s", problem)
    islands = Archipelago(rules, mods=mods)
    for quest, kind in rules.quests.items():
        if kind.zone and kind.zone not in islands.zones:
            entity = rules.pack.entities[quest]
            raise InputError(entity.file, f"{entity.where}, Zone", unknown("zone", kind.zone, islands.zones))
    return Setting(rules, islands, mods, read_rule_files(mods))


def load_with_own_islands(
    mods: Sequence[Path], home: Path, on_fault: Callable[[Path, InputError | PackError], object]
) -> Setting:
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
            on_fault(folder, error)
    return setting
