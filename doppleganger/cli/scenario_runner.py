"""A rehearsal plays a scenario in the terminal."""

import sys
from collections.abc import Iterator, Sequence
from itertools import chain

from doppleganger.cli.sheet_text import Translate, plain, sheet_lines
from doppleganger.core.errors import InputError
from stats import Scenario, ScenarioRun, Speech, Stage

_LONGEST_MONOLOGUE = 1000


def run_in_terminal(scenario: Scenario, stage: Stage, say: Translate, answers: Sequence[int]) -> None:
    """Choices come from `answers`, then from standard input. The party's sheets are printed at the end."""
    run, given = ScenarioRun(scenario, stage), iter(answers)
    speeches = 0
    while True:
        for roll in run.rolls:
            outcome = "passed" if roll.passed else "failed"
            print(
                f"({roll.stat} check: {roll.die} + {plain(roll.value)} against {roll.difficulty}, {outcome})"
            )
        if run.speech is None:
            break
        speeches = 0 if run.speech.choices else speeches + 1
        if speeches > _LONGEST_MONOLOGUE:
            raise InputError(
                scenario.file, "", f"{_LONGEST_MONOLOGUE} speeches with no choice or end; it loops"
            )
        _print(run.speech, stage, say)
        run.answer(_choice(scenario, len(run.speech.choices), given) if run.speech.choices else None)
    for sheet in stage.party:
        print("", *sheet_lines(sheet, say), sep="\n")


def _print(speech: Speech, stage: Stage, say: Translate) -> None:
    known = stage.pack.entities.get(speech.speaker or "")
    speaker = say(known.name) if known else speech.speaker
    if speech.text:
        print(f"{speaker}: {say(speech.text)}" if speaker else say(speech.text))
    for number, choice in enumerate(speech.choices, start=1):
        print(f"  {number}. {say(choice)}", flush=True)


def _choice(scenario: Scenario, count: int, given: Iterator[int]) -> int:
    offered = [str(number) for number in range(1, count + 1)]
    for answer in given:
        if str(answer) not in offered:
            raise InputError(
                scenario.file, "--choose", f"{answer} is not on offer; the choices are 1 to {count}"
            )
        print(f"> {answer}")
        return answer - 1
    for line in chain([""], sys.stdin):
        if line.strip() in offered:
            return int(line) - 1
        print(f"Choose 1 to {count}: ", end="", file=sys.stderr, flush=True)
    raise InputError(scenario.file, "", "a choice was left unanswered; type its number, or give --choose N")
