"""Answers "why is this number what it is?" with the steps that made it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Literal

from stats.blueprint import Term
from stats.calculator import Calculator
from stats.formulas.formula import ARCHETYPE, linked_name
from stats.rounding import round_half_away

Kind = Literal["total", "base", "input", "bonus", "add", "percent", "rounded", "limit"]

# Below this, a difference is float noise, and not a rounding that a player should be told about.
_UNNOTICED = 1e-9


@dataclass(frozen=True, slots=True)
class Explanation:
    """One step in the making of a value. A `total` has the others as children, in this order:

    base     the starting number; its source is the character, the archetype or the stat itself
    bonus    the permanent bonuses, if any
    add      what one trait adds
    percent  one trait's percentage
    rounded  the value after rounding, if that changed it
    limit    the value after `min` or `max` (the source), if that changed it

    A step with a formula has an `input` child for each name that it reads: a stat, `level`, or
    a linked character's, as in `owner.attack`.
    """

    kind: Kind
    source: str
    name: str | None
    """A translation key for the source, if it has one."""
    value: float
    formula: str | None = None
    seconds_left: float | None = None
    children: tuple["Explanation", ...] = ()


def explain(calculator: Calculator, stat: str, seconds_left: Mapping[str, float]) -> Explanation:
    steps = (
        _base(calculator, stat),
        *_bonus(calculator, stat),
        *_traits(calculator, stat, seconds_left),
        *_fitting(calculator, stat),
    )
    return Explanation("total", stat, calculator.blueprint.stats[stat].name, calculator[stat], children=steps)


def _base(calculator: Calculator, stat: str) -> Explanation:
    term = calculator.blueprint.bases[stat]
    text = term.formula.text if term.formula else None
    inputs = _inputs(calculator, term)
    return Explanation("base", term.source, term.name, calculator.base(stat), text, children=inputs)


def _bonus(calculator: Calculator, stat: str) -> Iterator[Explanation]:
    if amount := calculator.bonuses.get(stat):
        yield Explanation("bonus", "bonus", None, amount)


def _traits(calculator: Calculator, stat: str, seconds_left: Mapping[str, float]) -> Iterator[Explanation]:
    terms = [(term, seconds_left.get(term.source)) for term in calculator.traits(stat)]
    for term, seconds in terms:
        if term.add:
            yield Explanation("add", term.source, term.name, term.add, None, seconds)
        if term.formula:
            value, inputs = calculator.formula_value(term), _inputs(calculator, term)
            yield Explanation("add", term.source, term.name, value, term.formula.text, seconds, inputs)
    for term, seconds in terms:
        if term.percent:
            yield Explanation("percent", term.source, term.name, term.percent, None, seconds)


def _fitting(calculator: Calculator, stat: str) -> Iterator[Explanation]:
    unrounded, value = calculator.unrounded(stat), calculator[stat]
    rounded = round_half_away(unrounded, calculator.blueprint.stats[stat].decimals)
    if abs(rounded - unrounded) > _UNNOTICED:
        yield Explanation("rounded", "decimals", None, rounded)
    if value != rounded:
        yield Explanation("limit", "min" if value > rounded else "max", None, value)


def _inputs(calculator: Calculator, term: Term) -> tuple[Explanation, ...]:
    if term.formula is None:
        return ()
    own = [_input(calculator, name, name) for name in term.formula.names]
    linked = [
        _input(calculator.links.get(who), subject, linked_name(who, subject))
        for who, subject in term.formula.links
        if subject != ARCHETYPE
    ]
    return (*own, *linked)


def _input(holder: Calculator | None, name: str, source: str) -> Explanation:
    if holder is None:
        return Explanation("input", source, None, 0.0)
    stat = holder.blueprint.stats.get(name)
    return Explanation("input", source, stat.name if stat else None, holder.values.get(name, 0.0))
