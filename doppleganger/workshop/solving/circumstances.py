"""What the solver must know of a zone that is not in its map."""

from collections.abc import Collection, Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from doppleganger.content.rules import Rules
from doppleganger.core.errors import InputError
from doppleganger.core.folders import RESOURCES
from doppleganger.maps.islands import Island
from doppleganger.maps.tiled.reader import read_map
from doppleganger.maps.zone_map import ZoneMap, survey_map
from doppleganger.workshop.link_checks import items_given, scenarios_of
from doppleganger.workshop.solving.moves import items_lying_in, keys_in
from stats import PackError, Scenario


class Circumstances(NamedTuple):
    arrivals: Sequence[Scenario]
    keys: Collection[str]
    """These tokens matter to a gate."""
    brought: Collection[str]
    """She may have these from an earlier zone, from a quest's site, or from a scenario elsewhere."""
    found_later: Collection[str]
    guest: bool
    """The zone's boss is another island's."""


def circumstances_of(
    zone: ZoneMap, rules: Rules, arrivals: Sequence[str], island: Island | None, folder: Path
) -> Circumstances:
    scenarios, here = rules.pack.scenarios, scenarios_of(zone, rules, arrivals)
    keys = keys_in(zone, [scenarios[name] for name in here if name in scenarios], rules)
    gifts = items_given(rules, (each for name, each in scenarios.items() if name not in here))
    # Reading a map is slow, so the others are read only for a key that this one lacks.
    lacking = keys - gifts - _tokens_in(zone)
    files = [(folder / entry.map).resolve() for entry in island.zones] if island and lacking else []
    place = files.index(own) if (own := zone.tiled.file.resolve()) in files else 0
    boss = next((post.who for post in zone.posts if post.what == "boss"), None)
    is_the_games = boss and rules.pack.entities[boss].file.resolve().is_relative_to(RESOURCES.resolve())
    return Circumstances(
        arrivals=[scenarios[name] for name in arrivals if name in scenarios],
        keys=keys,
        brought=gifts | (lacking & _tokens_in_files(files[:place], rules)),
        found_later=lacking & _tokens_in_files(files[place + 1 :], rules),
        guest=bool(is_the_games and not (island and island.boss == boss)),
    )


def _tokens_in(zone: ZoneMap) -> set[str]:
    return set(items_lying_in(zone).values())


def _tokens_in_files(files: Iterable[Path], rules: Rules) -> set[str]:
    """Another map's faults are told when it is checked itself."""
    found: set[str] = set()
    for file in files:
        try:
            found |= _tokens_in(survey_map(read_map(file, lambda _: None), rules, lambda _: None))
        except (InputError, PackError):
            continue
    return found
