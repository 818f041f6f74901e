"""What in a mod's folder is an island, and what is not part of its rules."""

import json
from collections.abc import Iterable
from pathlib import Path

from stats import PackError
from stats.json_text import read_text

MANIFEST = "island.json"
ISLANDS_FOLDER = "islands"
MAZE = "maze"
MAP_SUFFIXES = {".tmx", ".tmj"}
CAPTAINS, SET_PIECES = "captains", "set_pieces"
NOT_RULES = ("art", "sound", ISLANDS_FOLDER, MAZE, CAPTAINS, SET_PIECES)
"""These subfolders of a pack hold something other than rules."""


def manifest_in(folder: Path) -> Path | None:
    files = sorted(folder.iterdir()) if folder.is_dir() else ()
    return next((file for file in files if file.name.casefold() == MANIFEST), None)


def island_folders(folder: Path) -> list[Path]:
    """Return the folder if it has a manifest, or else those in it or in its `islands` that have one."""
    if manifest_in(folder):
        return [folder]
    return [
        each
        for parent in (folder, folder / ISLANDS_FOLDER)
        for each in sorted(parent.glob("*"))
        if manifest_in(each)
    ]


def rule_folders(mods: Iterable[Path]) -> list[Path]:
    """Each island in a mod's `islands` has rules and text of its own, like one that is a mod by itself."""
    folders = []
    for mod in mods:
        nested = island_folders(mod / ISLANDS_FOLDER)
        others = (file for pattern in ("*.json", "*.scenario") for file in mod.rglob(pattern))
        apart = {mod / ISLANDS_FOLDER, mod / MAZE, mod / SET_PIECES}
        has_more = not any(map(Path.is_dir, apart)) or any(apart.isdisjoint(file.parents) for file in others)
        folders += [mod] * has_more + nested
    return folders


def is_not_rules(file: Path) -> bool:
    """Tell whether a file is a manifest, or a map, tileset or template that Tiled saved as `.json`."""
    if file.name.casefold() == MANIFEST:
        return True
    try:
        document = json.loads(read_text(file)) if file.suffix.casefold() == ".json" else None
    except (PackError, ValueError, RecursionError):
        # The loader tells what is wrong with it.
        return False
    if not isinstance(document, dict) or "id" in map(str.casefold, document):
        return False
    is_template = document.get("type") == "template" and isinstance(document.get("object"), dict)
    return is_template or isinstance(document.get("tilewidth"), int)
