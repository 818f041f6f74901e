"""What a skill or a piece of gear needs before it does anything. It is read from the data, never a name."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, TypeVar

from pydantic import BaseModel

from doppleganger.campaign.story import CAPTAIN
from doppleganger.content.abilities.ability import (
    AGAINST,
    ATTACK,
    GHOST_ONLY,
    OVER_TIME,
    SKILL,
    TRIGGER,
    Ability,
)
from doppleganger.content.abilities.effect import EffectKeys, Place
from doppleganger.content.abilities.facts import MomentFact, Who
from doppleganger.content.abilities.numbers import Number
from doppleganger.content.abilities.status import Status
from doppleganger.content.abilities.trigger import Moment, Trigger
from doppleganger.content.binds import Bind
from doppleganger.content.rules import Rules
from doppleganger.core.words import AttackKind
from doppleganger.world.abilities.effects.ghost import Dismiss, RaiseGhost
from doppleganger.world.abilities.effects.heal import Heal
from doppleganger.world.abilities.effects.status import GiveStatus
from doppleganger.world.abilities.effects.swap import Swap
from doppleganger.world.abilities.effects.use import UseAbility
from doppleganger.world.abilities.kinds import library_of
from doppleganger.world.ghost import GHOST
from doppleganger.world.loadout import GrantedAbility, grant
from stats import Formula, Trait

_OF_THE_GHOST = {Who.GHOST, MomentFact.GHOST_STANDING, MomentFact.GHOST_TIME_LEFT}
_STRIKING = {Moment.HIT, Moment.CRITICAL, Moment.KILL, Moment.USE}
_ADDED_BY_THE_GAME = {TRIGGER, OVER_TIME}
_Part = TypeVar("_Part")


class Provider(NamedTuple):
    granted: GrantedAbility
    node: str | None
    """This skill or fork gives the ability. It is None for one that the captain always has."""


@dataclass
class Needs:
    abilities: dict[str, Provider] = field(default_factory=dict)
    """The abilities of skills that she must use, by id."""
    attacks: set[AttackKind] = field(default_factory=set)
    potions: list[str] = field(default_factory=list)
    ghost: bool = False
    ghost_strikes: bool = False
    """Whether the ghost must have a share of her damage."""
    ghost_is_hit: bool = False
    captain_is_hit: bool = False
    wounded: bool = False
    """Whether she must begin with little health."""


class Anatomy:
    """All the abilities, statuses, triggers and effects that some content holds or leads to."""

    def __init__(self, rules: Rules, abilities: Iterable[str], triggers: Iterable[Trigger] = ()) -> None:
        library = library_of(rules)
        self.abilities: dict[str, Ability] = {name: library.abilities[name] for name in abilities}
        self.statuses: dict[str, Status] = {}
        self._parts: list[BaseModel] = [*self.abilities.values(), *triggers]
        # The list grows while it is read, so a long chain in a mod needs no recursion.
        for part in self._parts:
            if isinstance(part, EffectKeys):
                self._parts += part.nested()
            elif isinstance(part, Ability | Status | Trigger):
                self._parts += (*part.effects, *(part.triggers if isinstance(part, Status) else ()))
            follows = (
                part.next if isinstance(part, Ability) else isinstance(part, UseAbility) and part.ability
            )
            if follows and follows not in self.abilities:
                self._parts.append(self.abilities.setdefault(follows, library.abilities[follows]))
            # An element's status is ruled by the hits of other elements, which a bout does not provide.
            if (
                isinstance(part, GiveStatus)
                and part.status not in self.statuses
                and not library.statuses[part.status].element
            ):
                self._parts.append(self.statuses.setdefault(part.status, library.statuses[part.status]))

    def all(self, kind: type[_Part]) -> list[_Part]:
        return [part for part in self._parts if isinstance(part, kind)]

    def formulas(self) -> list[Formula]:
        numbers = (value for part in self._parts for _, value in part if isinstance(value, Number))
        return [number.formula for number in numbers if number.formula]


def providers_in(rules: Rules) -> Iterator[Provider]:
    """Yields the captain's own abilities, and then those of each skill from the cheapest."""
    library = library_of(rules)
    yield from (Provider(grant(library, name, CAPTAIN), None) for name in rules.grants[CAPTAIN].abilities)
    for skill in sorted(rules.skills, key=lambda skill: rules.skills[skill].cost):
        for node in (skill, *rules.forks_of(skill)):
            for name in rules.grants[node].abilities:
                yield Provider(grant(library, name, skill, SKILL), node)


