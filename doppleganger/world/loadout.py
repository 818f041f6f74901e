"""The abilities and triggers that an actor has been granted."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from doppleganger.content.abilities.ability import ATTACK, SIDESTEP, SKILL, Ability
from doppleganger.content.abilities.trigger import Moment, Trigger
from doppleganger.content.library import Library
from doppleganger.content.rules import Rules
from doppleganger.core.words import AttackKind


class GrantedAbility(NamedTuple):
    id: str
    ability: Ability
    granter: str
    """The id of the skill, gear, enemy or character that granted it."""
    tags: frozenset[str]
    """The ability's own tags, with its id and its granter's."""


class GrantedTrigger(NamedTuple):
    key: str
    """The name under which its cooldown is kept."""
    trigger: Trigger
    granter: str


@dataclass(frozen=True, slots=True, eq=False)
class Loadout:
    abilities: tuple[GrantedAbility, ...] = ()
    triggers: Mapping[Moment, tuple[GrantedTrigger, ...]] = field(default_factory=dict)
    granters: frozenset[str] = frozenset()
    basic_attacks: Mapping[AttackKind, GrantedAbility] = field(default_factory=dict)
    """The last ability granted with the tag `attack` and the tag of each kind."""

    @property
    def sidestep(self) -> GrantedAbility | None:
        """This is the last ability granted with the tag `sidestep`, so gear can replace the usual one."""
        return next((each for each in reversed(self.abilities) if SIDESTEP in each.ability.tags), None)


EMPTY_LOADOUT = Loadout()


def grant(library: Library, ability: str, granter: str, *more_tags: str) -> GrantedAbility:
    kind = library.abilities[ability]
    return GrantedAbility(
        ability, kind, granter, kind.tags | {ability.casefold(), granter.casefold(), *more_tags}
    )


def loadout_from(
    rules: Rules, library: Library, granters: Iterable[str], skills: Mapping[str, str | None] | None = None
) -> Loadout:
    """Gather what these grant. `skills` has the skills among them, which take their forks' abilities."""
    abilities: list[GrantedAbility] = []
    triggers: dict[Moment, tuple[GrantedTrigger, ...]] = {}
    known = [granter for granter in dict.fromkeys(granters) if granter in rules.grants]
    for granter in known:
        if skills and granter in skills and granter in rules.skills:
            names = rules.skill_abilities(granter, skills[granter])
            abilities += [grant(library, name, granter, SKILL) for name in names]
        elif granter not in rules.forks:
            abilities += [grant(library, name, granter) for name in _abilities_of(rules, granter)]
        for number, trigger in enumerate(library.triggers.get(granter, ())):
            found = GrantedTrigger(f"{granter}#{number}", trigger, granter)
            triggers[trigger.on] = (*triggers.get(trigger.on, ()), found)
    return loadout_with(abilities, triggers, frozenset(known))


def loadout_with(
    abilities: Iterable[GrantedAbility],
    triggers: Mapping[Moment, tuple[GrantedTrigger, ...]],
    granters: frozenset[str],
) -> Loadout:
    abilities = tuple(abilities)
    basic = {kind: each for each in abilities for kind in AttackKind if {ATTACK, kind} <= each.tags}
    return Loadout(abilities, triggers, granters, basic)


def _abilities_of(rules: Rules, granter: str) -> tuple[str, ...]:
    named, enemy = rules.grants[granter].abilities, rules.enemies.get(granter)
    usual = rules.tuning.usual_abilities.get(enemy.tactics) if enemy else None
    return named or ((usual,) if usual else ())
