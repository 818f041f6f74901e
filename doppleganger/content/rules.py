"""The pirate rules: a stats pack, and what the game itself reads from its entities."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from random import Random

from doppleganger.content.binds import LARGEST_NUMBER, Bind
from doppleganger.content.curios import BlessingKind, CurioKind
from doppleganger.content.gear import AffixKind, GearKind, Roll
from doppleganger.content.kinds import (
    EliteTrait,
    EnemyKind,
    Grants,
    MealKind,
    PersonKind,
    PotionKind,
    TokenKind,
    Tuning,
)
from doppleganger.content.logbook import DeedKind, FittingKind
from doppleganger.content.quests import QuestKind
from doppleganger.content.small_talk import BanterKind, RemarkKind
from doppleganger.content.tree import BranchKind, ForkKind, KeystoneKind, Node, SkillKind, branch_name
from doppleganger.content.voyages import GuardianKind, OmenKind, PrizeKind, TaskKind, WatersKind, WhisperKind
from doppleganger.core.items import AffixRoll, Item
from doppleganger.core.words import Slot
from stats import Pack, Trait


def summed(traits: Iterable[Trait]) -> list[Trait]:
    """Join the traits that differ only in what they add."""
    sums: dict[object, Trait] = {}
    for number, trait in enumerate(traits):
        kind = replace(trait, add=0, percent=0)
        # A formula or a factor counts again each time that it is given.
        key = number if trait.formula or trait.multiply != 1 else kind
        so_far = sums.get(key, kind)
        sums[key] = replace(so_far, add=so_far.add + trait.add, percent=so_far.percent + trait.percent)
    return list(sums.values())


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
    tokens: Mapping[str, TokenKind]
    meals: Mapping[str, MealKind]
    curios: Mapping[str, CurioKind]
    blessings: Mapping[str, BlessingKind]
    affixes: Mapping[str, AffixKind]
    skills: Mapping[str, SkillKind]
    forks: Mapping[str, ForkKind]
    keystones: Mapping[str, KeystoneKind]
    branch_entities: Mapping[str, BranchKind]
    enemies: Mapping[str, EnemyKind]
    remarks: Mapping[str, RemarkKind]
    banter: Mapping[str, BanterKind]
    people: Mapping[str, PersonKind]
    quests: Mapping[str, QuestKind]
    elite_traits: Mapping[str, EliteTrait]
    whispers: Mapping[str, WhisperKind]
    omens: Mapping[str, OmenKind]
    tasks: Mapping[str, TaskKind]
    prizes: Mapping[str, PrizeKind]
    waters: Mapping[str, WatersKind]
    guardians: Mapping[str, GuardianKind]
    deeds: Mapping[str, DeedKind]
    fittings: Mapping[str, FittingKind]
    upgrades: Mapping[str, Grants]
    characters: Mapping[str, Grants]
    """This holds both the characters and the archetypes."""

    @cached_property
    def grants(self) -> Mapping[str, Grants]:
        """This holds everything that can grant triggers and abilities, by id."""
        kinds = (
            self.characters,
            self.gear,
            self.affixes,
            self.meals,
            self.nodes,
            self.upgrades,
            self.elite_traits,
            self.whispers,
            self.omens,
            self.fittings,
        )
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
        """These are what takes a place in the bag."""
        return [*self.gear, *self.potions]

    @property
    def gifts(self) -> list[str]:
        """These are what a scenario or a cache can give."""
        return [*self.items, *self.tokens]

    def are_unfair(self, trait: str, other: str) -> bool:
        """Tell whether either of two elite traits excludes the other."""
        return other in self.elite_traits[trait].excludes or trait in self.elite_traits[other].excludes

    def small_talk_texts(self) -> Iterator[tuple[str, str]]:
        """Yield each text of a remark or of banter, after the id that has it."""
        for name, remark in self.remarks.items():
            yield from ((name, text) for text in (remark.says, remark.reply, remark.retort) if text)
        yield from ((name, line.says) for name, banter in self.banter.items() for line in banter.lines)

    def tier_of(self, item: Item) -> int:
        return item.tier or (self.gear[item.id].tier if item.id in self.gear else 0)

    def grade_of(self, item: Item) -> int:
        return self.tier_of(item) + item.tide

    def base_of(self, item: Item) -> str | None:
        """Return the plain gear that a piece which grows is built on, at the piece's tier."""
        kind, tier = self.gear.get(item.id), self.tier_of(item)
        alike = self._bases.get((kind.slot, kind.look), {}) if kind and kind.grows else {}
        return alike.get(max((each for each in alike if each <= tier), default=-1))

    @cached_property
    def _bases(self) -> dict[tuple[Slot, str], dict[int, str]]:
        """The first of each tier counts, so that a mod's new sabre does not change the game's uniques."""
        bases: dict[tuple[Slot, str], dict[int, str]] = {}
        for gear, kind in self.gear.items():
            if not (kind.power or kind.grows):
                bases.setdefault((kind.slot, kind.look), {}).setdefault(kind.tier, gear)
        return bases

    def granters_in(self, item: Item) -> list[str]:
        """Return the ids whose triggers and abilities an item grants."""
        return [*filter(None, [self.base_of(item)]), item.id, *(affix.id for affix in item.affixes)]

    def roll_of(self, name: str) -> Roll | None:
        """Return the range of an affix, or that of a unique's power."""
        return self.affixes.get(name) or (self.gear[name].roll if name in self.gear else None)

    def rolls_of(self, item: Item) -> list[AffixRoll]:
        """Return the roll of a unique's power, under the item's own id, and then the known affixes."""
        own = self.roll_of(item.id)
        power = [AffixRoll(id=item.id, roll=own.middle if item.roll is None else item.roll)] if own else []
        return power + [affix for affix in item.affixes if affix.id in self.affixes]

    def rolled_trait(self, rolled: AffixRoll) -> Trait:
        """A roll with no stat is tagged with its owner, whose triggers then read it."""
        kind = self.roll_of(rolled.id)
        if kind is None or kind.stat is None:
            return Trait(self.pack.binds[Bind.ROLL], add=rolled.roll, tags=(rolled.id,))
        add, percent = (0, rolled.roll) if kind.percent else (rolled.roll, 0)
        return Trait(kind.stat, add=add, percent=percent, tags=kind.tags, condition=kind.if_)

    def own_traits(self, item: Item) -> tuple[Trait, ...]:
        """Return the traits of an item's kind and of its base, at the tide at which the item was found."""
        return tuple(
            replace(trait, add=self.whole("tide_gear", amount=trait.add, tide=item.tide))
            if item.tide and trait.add > 0 and trait.stat in self.tuning.tide_stats
            else trait
            for trait in summed([*self.traits(self.base_of(item) or ""), *self.traits(item.id)])
        )

    def item_traits(self, item: Item) -> tuple[Trait, ...]:
        return (*self.own_traits(item), *map(self.rolled_trait, self.rolls_of(item)))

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
