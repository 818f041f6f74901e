"""The pirate rules: a stats pack, and what the game itself reads from its entities."""

import math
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
    SkillKind,
    Tuning,
    Upgrade,
)
from doppleganger.core.items import Item
from doppleganger.core.words import Branch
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
    enemies: Mapping[str, EnemyKind]
    people: Mapping[str, PersonKind]
    quests: Mapping[str, QuestKind]
    elite_traits: Mapping[str, EliteTrait]
    upgrades: Mapping[str, Upgrade]
    characters: Mapping[str, Grants]
    """This holds both the characters and the archetypes."""

    @cached_property
    def grants(self) -> Mapping[str, Grants]:
        """This holds everything that can grant triggers and abilities, by id."""
        kinds = self.characters, self.gear, self.affixes, self.skills, self.upgrades, self.elite_traits
        return {name: each for kind in (*kinds, self.enemies) for name, each in kind.items()}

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

    def ranks_gained(self, skill: str, rank: int) -> tuple[str, ...]:
        """Return the upgrades that a skill has at that rank."""
        return self.skills[skill].ranks[: rank - 1] if skill in self.skills else ()

    def skill_traits(self, skill: str, rank: int) -> tuple[Trait, ...]:
        return tuple(
            trait for each in (skill, *self.ranks_gained(skill, rank)) for trait in self.traits(each)
        )

    def skill_abilities(self, skill: str, rank: int) -> tuple[str, ...]:
        """The latest rank that names any replaces those before it."""
        parts = (self.grants[each].abilities for each in reversed((skill, *self.ranks_gained(skill, rank))))
        return next(filter(None, parts), ())

    def branch(self, branch: Branch) -> list[str]:
        """Return a branch's skills, in the order in which they unlock."""
        skills = [skill for skill, kind in self.skills.items() if kind.branch == branch]
        return sorted(skills, key=lambda skill: self.skills[skill].step or math.inf)
