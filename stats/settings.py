"""The settings that a pack may give, as in `{"stats.leveling": "all"}`."""

from collections.abc import Mapping
from pathlib import Path
from typing import get_args

from stats.pack import Leveling
from stats.problems import Problem
from stats.record import Record, as_id

SETTINGS = "settings"
LEVELING = "stats.leveling"


def is_settings(data: Mapping[str, object], file: Path) -> bool:
    """An object with no `Id` that is in `settings.json`, or that names a setting in any other file."""
    keys = {key.strip().casefold() for key in data}
    return "id" not in keys and (LEVELING in keys or file.stem.casefold() == SETTINGS)


def read_leveling(
    data: Mapping[str, object], file: Path, line: int, problems: list[Problem]
) -> Leveling | None:
    def report(key: str, message: str) -> None:
        problems.append(Problem(file, f"line {line}, {key}" if key else f"line {line}", message))

    record = Record(data, report)
    leveling = record.get(LEVELING, _as_leveling, None)
    record.reject_other_keys()
    return leveling


def _as_leveling(raw: object) -> Leveling:
    choices: tuple[Leveling, ...] = get_args(Leveling)
    for choice in choices:
        if choice == as_id(raw).casefold():
            return choice
    raise ValueError(f"expected 'archetype' or 'all', found {raw!r:.40}")
