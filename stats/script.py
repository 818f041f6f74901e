"""A scenario once it is read: one step for each line that does something."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from stats.formulas.formula import CompiledFormula

PLAYER = "player"
PARTY = "party"


@dataclass(frozen=True, slots=True)
class Say:
    line: int
    speaker: str | None
    text: str
    mood: str | None = None


@dataclass(frozen=True, slots=True)
class Choice:
    line: int
    text: str
    condition: CompiledFormula | None
    label: str


@dataclass(frozen=True, slots=True)
class Jump:
    line: int
    condition: CompiledFormula | None
    label: str


@dataclass(frozen=True, slots=True)
class Check:
    line: int
    stat: str
    difficulty: int
    who: str
    label: str


@dataclass(frozen=True, slots=True)
class Act:
    line: int
    action: str
    arguments: Mapping[str, str]


@dataclass(frozen=True, slots=True)
class End:
    line: int


Step = Say | Choice | Jump | Check | Act | End


@dataclass(frozen=True, slots=True, eq=False)
class Scenario:
    """Made by `load_scenario`, or found in `Pack.scenarios`. `file`, `texts` and `actions` are public."""

    file: Path
    steps: tuple[Step, ...]
    labels: Mapping[str, int]
    """The index of the step after each label."""

    def texts(self) -> list[tuple[int, str]]:
        """The line and translation key of each speech and choice."""
        return [(step.line, step.text) for step in self.steps if isinstance(step, Say | Choice)]

    def actions(self) -> list[tuple[int, str, Mapping[str, str]]]:
        """The line, name and arguments of each action."""
        return [(step.line, step.action, step.arguments) for step in self.steps if isinstance(step, Act)]
