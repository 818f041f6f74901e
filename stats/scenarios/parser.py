"""Reads a scenario file, one line at a time."""

import os
import re
from pathlib import Path

from stats.formulas.formula import CompiledFormula
from stats.json_text import read_text
from stats.problems import PackError, Problem, unknown
from stats.script import PLAYER, Act, Check, Choice, End, Jump, Say, Scenario, Step

MAX_LINE_LENGTH = 4000

# Word processors curl the quotes and join the arrow.
_QUOTED = r'(?:"(?:[^"\\]|\\.)*"|“[^”]*”)'
_WORD = r"[\w./]+(?:-[\w./]+)*"
_LABEL = rf":\s*(?P<label>{_WORD})"
_TARGET = rf"\s*(?:->|→)\s*{_LABEL}"
_ARGUMENT = re.compile(rf"\s+(\w+)\s*=\s*({_QUOTED}|[^\s\"“#=]+)")
_COMMENT = r"\s*(?:#.*)?"
_FORMS = {
    "say": (
        rf"(?:\s+(?P<speaker>{_WORD})(?:\s*\(\s*(?P<mood>{_WORD})\s*\))?)?\s*(?P<text>{_QUOTED})",
        'say SPEAKER "text"',
    ),
    "choice": (
        rf"\s*(?P<text>{_QUOTED})(?:\s*when\s*(?P<condition>{_QUOTED}))?{_TARGET}",
        'choice "text" -> :label',
    ),
    "when": (rf"\s*(?P<condition>{_QUOTED}){_TARGET}", 'when "condition" -> :label'),
    "check": (
        rf"\s+(?P<stat>{_WORD})\s+(?P<difficulty>-?[0-9]{{1,9}})(?:\s+who\s*=\s*(?P<who>{_WORD}))?{_TARGET}",
        "check STAT 10 [who=ID] -> :label",
    ),
    "jump": (rf"\s*(?:->|→)?\s*{_LABEL}", "jump :label"),
    "action": (rf"\s+(?P<action>{_WORD})(?P<arguments>(?:{_ARGUMENT.pattern})*)", "action NAME key=value"),
    "end": ("", "end"),
}


def load_scenario(path: str | os.PathLike[str]) -> Scenario:
    """Raises PackError with every line that cannot be read. `check_scenario` finds the other faults."""
    return parse_scenario(read_text(Path(path)), path)


def parse_scenario(text: str, path: str | os.PathLike[str] = "scenario") -> Scenario:
    """As `load_scenario`, from text. `path` is only what its errors call it."""
    file = Path(path)
    steps: list[Step] = []
    labels: dict[str, int] = {}
    problems = []
    for number, line in enumerate(map(str.strip, text.split("\n")), start=1):
        try:
            if len(line) > MAX_LINE_LENGTH:
                raise ValueError(f"the line is longer than {MAX_LINE_LENGTH} characters")
            if line.startswith(":"):
                labels[_new_label(line, labels)] = len(steps)
            elif line and not line.startswith("#"):
                steps.append(_step(number, line))
        except ValueError as error:
            problems.append(Problem(file, f"line {number}", str(error)))
    if problems:
        raise PackError(problems)
    return Scenario(file, tuple(steps), labels)


def _new_label(line: str, labels: dict[str, int]) -> str:
    label = _fields(_LABEL, line, ":label")["label"].casefold()
    if label in labels:
        raise ValueError(f"the label ':{label}' is already used")
    return label


def _step(number: int, line: str) -> Step:
    first_word = re.split(r"\b(?<=\w)", line, maxsplit=1)[0]
    keyword = "jump" if line.startswith(("->", "→")) else first_word.casefold()
    if keyword not in _FORMS:
        raise ValueError(
            f"{unknown('command', first_word, _FORMS)} (a line starts with {', '.join(_FORMS)} or :label)"
        )
    pattern, usage = _FORMS[keyword]
    fields = _fields(rf"(?:{keyword})?{pattern}", line, usage)
    label = fields.get("label", "").casefold()
    condition = (
        CompiledFormula(_unquoted(fields["condition"]), asks_host=True) if "condition" in fields else None
    )
    match keyword:
        case "say":
            mood = fields.get("mood", "").casefold() or None
            return Say(number, fields.get("speaker"), _unquoted(fields["text"]), mood)
        case "choice":
            return Choice(number, _unquoted(fields["text"]), condition, label)
        case "check":
            return Check(number, fields["stat"], int(fields["difficulty"]), fields.get("who", PLAYER), label)
        case "action":
            return Act(number, fields["action"].casefold(), _arguments(fields["arguments"]))
        case "end":
            return End(number)
        case _:
            return Jump(number, condition, label)


def _fields(pattern: str, line: str, usage: str) -> dict[str, str]:
    if not (match := re.fullmatch(pattern + _COMMENT, line, re.IGNORECASE)):
        unclosed = (line.count('"') - line.count('\\"')) % 2
        raise ValueError(
            "a closing quote is missing" if unclosed else f"cannot read this line; write it as: {usage}"
        )
    return {name: text for name, text in match.groupdict().items() if text is not None}


def _arguments(text: str) -> dict[str, str]:
    arguments: dict[str, str] = {}
    for name, value in _ARGUMENT.findall(text):
        if name.casefold() in arguments:
            raise ValueError(f"'{name}' is given twice")
        arguments[name.casefold()] = _unquoted(value)
    return arguments


def _unquoted(text: str) -> str:
    return (
        re.sub(r'\\(["\\n])', lambda escape: escape[1].replace("n", "\n"), text[1:-1])
        if text[0] in '"“'
        else text
    )
