"""Finds a scenario's faults without running it, on every branch."""

from collections.abc import Callable, Iterator

from stats.formulas.formula import CompiledFormula
from stats.graph import downstream, is_cycle
from stats.problems import Problem, rationed_hints, unknown
from stats.scenarios.running import SILENT_LOOP
from stats.scenarios.stage import (
    Names,
    Stage,
    argument_formula,
    condition_formula,
    number_kinds,
    question_fault,
    require_known,
    require_stat,
)
from stats.script import Act, Check, Choice, Jump, Say, Scenario, Step


@rationed_hints()
def check_scenario(scenario: Scenario, stage: Stage) -> list[Problem]:
    """Unknown labels, actions, moods, characters, stats and archetypes, broken formulas, and silent loops."""
    faults = [(step.line, fault) for step in scenario.steps for fault in _faults(step, scenario, stage)]
    faults += [(line, SILENT_LOOP) for line in _silent_loops(scenario)]
    return [
        Problem(scenario.file, f"line {line}", fault)
        for line, fault in sorted(faults, key=lambda each: each[0])
    ]


def check_condition(condition: str, stage: Stage) -> list[str]:
    """The faults of a formula that `Stage.holds` is to read."""
    return list(_formula_faults(condition_formula(condition), stage))


def _faults(step: Step, scenario: Scenario, stage: Stage) -> Iterator[str]:
    if isinstance(step, Choice | Jump | Check) and step.label not in scenario.labels:
        yield unknown("label", step.label, scenario.labels)
    if isinstance(step, Choice | Jump) and step.condition:
        yield from _formula_faults(step.condition, stage)
    if isinstance(step, Say) and step.mood:
        yield from _refusal(lambda: require_known(stage, "say", {"mood": step.mood}))
    if isinstance(step, Check):
        yield from _refusal(lambda: require_stat(stage.pack, step.stat))
        yield from _refusal(lambda: stage.sheets(step.who))
    if isinstance(step, Act):
        yield from _action_faults(step, stage)


def _action_faults(act: Act, stage: Stage) -> Iterator[str]:
    arguments = act.arguments
    if refused := list(_refusal(lambda: number_kinds(stage, act.action, arguments))):
        yield from refused
        return
    for name in number_kinds(stage, act.action, arguments):
        yield from _formula_faults(argument_formula(arguments[name]), stage)


def _formula_faults(formula: CompiledFormula, stage: Stage) -> Iterator[str]:
    faults = list(formula.faults(Names(stage), stage.pack.stats))
    asked = [(each.function, each.arguments) for each in formula.questions]
    asked += [(name, ()) for name in formula.names if name in stage.conditions]
    faults += filter(None, (question_fault(stage, *question) for question in asked))
    faults += [
        unknown("character", who, stage.characters) for who, _ in formula.links if who not in stage.characters
    ]
    archetypes = stage.known["stat.archetype"].get("id", ())
    faults += [
        unknown("archetype", name, archetypes) for name in formula.archetypes if name not in archetypes
    ]
    return (f"in {formula}, {fault}" for fault in faults)


def _refusal(attempt: Callable[[], object]) -> Iterator[str]:
    try:
        attempt()
    except ValueError as error:
        yield str(error)


def _silent_loops(scenario: Scenario) -> Iterator[int]:
    """The first line of each."""
    steps = {str(index): step for index, step in enumerate(scenario.steps)}

    def followers(index: str) -> list[str]:
        step, following = steps[index], []
        if isinstance(step, Act | Check) or (isinstance(step, Jump) and step.condition):
            following.append(int(index) + 1)
        if isinstance(step, Jump | Check) and step.label in scenario.labels:
            following.append(scenario.labels[step.label])
        return [name for name in map(str, following) if name in steps]

    for group in downstream(steps, followers):
        if is_cycle(group, followers):
            yield min(steps[index].line for index in group)
