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
    """Made by `load_scenario`, or found in `Pack.scenarios`. Only `file` is public."""

    file: Path
    steps: tuple[Step, ...]
    labels: Mapping[str, int]
    """The index of the step after each label."""
