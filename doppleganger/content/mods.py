"""What in a mod's folder is an island, and what is not part of its rules."""

from collections.abc import Iterable
from pathlib import Path

MANIFEST = "island.json"
_ISLANDS = "islands"
MAZE = "maze"
NOT_RULES = ("art", "sound", _ISLANDS, MAZE)
"""The subfolders of a pack that hold something else."""
_TILEDS_KEYS = (b'"tiledversion"', b'"tilewidth"', b'"template"')


def manifest_in(folder: Path) -> Path | None:
    files = sorted(folder.iterdir()) if folder.is_dir() else ()
    return next((file for file in files if file.name.casefold() == MANIFEST), None)


def island_folders(folder: Path) -> list[Path]:
    """The folder itself, or those in it or in its `islands`, that have a manifest."""
    if manifest_in(folder):
        return [folder]
    return [
        each
        for parent in (folder, folder / _ISLANDS)
        for each in sorted(parent.glob("*"))
        if manifest_in(each)
    ]


def rule_folders(mods: Iterable[Path]) -> list[Path]:
    """Each island in a mod's `islands` has rules and text of its own, like one that is a mod by itself."""
    folders = []
    for mod in mods:
        nested = island_folders(mod / _ISLANDS)
        others = (file for pattern in ("*.json", "*.scenario") for file in mod.rglob(pattern))
        apart = {mod / _ISLANDS, mod / MAZE}
        has_more = not (nested or (mod / MAZE).is_dir()) or any(
            apart.isdisjoint(file.parents) for file in others
        )
        folders += [mod] * has_more + nested
    return folders


def is_not_rules(file: Path) -> bool:
    """A manifest, or a map, tileset or template that Tiled saved as `.json`."""
    if file.name.casefold() == MANIFEST:
        return True
    try:
        text = file.read_bytes() if file.suffix.casefold() == ".json" else b""
    except OSError:
        return False
    return any(key in text for key in _TILEDS_KEYS[:2]) or (b'"object"' in text and _TILEDS_KEYS[2] in text)
