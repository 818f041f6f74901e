"""This is the Elemental Maze without its window. It has no clock: a step is one command and its results."""

import hashlib
from collections.abc import Callable, Iterable
from random import Random
from typing import Self

from doppleganger.core.commands import Answer
from doppleganger.core.errors import Reason, RefusalError
from doppleganger.core.events import Event, Refused, ScenarioFailed
from doppleganger.game.content import Content
from doppleganger.game.witness import MazeOrigin, Witness
from doppleganger.maze.commands import MazeCommand
from doppleganger.maze.dispatch import carry_out
from doppleganger.maze.scenario_words import figures_of, stage_of
from doppleganger.maze.state import MazeState
from doppleganger.maze.story import OPENING
from doppleganger.maze.table import Table
from doppleganger.maze.tavern import open_for_the_day
from stats import PackError, ScenarioRun, Speech


class MazeGame:
    def __init__(self, content: Content, state: MazeState, dice: Callable[[str], Random] = Random) -> None:
        """`dice` makes each command's generator from a seed, so that loading again never changes a roll."""
        self.content, self.origin = content, MazeOrigin(maze=state.model_copy(deep=True))
        self.state = state.model_copy(deep=True)
        self.witness: Witness | None = None
        self.onlooker: Callable[[Event], object] = lambda _: None
        """This is told each event at once, while the state is still as the event left it."""
        self.table = Table(content.maze, self.state, self._emit)
        self._dice = dice
        self._events: list[Event] = []
        self._talk: ScenarioRun | None = None
        self._start_due_scenario()

    @classmethod
    def new(cls, content: Content, seed: int, after: MazeState | None = None) -> Self:
        """A new game inherits the relics and achievements of the game before it, with their counts."""
        kept = after.model_dump(include={"relics", "achievements", "deeds"}) if after else {}
        state = MazeState(seed=seed, gold=content.maze.tuning.start_gold, cue=OPENING, **kept)
        open_for_the_day(Table(content.maze, state, lambda _: None))
        return cls(content, state)

    @property
    def speech(self) -> Speech | None:
        return self._talk.speech if self._talk else None

    def figures(self) -> dict[str, int]:
        return figures_of(self.table)

    def submit(self, commands: Iterable[MazeCommand]) -> list[Event]:
        for command in commands:
            if self.witness:
                self.witness.commanded(command)
            self.table.rng = self._dice(f"{self.state.seed}/{self.state.moves}")
            try:
                self._carry_out(command)
                self.state.moves += 1
            except RefusalError as refusal:
                self._emit(Refused(refusal.reason))
        events, self._events = self._events, []
        if self.witness:
            self.witness.happened(events)
        return events

    def step(self, commands: Iterable[MazeCommand] = ()) -> list[Event]:
        """Do what `submit` does, and count it as a tick of a replay."""
        try:
            return self.submit(commands)
        finally:
            if self.witness:
                self.witness.ticked()

    def vitals(self) -> list[float]:
        return [self.state.gold, *(each.being.health for each in (*self.table.party, *self.table.monsters))]

    def state_hash(self) -> str:
        return hashlib.sha256(repr((self.state.model_dump_json(), self.speech)).encode()).hexdigest()[:16]

    def _carry_out(self, command: MazeCommand) -> None:
        speech = self.speech
        if not isinstance(command, Answer) and speech is None:
            carry_out(self.table, command)
        elif (
            isinstance(command, Answer)
            and speech
            and command.choice in (range(len(speech.choices)) or [None])
        ):
            self._go_on(command)
        else:
            raise RefusalError(Reason.NOT_POSSIBLE)
        self._start_due_scenario()

    def _start_due_scenario(self) -> None:
        if self._talk is None and self.state.cue:
            self._go_on(None)

    def _go_on(self, answer: Answer | None) -> None:
        """Pass on the answer, or begin the scenario if there is none. Once over, it is not due again."""
        pack = self.table.rules.pack
        try:
            if answer and self._talk:
                self._talk.answer(answer.choice)
            elif scenario := pack.scenarios.get(self.state.cue or ""):
                self._talk = ScenarioRun(scenario, stage_of(self.table))
        except PackError as error:
            self._emit(ScenarioFailed(str(error)))
        if self.speech is None:
            self._talk = self.state.cue = None

    def _emit(self, event: Event) -> None:
        self._events.append(event)
        self.onlooker(event)
