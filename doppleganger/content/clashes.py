"""Names that two islands both define. A mod is meant to replace what came before it; an island is not."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from doppleganger.content.mods import manifest_in, rule_folders
from doppleganger.content.rules import read_pack
from doppleganger.core.folders import RESOURCES
from stats import PackError, Problem


def clashes(mods: Iterable[Path]) -> Iterator[Problem]:
    islands = list(dict.fromkeys(folder.resolve() for folder in rule_folders(mods) if manifest_in(folder)))
    owners: dict[tuple[str, str], Path] = {}
    for folder in islands if islands[1:] else ():
        for (what, name), (file, where) in _defined_in(folder).items():
            if (owner := owners.setdefault((what, name), folder)) != folder:
                yield Problem(
                    file, where, f"the island in {owner.name!r} also has the {what} {name!r}; rename one"
                )


def _defined_in(folder: Path) -> dict[tuple[str, str], tuple[Path, str]]:
    try:
        pack = read_pack(RESOURCES, folder)
    except PackError:
        # Loading it tells of that.
        return {}
    places = {("Id", name): (entity.file, entity.where) for name, entity in pack.entities.items()}
    places |= {("scenario", name): (scenario.file, "") for name, scenario in pack.scenarios.items()}
    return {name: place for name, place in places.items() if place[0].is_relative_to(folder)}
