"""All that a scenario can read and change: the characters, the dice, and what the host adds."""

import inspect
import random
import re
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import chain
from typing import Any

from stats.formulas.formula import CompiledFormula
from stats.formulas.functions import LEFT, LEVEL
from stats.pack import Pack
from stats.problems import unknown, warn_once
from stats.rounding import round_half_away
from stats.script import PARTY, PLAYER
from stats.sheet import Sheet

_NUMBER_KIND = re.compile(r"'?(?:Optional\[)?(int|float|bool)(?:\]| \| None)?'?")


class Stage:
    """`characters` are the sheets by id. `party` lists those in the party, the player first; by default, all.

    `actions` adds to the `stat.*` ones, or replaces them. An action's arguments arrive by keyword: a
    parameter annotated `int`, `float` or `bool` gets the value of a formula, and any other gets text. An
    action refuses its arguments by raising ValueError.

    `conditions` are read by formulas, as `gold` if they take no arguments or as `flag(met_cook)`.

    `known` gives the only values that a parameter of an action or condition may have, so that a slip is
    found beforehand: `{"item.give": {"id": item_ids}}`. The moods of speech go under `{"say": {"mood": …}}`.
    """

    def __init__(
        self,
        characters: Mapping[str, Sheet],
        *,
        party: Sequence[str] | None = None,
        rng: random.Random | None = None,
        actions: Mapping[str, Callable[..., object]] | None = None,
        conditions: Mapping[str, Callable[..., object]] | None = None,
        known: Mapping[str, Mapping[str, Collection[str]]] | None = None,
    ) -> None:
        self.party = [characters[member] for member in (characters if party is None else party)]
        if not self.party:
            raise ValueError("a stage needs a party of at least one")
        self.characters = {**characters, PLAYER: self.party[0]}
        self.pack: Pack = self.party[0].pack
        self.rng = rng or random.Random()
        self.conditions = dict(conditions or {})
        self.actions: dict[str, Callable[..., object]] = {
            "stat.add": self._add,
            "stat.archetype": self._set_archetype,
            "stat.exp": self._gain_experience,
            "stat.restore": self._restore,
            **{name.casefold(): action for name, action in (actions or {}).items()},
        }
        archetypes = {each.id: None for each in self.pack.entities.values() if each.kind == "archetype"}
        who = {"who": dict.fromkeys([*self.characters, PARTY])}
        self.known: dict[str, Mapping[str, Collection[str]]] = {
            "stat.add": {"stat": self.pack.stats, **who},
            "stat.archetype": {"id": archetypes, **who},
            "stat.exp": who,
            "stat.restore": who,
            **(known or {}),
        }

    def sheets(self, who: str) -> list[Sheet]:
        """Those whom a `who=` names: an id, `player` or `party`. Raises ValueError for anyone else."""
        if who == PARTY:
            return self.party
        if who not in self.characters:
            raise ValueError(unknown("character", who, chain(self.characters, [PARTY])))
        return [self.characters[who]]

    def holds(self, condition: str) -> bool:
        """Whether a formula is not 0, read as a scenario's `when` would read it."""
        return self.value_of(condition) != 0

    def value_of(self, formula: str) -> float:
        """The number that a formula gives, with the host's conditions among its names."""
        return evaluate(condition_formula(formula), self)

    def _add(self, stat: str, value: float, who: str = PLAYER) -> None:
        for sheet in self.sheets(who):
            sheet.add_bonus(stat, value)

    def _set_archetype(self, id: str, who: str = PLAYER) -> None:
        """A new calling starts with full pools."""
        for sheet in self.sheets(who):
            sheet.set_archetype(id)
            sheet.restore()

    def _gain_experience(self, value: int, who: str = PLAYER) -> None:
        for sheet in self.sheets(who):
            sheet.gain_experience(value)

    def _restore(self, who: str = PLAYER) -> None:
        for sheet in self.sheets(who):
            sheet.restore()


def require_stat(pack: Pack, stat: str) -> None:
    if stat not in pack.stats:
        raise ValueError(unknown("stat", stat, pack.stats))


def require_known(stage: Stage, name: str, arguments: Mapping[str, object]) -> None:
    for parameter, allowed in stage.known.get(name, {}).items():
        if parameter in arguments and arguments[parameter] not in allowed:
            raise ValueError(f"{name}: {unknown(parameter, str(arguments[parameter]), allowed)}")


