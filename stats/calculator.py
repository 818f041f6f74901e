"""Makes each value from its base, bonus and traits, and keeps all of them up to date."""

import copy
import math
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping
from itertools import chain

from stats.blueprint import Blueprint, Term, by_stat, readers_in, reading_pools, stats_set_by
from stats.formulas.formula import CompiledFormula, linked_name
from stats.formulas.functions import LEVEL, KeptRolls, left_name
from stats.graph import describe_cycle, downstream, is_cycle
from stats.problems import rationed_hints, unknown, warn_once
from stats.tags import folded_tags


class Calculator:
    """One character's numbers.

    The methods that change something return the names that they touched. `settle` then recomputes
    what depends on those, so that several changes can count as one.
    """

    def __init__(
        self, blueprint: Blueprint, level: int, seed: int, links: Mapping[str, "Calculator"]
    ) -> None:
        self.blueprint = blueprint
        self.links = links
        self.bonuses: dict[str, float] = {}
        self.sources: dict[str, tuple[Term, ...]] = {}
        self.values: dict[str, float]
        """Each stat's final value, and the level: all the names that a formula can read."""
        self.pools = dict.fromkeys(blueprint.pools, math.inf)
        """What is left in each. One may be above its maximum while values settle, so read `current`."""
        self.tags: frozenset[str] = frozenset()
        """What the values are for. Only a copy made by `for_tags` has any."""
        self.seed = seed
        self._attached_pool_terms: tuple[Term, ...] = ()
        self._attached: dict[str, tuple[Term, ...]] = {}
        self._attached_readers: dict[str, tuple[str, ...]] = {}
        self._cycles: dict[str, frozenset[str]]
        self._start(level)
        self.pools = {pool: max(0.0, self.values[pool]) for pool in blueprint.pools}

    def __getitem__(self, stat: str) -> float:
        return self.values[stat]

    @property
    def level(self) -> int:
        return int(self.values[LEVEL])

    @property
    def archetype(self) -> str | None:
        return self.blueprint.archetype.id if self.blueprint.archetype else None

    def copy(self) -> "Calculator":
        twin = copy.copy(self)
        twin.bonuses, twin.sources, twin.values = dict(self.bonuses), dict(self.sources), dict(self.values)
        twin._attached, twin._attached_readers = dict(self._attached), dict(self._attached_readers)
        twin._cycles = dict(self._cycles)
        twin.pools = dict(self.pools)
        return twin

    def copy_with_links(self) -> "Calculator":
        """A copy that no change to a linked sheet can reach."""
        twin = self.copy()
        twin.links = {who: link.copy_with_links() for who, link in self.links.items()}
        return twin

    def for_tags(self, tags: Collection[str]) -> "Calculator":
        """The same character's numbers for something with these tags, to be read at once."""
        if not tags:
            return self
        twin = self.copy()
        twin.pools = {pool: self.current(pool) for pool in self.pools}
        twin.tags = frozenset(folded_tags(tags))
        twin.links = {who: link.for_tags(tags) for who, link in self.links.items()}
        touched = [term.stat for term in self.all_traits() if term.tags and twin.tags.issuperset(term.tags)]
        for who, link in twin.links.items():
            untagged = self.links[who].values
            touched += [linked_name(who, name) for name in untagged if link[name] != untagged[name]]
        twin.settle(touched)
        return twin

    def tagged_names(self) -> frozenset[str]:
        """The names whose values may differ with tags: those with a tagged trait, and all that read them."""
        starts = [term.stat for term in self.all_traits() if term.tags]
        starts += [linked_name(who, name) for who, link in self.links.items() for name in link.tagged_names()]
        return frozenset(chain.from_iterable(downstream(starts, self.readers)) if starts else ())

    def attach(self, source: str, terms: Iterable[Term]) -> list[str]:
        known = tuple(terms)
        if not all(term.stat in self.blueprint.stats for term in known):
            with rationed_hints():
                known = tuple(term for term in known if self._exists(term.stat))
        touched = self.detach(source)
        self.sources[source] = known
        self._attached_pool_terms += tuple(reading_pools(known))
        for stat, added in by_stat(known).items():
            self._attached[stat] = self._attached.get(stat, ()) + added
        for name, readers in readers_in(known).items():
            self._attached_readers[name] = self._attached_readers.get(name, ()) + readers
        return touched + [term.stat for term in known]

    def detach(self, source: str) -> list[str]:
        terms = self.sources.pop(source, ())
        if not terms:
            return []
        gone = set(map(id, terms))
        if self._attached_pool_terms:
            self._attached_pool_terms = tuple(t for t in self._attached_pool_terms if id(t) not in gone)
        for stat in {term.stat for term in terms}:
            self._attached[stat] = tuple(kept for kept in self._attached[stat] if id(kept) not in gone)
        for name, readers in readers_in(terms).items():
            left = Counter(self._attached_readers[name]) - Counter(readers)
            self._attached_readers[name] = tuple(left.elements())
        return [term.stat for term in terms]

    def add_bonus(self, stat: str, amount: float) -> list[str]:
        self.bonuses[stat] = self.bonuses.get(stat, 0.0) + amount
        return [stat] if self._exists(stat) else []

    def set_level(self, level: int) -> list[str]:
        self.values[LEVEL] = float(level)
        return [LEVEL]

    def set_blueprint(self, blueprint: Blueprint) -> list[str]:
        """Change to the same character's blueprint for another archetype."""
        touched = stats_set_by(self.blueprint.archetype) + stats_set_by(blueprint.archetype)
        self.blueprint = blueprint
        return [stat for stat in touched if self._exists(stat)]

    def settle(self, touched: Iterable[str]) -> dict[str, float]:
        """Recompute what depends on `touched`, each stat at most once. Gives the old values that changed."""
        stale = dict.fromkeys(touched)
        old_values: dict[str, float] = {}
        for group in downstream(tuple(stale), self.readers):
            cycle = self._as_cycle(group)
            for name in group:
                cycle_changed = self._mark_cycle(name, cycle)
                if (name in stale or cycle_changed) and self._refresh(name, old_values):
                    stale.update(dict.fromkeys(self.readers(name)))
        return old_values

    def traits(self, stat: str) -> tuple[Term, ...]:
        return self.blueprint.traits.get(stat, ()) + self._attached.get(stat, ())

    def all_traits(self) -> Iterator[Term]:
        return chain(*self.blueprint.traits.values(), *self.sources.values())

    def pool_terms(self) -> tuple[Term, ...]:
        """The bases and traits that read what is left in a pool, its own or a linked character's."""
        return self.blueprint.pool_terms + self._attached_pool_terms

    def current(self, pool: str) -> float:
        """What is left in a pool. Tags may change its maximum, but never this."""
        return self.pools[pool] if self.tags else max(0.0, min(self.pools[pool], self.values[pool]))

    def pools_read(self, formula: CompiledFormula) -> dict[str, float]:
        """What is left in the pools that a formula reads, under names such as `owner.left(health)`."""
        amounts = {left_name(pool): self.current(pool) for pool in formula.pools if pool in self.pools}
        for who, pool in formula.linked_pools:
            if (link := self.links.get(who)) and pool in link.pools:
                amounts[linked_name(who, left_name(pool))] = link.current(pool)
        return amounts

    def value(self, stat: str, base: float | None = None) -> float:
        if base is None:
            return self.values[stat]
        return self.blueprint.stats[stat].fit(self.unrounded(stat, finite(base)))

    def base(self, stat: str) -> float:
        term = self.blueprint.bases[stat]
        return term.add + self.formula_value(term)

    def unrounded(self, stat: str, base: float | None = None) -> float:
        """Base, bonus and traits together. Exact sums and a sorted product make their order irrelevant."""
        amounts = [self.base(stat) if base is None else base, self.bonuses.get(stat, 0.0)]
        percents, multipliers, override = [100.0], [], None
        for term in self.traits(stat):
            if (term.tags or term.condition) and not self._counts(term):
                continue
            amounts += term.add, self.formula_value(term)
            percents.append(term.percent)
            if term.multiply != 1:
                multipliers.append(term.multiply)
            if term.override is not None:
                override = term.override
        if override is not None:
            return float(override)
        try:
            total = math.fsum(amounts) * math.fsum(percents) / 100
        except OverflowError:
            total = math.inf
        if multipliers:
            total *= math.prod(sorted(multipliers))
        if not math.isfinite(total):
            warn_once(f"the stat '{stat}' is too large; it counts as 0")
            return 0.0
        return total

    def formula_value(self, term: Term) -> float:
        return 0.0 if term.formula is None else self._evaluate(term.formula, term)

    def condition_holds(self, term: Term) -> bool:
        return term.condition is None or self._evaluate(term.condition, term) != 0

    def readers(self, name: str) -> tuple[str, ...]:
        return self.blueprint.readers.get(name, ()) + self._attached_readers.get(name, ())

    def _counts(self, term: Term) -> bool:
        return self.tags.issuperset(term.tags) and self.condition_holds(term)

    def _evaluate(self, formula: CompiledFormula, term: Term) -> float:
        cycle = self._cycles.get(term.stat)
        if cycle and not cycle.isdisjoint(formula.needs):
            return 0.0
        rolls, names = None, self.values
        if formula.is_random:
            rolls = KeptRolls(f"{self.seed}/{term.stat}/{term.source}/{formula.text}")
        if formula.pools:
            names = {name: names[name] for name in formula.names if name in names} | self.pools_read(formula)
        return formula.evaluate(names, rolls, self.links)

    def _start(self, level: int) -> None:
        blueprint = self.blueprint
        if level in blueprint.fresh_values:
            values, cycles = blueprint.fresh_values[level]
            self.values, self._cycles = dict(values), dict(cycles)
            if blueprint.personal:
                self.settle(blueprint.personal)
            return
        with rationed_hints():
            for owner in blueprint.owners:
                for stat in stats_set_by(owner):
                    self._exists(stat)
        self.values, self._cycles = dict.fromkeys(blueprint.stats, 0.0) | {LEVEL: float(level)}, {}
        self.settle(blueprint.stats)
        blueprint.fresh_values[level] = dict(self.values), dict(self._cycles)

    def _as_cycle(self, group: list[str]) -> frozenset[str] | None:
        if not is_cycle(group, self.readers):
            return None
        warn_once(f"{describe_cycle(group)}; the formulas that make the cycle count as 0")
        return frozenset(group)

    def _mark_cycle(self, name: str, cycle: frozenset[str] | None) -> bool:
        """Record the cycle that `name` is in, if any, and tell whether it is or was in one."""
        if cycle is None:
            return self._cycles.pop(name, None) is not None
        self._cycles[name] = cycle
        return True

    def _refresh(self, name: str, old_values: dict[str, float]) -> bool:
        """Recompute a stat, and tell whether it changed. Names that are no stat arrive changed."""
        stat = self.blueprint.stats.get(name)
        if stat is None:
            return True
        value = stat.fit(self.unrounded(name))
        if value == self.values[name]:
            return False
        old_values[name], self.values[name] = self.values[name], value
        return True

    def _exists(self, stat: str) -> bool:
        """An unknown stat is only logged: it may come from an old save, or a mod that is gone."""
        exists = stat in self.blueprint.stats
        if not exists:
            warn_once(f"ignored a change to an {unknown('stat', stat, self.blueprint.stats)}")
        return exists


def finite(amount: float) -> float:
    if not math.isfinite(amount):
        raise ValueError(f"expected a finite amount, not {amount}")
    return float(amount)
