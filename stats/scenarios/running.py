"""Runs a scenario from one speech to the next."""

from dataclasses import dataclass

from stats.formulas.formula import CompiledFormula
from stats.problems import PackError, Problem, unknown
from stats.scenarios.stage import Stage, evaluate, perform, require_stat
from stats.script import Act, Check, Choice, End, Jump, Say, Scenario, Step

DIE = 20
SILENT_LOOP = "this line is in a loop with no speech in it"


@dataclass(frozen=True, slots=True)
class Speech:
    """What the host shows. `text` and `choices` are translation keys; a narrator has no `speaker`."""

    speaker: str | None
    text: str
    choices: tuple[str, ...] = ()
    mood: str | None = None


@dataclass(frozen=True, slots=True)
class Roll:
    """A `check`: it passes if the die plus the stat's value reaches the difficulty."""

    stat: str
    die: int
    value: float
    difficulty: int

    @property
    def passed(self) -> bool:
        return self.die + self.value >= self.difficulty


class ScenarioRun:
    """Runs at once up to the first speech. Show `speech`, call `answer`, and repeat until it is None.

    A line that cannot be carried out ends the run and raises PackError, with the file and line.
    """

    def __init__(self, scenario: Scenario, stage: Stage) -> None:
        self.speech: Speech | None = None
        self.rolls: list[Roll] = []
        """The checks made on the way to this speech."""
        self._scenario, self._stage = scenario, stage
        self._next = 0
        self._offered: list[Choice] = []
        self._run_on(None)

    def answer(self, choice: int | None = None) -> None:
        """Go on, with the index of a choice if there are any. Any other answer raises ValueError."""
        on_offer = range(len(self._offered)) if self._offered else [None]
        if self.speech is None or choice not in on_offer:
            raise ValueError(f"{choice} is not an answer here")
        self._run_on(None if choice is None else self._offered[choice])

    def _run_on(self, chosen: Choice | None) -> None:
        self.speech, self.rolls, self._offered = None, [], []
        steps, passed = self._scenario.steps, set()
        step: Step | None = chosen
        try:
            if chosen:
                self._go_to(chosen.label)
            while self.speech is None and self._next < len(steps):
                step = steps[self._next]
                if self._next in passed:
                    raise ValueError(SILENT_LOOP)
                passed.add(self._next)
                self._take(step)
        except ValueError as error:
            where = f"line {step.line}" if step else ""
            raise PackError([Problem(self._scenario.file, where, str(error))]) from None

    def _take(self, step: Step) -> None:
        if not isinstance(step, Choice):
            self._next += 1
        match step:
            case Say(_, speaker, text, mood):
                self.speech = Speech(speaker, text, self._gather_choices(), mood)
            case Choice():
                self.speech = Speech(None, "", choices) if (choices := self._gather_choices()) else None
            case Jump(_, condition, label) if self._holds(condition):
                self._go_to(label)
            case Check(label=label) if self._roll(step).passed:
                self._go_to(label)
            case Act(_, action, arguments):
                perform(self._stage, action, arguments)
            case End():
                self._next = len(self._scenario.steps)

    def _gather_choices(self) -> tuple[str, ...]:
        """The choices that come next, less those whose condition fails."""
        steps = self._scenario.steps
        while self._next < len(steps) and isinstance(choice := steps[self._next], Choice):
            self._next += 1
            if self._holds(choice.condition):
                self._offered.append(choice)
        return tuple(choice.text for choice in self._offered)

    def _holds(self, condition: CompiledFormula | None) -> bool:
        return condition is None or evaluate(condition, self._stage) != 0

    def _roll(self, check: Check) -> Roll:
        """The party sends its best."""
        require_stat(self._stage.pack, check.stat)
        value = max(sheet[check.stat] for sheet in self._stage.sheets(check.who))
        self.rolls.append(Roll(check.stat, self._stage.rng.randint(1, DIE), value, check.difficulty))
        return self.rolls[-1]

    def _go_to(self, label: str) -> None:
        if label not in self._scenario.labels:
            raise ValueError(unknown("label", label, self._scenario.labels))
        self._next = self._scenario.labels[label]
