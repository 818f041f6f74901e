"""The content is the rules and the islands. Nothing changes it, though a reload may swap it whole."""

import logging
from bisect import bisect_left
from collections.abc import Callable, Container, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn

from doppleganger.content.clashes import IslandContents, changes_to_the_game, clashes, islands_in
from doppleganger.content.loading import load_rules, unmodded_pack
from doppleganger.content.mods import ISLANDS_FOLDER, island_folders
from doppleganger.content.rule_files import RuleFiles, read_rule_files
from doppleganger.content.rules import Rules
from doppleganger.content.skipped import skipped_in_mods, skipped_islands
from doppleganger.core.errors import InputError
from doppleganger.core.folders import RESOURCES
from doppleganger.maps.islands import Archipelago, quest_zone_faults
from doppleganger.world.abilities.advice import ability_warnings
from doppleganger.world.abilities.kinds import library_of
from stats import Pack, PackError, Problem

if TYPE_CHECKING:
    from doppleganger.content.maze_rules import MazeRules
    from doppleganger.islets.generator import Generator


@dataclass(frozen=True)
class Content:
    rules: Rules
    islands: Archipelago
    mods: tuple[Path, ...] = ()
    rule_files: RuleFiles = field(default_factory=dict, repr=False)

    @cached_property
    def generator(self) -> "Generator":
        """The generator is imported when it is first needed, since the title screen does without it."""
        from doppleganger.islets.generator import Generator

        return Generator(self.rules, self.mods)

    @cached_property
    def maze(self) -> "MazeRules":
        """The maze's rules are read when they are first needed."""
        from doppleganger.content.maze_rules import load_maze_rules

        rules = load_maze_rules(self.rules.pack, *self.mods)
        _warn_of(rules.pack.unread)
        return rules


def load_content(*mods: Path, replacing: Pack | None = None) -> Content:
    """Load the content.

    A mod's broken formula or unknown name is a warning, and counts as 0. A file that is not read is a warning
    too.
    """
    if problems := list(clashes(islands_in(mods))):
        raise PackError(problems)
    rules = load_rules(*mods, replacing=replacing)
    warnings = ability_warnings(rules) if mods or replacing else []
    islands = _archipelago(rules, mods, _refuse)
    _warn_of([*skipped_in_mods(mods), *rules.pack.check(), *warnings] if mods else ())
    return Content(rules, islands, mods, read_rule_files(mods))


def load_with_own_islands(
    mods: Sequence[Path], home: Path, on_fault: Callable[[Path, InputError | PackError], object]
) -> Content:
    """Load the content with the islands in the player's folder `islands`.

    An island that is broken, or that would change the game, is left out so that the game starts as it is.
    `on_fault` hears of each such folder, and of each file or folder there that is not read.
    """
    shelf, given = home / ISLANDS_FOLDER, islands_in(mods)
    found, given_folders = island_folders(shelf), {island.folder.resolve() for island in given}
    kept = {folder: IslandContents.of(folder) for folder in found if folder.resolve() not in given_folders}

    def leave_out(blamed: Mapping[Path, list[Problem]]) -> None:
        for path, problems in blamed.items():
            kept.pop(path, None)
            _warn_of(problems)
            on_fault(path, PackError(problems))

    if kept:
        leave_out(_by_folder(changes_to_the_game(kept.values(), unmodded_pack(RESOURCES)), kept))
        leave_out(_by_folder(clashes(given, kept.values()), kept))
    while True:
        try:
            content = load_content(*kept, *mods)
            break
        except (InputError, PackError):
            if not (blamed := _broken(list(kept), mods)):
                raise
            leave_out(blamed)
    others = set(shelf.glob("*")) - set(found)
    for problem in skipped_islands(shelf, found):
        leave_out(_by_folder([problem], others) or {problem.file: [problem]})
    # Loading has logged these, and their islands play without them.
    for problem in (problem for island in kept.values() for problem in island.pack.unread):
        on_fault(problem.file, PackError([problem]))
    return content


def _broken(own: list[Path], mods: Sequence[Path]) -> dict[Path, list[Problem]]:
    """Return some of the islands that keep the game from loading, or none if the mods are at fault."""
    if not (own and (problems := _faults_of([*own, *mods]))):
        return {}
    if blamed := _by_folder(problems, set(own)):
        return blamed
    if _faults_of(mods):
        return {}
    # The fault shows in another's file, so its island is found by halving.
    first = bisect_left(range(len(own)), True, key=lambda last: bool(_faults_of([*own[: last + 1], *mods])))
    return {own[first]: _faults_of([*own[: first + 1], *mods])}


def _by_folder(problems: Iterable[Problem], folders: Container[Path]) -> dict[Path, list[Problem]]:
    blamed: dict[Path, list[Problem]] = {}
    for problem in problems:
        if folder := next((each for each in (problem.file, *problem.file.parents) if each in folders), None):
            blamed.setdefault(folder, []).append(problem)
    return blamed


def _faults_of(mods: Sequence[Path]) -> list[Problem]:
    """Return as many faults as one loading can find, so that broken islands do not cost a loading each."""
    errors: list[InputError | PackError] = []
    try:
        _archipelago(rules := load_rules(*mods), mods, errors.append)
        library_of(rules)
    except (InputError, PackError) as error:
        errors.append(error)
    return [problem for each in errors for problem in _problems_in(each)]


def _problems_in(error: InputError | PackError) -> list[Problem]:
    return (
        error.problems
        if isinstance(error, PackError)
        else [Problem(Path(error.file), error.where, error.cause)]
    )


def _archipelago(
    rules: Rules, mods: Sequence[Path], on_fault: Callable[[InputError | PackError], object]
) -> Archipelago:
    islands = Archipelago(rules, mods=mods, on_fault=on_fault)
    for quest in rules.quests:
        for fault in quest_zone_faults(rules, quest, islands.zones):
            on_fault(fault)
    return islands


def _refuse(error: InputError | PackError) -> NoReturn:
    raise error


def _warn_of(problems: Iterable[Problem]) -> None:
    for problem in problems:
        logging.getLogger(__name__).warning("%s", problem)