class NeedsSurvey:
    """The survey gathers the needs of all that the captain is given."""

    def __init__(self, rules: Rules) -> None:
        self._rules, self._library, self.needs = rules, library_of(rules), Needs()
        self._providers = [(each, Anatomy(rules, [each.granted.id])) for each in providers_in(rules)]

    def add(self, entity: str, traits: Sequence[Trait]) -> None:
        """Adds the needs of what an entity grants."""
        rules, granted_abilities = self._rules, self._rules.grants[entity].abilities
        anatomy = Anatomy(rules, granted_abilities, self._library.triggers.get(entity, ()))
        traits = [*traits, *(trait for status in anatomy.statuses for trait in rules.traits(status))]
        own = {name.casefold() for name in (entity, *anatomy.abilities, *anatomy.statuses)}
        for ability in map(self._library.abilities.__getitem__, granted_abilities):
            if GHOST_ONLY in ability.tags:
                self._need_a_ghost(strikes=True)
            elif ATTACK in ability.tags:
                self.needs.attacks.update(kind for kind in AttackKind if kind in ability.tags)
        for trigger in anatomy.all(Trigger):
            self._for_trigger(trigger)
        for effect in anatomy.all(EffectKeys):
            self._for_effect(effect)
        tagged = (
            *(trigger.tags for trigger in anatomy.all(Trigger) if trigger.on is not Moment.DRINK),
            *(status.spent_by for status in anatomy.statuses.values()),
            *(frozenset(trait.tags) for trait in traits),
        )
        for tags in tagged:
            self._for_tags(tags - own - _ADDED_BY_THE_GAME)
        texts = (text for trait in traits for text in (trait.condition, trait.formula) if text)
        self._for_formulas([*anatomy.formulas(), *map(Formula, texts)], own)
        self._for_stats({trait.stat for trait in traits if not trait.tags})

    def need(self, provider: Provider | None) -> None:
        """The captain is to use that ability."""
        if provider is None or provider.granted.id in self.needs.abilities:
            return
        ability = provider.granted
        if ATTACK in ability.tags:
            self.needs.attacks.update(kind for kind in AttackKind if kind in ability.tags)
        elif provider.node:
            self.needs.abilities[ability.id] = provider
            anatomy = Anatomy(self._rules, [ability.id])
            self.needs.ghost |= bool(anatomy.all(RaiseGhost))
            if _OF_THE_GHOST & _words_in(anatomy.formulas()):
                self._need_a_ghost()

    def _with_effect(self, kind: type[EffectKeys]) -> Provider | None:
        return next((each for each, anatomy in self._providers if anatomy.all(kind)), None)

    def _need_a_ghost(self, *, strikes: bool = False) -> None:
        self.needs.ghost_strikes |= strikes
        self.need(self._with_effect(RaiseGhost))

    def _for_trigger(self, trigger: Trigger) -> None:
        needs, potions = self.needs, self._rules.potions
        if trigger.of == "ghost" or trigger.on in {Moment.GHOST_RAISED, Moment.GHOST_GONE, Moment.PINCER}:
            self._need_a_ghost(strikes=trigger.on in _STRIKING)
        if trigger.on in {Moment.HURT, Moment.DEATH}:
            needs.ghost_is_hit |= trigger.of == "ghost"
            needs.captain_is_hit |= trigger.of != "ghost" and trigger.on is Moment.HURT
        elif trigger.on is Moment.SWAP:
            self.need(self._with_effect(Swap))
        elif trigger.on is Moment.DRINK:
            # A potion that fills no pool is never refused.
            fitting = [potion for potion in potions if trigger.tags <= {potion.casefold()}]
            for potion in sorted(fitting, key=lambda potion: bool(potions[potion].restores))[:1]:
                self.add_potion(potion)

    def add_potion(self, potion: str) -> None:
        self.needs.potions += [potion] * (potion not in self.needs.potions)
        self.needs.wounded |= self._rules.potions[potion].restores is Bind.HEALTH

    def _for_effect(self, effect: EffectKeys) -> None:
        by_the_ghost = isinstance(effect, UseAbility) and effect.by == "ghost"
        if by_the_ghost or effect.at is Place.GHOST or (isinstance(effect, Swap | Dismiss) and not effect.at):
            self._need_a_ghost(strikes=by_the_ghost)
        self.needs.wounded |= isinstance(effect, Heal) and effect.pool == "health"

    def _for_tags(self, tags: frozenset[str]) -> None:
        """She needs an ability that has all the tags, and any status that is among them."""
        statuses = {status for status in self._library.statuses if status.casefold() in tags}
        for status in sorted(statuses):
            self._need_status(status)
        rest = {tag for tag in tags - set(map(str.casefold, statuses)) if not tag.startswith(AGAINST)}
        # Every build makes some basic attack, and a skill that she must use anyway may have the tags.
        if rest - {ATTACK} and not any(rest <= each.granted.tags for each in self.needs.abilities.values()):
            self.need(next((each for each, _ in self._providers if rest <= each.granted.tags), None))

    def _need_status(self, status: str) -> None:
        giver = next((each for each, anatomy in self._providers if status in anatomy.statuses), None)
        if giver and giver.granted.id not in self.needs.abilities:
            self.need(giver)
            self._for_tags(self._library.statuses[status].spent_by)

    def _for_formulas(self, formulas: Sequence[Formula], own: set[str]) -> None:
        words, statuses = _words_in(formulas), self._library.statuses
        if words & _OF_THE_GHOST:
            self._need_a_ghost()
        for status in sorted(word for word in words if word in statuses and word.casefold() not in own):
            self._need_status(status)
        if MomentFact.CHARGED in words:
            for charge in [status for status, kind in statuses.items() if kind.spent_by][:1]:
                self._need_status(charge)
        health = self._rules.pack.binds[Bind.HEALTH]
        self.needs.wounded |= any(health in formula.pools for formula in formulas)

    def _for_stats(self, stats: set[str]) -> None:
        """A stat that only one of her first abilities reads, or only the ghost, does nothing without it."""
        rules = self._rules
        first = [
            (each, _words_in(anatomy.formulas()))
            for each, anatomy in self._providers
            if each.granted.granter in {CAPTAIN, rules.tuning.start_skill}
        ]
        readers = [[each for each, words in first if stat in words] for stat in sorted(stats)]
        sole = {each.granted.id: each for each, *others in filter(None, readers) if not others}
        serves_both_attacks = sum(ATTACK in each.granted.tags for each in sole.values()) > 1
        for each in sole.values():
            self.need(None if serves_both_attacks and ATTACK in each.granted.tags else each)
        if stats & ghosts_shares(rules):
            self._need_a_ghost()


def ghosts_shares(rules: Rules) -> set[str]:
    """Return the captain's stats that the ghost's sheet reads without having them itself."""
    bases = rules.pack.entities[GHOST].stats
    read = _words_in(base for base in bases.values() if isinstance(base, Formula))
    return (read & rules.pack.stats.keys()) - bases.keys()


def _words_in(formulas: Iterable[Formula]) -> set[str]:
    return {word for formula in formulas for word in re.findall(r"\w+", formula.text)}
