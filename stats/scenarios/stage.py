"""All that a scenario can read and change: the characters, the dice, and what the host adds."""

import inspect
import random
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

from stats.formulas.formula import CompiledFormula
from stats.formulas.functions import LEVEL
from stats.pack import Pack
from stats.problems import unknown, warn_once
from stats.rounding import round_half_away
from stats.scenarios.script import PARTY, PLAYER
from stats.sheet import Sheet


class Stage:
    """`characters` are the sheets by id. `party` lists those in the party, the player first; by default, all.

    `actions` adds to the `stat.*` ones, or replaces them. An action's arguments arrive by keyword: a
    parameter annotated `int` or `float` gets the value of a formula, and any other gets text. An action
    refuses its arguments by raising ValueError.

    `conditions` are read by formulas, as `gold` if they take no arguments or as `flag(met_cook)`.
    """

    def __init__(
        self,
        characters: Mapping[str, Sheet],
        *,
        party: Sequence[str] | None = None,
        rng: random.Random | None = None,
        actions: Mapping[str, Callable[..., object]] | None = None,
        conditions: Mapping[str, Callable[..., float]] | None = None,
    ) -> None:
        self.party = [characters[member] for member in (characters if party is None else party)]
        if not self.party:
            raise ValueError("a stage needs a party of at least one")
        self.characters = {**characters, PLAYER: self.party[0]}
        self.pack: Pack = self.party[0].pack
        self.rng = rng or random.Random(0)
        self.conditions = dict(conditions or {})
        self.actions: dict[str, Callable[..., object]] = {
            "stat.add": self._add,
            "stat.archetype": self._set_archetype,
            "stat.exp": self._gain_experience,
            "stat.restore": self._restore,
            **{name.casefold(): action for name, action in (actions or {}).items()},
        }

    def sheets(self, who: str) -> list[Sheet]:
        """Those whom a `who=` names: an id, `player` or `party`. Raises ValueError for anyone else."""
        if who == PARTY:
            return self.party
        if who not in self.characters:
            raise ValueError(unknown("character", who, [*self.characters, PARTY]))
        return [self.characters[who]]

    def _add(self, stat: str, value: float, who: str = PLAYER) -> None:
        require_stat(self.pack, stat)
        for sheet in self.sheets(who):
            sheet.add_bonus(stat, value)

    def _set_archetype(self, id: str, who: str = PLAYER) -> None:  # noqa: A002 - the name that scenarios write
        """A new calling starts with full pools."""
        require_archetype(self.pack, id)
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


def require_archetype(pack: Pack, archetype: str) -> None:
    archetypes = [entity.id for entity in pack.entities.values() if entity.kind == "archetype"]
    if archetype not in archetypes:
        raise ValueError(unknown("archetype", archetype, archetypes))


def evaluate(formula: CompiledFormula, stage: Stage) -> float:
    return formula.evaluate(Names(stage), stage.rng, stage.characters)


def number_kinds(stage: Stage, action: str, arguments: Mapping[str, str]) -> dict[str, str]:
    """Which arguments are formulas, each as `int` or `float`. Raises ValueError if they do not fit."""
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
    # An annotation is text where its module has `from __future__ import annotations`.
    kinds = {name: getattr(each.annotation, "__name__", each.annotation) for name, each in named.items()}
    return {name: kinds[name] for name in arguments if kinds.get(name) in ("int", "float")}


def perform(stage: Stage, action: str, arguments: Mapping[str, str]) -> None:
    values: dict[str, str | float] = dict(arguments)
    for name, kind in number_kinds(stage, action, arguments).items():
        value = evaluate(CompiledFormula(arguments[name], asks_host=True), stage)
        values[name] = int(round_half_away(value)) if kind == "int" else value
    stage.actions[action](**values)


def question_fault(stage: Stage, condition: str, arguments: Sequence[object]) -> str | None:
    if condition not in stage.conditions:
        return unknown("function", condition, [*stage.conditions, "stat", "level", "archetype"])
    try:
        inspect.signature(stage.conditions[condition]).bind(*arguments)
    except TypeError as error:
        return f"{condition}: {error}"
    return None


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
        return float(stage.conditions[condition](*arguments))

    def __iter__(self) -> Iterator[str]:
        return iter(dict.fromkeys([*self._stage.conditions, *self._stage.pack.stats, LEVEL]))

    def __len__(self) -> int:
        return sum(1 for _ in self)
