"""Finds the files of one or more packs, and lays them over each other."""

import os
import re
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import get_args

from stats.entities import Entity, Stat
from stats.json_text import read_json, read_records
from stats.pack import Leveling, Pack
from stats.problems import PackError, Problem, rationed_hints, unknown
from stats.scenarios.parser import load_scenario
from stats.schema import Schema
from stats.script import Scenario
from stats.settings import SETTINGS, is_settings, read_leveling
from stats.unread import ARCHIVES, why_unread

# Stats have ids of their own, so a stat and an item may both be called `armour`.
_Layer = dict[tuple[type, str], Stat | Entity]
_LANGUAGE = re.compile(r"[a-z]{2}([-_][a-z0-9]+)?")

CLASSIC = Path(__file__).parent / "classic"
"""The folder of the example pack, with a warrior and a mage."""


@dataclass
class _Contents:
    entities: _Layer = field(default_factory=dict)
    scenarios: dict[str, Scenario] = field(default_factory=dict)
    texts: dict[str, dict[str, str]] = field(default_factory=dict)
    leveling: Leveling = "archetype"
    unread: list[Problem] = field(default_factory=list)


@rationed_hints()
def load_pack(
    path: str | os.PathLike[str],
    *more_paths: str | os.PathLike[str],
    host_keys: Mapping[str, Iterable[str]] | None = None,
    binds: Iterable[str] = (),
    leveling: Leveling | None = None,
    ignore: Collection[str] = (),
    skip: Callable[[Path], bool] = lambda _: False,
) -> Pack:
    """Load JSON files, or folders of them. An entity replaces the one with its `Id` in an earlier path.

    In a folder, `text/<language>.json` holds translations and `*.scenario` files hold scenarios.
    `ignore` names the subfolders that are the host's own, and `skip` tells which other files are.
    `host_keys` names the host's own keys for each kind of entity; they arrive in `Entity.extra`.
    `binds` adds to the names that `Binds` accepts: health, attack, defence and point.
    `leveling` says who gains levels: those with an `archetype`, or `all`. It wins over the packs'
    own `stats.leveling`.

    Raises PackError with every problem in the files. Faults that a game can run with, such as
    a broken formula, are left to `Pack.check`.
    """
    if leveling not in (None, *get_args(Leveling)):
        raise ValueError(f"leveling must be 'archetype' or 'all', not {leveling!r}")
    schema = Schema(host_keys or {}, binds)
    problems: list[Problem] = []
    merged = _Contents()
    for root in map(Path, (path, *more_paths)):
        found = _files(root, ignore, problems)
        readable = [file for file in found if file == root or _is_readable(file)]
        unread = list(_unread([file for file in found if file != root], root, schema, merged))
        if root.is_dir() and not readable:
            problems += unread or [Problem(root, "", "there is no .json or .scenario file in this folder")]
        merged.unread += unread
        files = [file for file in readable if not skip(file)]
        text_files = [file for file in files if _holds_text(file, root)]
        entity_files = [file for file in files if not (_holds_text(file, root) or _is_scenario(file))]
        _read_entities(entity_files, root, schema, merged, problems)
        for file in text_files:
            merged.texts.setdefault(file.stem.casefold().replace("_", "-"), {}).update(
                _read_lines(file, problems)
            )
        merged.scenarios |= _read_scenarios(filter(_is_scenario, files), problems)
    if problems:
        # A file that was passed over may be the cause.
        raise PackError(dict.fromkeys([*problems, *merged.unread]))
    definitions = merged.entities.values()
    return Pack(definitions, leveling or merged.leveling, merged.scenarios, merged.texts, merged.unread)


