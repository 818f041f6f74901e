"""This module keeps `settings.json`, which people edit by hand and several copies of the game may share."""

import json
import logging
import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from pydantic import ValidationError

from doppleganger.core.errors import InputError, unknown
from doppleganger.core.files import keep_aside, write_atomically
from doppleganger.saves.controls import Control
from doppleganger.saves.settings import Settings
from doppleganger.saves.storage import UNREADABLE, backup_of, save_lock
from stats import PackError, nearest, read_json

_FILE, _KEYS = "settings.json", "keys"
_SEPARATORS = re.compile(r"[\s_-]")
_log = logging.getLogger(__name__)
_Values = dict[str, object]


@dataclass
class LoadedSettings:
    settings: Settings
    faults: list[InputError] = field(default_factory=list)
    """These values could not be used, and each has its default instead."""
    damage: InputError | PackError | None = None
    """This says why the whole file could not be read. The settings are then the last that could be."""


def load_settings(home: Path) -> LoadedSettings:
    """Load the settings. The file is left as it was typed, so that a slip in it can be mended."""
    file = home / _FILE
    values, damage = _read_or_recall(file)
    faults = list(_misspelt(file, values))
    if values and not damage:
        with suppress(OSError):
            _write(backup_of(file), values)
    try:
        settings = Settings.model_validate(values)
    except ValidationError as error:
        for detail in error.errors():
            faults.append(InputError.from_detail(file, "", detail))
            _drop(values, detail["loc"])
        settings = Settings.model_validate(values)
    for fault in filter(None, (damage, *faults)):
        _log.warning("%s", fault)
    return LoadedSettings(settings, faults, damage)


def save_changes(home: Path, before: Settings, after: Settings) -> None:
    """Write only what differs, so that what was set meanwhile by hand or in another copy stays.

    If it raises OSError, the old file is still in place.
    """
    file, old, new = home / _FILE, before.model_dump(mode="json"), after.model_dump(mode="json")
    with save_lock(file):
        values, damage = _read_or_recall(file)
        if damage:
            keep_aside(file, UNREADABLE)
        keys = on_disk if isinstance(on_disk := values.get(_KEYS), dict) else {}
        values = Settings().model_dump(mode="json") | _changed(values, old, new)
        values[_KEYS] = _changed(keys, old[_KEYS], new[_KEYS])
        for each in (file, backup_of(file)):
            _write(each, values)


def _changed(values: _Values, old: _Values, new: _Values) -> _Values:
    kept = {name: value for name, value in values.items() if name in new or name not in old}
    return kept | {name: value for name, value in new.items() if name not in old or old[name] != value}


def _read_or_recall(file: Path) -> tuple[_Values, InputError | PackError | None]:
    try:
        return _read(file), None
    except (InputError, PackError) as damage:
        with suppress(InputError, PackError):
            return _read(backup_of(file)), damage
        return {}, damage


def _read(file: Path) -> _Values:
    typed = read_json(file) if file.exists() else {}
    if not isinstance(typed, dict):
        raise InputError(file, "", 'expected { "option": value, ... }')
    values = _respelt(typed, Settings.model_fields)
    if isinstance(keys := values.get(_KEYS), dict):
        values[_KEYS] = _respelt(keys, map(str, Control))
    return values


def _write(file: Path, values: _Values) -> None:
    data = json.dumps(values, indent=2).encode() + b"\n"
    if not (file.is_file() and file.stat().st_size == len(data) and file.read_bytes() == data):
        write_atomically(file, data)


def _respelt(values: Mapping[str, object], names: Iterable[str]) -> _Values:
    """`Music Volume` and `musicVolume` are `music_volume`. Of two spellings, the game's own gives way."""
    spellings = {_folded(name): name for name in names}
    hand_typed_last = sorted(values, key=lambda name: spellings.get(_folded(name)) != name)
    return {spellings.get(_folded(name), name): values[name] for name in hand_typed_last}


def _folded(name: str) -> str:
    return _SEPARATORS.sub("", name).casefold()


def _misspelt(file: Path, values: _Values) -> Iterable[InputError]:
    """A name that is like none of the game's is left in peace, since a later version may know it."""
    keys = values.get(_KEYS)
    for what, given, known in (
        ("option", values, list(Settings.model_fields)),
        ("control", keys if isinstance(keys, dict) else {}, list(map(str, Control))),
    ):
        for name in given:
            if name not in known and nearest(name, known):
                yield InputError(file, name, unknown(what, name, known))


def _drop(values: _Values, place: tuple[int | str, ...]) -> None:
    name, *inner = map(str, place)
    if inner and isinstance(table := values.get(name), dict):
        table.pop(inner[0], None)
    else:
        values.pop(name, None)
