"""This module finds the islands and maps that a designer means by a path."""

import re
from pathlib import Path

from doppleganger.content.mods import MAP_SUFFIXES, manifest_in
from doppleganger.core.errors import InputError, unknown
from doppleganger.core.folders import ISLANDS

_DEEPEST_MAP = 3


def must_exist(path: Path) -> None:
    if not path.exists():
        siblings = [each.name for each in path.parent.glob("*")]
        raise InputError(path, "", unknown("file or folder", path.name, siblings[:40]))


def island_folder_of(path: Path) -> Path | None:
    """Return the path if it has a manifest, or else the island that a map lies in or a little below."""
    path = path.absolute()
    return next(
        (each for each in ([path] if path.is_dir() else path.parents[:_DEEPEST_MAP]) if manifest_in(each)),
        None,
    )


def maps_in(folder: Path) -> list[Path]:
    return sorted(file for file in folder.glob("*") if file.suffix.casefold() in MAP_SUFFIXES)


def as_mods(folder: Path | None) -> list[Path]:
    """An island brings its rules as a mod does, unless it is one of the game's own."""
    return [] if folder is None or folder.resolve().parent == ISLANDS.resolve() else [folder]


def is_translation_key(text: str) -> bool:
    """A text that is not a translation key is plain text, which reads the same in every language."""
    return re.fullmatch(r"[\w-]+(/[\w-]+)+", text) is not None