def evaluate(formula: CompiledFormula, stage: Stage) -> float:
    return formula.evaluate(Names(stage), stage.rng, stage.characters)


def number_kinds(stage: Stage, action: str, arguments: Mapping[str, str]) -> dict[str, str]:
    """Which arguments are formulas, each `int`, `float` or `bool`. Raises ValueError if they do not fit."""
    if action not in stage.actions:
        raise ValueError(unknown("action", action, stage.actions))
    parameters = inspect.signature(stage.actions[action]).parameters
    named = {
        name: each
        for name, each in parameters.items()
        if each.kind not in (each.VAR_KEYWORD, each.VAR_POSITIONAL)
    }
    takes_any = any(each.kind is each.VAR_KEYWORD for each in parameters.values())
    for name in arguments:
        if name not in named and not takes_any:
            raise ValueError(f"{action}: {unknown('argument', name, named)}")
    for name, parameter in named.items():
        if parameter.default is parameter.empty and name not in arguments:
            raise ValueError(f"{action} needs {name}=")
    require_known(stage, action, arguments)
    # Read as text, which is all that an annotation is under `from __future__ import annotations`.
    kinds = {
        name: _NUMBER_KIND.fullmatch(inspect.formatannotation(each.annotation))
        for name, each in named.items()
    }
    return {name: kind[1] for name in arguments if (kind := kinds.get(name))}


@lru_cache(maxsize=512)
def condition_formula(text: str) -> CompiledFormula:
    return CompiledFormula(text, asks_host=True)


def argument_formula(text: str) -> CompiledFormula:
    return CompiledFormula({"true": "1", "false": "0"}.get(text.casefold(), text), asks_host=True)


def perform(stage: Stage, action: str, arguments: Mapping[str, str]) -> None:
    values: dict[str, str | float] = dict(arguments)
    for name, kind in number_kinds(stage, action, arguments).items():
        value = evaluate(argument_formula(arguments[name]), stage)
        values[name] = {"int": int(round_half_away(value)), "bool": value != 0, "float": value}[kind]
    stage.actions[action](**values)


def question_fault(stage: Stage, condition: str, arguments: Sequence[object]) -> str | None:
    if condition not in stage.conditions:
        if condition == LEFT:
            return _left_fault(stage, [str(argument) for argument in arguments])
        return unknown("function", condition, [*stage.conditions, "stat", LEFT, "level", "archetype"])
    try:
        require_known(
            stage, condition, inspect.signature(stage.conditions[condition]).bind(*arguments).arguments
        )
    except TypeError as error:
        return f"{condition}: {error}"
    except ValueError as error:
        return str(error)
    return None


def _left_fault(stage: Stage, arguments: list[str]) -> str | None:
    match arguments:
        case [who, _] if who not in stage.characters:
            return unknown("character", who, stage.characters)
        case [pool] | [_, pool]:
            return None if pool in stage.pack.pools else unknown("pool", pool, stage.pack.pools)
    return "left takes a pool, as in left(health) or left(player, health)"


class Names(Mapping[Any, float]):
    """What a scenario's formula reads: the host's conditions, then the player's stats and level.

    A call such as `flag(x)` asks for the key `("flag", "x")`.
    """

    def __init__(self, stage: Stage) -> None:
        self._stage = stage

    def __contains__(self, name: object) -> bool:
        return name in self._stage.conditions or name in self._stage.pack.stats or name == LEVEL

    def __getitem__(self, key: Any) -> float:
        stage = self._stage
        if isinstance(key, str) and key not in stage.conditions:
            return stage.party[0].level if key == LEVEL else stage.party[0][key]
        condition, *arguments = (key,) if isinstance(key, str) else key
        if fault := question_fault(stage, condition, arguments):
            warn_once(f"in a scenario, {fault}; it counts as 0")
            return 0.0
        if condition not in stage.conditions:
            # This is `left`, which is answered here so that a host's condition of that name wins.
            who, pool = [PLAYER, *arguments][-2:]
            return stage.characters[who].current(pool)
        answer = stage.conditions[condition](*arguments)
        return float(answer if isinstance(answer, int | float) else bool(answer))

    def __iter__(self) -> Iterator[str]:
        conditions = self._stage.conditions
        yield from conditions
        yield from (name for name in chain(self._stage.pack.stats, [LEVEL]) if name not in conditions)

    def __len__(self) -> int:
        return sum(1 for _ in self)
