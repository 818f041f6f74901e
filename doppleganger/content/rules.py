"""The pirate rules: a stats pack, and what the game itself reads from its entities."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from functools import cached_property, partial
from pathlib import Path
from random import Random

from doppleganger.content.art_index import looks
from doppleganger.content.binds import LARGEST_NUMBER, Bind
from doppleganger.content.kinds import (
    AffixKind,
    EliteTrait,
    EnemyKind,
    GearKind,
    PersonKind,
    PotionKind,
    QuestKind,
    SkillKind,
    Tuning,
)
from doppleganger.content.mods import NOT_RULES, is_not_rules, rule_folders
from doppleganger.content.record import Record, host_keys_of, records_in
from doppleganger.content.references import lost_essentials, missing_references, removals
from doppleganger.core.folders import RESOURCES
from doppleganger.core.items import Item
from doppleganger.core.words import Branch
from stats import Pack, PackError, Trait, load_pack
from stats.problems import rationed_hints

_SCHEMAS: dict[str, type[Record]] = {
    "gear": GearKind,
    "potion": PotionKind,
    "affix": AffixKind,
    "skill": SkillKind,
    "enemy": EnemyKind,
    "person": PersonKind,
    "quest": QuestKind,
    "tuning": Tuning,
    "effect": Record,
    "elite_trait": EliteTrait,
}


@dataclass(frozen=True)
class PackRules:
    """What the campaign's rules and the maze's both ask of their pack."""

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
        """Nothing for an id that is no longer known: a save keeps such ids."""
        known = self.pack.entities.get(entity)
        return tuple(trait for trait in known.traits if trait.stat in self.pack.stats) if known else ()

    def name(self, entity: str) -> str:
        """The translation key of its name."""
        known = self.pack.entities.get(entity)
        return known.name if known else entity

    def whole(self, formula: str, rng: Random | None = None, **inputs: float) -> int:
        """A price or a bounty, which is never negative."""
        return max(0, min(round(self.pack.formulas[formula].evaluate(inputs, rng)), LARGEST_NUMBER))


@dataclass(frozen=True)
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

    @property
    def items(self) -> list[str]:
        return [*self.gear, *self.potions]

    @property
    def elites(self) -> list[str]:
        """The enemies that have a picture as an elite."""
        drawn = looks("", ".elite/idle/s")
        return [enemy for enemy, kind in self.enemies.items() if kind.look in drawn and not kind.boss]

    def affix_traits(self, item: Item) -> tuple[Trait, ...]:
        rolled = [(self.affixes[affix.id], affix.roll) for affix in item.affixes if affix.id in self.affixes]
        return tuple(
            Trait(kind.stat, percent=roll) if kind.percent else Trait(kind.stat, add=roll)
            for kind, roll in rolled
        )

    def own_traits(self, item: Item) -> tuple[Trait, ...]:
        """Those of its kind, at the tide at which it was found."""
        return tuple(
            replace(trait, add=self.whole("tide_gear", amount=trait.add, tide=item.tide))
            if item.tide and trait.add > 0 and trait.stat in self.tuning.tide_stats
            else trait
            for trait in self.traits(item.id)
        )

    def item_traits(self, item: Item) -> tuple[Trait, ...]:
        return self.own_traits(item) + self.affix_traits(item)

    def skill_traits(self, skill: str, rank: int) -> tuple[Trait, ...]:
        """What she has for good from it."""
        ranks = self.skills[skill].ranks[: rank - 1] if skill in self.skills else ()
        return self.traits(skill) + tuple(trait for each in ranks for trait in self.traits(each.always or ""))

    def effect_traits(self, skill: str, rank: int) -> tuple[Trait, ...]:
        """What she has for a while when she casts it."""
        kind = self.skills[skill]
        effects = [kind.effect or "", *filter(None, (each.effect for each in kind.ranks[: rank - 1]))]
        return self.traits(effects[-1])

    def branch(self, branch: Branch) -> list[str]:
        """Its skills, in the order in which they unlock."""
        skills = [skill for skill, kind in self.skills.items() if kind.branch == branch]
        return sorted(skills, key=lambda skill: self.skills[skill].step)


def read_pack(path: Path, *mods: Path) -> Pack:
    """Any pack, with the game's own keys and binds allowed in it."""
    return load_pack(
        path,
        *rule_folders(mods),
        host_keys=host_keys_of(_SCHEMAS),
        binds=list(Bind),
        ignore=NOT_RULES,
        skip=is_not_rules,
    )


@rationed_hints()
def load_rules(*mods: Path, own: Path = RESOURCES, replacing: Pack | None = None) -> Rules:
    """Raises PackError for what the game cannot run with. What it can is left to `Pack.check`.

    `own` holds the game's own rules. `replacing` is the pack of a running game that is to adopt these.
    """
    pack = read_pack(own, *mods)
    if replacing and (problems := list(removals(pack, replacing))):
        raise PackError(problems)
    model = replacing or (read_pack(own) if mods else None)
    problems = list(lost_essentials(pack, model)) if model else []

    records = partial(records_in, pack, problems)
    tunings, gear, potions = (
        records("tuning", Tuning),
        records("gear", GearKind),
        records("potion", PotionKind),
    )
    affixes, skills, enemies = (
        records("affix", AffixKind),
        records("skill", SkillKind),
        records("enemy", EnemyKind),
    )
    people, quests = records("person", PersonKind), records("quest", QuestKind)
    traits = records("elite_trait", EliteTrait)
    if problems:
        raise PackError(problems)
    rules = Rules(pack, tunings["pirate"], gear, potions, affixes, skills, enemies, people, quests, traits)
    if problems := missing_references(rules):
        raise PackError(problems)
    return rules