def _read_entities(
    files: list[Path], root: Path, schema: Schema, merged: _Contents, problems: list[Problem]
) -> None:
    layer: _Layer = {}
    for file in files:
        implied_kind = schema.kind_named_by(_telling_names(file, root))
        for line, data in _records_in(file, problems):
            if is_settings(data, file):
                merged.leveling = read_leveling(data, file, line, problems) or merged.leveling
                continue
            entity, faults = schema.read(data, file, line, implied_kind)
            problems.extend(faults)
            if entity and (first := layer.setdefault((type(entity), entity.id), entity)) is not entity:
                message = f"this Id is already used in {first.file}, line {first.line}"
                problems.append(Problem(file, entity.where, message))
    merged.entities |= layer


def _read_lines(file: Path, problems: list[Problem]) -> dict[str, str]:
    try:
        lines = read_json(file)
    except PackError as error:
        problems.extend(error.problems)
        return {}
    if not isinstance(lines, dict):
        problems.append(Problem(file, "", 'expected { "key": "its text", ... }'))
        return {}
    problems += [
        Problem(file, f"'{key}'", "expected text in quotes")
        for key in lines
        if not isinstance(lines[key], str)
    ]
    return lines


def _read_scenarios(files: Iterable[Path], problems: list[Problem]) -> dict[str, Scenario]:
    scenarios: dict[str, Scenario] = {}
    for file in files:
        if (name := file.stem.casefold()) in scenarios:
            problems.append(Problem(file, "", f"this name is already used by {scenarios[name].file}"))
        try:
            scenarios[name] = load_scenario(file)
        except PackError as error:
            problems.extend(error.problems)
    return scenarios


def _records_in(file: Path, problems: list[Problem]) -> list[tuple[int, dict[str, object]]]:
    try:
        return read_records(file)
    except PackError as error:
        problems.extend(error.problems)
        return []


def _files(root: Path, ignore: Collection[str], problems: list[Problem]) -> list[Path]:
    if not root.exists():
        siblings = [path.name for path in root.parent.glob("*")]
        problems.append(Problem(root, "", unknown("file or folder", root.name, siblings)))
        return []
    if root.is_dir():
        return visible_files(root, ignore)
    if root.suffix.casefold() in ARCHIVES:
        problems.append(Problem(root, "", "an archive is not read; unpack it, and give its folder"))
        return []
    return [root]


def visible_files(root: Path, ignore: Collection[str] = ()) -> list[Path]:
    """In the same order on every platform, and without the hidden files that editors and macOS leave."""
    ignored = {name.casefold() for name in ignore}
    files = []
    for folder, inner, names in os.walk(root):
        skipped = ignored if folder == str(root) else ()
        inner[:] = [name for name in inner if not name.startswith(".") and name.casefold() not in skipped]
        files += [Path(folder, name) for name in names if not name.startswith(".")]
    return sorted(files, key=lambda file: file.parts)


def _is_readable(file: Path) -> bool:
    """A broken link counts, so that reading it tells of it. A pipe does not, as reading it may never end."""
    return (file.suffix.casefold() == ".json" or _is_scenario(file)) and (file.is_file() or not file.exists())


def _unread(files: list[Path], root: Path, schema: Schema, earlier: _Contents) -> Iterator[Problem]:
    for file in files:
        stem, expected = file.stem.casefold(), None
        is_language = _holds_text(file, root) and _LANGUAGE.fullmatch(stem)
        if is_language or stem == SETTINGS or schema.kind_named_by([stem]):
            expected = ".json"
        elif stem in earlier.scenarios:
            expected = ".scenario"
        if cause := why_unread(file, expected):
            yield Problem(file, "", cause)


def _is_scenario(file: Path) -> bool:
    return file.suffix.casefold() == ".scenario"


def _holds_text(file: Path, root: Path) -> bool:
    return file != root and not _is_scenario(file) and file.relative_to(root).parts[0].casefold() == "text"


def _telling_names(file: Path, root: Path) -> list[str]:
    """The file's name, then its folders' from the nearest out to the pack's own."""
    if file == root:
        return [file.stem, file.resolve().parent.name]
    return [file.stem, *reversed(file.relative_to(root).parts[:-1]), root.resolve().name]
