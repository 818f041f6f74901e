"""Finds, before a game runs, the faults that it would silently count as 0."""

from collections.abc import Collection, Iterator, Mapping

from stats.cycles import find_cycles
from stats.entities import Definition, Entity, Stat
from stats.formulas.formula import CompiledFormula, Formula, compiled
from stats.formulas.functions import LEVEL, left_name
from stats.graph import describe_cycle
from stats.problems import Problem, rationed_hints, unknown

_MOST_CYCLES = 100


@rationed_hints()
def find_problems(stats: Mapping[str, Stat], entities: Mapping[str, Entity]) -> list[Problem]:
    checker = _Checker(stats, entities)
    problems = [problem for stat in stats.values() for problem in checker.stat_problems(stat)]
    problems += [problem for entity in entities.values() for problem in checker.entity_problems(entity)]
    return [*problems, *checker.cycle_problems()]


class _Checker:
    def __init__(self, stats: Mapping[str, Stat], entities: Mapping[str, Entity]) -> None:
        self._stats = stats
        self._entities = entities
        self._names = dict.fromkeys([*stats, LEVEL])
        self._pools = [stat.id for stat in stats.values() if stat.holds_amount]
        self._archetypes = {entity.id: entity for entity in entities.values() if entity.kind == "archetype"}
        # Holding them keeps each compiled from its own check to the search for cycles.
        self._compiled: dict[str, CompiledFormula] = {}
        self._pools_read: set[str] = set()
        self._bound = {stat.binds: stat.id for stat in stats.values()}

    def stat_problems(self, stat: Stat) -> Iterator[Problem]:
        if stat.formula:
            yield from self._formula_problems(stat, "Formula", stat.formula.text, self._names)
        if stat.binds and self._bound[stat.binds] != stat.id:
            yield _problem(stat, "Binds", f"'{self._bound[stat.binds]}' binds '{stat.binds}' too")

    def entity_problems(self, entity: Entity) -> Iterator[Problem]:
        for stat, base in entity.stats.items():
            if stat not in self._stats:
                yield _problem(entity, "Stats", unknown("stat", stat, self._stats))
            if isinstance(base, Formula):
                yield from self._formula_problems(entity, f"Stats.{stat}", base.text, self._names)
        for index, trait in enumerate(entity.traits):
            key = f"Traits[{index}]"
            if trait.stat not in self._stats:
                yield _problem(entity, key, unknown("stat", trait.stat, self._stats))
            for part, text in (("Formula", trait.formula), ("If", trait.condition)):
                if text is not None:
                    yield from self._formula_problems(entity, f"{key}.{part}", text, self._names)
        if entity.archetype and entity.archetype not in self._archetypes:
            yield _problem(entity, "Archetype", unknown("archetype", entity.archetype, self._archetypes))
        if entity.exp_curve:
            yield from self._formula_problems(entity, "ExpCurve", entity.exp_curve.text, [LEVEL])
            yield from _curve_problems(entity, entity.exp_curve)
        if entity.formula:
            yield from self._formula_problems(entity, "Formula", entity.formula.text, entity.inputs)

    def cycle_problems(self) -> Iterator[Problem]:
        """Each cycle once, at the most general place: a stat, else an archetype, else another entity."""
        reported: set[frozenset[str]] = set()
        for culprit, members in find_cycles(self._stats, self._entities):
            if frozenset(members) not in reported:
                reported.add(frozenset(members))
                yield Problem(culprit.file, culprit.where, describe_cycle(members) + self._pool_hint(members))
            if len(reported) == _MOST_CYCLES:
                yield Problem(
                    culprit.file, "", f"the search for cycles stops at {_MOST_CYCLES}; mend these first"
                )
                return

    def _pool_hint(self, members: list[str]) -> str:
        pool = min(self._pools_read.intersection(members), default=None)
        return "" if pool is None else f" ({left_name(pool)} depends on {pool}, its maximum)"

    def _formula_problems(
        self, owner: Definition, key: str, text: str, names: Collection[str]
    ) -> Iterator[Problem]:
        formula = self._compiled[text] = compiled(text)
        self._pools_read.update(formula.pools)
        for fault in formula.faults(names, self._stats, self._pools):
            yield _problem(owner, key, f"in {formula}, {fault}")


def _curve_problems(entity: Entity, curve: Formula) -> Iterator[Problem]:
    formula = compiled(curve.text)
    if formula.is_random:
        yield _problem(entity, "ExpCurve", "it cannot use rand or chance")
    elif formula.pools:
        yield _problem(entity, "ExpCurve", "it cannot use left")
    elif not any(formula.faults([LEVEL])) and curve.evaluate({LEVEL: 1}) < 0.5:
        yield _problem(entity, "ExpCurve", "it asks for no experience at level 1, so nobody would leave it")


def _problem(owner: Definition, key: str, message: str) -> Problem:
    return Problem(owner.file, f"{owner.where}, {key}", message)
