"""The pirate rules: a stats pack, and what the game itself reads from its entities."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from random import Random

from doppleganger.content.art_index import looks
from doppleganger.content.binds import LARGEST_NUMBER
from doppleganger.content.kinds import (
    AffixKind,
    EliteTrait,
    EnemyKind,
    GearKind,
    Grants,
    PersonKind,
    PotionKind,
    QuestKind,
    Tuning,
)
from doppleganger.content.tree import BranchKind, ForkKind, KeystoneKind, Node, SkillKind, branch_name
from doppleganger.core.items import Item
from stats import Pack, Trait


@dataclass(frozen=True, eq=False)
class PackRules:
    """This has what the campaign's rules and the maze's both ask of their pack."""

    pack: Pack

    def ids(self, kind: str) -> Collection[str]:
        return self._ids_by_kind.get(kind, {}).keys()

    @cached_property
    def _ids_by_kind(self) -> dict[str, dict[str, None]]:
        ids: dict[str, dict[str, None]] = {}
        for entity in self.pack.entities.values():
            ids.setdefault(entity.kind, {})[entity.id] = None
        return ids

    def traits(self, entity: str) -> tuple[Trait, ...]:
        """Return an entity's traits, or none for an id that a save has kept but the pack lacks."""
        known = self.pack.entities.get(entity)
        return tuple(trait for trait in known.traits if trait.stat in self.pack.stats) if known else ()

    def name(self, entity: str) -> str:
        """Return the translation key of an entity's name."""
        known = self.pack.entities.get(entity)
        return known.name if known else entity

    def whole(self, formula: str, rng: Random | None = None, **inputs: float) -> int:
        """Work out a price or a bounty, which is never negative."""
        return max(0, min(round(self.pack.formulas[formula].evaluate(inputs, rng)), LARGEST_NUMBER))


@dataclass(frozen=True, eq=False)
class Rules(PackRules):
    tuning: Tuning
    gear: Mapping[str, GearKind]
    potions: Mapping[str, PotionKind]
    affixes: Mapping[str, AffixKind]
    skills: Mapping[str, SkillKind]
    forks: Mapping[str, ForkKind]
    keystones: Mapping[str, KeystoneKind]
    branch_entities: Mapping[str, BranchKind]
    enemies: Mapping[str, EnemyKind]
    people: Mapping[str, PersonKind]
    quests: Mapping[str, QuestKind]
    elite_traits: Mapping[str, EliteTrait]
    upgrades: Mapping[str, Grants]
    characters: Mapping[str, Grants]
    """This holds both the characters and the archetypes."""

    @cached_property
    def grants(self) -> Mapping[str, Grants]:
        """This holds everything that can grant triggers and abilities, by id."""
        kinds = self.characters, self.gear, self.affixes, self.nodes, self.upgrades, self.elite_traits
        return {name: each for kind in (*kinds, self.enemies) for name, each in kind.items()}

    @cached_property
    def nodes(self) -> Mapping[str, Node]:
        """This holds all that hazaña points buy, by id."""
        return {**self.skills, **self.forks, **self.keystones}

    @cached_property
    def branches(self) -> Mapping[str, str]:
        """This holds the id of each branch's entity, by the name that its skills know it by."""
        return {branch_name(entity): entity for entity in self.branch_entities}

    @property
    def items(self) -> list[str]:
        return [*self.gear, *self.potions]

    @property
    def elites(self) -> list[str]:
        """These are the enemies that have a picture as an elite."""
        drawn = looks("", ".elite/idle/s")
        return [enemy for enemy, kind in self.enemies.items() if kind.look in drawn and not kind.boss]

    def affix_traits(self, item: Item) -> tuple[Trait, ...]:
        rolled = [(self.affixes[affix.id], affix.roll) for affix in item.affixes if affix.id in self.affixes]
        return tuple(
            Trait(kind.stat, percent=roll) if kind.percent else Trait(kind.stat, add=roll)
            for kind, roll in rolled
        )

    def own_traits(self, item: Item) -> tuple[Trait, ...]:
        """Return the traits of an item's kind, at the tide at which the item was found."""
        return tuple(
            replace(trait, add=self.whole("tide_gear", amount=trait.add, tide=item.tide))
            if item.tide and trait.add > 0 and trait.stat in self.tuning.tide_stats
            else trait
            for trait in self.traits(item.id)
        )

    def item_traits(self, item: Item) -> tuple[Trait, ...]:
        return self.own_traits(item) + self.affix_traits(item)

    def skill_abilities(self, skill: str, fork: str | None) -> tuple[str, ...]:
        """A fork that names any abilities replaces the skill's."""
        chosen = self.forks.get(fork or "")
        return (chosen.abilities if chosen else ()) or self.skills[skill].abilities

    def skill_of(self, node: str) -> str:
        """Return the skill that a fork belongs to. Anything else stands for itself."""
        return self.forks[node].skill if node in self.forks else node

    def forks_of(self, skill: str) -> list[str]:
        return self._forks_by_skill.get(skill, [])

    @cached_property
    def _forks_by_skill(self) -> dict[str, list[str]]:
        forks: dict[str, list[str]] = {}
        for fork, kind in self.forks.items():
            forks.setdefault(kind.skill, []).append(fork)
        return forks

    def step_of(self, skill: str) -> int:
        kind = self.skills[skill]
        return kind.step or self._last_steps[kind.branch]

    @cached_property
    def _last_steps(self) -> dict[str, int]:
        last: dict[str, int] = {}
        for kind in self.skills.values():
            last[kind.branch] = max(last.get(kind.branch, 1), kind.step or 1)
        return last

    def skills_on(self, branch: str) -> list[str]:
        """Return a branch's skills, from its first step to its last."""
        return sorted(
            (skill for skill, kind in self.skills.items() if kind.branch == branch), key=self.step_of
        )
