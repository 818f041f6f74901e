"""Every ability, status and trigger of the rules, read and checked."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated

from pydantic import Field

from doppleganger.content.abilities.ability import Ability
from doppleganger.content.abilities.effect import MOST_EFFECTS
from doppleganger.content.abilities.facts import ActorFact, MomentFact
from doppleganger.content.abilities.status import Status
from doppleganger.content.abilities.trigger import Moment, Trigger
from doppleganger.content.abilities.vocabulary import AbilityRecord, Vocabulary
from doppleganger.content.art_index import looks
from doppleganger.content.record import records_in
from doppleganger.content.rules import Rules
from doppleganger.core.elements import Element
from doppleganger.core.errors import InputError, unknown
from stats import PackError, Problem
from stats.problems import rationed_hints

DEEPEST_NESTING = 24
"""This counts lists and objects, of which each effect takes two."""


@dataclass(frozen=True, eq=False)
class Library:
    abilities: Mapping[str, Ability]
    statuses: Mapping[str, Status]
    triggers: Mapping[str, tuple[Trigger, ...]]
    """The triggers that each piece of gear, skill, enemy and the like grants, by its id."""

    @cached_property
    def has_timed_triggers(self) -> bool:
        groups = (*self.triggers.values(), *(status.triggers for status in self.statuses.values()))
        return any(trigger.on is Moment.EVERY for group in groups for trigger in group)

    @cached_property
    def left_by(self) -> Mapping[Element, str]:
        """This holds the status that each element leaves. A mod's comes later, and so wins."""
        return {kind.element: status for status, kind in self.statuses.items() if kind.element}


class _Triggers(AbilityRecord):
    triggers: Annotated[tuple[Trigger, ...], Field(max_length=MOST_EFFECTS)]


@rationed_hints()
def read_library(rules: Rules, effect_kinds: Mapping[str, type[AbilityRecord]]) -> Library:
    """Raise PackError with every fault."""
    if problems := list(_nested_too_deeply(rules)):
        raise PackError(problems)
    vocabulary, pack = _vocabulary(rules, effect_kinds), rules.pack
    abilities = records_in(pack, problems, "ability", Ability, vocabulary)
    statuses = records_in(pack, problems, "status", Status, vocabulary)
    triggers = {}
    for owner, grants in rules.grants.items():
        if grants.triggers:
            entity = pack.entities[owner]
            try:
                given = {"Triggers": grants.triggers}
                triggers[owner] = _Triggers.read(given, entity.file, entity.where, vocabulary).triggers
            except InputError as error:
                problems.append(Problem(entity.file, error.where, error.cause))
    library = Library(abilities, statuses, triggers)
    if problems := problems + list(_unknown_icons(rules, library)):
        raise PackError(problems)
    return library


def _vocabulary(rules: Rules, effect_kinds: Mapping[str, type[AbilityRecord]]) -> Vocabulary:
    about_an_actor = dict.fromkeys([*rules.pack.stats, *rules.ids("status"), *map(str, ActorFact)])
    return Vocabulary(
        effect_kinds,
        names=about_an_actor | dict.fromkeys(["level", *map(str, MomentFact)]),
        linked_names=about_an_actor,
        pools=rules.pack.pools,
        abilities=rules.ids("ability"),
        statuses=rules.ids("status"),
        common_enemies={enemy: None for enemy, kind in rules.enemies.items() if not kind.boss},
    )


def _nested_too_deeply(rules: Rules) -> Iterator[Problem]:
    for entity in rules.pack.entities.values():
        level: list[object] = list(entity.extra.values())
        for _ in range(DEEPEST_NESTING):
            level = [inner for each in level for inner in _contents(each)]
        if level:
            yield Problem(entity.file, entity.where, "its effects are nested more than 11 deep")


def _contents(value: object) -> Iterable[object]:
    return value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()


def _unknown_icons(rules: Rules, library: Library) -> Iterator[Problem]:
    named = [
        *((owner, "Icon", ability.icon) for owner, ability in library.abilities.items()),
        *((owner, "Look", status.look) for owner, status in library.statuses.items()),
    ]
    for owner, key, icon in named:
        if icon and icon not in looks("skill/"):
            entity = rules.pack.entities[owner]
            yield Problem(entity.file, f"{entity.where}, {key}", unknown("icon", icon, looks("skill/")))
