"""Answers "why is this number what it is?" with the steps that made it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Literal

from stats.blueprint import Term
from stats.calculator import Calculator
from stats.formulas.formula import CompiledFormula, linked_name
from stats.formulas.functions import left_name
from stats.rounding import round_half_away

Kind = Literal[
    "total", "base", "input", "bonus", "add", "percent", "multiply", "override", "rounded", "limit"
]
Skipped = Literal["tags", "condition", "override"]

GIVEN = "given"
"""The source of a base that the caller gave."""
_TRAIT_KINDS: tuple[Kind, ...] = ("add", "percent", "multiply", "override")

# Below this, a difference is float noise, and not a rounding that a player should be told about.
_UNNOTICED = 1e-9


@dataclass(frozen=True, slots=True)
class Explanation:
    """One step in the making of a value. A `total` has the others as children, in this order:

    base      the starting number; its source is the character, the archetype, the stat itself or `given`
    bonus     the permanent bonuses, if any
    add       what one trait adds
    percent   one trait's percentage
    multiply  one trait's multiplier
    override  the value that one trait sets
    rounded   the value after rounding, if that changed it
    limit     the value after `min` or `max` (the source), if that changed it

    A step with a formula or a condition has an `input` child for each name that those read: a stat,
    `level`, `left(health)`, or a linked character's, as in `owner.attack` and `owner.left(health)`.
    """

    kind: Kind
    source: str
    name: str | None
    """A translation key for the source, if it has one."""
    value: float
    formula: str | None = None
    seconds_left: float | None = None
    children: tuple["Explanation", ...] = ()
    tags: tuple[str, ...] = ()
    """Those that the trait needs. For a `total`, those that were asked for."""
    condition: str | None = None
    skipped: Skipped | None = None
    """Why the step does not count now: its `tags`, its `condition`, or an `override` that wins over it."""


def explain(
    calculator: Calculator, stat: str, base: float | None, seconds_left: Mapping[str, float]
) -> Explanation:
    value = calculator.value(stat, base)
    steps = [
        _base(calculator, stat) if base is None else Explanation("base", GIVEN, None, float(base)),
        *_bonus(calculator, stat),
        *_traits(calculator, stat, seconds_left),
    ]
    children = (*_overridden(steps), *_fitting(calculator, stat, base, value))
    name, tags = calculator.blueprint.stats[stat].name, tuple(sorted(calculator.tags))
    return Explanation("total", stat, name, value, children=children, tags=tags)


def _base(calculator: Calculator, stat: str) -> Explanation:
    term = calculator.blueprint.bases[stat]
    text = term.formula.text if term.formula else None
    inputs = _inputs(calculator, term.formula)
    return Explanation("base", term.source, term.name, calculator.base(stat), text, children=inputs)


def _bonus(calculator: Calculator, stat: str) -> Iterator[Explanation]:
    if amount := calculator.bonuses.get(stat):
        yield Explanation("bonus", "bonus", None, amount)


def _traits(calculator: Calculator, stat: str, seconds_left: Mapping[str, float]) -> list[Explanation]:
    steps = [
        Explanation(
            kind,
            term.source,
            term.name,
            value,
            formula.text if formula else None,
            seconds_left.get(term.source),
            _inputs(calculator, formula, term.condition),
            term.tags,
            term.condition.text if term.condition else None,
            _why_skipped(calculator, term),
        )
        for term in calculator.traits(stat)
        for kind, value, formula in _parts(calculator, term)
    ]
    return sorted(steps, key=lambda step: _TRAIT_KINDS.index(step.kind))


def _parts(calculator: Calculator, term: Term) -> Iterator[tuple[Kind, float, CompiledFormula | None]]:
    if term.add:
        yield "add", term.add, None
    if term.formula:
        yield "add", calculator.formula_value(term), term.formula
    if term.percent:
        yield "percent", term.percent, None
    if term.multiply != 1:
        yield "multiply", term.multiply, None
    if term.override is not None:
        yield "override", term.override, None


def _why_skipped(calculator: Calculator, term: Term) -> Skipped | None:
    if not calculator.tags.issuperset(term.tags):
        return "tags"
    return None if calculator.condition_holds(term) else "condition"


def _overridden(steps: list[Explanation]) -> list[Explanation]:
    """The steps, with all that the winning override replaces marked as skipped."""
    winner = next((step for step in reversed(steps) if step.kind == "override" and not step.skipped), None)
    if winner is None:
        return steps
    return [step if step is winner or step.skipped else replace(step, skipped="override") for step in steps]


def _fitting(calculator: Calculator, stat: str, base: float | None, value: float) -> Iterator[Explanation]:
    unrounded = calculator.unrounded(stat, base)
    rounded = round_half_away(unrounded, calculator.blueprint.stats[stat].decimals)
    if abs(rounded - unrounded) > _UNNOTICED:
        yield Explanation("rounded", "decimals", None, rounded)
    if value != rounded:
        yield Explanation("limit", "min" if value > rounded else "max", None, value)


def _inputs(calculator: Calculator, *formulas: CompiledFormula | None) -> tuple[Explanation, ...]:
    read = (each for formula in formulas if formula for each in _read_by(calculator, formula))
    return tuple({each.source: each for each in read}.values())


def _read_by(calculator: Calculator, formula: CompiledFormula) -> Iterator[Explanation]:
    amounts = calculator.pools_read(formula)

    def left(holder: Calculator | None, pool: str, source: str) -> Explanation:
        return replace(_input(holder, pool, source), value=amounts.get(source, 0.0))

    yield from (left(calculator, pool, left_name(pool)) for pool in formula.pools)
    yield from (_input(calculator, name, name) for name in formula.names)
    for who, pool in formula.linked_pools:
        yield left(calculator.links.get(who), pool, linked_name(who, left_name(pool)))
    for who, subject in formula.linked_values:
        yield _input(calculator.links.get(who), subject, linked_name(who, subject))


def _input(holder: Calculator | None, name: str, source: str) -> Explanation:
    if holder is None:
        return Explanation("input", source, None, 0.0)
    stat = holder.blueprint.stats.get(name)
    return Explanation("input", source, stat.name if stat else None, holder.values.get(name, 0.0))
