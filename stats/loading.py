"""Finds the files of one or more packs, and lays them over each other."""

import os
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import get_args

from stats.entities import Entity, Stat
from stats.json_text import read_records
from stats.pack import Leveling, Pack
from stats.problems import PackError, Problem, unknown
from stats.schema import Schema

# Stats have ids of their own, so a stat and an item may both be called `armour`.
_Layer = dict[tuple[type, str], Stat | Entity]


def load_pack(
    path: str | os.PathLike[str],
    *more_paths: str | os.PathLike[str],
    host_keys: Mapping[str, Iterable[str]] | None = None,
    binds: Iterable[str] = (),
    leveling: Leveling = "archetype",
) -> Pack:
    """Load JSON files, or folders of them. An entity replaces the one with its `Id` in an earlier path.

    `host_keys` names the host's own keys for each kind of entity; they arrive in `Entity.extra`.
    `binds` adds to the names that `Binds` accepts: health, attack, defence and point.
    `leveling` says who gains levels: those with an `archetype`, or `all`.

    Raises PackError with every problem in the files. Faults that a game can run with, such as
    a broken formula, are left to `Pack.check`.
    """
    if leveling not in get_args(Leveling):
        raise ValueError(f"leveling must be 'archetype' or 'all', not {leveling!r}")
    schema = Schema(host_keys or {}, binds)
    problems: list[Problem] = []
    merged: _Layer = {}
    for root in (path, *more_paths):
        merged |= _read_layer(Path(root), schema, problems)
    if problems:
        raise PackError(problems)
    return Pack(merged.values(), leveling)


def _read_layer(root: Path, schema: Schema, problems: list[Problem]) -> _Layer:
    layer: _Layer = {}
    if not root.exists():
        siblings = [path.name for path in root.parent.glob("*")]
        problems.append(Problem(root, "", unknown("file or folder", root.name, siblings)))
        return layer
    for file in _json_files(root):
        implied_kind = schema.kind_named_by(_telling_names(file, root))
        for entity in _read_file(file, implied_kind, schema, problems):
            first = layer.setdefault((type(entity), entity.id), entity)
            if first is not entity:
                message = f"this Id is already used in {first.file}, line {first.line}"
                problems.append(Problem(file, entity.where, message))
    return layer


def _read_file(
    file: Path, implied_kind: str | None, schema: Schema, problems: list[Problem]
) -> Iterator[Stat | Entity]:
    try:
        records = read_records(file)
    except PackError as error:
        problems.extend(error.problems)
        return
    for line, data in records:
        entity, faults = schema.read(data, file, line, implied_kind)
        problems.extend(faults)
        if entity is not None:
            yield entity


def _json_files(root: Path) -> list[Path]:
    """In the same order on every platform, and without the hidden files that editors and macOS leave."""
    if not root.is_dir():
        return [root]
    files = [
        file
        for file in root.rglob("*")
        if file.suffix.casefold() == ".json"
        and file.is_file()
        and not any(part.startswith(".") for part in file.relative_to(root).parts)
    ]
    return sorted(files, key=lambda file: file.parts)


def _telling_names(file: Path, root: Path) -> list[str]:
    """The file's name, then its folders' from the nearest out to the pack's own."""
    if file == root:
        return [file.stem, file.resolve().parent.name]
    return [file.stem, *reversed(file.relative_to(root).parts[:-1]), root.resolve().name]
