"""The pirate rules: a stats pack, and what the game itself reads from its entities."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from pydantic.alias_generators import to_pascal

from doppleganger.content.binds import Bind
from doppleganger.content.kinds import AffixKind, EnemyKind, GearKind, PotionKind, SkillKind, Tuning
from doppleganger.content.record import Record
from doppleganger.core.errors import InputError, unknown
from doppleganger.core.folders import RESOURCES
from doppleganger.core.items import Item
from doppleganger.core.words import Branch
from stats import Pack, PackError, Trait, load_pack

PIRATE_PACK = RESOURCES / "rules"
_SCHEMAS: dict[str, type[Record]] = {
    "gear": GearKind,
    "potion": PotionKind,
    "affix": AffixKind,
    "skill": SkillKind,
    "enemy": EnemyKind,
    "tuning": Tuning,
    "effect": Record,
    "elite_trait": Record,
}
_R = TypeVar("_R", bound=Record)


@dataclass(frozen=True)
class Rules:
    pack: Pack
    tuning: Tuning
    gear: Mapping[str, GearKind]
    potions: Mapping[str, PotionKind]
    affixes: Mapping[str, AffixKind]
    skills: Mapping[str, SkillKind]
    enemies: Mapping[str, EnemyKind]
    elite_traits: tuple[str, ...]

    def traits(self, entity: str) -> tuple[Trait, ...]:
        """Nothing for an id that is no longer known: a save keeps such ids."""
        known = self.pack.entities.get(entity)
        return known.traits if known else ()

    def name(self, entity: str) -> str:
        """The translation key of its name."""
        known = self.pack.entities.get(entity)
        return known.name if known else entity

    def affix_traits(self, item: Item) -> tuple[Trait, ...]:
        rolled = [(self.affixes[affix.id], affix.roll) for affix in item.affixes if affix.id in self.affixes]
        return tuple(
            Trait(kind.stat, percent=roll) if kind.percent else Trait(kind.stat, add=roll)
            for kind, roll in rolled
        )

    def item_traits(self, item: Item) -> tuple[Trait, ...]:
        return self.traits(item.id) + self.affix_traits(item)

    def branch(self, branch: Branch) -> list[str]:
        """Its skills, in the order in which they unlock."""
        skills = [skill for skill, kind in self.skills.items() if kind.branch == branch]
        return sorted(skills, key=lambda skill: self.skills[skill].step)


def load_rules(*overlays: Path) -> Rules:
    host_keys = {kind: [to_pascal(name) for name in schema.model_fields] for kind, schema in _SCHEMAS.items()}
    pack = load_pack(PIRATE_PACK, *overlays, host_keys=host_keys, binds=list(Bind))
    if problems := pack.check():
        raise PackError(problems)
    rules = Rules(
        pack=pack,
        tuning=_records(pack, "tuning", Tuning)["pirate"],
        gear=_records(pack, "gear", GearKind),
        potions=_records(pack, "potion", PotionKind),
        affixes=_records(pack, "affix", AffixKind),
        skills=_records(pack, "skill", SkillKind),
        enemies=_records(pack, "enemy", EnemyKind),
        elite_traits=tuple(_ids(pack, "elite_trait")),
    )
    _check_references(rules)
    return rules


def _ids(pack: Pack, kind: str) -> list[str]:
    return [entity.id for entity in pack.entities.values() if entity.kind == kind]


def _records(pack: Pack, kind: str, schema: type[_R]) -> dict[str, _R]:
    entities = [pack.entities[entity] for entity in _ids(pack, kind)]
    return {entity.id: schema.read(dict(entity.extra), entity.file, entity.where) for entity in entities}


def _check_references(rules: Rules) -> None:
    pack, tuning = rules.pack, rules.tuning

    def require(owner: str, what: str, name: str, known: Iterable[str]) -> None:
        if name not in known:
            entity = pack.entities[owner]
            raise InputError(entity.file, entity.where, unknown(what, name, known))

    for bind in Bind:
        if bind not in pack.binds:
            raise InputError(PIRATE_PACK, "stats", f'no stat has "Binds": "{bind}"')
    for affix, affix_kind in rules.affixes.items():
        require(affix, "stat", affix_kind.stat, pack.stats)
    for skill, skill_kind in rules.skills.items():
        if skill_kind.charge:
            require(skill, "effect", skill_kind.charge.effect, _ids(pack, "effect"))
    require("pirate", "archetype", tuning.start_archetype, _ids(pack, "archetype"))
    require("pirate", "skill", tuning.start_skill, rules.skills)
    for gear in tuning.start_gear:
        require("pirate", "gear", gear, rules.gear)
    for item in tuning.start_bag:
        require("pirate", "item", item.id, [*rules.gear, *rules.potions])
