"""Names that an island shares with another, or with the game. A mod is meant to replace; an island adds."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from doppleganger.content.loading import read_pack
from doppleganger.content.mods import MAZE, island_folders, manifest_in
from stats import Pack, PackError, Problem, read_json
from stats.settings import LEVELING

_Name = tuple[str, str]
"""This pair has the kind of thing that is named, and its name."""
_Place = tuple[Path, str]


@dataclass(frozen=True)
class IslandContents:
    """This is what one island's folder defines. The loader reports a file that cannot be read."""

    folder: Path
    manifest: Path
    id: str
    pack: Pack

    @classmethod
    def of(cls, folder: Path) -> Self:
        manifest, island_id, pack = manifest_in(folder) or folder, "", Pack(())
        with suppress(PackError):
            if isinstance(keys := read_json(manifest), dict):
                island_id = next(
                    (str(keys[key]).strip() for key in keys if key.strip().casefold() == "id"), ""
                )
        with suppress(PackError):
            pack = read_pack(folder)
        return cls(folder, manifest, island_id, pack)

    def place_of(self, name: _Name) -> _Place:
        match name:
            case "Id", key:
                return self.pack.entities[key].file, self.pack.entities[key].where
            case "stat", key:
                return self.pack.stats[key].file, self.pack.stats[key].where
            case "Binds", key:
                return self.place_of(("stat", self.pack.binds[key]))
            case "scenario", key:
                return self.pack.scenarios[key].file, ""
            case what, key:
                return self.folder / "text" / f"{what.split()[0]}.json", repr(key)
        raise KeyError(name)


def islands_in(mods: Iterable[Path]) -> list[IslandContents]:
    folders = {folder.resolve(): folder for mod in mods for folder in island_folders(mod)}
    return [IslandContents.of(folder) for folder in folders.values()]


def clashes(*groups: Iterable[IslandContents]) -> Iterator[Problem]:
    """Yield each clash, laid on the island that must give way: a later group's, or the likelier copy."""
    by_id: dict[str, IslandContents] = {}
    owners: dict[_Name, tuple[IslandContents, object]] = {}
    for island in (each for group in groups for each in sorted(group, key=_originals_first)):
        if island.id and (first := by_id.setdefault(island.id, island)) is not island:
            both = f"{_both(first, island)} have the Id {island.id!r}"
            yield Problem(island.manifest, "Id", f"{both}; remove the copy, or give it an Id of its own")
            continue
        defined = _defined_in(island.pack)
        shared = [
            name for name in defined if name in owners and not _same_line(owners[name][1], defined[name])
        ]
        for name in shared:
            cause = f"{_both(owners[name][0], island)} have the {name[0]} {name[1]!r}; rename one"
            yield Problem(*island.place_of(name), cause)
        if not shared:
            owners |= {name: (island, value) for name, value in defined.items()}


def changes_to_the_game(islands: Iterable[IslandContents], game: Pack) -> Iterator[Problem]:
    """Yield what the islands would do beyond adding. An exact copy of an entity or a line changes nothing."""
    advice = "an island only adds, so {}, or play with --mod"
    shipped = _defined_in(game)
    for island in islands:
        for name, value in _defined_in(island.pack).items():
            if shipped.get(name, value) != value:
                remedy = "remove that key" if name[0] == "Binds" else "rename it"
                cause = f"it would replace the game's {name[0]} {name[1]!r}; {advice.format(remedy)}"
                yield Problem(*island.place_of(name), cause)
        if island.pack.leveling != game.leveling:
            yield Problem(island.folder, "", f"it would set {LEVELING}; {advice.format('remove that')}")
        if (island.folder / MAZE).is_dir():
            yield Problem(island.folder / MAZE, "", f"it would change the maze; {advice.format('remove it')}")


def _defined_in(pack: Pack) -> dict[_Name, object]:
    named: dict[str, Iterable[tuple[str, object]]] = {
        "Id": pack.entities.items(),
        "stat": pack.stats.items(),
        "Binds": pack.binds.items(),
        "scenario": ((name, scenario.file) for name, scenario in pack.scenarios.items()),
        **{f"{language} line": lines.items() for language, lines in pack.texts.items()},
    }
    return {(what, str(name)): value for what, pairs in named.items() for name, value in pairs}


def _same_line(first: object, second: object) -> bool:
    return isinstance(first, str) and first == second


def _originals_first(island: IslandContents) -> tuple[bool, int, str]:
    """Every system names a copy by adding to the name, in the user's language: `cove (1)`, `cove - copia`."""
    name = island.folder.resolve().name
    return name.casefold() != island.id.casefold(), len(name), name


def _both(first: IslandContents, second: IslandContents) -> str:
    folders = first.folder.resolve(), second.folder.resolve()
    names = [str(folder) if folders[0].name == folders[1].name else folder.name for folder in folders]
    return f"the islands in '{names[0]}' and '{names[1]}' both"
