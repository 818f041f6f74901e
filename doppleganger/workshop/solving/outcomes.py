"""What a scenario may do to a zone. A condition that the solver cannot know is tried both ways."""

from collections.abc import Iterator, Mapping
from itertools import takewhile
from typing import Any, NamedTuple

from stats import Scenario
from stats.formulas.formula import CompiledFormula
from stats.script import Act, Check, Choice, End, Jump

PLENTY = 9
"""Tokens are counted up to this many."""
BOSS_IS_AWAKE = "boss.wake"


class Situation(NamedTuple):
    shut: frozenset[str]
    facts: frozenset[str]
    """These say which flags are set, which packs have sprung, and whether the boss is awake or slain."""
    tokens: frozenset[tuple[str, int]]
    """This holds how many she has of each token that matters to a gate."""

    def moved(self, opens: tuple[str, ...] = (), shuts: tuple[str, ...] = ()) -> "Situation":
        return self._replace(shut=self.shut.difference(opens).union(shuts))

    def knowing(self, fact: str) -> "Situation":
        return self._replace(facts=self.facts | {fact})

    def given(self, token: str, count: int) -> "Situation":
        tokens = ((each, min(max(held + count * (each == token), 0), PLENTY)) for each, held in self.tokens)
        return self._replace(tokens=frozenset(tokens))


def sprung(pack: str) -> str:
    return f"pack/{pack}"


def slain(boss: str) -> str:
    return f"slain/{boss}"


def outcomes_of(scenario: Scenario, start: Situation, boss: str) -> list[Situation]:
    """Return each situation in which a scenario may end. `boss` is the zone's own, if it has one."""
    seen, waiting, ends = {(0, start)}, [(0, start)], []
    while waiting:
        index, situation = waiting.pop()
        if index >= len(scenario.steps) or isinstance(step := scenario.steps[index], End):
            ends.append(situation)
            continue
        situation = _after(step, situation) if isinstance(step, Act) else situation
        for following in _next_steps(scenario, index, _Answers(situation, boss)):
            if (following, situation) not in seen:
                seen.add((following, situation))
                waiting.append((following, situation))
    return list(dict.fromkeys(ends))


def _after(step: Act, situation: Situation) -> Situation:
    name, count = step.arguments.get("name", ""), step.arguments.get("count", "1")
    match step.action:
        case "gate.open":
            return situation.moved(opens=(name,))
        case "gate.shut":
            return situation.moved(shuts=(name,))
        case "pack.spawn":
            return situation.knowing(sprung(name))
        case "flag.set":
            return situation.knowing(f"flag/{name}")
        case "boss.wake":
            return situation.knowing(BOSS_IS_AWAKE)
        case "item.give" | "item.take":
            number = int(count) if count.isdecimal() else PLENTY
            return situation.given(
                step.arguments.get("id", ""), number if step.action == "item.give" else -number
            )
        case _:
            return situation


def _next_steps(scenario: Scenario, index: int, answers: "_Answers") -> Iterator[int]:
    step, steps = scenario.steps[index], scenario.steps
    offered = (
        takewhile(lambda each: isinstance(each, Choice), steps[index:])
        if isinstance(step, Choice)
        else [step]
    )
    falls_through = True
    for each in offered:
        index += 1
        if isinstance(each, Choice | Jump | Check):
            holds = None if isinstance(each, Check) else answers.holds(each.condition)
            falls_through &= not holds
            if holds is not False:
                yield scenario.labels.get(each.label, len(steps))
    if falls_through:
        yield index


class _Answers(Mapping[Any, float]):
    """This is what a condition reads. It notes any question that it cannot answer."""

    def __init__(self, situation: Situation, boss: str) -> None:
        self._known: dict[object, float] = {("slain", boss): False}
        self._known |= {tuple(fact.split("/", 1)): True for fact in situation.facts}
        self._known |= {("carries", token): count for token, count in situation.tokens}
        self._guessed = False

    def holds(self, condition: CompiledFormula | None) -> bool | None:
        """Return None if it may go either way. A flag that is not set here may have been set before."""
        if condition is None:
            return True
        self._guessed = bool(condition.links) or condition.is_random
        value = 0 if self._guessed else condition.evaluate(self, None, {})
        return None if self._guessed else value != 0

    def __getitem__(self, key: Any) -> float:
        self._guessed |= key not in self._known
        return float(self._known.get(key, 1))

    def __iter__(self) -> Iterator[object]:
        return iter(self._known)

    def __len__(self) -> int:
        return len(self._known)
