"""The part of a sheet that follows from its character and archetype, and is shared by all their sheets."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from stats.entities import Definition, Entity, Stat, Trait
from stats.formulas.formula import CompiledFormula, Formula, compiled


class Term(NamedTuple):
    """A stat's base or one of its traits, with where it came from. It adds `add` plus `formula`."""

    stat: str
    source: str
    name: str | None
    add: float
    percent: float
    formula: CompiledFormula | None
    multiply: float = 1
    override: float | None = None
    tags: tuple[str, ...] = ()
    condition: CompiledFormula | None = None

    @property
    def formulas(self) -> tuple[CompiledFormula, ...]:
        return tuple(filter(None, (self.formula, self.condition)))

    @property
    def reads(self) -> tuple[str, ...]:
        own = self.formula.reads if self.formula else ()
        return own + self.condition.reads if self.condition else own


def trait_terms(traits: Iterable[Trait], source: str, name: str | None) -> tuple[Term, ...]:
    return tuple(
        Term(
            trait.stat,
            source,
            name,
            trait.add,
            trait.percent,
            None if trait.formula is None else compiled(trait.formula),
            trait.multiply,
            trait.override,
            trait.tags,
            None if trait.condition is None else compiled(trait.condition),
        )
        for trait in traits
    )


def reading_pools(terms: Iterable[Term]) -> list[Term]:
    return [
        term
        for term in terms
        if (term.formula and term.formula.reads_pools) or (term.condition and term.condition.reads_pools)
    ]


class Blueprint:
    """Each stat's base and inborn traits, and which stats read which names."""

    def __init__(self, stats: Mapping[str, Stat], character: Entity | None, archetype: Entity | None) -> None:
        self.stats = stats
        self.character = character
        self.archetype = archetype
        self.owners = [entity for entity in (character, archetype) if entity]
        self.rank = {stat: rank for rank, stat in enumerate(stats)}
        self.pools = tuple(stat.id for stat in stats.values() if stat.holds_amount)
        self.bases = {stat.id: self._base(stat) for stat in stats.values()}
        traits = [term for owner in self.owners for term in trait_terms(owner.traits, owner.id, owner.name)]
        if character:
            # The last override wins, and a character's must win over its archetype's.
            traits.sort(key=lambda term: term.override is not None and term.source == character.id)
        self.traits = by_stat(term for term in traits if term.stat in stats)
        terms = [*self.bases.values(), *(term for term in traits if term.stat in stats)]
        self.readers = readers_in(terms)
        self.pool_terms = tuple(reading_pools(terms))
        self.personal = tuple(term.stat for term in terms if _is_personal(term))
        """The stats that may differ between two fresh sheets: those that roll, or read a link."""
        self.fresh_values: dict[int, tuple[dict[str, float], dict[str, frozenset[str]]]] = {}
        """By level, the values and cycles of the first sheet made, for later ones to copy."""

    def readers_of(self, name: str) -> tuple[str, ...]:
        return self.readers.get(name, ())

    def _base(self, stat: Stat) -> Term:
        for owner in self.owners:
            if stat.id in owner.stats:
                return _base_term(stat.id, owner, owner.stats[stat.id])
        return _base_term(stat.id, stat, stat.formula or stat.default)


def stats_set_by(entity: Entity | None) -> list[str]:
    return [*entity.stats, *(trait.stat for trait in entity.traits)] if entity else []


def _base_term(stat: str, origin: Definition, base: float | Formula) -> Term:
    if isinstance(base, Formula):
        return Term(stat, origin.id, origin.name, 0.0, 0.0, compiled(base.text))
    return Term(stat, origin.id, origin.name, base, 0.0, None)


def _is_personal(term: Term) -> bool:
    return any(formula.is_random or formula.links for formula in term.formulas)


def by_stat(terms: Iterable[Term]) -> dict[str, tuple[Term, ...]]:
    grouped: dict[str, list[Term]] = {}
    for term in terms:
        grouped.setdefault(term.stat, []).append(term)
    return {stat: tuple(group) for stat, group in grouped.items()}


def readers_in(terms: Iterable[Term]) -> dict[str, tuple[str, ...]]:
    readers: dict[str, list[str]] = {}
    for term in terms:
        for name in term.reads:
            readers.setdefault(name, []).append(term.stat)
    return {name: tuple(stats) for name, stats in readers.items()}
