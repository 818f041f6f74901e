"""Islands that are there, but not in the place or form in which the game looks for them."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from doppleganger.content.mods import (
    ISLANDS_FOLDER,
    MANIFEST,
    MAP_SUFFIXES,
    NOT_RULES,
    SET_PIECES,
    is_not_rules,
    island_folders,
    rule_folders,
)
from doppleganger.content.rule_files import RULE_SUFFIXES
from stats import Problem
from stats.loading import visible_files
from stats.unread import ARCHIVES, why_unread


def skipped_in_mods(mods: Iterable[Path]) -> Iterator[Problem]:
    """`Pack.check` names the unread files in each folder of rules. These are the others."""
    for mod in filter(Path.is_dir, mods):
        loaded, shelf = set(island_folders(mod)), mod / ISLANDS_FOLDER
        files = [file for file in visible_files(mod) if shelf not in file.parents]
        yield from filter(None, (_misplaced(file, loaded, shelf) for file in files))
        yield from skipped_islands(shelf, loaded)
        if mod not in rule_folders([mod]):
            for file in visible_files(mod, NOT_RULES):
                if cause := why_unread(file):
                    yield Problem(file, "", cause)


def skipped_islands(shelf: Path, loaded: Iterable[Path], *, only_islands: bool = True) -> Iterator[Problem]:
    """Yield what is not read in a folder of islands, of which those in `loaded` are.

    Without `only_islands` it may be a folder of maps or a mod too, so maps and rules need no manifest.
    """
    loaded = set(loaded)
    others: dict[Path, list[Path]] = {}
    for file in visible_files(shelf, [SET_PIECES]):
        if loaded.isdisjoint(file.parents):
            others.setdefault(shelf / file.relative_to(shelf).parts[0], []).append(file)
        elif problem := _misplaced(file, loaded, shelf):
            yield problem
    for entry, files in others.items():
        named = (
            _misplaced(file, loaded, shelf) or _misnamed(file) or _packed(file, loaded) for file in files
        )
        if problems := list(filter(None, named)):
            yield from problems
        elif only_islands and any(map(_is_part_of_an_island, files)):
            advice = "give it one, or play with --mod if it is a mod"
            in_folder, loose = f"it has no {MANIFEST}; {advice}", f"put it in a folder that has an {MANIFEST}"
            yield Problem(entry, "", in_folder if entry.is_dir() else f"it is in no island; {loose}")


def _misplaced(file: Path, loaded: set[Path], shelf: Path) -> Problem | None:
    if file.name.casefold() != MANIFEST or file.parent in loaded:
        return None
    inner = Path(*file.parent.parts[len(shelf.parent.parts) :])
    if shelf in loaded:
        cause = f"is hidden by the {MANIFEST} that lies loose in '{shelf.name}'; give that one a folder"
    elif not loaded.isdisjoint(file.parents):
        cause = "is inside another; move it out, beside that one"
    else:
        cause = f"is not read there; move its folder straight into '{shelf.name}'"
    return Problem(file, "", f"the island in '{inner}' {cause}")


def _misnamed(file: Path) -> Problem | None:
    is_manifest = file.name.casefold().partition(".")[0] == Path(MANIFEST).stem
    if is_manifest and file.suffixes[:2] == [".json", ".json"]:
        return Problem(file, "", f"its name ends in .json twice; rename it to {MANIFEST}")
    cause = why_unread(file, ".json") if is_manifest else None
    return Problem(file, "", cause) if cause else None


def _packed(file: Path, loaded: set[Path]) -> Problem | None:
    """An archive that has been unpacked beside itself is no fault."""
    if file.suffix.casefold() not in ARCHIVES or file.with_suffix("") in loaded:
        return None
    return Problem(file, "", f"an archive is not read; unpack it, so that {MANIFEST} is in a folder here")


def _is_part_of_an_island(file: Path) -> bool:
    """Tilesets and templates are no part of one island, since several may share a folder of them."""
    suffix = file.suffix.casefold()
    return suffix in MAP_SUFFIXES or (suffix in RULE_SUFFIXES and not is_not_rules(file))
