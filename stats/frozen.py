"""A sheet's numbers at one moment, for whatever must keep them: a projectile, a trap, a lasting effect."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from types import MappingProxyType

from stats.blueprint import Term
from stats.calculator import Calculator, finite
from stats.problems import unknown

# A game may ask with a new base at every blow, so the answers cannot all be kept.
_MOST_ANSWERS = 1024


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class FrozenSheet:
    """Gives the answers that a sheet gave when `Sheet.frozen` was called. It holds no pool's amount."""

    values: Mapping[str, float]
    """Every stat and `level`, as a formula takes its names."""
    level: int
    archetype: str | None
    _calculator: Calculator
    _values: dict[str, float]
    _tagged: frozenset[str]
    _modified: frozenset[str]
    _by_tags: dict[frozenset[str], Calculator] = field(default_factory=dict)
    _answers: dict[tuple[str, frozenset[str], float | None], float] = field(default_factory=dict)

    # Python would otherwise loop over it by asking for frozen[0], frozen[1]…
    __iter__ = None

    def __getitem__(self, stat: str) -> float:
        try:
            return self._values[stat]
        except KeyError:
            raise self._unknown(stat) from None

    def value(self, stat: str, tags: Collection[str] = (), base: float | None = None) -> float:
        """The stat for something with these tags. `base` stands in for the stat's own base."""
        try:
            if base is None:
                if stat not in self._tagged:
                    return self._values[stat]
            elif stat not in self._modified:
                return self._calculator.blueprint.stats[stat].fit(finite(base))
        except KeyError:
            raise self._unknown(stat) from None
        question = stat, frozenset((tags,) if isinstance(tags, str) else tags), base
        answer = self._answers.get(question)
        if answer is None:
            if len(self._answers) == _MOST_ANSWERS:
                self._answers.clear()
                self._by_tags.clear()
            answer = self._answers[question] = self._work_out(*question)
        return answer

    def __reduce__(self) -> tuple[object, tuple[Calculator]]:
        return freeze, (self._calculator,)

    def _work_out(self, stat: str, tags: frozenset[str], base: float | None) -> float:
        if stat not in self._tagged:
            return self._calculator.value(stat, base)
        if tags not in self._by_tags:
            self._by_tags[tags] = self._calculator.for_tags(tags)
        return self._by_tags[tags].value(stat, base)

    def _unknown(self, stat: str) -> KeyError:
        return KeyError(unknown("stat", stat, self._calculator.blueprint.stats))


def freeze(live: Calculator) -> FrozenSheet:
    kept = live.copy_with_links()
    modified = frozenset([*kept.bonuses, *(term.stat for term in kept.all_traits())])
    return FrozenSheet(
        MappingProxyType(kept.values),
        kept.level,
        kept.archetype,
        kept,
        kept.values,
        kept.tagged_names(),
        modified.intersection(kept.blueprint.stats),
    )


def outlasts_pool_change(frozen: FrozenSheet, live: Calculator) -> bool:
    """Whether the view still gives the sheet's answers, when only pools have moved since it was made."""
    return _answer_alike(frozen._calculator, live, frozen._tagged)


def _answer_alike(old: Calculator, new: Calculator, tagged: frozenset[str]) -> bool:
    # Equal values are not enough: a condition may have switched a trait that shows only with tags or a base.
    return (
        old.values == new.values
        and all(_term_alike(term, old, new, tagged) for term in new.pool_terms())
        and all(_answer_alike(link, new.links[who], link.tagged_names()) for who, link in old.links.items())
    )


def _term_alike(term: Term, old: Calculator, new: Calculator, tagged: frozenset[str]) -> bool:
    if not tagged.isdisjoint(term.reads):
        # Its result may differ for each set of tags, so only the pools themselves can be compared.
        return all(old.pools_read(formula) == new.pools_read(formula) for formula in term.formulas)
    if term is new.blueprint.bases[term.stat] and term.stat not in tagged:
        return True
    holds = new.condition_holds(term)
    return holds == old.condition_holds(term) and (
        not holds or new.formula_value(term) == old.formula_value(term)
    )
