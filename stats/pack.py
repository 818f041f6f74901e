"""A game's rules, loaded."""

from collections.abc import Iterable, Mapping
from copy import copy
from typing import Literal, Self

from stats.checking import find_problems
from stats.entities import Entity, Stat
from stats.formulas.formula import Formula
from stats.problems import Problem
from stats.script import Scenario

Leveling = Literal["archetype", "all"]


class Pack:
    """Stats and entities by id. Made by `load_pack`, and never changed afterwards.

    Attributes:
        stats: in sheet order: groups as they first appear in the files, and each by `Order`.
        groups: the stats to show under each group, which leaves out the hidden ones.
        pools: the ids of the stats that have an amount left.
        entities: everything that is not a stat.
        formulas: the formula of each entity of the kind `formula`.
        binds: the id of the stat behind each of the host's numbers.
        scenarios: by the name of their file in lower case, less `.scenario`.
        texts: for each language, its lines by translation key.
        leveling: who gains levels: those with an `archetype`, or `all`.
        unread: the files that seem meant for it, such as `gear.json.txt`, and were not read.
    """

    def __init__(
        self,
        definitions: Iterable[Stat | Entity],
        leveling: Leveling = "archetype",
        scenarios: Mapping[str, Scenario] | None = None,
        texts: Mapping[str, Mapping[str, str]] | None = None,
        unread: Iterable[Problem] = (),
    ) -> None:
        definitions = list(definitions)
        groups = _grouped(each for each in definitions if isinstance(each, Stat))
        entities = [each for each in definitions if isinstance(each, Entity)]
        self.stats: Mapping[str, Stat] = {stat.id: stat for group in groups.values() for stat in group}
        self.groups: Mapping[str, tuple[Stat, ...]] = {
            name: shown
            for name, group in groups.items()
            if (shown := tuple(stat for stat in group if not stat.hidden))
        }
        self.pools = tuple(stat.id for stat in self.stats.values() if stat.holds_amount)
        self.entities: Mapping[str, Entity] = {entity.id: entity for entity in entities}
        self.formulas: Mapping[str, Formula] = {each.id: each.formula for each in entities if each.formula}
        self.binds: Mapping[str, str] = {stat.binds: stat.id for stat in self.stats.values() if stat.binds}
        self.leveling: Leveling = leveling
        self.scenarios: Mapping[str, Scenario] = dict(scenarios or {})
        self.texts: Mapping[str, Mapping[str, str]] = dict(texts or {})
        self.unread: tuple[Problem, ...] = tuple(unread)

    def with_leveling(self, leveling: Leveling) -> Self:
        """The same pack under another `stats.leveling`."""
        other = copy(self)
        other.leveling = leveling
        return other

    def translate(self, key: str, language: str) -> str:
        """The line for `es-MX`, else `es`, English or any other; else the key, which may be plain text."""
        asked = language.casefold().replace("_", "-")
        preferred = (self.texts.get(name, {}) for name in (asked, asked.partition("-")[0], "en"))
        for lines in (*preferred, *self.texts.values()):
            if key in lines:
                return lines[key]
        return key

    def check(self) -> list[Problem]:
        """The faults that a game can run with: unread files, broken formulas, unknown names and cycles."""
        return [*self.unread, *find_problems(self.stats, self.entities)]


def _grouped(stats: Iterable[Stat]) -> dict[str, list[Stat]]:
    groups: dict[str, list[Stat]] = {}
    for stat in stats:
        groups.setdefault(stat.group, []).append(stat)
    return {name: sorted(group, key=lambda stat: stat.order) for name, group in groups.items()}
